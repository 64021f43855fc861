"""The lines of a file, as people and other programs really save it."""

import io
import json
import re
from codecs import getincrementaldecoder
from collections.abc import Iterator
from pathlib import Path

import msgspec

from uno_tui.storage.errors import SaveError
from uno_tui.storage.files import cause, read_limited
from uno_tui.storage.lines import FILE_LIMIT, LINE_LIMIT

UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeError)
_LINE = re.compile(r"[^ \t\n\v\f].*")
_FILLER = "\0\x1a \t\v\f"  # a power cut leaves NULs, and DOS a mark, at the end
# What is left from the place at which JSON fails, if it only breaks off.
_BROKEN_OFF = re.compile(
    r"""
    (?<=[{\[,: ]) (?: "(?:[^"\\]|\\.)*+\\? | t|tr|tru | f|fa|fal|fals | n|nu|nul | - )  # a value
    | \\?u[0-9a-f]{0,4}  # an escape
    |  # or nothing
    """,
    re.VERBOSE,
)
_UNDECODED = re.compile("[\udc80-\udcff]")


class Reader:
    """It decodes no further than it is read, so junk costs no more than its first line."""

    def __init__(self, path: Path) -> None:
        """Raises SaveError."""
        try:
            self.raw = read_limited(path, FILE_LIMIT)
        except OSError as error:
            raise SaveError(path, f"cannot be read: {cause(error)}") from None
        self.path = path
        self.torn: int | None = None  # the number of a last line that was dropped
        self._given: list[str] = []

    @property
    def tidy(self) -> bytes:
        """The lines read so far, as we would have written them."""
        return "\n".join([*self._given, ""]).encode()

    def __iter__(self) -> Iterator[tuple[int, str]]:
        """The lines that are not blank, by number, but for a last one that was being written."""
        last = None
        for line in self._lines():
            if last:
                yield self._give(*last[:2])
            last = line
        if not last:
            return
        number, text, ended = last
        filled, text = text.endswith("\0"), text.rstrip(_FILLER)
        if len(text) <= LINE_LIMIT and self._given and _is_torn(text, ended):
            self.torn = number if text or filled else None
        elif text:
            self.torn = number + 1 if filled else None
            yield self._give(number, text)

    def _give(self, number: int, text: str) -> tuple[int, str]:
        if not text.isascii() and _UNDECODED.search(text):
            raise SaveError(self.path, f"is not UTF-8 (see line {number})")
        self._given.append(text := text.rstrip(" \t\v\f"))
        return number, text

    def _lines(self) -> Iterator[tuple[int, str, bool]]:
        """Each with its number, and whether a line break ends it."""
        letters = getincrementaldecoder(json.detect_encoding(self.raw))("surrogateescape")
        decoder = io.IncrementalNewlineDecoder(letters, translate=True)
        number, rest = 1, ""
        for start in range(0, len(self.raw), LINE_LIMIT):
            try:
                rest += decoder.decode(self.raw[start : start + LINE_LIMIT])
            except UnicodeError:
                raise SaveError(self.path, "is not UTF-8") from None
            whole, _, rest = rest.rpartition("\n") if "\n" in rest else (None, "", rest)
            if whole is not None:
                at = 0
                for line in _LINE.finditer(whole):
                    number, at = number + whole.count("\n", at, line.start()), line.start()
                    yield number, line[0], True
                number += whole.count("\n", at) + 1
            if len(rest) > LINE_LIMIT:
                if len(filled := rest.rstrip(_FILLER)) > LINE_LIMIT:
                    break
                rest = rest[: len(filled) + 1]
        if rest.strip():
            yield number, rest.lstrip(), False


def _is_torn(text: str, ended: bool) -> bool:
    """Whether a last line was cut short. An editor may have ended it with a line break since."""
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        return not ended or "\0" in text or bool(_BROKEN_OFF.fullmatch(text, error.pos))
    except RecursionError:
        return not ended
    return False
