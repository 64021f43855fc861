"""A seat's chances, and a review of its match, judged only on what that seat could know."""

import asyncio
from collections.abc import Iterable, Sequence
from itertools import tee
from time import monotonic
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.bots.coach import deed
from uno_tui.bots.inputs import WAIT, choices
from uno_tui.bots.reasons import FOR_THE_SCORE, reason
from uno_tui.bots.stakes import stakes_of
from uno_tui.bots.weighing import Option, weigh
from uno_tui.core import events as ev
from uno_tui.core.moves import Move
from uno_tui.core.scoring import team_of
from uno_tui.core.view import MoveMade, View
from uno_tui.text.names import Names

WORTH_TELLING = 0.04  # of a round won; tests/benchmarks/coach.py plays such mistakes out
MOST_TOLD = 4
MOST_CHARTED = 1000  # chances; of a longer match, only every so many are kept
_WORK, _REST = 0.004, 0.002  # seconds, in turn, so that no table waits for a review
NO_MISTAKE = "No move was clearly worse than another, on what could be known at the time."


class Mistake(Struct, frozen=True):
    index: int
    round: int
    better: Move
    told: str
    advice: str  # for another try


class Review(Struct, frozen=True):
    chances: list[tuple[int, int, float]]  # a choice's index and round, and the chance after it
    mistakes: list[Mistake]  # the costliest first


def chances(views: Sequence[View]) -> list[float]:
    """Of winning the round, from one seat's Views in the order of play."""
    judged = weigh([(view, [WAIT]) for view in views if view.phase not in ev.OVER])
    return [_result(view) if view.phase in ev.OVER else next(judged)[0].chance for view in views]


class _Slip(NamedTuple):
    cost: float
    choice: MoveMade
    best: Option
    played: Option


async def review(made: Iterable[MoveMade], names: Names) -> Review:
    """It keeps as little of a long match as of a short one."""
    line, slips, every = list[tuple[int, int, float]](), list[_Slip](), 1
    made, asked = tee(made)
    weighed = weigh((choice.view, [*choices(choice.view), choice.move]) for choice in asked)
    rest_at = monotonic() + _WORK
    for count, (choice, (*options, played)) in enumerate(zip(made, weighed, strict=True)):
        if not count % every:
            line.append((choice.index, choice.view.round, played.chance))
        if len(line) > MOST_CHARTED:
            line, every = line[::2], 2 * every
        if slip := _slip(choice, options, played):
            slips = sorted([*slips, slip], key=lambda one: -one.cost)[:MOST_TOLD]
        if monotonic() > rest_at:
            await asyncio.sleep(_REST)
            rest_at = monotonic() + _WORK
    charted = {index for index, _, _ in line}
    line += [
        (choice.index, choice.view.round, played.chance)
        for _, choice, _, played in slips
        if choice.index not in charted
    ]
    mistakes = [
        Mistake(
            choice.index,
            choice.view.round,
            best.move,
            _told(choice, best, played, names),
            f"Another try. The coach would {deed(choice.view, best.move, names)}.",
        )
        for _, choice, best, played in slips
    ]
    return Review(sorted(line), mistakes)


def _slip(choice: MoveMade, options: list[Option], played: Option) -> _Slip | None:
    view, best = choice.view, max(options, key=lambda option: option.appeal)
    calling = next((o for o in options if o.move == replace(played.move, uno=True)), played)
    # A forgotten call is told as that, unless the card was the larger fault.
    if calling.value - played.value > best.value - calling.value:
        best = calling
        if choice.caught:
            ((after,),) = weigh([(choice.caught, [WAIT])])
            played = after._replace(move=played.move)
    if (loss := best.value - played.value) < WORTH_TELLING:
        return None
    return _Slip(loss * stakes_of(view).swings[view.seat], choice, best, played)


def _told(choice: MoveMade, best: Option, played: Option, names: Names) -> str:
    view, chance = choice.view, played.chance
    if best.move == replace(played.move, uno=True):
        told = f"You forgot to call with the {names.card(best.move.card or '')}"
        told += ", and were caught." if choice.caught else ", and were lucky not to be caught."
    else:
        why = reason(view, best, played, names)
        told = f"You chose to {deed(view, played.move, names)}. "
        told += f"Better to {deed(view, best.move, names)}: {why}."
        if why.endswith(FOR_THE_SCORE):
            return told
    if best.chance - chance >= 0.02:
        told += f" Your chance of the round fell from {best.chance:.0%} to {chance:.0%}."
    return told


def _result(view: View) -> float:
    won = next(event for event in reversed(view.events) if type(event) is ev.RoundWon)
    return float(won.seat in team_of(view.scoring, view.seat, len(view.sizes)))
