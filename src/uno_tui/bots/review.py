"""A seat's chances, and a review of every seat's match."""

import asyncio
import hashlib
from collections.abc import Sequence
from time import monotonic

from msgspec import Struct

from uno_tui.bots.coach import better_move
from uno_tui.bots.costs import Cost, costs
from uno_tui.bots.findings import Mistake, Rating, Review, as_between_two, luck
from uno_tui.bots.inputs import WAIT
from uno_tui.bots.stakes import Stakes, stakes_of
from uno_tui.bots.weighing import weigh
from uno_tui.core import events as ev
from uno_tui.core import moves
from uno_tui.core.cards import COLOR_OF
from uno_tui.core.match import Match
from uno_tui.core.scoring import team_of
from uno_tui.core.sheet import ScoreSheet
from uno_tui.core.view import View
from uno_tui.text.advice import deed, top_card
from uno_tui.text.names import Names

CLEAR_LOSS = 0.06  # of a round; tests/benchmarks/coach.py plays such mistakes out
MOST_TOLD = 4
MOST_CHARTED = 1000  # chances; of a longer match, only every so many are kept
_WORK, _REST = 0.004, 0.002  # seconds, in turn, so that no table waits for a review


class Account(Struct):
    """The running totals of one holder's review. They do not grow with the length of a round."""

    choices: int = 0
    loss: float = 0.0  # of those choices
    # By round: all that the seat lost, whoever chose for it, as that is no luck either.
    whole_loss: dict[int, float] = {}
    chances: list[tuple[int, int, float]] = []
    faults: dict[str, Cost] = {}  # the costliest of each kind


def chances(views: Sequence[View]) -> list[float]:
    """Return the chance of winning the round at each of one seat's Views, in the order of play."""
    judged = weigh([(view, [WAIT]) for view in views if not _is_settled(view)])
    return [_result(view) if _is_settled(view) else next(judged)[0].chance for view in views]


async def reviews(match: Match, sheet: ScoreSheet, rounds: Sequence[int]) -> list[Review]:
    """Review each holder, over their seat's number of `rounds`. Only finished rounds are rated."""
    rated = range(match.notes.inherited + 1, len(sheet.rounds) + 1)
    holders = match.holders()
    accounts = [
        await account(match, number, rounds[holder.seat], rated)
        for number, holder in enumerate(holders.all)
    ]
    found, sides = [], len(sheet.teams())
    for number, (own, holder) in enumerate(zip(accounts, holders.all, strict=True)):
        seat = holder.seat
        held = [n for n in rated if holders.at(seat, match.history.steps_of(n)[-1]) == number]
        lost = lost_beside_rivals(sheet, accounts, seat, held)
        loss = as_between_two(own.loss, sides)
        rating = Rating(own.choices, loss, luck(results(sheet, held)[seat], lost, len(held), sides))
        named = _worth_naming(own)
        points = (*map(_chart_point, named), *own.chances)
        line = {index: (index, round_, chance) for index, round_, chance in points}.values()
        mistakes = [_mistake(cost, Names.of(sheet, seat)) for cost in named]
        found.append(Review(rating, sorted(line), mistakes))
    return found


async def account(match: Match, holder: int, rounds: int, rated: range) -> Account:
    """Add up a holder's decisions, resting now and then so that other tasks can run."""
    own = Account()
    holders = match.holders()
    seat = holders.all[holder].seat
    every = 1  # one in so many chances is kept for the chart
    rest_at = monotonic() + _WORK
    for count, cost in enumerate(costs(match, seat, rounds)):
        is_theirs = holders.at(seat, cost.made.index + 1) == holder
        is_judged = cost.is_a_choice and cost.made.is_own and is_theirs
        if (number := cost.made.view.round) in rated:
            own.whole_loss[number] = own.whole_loss.get(number, 0) + cost.loss
            own.choices += is_judged
            own.loss += cost.loss if is_judged else 0
        if is_theirs and not count % every:
            own.chances.append(_chart_point(cost))
        if len(own.chances) > MOST_CHARTED:
            own.chances, every = own.chances[::2], 2 * every
        for fault in cost.faults() if is_judged else ():
            if fault.loss >= CLEAR_LOSS or (fault.is_a_lapse and fault.loss > 0):
                kind = _kind(fault)
                own.faults[kind] = max(own.faults.get(kind, fault), fault, key=_weight)
        if monotonic() > rest_at:
            await asyncio.sleep(_REST)
            rest_at = monotonic() + _WORK
    return own


def results(sheet: ScoreSheet, rated: Sequence[int]) -> list[float]:
    """Return what each seat got beyond a fair share, in usual rounds won."""
    race, found = sheet.race(), [0.0] * len(sheet.players)
    for number in rated:
        stakes = Stakes(sheet.edition, sheet.terms, race[number - 1], number)
        round_ = sheet.rounds[number - 1]
        for seat, value in enumerate(stakes.values(round_.winner, round_.worths)):
            found[seat] += value - sum(stakes.if_out[seat]) / len(found)
    return found


def lost_beside_rivals(
    sheet: ScoreSheet, accounts: Sequence[Account], seat: int, rounds: Sequence[int]
) -> float:
    """Return what a seat's side threw away, less its share of what the other sides did."""
    seats = accounts[: len(sheet.players)]
    lost = [sum(one.whole_loss.get(number, 0) for number in rounds) for one in seats]
    own = sum(lost[mate] for mate in sheet.team(seat))
    return own - (sum(lost) - own) / (len(sheet.teams()) - 1)


def _chart_point(cost: Cost) -> tuple[int, int, float]:
    return cost.made.index, cost.made.view.round, cost.played.chance


def _weight(cost: Cost) -> float:
    """Return what a decision cost in chances of the match."""
    return cost.loss * stakes_of(cost.made.view).swings[cost.made.view.seat]


def _kind(cost: Cost) -> str:
    """Name the kind of a mistake. Only the costliest of each kind is told."""
    best, played = cost.best.move, cost.played.move
    if cost.is_a_lapse:
        return "catch" if best == moves.CATCH else "call"
    if cost.made.view.attack:
        return "attack"
    if best.card == played.card:
        return "colour" if best.color != played.color else "way to play"
    if any(move.card and not COLOR_OF[move.card] for move in (best, played)):
        return "wild"
    return "card" if best.card and played.card else "draw"


def _worth_naming(own: Account) -> list[Cost]:
    """Choose the mistakes to tell. Missing the same good move twice in a round is one mistake."""
    named: dict[object, Cost] = {}
    for cost in sorted(own.faults.values(), key=_weight, reverse=True):
        move = cost.best.move
        named.setdefault((cost.made.view.round, move.card or move, cost.is_a_lapse), cost)
    return list(named.values())[:MOST_TOLD]


def _mistake(cost: Cost, names: Names) -> Mistake:
    """Put a costly decision into words."""
    made, best, view = cost.made, cost.best.move, cost.made.view
    setting = ""
    if best == moves.CATCH:
        culprit = next(event.seat for event in reversed(view.events) if type(event) is ev.Exposed)
        told = f"You could have caught {names.who(culprit)}, and let the moment pass."
    elif cost.is_a_lapse:
        told = f"You forgot to call with the {names.card(best.card or '')}"
        told += ", and were caught." if made.was_caught else ", and were lucky not to be caught."
    else:
        told = f"You chose to {deed(view, cost.played.move, names)}. "
        told += better_move(view, cost.best, cost.played, names)
        setting = f"On top: {top_card(view, names)}. You held {names.cards(len(view.hand))}."
    played, position = cost.played.move, _mark(view)
    return Mistake(made.index, view.round, _kind(cost), played, best, told, setting, position)


def _mark(view: View) -> str:
    """Return a mark for a position: the hand, and what lies on the table."""
    seen = sorted(view.hand), view.top, view.color, view.sizes, view.draw_size, view.phase
    return hashlib.sha256(repr(seen).encode()).hexdigest()[:16]


def _is_settled(view: View) -> bool:
    return view.phase in ev.OVER or view.seat in view.out


def _result(view: View) -> float:
    """Return 1 if the seat's side won a round that is settled for it, and 0 if not."""
    if view.phase not in ev.OVER:
        return 0.0
    won = next(event for event in reversed(view.events) if type(event) is ev.RoundWon)
    return float(won.seat in team_of(view.scoring, view.seat, len(view.sizes)))
