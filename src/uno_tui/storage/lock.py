"""The lock that tells other windows that a save or a room is open."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from uno_tui.storage.errors import OpenElsewhere
from uno_tui.storage.files import real_path

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Lock:
    """A claim on a file, which the system drops if the program dies.

    It is a courtesy to other windows: no save's safety rests on it.
    """

    def __init__(self, save: Path) -> None:
        self._save = save
        self._held: BaseFileLock | None = None

    @property
    def path(self) -> Path:
        """The empty file, beside the real one, on which the system holds the lock."""
        real = real_path(self._save)
        return real.parent / f".{real.name}.lock"

    def take(self) -> None:
        """Take the lock, or raise OpenElsewhere. Where the folder refuses locks, do without."""
        if self._held:
            return
        from filelock import FileLock, Timeout  # slow to import, and the menu does not need it

        with suppress(OSError, NotImplementedError):
            # A soft lock would outlive a crash.
            lock = FileLock(self.path, thread_local=False, fallback_to_soft=False)
            try:
                lock.acquire(timeout=0)
            except Timeout:
                raise OpenElsewhere(self._save) from None
            self._held = lock

    def release(self) -> None:
        if self._held:
            self._held.release()
            self._held = None
