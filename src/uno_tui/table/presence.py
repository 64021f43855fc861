"""Who is at a table, which seats each plays, and who is ready for the deal."""

from msgspec import Struct

from uno_tui.table.client import Client
from uno_tui.table.pacing import people_of
from uno_tui.table.saved_match import SavedMatch

TIME_WHEN_AWAY = 5.0  # seconds, in place of a longer turn limit


class Hosting(Struct, frozen=True, kw_only=True):
    """What a room tells its table. The sets are of seats."""

    guests: frozenset[int] = frozenset()  # played from elsewhere
    here: frozenset[int] = frozenset()  # count as present even with no client, as a phone that naps
    expected: frozenset[int] = frozenset()  # have not come yet
    minded: frozenset[int] = frozenset()  # a bot plays them for now
    leader: str = ""  # their name, unless the host leads
    hints: bool = False
    turn_limit: float | None = None
    in_lobby: bool = False  # nothing is played until the host starts


class Presence:
    """The front ends at a table, and the seats that each plays."""

    def __init__(self, saved: SavedMatch) -> None:
        self.saved = saved
        self.clients: list[Client] = []
        self.hosting: Hosting | None = None
        self.ready: list[Client] = []

    @property
    def guests(self) -> frozenset[int]:
        return self.hosting.guests if self.hosting else frozenset()

    @property
    def is_in_lobby(self) -> bool:
        return bool(self.hosting and self.hosting.in_lobby)

    @property
    def is_shared(self) -> bool:
        """Whether more than one front end is, or may come to be, at the table."""
        return bool(self.hosting) or len(self.clients) > 1

    @property
    def is_alone(self) -> bool:
        """Whether one person faces bots, with nobody looking on."""
        return len(people_of(self.saved.match)) == len(self.playing()) == len(self.clients) == 1

    @property
    def is_paused(self) -> bool:
        """Whether the game stands still. A dialog stops it only for the only front end."""
        return not self.clients or self.is_in_lobby or [c.holds for c in self.clients] == [True]

    def seats_of(self, client: Client) -> list[int]:
        if client.is_owner:
            return self.owners_seats()
        return [seat for seat in people_of(self.saved.match) if seat == client.seat]

    def owners_seats(self) -> list[int]:
        guests = {*self.guests, *(client.seat for client in self.clients)}
        return [seat for seat in people_of(self.saved.match) if seat not in guests]

    def voices_of(self, client: Client) -> list[int]:
        """The seats that it answers for. A seat that a bot minds is still its guest's."""
        return self.seats_of(client) if client.seat is None else [client.seat]

    def present(self) -> set[int]:
        connected = {seat for client in self.clients for seat in self.voices_of(client)}
        return connected.union(self.hosting.here if self.hosting else ())

    def minded(self) -> frozenset[int]:
        """Return the seats that bots play for people: none, once all the people have gone."""
        return self.hosting.minded if self.hosting and self.playing() else frozenset()

    def time_for(self, seat: int) -> float | None:
        """The seconds that a person has for a move, if a limit runs."""
        hosting = self.hosting
        if not hosting or not hosting.turn_limit or seat in hosting.expected or not self.playing():
            return None
        return (
            hosting.turn_limit
            if seat in self.present()
            else min(hosting.turn_limit, TIME_WHEN_AWAY)
        )

    def everybody(self) -> set[int]:
        return {*people_of(self.saved.match), *self.guests}

    def playing(self) -> list[Client]:
        return [client for client in self.clients if self.seats_of(client)]

    def uninvited(self) -> list[Client]:
        invited = (None, *self.guests) if self.hosting else ()
        return [one for one in self.clients if not one.is_owner and one.seat not in invited]

    def remove(self, client: Client) -> None:
        self.clients.remove(client)
        self.ready = [other for other in self.ready if other is not client]

    def unready(self) -> list[int]:
        """The seats that the deal waits for, once anybody is ready. Nobody absent is waited for."""
        waited_for = (client for client in self.clients if self.ready and client not in self.ready)
        return [seat for client in waited_for for seat in self.seats_of(client)]
