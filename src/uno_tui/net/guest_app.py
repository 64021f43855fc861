"""A guest's app, or plain play, at the end of a stream."""

import asyncio
from functools import partial
from time import monotonic
from typing import Any

from textual import events
from textual.message import Message

from uno_tui.net import limits
from uno_tui.net.paint_queue import Painter, PaintQueue
from uno_tui.net.stream import Stream
from uno_tui.plain.dialogue import StreamDialogue
from uno_tui.plain.room import PlainRoom
from uno_tui.room.protocol import RoomConnection
from uno_tui.table.table import MOST_DELAY
from uno_tui.ui import textual_private
from uno_tui.ui.app import UnoApp
from uno_tui.ui.style import Style
from uno_tui.ui.wire.driver import ARE_YOU_THERE, ENTER, LEAVE, WireDriver

FRAME = 1 / 15  # seconds: half the host's own frame rate, to send less
_HERE = b"\x1b[0n"  # a terminal's answer to ARE_YOU_THERE
_BETWEEN_TIMINGS = 3.0  # seconds
_BETWEEN_REDRAWS = 0.2  # seconds
_MOST_QUEUED = 20  # inputs that an app has not got round to


class Lag:
    """A connection's round-trip time, measured by asking its terminal now and then."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._asked_at = float("-inf")
        self._is_answered = True

    def question(self) -> str:
        """Return the sequence that asks the terminal, or nothing if it is too soon to ask."""
        if not self._is_answered or monotonic() < self._asked_at + _BETWEEN_TIMINGS:
            return ""
        self._asked_at = monotonic()
        self._is_answered = False
        return ARE_YOU_THERE

    def hear(self, data: bytes) -> None:
        """Look in some input for the terminal's answer, and note how long it took."""
        if _HERE in data and not self._is_answered:
            self.seconds = monotonic() - self._asked_at
            self._is_answered = True


class GuestDriver(WireDriver):
    """The Textual driver of a guest's app: it reads from and writes to a Stream."""

    def __init__(
        self, stream: Stream, lag: Lag, paint_queue: PaintQueue, app: UnoApp, **options: Any
    ) -> None:
        super().__init__(app, **options | {"size": stream.size})
        self._stream = stream
        self._lag = lag
        self._paint_queue = paint_queue
        self._owes_an_answer = False
        app.paint_queue = self._paint
        self._inputs = limits.Allowance(limits.INPUTS_A_SECOND)
        self._redrawing: asyncio.TimerHandle | None = None

    def _paint(self, painter: Painter) -> None:
        """Paint at once in answer to the guest's own input, and else in turn with the others."""
        if self._owes_an_answer:
            painter()
        else:
            self._paint_queue.ask(painter, self.app.call_later)

    def write(self, data: str) -> None:
        self._stream.write(data.encode(errors="replace"))

    def flush(self) -> None:
        """End a frame, and measure the lag if that is due."""
        self._owes_an_answer = False
        if question := self._lag.question():
            self.write(question)

    def start_application_mode(self) -> None:
        self.write(ENTER)
        self.resize(*self._stream.size)
        self._stream.attach(self)

    def disable_input(self) -> None:
        self._stream.attach(None)

    def stop_application_mode(self) -> None:
        self.disable_input()
        self.write(LEAVE)

    def has_room(self) -> bool:
        """Whether another input is within the limits, and the app is keeping up."""
        return self._inputs.covers(1) and self.app.message_queue_size < _MOST_QUEUED

    def process_message(self, message: Message) -> None:
        if isinstance(message, events.Key):
            # It was pressed that long ago, and so is no answer to a question asked since.
            message.time -= min(self._lag.seconds, MOST_DELAY)
        self._owes_an_answer = True
        super().process_message(message)

    def take(self, data: bytes) -> None:
        """Feed some input to the app. Empty data means that the guest has left."""
        self._lag.hear(data)
        if data:
            self.feed(data)
        else:
            self._stream.end("left")

    def redraw(self) -> None:
        """Redraw the whole screen soon. Requests that come close together are joined."""

        def redraw() -> None:
            self._redrawing = None
            self.resize(*self._stream.size)
            self.app.call_later(lambda: self.app.screen.refresh())

        loop = asyncio.get_running_loop()
        self._redrawing = self._redrawing or loop.call_later(_BETWEEN_REDRAWS, redraw)


async def play_as_guest(
    room: RoomConnection, stream: Stream, style: Style | None, lag: Lag, paint_queue: PaintQueue
) -> Exception | None:
    """Run a guest's front end until either end leaves, and return any crash.

    With no `style` it is plain play.
    """
    try:
        if not style:
            stream.attach(dialogue := StreamDialogue(stream.write))
            await PlainRoom(room, dialogue).stay()
            return None
        app = UnoApp(style, None, lambda app: app.enter(room))
        app.driver_class = partial(GuestDriver, stream, lag, paint_queue)  # type: ignore[assignment]
        textual_private.leave_the_streams_alone(app)
        await app.run_async(size=stream.size)
        return app.crash
    except Exception as crash:
        return crash
