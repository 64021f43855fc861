import pytest

from tests.helpers import drives, given, new_match, own_library, play_out, resume, when
from tests.ui.driving import running
from uno_tui import Match, load, save


@pytest.fixture
def path():
    own_library().folders.saves.mkdir(parents=True)
    path = own_library().folders.saves / "ours.jsonl"
    save(play_out(new_match(), moves=10), path)
    return path


@drives
async def test_a_save_is_renamed_exported_and_deleted_once_confirmed(path, home):
    async with running() as person:
        await person.click("Saved matches")
        assert "Ann 0, Bo 0" in person.text
        await person.click("Rename")
        await person.type("[b]/..")
        await person.press("enter")
        assert "[b]/.. (Classic UNO)" in person.text
        await person.click("Export")
        await person.click("Transcript")
        assert (home / "exports" / "ours.txt").read_text(encoding="utf-8").startswith("[b]/..\n")
        await person.press("enter")
        await person.click("Delete")
        await person.press("enter")
        assert path.exists()
        await person.click("Delete")
        await person.press("left", "enter")
        assert not path.exists()


@drives
async def test_a_sample_is_watched_from_the_menu():
    async with running() as person:
        await person.click("Saved matches")
        await person.press("end", "enter")
        assert "Replay · UNO Moo" in person.text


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


@drives
async def test_the_last_of_many_saves_is_reached_by_paging_and_by_end(path):
    for number in range(150):
        path.with_stem(str(number)).write_bytes(path.read_bytes())
    for keys in (["pagedown"] * 12, ["end"]):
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
