"""A small JSON file of what a player has done."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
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
_LONGEST_WAIT = 2  # seconds, for another window to finish writing


class Ledger(Generic[T]):
    """Entries by key. A file that cannot be read is named in `fault`, and never overwritten."""

    def __init__(self, path: Path, shape: type[dict[str, T]]) -> None:
        self._path, self._shape = path, shape
        self.entries: dict[str, T] = {}
        self.fault = ""
        self._read()

    def put(self, key: str, entry: T) -> None:
        self.update(key, lambda: entry)

    def update(self, key: str, decide: Callable[[], T | None]) -> None:
        """Write the entry that `decide` gives, if any. It sees what other windows have written."""
        with self._one_window_at_a_time():
            is_sound = self._read()
            if (entry := decide()) is None:
                return
            self.entries[key] = entry
            if is_sound:
                self._write()

    @contextmanager
    def _one_window_at_a_time(self) -> Iterator[None]:
        from filelock import FileLock  # slow to import, and the menu does not need it

        path = self._path.with_name(f".{self._path.name}.lock")
        with ExitStack() as held:
            # Without a lock it is still written, and a write that fails says why.
            with suppress(OSError, NotImplementedError):
                held.enter_context(FileLock(path, _LONGEST_WAIT, fallback_to_soft=False))
            yield

    def _write(self) -> None:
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
