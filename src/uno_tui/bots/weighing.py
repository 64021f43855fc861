"""What the networks make of each move of a decision. The hint and the review start from it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from uno_tui.bots.clues import Clues
from uno_tui.bots.facts import Decision
from uno_tui.bots.inputs import inputs, layout
from uno_tui.bots.network import appeal, verdicts
from uno_tui.bots.traits import Array
from uno_tui.core.moves import Move
from uno_tui.core.view import View

_AT_A_TIME = 16  # decisions: a few milliseconds' work


class WeighedMove(NamedTuple):
    move: Move
    appeal: float
    chance: float  # of winning the round
    value: float  # for the match: 1 is a usual round won, and 0 a usual round lost
    row: Array


def weigh(asked: Iterable[tuple[View, Sequence[Move]]]) -> Iterator[list[WeighedMove]]:
    """For one seat's Views, in the order of play. It reads only a few ahead."""
    waiting = _decisions(asked)
    while decisions := list(islice(waiting, _AT_A_TIME)):
        rows = inputs(decisions)
        appeals = appeal(rows).tolist()
        found = zip(appeals, *(n.tolist() for n in verdicts(rows)), rows, strict=True)
        for decision in decisions:
            yield [WeighedMove(move, *next(found)) for move in decision.moves]


def _decisions(asked: Iterable[tuple[View, Sequence[Move]]]) -> Iterator[Decision]:
    last: Decision | None = None
    for view, moves in asked:
        clues = last.clues.copy() if last and last.view.round == view.round else Clues(view)
        yield (last := Decision(view, clues.read(view), moves))


def grounds(better: WeighedMove, worse: WeighedMove) -> list[str]:
    """The parts of the inputs that make `expert` prefer one move, the weightiest first.

    Each is found by exchanging that part alone between the two moves.
    """
    names = list(parts := layout().parts)
    rows = np.array([[better.row, worse.row]] * len(names))
    for pair, part in zip(rows, parts.values(), strict=True):
        pair[0, part], pair[1, part] = worse.row[part], better.row[part]
    without, given = appeal(rows.reshape(2 * len(names), -1)).reshape(-1, 2).T
    shares = dict(zip(names, better.appeal - without + given - worse.appeal, strict=True))
    weightiest = max(shares.values())
    weighty = (name for name in names if shares[name] > max(1e-3, weightiest / 3))
    return sorted(weighty, key=lambda name: -shares[name])
