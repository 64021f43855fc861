import pytest
from msgspec.structs import replace

from tests.helpers import drives, given, new_match, own_library, play_out, resume, when
from tests.ui.driving import running
from uno_tui import Match, load, save
from uno_tui.ui.widgets.painting import Painting


@pytest.fixture
def path():
    own_library().folders.saves.mkdir(parents=True)
    path = own_library().folders.saves / "ours.jsonl"
    save(play_out(new_match(), moves=10), path)
    return path


@drives
async def test_a_save_is_renamed_exported_and_deleted_until_undone(path, home):
    async with running() as person:
        await person.click("Saved matches")
        assert "Ann, Bo" in person.text
        await person.click("Rename")
        await person.type("[b]/..")
        await person.press("enter")
        assert "[b]/.. (Classic UNO)" in person.text
        await person.click("Export")
        await person.click("Transcript")
        assert (home / "exports" / "ours.txt").read_text(encoding="utf-8").startswith("[b]/..\n")
        await person.press("enter")
        await person.click("Delete")
        assert not path.exists() and "leaves the records" in person.text
        await person.press("u")
        assert path.exists() and "[b]/.. (Classic UNO)" in person.text
        await person.press("delete", "escape")
        await person.click("Saved matches")
        await person.click("all")
        await person.press("end", "enter")
        await person.click("Put back")
        assert path.exists() and "Nothing has been deleted" in person.text


@pytest.mark.parametrize("size", [(80, 24), (46, 36), (140, 42)])
@drives
async def test_the_preview_has_every_score_and_only_actions_that_fit_are_offered(path, size):
    match = play_out(new_match(seats=10, target=200))
    save(match, path)
    async with running(size=size) as person:
        await person.click("Saved matches")
        shown = person.text.split()
        assert all(str(total) in shown for total in match.position().scores)
        assert all(player.name in shown for player in match.players)
        assert "Replay" in shown and "Resume" not in shown and "Host" not in shown


@drives
async def test_the_preview_shows_no_hidden_card(path):
    pictures = set()
    for hand, draw in (("red-1 wild4", "blue-1 blue-2"), ("green-skip blue-2", "blue-1 red-1")):
        match = given([hand, "blue-9 blue-8"], "red-5", draw)
        match.history.steps[0].time = "2026-01-01T10:00:00Z"
        match.notes = replace(match.notes, created="2026-01-01T10:00:00Z")
        save(match, path)
        async with running(size=(140, 42)) as person:
            await person.click("Saved matches")
            assert "RED" in person.text
            pictures.add(repr(person.app.screen.query_one(Painting).canvas.rows))
    assert len(pictures) == 1


@drives
async def test_a_file_is_imported_on_the_screen(tmp_path):
    save(play_out(new_match(), moves=10), sent := tmp_path / "sent.jsonl")
    async with running() as person:
        await person.click("Saved matches")
        await person.click("Import")
        person.app.screen.query_one("Input").value = f"'{sent}'"
        await person.press("enter", "down", "enter")
        assert "has been added" in person.text and "Ann, Bo" in person.text
    assert own_library().profile.now.is_me(load(*own_library().paths()).players[1])


@drives
async def test_a_sample_is_watched_from_the_menu():
    async with running() as person:
        await person.click("Saved matches")
        await person.press("end", "enter")
        assert "Replay · UNO No Mercy" in person.text


@drives
async def test_damage_is_named_and_play_goes_on_in_a_copy(path):
    lines = path.read_bytes().splitlines(keepends=True)
    damaged = b"".join([*lines[:6], b"what?\n", *lines[7:]])
    path.write_bytes(damaged)
    async with running() as person:
        await person.press("enter")
        assert "line 7 is damaged" in person.text
        await person.press("left", "enter")
        assert load(person.path).history.at == 4
    assert path.read_bytes() == damaged


@drives
async def test_a_match_open_elsewhere_is_not_resumed_but_can_be_replayed(path):
    elsewhere = resume(path)
    async with running() as person:
        await person.press("enter")
        assert "open in another window" in person.text
        await person.press("enter")
        await person.click("Saved matches")
        await person.click("Replay")
        assert person.screen == "Replay"
    elsewhere.journal.close()


@drives
async def test_records_add_up_the_saves_and_pass_over_a_bad_one(path):
    path.write_text("junk")
    for name in "ab":
        match = given(["wild4 red-1", "blue-9 blue-1"], "red-5", target=10)
        when(match, "0: play wild4 red", "1: accept", "0: play red-1")
        save(match, path.with_stem(name))
    best = max(entry.summary.seats[0].score for entry in own_library().entries() if entry.summary)
    async with running() as person:
        await person.click("Records")
        assert "Ann 2 of 2 2 of 2" in " ".join(person.text.split())
        await person.press("enter")
        assert f"Best round {best} points" in " ".join(person.text.split())
        await person.press("enter", "enter")
        assert person.screen == "Replay"


@drives
async def test_saves_are_searched_and_filtered(path):
    save(play_out(Match.new("moo", ["Zoë", "Bo"], 1)), path.with_stem("other"))
    async with running() as person:
        await person.click("Saved matches")
        await person.press("slash")
        await person.type("bo ZOE")
        assert "UNO Moo" in person.text and "Classic" not in person.text
        await person.press("tab", "enter", "down", "enter")
        assert "No saved match fits" in person.text
        await person.press("slash", "ctrl+u")
        assert "Classic" in person.text and "UNO Moo" not in person.text
        await person.type("nobody")
        await person.press("escape")
        assert person.screen == "Saves" and "Classic" in person.text


@drives
async def test_the_last_of_many_saves_is_reached_by_paging_and_by_end(path):
    for number in range(150):
        path.with_stem(str(number)).write_bytes(path.read_bytes())
    for keys in (["pagedown"] * 22, ["end"]):
        async with running() as person:
            await person.click("Saved matches")
            await person.press(*keys)
            assert "Sample: UNO Moo" in person.text


@drives
async def test_a_list_that_has_been_scrolled_can_be_filled_again(path):
    for number in range(30):
        path.with_stem(str(number)).write_bytes(path.read_bytes())
    async with running() as person:
        await person.click("Saved matches")
        await person.press("end")
        await person.pilot.resize_terminal(90, 24)
        await person.wait()
        assert "Sample: UNO Moo" in person.text
