"""The lean model for play-outs, held against the real rules."""

from random import Random

import pytest

from tests.bots.test_strong import any_match
from tests.helpers import bots_for, given, when
from uno_tui.bots.bits import bits_of
from uno_tui.bots.features import candidates
from uno_tui.bots.playout import PlayOut
from uno_tui.bots.search import can_be_sketched
from uno_tui.bots.turns import next_move
from uno_tui.core import moves
from uno_tui.core.cards import COLORS, holds_color


def sketch_of(match):
    position, view = match.position(), match.view(match.turn)
    piles = [*position.hands, position.draw[::-1], position.discard]
    return PlayOut(view, bits_of(view.edition, view.rules).lay_out(piles), Random(0).random)


def cards_in(sketch, hand):
    return sorted(card for bit, card in sketch.bits.card.items() if bit & hand)


def assert_same(sketch, match, chance_came_in):
    position, over = match.position(), match.phase in ("round-over", "match-over")
    assert sketch.winner == (position.turn if over else None)
    if not chance_came_in:
        assert [cards_in(sketch, hand) for hand in sketch.hands] == list(
            map(sorted, position.hands)
        )
    assert [hand.bit_count() for hand in sketch.hands] == list(map(len, position.hands))
    if not over:
        attack = match.view(0).attack
        assert sketch.attack == (attack and (attack.rank, attack.total, attack.seat))
        assert (sketch.turn, sketch.direction) == (position.turn, position.direction)
        assert COLORS[sketch.suit] == position.color
        assert sketch.bits.card[sketch.discard[-1]] == position.discard[-1]


def follow(real, sketch, seat):
    """Make the moves that the sketch folds into one: a drawn card's fate, a hopeless answer."""
    if real.phase == "drawn":
        view = real.view(seat)
        plays = [m for m in candidates(view) if m.card and can_be_sketched(view, m)]
        if view.hand[-1] == "wild4" and holds_color(view.hand, view.color):
            plays = []
        if sketch.saves_wilds and sketch.hands[seat].bit_count() == len(view.hand):
            plays = [m for m in plays if not m.color]  # it may keep a wild
        named = [m for m in plays if m.color in (None, COLORS[sketch.suit])]
        fewest = min(
            named, key=lambda m: m.swap is not None and view.sizes[m.swap], default=moves.PASS
        )
        real.play(seat, fewest)
    if real.phase == "respond" and not sketch.attack:
        real.play(real.turn, moves.ACCEPT)


@pytest.mark.parametrize("seed", range(45))
def test_every_move_has_the_same_effect_as_in_the_core(seed):
    match = any_match(seed)
    bots = bots_for(match, "random")
    while match.phase not in ("round-over", "match-over") and match.history.at < 150:
        seat, view = match.turn, match.view(match.turn)
        if view.phase == "play":
            fitting = cards_in(
                sketch_of(match), sketch_of(match).fitting() & sketch_of(match).hands[seat]
            )
            legal = {m.card for m in candidates(view) if m.card and can_be_sketched(view, m)}
            assert set(fitting) - {"wild4"} == legal - {"wild4"}
        for move in candidates(view):
            if not can_be_sketched(view, move):
                continue
            sketch, real = sketch_of(match), match.copy()
            sketch.make(move)
            real.play(seat, move)
            shuffles = match.history.state.shuffles
            open_ended = move.kind == "draw" or move.card == "king-pig"
            if open_ended and real.history.state.shuffles > shuffles:
                continue  # each shuffles in its own way, and what came decides what follows
            follow(real, sketch, seat)
            if not (open_ended and real.history.state.shuffles > shuffles and not sketch.has_barn):
                assert_same(sketch, real, real.history.state.shuffles > shuffles)
        match.play(*next_move(match, bots))


def test_a_bluff_that_is_found_out():
    match = given(["wild4 red-1 green-2", "blue-1 blue-2", "blue-3"], "red-5")
    sketch = sketch_of(match)
    sketch.be_found_out(sketch.hands[0] & sketch.bits.wild4, COLORS.index("green"))
    when(match, "0: play wild4 green", "1: challenge")
    assert_same(sketch, match, chance_came_in=False)


@pytest.mark.parametrize("seed", range(9))
def test_a_play_out_ends_with_an_empty_hand_and_loses_no_card(seed):
    sketch = sketch_of(any_match(seed))
    sketch.suit %= 4
    assert sketch.hands[sketch.finish()] == 0
    assert sum([*sketch.hands, *sketch.pile, *sketch.discard]) == sum(sketch.bits.card)
