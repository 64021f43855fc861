"""Finding the save of a room's match, even if it has been given another name."""

import os
from pathlib import Path

from uno_tui.room.record import RoomMatch, key_from
from uno_tui.storage import savefile
from uno_tui.storage.library import Library
from uno_tui.storage.paths import SUFFIX


def save_of(room_match: RoomMatch, library: Library) -> Path:
    """Find the file that holds a match. Raises SaveError if the folder of saves cannot be read.

    If none does, it is the file that used to: opening that says what is wrong.
    """
    known = library.folders.saves / room_match.save
    # One that is there but damaged is reported, and not passed over for an older copy.
    if os.path.lexists(known) and key_in(known) in (room_match.key, None):
        return known
    candidates = [library.path(entry) for entry in library.newest_first()]
    if known.parent != library.folders.saves:
        candidates += sorted(known.parent.glob(f"*{SUFFIX}"))
    return next((path for path in candidates if key_in(path) == room_match.key), known)


def key_in(path: Path) -> str | None:
    """Read the key of the match in a file; None if the file does not begin as a save does."""
    header = savefile.header_of(path)
    return key_from(header.seed, header.created) if header else None
