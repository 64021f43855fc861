"""Exporting a save, in any of the formats."""

from pathlib import Path
from typing import NamedTuple

from uno_tui.core.match import Match
from uno_tui.core.pad import Pad
from uno_tui.export.formats import FORMATS
from uno_tui.language import phrase
from uno_tui.storage import savefile
from uno_tui.storage.errors import SaveError
from uno_tui.storage.files import os_error_words, write_with_folders
from uno_tui.storage.paths import Folders
from uno_tui.storage.reader import Reader
from uno_tui.table.replay import Replay
from uno_tui.text import export


class Export(NamedTuple):
    """The bytes of an exported file."""

    data: bytes
    holds_hands: bool = False  # of a match that is still being played


def exported(path: Path, form: str) -> Export:
    """Export a save. Raises SaveError."""
    kept = savefile.fold(reader := Reader(path))
    if form == "save":
        return Export(reader.tidy, holds_hands=isinstance(kept, Match) and not kept.winners())
    if form == "html":
        return Export(_as_a_page(kept).encode())
    writers = {"text": export.transcript, "csv": export.score_sheet, "json": export.as_json}
    text = writers[form](kept)
    # Without a byte-order mark, spreadsheets misread names that are not ASCII.
    return Export(text.encode("utf-8-sig" if form == "csv" and not text.isascii() else "utf-8"))


def export_to_the_folder(path: Path, form: str, folders: Folders) -> tuple[Path, Export]:
    """Export a save into the exports folder, and return the new file too. Raises SaveError."""
    out = folders.data / "exports" / (path.stem + FORMATS[form].suffix)
    made = exported(path, form)
    try:
        write_with_folders(out, made.data)
    except OSError as error:
        reason = phrase("cannot be written: {reason}", reason=os_error_words(error))
        raise SaveError(out, reason) from None
    return out, made


def _as_a_page(kept: Match | Pad) -> str:
    from uno_tui.export.replay_page import replay_page  # the art is slow to import

    return replay_page(kept.sheet() if isinstance(kept, Pad) else Replay(kept))
