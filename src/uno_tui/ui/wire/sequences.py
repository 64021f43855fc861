"""Cutting what a terminal sends into whole keys and reports.

Textual's own parser hands on what it does not know letter by letter, and a stray `d` draws a card.
"""

import codecs
import re
from collections.abc import Iterator

from msgspec import Struct

ESCAPE = "\x1b"
LATE = 3.0  # seconds in which the rest of a sequence may still follow its Escape
LONGEST = 4096  # bytes kept of a paste, or of a report that does not end

_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_BYTE = rb"(?:[\xc2-\xdf][\x80-\xbf]|[^\x03\x1b])"
_WHOLE = re.compile(
    rb"\x1b(?:\[M" + _BYTE + rb"{3}|\[\[[A-E]|\[(?![M\[])[ -?]*[@-~]|O[0-9;]*[@-~])"
)
_BEGUN = re.compile(rb"\x1b(?:\[M" + _BYTE + rb"{0,2}|\[\[|\[[ -?]*|O[0-9;]*)")
_STRING = re.compile(rb"\x1b[\]P_^X][^\x03\x07\x1b]*(\x07|\x1b\\|\x1b\Z|)")


class Paste(Struct):
    text: str


class Splitter:
    """Only whole sequences and single letters come out. What is cut short or unknown is dropped."""

    def __init__(self, encoding: str = "utf-8") -> None:
        self._encoding = encoding
        self._letters = codecs.getincrementaldecoder(encoding)("ignore")
        self._held = b""
        self._fed_at = self._escaped_at = float("-inf")
        self._is_late = False

    @property
    def holds_escape(self) -> bool:
        """Whether the key was pressed, or a sequence has begun, cannot be told yet."""
        return self._held == b"\x1b"

    def give_up(self, now: float) -> list[str | Paste]:
        """Nothing has followed the Escape, so take it for the key."""
        if not self.holds_escape:
            return []
        self._held, self._escaped_at = b"", now
        return [ESCAPE]

    def feed(self, data: bytes, now: float) -> list[str | Paste]:
        found: list[str | Paste] = []
        if self.holds_escape and data[:1] not in b"[O]P_^X":
            found += self.give_up(now)
        elif now - self._fed_at > LATE and not _BEGUN.fullmatch(self._held):
            self._held = b""  # a paste or a report that never ended
        if not self._held and now - self._escaped_at < LATE and data[:1] in b"[O":
            self._held, self._is_late = b"\x1b", True
        self._held, self._fed_at = self._held + data, now
        found += self._split(now)
        if len(self._held) > LONGEST:
            self._held = self._held[: LONGEST - 16] + self._held[-16:]
        return found

    def _split(self, now: float) -> Iterator[str | Paste]:
        while held := self._held:
            if held[0] != 0x1B:
                text = held.partition(b"\x1b")[0]
                self._held, self._escaped_at = held[len(text) :], float("-inf")
                yield from self._letters.decode(text)
            elif held.startswith(_PASTE_START):
                text, end, rest = held[len(_PASTE_START) :].partition(_PASTE_END)
                if not end:
                    return
                self._held = rest
                yield Paste(text[:LONGEST].decode(self._encoding, "ignore"))
            elif whole := _WHOLE.match(held):
                self._held, late, self._is_late = held[whole.end() :], self._is_late, False
                if not late:
                    yield whole[0].decode("latin-1")
            elif cut := _BEGUN.match(held) or _STRING.match(held):
                if cut.end() == len(held) and not held.endswith((b"\x07", b"\x1b\\")):
                    return
                self._held, self._is_late = held[cut.end() :], False
            elif len(held) == 1:
                return
            elif held[1] in b"\x1b\x03":
                self._held, self._escaped_at = held[1:], now
                yield ESCAPE
            else:
                self._held = held[2:]  # a key with Alt, which means nothing here
