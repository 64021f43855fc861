"""What each card does, as arrays. A hand is a count for each card, and a product sums it up.

Every card of the core has a slot, but no network sees slots: a new rank is one more row here.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from uno_tui.core.cards import COLOR_OF, COLORS, EFFECT_OF, ORDER_OF, RANK_OF, RANKS, Card, Rank

Array = np.ndarray[Any, np.dtype[Any]]

WILD = len(COLORS)  # the fifth suit
SUIT_OF_COLOR = {color: suit for suit, color in enumerate((*COLORS, None))}
NO_CARD = len(ORDER_OF)  # the last slot, which stays empty
SLOTS = NO_CARD + 1
_COLORED = [name for name, rank in RANKS.items() if not rank.wild]
NO_RANK = len(_COLORED)  # a wild's: no card matches it by rank
PLACE_OF = {
    card: (SUIT_OF_COLOR[color], _COLORED.index(RANK_OF[card]) if color else NO_RANK)
    for card, color in COLOR_OF.items()
}
SUIT, RANK = np.array([*PLACE_OF.values(), (WILD, NO_RANK)]).T
# For each rank, its slot in each colour.
TWINS = np.array([*([ORDER_OF[f"{c}-{r}"] for c in COLORS] for r in _COLORED), [NO_CARD] * WILD])
IN_SUIT = (SUIT[:, None] == np.arange(WILD + 1)).astype(np.float32)
OF_RANK = (RANK[:, None] == np.arange(NO_RANK)).astype(np.float32)
UNTIL_A_COLOR = 4.5  # cards drawn, about: a little under a quarter of a deck is of one colour


def counted(cards: Iterable[Card]) -> bytearray:
    counts = bytearray(SLOTS)
    for card in cards:
        counts[ORDER_OF[card]] += 1
    return counts


def _of_each(trait: Callable[[Rank], float]) -> Array:
    return np.array([*map(trait, EFFECT_OF.values()), 0], np.float32)


def _burden(rank: Rank) -> float:
    """The cards that it gives a lone rival."""
    return (rank.attack or 0) + rank.hits_all + UNTIL_A_COLOR * (rank.until_color or rank.deals)


POINTS = _of_each(lambda rank: rank.points)
PLAIN = _of_each(lambda rank: rank.number is not None or rank.animal)
IS_WILD = _of_each(lambda rank: rank.wild)
STOPS = _of_each(lambda rank: rank.stops_the_next)
TO_THE_NEXT = _of_each(lambda rank: (rank.attack or 0) + UNTIL_A_COLOR * rank.until_color)
TO_EACH = _of_each(lambda rank: rank.hits_all)
SHARED_OUT = _of_each(lambda rank: UNTIL_A_COLOR * rank.deals)
BURDEN = _of_each(_burden)
STACKS = _of_each(lambda rank: rank.stacks)
REVERSES = _of_each(lambda rank: rank.reverses)
SENDS_BACK = _of_each(lambda rank: rank.sends_back)
CHALLENGEABLE = _of_each(lambda rank: rank.challengeable)
AGAIN = _of_each(lambda rank: rank.again)
SHEDS = _of_each(lambda rank: rank.sheds)
SWAPS = _of_each(lambda rank: rank.moves_hands == "swap")
PASSES = _of_each(lambda rank: rank.moves_hands == "pass")
SHUFFLES = _of_each(lambda rank: rank.moves_hands == "shuffle")
