"""Chance as a function of the seed, the round and the number of the shuffle.

Only `Random.random()` is used: it is the one part that Python keeps the same between versions.
"""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")
Dice = Callable[[], float]


def dice(seed: int, round_number: int, shuffle_number: int) -> Dice:
    return Random(f"{seed}/{round_number}/{shuffle_number}").random


def shuffled(cards: Iterable[T], roll: Dice) -> list[T]:
    return sorted(cards, key=lambda _: roll())
