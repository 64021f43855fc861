"""The draw that is made for a player, hurrying, and the mark for a hint."""

import pytest

from tests.helpers import drives, given, with_bots
from tests.table.sitting import sitting
from uno_tui import load
from uno_tui.table import protocol

STUCK = ["blue-1 blue-2 blue-3", "red-1 red-2 red-3 red-4", "red-6 red-7 red-8 red-9"]
PILE = "green-9 green-8 green-7 green-6"


def at(hands, *bots):
    return with_bots(given(hands, "red-5", PILE, edition="classic"), *bots, level="normal")


@pytest.mark.parametrize(
    ("bots", "guests", "is_on", "draws"),
    [
        ((1, 2), (), True, True),
        ((1, 2), (), False, False),
        ((2,), (), True, False),
        ((2,), [1], True, False),
    ],
)
@drives
async def test_the_draw_is_made_after_a_beat_and_only_for_somebody_alone(
    bots, guests, is_on, draws
):
    async with sitting(at(STUCK, *bots), guests, automatic_draw=is_on) as room:
        await room.come()
        await room.wait(0.3)
        assert room.moves == []
        await room.wait(0.4)
        assert room.moves == (["0: draw"] if draws else [])


@drives
async def test_a_hurry_goes_to_the_next_real_choice_in_no_time():
    hands = ["red-0 blue-1 green-5", *STUCK[1:]]
    async with sitting(at(hands, 1, 2)) as room:
        ann = await room.come()
        await ann.send("0: play red-0")
        await ann.send(protocol.Hurry())
        for _ in range(10):
            await room.wait(0)
        assert "0: draw" in room.moves and ann.now.slowness == 1
        assert ann.now.waiting == protocol.ToMove(0) and len(ann.now.view.legal_moves) > 1


@drives
async def test_a_hurry_stops_at_a_moment_to_catch():
    async with sitting(at(["red-0 blue-1 blue-2", "red-1 red-2", STUCK[2]], 1, 2)) as room:
        ann = await room.come()
        await ann.send("0: play red-0")
        for _ in range(3):
            await ann.send(protocol.Hurry())
            await room.wait(0.4)
        assert len(room.moves) == 2 and ann.now.waiting == protocol.TimeToReact()


@pytest.mark.parametrize("other", [1, None])
@drives
async def test_nothing_is_hurried_with_another_person_or_a_watcher(other):
    async with sitting(at(STUCK, *([2] if other else [1, 2])), [1] if other else ()) as room:
        ann, _ = await room.come(), await room.come(other)
        assert "only when you play alone" in await ann.send(protocol.Hurry())


@drives
async def test_a_move_after_a_hint_is_marked_in_the_save_even_after_an_undo():
    async with sitting(at(["red-0 red-1 blue-2", *STUCK[1:]], 1, 2)) as room:
        ann = await room.come()
        await ann.send(protocol.Hinted(0))
        await ann.send("0: play red-0")
        await ann.send(protocol.Undo())
        await ann.send("0: play red-1")
        await room.wait(2)
        steps = load(room.table.saved.journal.path).history.steps
        assert steps[1].move == "play red-1" and [s.hinted for s in steps[1:3]] == [True, False]
