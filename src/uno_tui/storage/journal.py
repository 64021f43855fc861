"""The open file of a match being played. Every line is on disk before `append` returns."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Self

from uno_tui.core.match import Match
from uno_tui.storage import lines
from uno_tui.storage.files import cause, real_path, write_atomically
from uno_tui.storage.savefile import SaveError, read

if TYPE_CHECKING:
    from filelock import BaseFileLock


class OpenElsewhere(SaveError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, "is open in another window; close it there, or watch its replay")


class Lock:
    """Says that one program is playing a match. The system drops it if that program dies."""

    def __init__(self, path: Path) -> None:
        self._save = path
        self._held: BaseFileLock | None = None

    @property
    def path(self) -> Path:
        real = real_path(self._save)
        return real.parent / f".{real.name}.lock"

    def take(self) -> None:
        if self._held:
            return
        from filelock import FileLock, Timeout  # slow to import, and the menu does not need it

        lock = FileLock(self.path, thread_local=False)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise OpenElsewhere(self._save) from None
        self._held = lock

    def release(self) -> None:
        if self._held:
            self._held.release()
            self._held = None


class Journal:
    """A write that fails never stops play: `trouble` says why, and the lines wait for `flush`."""

    def __init__(self, path: Path, match: Match, lock: Lock) -> None:
        self.path, self.match = path, match
        self.trouble: str | None = None
        self._lock = lock
        self._size: int | None = None  # of the sound file; None until one has been written
        self._waiting = b""

    @classmethod
    def create(cls, path: Path, match: Match) -> Self:
        journal = cls(path, match, Lock(path))
        journal._waiting = lines.encode_match(match)
        journal.flush()
        return journal

    @classmethod
    def open(cls, path: Path) -> Self:
        lock = Lock(path)
        if os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
            with suppress(OSError):  # a read-only folder: `flush` will say so
                lock.take()
        try:
            reading = read(path)
        except SaveError:
            lock.release()
            raise
        journal = cls(path, reading.match, lock)
        if reading.repair:
            journal._waiting = reading.repair
        else:
            journal._size = reading.size
        return journal

    def append(self, line: lines.Line) -> None:
        self._waiting += lines.encode(line)
        self.flush()

    def flush(self) -> None:
        if not self._waiting:
            return
        try:
            if self._size is None or not self._append(self._size):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._lock.take()
                write_atomically(self.path, self._waiting)
                self._size = len(self._waiting)
        except OSError as error:
            self.trouble = cause(error)
        except OpenElsewhere:
            self.trouble = "the match is open in another window"
        else:
            self._waiting, self.trouble = b"", None

    def close(self) -> None:
        self.flush()
        self._lock.release()

    def _append(self, size: int) -> bool:
        """False if the file is no longer the one that was left, and must be written anew."""
        self._lock.take()
        with suppress(FileNotFoundError), self.path.open("r+b", buffering=0) as file:
            file.seek(size)
            # After a failed write, part of what is waiting may be there already.
            there = file.read()
            if os.fstat(file.fileno()).st_size >= size and self._waiting.startswith(there):
                rest = self._waiting[len(there) :]
                while rest:
                    rest = rest[file.write(rest) :]
                os.fsync(file.fileno())
                self._size = size + len(self._waiting)
                return True
        self._size, self._waiting = None, lines.encode_match(self.match)
        return False
