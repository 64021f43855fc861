"""The guests' sessions: from a stream to the room, and out again."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress

from msgspec import Struct

from uno_tui.net.guest_app import Lag, play_as_guest
from uno_tui.net.limits import Admission
from uno_tui.net.paint_queue import PaintQueue
from uno_tui.net.stream import Stream, StreamEnding
from uno_tui.present.lobby import Invitation, invitations
from uno_tui.room.codes import is_same
from uno_tui.room.member import Member
from uno_tui.room.room import Room
from uno_tui.table.table import MOST_DELAY
from uno_tui.ui.style import Style
from uno_tui.ui.terminal import Terminal

_GOODBYE = 1.0  # seconds that a guest's end gets to close the line by itself


class Claim(Struct, frozen=True):
    """Which page asks for a seat, and whether a person made it ask."""

    page: str = ""  # the name that a page gave itself when a person opened it
    by_itself: bool = False  # it has reconnected, with no tap or reload


class Sessions:
    """The guests who are connected to one room, by ssh or by the page."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.admission = Admission(room.holder_of)
        self.on_crash: Callable[[Exception], None] = lambda _: None
        self._streams: dict[Stream, Member] = {}  # of those who have come by ssh
        self._holders: dict[int, str] = {}  # the page that each person had last, here or not
        self._styles: dict[int, Style] = {}  # by person: they outlast a connection
        self._tasks: set[asyncio.Task[object]] = set()
        self._paint_queue = PaintQueue()

    def person_with(self, code: str) -> int | None:
        """Return the person whose own code this is, if it is anybody's."""
        _, person = self.room.holder_of(code) or (None, None)
        return person

    @property
    def room_id(self) -> str:
        """What a browser files the room's codes under."""
        return hashlib.sha256(self.room.record.name.encode()).hexdigest()[:12]

    def is_behind_a_shut_door(self, code: str) -> bool:
        """Whether this is the room's own code, at a time when it lets nobody new in."""
        record = self.room.record
        return is_same(record.join_code, code) and not record.door_is_open

    def admit(self, code: str, claim: Claim, delay: Callable[[], float]) -> Member | StreamEnding:
        """Let a code's holder into the room, or return why not.

        `delay` gives the connection's lag in seconds. `close` waits for the task that calls this.
        """
        if (person := self.person_with(code)) is not None:
            is_open_elsewhere = self._holders.get(person, claim.page) != claim.page
            is_open_by_ssh = any(one.person == person for one in self._streams.values())
            if claim.by_itself and (is_open_elsewhere or is_open_by_ssh):
                return "replaced"
            self._holders[person] = claim.page
        for kept in (self._styles, self._holders):
            for removed in [id for id in kept if not self.room.record.person(id)]:
                del kept[removed]
        if task := asyncio.current_task():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        member = self.room.enter(code, delay)
        return member.ending or member

    async def welcome(
        self,
        code: str,
        stream: Stream,
        terminal: Terminal | None,
        send: Callable[[bytes], Awaitable[None]],
    ) -> tuple[StreamEnding, Invitation | None]:
        """Run an ssh guest's visit. With no terminal it is plain.

        Returns how it ended, and the guest's own invitation if they came by another.
        """
        lag = Lag()
        member = self.admit(
            code, Claim(), (lambda: lag.seconds) if terminal else lambda: MOST_DELAY
        )
        if isinstance(member, str):
            return member, None
        self._streams[stream] = member
        came_as = member.person
        carrying = asyncio.ensure_future(stream.carry(send))
        stream.ended.add_done_callback(lambda ended: _leave(member, ended.result()))
        earlier_style = self._styles.get(member.person or 0)
        style = Style.for_a_guest(terminal, earlier_style) if terminal else None
        self._remember_style(member, style)
        try:
            if crash := await play_as_guest(member, stream, style, lag, self._paint_queue):
                self.on_crash(crash)
            stream.end("crashed" if crash else member.ending or "left")
            mine = (one for one in invitations(member.snapshot()) if one.whose == member.person)
            return stream.ended.result(), None if came_as else next(mine, None)
        finally:
            stream.end("dropped")
            carrying.cancel()
            del self._streams[stream]
            self._remember_style(member, style)

    def _remember_style(self, member: Member, style: Style | None) -> None:
        if style and member.person is not None:
            self._styles[member.person] = style

    async def hang_up(self, closing: Awaitable[object], cut: Callable[[], object]) -> None:
        """Give a connection a little time to close by itself, and then cut it."""
        with suppress(TimeoutError, OSError):
            await asyncio.wait_for(closing, _GOODBYE)
        cut()

    async def close(self) -> None:
        """End every visit, and wait a little for the goodbyes to be sent."""
        self.admission.close()
        for stream in list(self._streams):
            stream.end("closed")
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=3 * _GOODBYE)


def _leave(member: Member, how: StreamEnding) -> None:
    member.leave("left" if how == "left" else "dropped")
