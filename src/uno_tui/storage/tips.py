"""Which tips have been shown, so that each is shown once."""

from contextlib import suppress
from pathlib import Path

from uno_tui.storage.files import read_limited, write_atomically


class SeenTips:
    def __init__(self, path: Path | None = None) -> None:
        """With no file, they are remembered for the visit."""
        self._path = path
        self._names: set[bytes] = set()
        with suppress(OSError):
            self._names = set(read_limited(path, 2**20).split() if path else ())

    def is_new(self, name: str) -> bool:
        """True only the first time that it is asked."""
        if name.encode() in self._names:
            return False
        self._names.add(name.encode())
        if self._path:
            with suppress(OSError):
                write_atomically(self._path, b"".join(n + b"\n" for n in sorted(self._names)))
        return True
