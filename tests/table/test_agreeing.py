"""Undo with several people: where it lands, who must agree, and for how long it waits."""

import errno

import pytest
from msgspec.structs import replace

from tests.helpers import drives, given, when, with_bots
from tests.table.sitting import sitting
from tests.table.test_front_ends import THREE, all_three
from uno_tui import load
from uno_tui.core.setup import Player
from uno_tui.present.status import vote_notes
from uno_tui.table import protocol
from uno_tui.table.presence import Hosting
from uno_tui.table.runner import RETRY_SAVING
from uno_tui.table.vote import TIME_TO_ANSWER
from uno_tui.text.names import Names
from uno_tui.text.undo import describe_undo

YES, NO = protocol.Reply(True), protocol.Reply(False)
LONG = ["red-1 red-2 red-3", "red-6 red-7 red-4", "red-8 red-9 blue-1"]


def after_a_move(hands=LONG, **position):
    when(match := given(hands, "red-5", **position), "0: play red-1")
    return match


def is_asked(front):
    return isinstance(front.now.waiting, protocol.Vote)


@drives
async def test_an_undo_needs_the_yes_of_everybody_present():
    async with sitting(after_a_move(), guests=[1, 2]) as room:
        ann, bo, cy = await all_three(room)
        await ann.send(protocol.Undo())
        vote = bo.now.waiting
        assert vote.question == "Ann asks to take back their last move."
        assert (vote.awaited, vote.awaits_you, ann.now.waiting.awaits_you) == ((1, 2), True, False)
        assert await bo.send("1: draw")
        await bo.send(YES)
        assert len(room.moves) == 1
        await cy.send(YES)
        assert room.moves == []


@pytest.mark.parametrize("cy_then", ["drops", "reloads"])
@drives
async def test_only_a_yes_is_a_yes(cy_then):
    async with sitting(after_a_move(), guests=[1, 2]) as room:
        ann, bo, cy = await all_three(room)
        await ann.send(protocol.Undo())
        await bo.send(YES)
        await (cy.leave() if cy_then == "drops" else room.come(2))
        assert len(room.moves) == 1 and ann.now.waiting.awaited == (2,)
        await (await room.come(2)).send(YES)
        assert room.moves == []


@drives
async def test_one_who_was_away_need_not_agree_and_a_watcher_has_no_say():
    async with sitting(after_a_move(), guests=[1, 2]) as room:
        ann, bo, watcher = await room.come(), await room.come(1), await room.come(None)
        await ann.send(protocol.Undo())
        await room.come(2)
        assert await watcher.send(NO) and await watcher.send(YES) and is_asked(ann)
        await bo.send(YES)
        assert room.moves == []


@drives
async def test_a_yes_to_one_question_is_no_yes_to_the_next():
    async with sitting(after_a_move(), guests=[1]) as room:
        ann, bo = await room.come(), await room.come(1)
        await ann.send(protocol.Undo())
        seen = bo.now.revision
        await ann.send(NO)
        await ann.send(protocol.Undo())
        assert await bo.send(YES, seen) and len(room.moves) == 1


@pytest.mark.parametrize("target", [1, 500])
@pytest.mark.parametrize("minded", [False, True])
@drives
async def test_what_is_finished_reopens_only_with_the_yes_of_every_person(target, minded):
    match = after_a_move([LONG[0], "red-6"], target=target)
    when(match, "1: play red-6")
    async with sitting(match, guests=[1]) as room:
        ann = await room.come()
        if minded:
            await ann.send(protocol.Reseat((Player("Ann"), Player("Bo", "easy"))))
        assert (await ann.send(protocol.Undo())).startswith("Bo is away, and a finished round")
        bo = await room.come(1)
        await ann.send(protocol.Undo())
        assert len(room.moves) == 2
        await bo.send(YES)
        assert room.moves == []


@drives
async def test_a_question_goes_when_its_asker_does():
    async with sitting(after_a_move(), guests=[0, 1, 2]) as room:
        ann, bo = await room.come(0), await room.come(1)
        await ann.send(protocol.Undo())
        assert is_asked(bo)
        await ann.leave()
        assert not is_asked(bo) and len(room.moves) == 1


@drives
async def test_one_whose_move_would_go_must_agree_though_away_or_asleep():
    when(match := after_a_move(), "1: play red-6")
    async with sitting(match, guests=[1, 2]) as room:
        ann = await room.come()
        assert await ann.send(protocol.Undo()) == (
            "Bo is away, and nobody's move is taken back without their yes."
        )
        room.table.host(Hosting(guests=frozenset({1, 2}), here=frozenset({1})))
        await ann.send(protocol.Undo())
        assert ann.now.waiting.awaited == (1,) and len(room.moves) == 2
        await (await room.come(1)).send(YES)
        assert room.moves == []


@drives
async def test_a_catch_is_its_makers_own_move():
    when(match := after_a_move(["red-1 red-2", *LONG[1:]]), "2: catch")
    async with sitting(match, guests=[1, 2]) as room:
        ann = await room.come()
        assert (await ann.send(protocol.Undo())).startswith("Cy is away")
        cy = await room.come(2)
        await ann.send(protocol.Undo())
        assert cy.now.waiting.details == (
            "This takes back Ann's red 1 and your catch of Ann. Hidden cards were seen: Ann drew."
        )


@drives
async def test_a_move_that_a_bot_made_for_somebody_needs_no_yes_of_theirs():
    when(match := after_a_move(), "1: play red-6")
    match.history.steps[-1].by_bot = True
    async with sitting(match, guests=[1, 2]) as room:
        ann, cy = await room.come(), await room.come(2)
        await ann.send(protocol.Undo())
        assert cy.now.waiting.details == "This takes back Ann's red 1 and a bot's red 6 for Bo."
        await cy.send(YES)
        assert room.moves == []


@pytest.mark.parametrize(
    ("hands", "rules", "moves", "seen"),
    [
        (LONG, "", ["0: draw", "0: pass", "1: draw"], "Ann and Bo drew"),
        (
            ["wild4 blue-1 blue-2", *LONG[1:]],
            "",
            ["0: play wild4 blue", "1: challenge"],
            "Bo drew, and a challenge showed a hand",
        ),
        (["red-0 red-1 red-2", *LONG[1:]], "seven-zero", ["0: play red-0"], "hands changed places"),
        (["red-1", *LONG[1:]], "", ["0: play red-1"], "all the hands were shown"),
    ],
)
def test_the_question_says_how_cards_were_seen(hands, rules, moves, seen):
    when(match := given(hands, "red-5", "green-1 green-2", rules=rules), *moves)
    told = describe_undo(match.history.steps_after(0), range(3), Names.of(match))
    assert told.endswith(f". Hidden cards were seen: {seen}.")


def test_of_many_moves_the_first_a_catch_and_the_readers_own_are_named():
    hands = ["red-1 red-2 red-3", *(f"blue-{n} yellow-{n}" for n in range(1, 5)), "red-6 red-7"]
    match = given(hands, "red-5", "green-6 green-7 green-8 green-9")
    draws = [f"{seat}: {move}" for seat in range(1, 5) for move in ("draw", "pass")]
    when(match, "0: play red-1", *draws, "5: play red-6", "4: catch")
    assert describe_undo(match.history.steps_after(0), range(6), Names.of(match, 5)) == (
        "This takes back Ann's red 1, Bo's draw, Bo's pass, your red 6, "
        f"{match.players[4].name}'s catch of you and 6 more moves. "
        "Hidden cards were seen: 5 players drew."
    )


@drives
async def test_many_who_are_awaited_are_counted():
    hands = [LONG[0], *(f"blue-{n} yellow-{n}" for n in range(1, 5))]
    async with sitting(after_a_move(hands), guests=range(5)) as room:
        ann, _, cy, *_ = [await room.come(seat) for seat in range(5)]
        await ann.send(protocol.Undo())
        assert vote_notes(cy.now, cy.now.waiting)[1].startswith("Waiting for you and 3 others.")


@pytest.mark.parametrize(
    ("answer", "said"), [(NO, (1, "No, play on.")), (None, (0, "No answer: play on."))]
)
@drives
async def test_one_who_was_refused_can_ask_again_only_after_their_next_move(answer, said):
    async with sitting(after_a_move(LONG[:2]), guests=[1]) as room:
        ann, bo = await room.come(), await room.come(1)
        await ann.send(protocol.Undo())
        await (bo.send(answer) if answer else room.wait(TIME_TO_ANSWER + 1))
        assert [(one.seat, one.words) for one in ann.now.said] == [said]
        await bo.send("1: play red-6")
        assert await ann.send(protocol.Undo()) == (
            "That undo was not agreed to. You can ask again after your next move."
        )
        await ann.send("0: play red-2 uno")
        await ann.send(protocol.Undo())
        assert is_asked(bo)


@drives
async def test_a_refused_redo_cannot_be_asked_for_again():
    (match := after_a_move(LONG[:2])).undo()
    async with sitting(match, guests=[1]) as room:
        ann, bo = await room.come(), await room.come(1)
        await ann.send(protocol.Redo())
        await bo.send(NO)
        assert await ann.send(protocol.Redo()) == "That redo was not agreed to."


@pytest.mark.parametrize(("guests", "times"), [([1], 2), ([], 5)])
@drives
async def test_asking_and_calling_off_has_an_end_if_it_keeps_others_waiting(guests, times):
    match = after_a_move(LONG[:2])
    match.notes = replace(match.notes, undo="ask")
    async with sitting(match, guests=guests) as room:
        ann, asked = await room.come(), 0
        for seat in guests:
            await room.come(seat)
        for _ in range(5):
            asked += not await ann.send(protocol.Undo())
            await ann.send(NO)
        assert asked == times


@drives
async def test_an_unanswered_question_lapses_as_a_no_but_waits_for_a_lone_player():
    async with sitting(after_a_move(), guests=[1, 2]) as room:
        ann, bo, _ = await all_three(room)
        await ann.send(protocol.Undo())
        assert bo.now.waiting.lapses_at - bo.now.time == TIME_TO_ANSWER
        await room.wait(TIME_TO_ANSWER - 1)
        await bo.send(YES)
        await room.wait(2)
        assert (bo.now.waiting, len(room.moves)) == (protocol.ToMove(1), 1)
        assert bo.now.said[0].words == "No answer: play on."
    async with sitting(with_bots(after_a_move(["red-1", "red-6"]), 1)) as room:
        ann = await room.come()
        await ann.send(protocol.Undo())
        await room.wait(3600)
        assert ann.now.waiting.lapses_at is None


@pytest.mark.parametrize(("asker", "left"), [(0, 5), (1, 10)])
@drives
async def test_asking_never_restarts_the_turn_limit(asker, left):
    when(match := after_a_move(LONG[:2]), "1: play red-6")
    async with sitting(match, guests=[0, 1], turn_limit=30) as room:
        fronts = [await room.come(0), await room.come(1)]
        await room.wait(20)
        await fronts[asker].send(protocol.Undo())
        await room.wait(5)
        await fronts[asker].send(NO)
        await room.wait(left - 0.5)
        assert len(room.moves) == 2
        await room.wait(1)
        assert len(room.moves) == 3


@drives
async def test_an_undo_goes_back_to_the_askers_own_last_move():
    when(match := after_a_move(), "1: play red-6")
    async with sitting(match, guests=[1, 2]) as room:
        ann, bo, cy = await all_three(room)
        assert await cy.send(protocol.Undo()) == "There is nothing to undo."
        await ann.send(protocol.Undo())
        await bo.send(YES), await cy.send(YES)
        assert room.moves == []
        assert bo.now.taken_back.words == "Taken back: Ann's red 1 and 1 more move"


@pytest.mark.parametrize("guests", [[], [1, 2]])
@drives
async def test_the_question_does_not_tell_whether_an_attack_could_have_been_answered(guests):
    questions = []
    for held in ("blue-draw2", "blue-3"):
        match = given(
            ["red-draw2 red-1 red-2", f"{held} blue-4", THREE[2]], "red-5", rules="stacking"
        )
        when(match, "0: play red-draw2", "1: accept")
        async with sitting(match, guests=guests) as room:
            ann = await room.come()
            asker = await room.come(1) if guests else ann
            await asker.send(protocol.Undo())
            questions.append((ann.now.waiting, ann.now.taken_back, room.moves))
    assert questions[0] == questions[1]


@drives
async def test_a_failed_save_is_tried_again_after_the_guests_have_left(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async with sitting(given(LONG, "red-5"), guests=[0, 1, 2]) as room:
        ann, journal = await room.come(0), room.table.saved.journal
        with monkeypatch.context() as disk:
            disk.setattr("os.fsync", full)
            await ann.send("0: play red-1")
            await ann.leave()
            await room.wait(10 * RETRY_SAVING)
            assert journal.trouble
        await room.wait(RETRY_SAVING)
        assert not journal.trouble and load(journal.path).history.at == 1
