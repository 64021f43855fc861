"""The open file of a match being played. It writes only to its own file, and only adds to it.

The exception is a save in an older format, which its first new line upgrades, atomically.
"""

import os
from pathlib import Path
from typing import Self

from uno_tui.language import Phrase, Wording, phrase
from uno_tui.storage import lines
from uno_tui.storage.errors import OpenElsewhere
from uno_tui.storage.files import (
    Fingerprint,
    fingerprint,
    os_error_words,
    printable,
    sync,
    write_atomically,
)
from uno_tui.storage.lock import Lock
from uno_tui.storage.paths import SUFFIX


class _NotOurs(Exception):
    """Somebody else has written to the file."""


class Journal:
    """The writer of one open save.

    Every line is on disk before `append` returns, unless `trouble` says why not. A write that fails
    never stops play: its lines wait for the next `flush`.
    """

    def __init__(self, path: Path, data: bytes, lock: Lock, found: bytes | None = None) -> None:
        """Take over a save that should hold `data`. `found` is its bytes, if they differ."""
        self.path = path
        self._trouble: Wording | None = None
        self._notice: Phrase | None = None
        self._data = bytearray(data)
        self._found = found
        self._lock = lock
        self._as_left: Fingerprint | None = None  # how we left the file, when that is known
        self._size = 0  # of the file as we left it
        self._outdated = b""  # what the file was to hold, before it was upgraded
        self._is_upgraded = False

    @classmethod
    def create(cls, path: Path, data: bytes) -> Self:
        """Write a new save, and return its journal."""
        journal = cls(path, data, Lock(path))
        journal.flush()
        return journal

    @property
    def trouble(self) -> str | None:
        """Why the last write failed, in the reader's language."""
        return None if self._trouble is None else str(self._trouble)

    @property
    def notice(self) -> str | None:
        """That play goes on in another file, in the reader's language."""
        return None if self._notice is None else str(self._notice)

    def append(self, line: lines.MatchLine | lines.PadLine) -> None:
        """Add a line to the save."""
        if not self._is_upgraded:
            self._upgrade()
        self._data += lines.encode(line)
        self.flush()

    def flush(self) -> None:
        """Look at the file, and write whatever it lacks."""
        try:
            lines.check_size(self._data)
            try:
                self._write()
            except _NotOurs:
                self._move_aside()
                self._write()
        except OSError as error:
            self._trouble = os_error_words(error)
        except (OpenElsewhere, _NotOurs):
            self._trouble = phrase("the match is open in another window")
        else:
            self._trouble = None

    def close(self) -> None:
        """Write whatever the file lacks, and let other windows open it."""
        self._as_left = None  # compare every byte: not every file system keeps exact times
        self.flush()
        self._lock.release()

    def _upgrade(self) -> None:
        """Put the save into the newest format. The next write replaces the file."""
        self._is_upgraded = True
        data = bytes(self._data)
        if (upgraded := lines.in_newest_format(data)) != data:
            self._outdated = data
            self._data = bytearray(upgraded)
            self._as_left = None

    def _write(self) -> None:
        """Add the new lines if the file is as we left it, and otherwise compare it with ours."""
        left = self._as_left
        self._as_left = None  # it stays unknown if the write fails
        if left and left == fingerprint(self.path):
            if self._size < len(self._data):
                self._add(self._size)
        elif not self._catch_up():
            return
        self._as_left = fingerprint(self.path)
        self._size = len(self._data)

    def _catch_up(self) -> bool:
        """Mend a file that is gone, rolled back, half written, untidy or outdated.

        Raises _NotOurs if it is somebody else's. Returns False if it holds all of ours and goes on
        from there, as we have nothing to add to it yet.
        """
        there = self._read_file()
        if there is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        is_untidy = there == self._found
        is_outdated = there and self._outdated.startswith(there)
        if there is None or is_untidy or is_outdated:
            self._lock.take()
            write_atomically(self.path, bytes(self._data))
            return True
        if not self._data.startswith(there):
            if there.startswith(self._data):
                return False
            raise _NotOurs
        if len(there) < len(self._data) or self._trouble:
            self._lock.take()
            self._add(len(there))
        return True

    def _read_file(self) -> bytes | None:
        """Return enough of the file to compare it with ours, or None if it is gone."""
        if not fingerprint(self.path):
            return None
        if not self.path.is_file():
            raise _NotOurs
        longest = max(len(self._data), len(self._found or b""), len(self._outdated))
        with self.path.open("rb") as file:
            return file.read(longest + 1)

    def _add(self, size: int) -> None:
        """Write our data from byte `size` on, at the end of the file."""
        with self.path.open("ab", buffering=0) as file:
            rest = self._data[size:]
            while rest:
                del rest[: file.write(rest)]
            sync(file.fileno())
            if os.fstat(file.fileno()).st_size != len(self._data):
                raise _NotOurs  # another writer came between our look and our write

    def _move_aside(self) -> None:
        """Go on in a new file, and leave the old one to whoever changed it."""
        self._lock.release()
        self.path = free_path(self.path.parent, self.path.stem[:60])
        self._lock = Lock(self.path)
        self._found = None
        self._notice = phrase(
            "Something else changed this match's file, so both are kept. This one is now {file}.",
            file=printable(self.path.stem),
        )


def free_path(folder: Path, start: str) -> Path:
    """Return an unused path for a save, whose name begins with `start`."""
    while os.path.lexists(path := folder / f"{start}-{os.urandom(2).hex()}{SUFFIX}"):
        pass
    return path
