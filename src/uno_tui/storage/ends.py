"""What the two ends of a save tell, so that a thousand can be put in order without being read."""

from pathlib import Path

import msgspec
from msgspec import Struct

from uno_tui.storage.reader import UNREADABLE
from uno_tui.storage.times import timestamp

_END = 8192  # bytes; no line of ours is as long
_MOST_LINES = 20


class _Event(Struct):
    event: str


class _Line(Struct):
    line: str = ""
    time: str | None = None
    created: str | None = None
    events: list[_Event] = []


_DECODE = msgspec.json.Decoder(_Line).decode


def read_ends(path: Path, size: int) -> tuple[float, bool]:
    """When a match was last played (0 if that cannot be told), and whether it is surely won."""
    try:
        with path.open("rb") as file:
            first = file.readline(_END)
            file.seek(max(0, size - _END))
            tail = file.read(_END).splitlines()[-_MOST_LINES:]
    except OSError:
        return 0.0, False
    # Renaming is not playing.
    last = next((x for x in map(_read, reversed(tail)) if x.line not in ("", "title")), _Line())
    played = max(timestamp(last.time), timestamp(_read(first).created))
    return played, any(event.event == "match-won" for event in last.events)


def _read(text: bytes) -> _Line:
    try:
        return _DECODE(text)
    except UNREADABLE:
        return _Line()
