"""What the two ends of a save tell, so that a thousand can be put in order without being read."""

from pathlib import Path

import msgspec
from msgspec import Struct

from uno_tui.storage.reader import UNREADABLE
from uno_tui.storage.times import timestamp

_END = 8192  # bytes read at each end; no line of ours is as long
_MOST_LINES = 20  # that are looked at, from the end


class _Event(Struct):
    """An event in a save, of which only the kind is read."""

    event: str


class _Line(Struct):
    """The few fields of a save's header or line that put it in order."""

    line: str = ""
    time: str | None = None
    created: str | None = None
    events: list[_Event] = []


_DECODE = msgspec.json.Decoder(_Line).decode


def read_ends(path: Path, size: int) -> tuple[float, bool]:
    """Return when a match was last played (0 if unknown), and whether it is surely won."""
    try:
        with path.open("rb") as file:
            header = file.readline(_END)
            file.seek(max(0, size - _END))
            tail = file.read(_END).splitlines()[-_MOST_LINES:]
    except OSError:
        return 0.0, False
    # Renaming is not playing.
    lines_of_play = (line for line in map(_read, reversed(tail)) if line.line not in ("", "title"))
    last = next(lines_of_play, _Line())
    played = max(timestamp(last.time), timestamp(_read(header).created))
    return played, any(event.event == "match-won" for event in last.events)


def _read(text: bytes) -> _Line:
    """Parse one line. One that is damaged or cut off counts as empty."""
    try:
        return _DECODE(text)
    except UNREADABLE:
        return _Line()
