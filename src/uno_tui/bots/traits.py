"""What each card does, as arrays with one entry, or slot, for each card.

A hand is an array of counts by slot, so `hand @ IS_WILD` counts its wilds. No network sees the
slots themselves: a new rank is only one more entry here.
"""

from array import array
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from uno_tui.bots.memory import SUIT_OF, SUITS, WILD
from uno_tui.bots.numbering import NUMBER_OF
from uno_tui.core.cards import COLOR_OF, COLORS, EFFECT_OF, RANK_OF, Card, Rank
from uno_tui.core.edition import Edition

Array = np.ndarray[Any, np.dtype[Any]]

_CARDS = sorted(NUMBER_OF, key=NUMBER_OF.__getitem__)
SLOT_OF = {card: slot for slot, card in enumerate(_CARDS)}
NO_CARD = len(_CARDS)  # the last slot, which stays empty
SLOTS = NO_CARD + 1
_NO_CARDS = array("H", [0] * SLOTS)

# A rank's index is its place among the coloured ranks.
_COLORED_RANKS = list(dict.fromkeys(RANK_OF[card] for card in _CARDS if COLOR_OF[card]))
NO_RANK = len(_COLORED_RANKS)  # the index for a wild, which no card matches by rank
RANK_INDEX_OF = {
    card: _COLORED_RANKS.index(RANK_OF[card]) if COLOR_OF[card] else NO_RANK for card in _CARDS
}

SUIT = np.array([*(SUIT_OF[card] for card in _CARDS), WILD])  # [slot]
RANK = np.array([*RANK_INDEX_OF.values(), NO_RANK])  # [slot]
IN_SUIT = (SUIT[:, None] == np.arange(SUITS)).astype(np.float32)  # [slot, suit]
OF_RANK = (RANK[:, None] == np.arange(NO_RANK)).astype(np.float32)  # [slot, rank]
SLOTS_OF_RANK = np.array(  # [rank, colour]
    [[SLOT_OF[f"{color}-{rank}"] for color in COLORS] for rank in _COLORED_RANKS]
    + [[NO_CARD] * len(COLORS)]
)
UNTIL_A_COLOR = 4.5  # cards drawn, about: a little under a quarter of a deck is of one colour


def count_by_slot(cards: Iterable[Card]) -> "array[int]":
    """Count cards into an array of 16-bit numbers, one for each slot."""
    counts = _NO_CARDS[:]
    for card in cards:
        counts[SLOT_OF[card]] += 1
    return counts


def extra_points(edition: Edition) -> Array:
    """Return how much more than usual each card counts in an edition."""
    points = np.array([*map(edition.points_of.__getitem__, _CARDS), 0], np.float32)
    return points - USUAL_POINTS


def _by_slot(trait: Callable[[Rank], float]) -> Array:
    return np.array([*(trait(EFFECT_OF[card]) for card in _CARDS), 0], np.float32)


def _to_the_next(rank: Rank) -> float:
    return (rank.attack or 0) + UNTIL_A_COLOR * (rank.until_color or rank.roulette)


def _burden(rank: Rank) -> float:
    """Return how many cards a rank gives to a lone rival."""
    return _to_the_next(rank) + rank.hits_all + UNTIL_A_COLOR * rank.deals


USUAL_POINTS = _by_slot(lambda rank: rank.points)
PLAIN = _by_slot(lambda rank: rank.number is not None or rank.animal)
IS_WILD = _by_slot(lambda rank: rank.wild)
STOPS = _by_slot(lambda rank: rank.stops_the_next)
STACKS = _by_slot(lambda rank: rank.stacks)
REVERSES = _by_slot(lambda rank: rank.reverses)
SENDS_BACK = _by_slot(lambda rank: rank.sends_back)
CHALLENGEABLE = _by_slot(lambda rank: rank.challengeable)
AGAIN = _by_slot(lambda rank: rank.again)
SHEDS = _by_slot(lambda rank: rank.sheds)
SPINS = _by_slot(lambda rank: rank.roulette)
DRAWS_TO_COLOR = _by_slot(lambda rank: rank.until_color)
SWAPS = _by_slot(lambda rank: rank.moves_hands == "swap")
PASSES = _by_slot(lambda rank: rank.moves_hands == "pass")
SHUFFLES = _by_slot(lambda rank: rank.moves_hands == "shuffle")

# How many cards a card makes others draw: the next seat, each seat, all together, a lone rival.
TO_THE_NEXT = _by_slot(_to_the_next)
TO_EACH = _by_slot(lambda rank: rank.hits_all)
SHARED_OUT = _by_slot(lambda rank: UNTIL_A_COLOR * rank.deals)
BURDEN = _by_slot(_burden)
ADDS_TO_A_STACK = STACKS * TO_THE_NEXT
