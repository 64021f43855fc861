"""The coach's hint: what `expert` would do, why, and how near the next best move comes."""

from msgspec.structs import replace

from uno_tui.bots.inputs import choices
from uno_tui.bots.reasons import goes_out, reason
from uno_tui.bots.weighing import Option, weigh
from uno_tui.core import moves
from uno_tui.core.events import OVER
from uno_tui.core.moves import Move
from uno_tui.core.view import View
from uno_tui.text.advice import taking
from uno_tui.text.names import Names, sentence

# Gaps in value, in rounds won. tests/benchmarks/coach.py plays them out.
GAPS = {0.01: "about as good", 0.04: "a little worse", float("inf"): "clearly worse"}


def can_advise(view: View) -> bool:
    return view.turn == view.seat and view.phase not in OVER


def best_two(view: View) -> list[Option]:
    (options,) = weigh([(view, choices(view))])
    return sorted(options, key=lambda option: -option.appeal)[:2]


def closeness(best: Option, second: Option) -> str:
    return next(words for gap, words in GAPS.items() if best.value - second.value < gap)


def hint(view: View, names: Names) -> tuple[Move, str]:
    """For the seat in turn. It never points out a catch: that is the player's to spot."""
    best, *others = best_two(view)
    move, why = best.move, "there is no other move"
    more = " Remember to call." if move.uno else ""
    if others:
        second = others[0]
        why = reason(view, best, second, names)
        if not goes_out(view, move):
            more += f" Next best, and {closeness(best, second)}: {deed(view, second.move, names)}."
    return replace(move, uno=False), f"{sentence(deed(view, move, names))}: {why}.{more}"


def deed(view: View, move: Move, names: Names) -> str:
    """A move in the words that the table offers it in."""
    if move == moves.ACCEPT and view.attack:
        return taking(view.attack)
    if move == moves.PASS and view.phase == "drawn":
        return f"keep the {names.card(view.hand[-1])}"
    return names.move(move)
