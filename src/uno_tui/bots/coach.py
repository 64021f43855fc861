"""The coach's hint: what `expert` would do, why, and how near the next best move comes."""

from msgspec.structs import replace

from uno_tui.bots.findings import CLEARLY_WORSE, HabitId
from uno_tui.bots.inputs import choices
from uno_tui.bots.network import get_ready as get_ready
from uno_tui.bots.plays import goes_out
from uno_tui.bots.reasons import reason
from uno_tui.bots.weighing import WeighedMove, weigh
from uno_tui.core.moves import Move
from uno_tui.core.view import View
from uno_tui.language import tr
from uno_tui.text.advice import deed
from uno_tui.text.names import Names, sentence

CLEAR_FALL = 0.05  # in the chance of the round, for that to be told


def best_two(view: View) -> list[WeighedMove]:
    """Return the move that `expert` likes best, and the next best if there is one."""
    (options,) = weigh([(view, choices(view))])
    return sorted(options, key=lambda option: -option.appeal)[:2]


def is_about_as_good(best: WeighedMove, second: WeighedMove) -> bool:
    """Whether a move falls only a little short of the best."""
    return best.value - second.value < CLEARLY_WORSE


def hint(view: View, names: Names) -> tuple[Move, str]:
    """Return the best move in turn, and a sentence on it. A catch is left for the player."""
    best, *others = best_two(view)
    move = best.move
    why = reason(view, best, others[0], names).words if others else tr("there is no other move")
    # Translators: a hint. {move} is an infinitive phrase ("advice"), and {reason} a whole clause.
    told = [sentence(tr("{move}: {reason}.", move=deed(view, move, names), reason=why))]
    if move.uno:
        # Translators: to call is to say "UNO!", with the last card but one.
        told.append(tr("Remember to call."))
    if others and not goes_out(view, move):
        told.append(_next_best(view, best, others[0], names))
    return replace(move, uno=False), " ".join(told)


def _next_best(view: View, best: WeighedMove, second: WeighedMove, names: Names) -> str:
    move = deed(view, second.move, names)
    if is_about_as_good(best, second):
        # Translators: {move} is an infinitive phrase, from the context "advice".
        return tr("Next best, and about as good: {move}.", move=move)
    return tr("Next best, and clearly worse: {move}.", move=move)


def grade(view: View, move: Move, earlier: Move, names: Names) -> tuple[bool, str]:
    """Whether a second try at a position is good, and why. The call is taken as made."""
    (options,) = weigh([(view, choices(view))])
    by_move = {replace(option.move, uno=False): option for option in options}
    best = max(options, key=lambda option: option.appeal)
    tried, played = (by_move[replace(one, uno=False)] for one in (move, earlier))
    # Translators: {move} is an infinitive phrase, from the context "advice".
    then = tr("In the match you chose to {move}.", move=deed(view, earlier, names))
    if tried is played:
        return False, f"{tr('That is what you did then.')} {better_move(view, best, tried, names)}"
    if tried is best:
        # Translators: {reason} is a whole clause.
        yes = tr("Yes, the best move: {reason}.", reason=reason(view, best, played, names).words)
        return True, f"{yes} {then}"
    if is_about_as_good(best, tried):
        best_deed = deed(view, best.move, names)
        # Translators: {move} is an infinitive phrase, from the context "advice".
        good = tr("Good: about as good as the best, which is to {move}.", move=best_deed)
        return True, f"{good} {then}"
    return False, f"{tr('That is clearly worse.')} {better_move(view, best, tried, names)} {then}"


def better_move(
    view: View, best: WeighedMove, played: WeighedMove, names: Names, habit: HabitId | None = None
) -> str:
    """Say which move was better than the one played, and why."""
    why = reason(view, best, played, names, habit)
    # Translators: {move} is an infinitive phrase ("advice"), and {reason} a whole clause.
    told = tr("Better to {move}: {reason}.", move=deed(view, best.move, names), reason=why.words)
    if best.chance - played.chance >= CLEAR_FALL and not why.is_for_the_score:
        told += " " + tr(
            "Your chance of the round is then {better:.0%}, not {worse:.0%}.",
            better=best.chance,
            worse=played.chance,
        )
    return told
