"""Saying that one program is playing a match."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from uno_tui.storage.errors import OpenElsewhere
from uno_tui.storage.files import real_path

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Lock:
    """The system drops it if the program dies. It is a courtesy: no save's safety rests on it."""

    def __init__(self, save: Path) -> None:
        self._save = save
        self._held: BaseFileLock | None = None

    @property
    def path(self) -> Path:
        real = real_path(self._save)
        return real.parent / f".{real.name}.lock"

    def take(self) -> None:
        """Raises OpenElsewhere. Where the folder refuses locks, it does without."""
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
