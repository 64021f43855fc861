"""A seat's chances, and a review of every seat's match."""

import asyncio
import hashlib
from collections.abc import Sequence
from heapq import nlargest
from time import perf_counter

from msgspec import Struct

from uno_tui.bots.costs import Cost, costs
from uno_tui.bots.findings import Habit, HabitId, Rating, Review, Slip, as_between_two, luck
from uno_tui.bots.habits import Signs, Total, explained, signs_of, together
from uno_tui.bots.inputs import WAIT
from uno_tui.bots.mistakes import worded
from uno_tui.bots.stakes import Stakes, points_a_round, stakes_of
from uno_tui.bots.weighing import weigh
from uno_tui.core import events as ev
from uno_tui.core import moves
from uno_tui.core.cards import COLOR_OF
from uno_tui.core.match import Match
from uno_tui.core.sheet import ScoreSheet
from uno_tui.core.view import View, own_team
from uno_tui.text.names import Names

CLEAR_LOSS = 0.06  # of a round; tests/benchmarks/coach.py plays such mistakes out
MOST_NAMED = 120  # costly moves; of a very long match, only the costliest are kept
EXAMPLES = 3  # of each habit, however little they cost
MOST_CHARTED = 1000  # chances; of a longer match, only every so many are kept
_WORK, _REST = 0.004, 0.002  # seconds, in turn, so that no table waits for a review
_IDLE_TURNS = 0.0003  # seconds: the event loop takes longer only if another task has run


class Account(Struct):
    """The running totals of one holder's review. They do not grow with the length of a round."""

    choices: int = 0
    loss: float = 0.0  # of those choices
    # By round: all that the seat lost, whoever chose for it, as that is no luck either.
    whole_loss: dict[int, float] = {}
    chances: list[tuple[int, int, float]] = []
    totals: dict[Signs, Total] = {}  # of the moves that were not `expert`'s
    examples: dict[Signs, list[Cost]] = {}  # the costliest of those
    costly: list[tuple[Signs, Cost]] = []

    def add(self, fault: Cost, is_own_match: bool) -> None:
        """Count a move that was not `expert`'s. One copied from another match is no habit here."""
        signs = signs_of(fault) if is_own_match else frozenset()
        if is_own_match:
            total = self.totals.setdefault(signs, Total())
            total.count += 1
            total.loss += fault.loss
        if fault.loss >= CLEAR_LOSS or (fault.is_a_lapse and fault.loss > 0):
            self.costly = nlargest(MOST_NAMED, [*self.costly, (signs, fault)], key=_weight_of_pair)
        if signs and fault.loss > 0:
            self.examples[signs] = nlargest(
                EXAMPLES, [*self.examples.get(signs, ()), fault], _weight
            )


def chances(views: Sequence[View]) -> list[float]:
    """Return the chance of winning the round at each of one seat's Views, in the order of play."""
    judged = weigh([(view, [WAIT]) for view in views if not _is_settled(view)])
    return [_result(view) if _is_settled(view) else next(judged)[0].chance for view in views]


class Findings:
    """What the coach found for every holder of a match. Words are made only for whoever asks."""

    def __init__(self, match: Match, sheet: ScoreSheet, accounts: Sequence[Account]) -> None:
        self._sheet, self._accounts = sheet, accounts
        self._holders = holders = match.holders()
        self.ratings: list[Rating] = []  # by holder
        sides = len(sheet.teams())
        self.points_a_round = points_a_round(sheet.game, sides)
        for number, (own, holder) in enumerate(zip(accounts, holders.all, strict=True)):
            seat = holder.seat
            rated = _rated(match, sheet)
            held = [n for n in rated if holders.at(seat, match.history.steps_of(n)[-1]) == number]
            lost = lost_beside_rivals(sheet, accounts, seat, held)
            lucky = luck(results(sheet, held)[seat], lost, len(held), sides)
            self.ratings.append(Rating(own.choices, as_between_two(own.loss, sides), lucky))

    def habits(self, holder: int) -> list[Habit]:
        """List a holder's habits, the costliest first."""
        totals = self._accounts[holder].totals
        cases = explained(totals)
        sums = {id: together(totals[signs] for signs in some) for id, some in cases.items()}
        habits = [Habit(id, total.count, total.loss) for id, total in sums.items()]
        return sorted(habits, key=lambda habit: -habit.loss)

    def slips(self, holder: int) -> list[Slip]:
        """List the mistakes of a holder's review, without their words."""
        return [_slip(cost, habit) for cost, habit in _worth_naming(self._accounts[holder])]

    async def review(self, holder: int) -> Review:
        """Word a holder's review for the reader. It is not kept, as viewers share the Findings."""
        own, habits = self._accounts[holder], self.habits(holder)
        other = max(0, together(own.totals.values()).loss - sum(habit.loss for habit in habits))
        named = _worth_naming(own)
        points = (*(_chart_point(cost) for cost, _ in named), *own.chances)
        line = sorted({index: (index, round_, chance) for index, round_, chance in points}.values())
        names, pace, mistakes = Names.of(self._sheet, self._holders.all[holder].seat), _Pace(), []
        for cost, habit in named:
            mistakes.append(worded(_slip(cost, habit), cost, names))
            await pace.rest_if_due()
        return Review(self.ratings[holder], line, mistakes, habits, other, self.points_a_round)


class _Pace:
    """Lets other tasks run every few milliseconds, and rests if they had anything to do."""

    def __init__(self) -> None:
        self._rest_at = perf_counter() + _WORK

    async def rest_if_due(self) -> None:
        if (stopped_at := perf_counter()) > self._rest_at:
            for _ in range(2):  # what a socket has brought comes after the first turn
                await asyncio.sleep(0)
            if perf_counter() > stopped_at + _IDLE_TURNS:
                await asyncio.sleep(_REST)
            self._rest_at = perf_counter() + _WORK


async def judge(match: Match, sheet: ScoreSheet, rounds: Sequence[int]) -> Findings:
    """Judge each holder, over their seat's number of `rounds`. Only finished rounds are rated."""
    accounts = [
        await account(match, number, rounds[holder.seat], _rated(match, sheet))
        for number, holder in enumerate(match.holders().all)
    ]
    return Findings(match, sheet, accounts)


def _rated(match: Match, sheet: ScoreSheet) -> range:
    return range(match.notes.inherited + 1, len(sheet.rounds) + 1)


async def account(match: Match, holder: int, rounds: int, rated: range) -> Account:
    """Add up a holder's decisions, resting now and then so that other tasks can run."""
    own = Account()
    holders = match.holders()
    seat = holders.all[holder].seat
    every = 1  # one in so many chances is kept for the chart
    pace = _Pace()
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
            if fault.best.move != fault.played.move:
                own.add(fault, is_own_match=number >= rated.start)
        await pace.rest_if_due()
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


def _weight_of_pair(pair: tuple[object, Cost]) -> float:
    return _weight(pair[1])


def _kind(cost: Cost) -> str:
    """Name the kind of choice that a mistake was."""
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


def _worth_naming(own: Account) -> list[tuple[Cost, HabitId | None]]:
    """List every costly move and each habit's examples, with its habit. The costliest first."""
    cases = explained(own.totals)
    habit_of = {signs: habit for habit, some in cases.items() for signs in some}
    named = {id(cost): (cost, habit_of.get(signs)) for signs, cost in own.costly}
    for habit, some in cases.items():
        examples = (cost for signs in some for cost in own.examples.get(signs, ()))
        named |= {id(cost): (cost, habit) for cost in nlargest(EXAMPLES, examples, _weight)}
    return sorted(named.values(), key=lambda pair: -_weight(pair[0]))


def _slip(cost: Cost, habit: HabitId | None) -> Slip:
    view = cost.made.view
    return Slip(
        index=cost.made.index,
        round=view.round,
        kind=_kind(cost),
        played=cost.played.move,
        better=cost.best.move,
        position=_mark(view),
        loss=cost.loss,
        habit=habit,
    )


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
    return float(won.seat in own_team(view))
