"""The ways to score, and when a match is won. A new way is one more entry in WAYS."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct

from uno_tui.core.cards import Card
from uno_tui.core.edition import Edition
from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.house_rules import MERCY, OUT_POINTS
from uno_tui.language import marked, phrase

STANDARD = "standard"
HIGHEST_TARGET = 1_000_000
MOST_ROUNDS = 1000

Team = tuple[int, ...]
# From the team that went out, each hand's worth, and what the other teams' hands come to.
Gains = Callable[[Team, Sequence[int], int], tuple[int, ...]]


def _to_the_winners(team: Team, worths: Sequence[int], pot: int) -> tuple[int, ...]:
    return tuple([pot if seat in team else 0 for seat in range(len(worths))])


def _each_their_own(team: Team, worths: Sequence[int], pot: int) -> tuple[int, ...]:
    return tuple(0 if seat in team else worth for seat, worth in enumerate(worths))


class WayToScore(Struct, frozen=True):
    """A way to score: who gains a round's points, and who wins the match."""

    title: str  # this and the summary are English, and are `translated` where they are shown
    summary: str
    gains: Gains
    lowest_wins: bool = False
    in_pairs: bool = False


WAYS = {
    STANDARD: WayToScore(
        marked("Standard"), marked("Whoever goes out scores the other hands."), _to_the_winners
    ),
    "lowest": WayToScore(
        marked("Lowest wins"),
        marked("Everybody scores their own hand, and the lowest total wins."),
        _each_their_own,
        lowest_wins=True,
    ),
    "partners": WayToScore(
        marked("Partners"),
        marked("Those who sit opposite are a team. When either goes out, both score."),
        _to_the_winners,
        in_pairs=True,
    ),
}


def ways_to_score(edition: Edition) -> dict[str, WayToScore]:
    """Return the ways in which an edition can be scored."""
    return {
        name: way
        for name, way in WAYS.items()
        if (edition.scores_hands or not way.lowest_wins)
        and not (way.in_pairs and MERCY in edition.always)
    }


def worths_of(edition: Edition, hands: Sequence[Sequence[Card]], out: Iterable[int]) -> list[int]:
    """Return what each seat counts at the end of a round: its hand, or a fixed sum if it is out."""
    worths = list(map(edition.points, hands))
    for seat in out:
        worths[seat] = OUT_POINTS
    return worths


def team_of(scoring: str, seat: int, seats: int) -> Team:
    half = seats // 2
    return (seat % half, seat % half + half) if WAYS[scoring].in_pairs else (seat,)


class Terms(Struct, frozen=True):
    """How a match is scored, and when it ends."""

    target: int
    scoring: str = STANDARD
    rounds: int | None = None  # in place of the target

    @property
    def way(self) -> WayToScore:
        return WAYS[self.scoring]

    @property
    def is_one_round(self) -> bool:
        """Then points count for nothing."""
        return (self.rounds or self.target) == 1

    def check(self, edition: Edition, seats: int) -> None:
        """Raise SetupError unless so many seats can play this edition on these terms."""
        if type(self.target) is not int or not 1 <= self.target <= HIGHEST_TARGET:
            raise SetupError(
                phrase("the target must be a whole number from 1 to {most:,}", most=HIGHEST_TARGET)
            )
        rounds = 1 if self.rounds is None else self.rounds
        if type(rounds) is not int or not 1 <= rounds <= MOST_ROUNDS:
            raise SetupError(
                phrase("the rounds must be a whole number from 1 to {most:,}", most=MOST_ROUNDS)
            )
        if not isinstance(self.scoring, str) or self.scoring not in WAYS:
            typed, ways = quoted(self.scoring), ", ".join(WAYS)
            raise SetupError(
                phrase("there is no way to score {typed}; there are {ways}", typed=typed, ways=ways)
            )
        if self.way.lowest_wins and not edition.scores_hands:
            raise SetupError(
                phrase(
                    "{edition} counts no hands, so the lowest cannot win",
                    edition=edition.title_noun,
                )
            )
        if self.way.in_pairs and (seats < 4 or seats % 2):
            raise SetupError(
                phrase(
                    "partners need an even number of players from 4 up, not {given}", given=seats
                )
            )

    def score(
        self, edition: Edition, winner: int, worths: Sequence[int]
    ) -> tuple[int, tuple[int, ...]]:
        """What a round was worth, and what each seat adds to its total."""
        team = team_of(self.scoring, winner, len(worths))
        pot = sum(worths) - sum([worths[seat] for seat in team]) if edition.scores_hands else 1
        return pot, self.way.gains(team, worths, pot)

    def leaders(self, totals: Sequence[int]) -> tuple[int, ...]:
        best = min(totals) if self.way.lowest_wins else max(totals)
        return tuple(seat for seat, total in enumerate(totals) if total == best)

    def winners(self, totals: Sequence[int], rounds_played: int) -> tuple[int, ...]:
        """Nobody, until the match has run its length and one player or team is ahead."""
        if rounds_played < self.rounds if self.rounds else max(totals) < self.target:
            return ()
        leaders = self.leaders(totals)
        return leaders if leaders == team_of(self.scoring, leaders[0], len(totals)) else ()
