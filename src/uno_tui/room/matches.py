"""A room's matches: the one at the table, those put aside, and the tally of the rest."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from uno_tui.core.errors import IllegalMove, SetupError
from uno_tui.core.setup import Player
from uno_tui.room.people import People
from uno_tui.room.protocol import Tally
from uno_tui.room.record import Person, Record, Sitting, key_of
from uno_tui.room.seating import named
from uno_tui.storage.errors import SaveError
from uno_tui.storage.files import real_path
from uno_tui.storage.library import Library
from uno_tui.table.clock import Clock
from uno_tui.table.game import Game
from uno_tui.table.presence import Hosting
from uno_tui.table.protocol import Pace
from uno_tui.table.table import Table
from uno_tui.table.tables import reopen_game
from uno_tui.text.names import listing

MOST_ASIDE = 8  # an older one is still among the host's saves
EVENING_ENDS = 12 * 3600  # seconds after the last match


class Matches:
    def __init__(self, record: Record, people: People, library: Library, clock: Clock) -> None:
        self._record, self._people, self._library, self._clock = record, people, library, clock
        self.table: Table | None = None
        self.number = 0
        self.is_held = False  # until the host starts
        self._pace = Pace()
        self.on_change: Callable[[], None] = lambda: None

    @property
    def is_playing(self) -> bool:
        return bool(self.table and not self.table.match.winners())

    def set_pace(self, pace: Pace) -> None:
        self._pace = pace
        if self.table:
            self.table.state.pace = pace

    def seat_of(self, person: int | None) -> int | None:
        seats = self._record.match.seats if self._record.match else []
        return seats.index(person) if person is not None and person in seats else None

    # Coming to the table, and leaving it

    def begin(self, game: Game, seats: list[int | None]) -> None:
        """In place of whatever is at the table."""
        key, counts = key_of(game.match), not game.match.winners()
        self._sit_down(game, Sitting(key=key, save="", label="", seats=seats, counts=counts))

    def take_up(self, sitting: Sitting) -> None:
        """Raises SaveError."""
        game = reopen_game(path := self._library.folders.saves / sitting.save)
        if key_of(game.match) != sitting.key or len(sitting.seats) != len(game.match.players):
            game.journal.close()
            raise SaveError(path, "holds another match by now")
        self._sit_down(game, sitting)

    def take_up_saved(self, game: Game) -> None:
        """Its people are known by their names. Those who are not in the room are entered."""
        record = self._record
        for sitting in filter(None, [record.match, *record.aside]):
            if sitting.key == key_of(game.match) and len(sitting.seats) == len(game.match.players):
                return self._sit_down(game, sitting)
        seats: list[int | None] = []
        for player in game.match.players:
            person = None if player.bot else named(record, player.name)
            if player.name.lower() == "you" and not player.bot:
                person = record.person(record.host)
            if not player.bot and (not person or person.id in seats):
                person = record.add(player.name, player.face)
            seats.append(person.id if person else None)
        self.begin(game, seats)

    def check_saved(self) -> None:
        if self.table:
            self.table.game.journal.flush()
            if trouble := self.table.game.journal.trouble:
                raise IllegalMove(f"this match is not saved yet ({trouble}), so it stays for now")

    def clear(self) -> None:
        """A finished match goes into the tally, and an unfinished one is put aside."""
        record, sitting = self._record, self._record.match
        if sitting and self.table and not self.is_playing:
            for person in record.people:
                person.tonight, person.in_all = self.tallies(person)
        elif sitting:
            record.aside = [sitting, *record.aside][:MOST_ASIDE]
        table, self.table, record.match, self.is_held = self.table, None, None, False
        if table:
            self._pace, table.on_change = table.state.pace, lambda: None
            table.close()

    def end_the_evening_if_over(self) -> None:
        if self._clock.date() > self._record.last_played + EVENING_ENDS:
            if self.table and not self.is_playing:
                self.clear()
            for person in self._record.people:
                person.tonight = Tally()

    def tallies(self, person: Person) -> tuple[Tally, Tally]:
        """Tonight's, and of all time. The match at the table counts once it is over."""
        sitting, seat = self._record.match, self.seat_of(person.id)
        if not (self.table and sitting and sitting.counts) or self.is_playing or seat is None:
            return person.tonight, person.in_all
        has_won = seat in self.table.match.winners()
        return person.tonight.after(has_won), person.in_all.after(has_won)

    def _sit_down(self, game: Game, sitting: Sitting) -> None:
        record = self._record
        if record.match is not sitting:
            record.aside = [other for other in record.aside if other.key != sitting.key]
            self.clear()
            self.end_the_evening_if_over()
        record.match, self.table = sitting, Table(game, self._library, self._clock)
        self.number += 1
        self.table.state.pace, self.table.on_change = self._pace, self.on_change

    # Seats

    def owner_of(self, seat: int) -> int | None:
        """A person's id, even if they were removed; None for a bot's own seat."""
        if not (sitting := self._record.match) or not self.is_playing:
            raise IllegalMove("no match is being played")
        if not 0 <= seat < len(sitting.seats):
            raise IllegalMove("there is no such seat")
        return self.people_by_seat().get(seat)

    def people_by_seat(self) -> dict[int, int]:
        record = self._record
        bots = {None, *(person.id for person in record.people if person.bot)}
        seats = enumerate(record.match.seats if record.match else ())
        return {seat: id for seat, id in seats if id is not None and id not in bots}

    def mind(self, seat: int) -> None:
        if (owner := self.owner_of(seat)) is None or self._people.attendance(owner) == "here":
            raise IllegalMove("a bot minds only the seat of somebody who is away")
        assert self._record.match
        self._record.match.minded.add(seat)

    def give(self, seat: int, person: Person) -> None:
        """A bot's seat passes at once. A person's waits, so that nobody sees another's cards."""
        owner, sitting = self.owner_of(seat), self._record.match
        assert sitting
        if person.bot or self._people.attendance(person.id) != "here":
            raise IllegalMove("a seat goes only to a person who is here")
        if person.id in sitting.seats:
            raise IllegalMove(f"{person.name} has a seat already")
        if owner is not None and self._people.attendance(owner) == "here":
            raise IllegalMove("a seat passes to another only while its owner is away")
        sitting.successors = {n: id for n, id in sitting.successors.items() if id != person.id}
        if owner is None:
            sitting.seats[seat] = person.id
        else:
            sitting.successors[seat] = person.id
            sitting.minded.add(seat)

    def follow(self) -> None:
        """Bring the table and the record into line with who is here."""
        record, table, sitting = self._record, self.table, self._record.match
        if not table or not sitting:
            return
        self._pass_seats(table, sitting)
        owners, connected = self.people_by_seat(), self._people.connected()
        handed_to_bots = {seat for seat in owners if table.match.players[seat].bot}
        removed = {seat for seat, id in owners.items() if not record.person(id)}
        sitting.minded = {
            seat
            for seat in (*sitting.minded, *handed_to_bots, *removed)
            if seat in owners and owners[seat] not in connected
        }
        local = {person.id for person in record.people if person.is_local}
        attendance = {seat: self._people.attendance(id) for seat, id in owners.items()}
        hosting = Hosting(
            guests=frozenset(seat for seat, id in owners.items() if id not in local),
            here=frozenset(seat for seat, how in attendance.items() if how == "here"),
            expected=frozenset(seat for seat, how in attendance.items() if how == "expected"),
            minded=frozenset(sitting.minded),
            hints=record.hints,
            turn_limit=record.turn_limit,
            in_lobby=self.is_held,
        )
        # The guests are named first, or the host's screen would be shown a new guest's hand.
        if hosting != table.presence.hosting:
            table.host(hosting)
        self._name_the_seats(table, owners)
        self._note_progress(table, sitting)

    def _pass_seats(self, table: Table, sitting: Sitting) -> None:
        record, attendance = self._record, self._people.attendance
        for seat, id in list(sitting.successors.items()):
            stands = (
                record.person(id) and id not in sitting.seats and 0 <= seat < len(sitting.seats)
            )
            if not stands or attendance(sitting.seats[seat]) == "here":
                del sitting.successors[seat]
            elif table.match.phase == "round-over" and not table.state.proposal:
                sitting.seats[seat] = sitting.successors.pop(seat)
                sitting.minded.discard(seat)

    def _name_the_seats(self, table: Table, owners: dict[int, int]) -> None:
        players = list(table.match.players)
        for seat, id in owners.items():
            if person := self._record.person(id):
                players[seat] = Player(person.name, face=person.face)
        for wanted in (
            players,
            [replace(p, bot=new.bot) for p, new in zip(table.match.players, players, strict=True)],
        ):
            # An older match may have a bot of the same name, and then the names stay as they are.
            with suppress(SetupError):
                if tuple(wanted) != table.match.players:
                    table.reseat(wanted)
                return

    def _note_progress(self, table: Table, sitting: Sitting) -> None:
        match, path = table.match, table.game.journal.path
        in_library = path.parent == self._library.folders.saves
        sitting.save = path.name if in_library else str(real_path(path))
        who = listing([player.name for player in match.players])
        label = f"{match.edition.title}, round {match.history.state.round}: {who}"
        if label != sitting.label:
            sitting.label, self._record.last_played = label, self._clock.date()
