"""The open file of a match being played. It writes only to its own file, and only adds to it.

The exception is a line that needs a newer format: the file is then rewritten once, atomically.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import Self

from uno_tui.storage import lines
from uno_tui.storage.errors import OpenElsewhere
from uno_tui.storage.files import cause, printable, sync, write_atomically
from uno_tui.storage.lock import Lock

_Fingerprint = tuple[int, ...]  # it changes whenever a file does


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
        self._as_left: _Fingerprint | None = None  # how we left the file, when that is known
        self._size = 0
        self._outdated = b""  # what the file was to hold, before its format was raised

    @classmethod
    def create(cls, path: Path, data: bytes) -> Self:
        journal = cls(path, data, Lock(path))
        journal.flush()
        return journal

    def append(self, line: lines.MatchLine | lines.PadLine) -> None:
        if version := lines.version_forced_by(line):
            self._raise_format(version)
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

    def _raise_format(self, version: int) -> None:
        """So that an older release refuses the save as newer, and does not misread it."""
        data = bytes(self._data)
        if (raised := lines.with_version(data, version)) != data:
            self._outdated, self._data, self._as_left = data, bytearray(raised), None

    def _write(self) -> None:
        left, self._as_left = self._as_left, None
        if left and left == self._fingerprint():
            size = self._size
            if size < len(self._data):
                self._add(size)
        elif not self._catch_up():
            return
        self._as_left, self._size = self._fingerprint(), len(self._data)

    def _catch_up(self) -> bool:
        """The file may be gone, rolled back, half written, untidy, outdated, or somebody else's.

        False if it holds all of ours and goes on from there: we have nothing to add to it yet.
        """
        there = None
        if self._fingerprint():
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

    def _fingerprint(self) -> _Fingerprint | None:
        with suppress(FileNotFoundError):
            status = self.path.stat()
            return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        return None


def free_path(folder: Path, start: str) -> Path:
    while os.path.lexists(path := folder / f"{start}-{os.urandom(2).hex()}{lines.SUFFIX}"):
        pass
    return path
