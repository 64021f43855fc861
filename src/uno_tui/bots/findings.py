"""What the coach finds in a match, as plain data, and the scales that it is put on.

tests/benchmarks/accuracy.py makes the constants. This file needs no NumPy.
"""

from math import exp, pow, sqrt
from typing import Literal, get_args

from msgspec import Struct

from uno_tui.core.moves import Move

USUAL_LOSS = 0.0437  # rounds lost by each choice, at which accuracy falls to 1/e: `hard` gets 80
CROWD = 1.12  # a choice matters less among more rivals, by their number to this power
FEWEST_CHOICES = 30
CLEARLY_WORSE = 0.04  # rounds; a finer step does not show in the play-outs of the coach benchmark
UNSEEN = 0.976  # what decisions really cost, for each round that the judge sees them cost
SPREAD = 1.24  # of a round's luck, beside that of a toss for the round
LEVEL_ACCURACY = {"easy": 52, "normal": 69, "hard": 81, "expert": 100}


# The narrower of two habits comes first. present/habits.py has the words for each.
HabitId = Literal[
    "call",
    "catch",
    "hunch",
    "trust",
    "taking",
    "swap",
    "bluff",
    "no-attack",
    "drawing",
    "early-wilds",
    "naming",
    "high-cards",
    "early-actions",
    "late-actions",
    "their-colours",
    "short-colour",
    "low-first",
    "haste",
]
HABITS: tuple[HabitId, ...] = get_args(HabitId)


class Rating(Struct, frozen=True):
    """How well and how luckily one seat played the finished rounds."""

    choices: int
    loss: float  # of all those choices, in usual rounds won between two sides
    luck: float  # in standard deviations: 0 is even, and above is good

    @property
    def accuracy(self) -> int | None:
        """The accuracy from 0 to 100, or None with too few choices to tell."""
        return accuracy(self.loss, self.choices) if self.choices >= FEWEST_CHOICES else None


class Slip(Struct, frozen=True):
    """A costly choice, with the better move. It has no words, so it can be kept and shared."""

    index: int  # of the move before it
    round: int
    kind: str
    played: Move
    better: Move
    position: str  # a mark that is the same wherever this position comes up
    loss: float  # in usual rounds won
    habit: HabitId | None  # the one that it is a case of

    @property
    def can_be_tried(self) -> bool:
        """Whether its position makes a puzzle. That of a missed call or catch does not."""
        return self.kind not in ("call", "catch")


class Mistake(Slip, frozen=True):
    """A slip, with the words that explain it to one reader."""

    told: str
    setting: str  # the position, with nothing of the answer; empty unless it can be tried


class Habit(Struct, frozen=True):
    """One way in which a player kept losing in a match."""

    id: HabitId
    count: int
    loss: float  # in usual rounds won


class Review(Struct, frozen=True):
    """What the coach found in one seat's match."""

    rating: Rating
    chances: list[tuple[int, int, float]]  # a choice's index and round, and the chance after it
    # Every costly move, and each habit's clearest examples however small. The costliest first.
    mistakes: list[Mistake]
    habits: list[Habit]  # the costliest first
    other_loss: float  # what no habit accounts for
    points_a_round: float  # that a usual round is worth; 0 where only rounds count

    def examples(self, habit: HabitId | None) -> list[Mistake]:
        """Return the mistakes of a habit, or those of none, the clearest first."""
        return [mistake for mistake in self.mistakes if mistake.habit == habit]


def accuracy(loss: float, choices: int) -> int:
    """Turn the loss of so many choices into a number from 0 to 100."""
    return round(100 * exp(-max(0, loss) / choices / USUAL_LOSS))


def as_between_two(loss: float, sides: int) -> float:
    """Scale a loss to a table of two sides, so that an accuracy means the same at any table."""
    return loss * pow(sides - 1, CROWD)


def luck(result: float, lost: float, rounds: int, sides: int) -> float:
    """Return a seat's luck, in standard deviations.

    `result` is what it got beyond a fair share. `lost` is what its choices cost beyond the rivals'.
    """
    toss = sqrt(rounds * (sides - 1)) / sides
    return (result + UNSEEN * lost) / (SPREAD * toss) if rounds else 0.0


def nearest_level(accuracy: int) -> str:
    """Return the bot level whose usual accuracy is closest."""
    return min(LEVEL_ACCURACY, key=lambda level: abs(LEVEL_ACCURACY[level] - accuracy))
