"""Chance as a function of the seed, the round and the number of the shuffle.

Only `Random.random()` is used: it is the one part that Python keeps the same between versions.
"""

from collections.abc import Callable, Iterable
from random import Random

from uno_tui.core.cards import Card

Dice = Callable[[], float]


def dice(seed: int, round_number: int, shuffle_number: int) -> Dice:
    return Random(f"{seed}/{round_number}/{shuffle_number}").random


def shuffled(cards: Iterable[Card], roll: Dice) -> list[Card]:
    return sorted(cards, key=lambda _: roll())
