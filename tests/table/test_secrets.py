"""No command, question or refusal tells a seat anything of the cards that it has not seen."""

from contextlib import suppress
from random import Random
from typing import get_args

import pytest
from hypothesis import given as for_all
from hypothesis import settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.core.test_properties import SIMPLE, matches, random_move
from tests.helpers import drives, made, when
from tests.table.sitting import sitting
from uno_tui import IllegalMove, Match, Move
from uno_tui.core.editions import EDITIONS
from uno_tui.core.events import OVER
from uno_tui.table import protocol

EVERYBODYS = [
    protocol.GoOn(),
    protocol.Hurry(),
    protocol.Hinted(0),
    protocol.Deal(),
    protocol.Undo(),
    protocol.Redo(),
    protocol.Hold(True),
    protocol.Save(),
]
EVERYBODYS += [
    protocol.Reply(True),
    protocol.Reply(False),
    protocol.Pace(),
    protocol.Reseat(()),
]
OWN = [
    protocol.React(0),
    protocol.Rename(0, "Bo"),
    protocol.Say(0, "Oh no!"),
    protocol.Play(1, SIMPLE[0]),
]
OWN += [protocol.Play(0, move) for move in SIMPLE if move.kind != "challenge"]


def twins(dealt, dice):
    """Two matches with the same moves, which differ only in cards that seat 0 has not seen."""
    position = replace(dealt.position(), color=dealt.position().color or "red")
    match = twin = Match.from_position(position)
    for _ in range(dice.randrange(25)):
        match.play(*random_move(match, dice, 0.5))
        if match.phase in OVER:  # the hands are laid open then
            match.go_to(match.history.at - 1)
            match.history.drop_redo()
            break
    for _ in range(40):
        other = replace(position, hands=[h[:] for h in position.hands], draw=position.draw[:])
        hand, pile = dice.choice([*other.hands[1:], *[other.draw] * len(other.hands)]), other.draw
        a, b = dice.randrange(min(len(hand), 10)), dice.randrange(len(pile))
        hand[a], pile[b] = pile[b], hand[a]
        with suppress(IllegalMove):
            when(tried := Match.from_position(other), *made(match))
            if tried.view(0) == match.view(0):
                position, twin = other, tried
    return match, twin


async def seen_by_ann(match, orders):
    """Seat 0's Snapshots and refusals. Everybody says yes, so that each undo lands."""
    seats, seen = range(len(match.players)), []
    async with sitting(match.copy(), guests=seats) as room:
        fronts = [await room.come(seat) for seat in seats]
        for seat, command in orders:
            before = room.table.match.view(0)
            refusal = await fronts[seat].send(command)
            if isinstance(command, protocol.Play | protocol.React) and not refusal:
                return seen  # a move that is made may turn up a card
            seen += [fronts[0].now, refusal if seat == 0 else None, before]
            if isinstance(fronts[0].now.waiting, protocol.Vote):
                for front in fronts:
                    await front.send(protocol.Reply(True))
                seen.append(fronts[0].now)
    return seen


def test_every_command_is_tried():
    assert {type(command) for command in EVERYBODYS + OWN} == set(get_args(protocol.Command))


@pytest.mark.parametrize("edition", EDITIONS)
@settings(max_examples=15)
@for_all(data=st.data())
@drives
async def test_no_command_depends_on_hidden_cards(edition, data):
    dealt = data.draw(matches(edition))
    dice, seats = Random(dealt.seed), range(len(dealt.players))
    pair = twins(dealt, dice)
    orders = [(dice.choice(seats), command) for command in EVERYBODYS]
    dice.shuffle(orders)
    orders[:0] = [
        (seat, command) for seat in seats[:4] for command in (protocol.Undo(), protocol.Redo())
    ]
    tries = [protocol.Play(0, Move("play", card)) for card in dice.sample(dealt.edition.deck, 4)]
    orders += [(0, command) for command in dice.sample(OWN + tries, len(OWN + tries))]
    assert await seen_by_ann(pair[0], orders) == await seen_by_ann(pair[1], orders)
