"""Reading and writing whole save files."""

from collections.abc import Callable
from functools import lru_cache
from os import PathLike
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core.audit import Impossible, fold_checked
from uno_tui.core.errors import IllegalMove, SetupError
from uno_tui.core.history import Step
from uno_tui.core.match import Match, Notes
from uno_tui.core.moves import Move
from uno_tui.core.setup import TITLE_CELLS, check_text
from uno_tui.storage import lines
from uno_tui.storage.files import as_utf8, cause, printable, read_limited, write_atomically

FILE_LIMIT = 64 * 2**20
LINE_LIMIT = 2**20

_LINE = msgspec.json.Decoder(lines.Line)
_UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeDecodeError)
_IMPOSSIBLE = (Impossible, SetupError, IllegalMove)


class SaveError(Exception):
    """A save cannot be read or written. The message is one line that names the cause."""

    def __init__(self, path: Path, reason: str) -> None:
        self.path, self.reason = path, printable(reason)
        super().__init__(f"{printable(path)}: {self.reason}")


class Damaged(SaveError):
    """One line is wrong. `good` is the match up to there, if it had been dealt."""

    def __init__(self, path: Path, line: int, reason: str, good: Match | None) -> None:
        super().__init__(path, f"line {line} {reason}")
        self.line, self.good = line, good


class Reading(Struct):
    match: Match
    repair: bytes | None  # what the file must become before anything is appended to it
    size: int
    torn: int | None  # the number of a last line that was dropped


class _Stamp(Struct):
    format: str
    version: object


Judge = Callable[[Match, Step], str | None]


def load(path: str | PathLike[str]) -> Match:
    """Read a saved match. A torn last line is dropped; any other fault raises SaveError."""
    return read(Path(path)).match


def save(match: Match, path: str | PathLike[str]) -> None:
    """Write a whole match, with its redo history. A failure raises SaveError and spoils nothing."""
    try:
        write_atomically(Path(path), lines.encode_match(match))
    except OSError as error:
        raise SaveError(Path(path), f"cannot be written: {cause(error)}") from None


def read(path: Path, judge: Judge | None = None) -> Reading:
    """Fold a file. `judge` sees each step before it is folded, and may say what is wrong."""
    try:
        raw = read_limited(path, FILE_LIMIT)
    except OSError as error:
        raise SaveError(path, f"cannot be read: {cause(error)}") from None
    numbered, torn = _whole_lines(as_utf8(raw))
    if not numbered:
        raise SaveError(path, "is empty")
    match = _start(path, numbered[0][1])
    for number, text in numbered[1:]:
        try:
            if len(text) > LINE_LIMIT:
                raise Impossible(f"it is over the limit of {LINE_LIMIT // 2**20} MB a line")
            line = _LINE.decode(text)
            if judge and type(line) is Step and (verdict := judge(match, line)):
                raise Damaged(path, number, verdict, _last_good(match))
            _apply(match, line)
        except _UNREADABLE as error:
            raise Damaged(path, number, f"is damaged ({error})", _last_good(match)) from None
        except _IMPOSSIBLE as error:
            raise Damaged(path, number, f"is impossible: {error}", _last_good(match)) from None
    if not match.history.steps:
        raise SaveError(path, "ends before the first deal")
    clean = b"\n".join([text for _, text in numbered]) + b"\n"
    return Reading(match, None if clean == raw else clean, len(raw), torn)


def _whole_lines(data: bytes) -> tuple[list[tuple[int, bytes]], int | None]:
    """The lines that are not blank, by number; and the number of one that was being written."""
    ends_in_nuls = data.endswith(b"\0")
    data = data.rstrip(b"\0\x1a")
    numbered = [(n, line) for n, text in enumerate(data.splitlines(), 1) if (line := text.strip())]
    if len(numbered) > 1 and len(last := numbered[-1][1]) <= LINE_LIMIT:
        try:
            msgspec.json.decode(last, type=msgspec.Raw)
        except _UNREADABLE as error:
            if not data.endswith((b"\n", b"\r")) or b"\0" in last or "truncated" in str(error):
                return numbered[:-1], numbered[-1][0]
    return numbered, numbered[-1][0] + 1 if numbered and ends_in_nuls else None


def _start(path: Path, text: bytes) -> Match:
    if len(text) > LINE_LIMIT:
        raise SaveError(path, f"its first line is over the limit of {LINE_LIMIT // 2**20} MB")
    try:
        stamp = msgspec.json.decode(text, type=_Stamp)
    except _UNREADABLE:
        stamp = None
    if not stamp or stamp.format != lines.FORMAT:
        raise SaveError(path, "is not an uno-tui save")
    if type(stamp.version) is not int or stamp.version < 1:
        raise Damaged(path, 1, "is damaged: its version is not a whole number from 1 up", None)
    if stamp.version > lines.FORMAT_VERSION:
        raise SaveError(path, f"needs a newer uno-tui (it has save format {stamp.version})")
    try:
        head = msgspec.json.decode(text, type=lines.Header)
        match = Match(head.edition, head.seats, head.seed, head.rules, head.target)
        match.notes = Notes(
            created=head.created,
            undo=head.undo,
            little_ones=head.little_ones,
            inherited=head.inherited,
            undone=head.undone,
        )
        retitle(match, head.title)
    except _UNREADABLE + _IMPOSSIBLE as error:
        raise Damaged(path, 1, f"is damaged: {error}", None) from None
    return match


def _apply(match: Match, line: lines.Line) -> None:
    history = match.history
    if isinstance(line, Step):
        if history.steps or line.move != "position":
            line.move = _tidy(line.move)
        fold_checked(history.state, line)
        history.record(line)
    elif isinstance(line, lines.GoTo):
        if line.move >= len(history.steps):
            raise Impossible(f"there is no move {line.move} to go to")
        match.take_back_to(line.move)
    elif isinstance(line, lines.Retitled):
        retitle(match, line.title)
    else:
        match.reseat(line.seats)


@lru_cache(maxsize=1024)
def _tidy(move: str) -> str:
    """Notation is read forgivingly, but whoever reads the history expects its one true form."""
    return str(Move.parse(move))


def retitle(match: Match, title: str | None) -> None:
    if title is not None:
        check_text(title, "title", TITLE_CELLS)
    match.notes = replace(match.notes, title=title)


def _last_good(match: Match) -> Match | None:
    if not match.history.steps:
        return None
    match.history.refold()
    return match.copy()
