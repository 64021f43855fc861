"""A seat's chances, and a review of its match, judged only on what that seat could know."""

from collections.abc import Sequence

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
from uno_tui.core.view import Choice, View
from uno_tui.text.names import Names

WORTH_TELLING = 0.04  # of a round won; tests/benchmarks/coach.py plays such mistakes out
MOST_TOLD = 4
NO_MISTAKE = "No move was clearly worse than another, on what could be known at the time."


class Mistake(Struct, frozen=True):
    index: int
    round: int
    better: Move
    told: str
    advice: str  # for another try


class Review(Struct, frozen=True):
    chances: list[tuple[int, int, float]]  # each choice's index and round, and the chance after it
    mistakes: list[Mistake]  # the costliest first


def chances(views: Sequence[View]) -> list[float]:
    """Of winning the round, from one seat's Views in the order of play."""
    judged = weigh([(view, [WAIT]) for view in views if view.phase not in ev.OVER])
    return [_result(view) if view.phase in ev.OVER else next(judged)[0].chance for view in views]


def review(made: Sequence[Choice], names: Names) -> Review:
    offered = [(choice, choices(choice.view)) for choice in made]
    weighed = weigh([(choice.view, [*moves, choice.move]) for choice, moves in offered])
    line, slips = [], []
    for choice, (*options, played) in zip(made, weighed, strict=True):
        view, best = choice.view, max(options, key=lambda option: option.appeal)
        line.append((choice.index, view.round, played.chance))
        calling = next((o for o in options if o.move == replace(played.move, uno=True)), played)
        # A forgotten call is told as that, unless the card was the larger fault.
        if calling.value - played.value > best.value - calling.value:
            best = calling
            if choice.caught:
                ((after,),) = weigh([(choice.caught, [WAIT])])
                played = after._replace(move=played.move)
        if (loss := best.value - played.value) >= WORTH_TELLING:
            slips.append((loss * stakes_of(view).swings[view.seat], choice, best, played))
    slips.sort(key=lambda slip: -slip[0])
    mistakes = [
        Mistake(
            choice.index,
            choice.view.round,
            best.move,
            _told(choice, best, played, names),
            f"Another try. The coach would {deed(choice.view, best.move, names)}.",
        )
        for _, choice, best, played in slips[:MOST_TOLD]
    ]
    return Review(line, mistakes)


def _told(choice: Choice, best: Option, played: Option, names: Names) -> str:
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
