"""One guest's visit: an app, or plain play, at the end of a line."""

import asyncio
from functools import partial
from time import monotonic
from typing import Any

from textual import events
from textual.message import Message
from textual.widgets import Input

from uno_tui.net import gate
from uno_tui.net.easel import Easel, Painter
from uno_tui.net.line import Line
from uno_tui.plain.player import PlainPlayer
from uno_tui.plain.talk import StreamTalk
from uno_tui.table.table import MOST_DELAY, Table
from uno_tui.ui import reaches
from uno_tui.ui.app import UnoApp
from uno_tui.ui.style import Style
from uno_tui.ui.wire.driver import ARE_YOU_THERE, ENTER, LEAVE, WireDriver

FRAME = 1 / 15  # half of the host's own, to spare the line
_HERE = b"\x1b[0n"
_TYPING = "\x1b]7700;{}\x07"  # the page offers a keyboard by this; terminals pass over it
_BETWEEN_TIMINGS, _BETWEEN_REDRAWS = 3.0, 0.2  # seconds
_MOST_QUEUED = 20  # inputs that an app has not got round to


class Lag:
    """How long a line takes, there and back, by asking its terminal now and then."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._asked_at, self._is_answered = float("-inf"), True

    def question(self) -> str:
        if not self._is_answered or monotonic() < self._asked_at + _BETWEEN_TIMINGS:
            return ""
        self._asked_at, self._is_answered = monotonic(), False
        return ARE_YOU_THERE

    def hear(self, data: bytes) -> None:
        if _HERE in data and not self._is_answered:
            self.seconds, self._is_answered = monotonic() - self._asked_at, True


class GuestDriver(WireDriver):
    def __init__(self, line: Line, lag: Lag, easel: Easel, app: UnoApp, **options: Any) -> None:
        super().__init__(app, **options | {"size": line.size})
        self._line, self._lag, self._easel = line, lag, easel
        self._owes_an_answer = False
        app.easel = self._paint
        self._inputs = gate.Allowance(gate.INPUTS_A_SECOND)
        self._is_typing = False
        self._redrawing: asyncio.TimerHandle | None = None

    def _paint(self, painter: Painter) -> None:
        if self._owes_an_answer:
            painter()
        else:
            self._easel.ask(painter, self.app.call_later)

    def write(self, data: str) -> None:
        self._line.write(data.encode(errors="replace"))

    def flush(self) -> None:
        """A frame has ended."""
        self._owes_an_answer = False
        if question := self._lag.question():
            self.write(question)
        if self._is_typing != isinstance(self.app.focused, Input):
            self._is_typing = not self._is_typing
            self.write(_TYPING.format(int(self._is_typing)))

    def start_application_mode(self) -> None:
        self.write(ENTER)
        self.resize(*self._line.size)
        self._line.attach(self)

    def disable_input(self) -> None:
        self._line.attach(None)

    def stop_application_mode(self) -> None:
        self.disable_input()
        self.write(LEAVE)

    def has_room(self) -> bool:
        return self._inputs.covers(1) and self.app.message_queue_size < _MOST_QUEUED

    def process_message(self, message: Message) -> None:
        if isinstance(message, events.Key):
            # It was pressed that long ago, and so is no answer to a question asked since.
            message.time -= min(self._lag.seconds, MOST_DELAY)
        self._owes_an_answer = True
        super().process_message(message)

    def take(self, data: bytes) -> None:
        self._lag.hear(data)
        self.feed(data) if data else self._line.end("left")

    def redraw(self) -> None:
        def redraw() -> None:
            self._redrawing = None
            self.resize(*self._line.size)
            self.app.call_later(lambda: self.app.screen.refresh())

        loop = asyncio.get_running_loop()
        self._redrawing = self._redrawing or loop.call_later(_BETWEEN_REDRAWS, redraw)


async def visit(
    table: Table, seat: int | None, line: Line, style: Style | None, easel: Easel
) -> Exception | None:
    """Until either end has had enough. With no style it is plain play. Returns any crash."""
    lag = Lag()
    place = table.guest(seat, (lambda: lag.seconds) if style else lambda: MOST_DELAY)
    line.ended.add_done_callback(lambda _: place.leave())
    try:
        if not style:
            line.attach(talk := StreamTalk(line.write))
            await PlainPlayer(place, talk).play()
            return None
        app = UnoApp(style, None, lambda app: app.take_seat(place))
        app.driver_class = partial(GuestDriver, line, lag, easel)  # type: ignore[assignment]
        reaches.leave_the_streams_alone(app)
        await app.run_async(size=line.size)
        return app.crash
    except Exception as crash:
        return crash
    finally:
        place.leave()
