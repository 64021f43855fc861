"""The trash: deleted saves, in a folder for each day, until they have been there for 30 days."""

import os
import shutil
from datetime import date, timedelta
from pathlib import Path

from uno_tui.language import phrase
from uno_tui.storage import days
from uno_tui.storage.errors import SaveError
from uno_tui.storage.files import os_error_words
from uno_tui.storage.journal import free_path
from uno_tui.storage.library import delete
from uno_tui.storage.paths import Folders

DAYS_KEPT = 30


class Trash:
    """The deleted saves of one home. Everything here raises SaveError."""

    def __init__(self, folders: Folders) -> None:
        self._saves = folders.saves
        self._folder = folders.data / "trash"

    def put(self, save: Path) -> Path:
        """Move a save into the trash, and return where it is now."""
        place = _place_for(save, self._folder / str(days.now().date()))
        delete(save, lambda path: _move(path, place))
        return place

    def restore(self, deleted: Path) -> Path:
        """Move a save back among the others, and return where it is now."""
        place = _place_for(deleted, self._saves)
        try:
            _move(deleted, place)
        except OSError as error:
            raise SaveError(
                deleted, phrase("cannot be put back: {reason}", reason=os_error_words(error))
            ) from None
        return place

    def contents(self) -> list[Path]:
        """List the deleted saves, the last deleted first, after removing those that are too old."""
        oldest = days.now().date() - timedelta(DAYS_KEPT)
        found: list[Path] = []
        try:
            for folder in sorted(self._folder.glob("????-??-??"), reverse=True):
                if (day := _day_of(folder)) and day < oldest:
                    shutil.rmtree(folder)
                elif day:
                    found += sorted(folder.glob("[!.]*"))
        except OSError as error:
            raise SaveError(
                self._folder, phrase("cannot be emptied: {reason}", reason=os_error_words(error))
            ) from None
        return found


def _day_of(folder: Path) -> date | None:
    try:
        return date.fromisoformat(folder.name)
    except ValueError:  # somebody's own folder, which is left alone
        return None


def _place_for(save: Path, folder: Path) -> Path:
    """Keep a save's name where that is free, as rooms and the daily deal know it by that."""
    place = folder / save.name
    return free_path(folder, save.stem[:60]) if os.path.lexists(place) else place


def _move(save: Path, place: Path) -> None:
    place.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(save, place)
