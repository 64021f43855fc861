"""A costly choice in words, for whoever is reading."""

from msgspec.structs import asdict

from uno_tui.bots.coach import better_move
from uno_tui.bots.costs import Cost
from uno_tui.bots.findings import Mistake, Slip
from uno_tui.bots.inputs import choices
from uno_tui.bots.weighing import WeighedMove, weigh
from uno_tui.core import events as ev
from uno_tui.core import moves
from uno_tui.core.view import View
from uno_tui.language import tr
from uno_tui.text.advice import deed, top_card
from uno_tui.text.names import Names


def worded(slip: Slip, cost: Cost, names: Names) -> Mistake:
    """Word a slip that has just been judged."""
    if slip.can_be_tried:
        return _of_a_choice(slip, cost.made.view, cost.best, cost.played, names)
    return Mistake(**asdict(slip), told=_of_a_lapse(cost, names), setting="")


def worded_again(slip: Slip, view: View, names: Names) -> Mistake:
    """Word a kept slip that can be tried, by weighing its position again."""
    ((*options, played),) = weigh([(view, [*choices(view), slip.played])])
    best = max(options, key=lambda option: option.appeal)
    return _of_a_choice(slip, view, best, played, names)


def _of_a_choice(
    slip: Slip, view: View, best: WeighedMove, played: WeighedMove, names: Names
) -> Mistake:
    # Translators: {move} is an infinitive phrase, from the context "advice".
    chosen = tr("You chose to {move}.", move=deed(view, played.move, names))
    top, held = top_card(view, names), names.cards(len(view.hand))
    return Mistake(
        **asdict(slip),
        told=f"{chosen} {better_move(view, best, played, names, slip.habit)}",
        setting=tr("On top: {card}. You held {cards}.", card=top, cards=held),
    )


def _of_a_lapse(cost: Cost, names: Names) -> str:
    made, best = cost.made, cost.best.move
    if best == moves.CATCH:
        culprit = next(one.seat for one in reversed(made.view.events) if type(one) is ev.Exposed)
        player = names.name(culprit)
        return tr("You could have caught {player}, and let the moment pass.", player=player)
    card = names.card(best.card or "")
    if made.was_caught:
        # Translators: to call is to say "UNO!", with the last card but one.
        return tr("You forgot to call with the {card}, and were caught.", card=card)
    return tr("You forgot to call with the {card}, and were lucky not to be caught.", card=card)
