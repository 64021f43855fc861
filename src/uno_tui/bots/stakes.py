"""What a round's result means for the match. It is how `expert` knows the score."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, exp, sqrt
from operator import add

from uno_tui.core.cards import POINTS_OF
from uno_tui.core.edition import Edition
from uno_tui.core.game import Game
from uno_tui.core.house_rules import MERCY, OUT_POINTS
from uno_tui.core.scoring import Terms, team_of
from uno_tui.core.view import View

USUAL_HAND = 40  # roughly the points that a loser is left with
WORTHS = (5, 25, 60, 150)  # of each loser's hand, in the results that a seat pictures
_USUAL = WORTHS.index(60)
_WIN_BONUS = 0.01  # of a round won, so that a match as good as settled is still played
_MOST_SWINGS = 3.0  # times the usual swing that one result may count
_MERCILESS = 4  # how much more a loser counts in an edition that is made to reach the limit


@lru_cache(maxsize=64)
def points_scale(edition: Edition) -> float:
    """Return how much more a loser usually counts in an edition than in classic."""
    usual = sum(map(POINTS_OF.__getitem__, edition.deck))
    own = max(1, edition.points(edition.deck)) / max(1, usual)
    return own * _MERCILESS if MERCY in edition.always else own


def points_a_round(game: Game, sides: int) -> float:
    """Return by how many points a usual round moves a lead, won against lost; or else 0."""
    if not game.points_matter:
        return 0.0
    return WORTHS[_USUAL] * points_scale(game.edition) * sides


def match_chances(
    edition: Edition, terms: Terms, totals: Sequence[int], played: int
) -> list[float]:
    """Estimate each seat's chance of the match among equals, by the normal approximation."""
    seats = len(totals)
    if winners := terms.winners(totals, played):
        return [1.0 if seat in winners else 0.0 for seat in range(seats)]
    team = len(team_of(terms.scoring, 0, seats))
    hand = USUAL_HAND * points_scale(edition)
    pot = hand * (seats - team) if edition.scores_hands else 1
    if terms.way.lowest_wins:
        left = terms.rounds - played if terms.rounds else (terms.target - max(totals)) / hand
        leads = [-total / (hand * sqrt(max(1, left))) for total in totals]
    elif terms.rounds:
        leads = [total / (0.6 * pot * sqrt(max(1, terms.rounds - played))) for total in totals]
    else:
        # The root of the time to win so many rounds varies as much for few as for many.
        leads = [-2 * sqrt(0.6 + max(0, terms.target - total) / pot) for total in totals]
    odds = [exp(lead - max(leads)) for lead in leads]
    return [team * one / sum(odds) for one in odds]


class Stakes:
    """The value of a round's results to each seat: 1 for a usual win, and 0 for a usual loss."""

    def __init__(
        self,
        edition: Edition,
        terms: Terms,
        totals: Sequence[int],
        number: int,
        out: Sequence[int] = (),
    ) -> None:
        self._round = edition, terms, totals, number
        seats = range(len(totals))
        pictured_hands = [
            [OUT_POINTS if seat in out else ceil(worth * points_scale(edition)) for seat in seats]
            for worth in WORTHS
        ]
        # The winner's own hand counts nothing.
        results = [
            [self._chances_after(winner, hands) for hands in pictured_hands] for winner in seats
        ]
        self.swings: list[float] = []  # between the usual win and loss, in chances of the match
        self.pictured: list[list[float]] = []  # winning and losing by each of WORTHS
        self._after_usual_loss: list[float] = []
        for seat in seats:
            team = team_of(terms.scoring, seat, len(totals))
            # At the end, the winner may be the only one still in.
            rivals = [rival for rival in seats if rival not in team]
            rivals = [rival for rival in rivals if rival not in out] or rivals
            wins = [result[seat] for result in results[seat]]
            losses = [
                sum(results[rival][size][seat] for rival in rivals) / len(rivals)
                for size in range(len(WORTHS))
            ]
            self._after_usual_loss.append(losses[_USUAL])
            self.swings.append(max(wins[_USUAL] - losses[_USUAL], _WIN_BONUS))
            self.pictured.append([self._value(seat, chance) for chance in wins + losses])
        # By seat, and then by who goes out.
        self.if_out = [
            [self._value(seat, results[winner][_USUAL][seat]) for winner in seats] for seat in seats
        ]

    def values(self, winner: int, worths: Sequence[int]) -> list[float]:
        """Return the value to each seat of a round that leaves hands worth so many points."""
        return [
            self._value(seat, chance)
            for seat, chance in enumerate(self._chances_after(winner, worths))
        ]

    def _chances_after(self, winner: int, worths: Sequence[int]) -> list[float]:
        """Return each seat's chance of the match after such a round."""
        edition, terms, totals, number = self._round
        _, gains = terms.score(edition, winner, worths)
        found = match_chances(edition, terms, list(map(add, totals, gains)), number)
        for seat in team_of(terms.scoring, winner, len(totals)):
            found[seat] += _WIN_BONUS
        return found

    def _value(self, seat: int, chance: float) -> float:
        """Turn a chance of the match into a value."""
        return max(
            -_MOST_SWINGS,
            min(1 + _MOST_SWINGS, (chance - self._after_usual_loss[seat]) / self.swings[seat]),
        )


def stakes_of(view: View) -> Stakes:
    """Return the stakes of the round that a View is in."""
    return _stakes(view.game, view.scores, view.round, view.out)


@lru_cache(maxsize=64)
def _stakes(game: Game, totals: tuple[int, ...], number: int, out: tuple[int, ...]) -> Stakes:
    return Stakes(game.edition, game.terms, totals, number, out)
