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

_PASTE_START = b"\x1b[200~"
_PASTE_END = b"\x1b[201~"
# One byte of an old-style mouse report, which some terminals encode as UTF-8.
_BYTE = rb"(?:[\xc2-\xdf][\x80-\xbf]|[^\x03\x1b])"
# A whole sequence: a mouse report, a function key of the Linux console, CSI or SS3.
_WHOLE = re.compile(
    rb"\x1b(?:\[M" + _BYTE + rb"{3}|\[\[[A-E]|\[(?![M\[])[ -?]*[@-~]|O[0-9;]*[@-~])"
)
# The start of one of those.
_BEGUN = re.compile(rb"\x1b(?:\[M" + _BYTE + rb"{0,2}|\[\[|\[[ -?]*|O[0-9;]*)")
# A report that is a text (OSC, DCS and the like), with its end if that has come.
_STRING = re.compile(rb"\x1b[\]P_^X][^\x03\x07\x1b]*(\x07|\x1b\\|\x1b\Z|)")


class Paste(Struct):
    """Text that was pasted, and so must not be taken for keys."""

    text: str


class Splitter:
    """Splits bytes into letters, whole sequences and pastes.

    What is cut short or unknown is dropped.
    """

    def __init__(self, encoding: str = "utf-8") -> None:
        self._encoding = encoding
        self._letters = codecs.getincrementaldecoder(encoding)("ignore")
        self._held = b""
        self._fed_at = self._escaped_at = float("-inf")
        self._is_late = False  # the sequence's Escape was already taken for the key

    @property
    def holds_escape(self) -> bool:
        """Whether a lone Escape is waiting, which may be the key or the start of a sequence."""
        return self._held == b"\x1b"

    def give_up(self, now: float) -> list[str | Paste]:
        """Take a waiting Escape for the key, since nothing has followed it."""
        if not self.holds_escape:
            return []
        self._held = b""
        self._escaped_at = now
        return [ESCAPE]

    def feed(self, data: bytes, now: float) -> list[str | Paste]:
        """Add bytes that came at the time `now`, and return the pieces that they complete."""
        found: list[str | Paste] = []
        if self.holds_escape and data[:1] not in b"[O]P_^X":
            found += self.give_up(now)
        elif now - self._fed_at > LATE and not _BEGUN.fullmatch(self._held):
            self._held = b""  # a paste or a report that never ended
        may_follow_an_escape = now - self._escaped_at < LATE and data[:1] in b"[O"
        if not self._held and may_follow_an_escape:
            self._held = b"\x1b"
            self._is_late = True
        self._held = self._held + data
        self._fed_at = now
        found += self._split(now)
        if len(self._held) > LONGEST:
            self._held = self._held[: LONGEST - 16] + self._held[-16:]
        return found

    def _split(self, now: float) -> Iterator[str | Paste]:
        """Yield each whole piece of the held bytes, and keep what is unfinished."""
        while held := self._held:
            if not held.startswith(b"\x1b"):
                text = held.partition(b"\x1b")[0]
                self._held = held[len(text) :]
                self._escaped_at = float("-inf")
                yield from self._letters.decode(text)
            elif held.startswith(_PASTE_START):
                text, end, rest = held[len(_PASTE_START) :].partition(_PASTE_END)
                if not end:
                    return
                self._held = rest
                yield Paste(text[:LONGEST].decode(self._encoding, "ignore"))
            elif whole := _WHOLE.match(held):
                self._held = held[whole.end() :]
                was_late = self._is_late
                self._is_late = False
                if not was_late:
                    yield whole[0].decode("latin-1")
            elif cut := _BEGUN.match(held) or _STRING.match(held):
                if cut.end() == len(held) and not held.endswith((b"\x07", b"\x1b\\")):
                    return
                self._held = held[cut.end() :]
                self._is_late = False
            elif len(held) == 1:
                return
            elif held[1] in b"\x1b\x03":
                self._held = held[1:]
                self._escaped_at = now
                yield ESCAPE
            else:
                self._held = held[2:]  # a key with Alt, which means nothing here
