"""The coach's hint: what `expert` would do, why, and how near the next best move comes."""

from msgspec.structs import replace

from uno_tui.bots.findings import CLEARLY_WORSE, HabitId
from uno_tui.bots.inputs import choices
from uno_tui.bots.network import get_ready as get_ready
from uno_tui.bots.plays import goes_out
from uno_tui.bots.reasons import FOR_THE_SCORE, reason
from uno_tui.bots.weighing import WeighedMove, weigh
from uno_tui.core.moves import Move
from uno_tui.core.view import View
from uno_tui.text.advice import deed
from uno_tui.text.names import Names, sentence

# Gaps in value, in rounds won.
_SAME = "about as good"
GAPS = {CLEARLY_WORSE: _SAME, float("inf"): "clearly worse"}
CLEAR_FALL = 0.05  # in the chance of the round, for that to be told


def best_two(view: View) -> list[WeighedMove]:
    """Return the move that `expert` likes best, and the next best if there is one."""
    (options,) = weigh([(view, choices(view))])
    return sorted(options, key=lambda option: -option.appeal)[:2]


def closeness(best: WeighedMove, second: WeighedMove) -> str:
    """Say in words how far a move falls short of the best."""
    return next(words for gap, words in GAPS.items() if best.value - second.value < gap)


def hint(view: View, names: Names) -> tuple[Move, str]:
    """Return the best move in turn, and a sentence on it. A catch is left for the player."""
    best, *others = best_two(view)
    move, why = best.move, "there is no other move"
    more = " Remember to call." if move.uno else ""
    if others:
        second = others[0]
        why = reason(view, best, second, names)
        if not goes_out(view, move):
            more += f" Next best, and {closeness(best, second)}: {deed(view, second.move, names)}."
    return replace(move, uno=False), f"{sentence(deed(view, move, names))}: {why}.{more}"


def grade(view: View, move: Move, earlier: Move, names: Names) -> tuple[bool, str]:
    """Whether a second try at a position is good, and why. The call is taken as made."""
    (options,) = weigh([(view, choices(view))])
    by_move = {replace(option.move, uno=False): option for option in options}
    best = max(options, key=lambda option: option.appeal)
    tried, played = (by_move[replace(one, uno=False)] for one in (move, earlier))
    then = f"In the match you chose to {deed(view, earlier, names)}."
    if tried is played:
        return False, f"That is what you did then. {better_move(view, best, tried, names)}"
    if tried is best:
        return True, f"Yes, the best move: {reason(view, best, played, names)}. {then}"
    how = closeness(best, tried)
    if how == _SAME:
        return True, f"Good: {how} as the best, which is to {deed(view, best.move, names)}. {then}"
    return False, f"That is {how}. {better_move(view, best, tried, names)} {then}"


def better_move(
    view: View, best: WeighedMove, played: WeighedMove, names: Names, habit: HabitId | None = None
) -> str:
    """Say which move was better than the one played, and why."""
    why = reason(view, best, played, names, habit)
    told = f"Better to {deed(view, best.move, names)}: {why}."
    if best.chance - played.chance >= CLEAR_FALL and not why.endswith(FOR_THE_SCORE):
        told += f" Your chance of the round is then {best.chance:.0%}, not {played.chance:.0%}."
    return told
