"""Reading and writing whole save files."""

import os
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import attrgetter
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core.audit import Impossible, fold_checked
from uno_tui.core.errors import IllegalMove, SetupError
from uno_tui.core.history import Step
from uno_tui.core.holders import Handover
from uno_tui.core.match import Match
from uno_tui.core.moves import Move
from uno_tui.core.pad import Pad
from uno_tui.core.setup import TITLE_CELLS, check_player
from uno_tui.core.shown_text import check_text
from uno_tui.language import Phrase, phrase
from uno_tui.storage import lines, times
from uno_tui.storage.errors import DamagedSave, NotASave, SaveError
from uno_tui.storage.files import os_error_words, write_atomically
from uno_tui.storage.journal import Journal
from uno_tui.storage.lines import LINE_LIMIT
from uno_tui.storage.lock import Lock
from uno_tui.storage.reader import UNREADABLE, Reader

_decoder = cache(msgspec.json.Decoder)  # made when first needed, which the menu may never
IMPOSSIBLE = (Impossible, SetupError, IllegalMove)


class _Format(Struct):
    format: str
    version: object


Judge = Callable[[Match, Step, int], Phrase | None]  # the number is that of the step's line


def load(path: str | os.PathLike[str]) -> Match:
    """Read a saved match. A torn last line is dropped; any other fault raises SaveError."""
    kept = read(Path(path))
    if isinstance(kept, Pad):
        cause = phrase("is a score pad, and holds no moves; `uno resume` opens it")
        raise SaveError(Path(path), cause)
    return kept


def read(path: Path) -> Match | Pad:
    return fold(Reader(path))


def header_of(path: Path) -> lines.Header | None:
    """Read only the header; None if the file does not begin as a save does."""
    try:
        _, first_line = next(iter(Reader(path)), (0, ""))
        return msgspec.json.decode(first_line, type=lines.Header)
    except (SaveError, *UNREADABLE):
        return None


def save(match: Match, path: str | os.PathLike[str]) -> None:
    """Write a whole match, with its redo history. A failure raises SaveError and spoils nothing."""
    # Saved again later, it must still be known for the same match.
    match.notes = replace(match.notes, created=match.notes.created or times.now())
    try:
        lines.check_size(data := lines.encode_match(match))
        write_atomically(Path(path), data)
    except OSError as error:
        raise SaveError(
            Path(path), phrase("cannot be written: {reason}", reason=os_error_words(error))
        ) from None


def reopen(path: Path) -> tuple[Match | Pad, Journal]:
    """Open a save to play on. Raises SaveError."""
    lock = Lock(path)
    if os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
        lock.take()
    try:
        match = fold(reader := Reader(path))
    except SaveError:
        lock.release()
        raise
    tidy = reader.tidy
    return match, Journal(path, tidy, lock, None if tidy == reader.raw else reader.raw)


def rescue(damage: DamagedSave) -> Match | Pad:
    """The match as it stood before its damaged line. Raises SaveError."""
    return fold(Reader(damage.path), before=damage.line)


def fold(reader: Reader, judge: Judge | None = None, before: int | None = None) -> Match | Pad:
    """Build a match or pad from its lines. `judge` may find fault with each step first."""
    path, numbered = reader.path, iter(reader)
    if not (first := next(numbered, None)):
        raise SaveError(path, phrase("is empty"))
    match = start(path, first[1])
    steps = match.changes if isinstance(match, Pad) else match.history.steps
    decode = _decoder(lines.PadLine if isinstance(match, Pad) else lines.MatchLine).decode
    for number, text in numbered:
        if number == before:
            break
        try:
            if len(text) > LINE_LIMIT:
                raise Impossible(
                    phrase("it is over the limit of {size} MB a line", size=LINE_LIMIT // 2**20)
                )
            line = decode(text)
            if type(line) is lines.Retitled:
                retitle(match, line.title)
            elif isinstance(match, Pad):
                match.apply(line)
            elif judge and type(line) is Step and (verdict := judge(match, line, number)):
                raise DamagedSave(path, number, verdict, bool(steps))
            else:
                apply(match, line)
        except UNREADABLE as error:
            cause = phrase("line {line} is damaged ({reason})", line=number, reason=str(error))
            raise DamagedSave(path, number, cause, bool(steps)) from None
        except IMPOSSIBLE as error:
            cause = phrase("line {line} is impossible: {reason}", line=number, reason=error)
            raise DamagedSave(path, number, cause, bool(steps)) from None
    if not steps and isinstance(match, Match):
        raise SaveError(path, phrase("ends before the first deal"))
    return match


def start(path: Path, text: str) -> Match | Pad:
    """Return the empty match or pad that a header describes. Raises SaveError."""
    if len(text) > LINE_LIMIT:
        raise SaveError(
            path, phrase("its first line is over the limit of {size} MB", size=LINE_LIMIT // 2**20)
        )
    try:
        form = msgspec.json.decode(text, type=_Format)
    except UNREADABLE:
        form = None
    if not form or form.format != lines.FORMAT:
        raise NotASave(path)
    if type(form.version) is not int or form.version < 1:
        raise _damaged_header(path, phrase("its version is not a whole number from 1 up"))
    if form.version > lines.FORMAT_VERSION:
        raise SaveError(
            path,
            phrase("needs a newer uno-tui (it has save format {version})", version=form.version),
        )
    try:
        head = msgspec.json.decode(text, type=lines.Header)
        match: Match | Pad
        if head.pad:
            match = Pad(head.game(), head.seats)
            match.created = head.created
        else:
            match = Match(head.game(), head.seats, head.seed)
            match.notes = head.notes()
            match.history.handovers = _checked(head.handovers, len(head.seats))
        retitle(match, head.title)
    except UNREADABLE + IMPOSSIBLE as error:
        raise _damaged_header(path, error) from None
    return match


def _damaged_header(path: Path, reason: Phrase | Exception) -> DamagedSave:
    return DamagedSave(path, 1, phrase("line 1 is damaged: {reason}", reason=reason))


def _checked(handovers: Sequence[Handover], seats: int) -> list[Handover]:
    for handover in handovers:
        check_player(handover.player)
        if handover.seat >= seats:
            raise Impossible(phrase("there is no seat {seat}", seat=handover.seat))
    return sorted(handovers, key=attrgetter("until"))


def apply(match: Match, line: Step | lines.GoTo | lines.Reseated) -> None:
    """Check a line and fold it into the match. Raises one of IMPOSSIBLE."""
    history = match.history
    if isinstance(line, Step):
        if history.steps or line.move != "position":
            line.move = usual_notation(line.move)
        fold_checked(history.state, line)
        history.record(line)
    elif isinstance(line, lines.GoTo):
        if line.move >= len(history.steps):
            raise Impossible(phrase("there is no move {number} to go to", number=line.move))
        match.take_back_to(line.move)
    else:
        match.reseat(line.seats)


@lru_cache(maxsize=1024)
def usual_notation(move: str) -> str:
    """Return a move in its one true notation, however forgivingly it was read."""
    return str(Move.parse(move))


def retitle(kept: Match | Pad, title: str | None) -> None:
    if title is not None:
        check_text(title, "title", TITLE_CELLS)
    if isinstance(kept, Pad):
        kept.title = title
    else:
        kept.notes = replace(kept.notes, title=title)
