"""Several front ends at one table."""

from random import Random

import msgspec
import pytest
from hypothesis import given as for_all
from hypothesis import strategies as st

from tests.core.test_properties import matches, random_move
from tests.helpers import drives, given, when, with_bots
from tests.table.sitting import sitting
from uno_tui import load
from uno_tui.core import events as ev
from uno_tui.core.cards import HIDDEN
from uno_tui.core.editions import EDITIONS
from uno_tui.core.setup import Player
from uno_tui.table import protocol
from uno_tui.table.saved_match import SavedMatch
from uno_tui.table.table import DEAL_ANYWAY

THREE = ["red-1 red-2", "red-6 red-7", "red-8 red-9 blue-1"]
MOVED_ON = "Too late: the game has moved on."


async def all_three(room):
    return await room.come(), await room.come(1), await room.come(2)


@drives
async def test_each_gets_its_own_hand_and_plays_its_own_seat():
    async with sitting(given(THREE, "red-5"), guests=[1, 2]) as room:
        ann, bo, _ = await all_three(room)
        watcher = await room.come(None)
        assert [list(front.now.own) for front in (ann, bo, watcher)] == [[0], [1], []]
        assert "red-1" not in repr((bo.now.view, bo.now.own, watcher.now.view))
        assert (
            await bo.send("0: play red-1") == await ann.send("1: draw") == "That is not your seat."
        )
        assert await ann.send("0: play red-1 uno") is None
        assert bo.now.view.top == watcher.now.view.top == "red-1"


@drives
async def test_a_move_on_an_old_revision_is_refused_but_an_arrival_makes_none_old():
    async with sitting(
        given(["red-skip red-1 red-2", THREE[1]], "red-5", edition="classic")
    ) as room:
        ann = await room.come()
        seen = ann.now.revision
        await room.come(None)
        assert await ann.send("0: play red-skip", seen) is None
        assert await ann.send("0: play red-1", seen) == MOVED_ON
        assert room.moves == ["0: play red-skip"]


@drives
async def test_of_two_catches_the_first_counts_and_the_second_costs_nothing():
    async with sitting(given(THREE, "red-5"), guests=[1, 2]) as room:
        ann, bo, cy = await all_three(room)
        await ann.send("0: play red-1")
        seen = cy.now.revision
        assert await bo.send("1: catch") is None
        assert "Too late" in await cy.send("2: catch", seen)
        await bo.send("1: play red-6")
        assert await cy.send("2: catch") is None
        assert room.moves == ["0: play red-1", "1: catch", "1: play red-6", "2: catch"]


@drives
async def test_a_catch_stands_while_its_chance_is_open_and_never_lands_on_a_later_one():
    async with sitting(given(THREE, "red-5"), guests=[1, 2]) as room:
        ann, bo, cy = await all_three(room)
        await ann.send("0: play red-1")
        at_ann = cy.now.revision
        await bo.send("1: play red-6")
        at_bo = cy.now.revision
        assert await cy.send("2: catch", at_ann) == MOVED_ON
        await room.wait(5)
        assert cy.now.revision > at_bo and await cy.send("2: catch", at_bo) is None


@drives
async def test_a_jump_in_outlasts_a_catch():
    match = given(["red-1 red-2", THREE[1], "red-1 blue-1 blue-2"], "red-5", rules="jump-in")
    async with sitting(match, guests=[1, 2]) as room:
        ann, bo, cy = await all_three(room)
        await ann.send("0: play red-1")
        seen = cy.now.revision
        await bo.send("1: catch")
        assert await cy.send("2: play red-1", seen) is None


@drives
async def test_the_table_waits_for_one_who_leaves_mid_prompt_until_a_bot_is_given_the_seat():
    match = given(["wild4 blue-1 blue-2", *THREE[1:]], "red-5")
    when(match, "0: play wild4 blue")
    async with sitting(match, guests=[1, 2]) as room:
        ann, bo, _ = await all_three(room)
        await bo.leave()
        await room.wait(3600)
        assert (ann.now.waiting, ann.now.seats[1].away) == (protocol.ToMove(1), True)
        await ann.send(protocol.Reseat((Player("Ann"), Player("Bo", "random"), Player("Cy"))))
        await room.wait(1)
        assert room.moves[1:] == ["1: accept"]
        bo = await room.come(1)
        assert (bo.now.own, bo.now.home) == ({}, 1)
        await ann.send(protocol.Reseat((Player("Ann"), Player("Bo"), Player("Cy"))))
        assert len(bo.now.view.hand) == 6


@drives
async def test_the_newer_front_end_gets_the_seat_and_the_older_cannot_take_it_away():
    async with sitting(given(THREE, "red-5", turn=1), guests=[1, 2]) as room:
        ann, old, new = await room.come(), await room.come(1), await room.come(1)
        assert old.task.done() and await old.send("1: draw")
        await old.leave()
        assert not ann.now.seats[1].away and await new.send("1: draw") is None


@pytest.mark.parametrize("bo_then", ["deals", "leaves", "dozes"])
@drives
async def test_the_deal_waits_for_those_present_but_not_for_long(bo_then):
    async with sitting(given(["red-1", *THREE[1:]], "red-5"), guests=[1, 2]) as room:
        ann, bo = await room.come(), await room.come(1)
        await ann.send("0: play red-1")
        await ann.send(protocol.Deal())
        await room.wait(DEAL_ANYWAY - 1)
        assert ann.now.waiting == protocol.Over(awaited=(1,))
        doing = {"deals": lambda: bo.send(protocol.Deal()), "leaves": bo.leave}
        await doing.get(bo_then, lambda: room.wait(2))()
        assert ann.now.view.round == 2


@drives
async def test_a_guest_changes_neither_names_nor_the_match_at_the_table():
    async with sitting(given(["red-1", *THREE[1:]], "red-5", target=1), guests=[1, 2]) as room:
        ann, bo, _ = await all_three(room)
        await ann.send("0: play red-1")
        for command in (
            protocol.Reseat(()),
            protocol.Pace(),
            protocol.Rename(0, "Fool"),
            protocol.Rename(1, "Bea"),
        ):
            assert await bo.send(command)
        assert await ann.send(protocol.Rename(0, "Anna")) == "That is done in the room."
        assert load(room.table.saved.journal.path).players[1].name == "Bo"


@drives
async def test_only_set_reactions_pass_and_not_in_a_flood():
    async with sitting(given(THREE, "red-5"), guests=[1, 2]) as room:
        ann, bo, _ = await all_three(room)
        assert await bo.send(protocol.Say(1, "\x1b[2J"))
        assert await bo.send(protocol.Say(1, "Oh no!")) is None
        assert await bo.send(protocol.Say(1, "Ha ha!"))
        assert [said.words for said in ann.now.said] == ["Oh no!"]


@drives
async def test_with_guests_only_finished_rounds_are_replayed():
    match = given(["red-1", *THREE[1:]], "red-5")
    async with sitting(match, guests=[1, 2]) as room:
        ann, bo = await room.come(), await room.come(1)
        for front in (ann, bo):
            with pytest.raises(protocol.NoReplay):
                front.seat.replay(protocol.Viewpoint(0, 0))
        await ann.send("0: play red-1")
        await ann.send(protocol.Deal()), await bo.send(protocol.Deal())
        for front in (ann, bo):
            seen = front.seat.replay(protocol.Viewpoint(99, 2, open_hands=True, spoiled=True))
            assert (seen.at.index, seen.view.round, seen.outline.can_branch) == (1, 1, False)


@drives
async def test_all_that_a_front_end_gets_is_plain_data_without_the_seed():
    match = with_bots(given(["red-1", *THREE[1:]], "red-5", seed=987654321), 2)
    async with sitting(match, guests=[1]) as room:
        ann, bo = await room.come(), await room.come(1)
        await ann.send("0: play red-1")
        at = protocol.Viewpoint(0, 1)
        given_out = [bo.now, bo.seat.replay(at), bo.seat.chances(at), await bo.seat.review(at)]
        assert b"987654321" not in msgspec.json.encode([*given_out, await bo.seat.report()])


@drives
async def test_a_fault_in_the_table_reaches_its_front_ends(monkeypatch):
    async with sitting(with_bots(given(THREE, "red-5"), 0, 1)) as room:
        monkeypatch.setattr(SavedMatch, "play", lambda *_: 1 / 0)
        cy = await room.come()
        await room.wait(1)
        assert isinstance(cy.task.exception(), ZeroDivisionError)


def with_other_secrets(match, seat, dice):
    """The same match, but for every seed and every card of this round that `seat` has not seen."""
    twin = match.copy()
    state, history, deck = twin.history.state, twin.history, match.edition.deck

    def other(real, seen):
        if isinstance(real, tuple) and isinstance(seen, tuple) and len(real) == len(seen):
            return tuple(map(other, real, seen))
        return dice.choice(deck) if seen == HIDDEN else real

    def forged(event):
        seen = event.seen_by(seat)
        fields = (other(getattr(event, n), getattr(seen, n)) for n in event.__struct_fields__)
        return type(event)(*fields)

    twin.seed = state.seed = match.seed + 1
    twin.reseat([Player(p.name, p.bot, p.seed + 7) for p in match.players])
    for index in history.steps_of(state.round):
        step = history.steps[index]
        history.steps[index] = type(step)(
            seat=step.seat, move=step.move, events=tuple(map(forged, step.events))
        )
    for pile in (state.draw, *(hand for n, hand in enumerate(state.hands) if n != seat)):
        pile[:] = [dice.choice(deck) for _ in pile]
    if state.attack and state.attack.seat != seat:
        state.attack = ev.Attacked(
            *[getattr(state.attack, n) for n in ("seat", "victim", "rank", "total", "returned")],
            bluff=not state.attack.bluff,
        )
    return twin


@pytest.mark.parametrize("edition", EDITIONS)
@for_all(data=st.data())
@drives
async def test_a_snapshot_does_not_change_when_only_hidden_cards_and_seeds_do(edition, data):
    match = data.draw(matches(edition))
    dice = Random(match.seed)
    with_bots(match, *range(dice.randint(1, 3), len(match.players)))
    for _ in range(dice.randrange(120)):
        if match.phase != "match-over":
            match.play(*random_move(match, dice, 0.2))
    if match.phase in ev.OVER:  # the hands are laid open then
        match.undo()
        match.history.drop_redo()
    snapshots = []
    for one in (match, with_other_secrets(match, 0, dice)):
        async with sitting(one, guests=[0]) as room:
            guest, _ = await room.come(0), await room.come()
            snapshots.append(guest.now)
    assert snapshots[0] == snapshots[1]
