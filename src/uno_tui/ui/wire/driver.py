"""An app's end of a terminal, wherever that terminal is."""

import asyncio
import re
from abc import abstractmethod
from time import monotonic
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from uno_tui.ui import textual_private
from uno_tui.ui.keyboard import by_position
from uno_tui.ui.wire.sequences import ESCAPE, Paste, Splitter

ENTER = (
    "\x1b[?1049h"  # use the alternate screen
    "\x1b[?25l"  # hide the cursor
    "\x1b[?7l"  # do not wrap lines
    "\x1b[?1000h\x1b[?1002h\x1b[?1006h"  # report the mouse's clicks and drags
    "\x1b[?2004h"  # mark pastes
    "\x1b[?2026$p"  # ask whether a frame can be shown all at once
    "\x1b[2J"  # clear the screen
)
LEAVE = (
    "\x1b[?2026l"  # end any frame that has begun
    "\x1b[?2004l"  # stop marking pastes
    "\x1b[?1006l\x1b[?1002l\x1b[?1000l"  # stop reporting the mouse
    "\x1b[?7h"  # wrap lines
    "\x1b[0m"  # use the usual colours
    "\x1b[?1049l"  # go back to the main screen
    "\x1b[?25h"  # show the cursor
)
# Sent after a lone Escape. The answer queues behind the rest of any sequence, so if it comes
# first, the Escape was the key.
ARE_YOU_THERE = "\x1b[5n"
ESCAPE_WAIT = 0.5  # seconds, for a terminal that does not answer

_KITTY = re.compile(r"\x1b\[(\d+)(?::(\d*))?(?::\d*)?(?:;(\d*)(?::(\d))?)?(;[\d:]*)?u")
_MODIFIERS = {*range(57358, 57361), *range(57441, 57455)}  # kitty's codes for Shift, Ctrl...
_KEY_RELEASED = "3"
_SHIFT_HELD = "2"


class WireDriver(Driver):
    """A Textual driver that turns a terminal's bytes into events.

    A subclass carries the bytes: it defines `write`, and calls `feed` and `resize`.
    """

    encoding = "utf-8"

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self.app = app
        self._splitter = Splitter(self.encoding)
        self._escape: asyncio.TimerHandle | None = None

    @abstractmethod
    def start_application_mode(self) -> None: ...

    def feed(self, data: bytes) -> None:
        """Take bytes from the terminal, and give the app the events that they complete."""
        if self._escape:
            self._escape.cancel()
        self._deliver(self._splitter.feed(data, monotonic()))
        if self._splitter.holds_escape:
            self.write(ARE_YOU_THERE)
            self._escape = asyncio.get_running_loop().call_later(
                ESCAPE_WAIT, lambda: self._deliver(self._splitter.give_up(monotonic()))
            )

    def resize(self, width: int, height: int) -> None:
        self.app.post_message(events.Resize(Size(width, height), Size(width, height)))

    def _deliver(self, pieces: list[str | Paste]) -> None:
        for piece in pieces:
            if self.has_room() and (event := event_of(piece)):
                self.process_message(event)

    def has_room(self) -> bool:
        """Whether the app can take one more input. It is asked before parsing, which is slow."""
        return True


def event_of(piece: str | Paste) -> Message | None:
    """Return the event for one letter, sequence or paste, or None if it is to be ignored."""
    if isinstance(piece, Paste):
        return events.Paste("".join(char if char.isprintable() else " " for char in piece.text))
    if piece == ESCAPE:
        return events.Key("escape", ESCAPE)
    # We do not ask for kitty's way of sending keys, but another program may have left it on.
    if kitty := _KITTY.fullmatch(piece[:60]):
        code, shifted, held, action, text = kitty.groups("")
        if int(code) in _MODIFIERS or action == _KEY_RELEASED:
            return None
        text = text or (f";{shifted}" if shifted and held == _SHIFT_HELD else "")
        piece = f"\x1b[{code};{held}{text}u" if held or text else f"\x1b[{code}u"
    event = textual_private.parse(piece)
    if isinstance(event, events.Key) and re.fullmatch(r"ctrl\+.", event.key):
        return events.Key(f"ctrl+{by_position(event.key[-1])}", None)
    return event
