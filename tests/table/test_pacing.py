"""Who acts when, on a fake clock."""

import pytest

from tests.helpers import drives, given, when, with_bots
from tests.table.sitting import FakeClock, sitting
from uno_tui.bots.simple import RandomBot
from uno_tui.table import protocol
from uno_tui.table.bots import MOST_THOUGHT, Bots
from uno_tui.table.pacing import BOT_BEAT, BOT_SECOND_BEAT, LONE_MOVE_BEAT, what_next
from uno_tui.table.runner import MOST_MOTION
from uno_tui.table.table import MOST_DELAY

LONG = ["red-1 red-2 red-3 red-4", "red-6 red-7 red-8 red-9"]
TICK = 0.001


@pytest.fixture
def sharp_bots(monkeypatch):
    monkeypatch.setattr(RandomBot, "catches", 1)


@pytest.mark.parametrize("thinking", [0, BOT_BEAT / 2])
@drives
async def test_a_bot_takes_one_beat_however_long_it_thinks(thinking):
    async with sitting(with_bots(given(LONG, "red-5"), 1)) as room:
        room.clock.thinking = thinking
        await (await room.come()).send("0: play red-1")
        await room.wait(BOT_BEAT - TICK)
        assert len(room.moves) == 1
        await room.wait(2 * TICK)
        assert len(room.moves) == 2


@pytest.mark.parametrize("call", ["", " uno"])
@drives
async def test_the_moment_to_catch_is_as_long_with_a_call_as_without(call, sharp_bots):
    match = with_bots(given(["red-1 red-2", LONG[1]], "red-5"), 1)
    async with sitting(match, time_to_catch=2.5) as room:
        ann = await room.come()
        await ann.send(f"0: play red-1{call}")
        await room.wait(2.5 - TICK)
        assert (ann.now.waiting, len(room.moves)) == (protocol.TimeToReact(), 1)
        await room.wait(BOT_SECOND_BEAT + 2 * TICK)
        assert ann.now.waiting != protocol.TimeToReact()
        assert room.moves[1:] == ([] if call else ["1: catch"])


@pytest.mark.parametrize(("delay", "allowed"), [(0.3, 0.3), (9, MOST_DELAY)])
@drives
async def test_the_moment_allows_for_a_guests_delay_up_to_a_cap(delay, allowed):
    async with sitting(given(["red-1 red-2", LONG[1]], "red-5"), guests=[1]) as room:
        ann, _ = await room.come(), await room.come(1, delay)
        await ann.send("0: play red-1")
        await room.wait(1.5 + allowed - TICK)
        assert ann.now.waiting == protocol.TimeToReact()
        await room.wait(2 * TICK)
        assert ann.now.waiting == protocol.ToMove(1)


@pytest.mark.parametrize("pace", [protocol.Pace(), protocol.Pace(time_to_catch="key", typed=True)])
def test_the_stop_before_a_persons_turn_does_not_tell_of_a_missed_call(pace, sharp_bots):
    steps = []
    for call in ("", " uno"):
        match = with_bots(given([*LONG, "red-0 blue-1"], "red-5", turn=2), 1, 2)
        when(match, f"2: play red-0{call}")
        steps.append(what_next(match, Bots(FakeClock()).of(match.players), pace, moment_over=False))
    assert steps[0] == steps[1] and type(steps[0]).__name__ == "GiveTimeToReact"


@drives
async def test_a_lone_pass_is_made_after_a_beat_but_never_with_others_looking_on():
    for watched in (False, True):
        match = with_bots(given(["green-1 green-2", LONG[1]], "red-5", "blue-9"), 1)
        async with sitting(match) as room:
            ann = await room.come()
            if watched:
                await room.come(None)
            await ann.send("0: draw")
            await room.wait(LONE_MOVE_BEAT + TICK)
            assert room.moves == ["0: draw", "0: pass"][: 2 - watched]


@drives
async def test_an_undo_while_a_bot_thinks_discards_its_move():
    async with sitting(with_bots(given(LONG, "red-5"), 1)) as room:
        room.clock.thinking = 2
        ann = await room.come()
        await ann.send("0: play red-1")
        await room.wait(1)
        await ann.send(protocol.Undo())
        await room.wait(10)
        assert (room.moves, ann.now.taken_back.words) == ([], "Taken back: your red 1")


@pytest.mark.parametrize(
    ("fault", "told"),
    [
        ("slow", "took too long"),
        ("raises", "failed (ZeroDivisionError)"),
        ("illegal", "failed (IllegalMove)"),
        ("unknown", "is not in this release"),
    ],
)
@drives
async def test_a_bot_that_fails_gets_a_stand_in_and_that_is_said_once(
    fault, told, monkeypatch, bot_errors
):
    answers = {"raises": lambda *_: 1 / 0, "illegal": lambda *_: "draw twice"}
    monkeypatch.setattr(RandomBot, "choose", answers.get(fault, RandomBot.choose))
    level = "grandmaster" if fault == "unknown" else "random"
    async with sitting(with_bots(given(LONG, "red-5", turn=1), 1, level=level)) as room:
        room.clock.thinking = 1e9 if fault == "slow" else 0
        ann = await room.come()
        await room.wait(MOST_THOUGHT + TICK)
        await ann.send("0: play red-1")
        await room.wait(MOST_THOUGHT + TICK)
        assert room.moves == ["1: play red-9", "0: play red-1", "1: play red-8"]
        assert ann.now.stand_ins == (f"The {level} bot {told}, so a normal one stands in for it.",)
    assert bool(bot_errors) == (fault in answers)
    bot_errors.clear()


@drives
async def test_a_bot_that_fails_to_react_lets_the_moment_pass(monkeypatch, bot_errors):
    monkeypatch.setattr(RandomBot, "react", lambda *_: 1 / 0)
    async with sitting(with_bots(given(["red-1 red-2", LONG[1]], "red-5"), 1)) as room:
        ann = await room.come()
        await ann.send("0: play red-1")
        await room.wait(5)
        assert room.moves[1].startswith("1: play") and len(ann.now.stand_ins) == 1
    bot_errors.clear()


@drives
async def test_the_bots_wait_for_motion_but_not_for_ever_when_others_are_there():
    for others, moves in ((0, 1), (1, 2)):
        async with sitting(with_bots(given(LONG, "red-5"), 1)) as room:
            ann = await room.come()
            for _ in range(others):
                await room.come(None)
            ann.stuck = True
            await ann.send("0: play red-1")
            await room.wait(MOST_MOTION - TICK)
            assert len(room.moves) == 1
            await room.wait(60)
            assert len(room.moves) == moves


@drives
async def test_a_dialog_pauses_the_game_only_for_the_only_front_end():
    async with sitting(with_bots(given(LONG, "red-5"), 1)) as room:
        ann = await room.come()
        await ann.send("0: play red-1")
        await ann.send(protocol.Hold(True))
        await room.wait(60)
        assert (ann.now.waiting, len(room.moves)) == (protocol.Paused(), 1)
        await room.come(None)
        await room.wait(60)
        assert len(room.moves) == 2


@drives
async def test_two_front_ends_do_not_move_the_bots_twice_as_fast():
    async with sitting(with_bots(given(LONG, "red-5"), 0, 1)) as room:
        await room.come(), await room.come(None)
        await room.wait(2 * BOT_BEAT + TICK)
        assert len(room.moves) == 2


@drives
async def test_with_nobody_there_nothing_happens():
    async with sitting(given(LONG, "red-5"), guests=[0, 1], turn_limit=30) as room:
        await (await room.come(0)).leave()
        await room.wait(3600)
        assert room.moves == []


@drives
async def test_at_the_turn_limit_a_bot_makes_that_one_turn():
    match = given(["green-1 green-2", LONG[1]], "red-5", "blue-9")
    async with sitting(match, guests=[0], turn_limit=30) as room:
        bo, _ = await room.come(), await room.come(0)
        await room.wait(29)
        assert room.moves == []
        await room.wait(29)
        assert room.moves == ["0: draw", "0: pass"]
        assert bo.now.seats[0].bot is None and "Out of time" in bo.now.said[0].words
