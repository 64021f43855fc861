"""Which habits a person would recognise in a costly move, and which best explain a match."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from uno_tui.bots.costs import Cost
from uno_tui.bots.findings import HABITS, HabitId
from uno_tui.bots.memory import Memory
from uno_tui.bots.plays import cards_left, color_after, held_of_color, seat_ahead, victim_of
from uno_tui.core import moves
from uno_tui.core.cards import EFFECT_OF, is_bluff
from uno_tui.core.moves import Move
from uno_tui.core.view import View, in_order_of_play, is_spinning, own_team

NEARLY_OUT = 3  # cards
FEWEST_TIMES = 2  # once is no habit
LEAST_LOSS = 0.02  # of a round, in all
_NEARLY_AS_WELL = 0.85  # a narrower habit is named if it explains this share of a wider one's loss

Signs = frozenset[HabitId]  # all the habits that one move could be a case of


class Total(Struct):
    """How many moves there were of some kind, and what they lost together."""

    count: int = 0
    loss: float = 0.0


def signs_of(fault: Cost) -> Signs:
    """Return the habits that a move could be a case of, by how it differs from the better one."""
    view, played, best = fault.made.view, fault.played.move, fault.best.move
    if fault.is_a_lapse:
        return frozenset(["catch" if best == moves.CATCH else "call"])
    if moves.CHALLENGE in (played, best):
        return frozenset(["hunch" if played == moves.CHALLENGE else "trust"])
    if is_spinning(view):
        return frozenset()
    return frozenset([*_of_the_card(view, played, best), *_of_the_color(view, played, best)])


def _of_the_card(view: View, played: Move, best: Move) -> Iterator[HabitId]:
    if played.card == best.card:
        if played.swap != best.swap:
            yield "swap"
        return
    if not played.card:
        yield "taking" if view.attack else "drawing"
    elif not best.card:
        yield "haste"
    if is_bluff(played.card, view.hand, view.color):
        yield "bluff"
    if _is_wild(played) and not _is_wild(best):
        yield "early-wilds"
    elif _is_action(played) and not _is_action(best) and not _is_wild(best):
        yield "early-actions"
    if _is_action(best) and not _is_action(played) and played.card:
        yield "late-actions"
    if best.card and _attacks(best) and not _attacks(played) and not view.attack:
        victim = victim_of(view, best.card)
        if victim in _rivals(view) and view.sizes[victim] <= NEARLY_OUT:
            yield "no-attack"
    if played.card and best.card and _points_left(view, played) > _points_left(view, best):
        is_late = min(view.sizes[rival] for rival in _rivals(view)) <= NEARLY_OUT
        yield "high-cards" if is_late else "low-first"


def _of_the_color(view: View, played: Move, best: Move) -> Iterator[HabitId]:
    if not (played.card or played.color):
        return
    color, better = color_after(view, played), color_after(view, best)
    if not color or not better or color == better:
        return
    if played.color and not best.color:  # what matters is that a wild was spent
        return
    if held_of_color(view, played) < held_of_color(view, best):
        yield "naming" if played.color else "short-colour"
    drew_on = Memory(view).drew_on[seat_ahead(view, 1)]
    if drew_on[better] > drew_on[color]:
        yield "their-colours"


def _is_wild(move: Move) -> bool:
    return bool(move.card and EFFECT_OF[move.card].wild)


def _is_action(move: Move) -> bool:
    return bool(move.card and EFFECT_OF[move.card].is_action)


def _attacks(move: Move) -> bool:
    rank = EFFECT_OF[move.card] if move.card else None
    return bool(rank and (rank.stops_the_next or rank.hits_all or rank.deals))


def _rivals(view: View) -> list[int]:
    team = own_team(view)
    return [seat for seat in in_order_of_play(view, view.seat) if seat not in team]


def _points_left(view: View, move: Move) -> int:
    """Return what the hand that a move leaves would count. Where points do not matter, nothing."""
    game = view.game
    return game.edition.points(cards_left(view, move)) if game.points_matter else 0


def explained(totals: Mapping[Signs, Total]) -> dict[HabitId, list[Signs]]:
    """Give each kind of move to at most one habit. The one that explains most chooses first."""
    left = dict(totals)
    found: dict[HabitId, list[Signs]] = {}
    while True:
        cases = {habit: [signs for signs in left if habit in signs] for habit in HABITS}
        sums = {habit: together(left[signs] for signs in some) for habit, some in cases.items()}
        losses = {
            habit: total.loss
            for habit, total in sums.items()
            if total.count >= FEWEST_TIMES and total.loss >= LEAST_LOSS
        }
        if not losses:
            return found
        most = max(losses.values())
        habit = next(one for one, loss in losses.items() if loss >= _NEARLY_AS_WELL * most)
        found[habit] = cases[habit]
        left = {signs: total for signs, total in left.items() if habit not in signs}


def together(totals: Iterable[Total]) -> Total:
    summed = Total()
    for total in totals:
        summed.count += total.count
        summed.loss += total.loss
    return summed
