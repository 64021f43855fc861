"""A score sheet: what everybody knows of a match. It may as well be one played with real cards."""

from itertools import accumulate
from operator import add

from msgspec import Struct

from uno_tui.core.edition import Edition
from uno_tui.core.events import Hands
from uno_tui.core.game import Game
from uno_tui.core.scoring import Terms, team_of

Totals = tuple[int, ...]


class Entrant(Struct, frozen=True):
    """A player, as a score sheet knows them."""

    name: str
    bot: str | None = None
    start: int = 0  # the total that they began with
    missed: int = 0  # rounds played before they joined
    face: str | None = None
    person: str | None = None


class Round(Struct, frozen=True, kw_only=True):
    """One finished round on a score sheet."""

    winner: int
    points: int
    gains: Totals
    worths: Totals  # of the hands left over
    hands: Hands  # on a score pad, of ranks and points
    out: tuple[int, ...] = ()  # the seats that left the round, which have no hand
    blocked: bool = False
    bluffs: tuple[int, ...] = ()  # the seat of each
    found_out: tuple[int, ...] = ()  # of each bluff that was challenged
    catches: tuple[int, ...] = ()


class TimePlayed(Struct, frozen=True):
    """How long a match took."""

    seconds: int
    sittings: int


class ScoreSheet(Struct, frozen=True, kw_only=True):
    """The players of a game, its finished rounds, and who has won."""

    game: Game
    players: tuple[Entrant, ...]
    rounds: tuple[Round, ...] = ()  # the finished ones
    winners: tuple[int, ...] = ()
    title: str | None = None
    undone: frozenset[tuple[int, int]] = frozenset()  # each a round, and a seat that undid in it
    time: TimePlayed | None = None  # once the match is over

    @property
    def edition(self) -> Edition:
        return self.game.edition

    @property
    def terms(self) -> Terms:
        return self.game.terms

    def race(self) -> list[Totals]:
        """The totals at the start, and after each round."""
        start = tuple(player.start for player in self.players)
        gains = (round_.gains for round_ in self.rounds)
        return list(accumulate(gains, lambda had, won: tuple(map(add, had, won)), initial=start))

    @property
    def totals(self) -> Totals:
        return self.race()[-1]

    def team(self, seat: int) -> tuple[int, ...]:
        return team_of(self.terms.scoring, seat, len(self.players))

    def teams(self) -> list[tuple[int, ...]]:
        return sorted({self.team(seat) for seat in range(len(self.players))})

    def counted(self, winner: int, number: int) -> list[int]:
        """The seats whose hands count in a round that `winner` wins."""
        playing = (seat for seat, player in enumerate(self.players) if player.missed < number)
        rivals = [seat for seat in playing if seat not in self.team(winner)]
        return rivals if self.edition.scores_hands else []

    def used_undo(self, number: int) -> bool:
        """Whether this round was won by a person, or a team, that took a move back in it."""
        team = self.team(self.rounds[number - 1].winner)
        return any((number, seat) in self.undone and not self.players[seat].bot for seat in team)

    @property
    def won_with_undo(self) -> bool:
        return any(seat in self.winners and not self.players[seat].bot for _, seat in self.undone)
