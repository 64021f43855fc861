"""A room's matches: the one at the table with its seats, and those put aside."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from uno_tui.core.errors import IllegalMove, SetupError
from uno_tui.core.match import Match
from uno_tui.core.setup import PERSON, Player
from uno_tui.language import Phrase, nphrase, phrase
from uno_tui.room import tally
from uno_tui.room.lost_saves import save_of
from uno_tui.room.people import People
from uno_tui.room.protocol import MOST_ASIDE
from uno_tui.room.record import Person, RoomMatch, RoomRecord, key_of, standing_of
from uno_tui.room.seating import known_as, named
from uno_tui.storage.errors import SaveError
from uno_tui.storage.files import printable, real_path
from uno_tui.storage.library import Library
from uno_tui.table.clock import Clock
from uno_tui.table.presence import Hosting
from uno_tui.table.protocol import Pace
from uno_tui.table.saved_match import SavedMatch
from uno_tui.table.table import Table
from uno_tui.text.names import shown_name


class Matches:
    """The match at a room's table. Every match comes to a table through here."""

    def __init__(self, record: RoomRecord, people: People, library: Library, clock: Clock) -> None:
        self._record = record
        self._people = people
        self._library = library
        self._clock = clock
        self.table: Table | None = None
        self.number = 0
        self.is_held = False  # until the host starts
        self.notices: list[Phrase] = []  # for the host: what became of a match or a seat, and why
        self.naming_trouble: Phrase | None = None  # for the host: why seats lack their names
        self._at_move = 0  # where the match stood when it was last looked at
        self._pace = Pace()
        self._cleared: Match | None = None  # the last finished match that has left the table
        self.on_change: Callable[[], None] = lambda: None

    @property
    def is_playing(self) -> bool:
        return bool(self.table and not self.table.match.winners())

    @property
    def last_finished(self) -> Match | None:
        """The latest match that has been played to its end since the room was opened."""
        return self.table.match if self.table and not self.is_playing else self._cleared

    def set_pace(self, pace: Pace) -> None:
        self._pace = pace
        if self.table:
            self.table.state.pace = pace

    def seat_of(self, person: int | None) -> int | None:
        seats = self._record.match.seats if self._record.match else []
        return seats.index(person) if person is not None and person in seats else None

    # Coming to the table, and leaving it

    def begin(self, saved: SavedMatch, seats: list[int | None]) -> None:
        """Bring a match to the table, in place of any other. `seats` are its people's ids."""
        key = key_of(saved.match)
        counts = not saved.match.winners()
        self._sit_down(saved, RoomMatch(key=key, save="", seats=seats, counts=counts))

    def take_up(self, room_match: RoomMatch) -> None:
        """Bring one of the room's own matches back to the table. Raises SaveError."""
        saved = SavedMatch.reopen(path := save_of(room_match, self._library))
        if key_of(saved.match) != room_match.key or len(room_match.seats) != len(
            saved.match.players
        ):
            saved.journal.close()
            # Translators: this follows a file's name.
            raise SaveError(path, phrase("holds another match by now"))
        self._sit_down(saved, room_match)

    def take_up_saved(self, saved: SavedMatch) -> None:
        """Bring a saved match to the table. Its people are known by id, or else by name.

        Those who are not in the room are entered. Raises SetupError if they do not all fit,
        and has then closed the game.
        """
        record, key, players = self._record, key_of(saved.match), saved.match.players
        if record.match and record.match.key == key and not self.table:
            record.match.winners = saved.match.winners()
        self.end_the_evening_if_over()
        for room_match in record.matches:
            if room_match.key == key and len(room_match.seats) == len(players):
                return self._sit_down(saved, room_match)
        seats = self._known_people(players)
        strangers = [n for n, player in enumerate(players) if not player.bot and seats[n] is None]
        try:
            record.check_space_for(len(strangers))
        except SetupError:
            saved.journal.close()
            raise
        for seat in strangers:
            (known,) = self._library.profile.identify([players[seat]])
            seats[seat] = record.add(known).id
        self.begin(saved, seats)

    def _known_people(self, players: Sequence[Player]) -> list[int | None]:
        """Return the ids of those players who are in the room, by seat."""
        record = self._record
        profile = self._library.profile.now
        seats: list[int | None] = []
        for player in players:
            person = None
            if player.name == PERSON and not player.bot:
                person = known_as(record, player, profile) or record.person(record.host)
            elif not player.bot:
                person = known_as(record, player, profile) or named(record, player.name)
            seats.append(person.id if person and person.id not in seats else None)
        return seats

    def check_saved(self) -> None:
        """Raise IllegalMove unless the match at the table is all on disk."""
        if self.table:
            self.table.saved.journal.flush()
            if trouble := self.table.saved.journal.trouble:
                raise IllegalMove(
                    phrase(
                        "this match is not saved yet ({reason}), so it stays for now",
                        reason=trouble,
                    )
                )

    def clear(self) -> None:
        """Clear the table: count a finished match, or put an unfinished one aside."""
        record, room_match = self._record, self._record.match
        self._cleared = self.last_finished
        if room_match and room_match.winners:
            tally.count_for_good(record)
        elif room_match:
            self._put_aside(room_match)
        table, self.table, record.match, self.is_held = self.table, None, None, False
        if table:
            self._pace, table.on_change = table.state.pace, lambda: None
            table.close()

    def _put_aside(self, room_match: RoomMatch) -> None:
        record = self._record
        record.aside.insert(0, room_match)
        for oldest in record.aside[MOST_ASIDE:]:
            self.notices.append(
                nphrase(
                    "A room keeps {count} match aside, so the oldest has left the list. "
                    "It is still among your saved matches, as {file}.",
                    "A room keeps {count} matches aside, so the oldest has left the list. "
                    "It is still among your saved matches, as {file}.",
                    MOST_ASIDE,
                    file=printable(oldest.save),
                )
            )
        del record.aside[MOST_ASIDE:]

    def end_the_evening_if_over(self) -> None:
        """Start tonight's tally afresh, and clear a finished match away unless it is unsaved."""
        record, table = self._record, self.table
        if not record.is_private and tally.is_evening_over(record, self._clock.date()):
            if record.match and self.is_playing:
                record.match.winners = ()  # the last round may have been undone just now
            tally.end_the_evening(record)
            is_unsaved = table and table.saved.journal.trouble
            if record.match and record.match.winners and not is_unsaved:
                self.clear()

    def _sit_down(self, saved: SavedMatch, room_match: RoomMatch) -> None:
        record = self._record
        if record.match is not room_match:
            record.aside = [other for other in record.aside if other.key != room_match.key]
            self.clear()
            self.end_the_evening_if_over()
        tally.begin_the_evening(record, self._clock.date())
        room_match.winners, self._at_move = saved.match.winners(), saved.match.history.at
        record.match, self.table = room_match, Table(saved, self._library, self._clock)
        self.number += 1
        self.table.state.pace, self.table.on_change = self._pace, self.on_change

    # Seats

    def owner_of(self, seat: int) -> int | None:
        """Return the id of a seat's person, even if they were removed; None for a bot's seat."""
        if not (room_match := self._record.match) or not self.is_playing:
            raise IllegalMove(phrase("no match is being played"))
        if not 0 <= seat < len(room_match.seats):
            raise IllegalMove(phrase("there is no such seat"))
        return self.people_by_seat().get(seat)

    def people_by_seat(self) -> dict[int, int]:
        """Return the id of the person in each seat that is not a bot's own."""
        record = self._record
        bots = {None, *(person.id for person in record.people if person.bot)}
        seats = enumerate(record.match.seats if record.match else ())
        return {seat: id for seat, id in seats if id is not None and id not in bots}

    def mind(self, seat: int) -> None:
        """Let a bot play for somebody who is away, until they come back."""
        if (owner := self.owner_of(seat)) is None or self._people.attendance(owner) == "here":
            raise IllegalMove(phrase("a bot can play only for somebody who is away"))
        assert self._record.match
        self._record.match.minded.add(seat)

    def give(self, seat: int, person: Person) -> None:
        """Give somebody a seat: a bot's at once, and a person's at the next deal."""
        owner, room_match = self.owner_of(seat), self._record.match
        assert room_match
        if person.bot or self._people.attendance(person.id) != "here":
            raise IllegalMove(phrase("a seat goes only to a person who is here"))
        if person.id in room_match.seats:
            raise IllegalMove(phrase("{player} has a seat already", player=shown_name(person.name)))
        if owner is None and self.table and self.table.match.notes.daily:
            raise IllegalMove(phrase("the players of the daily deal cannot be changed"))
        if owner is not None and self._people.attendance(owner) == "here":
            raise IllegalMove(phrase("a seat passes to another only while its owner is away"))
        room_match.successors = {
            n: id for n, id in room_match.successors.items() if id != person.id
        }
        if owner is None:
            room_match.seats[seat] = person.id
        else:
            room_match.successors[seat] = person.id
            room_match.minded.add(seat)

    def follow(self) -> None:
        """Bring the table and the record into line with who is here."""
        # First, so that a move made just now begins a new evening and does not revive the last.
        self.end_the_evening_if_over()
        record, table, room_match = self._record, self.table, self._record.match
        self.naming_trouble = None
        if not table or not room_match or record.is_private:
            return
        passed = self._pass_seats(table, room_match)
        owners, connected = self.people_by_seat(), self._people.connected()
        handed_to_bots = {seat for seat in owners if table.match.players[seat].bot}
        removed = {seat for seat, id in owners.items() if not record.person(id)}
        room_match.minded = {
            seat
            for seat in (*room_match.minded, *handed_to_bots, *removed)
            if seat in owners and owners[seat] not in connected
        }
        local = {person.id for person in record.people if person.is_local}
        attendance = {seat: self._people.attendance(id) for seat, id in owners.items()}
        hosting = Hosting(
            guests=frozenset(seat for seat, id in owners.items() if id not in local),
            here=frozenset(seat for seat, how in attendance.items() if how == "here"),
            expected=frozenset(seat for seat, how in attendance.items() if how == "expected"),
            minded=frozenset(room_match.minded),
            leader=leader.name if (leader := record.person(self._people.leader)) else "",
            hints=record.hints,
            turn_limit=record.turn_limit,
            in_lobby=self.is_held,
        )
        # The guests are named first, or the host's screen would be shown a new guest's hand.
        if hosting != table.presence.hosting:
            table.host(hosting)
        self._name_the_seats(table, owners, passed)
        self._note_progress(table, room_match)

    def _pass_seats(self, table: Table, room_match: RoomMatch) -> list[int]:
        """Give seats to their successors between two rounds, and return those seats."""
        passed = []
        record, attendance = self._record, self._people.attendance
        for seat, id in list(room_match.successors.items()):
            stands = (
                record.person(id)
                and id not in room_match.seats
                and 0 <= seat < len(room_match.seats)
            )
            if not stands or attendance(room_match.seats[seat]) == "here":
                del room_match.successors[seat]
            elif table.match.phase == "round-over" and not table.state.proposal:
                room_match.seats[seat] = room_match.successors.pop(seat)
                room_match.minded.discard(seat)
                passed.append(seat)
        return passed

    def _name_the_seats(self, table: Table, owners: dict[int, int], passed: list[int]) -> None:
        seated = table.match.players
        players = list(seated)
        for seat, id in owners.items():
            if person := self._record.person(id):
                is_new = seated[seat].bot or seat in passed
                identity = person.identity if is_new else seated[seat].person
                players[seat] = Player(person.name, face=person.face, person=identity)
        if table.match.notes.daily:  # its bots stay bots
            players = [was if was.bot else new for was, new in zip(seated, players, strict=True)]
        if tuple(players) == seated:
            return
        try:
            table.reseat(players)
        except SetupError as error:
            # Somebody has taken a name that this match has too. A bot still gives up its seat.
            self.naming_trouble = phrase(
                "The names at the table stay as they were: {reason}.", reason=error.args[0]
            )
            unnamed = [
                replace(new, name=was.name) for was, new in zip(seated, players, strict=True)
            ]
            if tuple(unnamed) != seated:
                table.reseat(unnamed)

    def _note_progress(self, table: Table, room_match: RoomMatch) -> None:
        match, path = table.match, table.saved.journal.path
        in_library = path.parent == self._library.folders.saves
        room_match.save = path.name if in_library else str(real_path(path))
        room_match.standing = standing_of(match)
        room_match.winners = match.winners()
        if match.history.at != self._at_move:
            self._at_move = match.history.at
            tally.note_a_move(self._record, self._clock.date())
