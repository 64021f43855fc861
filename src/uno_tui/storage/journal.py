"""The open file of a match being played. It writes only to its own file, and only adds to it.

The exception is a save in an older format, which its first new line upgrades, atomically.
"""

import os
from pathlib import Path
from typing import Self

from uno_tui.storage import lines
from uno_tui.storage.errors import OpenElsewhere
from uno_tui.storage.files import Fingerprint, cause, fingerprint, printable, sync, write_atomically
from uno_tui.storage.lock import Lock


class _NotOurs(Exception):
    """Somebody else has written to the file."""


class Journal:
    """Every line is on disk before `append` returns, unless `trouble` says why not.

    A write that fails never stops play: its lines wait for the next `flush`.
    """

    def __init__(self, path: Path, data: bytes, lock: Lock, found: bytes | None = None) -> None:
        """`data` is what the file should hold; `found`, the untidy form in which it was read."""
        self.path = path
        self.trouble: str | None = None
        self.notice: str | None = None  # that play goes on in another file
        self._data, self._found, self._lock = bytearray(data), found, lock
        self._as_left: Fingerprint | None = None  # how we left the file, when that is known
        self._size = 0
        self._outdated = b""  # what the file was to hold, before it was upgraded
        self._is_upgraded = False

    @classmethod
    def create(cls, path: Path, data: bytes) -> Self:
        journal = cls(path, data, Lock(path))
        journal.flush()
        return journal

    def append(self, line: lines.MatchLine | lines.PadLine) -> None:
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
            self.trouble = cause(error)
        except (OpenElsewhere, _NotOurs):
            self.trouble = "the match is open in another window"
        else:
            self.trouble = None

    def close(self) -> None:
        self._as_left = None  # compare every byte: not every file system keeps exact times
        self.flush()
        self._lock.release()

    def _upgrade(self) -> None:
        """Put the save into the newest format. The next write replaces the file."""
        self._is_upgraded = True
        data = bytes(self._data)
        if (upgraded := lines.in_newest_format(data)) != data:
            self._outdated, self._data, self._as_left = data, bytearray(upgraded), None

    def _write(self) -> None:
        left, self._as_left = self._as_left, None
        if left and left == fingerprint(self.path):
            size = self._size
            if size < len(self._data):
                self._add(size)
        elif not self._catch_up():
            return
        self._as_left, self._size = fingerprint(self.path), len(self._data)

    def _catch_up(self) -> bool:
        """The file may be gone, rolled back, half written, untidy, outdated, or somebody else's.

        False if it holds all of ours and goes on from there: we have nothing to add to it yet.
        """
        there = None
        if fingerprint(self.path):
            if not self.path.is_file():
                raise _NotOurs
            with self.path.open("rb") as file:
                there = file.read(
                    max(map(len, (self._data, self._found or b"", self._outdated))) + 1
                )
        else:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        if there is None or there == self._found or (there and self._outdated.startswith(there)):
            self._lock.take()
            write_atomically(self.path, bytes(self._data))
            return True
        if not self._data.startswith(there):
            if there.startswith(self._data):
                return False
            raise _NotOurs
        if len(there) < len(self._data) or self.trouble:
            self._lock.take()
            self._add(len(there))
        return True

    def _add(self, size: int) -> None:
        with self.path.open("ab", buffering=0) as file:
            rest = self._data[size:]
            while rest:
                del rest[: file.write(rest)]
            sync(file.fileno())
            if os.fstat(file.fileno()).st_size != len(self._data):
                raise _NotOurs  # another writer came between our look and our write

    def _move_aside(self) -> None:
        self._lock.release()
        self.path = free_path(self.path.parent, self.path.stem[:60])
        self._lock, self._found = Lock(self.path), None
        self.notice = (
            "Something else changed this match's file, so both are kept. "
            f"This one is now {printable(self.path.stem)}."
        )


def free_path(folder: Path, start: str) -> Path:
    while os.path.lexists(path := folder / f"{start}-{os.urandom(2).hex()}{lines.SUFFIX}"):
        pass
    return path
