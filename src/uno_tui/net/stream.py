"""A guest's connection, whatever carries it. Nothing that comes down it can grow without bound."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Literal, Protocol

from uno_tui.language import marked
from uno_tui.net import limits
from uno_tui.room import protocol

BACKLOG = 256 * 1024  # bytes that may wait for a slow guest
_USUAL_WIDTH, _USUAL_HEIGHT = 80, 24
StreamEnding = protocol.Ending | Literal["flooded", "crashed"]
FAREWELLS: dict[StreamEnding, str] = {
    "left": marked("You have left the table. The same invitation brings you back."),
    "replaced": marked("Your seat has been opened somewhere else."),
    "closed": marked("The host has closed the room. The same invitation works when they are back."),
    "removed": marked("This invitation no longer lets you in. Ask the host."),
    "dropped": marked("The connection is lost."),
    "flooded": marked("Too much came from you at once. The same invitation brings you back."),
    "full": marked("The room is full just now."),
    "crashed": marked("Something went wrong. The same invitation brings you back."),
}


class Listener(Protocol):
    """The front end that a Stream's input goes to."""

    def take(self, data: bytes) -> None:
        """Take some input. Empty data is the end of it."""

    def redraw(self) -> None:
        """Draw everything again, as the window has changed or output was dropped."""


class Stream:
    """A guest's input, output and window size, each kept within its limit."""

    def __init__(self) -> None:
        self._listener: Listener | None = None
        self._early: list[bytes] = []  # input that came before a listener; b"" is the end
        self.ended: asyncio.Future[StreamEnding] = asyncio.get_running_loop().create_future()
        self._waiting = bytearray()
        self._has_gap = False  # output has been dropped
        self._news = asyncio.Event()
        self._allowance = limits.Allowance(limits.BYTES_A_SECOND)
        self.size = (_USUAL_WIDTH, _USUAL_HEIGHT)

    def receive(self, data: bytes) -> None:
        """Take input from the connection, if it is within the allowance."""
        if self.spend(len(data)) and data:
            self.hand_on(data)

    def end_input(self) -> None:
        self.hand_on(b"")

    def spend(self, size: int) -> bool:
        """Count a message against the allowance, and return whether the stream is still open."""
        if not self._allowance.covers(size + limits.MESSAGE_COST):
            self.end("flooded")
        return not self.ended.done()

    def attach(self, listener: Listener | None) -> None:
        """Send input to a listener from now on, starting with any that came early."""
        self._listener = listener
        early, self._early = self._early, []
        for data in early:
            self.hand_on(data)

    def hand_on(self, data: bytes) -> None:
        """Give the listener input that the allowance has already covered."""
        if self._listener:
            self._listener.take(data)
        else:
            self._early.append(data)

    def resize(self, width: int, height: int) -> None:
        """Set the window's size, within the limits. A zero means that it is not known."""
        least_width, least_height = limits.LEAST_WINDOW
        most_width, most_height = limits.LARGEST_WINDOW
        self.size = (
            max(least_width, min(width or _USUAL_WIDTH, most_width)),
            max(least_height, min(height or _USUAL_HEIGHT, most_height)),
        )
        if self.spend(0) and self._listener:
            self._listener.redraw()

    def write(self, data: bytes) -> None:
        """Queue output. Past the backlog it is dropped, and a redraw follows later."""
        if self._has_gap or len(self._waiting) > BACKLOG:
            self._has_gap = True
        else:
            self._waiting += data
            self._news.set()

    def end(self, how: StreamEnding) -> None:
        """End the stream. Only the first reason counts."""
        if not self.ended.done():
            self.ended.set_result(how)

    def rest(self) -> bytes:
        """Take the output that has not been sent yet."""
        waiting, self._waiting = bytes(self._waiting), bytearray()
        return waiting

    async def carry(self, send: Callable[[bytes], Awaitable[None]]) -> None:
        """Send all that is written, until this is cancelled. `send` waits for a slow guest."""
        try:
            while await self._news.wait():
                self._news.clear()
                await send(self.rest())
                if self._has_gap and not self._waiting and self._listener:
                    self._has_gap = False
                    self._listener.redraw()
        except OSError:
            self.end("dropped")
