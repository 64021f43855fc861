"""What a round's result means for the match. It is how `expert` knows the score."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, sqrt
from operator import add

from uno_tui.core.editions import EDITIONS, Edition
from uno_tui.core.scoring import Terms, team_of
from uno_tui.core.view import View, terms_of

HAND = 40  # roughly what a loser is left with
WORTHS = (5, 25, 60, 150)  # of each loser's hand, in the results that a seat pictures
_USUAL = WORTHS.index(60)
_WIN_BONUS = 0.01  # of a round won, so that a match as good as settled is still played
_MOST_SWINGS = 3.0  # times the usual swing that one result may count


def chances(edition: Edition, terms: Terms, totals: Sequence[int], played: int) -> list[float]:
    """Each seat's chance of the match among equals, by the normal approximation. It is rough."""
    seats = len(totals)
    if winners := terms.winners(totals, played):
        return [1.0 if seat in winners else 0.0 for seat in range(seats)]
    team = len(team_of(terms.scoring, 0, seats))
    pot = HAND * (seats - team) if edition.scores_hands else 1
    if terms.way.lowest_wins:
        left = terms.rounds - played if terms.rounds else (terms.target - max(totals)) / HAND
        leads = [-total / (HAND * sqrt(max(1, left))) for total in totals]
    elif terms.rounds:
        leads = [total / (0.6 * pot * sqrt(max(1, terms.rounds - played))) for total in totals]
    else:
        # The root of the time to win so many rounds varies as much for few as for many.
        leads = [-2 * sqrt(0.6 + max(0, terms.target - total) / pot) for total in totals]
    odds = [exp(lead - max(leads)) for lead in leads]
    return [team * one / sum(odds) for one in odds]


class Stakes:
    """For each seat, a result's value: 1 for a usual win, and 0 for a usual loss."""

    def __init__(self, edition: Edition, terms: Terms, totals: Sequence[int], number: int) -> None:
        self._round = edition, terms, totals, number
        seats = range(len(totals))
        results = [
            [self._after(won, [0 if seat == won else worth for seat in seats]) for worth in WORTHS]
            for won in seats
        ]
        self.swings: list[float] = []  # between the usual win and loss, in chances of the match
        self.pictured: list[list[float]] = []  # winning and losing by each of WORTHS
        self._lows: list[float] = []
        for seat in seats:
            rivals = [n for n in seats if n not in team_of(terms.scoring, seat, len(totals))]
            wins = [result[seat] for result in results[seat]]
            losses = [sum(results[n][w][seat] for n in rivals) / len(rivals) for w in range(4)]
            self._lows.append(losses[_USUAL])
            self.swings.append(max(wins[_USUAL] - losses[_USUAL], _WIN_BONUS))
            self.pictured.append([self._value(seat, chance) for chance in wins + losses])
        # By seat, and then by who goes out.
        self.if_out = [[self._value(s, results[won][_USUAL][s]) for won in seats] for s in seats]

    def values(self, winner: int, worths: Sequence[int]) -> list[float]:
        return [self._value(seat, c) for seat, c in enumerate(self._after(winner, worths))]

    def _after(self, winner: int, worths: Sequence[int]) -> list[float]:
        edition, terms, totals, number = self._round
        _, gains = terms.score(edition, winner, worths)
        found = chances(edition, terms, list(map(add, totals, gains)), number)
        for seat in team_of(terms.scoring, winner, len(totals)):
            found[seat] += _WIN_BONUS
        return found

    def _value(self, seat: int, chance: float) -> float:
        return max(
            -_MOST_SWINGS, min(1 + _MOST_SWINGS, (chance - self._lows[seat]) / self.swings[seat])
        )


def stakes_of(view: View) -> Stakes:
    return _stakes(view.edition, terms_of(view), view.scores, view.round)


@lru_cache(maxsize=64)
def _stakes(edition: str, terms: Terms, totals: tuple[int, ...], number: int) -> Stakes:
    return Stakes(EDITIONS[edition], terms, totals, number)
