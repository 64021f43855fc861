"""Who is at a table, which seats each plays, and what they have agreed to."""

from msgspec import Struct

from uno_tui.core.match import Match
from uno_tui.table.client import Place
from uno_tui.table.pacing import people_of
from uno_tui.table.protocol import Said
from uno_tui.table.undo import Proposal

BETWEEN_REACTIONS = 2.0  # seconds


class Hosting(Struct, frozen=True, kw_only=True):
    guests: frozenset[int] = frozenset()  # the seats that are played from elsewhere
    hints: bool = False
    turn_limit: float | None = None
    in_lobby: bool = False  # nothing is played until the host starts


class Company:
    """Nobody who is absent is waited for."""

    def __init__(self) -> None:
        self.places: list[Place] = []  # those present
        self.hosting: Hosting | None = None
        self.ready: list[Place] = []  # for the deal
        self.proposal: Proposal | None = None
        self.said: dict[int, tuple[float, Said]] = {}  # each seat's last reaction, and when

    @property
    def is_in_lobby(self) -> bool:
        return bool(self.hosting and self.hosting.in_lobby)

    @property
    def is_holding(self) -> bool:
        """Whether the game must stand still."""
        return bool(self.proposal) or self.is_in_lobby or [p.holds for p in self.places] == [True]

    def seats_of(self, place: Place, match: Match) -> list[int]:
        if place.is_owner:
            return self.owners_seats(match)
        return [seat for seat in people_of(match) if seat == place.seat]

    def owners_seats(self, match: Match) -> list[int]:
        guests = {*(self.hosting.guests if self.hosting else ()), *(p.seat for p in self.places)}
        return [seat for seat in people_of(match) if seat not in guests]

    def playing(self, match: Match) -> list[Place]:
        return [place for place in self.places if self.seats_of(place, match)]

    def uninvited(self) -> list[Place]:
        invited = (None, *self.hosting.guests) if self.hosting else ()
        return [place for place in self.places if not place.is_owner and place.seat not in invited]

    def has_just_spoken(self, seat: int, now: float) -> bool:
        return seat in self.said and now < self.said[seat][0] + BETWEEN_REACTIONS

    def remove(self, place: Place) -> None:
        self.places.remove(place)
        self.ready = [other for other in self.ready if other is not place]

    def voices_of(self, place: Place, match: Match) -> list[int]:
        """The seats that it answers for. A seat that a bot minds is still its guest's."""
        return self.seats_of(place, match) if place.seat is None else [place.seat]

    def present(self, match: Match) -> set[int]:
        return {seat for place in self.places for seat in self.voices_of(place, match)}

    def everybody(self, match: Match) -> set[int]:
        return {*people_of(match), *(self.hosting.guests if self.hosting else ())}

    def is_ready(self, match: Match) -> bool:
        return bool(self.ready) and not self.proposal and {*self.playing(match)} <= {*self.ready}
