"""A small JSON file of what a player has done."""

import os
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from uno_tui.storage.files import (
    cause,
    printable,
    read_text,
    write_with_folders,
)

T = TypeVar("T")
_LIMIT = 16 * 2**20


class Ledger(Generic[T]):
    """One that cannot be read is named in `fault`, and never overwritten."""

    def __init__(self, path: Path, shape: type[dict[str, T]]) -> None:
        self._path, self._shape = path, shape
        self.entries: dict[str, T] = {}
        self.fault = ""
        self._read()

    def put(self, key: str, entry: T) -> None:
        is_sound = self._read()  # another window may have added to it
        self.entries[key] = entry
        if is_sound:
            try:
                write_with_folders(self._path, msgspec.json.encode(self.entries))
            except OSError as error:
                self.fault = f"{self._path.name} cannot be written: {cause(error)}."

    def _read(self) -> bool:
        try:
            if os.path.lexists(self._path):
                text = read_text(self._path, _LIMIT)
                self.entries |= msgspec.json.decode(text, type=self._shape)
        except (OSError, ValueError, RecursionError) as error:
            why = cause(error) if isinstance(error, OSError) else printable(error, 80)
            self.fault = f"{self._path.name} cannot be read, and is left as it is: {why}."
            return False
        self.fault = ""
        return True
