"""The folder of saves, its cache, and the summary of a match."""

import os

import pytest

from tests.helpers import drives, given, own_library, when
from tests.storage.samples import three_plays
from uno_tui import SaveError, SetupError, load, save
from uno_tui.cli.finding import find
from uno_tui.core.match import Notes
from uno_tui.storage import library
from uno_tui.storage.skim import skim
from uno_tui.storage.summarize import summarize
from uno_tui.storage.summary import SeatSummary
from uno_tui.ui.widgets import read_saves


def finished():
    match = given(["red-1", "blue-9"], "red-5", target=5)
    when(match, "0: play red-1")
    return match


def keep(name, match, day, spoil=bytes):
    """Put a match in the library, last played on that day."""
    path = own_library().folders.saves / f"{name}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    match.notes = Notes(created="2025-01-01T00:00:00Z")
    for step in match.history.steps:
        step.time = f"2025-01-{day:02}T00:00:00Z"
    save(match, path)
    path.write_bytes(spoil(path.read_bytes()))
    os.utime(path, (1735689600 + (day - 1) * 86400,) * 2)
    return path


@pytest.fixture
def loaded(monkeypatch):
    """The names of the files that the library has read."""
    names = []
    monkeypatch.setattr(
        "uno_tui.storage.skim.skim", lambda path: names.append(path.stem) or skim(path)
    )
    return names


def test_with_no_folder_there_is_nothing_to_list_or_continue():
    assert (own_library().entries(), own_library().latest_unfinished()) == ([], None)


def test_the_list_is_newest_first_and_a_bad_file_only_spoils_its_own_row():
    keep("old", three_plays(), 1)
    keep("new", finished(), 3)
    keep("bad", three_plays(), 2, lambda _: b"junk")
    (own_library().folders.saves / "notes.txt").touch()
    for _ in ("read", "cached"):
        new, bad, old = own_library().entries()
        assert (new.id, new.summary.winners, old.id, old.summary.winners) == (
            "new",
            (0,),
            "old",
            (),
        )
        assert (bad.summary, bad.fault) == (None, "is not an uno-tui save")


def test_only_files_that_changed_are_read_again(loaded):
    keep("a", three_plays(), 1)
    keep("b", three_plays(), 2)
    own_library().entries()
    keep("a", finished(), 3)
    assert [entry.summary.winners for entry in own_library().entries()] == [(0,), ()]
    assert loaded == ["b", "a", "a"]


@pytest.mark.parametrize("junk", [b"", b"\xff", b"[]", b'{"program":"0","entries":[]}'])
def test_a_spoilt_cache_is_rebuilt(junk, home, loaded):
    keep("a", three_plays(), 1)
    before = own_library().entries()
    (home / "summaries.json").write_bytes(junk)
    assert own_library().entries() == own_library().entries() == before
    assert loaded == ["a", "a"]


def test_continue_passes_over_junk_and_finished_matches_without_folding_those(loaded):
    keep("older", three_plays(), 1)
    keep("wanted", three_plays(), 2)
    keep("done", finished(), 3)
    keep("junk", finished(), 4, lambda _: b"junk")
    assert own_library().latest_unfinished().id == "wanted"
    assert not {"done", "older"} & set(loaded)


def test_continue_offers_a_damaged_match_that_can_be_rescued():
    keep("hurt", three_plays(), 1, lambda data: data.replace(b'"play red-6"', b"?"))
    assert own_library().latest_unfinished().fault.startswith("line 4 is damaged")


@pytest.mark.parametrize("lost", range(2, 16))
def test_continue_offers_a_match_whose_winning_move_was_torn(lost):
    keep("torn", finished(), 1, lambda data: data[:-lost])
    assert own_library().latest_unfinished().id == "torn"


def test_a_save_is_found_by_path_id_or_the_end_of_its_id():
    first = keep("moo-20250101-ab12", three_plays(), 1)
    second = keep("moo-20250102-ab12", three_plays(), 2)
    assert find(str(first)) == find("MOO-20250101-AB12.jsonl") == first
    assert find("20250102-ab12") == second
    with pytest.raises(SaveError, match="fits 2 saves"):
        find("ab12")
    with pytest.raises(SaveError, match="is no file, id or sample"):
        find("b12")


def test_renaming_changes_the_title_but_not_the_file_name_or_the_order():
    path = keep("old", three_plays(), 1)
    keep("new", three_plays(), 2)
    own_library().entries()
    library.rename(path, "../Friday")
    titles = [(entry.id, entry.summary.title) for entry in own_library().entries()]
    assert titles == [("new", None), ("old", "../Friday")]
    assert own_library().latest_unfinished().id == "new"
    with pytest.raises(SetupError, match="cannot be shown"):
        library.rename(path, "a\nb")
    library.rename(path, None)
    assert load(path).notes.title is None


def test_deleting_leaves_nothing_behind_even_of_a_bad_file():
    path = keep("bad", three_plays(), 1, lambda _: b"junk")
    library.delete(path)
    assert list(own_library().folders.saves.iterdir()) == []
    with pytest.raises(SaveError, match="cannot be deleted"):
        library.delete(path)


def test_a_summary_counts_bluffs_and_catches_only_once_their_round_is_over():
    draw = "blue-1 blue-2 blue-3 blue-4 blue-5 blue-6"
    match = given(["wild4 red-1", "green-1"], "red-5", draw)
    when(match, "0: play wild4 green", "1: catch", "1: challenge")
    assert summarize(match).seats == [
        SeatSummary("Ann", None, 0),
        SeatSummary("Bo", None, 0, seat=1),
    ]
    when(match, "1: play green-1", "0: deal")
    summary = summarize(match)
    assert (summary.round, summary.rounds_done, summary.winners) == (2, 1, ())
    assert summary.seats == [
        SeatSummary("Ann", None, 0, rounds=1, bluffs=1, bluffs_caught=1),
        SeatSummary(
            "Bo", None, 22, 1, rounds_won=1, best_round=22, best_round_number=1, catches=1, seat=1
        ),
    ]


def test_the_list_and_continue_agree_whatever_the_files_own_times_say(library):
    keep("newer", three_plays(), 2)
    os.utime(keep("conflicted copy", three_plays(), 1))
    for _ in ("read", "cached"):
        assert library.latest_unfinished().id == library.entries()[0].id == "newer"


def test_a_folder_that_cannot_be_read_is_not_taken_for_an_empty_one(library, monkeypatch):
    def refuse(folder, scandir=os.scandir):
        if folder == library.folders.saves:
            raise PermissionError(13, "Permission denied")
        return scandir(folder)

    monkeypatch.setattr(os, "scandir", refuse)
    for look in (library.entries, library.latest_unfinished, lambda: find("ab12")):
        with pytest.raises(SaveError, match="saves: cannot be read: permission denied"):
            look()
    assert find("moo").name == "moo.jsonl"


@pytest.mark.parametrize("spell", [-1, 60])
@drives
async def test_reading_gradually_shows_the_first_screenful_and_then_all(spell, monkeypatch):
    monkeypatch.setattr(read_saves, "_SPELL", spell)
    monkeypatch.setattr(read_saves, "_BETWEEN_SHOWINGS", 60)
    for day in range(1, 6):
        keep(str(day), three_plays(), day)
    first, last = [some async for some in read_saves.read_gradually(own_library(), 2)]
    assert [entry.is_read for entry in first] == [True, True, False, False, False]
    assert last == own_library().entries()
