"""The lines of a file, as people and other programs really save it."""

import io
import json
import re
from codecs import getincrementaldecoder
from collections.abc import Iterator
from pathlib import Path

import msgspec

from uno_tui.language import phrase
from uno_tui.storage.errors import NotASave, SaveError
from uno_tui.storage.files import os_error_words, read_limited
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
_UNDECODED = re.compile("[\udc80-\udcff]")  # what "surrogateescape" makes of a bad byte


class Reader:
    """The lines of a save, in whatever encoding and line ending it has been given.

    It decodes no further than it is read, so junk costs no more than its first line.
    """

    def __init__(self, path: Path) -> None:
        """Read the file's bytes. Raises SaveError."""
        try:
            self.raw = read_limited(path, FILE_LIMIT)
        except OSError as error:
            # Translators: it follows a file's name and a colon, as all causes without a subject do.
            cause = phrase("cannot be read: {reason}", reason=os_error_words(error))
            raise SaveError(path, cause) from None
        self.path = path
        self.torn: int | None = None  # the number of a last line that was dropped
        self._given: list[str] = []

    @property
    def tidy(self) -> bytes:
        """The lines read so far, as we would have written them."""
        return "\n".join([*self._given, ""]).encode()

    def __iter__(self) -> Iterator[tuple[int, str]]:
        """Yield each line that is not blank, with its number. A torn last line is left out."""
        number, last, has_line_break = 0, "", True
        for line in self._lines():
            if last:
                yield self._give(number, last)
            number, last, has_line_break = line
        if not last:
            return
        text = last.rstrip(_FILLER)
        ends_in_nuls = last.endswith("\0")
        could_be_torn = len(text) <= LINE_LIMIT and self._given  # a header is never dropped
        if could_be_torn and _is_torn(text, has_line_break):
            self.torn = number if text or ends_in_nuls else None
        elif text:
            self.torn = number + 1 if ends_in_nuls else None
            yield self._give(number, text)

    def _give(self, number: int, text: str) -> tuple[int, str]:
        """Check and tidy a line, and remember it for `tidy`."""
        if not text.isascii() and _UNDECODED.search(text):
            if not self._given and not text.startswith("{"):
                raise NotASave(self.path)
            raise SaveError(self.path, phrase("is not UTF-8 (see line {line})", line=number))
        text = text.rstrip(" \t\v\f")
        self._given.append(text)
        return number, text

    def _lines(self) -> Iterator[tuple[int, str, bool]]:
        """Decode the file a piece at a time, and yield the lines that are not blank.

        Each comes as its number, its text, and whether a line break ends it.
        """
        letters = getincrementaldecoder(json.detect_encoding(self.raw))("surrogateescape")
        decoder = io.IncrementalNewlineDecoder(letters, translate=True)
        number = 1
        rest = ""  # decoded, but not yet ended by a line break
        for start in range(0, len(self.raw), LINE_LIMIT):
            try:
                rest += decoder.decode(self.raw[start : start + LINE_LIMIT])
            except UnicodeError:
                raise SaveError(self.path, phrase("is not UTF-8")) from None
            whole, line_break, rest = rest.rpartition("\n")
            if line_break:
                at = 0
                for line in _LINE.finditer(whole):
                    number += whole.count("\n", at, line.start())
                    at = line.start()
                    yield number, line[0], True
                number += whole.count("\n", at) + 1
            if len(rest) > LINE_LIMIT:
                length = len(rest.rstrip(_FILLER))
                if length > LINE_LIMIT:
                    break
                rest = rest[: length + 1]  # one character of a long filler tells as much as all
        if rest.strip():
            yield number, rest.lstrip(), False


def _is_torn(text: str, has_line_break: bool) -> bool:
    """Whether a last line was cut short. An editor may have ended it with a line break since."""
    try:
        json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        return not has_line_break or "\0" in text or bool(_BROKEN_OFF.fullmatch(text, error.pos))
    except RecursionError:
        return not has_line_break
    return False
