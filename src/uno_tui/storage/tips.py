"""Which tips have been shown, so that each is shown once."""

from pathlib import Path

from uno_tui.language import phrase
from uno_tui.storage.store import Store, Text


class SeenTips:
    """The names of the tips that have been shown. With no file, they last for the visit."""

    def __init__(self, path: Path | None = None) -> None:
        self._store = _store_at(path) if path else None
        self._names = self._store.read() if self._store else frozenset()

    @property
    def fault(self) -> str:
        """Why the file cannot be read or written, or "" if it can."""
        return self._store.warning if self._store else ""

    def is_new(self, name: str) -> bool:
        """Whether a tip has yet to be shown. Asking marks it as shown."""
        if name in self._names:
            return False
        self._names |= {name}
        if self._store:
            self._store.update(lambda names: names | {name})
        return True


def _store_at(path: Path) -> Store[frozenset[str]]:
    if_deleted = phrase("the tips are then shown again")
    return Store(path, Text(_parse, _to_bytes), frozenset(), if_deleted)


def _parse(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _to_bytes(names: frozenset[str]) -> bytes:
    return "".join(f"{name}\n" for name in sorted(names)).encode()
