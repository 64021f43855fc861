"""Every level, the coach and the review cope with any edition that is accepted."""

import asyncio
from collections import Counter
from random import Random

import numpy as np
import pytest

from tests.helpers import NAMES, given
from uno_tui import Match, Move
from uno_tui.bots import create_bot
from uno_tui.bots.beliefs import Beliefs
from uno_tui.bots.clues import Clues
from uno_tui.bots.coach import hint
from uno_tui.bots.facts import Decision
from uno_tui.bots.inputs import WAIT, choices, inputs, layout
from uno_tui.bots.levels import LEVELS
from uno_tui.bots.outlook import Outlook
from uno_tui.bots.review import chances
from uno_tui.bots.turns import next_move
from uno_tui.core.box import Box, CardEntry
from uno_tui.core.cards import RANKS
from uno_tui.core.editions import EDITIONS, find_edition
from uno_tui.core.errors import SetupError
from uno_tui.core.events import OVER, Drew
from uno_tui.core.game import Game
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.view import in_order_of_play
from uno_tui.table.protocol import Viewpoint
from uno_tui.table.replay import Replay
from uno_tui.text.names import Names


def any_box(dice):
    """A base, perhaps emptied, with some ranks in any number and for any points."""
    base = dice.choice(list(EDITIONS))
    cards = dict.fromkeys(RANKS, CardEntry(count=0)) if dice.random() < 0.5 else {}
    for rank in dice.sample(list(RANKS), dice.randint(1, 9)):
        count, points = dice.choice([1, 2, 4, 8, 30, 100]), dice.choice([None, 0, 1, 500])
        cards[rank] = CardEntry(count=count, points=points)
    return Box(base=base, cards=cards, always=() if dice.random() < 0.3 else None)


def any_own_match(seed):
    """A match of one round in the first random edition that is accepted."""
    dice = Random(seed)
    while True:
        box = any_box(dice)
        try:
            edition = find_edition("own", box)
            seats = dice.randint(2, min(6, edition.most_players))
            offered = edition.house_rules
            rules = [one for one in offered if dice.random() < (0.6 if one == "mercy" else 0.25)]
            rule_set = RuleSet(edition="own", box=box, rules=tuple(rules), rounds=1)
            return Match.dealt(Game.for_seats(rule_set, seats), NAMES[:seats], seed)
        except SetupError:
            continue


def no_mercy_match(seed):
    return Match.new("no-mercy", NAMES[: 2 + seed % 4], seed, rounds=1)


def check_what_is_known(match, view):
    position, beliefs = match.position(), Beliefs(view)
    assert Counter(beliefs.discard) == Counter(position.discard)
    for known, unknown, hand in zip(beliefs.known, beliefs.unknown, position.hands, strict=True):
        assert not Counter(known) - Counter(hand) and len(known) + len(unknown) == len(hand)
    decision = Decision(view, Clues(view).read(view), choices(view))
    assert np.isfinite(inputs([decision])).all()
    assert Outlook([decision]).others.unseen.min() >= 0


def play_and_check(match, seed, most_moves):
    """Play with all levels in turn, and ask the coach and the judge on the way."""
    levels, seats = list(LEVELS), range(len(match.players))
    bots = [create_bot(levels[(seed + seat) % len(levels)], seat) for seat in seats]
    while match.phase not in OVER and match.history.at < most_moves:
        if match.history.at % 7 == 0 or match.phase == "color":
            view = match.view(match.turn)
            check_what_is_known(match, view)
            move, words = hint(view, Names.of(match, view.seat))
            assert move in view.legal_moves and "None" not in words
            assert all(0 <= chances([match.view(seat)])[0] <= 1 for seat in seats)
        match.play(*next_move(match, bots))
    review = asyncio.run(Replay(match).review(Viewpoint(0, 0, spoiled=True)))
    assert np.isfinite([review.rating.loss, review.rating.luck]).all()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(16))
def test_bots_and_the_coach_play_a_random_edition(seed):
    play_and_check(any_own_match(seed), seed, most_moves=80)


@pytest.mark.parametrize("seed", range(4))
def test_bots_and_the_coach_play_no_mercy_to_the_end(seed):
    match = no_mercy_match(seed)
    play_and_check(match, seed, most_moves=1000)
    assert match.phase in OVER


def test_the_outlook_passes_by_seats_that_are_out():
    match = no_mercy_match(3)
    bots, checked = [create_bot("random", seat) for seat in range(5)], 0
    while match.phase not in OVER:
        seat, move = next_move(match, bots)
        view = match.view(seat)
        events = match.play(seat, move)
        if view.out and move.card and not any(type(event) is Drew for event in events):
            outlook = Outlook([Decision(view, Clues(view).read(view), [move])])
            sizes = [match.view(seat).sizes[one] for one in in_order_of_play(view, seat)]
            assert outlook.sizes_before_drawing[0, : len(sizes)].tolist() == sizes
            checked += 1
    assert checked


def test_the_networks_are_given_an_editions_own_points():
    box = Box(base="classic", cards={"1": CardEntry(points=300)})
    view = given(["red-1 red-2", "blue-3"], "red-5", edition="own", box=box).view(0)
    (row,) = inputs([Decision(view, Clues(view).read(view), [WAIT])])
    assert row[layout().names.index("points: held")] == pytest.approx(3.02)


@pytest.mark.parametrize("entry", [CardEntry(points=500), CardEntry(count=100)])
def test_hard_still_plays_a_card_that_is_very_dear_or_very_common(entry):
    box = Box(base="classic", cards={"1": entry})
    hands = ["red-1 blue-2 blue-3", "green-1 green-2 green-3 green-4 green-6 green-7"]
    match = given(hands, "red-5", "*", edition="own", box=box)
    assert create_bot("hard").choose(match.view(0)) == Move.parse("play red-1")
