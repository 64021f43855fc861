"""The room: who gets in, and keeping its people, its table and its file in step."""

import asyncio
from collections.abc import Callable
from contextvars import Context
from typing import Protocol

from msgspec.structs import replace

from uno_tui.core.errors import IllegalMove, SetupError
from uno_tui.core.setup import PERSON
from uno_tui.language import Wording, phrase
from uno_tui.room import seating, snapshots
from uno_tui.room.codes import is_same
from uno_tui.room.commands import Commands
from uno_tui.room.matches import Matches
from uno_tui.room.member import Member
from uno_tui.room.people import People
from uno_tui.room.protocol import (
    Address,
    ForTheMatch,
    Role,
    RoomCommand,
    RoomError,
    RoomSnapshot,
    TakeUpSave,
)
from uno_tui.room.record import RoomRecord
from uno_tui.storage.library import Library
from uno_tui.table.client import Client
from uno_tui.table.clock import Clock
from uno_tui.table.protocol import Refusal
from uno_tui.table.runner import RETRY_SAVING
from uno_tui.table.saved_match import SavedMatch
from uno_tui.text.names import in_a_sentence

# The most watchers, and the most newcomers who have given no name. A lost connection keeps its
# place until that is noticed.
MOST_UNNAMED = 16
LOOK_AGAIN = 60.0  # seconds between an idle room's looks at its file and at the date


class RecordKeeper(Protocol):
    """What a room needs of its file."""

    def keep(self, record: RoomRecord) -> None: ...
    def close(self) -> None: ...


class Room:
    """People, their next game, and the match at their table. Nothing happens in it until `open`."""

    def __init__(
        self,
        record: RoomRecord,
        file: RecordKeeper | None,
        library: Library,
        has_host: bool,
        clock: Clock | None = None,
    ) -> None:
        self.record = record
        self._file = file
        self._profile = library.profile
        self._clock = clock or Clock()
        self.people = People(record, has_host)
        self.matches = Matches(record, self.people, library, self._clock)
        self.commands = Commands(record, self.people, self.matches, library, self._clock)
        self.matches.on_change = self._changed
        self.on_change: Callable[[], None] = lambda: None
        self.revision = 0
        self.is_open = False
        self.unsaved: Wording = ""  # why its file is not up to date
        self._address = Address()
        self._is_changing = False
        self._alarm: tuple[float, asyncio.Task[None]] | None = None
        self._shared = self._build_snapshot()

    @property
    def full_snapshot(self) -> RoomSnapshot:
        """The snapshot that has every code in it, in the reader's language."""
        return self._shared.worded()

    def open(self, address: Address) -> None:
        """Let people in. Raises RoomError if the room's file cannot be written."""
        self._address = address
        self.is_open = True
        self._changed()
        if self.unsaved:
            raise RoomError(self.unsaved)

    def close(self) -> None:
        """Send everybody away. The match stays at the table for next time."""
        self._changed()
        self.is_open = False
        for member in self.people.members[:]:
            member.leave("closed")
        if self.matches.table:
            self.matches.table.close()
        if self._alarm:
            self._alarm[1].cancel()
        if self._file:
            self._file.close()

    def drop_if_unplayed(self) -> None:
        """Delete the save of a closed room's match, if it was dealt just now and never played."""
        if self.matches.table:
            self.matches.table.saved.drop_if_unplayed()

    # Coming and going

    def holder_of(self, code: str) -> tuple[Role, int | None] | None:
        """Find the role and the person that a code stands for. Any code takes as long."""
        record = self.record
        codes: list[tuple[str, Role, int | None]] = [(record.watch_code, "watcher", None)]
        if record.door_is_open:
            codes.append((record.join_code, "newcomer", None))
        codes += [(p.code, "person", p.id) for p in record.people if not (p.bot or p.is_local)]
        found = [(role, person) for own, role, person in codes if is_same(own, code)]
        return found[0] if found else None

    def enter(self, code: str, delay: Callable[[], float] = lambda: 0) -> Member:
        """Let in whoever has a code. A member who is turned away has an `ending` already."""
        role, person = (holder := self.holder_of(code)) or ("watcher", None)
        member = Member(self, role, person, self._clock.now(), delay)
        alike = [one for one in self.people.members if (one.role, one.person) == (role, person)]
        if not holder or not self.is_open:
            member.ending = "removed" if self.is_open else "closed"
        elif person is None and len(alike) >= MOST_UNNAMED:
            member.ending = "full"
        else:
            self.people.members.append(member)
            for older in alike if person is not None else ():
                older.leave("replaced")
            self._changed()
        return member

    def enter_as_host(self) -> Member:
        """Let in the host's keyboard, which plays everybody who sits at it."""
        local = [person.id for person in self.record.people if person.is_local]
        me = self.record.host if self.record.host in local else next(iter(local), None)
        self.people.members.append(member := Member(self, "host", me, self._clock.now(), lambda: 0))
        self._changed()
        return member

    def depart(self, member: Member) -> None:
        self.people.remove(member, self._clock.now())
        self._changed()

    def connect(self, member: Member) -> Client | None:
        """Give a member their place at the table, if there is a match."""
        if not (table := self.matches.table) or member.role == "newcomer":
            return None
        if member.role == "host":
            return table.owner()
        return table.guest(self.matches.seat_of(member.person), member.delay)

    # What a front end may know and do

    def snapshot(self, member: Member) -> RoomSnapshot:
        """Return what a member may know of the room."""
        leads = self.people.leads(member)
        now = self._clock.now()
        seen = snapshots.seen_by(member, self.full_snapshot, leads, self.revision, now)
        if self.record.is_private:
            return seen
        if (claim := self.people.claim) and member.role != "host" and member is not claim[0]:
            seen = replace(seen, seat_claim=None)
        if member.role == "host":
            names = (one.name for one in self._profile.now.members if one.name != PERSON)
            seen = replace(seen, household=tuple(names))
        return replace(seen, rule_sets=self.commands.rule_sets.listed(member.role == "host"))

    def obey(self, member: Member, command: RoomCommand) -> Refusal | None:
        """Carry out a member's command, or return why not."""
        self._is_changing = True
        if isinstance(command, ForTheMatch | TakeUpSave):
            self.matches.notices.clear()  # they were about the last match, and have been shown
        try:
            self.commands.obey(member, command)
        except (IllegalMove, SetupError) as refusal:
            return Refusal(in_a_sentence(refusal))
        finally:
            self._is_changing = False
            self._changed()
        return None

    # Keeping in step

    def _changed(self) -> None:
        """Bring everything into step, and tell the members. A call from within it does nothing."""
        if self._is_changing or not self.is_open:
            return
        self._is_changing, now = True, self._clock.now()
        try:
            for member in self.people.dawdlers(now):
                member.leave("removed")
            self.people.settle(now)
            seating.name_the_bots(self.record)
            self.matches.follow()
            self._unseat_the_moved()
        finally:
            self._is_changing = False
        self._keep()
        if (shared := self._build_snapshot()).worded() != self.full_snapshot:
            self._shared = shared
            self.revision += 1
            for member in self.people.members:
                member.wake()
        if not self.record.is_private:  # time alone changes nothing there
            self._set_the_alarm(now)
        self.on_change()

    def _unseat_the_moved(self) -> None:
        for member in self.people.members:
            seat = self.matches.seat_of(member.person)
            if member.client and member.role != "host" and member.client.seat != seat:
                member.leave_the_table()

    def _keep(self) -> None:
        if not self._file:
            return
        try:
            self._file.keep(self.record)
            self.unsaved = ""
        except RoomError as error:
            self.unsaved = error.args[0]

    def _build_snapshot(self) -> snapshots.Shared:
        unsaved = self.unsaved and phrase("The room is not saved: {reason}.", reason=self.unsaved)
        trouble = tuple(filter(None, [unsaved, *self.matches.notices, self.matches.naming_trouble]))
        return snapshots.in_full(self.record, self.people, self.matches, self._address, trouble)

    def _set_the_alarm(self, now: float) -> None:
        async def ring(at: float) -> None:
            await asyncio.sleep(0)  # Textual's loop would start it here and now
            await self._clock.sleep(max(0, at - self._clock.now()))
            self._alarm = None
            self._changed()

        next_look = now + (RETRY_SAVING if self.unsaved else LOOK_AGAIN)
        at = min(next_look, self.people.next_change(now) or next_look)
        if not (self._alarm and self._alarm[0] <= at):
            if self._alarm:
                self._alarm[1].cancel()
            # In a context of its own, so as not to hold on to the app whose command began it.
            self._alarm = at, asyncio.create_task(ring(at), context=Context())


def private_room(saved: SavedMatch, library: Library, clock: Clock | None = None) -> Room:
    """Open a room with no door and no file, for a match whose people all sit at this keyboard."""
    record = RoomRecord(name="", is_private=True, is_named=False, door_is_open=False)
    room = Room(record, None, library, has_host=True, clock=clock)
    room.matches.begin(saved, [])
    room.open(Address())
    return room
