"""Chance as a function of the seed, the round and the number of the shuffle.

Only `Random.random()` is used: it is the one part that Python keeps the same between versions.
"""

from collections.abc import Callable, Iterable
from functools import partial
from random import Random
from typing import TypeVar

T = TypeVar("T")
Dice = Callable[[], float]


def dice(seed: int, round_number: int, shuffle_number: int) -> Dice:
    return Random(f"{seed}/{round_number}/{shuffle_number}").random


def shuffled(cards: Iterable[T], roll: Dice) -> list[T]:
    # Each card's key is the next roll; `next` takes the card as a default that it never needs.
    return sorted(cards, key=partial(next, iter(roll, None)))
