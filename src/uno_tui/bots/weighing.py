"""What the networks make of each move of a decision. The hint and the review start from it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from uno_tui.bots.clues import Clues
from uno_tui.bots.facts import Decision
from uno_tui.bots.inputs import WAIT, inputs, layout
from uno_tui.bots.network import appeal, verdicts
from uno_tui.bots.plays import is_fatal, without_blunders
from uno_tui.bots.traits import Array
from uno_tui.core.moves import Move
from uno_tui.core.view import View

_AT_A_TIME = 24  # decisions: a few milliseconds' work
_NO_APPEAL = -1000.0


class WeighedMove(NamedTuple):
    """A move, with what the two networks say of it."""

    move: Move
    appeal: float
    chance: float  # of winning the round
    value: float  # for the match: 1 is a usual round won, and 0 a usual round lost
    row: Array  # its inputs


def weigh(asked: Iterable[tuple[View, Sequence[Move]]]) -> Iterator[list[WeighedMove]]:
    """Weigh the moves of each of one seat's Views, given in the order of play."""
    waiting = _decisions(asked)
    while decisions := list(islice(waiting, _AT_A_TIME)):
        rows = inputs(decisions)
        chances, values = verdicts(rows)
        found = zip(appeal(rows).tolist(), chances.tolist(), values.tolist(), rows, strict=True)
        for decision in decisions:
            weighed = [WeighedMove(move, *next(found)) for move in decision.moves]
            yield weighed if WAIT in decision.moves else _with_blunders_last(decision, weighed)


def _with_blunders_last(decision: Decision, weighed: list[WeighedMove]) -> list[WeighedMove]:
    """Overrule the networks about the moves that `expert` never makes."""
    view, clues, moves = decision
    sound = without_blunders(view, moves)
    found = []
    for one in weighed:
        if is_fatal(view, one.move):
            one = one._replace(chance=0.0, value=clues.stakes.pictured[view.seat][-1])
        found.append(one if one.move in sound else one._replace(appeal=_NO_APPEAL))
    return found


def _decisions(asked: Iterable[tuple[View, Sequence[Move]]]) -> Iterator[Decision]:
    """Give each View its clues, reading on from those of the View before."""
    last: Decision | None = None
    for view, moves in asked:
        clues = last.clues.copy() if last and last.view.round == view.round else Clues(view)
        clues.read(view).tracker(view)  # now, so that the next copy need not read it all again
        last = Decision(view, clues, moves)
        yield last


def grounds(better: WeighedMove, worse: WeighedMove) -> list[str]:
    """Return the parts of the inputs that make `expert` prefer a move, the weightiest first.

    Each is found by exchanging that part alone between the two moves.
    """
    parts = layout().parts
    names = list(parts)
    rows = np.array([[better.row, worse.row]] * len(names))
    for pair, part in zip(rows, parts.values(), strict=True):
        pair[0, part], pair[1, part] = worse.row[part], better.row[part]
    better_without, worse_with = appeal(rows.reshape(2 * len(names), -1)).reshape(-1, 2).T
    shares = dict(
        zip(names, better.appeal - better_without + worse_with - worse.appeal, strict=True)
    )
    weightiest = max(shares.values())
    weighty = (name for name in names if shares[name] > max(1e-3, weightiest / 3))
    return sorted(weighty, key=lambda name: -shares[name])
