"""How somebody's play has gone over their last matches: their habits, and which are fading."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from uno_tui.bots.findings import HABITS, HabitId
from uno_tui.storage.judged import Judgement

LATELY = 10  # matches
_FEWEST_FOR_A_TREND = 4  # matches: half are compared with the other half
_CLEAR_CHANGE = 1.5  # times the loss for each choice

Trend = Literal["fading", "steady", "growing", "unknown"]
Part = tuple[Judgement, int]  # a judged match, and the person's place among its holders


class HabitLately(Struct, frozen=True):
    """One habit, over the last matches together."""

    id: HabitId
    count: int
    loss: float  # in usual rounds won
    points: float  # 0 if it showed only where points do not count
    trend: Trend


class Progress(Struct, frozen=True):
    """What the coach has found in one person's matches."""

    accuracies: list[int]  # of every match that has one, the oldest first
    matches: int  # that the habits are taken from
    habits: list[HabitLately]  # the costliest first


def progress(parts: Sequence[Part]) -> Progress:
    """Sum up a person's judged matches, which are given with the latest first."""
    parts = [(judged, holder) for judged, holder in parts if judged.ratings]
    accuracies = (judged.ratings[holder].accuracy for judged, holder in reversed(parts))
    lately = parts[:LATELY]
    habits = [one for id in HABITS if (one := _lately(id, lately)).count]
    habits.sort(key=lambda habit: -habit.loss)
    return Progress([one for one in accuracies if one is not None], len(lately), habits)


def _lately(id: HabitId, parts: Sequence[Part]) -> HabitLately:
    seen = [
        (judged, one) for judged, holder in parts for one in judged.habits[holder] if one.id == id
    ]
    return HabitLately(
        id=id,
        count=sum(habit.count for _, habit in seen),
        loss=sum(habit.loss for _, habit in seen),
        points=sum(habit.loss * judged.points_a_round for judged, habit in seen),
        trend=_trend(id, parts),
    )


def _trend(id: HabitId, parts: Sequence[Part]) -> Trend:
    shown_in = sum(any(one.id == id for one in judged.habits[holder]) for judged, holder in parts)
    if len(parts) < _FEWEST_FOR_A_TREND or shown_in < 2:
        return "unknown"
    half = len(parts) // 2
    now, before = _loss_a_choice(id, parts[:half]), _loss_a_choice(id, parts[half:])
    if before > _CLEAR_CHANGE * now:
        return "fading"
    return "growing" if now > _CLEAR_CHANGE * before else "steady"


def _loss_a_choice(id: HabitId, parts: Sequence[Part]) -> float:
    loss = sum(
        one.loss for judged, holder in parts for one in judged.habits[holder] if one.id == id
    )
    return loss / max(1, sum(judged.ratings[holder].choices for judged, holder in parts))
