"""`uno export --format save`, `--format html`, and `uno import`."""

import json
import re

import pytest
from msgspec.structs import replace

from tests.helpers import bots_for, given, new_match, new_pad, play_out, scored, snapshot, when
from uno_tui.core.match import Match
from uno_tui.storage import lines, savefile
from uno_tui.storage.savefile import load, save
from uno_tui.table.saved_match import SavedMatch


@pytest.fixture
def sent(tmp_path):
    """Saves a match as a friend's file, and gives its path."""

    def send(match):
        save(match, tmp_path / "sent.jsonl")
        return tmp_path / "sent.jsonl"

    return send


def mine(library):
    profile = library.profile.now
    return [
        one.name for path in library.paths() for one in load(path).players if profile.is_me(one)
    ]


def test_a_save_is_exported_whole_and_says_if_it_holds_hands(uno, sent):
    path = sent(match := play_out(new_match(), moves=20))
    status, out, errors = uno("export", path, "--format", "save")
    assert (status, out) == (0, path.read_text()) and "every hand" in errors
    assert uno("export", sent(play_out(match)), "--format", "save")[2] == ""


def test_importing_twice_gives_one_match_in_which_nobody_is_me(uno, sent, library):
    path = sent(match := play_out(Match.new("classic", ["You", "Bo"], 1), moves=20))
    assert "added" in uno("import", path)[1] and "already" in uno("import", path)[1]
    assert snapshot(load(*library.paths()))[:3] == snapshot(match)[:3] and mine(library) == []
    assert "already" in uno("import", path, "--me", "bo")[1] and mine(library) == ["Bo"]


def test_a_sender_with_no_name_is_not_taken_for_the_reader(uno, sent, library):
    path = sent(play_out(Match.new("moo", ["You", "Bo"], 1)))
    assert "You " not in uno("export", path, "--format", "html")[1]
    uno("import", path)
    assert "You" not in uno("saves")[1]
    assert "already" in uno("import", path, "--me", "You")[1] and mine(library) == ["The sender"]


def test_a_file_that_breaks_off_or_is_junk_says_so(uno, sent):
    path = sent(play_out(new_match(), moves=20))
    path.write_bytes(path.read_bytes()[:-30])
    assert "breaks off" in uno("import", path)[1]
    path.write_bytes(b"\x89PNG\xff\xfe\n")
    assert "--format save" in uno("import", path)[2]


def test_a_longer_copy_brings_it_up_to_date_and_a_shorter_one_loses_nothing(uno, sent, library):
    match = play_out(new_match(), moves=20)
    short = sent(match).read_bytes()
    uno("import", sent(match), "--me", "Bo")
    path = sent(play_out(match, moves=30))
    assert "up to date" in uno("import", path)[1]
    path.write_bytes(short)
    assert "already" in uno("import", path)[1]
    assert load(*library.paths()).history.at == 50 and mine(library) == ["Bo"]


def test_a_copy_that_went_another_way_is_kept_beside_and_its_rounds_count_once(uno, sent, library):
    match = play_out(new_match(), moves=300)
    sent(match)
    other = play_out(match.copy(), bots_for(match, "random"), moves=20)
    shared = match.history.state.round - 1
    uno("import", sent(play_out(match, moves=20)))
    assert "both are kept" in uno("import", sent(other))[1]
    assert "already" in uno("import", sent(other))[1]
    copies = sorted(map(load, library.paths()), key=lambda one: one.notes.inherited)
    assert [snapshot(one)[2] for one in copies] == [snapshot(match)[2], snapshot(other)[2]]
    assert copies[1].notes.inherited >= shared > 0


def test_a_pad_is_imported_and_brought_up_to_date(uno, library, tmp_path):
    pad = new_pad(2, scored(1, 0, "", "20"))
    pad.created = "2026-01-01T10:00:00Z"
    for outcome in ("added", "up to date"):
        (tmp_path / "pad.jsonl").write_bytes(lines.encode_pad(pad))
        assert outcome in uno("import", tmp_path / "pad.jsonl", "--me", "Ann")[1]
        pad.apply(scored(2, 1, "30", ""))
    sheet = savefile.read(*library.paths()).sheet()
    assert sheet.totals == (20, 30) and library.profile.now.is_me(sheet.players[0])


@pytest.mark.parametrize("form", ["json", "html", "text", "csv"])
def test_another_export_is_refused_with_what_to_send(uno, library, tmp_path, form):
    (tmp_path / "export").write_text(uno("export", "moo", "--format", form)[1], encoding="utf-8")
    status, _, errors = uno("import", tmp_path / "export")
    assert status == 1 and errors.count("\n") == 1 and "--format save" in errors
    assert library.paths() == []


def test_a_player_who_is_not_in_it_is_named_and_nothing_is_added(uno, sent, library):
    status, _, errors = uno("import", sent(new_match()), "--me", "Zed")
    assert status == 2 and "it has Ann, Bo" in errors and library.paths() == []


def test_a_match_that_is_open_is_not_written_over(uno, sent, library):
    uno("import", sent(match := play_out(new_match(), moves=5)))
    playing = SavedMatch.reopen(*library.paths())
    status, _, errors = uno("import", sent(play_out(match, moves=5)))
    playing.journal.close()
    assert status == 1 and "another window" in errors


def test_the_line_on_leaving_brings_back_the_same_file(uno, sent):
    uno("play", "--plain", typed="draw\n")
    path = sent(play_out(new_match(), moves=5))
    assert f"`uno resume --plain {path.resolve()}`" in uno("resume", path, "--plain")[1].replace(
        '"', ""
    )


def page_of(uno, path):
    status, page, errors = uno("export", path, "--format", "html")
    assert (status, errors) == (0, "")
    return page


@pytest.mark.parametrize("sample", ["classic", "angry-birds", "moo"])
def test_the_page_needs_nothing_else_and_tells_the_result_without_a_script(uno, sample):
    page = page_of(uno, sample)
    assert len(page.encode()) < 2_000_000 and not re.search(r'(src|href)="[^#]|url\(|https?:', page)
    assert "the match!" in re.sub(r"<script.*?</script>", "", page, flags=re.S)


def test_the_page_depends_on_no_hidden_card_and_no_seed(uno, sent):
    pages = set()
    for seed in (1, 2):
        match = given(["red-1", "blue-9 blue-1"], "red-5", "green-1 green-2", "classic", seed=seed)
        when(match, "0: play red-1", f"{match.turn}: deal")
        pages.add(page_of(uno, sent(match)))
    assert len(pages) == 1


def test_names_stay_text_in_the_page(uno, sent):
    names = ["</script><img a>", "<!--<script>"]
    match = play_out(Match.new("classic", names, 1, rounds=1))
    match.notes = replace(match.notes, title="</title><img b>")
    page = page_of(uno, sent(match))
    assert "<img" not in page and "<!--" not in page
    film = json.loads(re.search(r'id="film"[^>]*>(.*?)</script>', page, re.S)[1])
    assert any(names[0] in words for words, *_ in film[0])


def test_a_pad_and_a_match_with_no_finished_round_have_a_page_too(uno, sent, tmp_path):
    (tmp_path / "pad").write_bytes(lines.encode_pad(new_pad(2, scored(1, 0, "", "20"))))
    assert "Score sheet" in page_of(uno, tmp_path / "pad")
    assert "No round has been finished" in page_of(uno, sent(new_match()))
