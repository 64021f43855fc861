import errno

from msgspec.structs import replace

from tests.helpers import drives, given, new_match, with_bots
from tests.ui.driving import running
from uno_tui import load


@drives
async def test_undo_goes_back_over_the_bots_and_the_same_move_gets_the_same_replies():
    async with running(with_bots(new_match(seats=3, seed=4), 1, 2)) as person:
        before = person.moves
        await person.press("enter")
        after = person.moves
        assert len(after) > len(before) + 1
        await person.press("z")
        assert person.moves == before
        assert "Taken back: your" in person.text
        await person.press("x")
        assert person.moves == after
        await person.press("z", "enter")
        assert person.moves == after


@drives
async def test_undo_works_after_a_resume():
    async with running(
        with_bots(given(["red-1 red-2 red-3", "red-8 red-9 red-7"], "red-5"), 1)
    ) as person:
        await person.press("enter")
    async with running() as person:
        await person.press("enter", "enter", "z")
        assert person.moves == []


@drives
async def test_it_asks_before_it_reopens_a_round_and_the_win_is_marked():
    async with running(with_bots(given(["red-1", "blue-9"], "red-5"), 1)) as person:
        await person.press("enter", "escape", "z")
        assert "Round 1 is finished" in person.text
        await person.press("enter")
        assert person.moves == ["0: play red-1"]
        await person.press("z", "left", "enter")
        assert person.moves == []
        await person.press("enter")
        assert "went out, with undo" in person.text


@drives
async def test_with_several_people_it_asks_behind_the_curtain():
    match = given(["red-1 red-2 red-3", "blue-4 blue-6"], "red-5")
    match.notes = replace(match.notes, undo="ask")
    async with running(match) as person:
        await person.press("space", "enter", "space", "z")
        assert "Take back Ann's last move?" in person.text
        assert "4◆" not in person.text
        await person.press("left", "enter")
        assert person.moves == []
        assert "Pass the keyboard to Ann" in person.text


@drives
async def test_a_full_disk_is_told_and_caught_up_with(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("uno_tui.table.runner.RETRY_SAVING", 0.05)
    async with running(
        with_bots(given(["red-1 red-2 red-3", "red-8 red-9 red-7"], "red-5"), 1)
    ) as person:
        with monkeypatch.context() as disk:
            disk.setattr("os.fsync", full)
            await person.press("enter")
            assert "Not saved: no space left on device" in person.text
            assert len(person.moves) == 2
        await person.until(lambda: "Not saved" not in person.text)
        assert load(person.path).history.at == 2


@drives
async def test_playing_on_from_a_replay_warns_of_moves_that_are_not_saved(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async with running(with_bots(given(["red-1", "red-8 red-9"], "red-5"), 1)) as person:
        table = person.table
        monkeypatch.setattr("os.fsync", full)
        await person.press("enter")
        await person.click("Replay round")
        await person.press("p", "enter")
        assert "The last moves are not saved" in person.text
        await person.click("Stay")
        assert person.table is table and table.is_open
