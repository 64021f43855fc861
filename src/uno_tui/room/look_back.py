"""Opening a save to be watched or reviewed, without the cards that are still somebody's secret."""

from pathlib import Path

from msgspec import Struct

from uno_tui.core.pad import Pad
from uno_tui.core.scorer import sheet_of
from uno_tui.core.sheet import ScoreSheet
from uno_tui.core.view import View
from uno_tui.language import phrase
from uno_tui.room.guests_of import guests_of
from uno_tui.storage import savefile
from uno_tui.storage.errors import SaveError
from uno_tui.storage.paths import Folders
from uno_tui.table import daily
from uno_tui.table.protocol import Replays
from uno_tui.table.replay import Replay


class Glance(Struct, frozen=True):
    """A save as anybody may see it: its score sheet, and the table as it was left."""

    sheet: ScoreSheet
    table: View | None  # an onlooker's; a score pad has none
    little_ones: bool = False


def glance(path: Path) -> Glance:
    """Read what a preview shows of a save. Raises SaveError."""
    kept = savefile.read(path)
    if isinstance(kept, Pad):
        return Glance(kept.sheet(), None)
    return Glance(sheet_of(kept), kept.onlooker_view(), kept.notes.little_ones)


def look_back(path: Path, folders: Folders | None) -> Replays | ScoreSheet:
    """A match to watch, or a pad's sheet. Raises SaveError."""
    kept = savefile.read(path)
    if isinstance(kept, Pad):
        return kept.sheet()
    if daily.is_running(kept):
        # Translators: this follows a file's name.
        reason = phrase("is a daily deal, and shows only its finished rounds: there is none")
    elif folders and guests_of(kept, folders):
        # Translators: this follows a file's name.
        reason = phrase(
            "is being played with guests, and shows only its finished rounds: there is none"
        )
    else:
        return Replay(kept)
    if not sheet_of(kept).rounds:
        raise SaveError(path, reason)
    return Replay(kept, finished_only=True)
