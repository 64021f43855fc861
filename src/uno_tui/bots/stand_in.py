"""What `hard` can say in the coach's place, at a table whose rules the networks do not know."""

from msgspec.structs import replace

from uno_tui.bots.features import Situation
from uno_tui.bots.hard import HardBot, score, table_kind, tuned_weights
from uno_tui.core.moves import Move
from uno_tui.core.view import View

UNKNOWN_RULES = "The coach does not know this table's rules, so the hard bot stands in."


def best_move(view: View) -> Move:
    """In its silent form, and never a catch."""
    bot = HardBot()
    return bot.for_the_team(view, bot.decide(view))


def shortfall(view: View, played: Move, best: Move) -> float:
    """How much less `hard` likes the move played. It only orders moves: it is no chance."""
    situation, weights = Situation(view, HardBot().beliefs(view)), tuned_weights()[table_kind(view)]
    better, worse = (situation.of(replace(move, uno=False)) for move in (best, played))
    return score(better, weights) - score(worse, weights)
