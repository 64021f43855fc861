"""The guests' sessions: from a stream to a seat, and out again."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from msgspec import Struct

from uno_tui.net.guest_app import play_as_guest
from uno_tui.net.invitations import Invitations
from uno_tui.net.limits import WATCHERS, Admission
from uno_tui.net.paint_queue import PaintQueue
from uno_tui.net.stream import Ending, Stream
from uno_tui.table.hosting import WATCH
from uno_tui.table.table import Table
from uno_tui.ui.style import Style
from uno_tui.ui.terminal import Terminal

_GOODBYE = 1.0  # seconds that a guest's end gets to close the line by itself


class Claim(Struct, frozen=True):
    """Who asks for a seat."""

    page: str = ""  # the name that a page gave itself when a person opened it
    by_itself: bool = False  # it has come back with nobody's asking


class Sessions:
    def __init__(self, table: Table, invitations: Invitations) -> None:
        self._table, self._invitations = table, invitations
        self.admission = Admission(invitations.seat_for)
        self.on_crash: Callable[[Exception], None] = lambda _: None
        self._streams: dict[Stream, int] = {}  # with their seats
        self._holders: dict[int, str] = {}  # the page that had each seat last, here or not
        self._styles: dict[str, Style] = {}  # by code
        self._tasks: set[asyncio.Task[object]] = set()
        self._paint_queue = PaintQueue()
        self._is_closed = False

    async def welcome(
        self,
        code: str,
        stream: Stream,
        terminal: Terminal | None,
        send: Callable[[bytes], Awaitable[None]],
        claim: Claim,
    ) -> Ending:
        """From joining to leaving. Returns how it ended."""
        seat = self._invitations.seat_for(code)
        if seat is None or self._is_closed:
            return "closed"
        if seat != WATCH:
            if claim.by_itself and self._holders.get(seat, claim.page) != claim.page:
                return "replaced"
            self._holders[seat] = claim.page
            self.send_away(seat, "replaced")
        elif list(self._streams.values()).count(WATCH) >= WATCHERS:
            return "full"
        if task := asyncio.current_task():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        self._streams[stream], carrying = seat, asyncio.ensure_future(stream.carry(send))
        try:
            sits_at = None if seat == WATCH else seat
            style = self._style_for(seat, terminal) if terminal else None
            if crash := await play_as_guest(self._table, sits_at, stream, style, self._paint_queue):
                self.on_crash(crash)
            is_invited = self._table.is_open and seat in self._invitations.codes
            stream.end("crashed" if crash else "left" if is_invited else "closed")
            return stream.ended.result()
        finally:
            carrying.cancel()
            del self._streams[stream]

    def _style_for(self, seat: int, terminal: Terminal) -> Style:
        """It outlasts the line, which a phone drops at every turn and nap."""
        code = self._invitations.codes[seat]
        style = Style.for_a_guest(terminal, self._styles.get(code))
        if seat != WATCH:  # watchers share a code
            self._styles[code] = style
        return style

    async def hang_up(self, closing: Awaitable[object], cut: Callable[[], object]) -> None:
        with suppress(TimeoutError, OSError):
            await asyncio.wait_for(closing, _GOODBYE)
        cut()

    def send_away(self, seat: int, why: Ending) -> None:
        for stream in [stream for stream, own in self._streams.items() if own == seat]:
            stream.end(why)

    async def close(self) -> None:
        self._is_closed = True
        self.admission.close()
        for stream in list(self._streams):
            stream.end("closed")
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=3 * _GOODBYE)
