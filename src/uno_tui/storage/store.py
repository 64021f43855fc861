"""Small files that are read and written whole: the streak, the settings, a room, a cache.

Every one of them follows the same four rules:

1. It has a limit on its size, for reading and for writing.
2. It is written atomically, and only if something has changed.
3. A change that cannot be written stays in force. It is tried again with the next change to that
   file, and by `write_waiting` when the program ends.
4. A file that cannot be read is named to the player, and is never overwritten.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from uno_tui.language import Phrase, Wording, phrase
from uno_tui.storage.files import error_words, printable, read_text, write_atomically

T = TypeVar("T")
MEGABYTE = 2**20
_CACHE_LIMIT = 128 * MEGABYTE
_LONGEST_WAIT = 2  # seconds, for another window to finish writing


class StoreError(Exception):
    """A store's file cannot be used. `reason` is the cause alone, without the file's name."""

    def __init__(self, message: Phrase, reason: Wording) -> None:
        super().__init__(message)
        self.reason = reason


class CannotRead(StoreError):
    """The file is there, but is damaged, too large or not to be opened."""


class CannotWrite(StoreError):
    """The disk refuses the file, or it would be too large."""


class Format(Protocol[T]):
    """How a value is spelled in a file. Both methods raise OSError or ValueError."""

    def read(self, path: Path, limit: int) -> T:
        """Return the value in a file of at most `limit` bytes."""

    def encode(self, value: T, path: Path) -> bytes:
        """Return the bytes to put in place of the file at `path`, which may be missing."""


class Text(Generic[T]):
    """The format that two functions make. `parse` raises ValueError for a damaged file."""

    def __init__(self, parse: Callable[[str], T], to_bytes: Callable[[T], bytes]) -> None:
        self._parse = parse
        self._to_bytes = to_bytes

    def read(self, path: Path, limit: int) -> T:
        try:
            return self._parse(read_text(path, limit))
        except (ValueError, RecursionError) as error:
            raise ValueError(
                phrase("it is damaged ({reason})", reason=printable(error, 80))
            ) from None

    def encode(self, value: T, path: Path) -> bytes:
        return self._to_bytes(value)


class Json(Text[T]):
    """The format of one JSON value, of a type that msgspec knows."""

    def __init__(self, shape: type[T]) -> None:
        super().__init__(lambda text: msgspec.json.decode(text, type=shape), msgspec.json.encode)


@dataclass
class Store(Generic[T]):
    """One small file, and the value in it. Making a store does not touch the disk."""

    path: Path
    format: Format[T]
    default: T  # the value while there is no file
    if_deleted: Wording  # what deleting the file loses, as in "the tips are then shown again"
    limit: int = MEGABYTE
    private: bool = False  # only its owner may read it, from its first byte on
    takes_turns: bool = False  # windows wait for each other, so that no change is lost
    # What went wrong in the last `read`, `update`, `put` or `retry`.
    fault: StoreError | None = field(default=None, init=False)

    @property
    def warning(self) -> str:
        """The fault in words for the player, or "" if there is none."""
        return str(self.fault or "")

    def load(self) -> T:
        """Return what the file itself holds. Raises CannotRead."""
        try:
            return self.format.read(self.path, self.limit)
        except (FileNotFoundError, NotADirectoryError):
            if not os.path.lexists(self.path):
                return self.default
            reason: Wording = phrase("it is a link to a file that is missing")
        except (OSError, ValueError) as error:
            reason = error_words(error)
        raise CannotRead(
            phrase(
                "{file} cannot be read, and is left as it is: {reason}. "
                "Mend it, or delete it: {consequence}.",
                file=self.path.name,
                reason=reason,
                consequence=self.if_deleted,
            ),
            reason,
        )

    def read(self) -> T:
        """Return the value in force: the file's or the default, with the changes that wait."""
        value = self._load_or_default()
        if waiting := _waiting.get(self.path):
            self.fault = self.fault or waiting.fault
            for change in waiting.changes:
                value = change(value)
        return value

    def update(self, change: Callable[[T], T]) -> T:
        """Change the value, and return the new one. If that is not written, `fault` says why.

        `change` is given what the file holds now, so an edit from elsewhere is kept. It may be
        called again later, and must return a new value rather than alter the one it is given.
        """
        with self._turn():
            waiting = _waiting.get(self.path)
            changes = [*waiting.changes, change] if waiting else [change]
            value = in_file = self._load_or_default()
            for one in changes:
                value = one(value)
            if not self.fault and value != in_file:
                self._write(value)
            if self.fault:
                _waiting[self.path] = _Waiting(self, changes, self.fault)
            else:
                self.give_up()
        return value

    def put(self, value: T) -> None:
        """Replace the whole value. If that is not written, `fault` says why."""
        self.give_up()
        self.update(lambda _: value)

    def retry(self) -> None:
        """Write the changes that wait, if there are any."""
        if self.path in _waiting:
            self.update(lambda value: value)

    def give_up(self) -> None:
        """Forget the changes that wait."""
        _waiting.pop(self.path, None)

    def _load_or_default(self) -> T:
        self.fault = None
        try:
            return self.load()
        except CannotRead as error:
            self.fault = error
            return self.default

    def _write(self, value: T) -> None:
        try:
            data = self.format.encode(value, self.path)
            if len(data) > self.limit:
                raise OSError(
                    phrase("it would be over the limit of {size} MB", size=self.limit // MEGABYTE)
                )
            self.path.parent.mkdir(0o700 if self.private else 0o777, parents=True, exist_ok=True)
            write_atomically(self.path, data, self.private)
        except (OSError, ValueError) as error:
            reason = error_words(error)
            told = phrase("{file} cannot be written: {reason}.", file=self.path.name, reason=reason)
            self.fault = CannotWrite(told, reason)

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """Keep other windows from writing meanwhile, if this store takes turns."""
        with ExitStack() as held:
            if self.takes_turns:
                from filelock import FileLock  # slow to import, and the menu does not need it

                lock_path = self.path.with_name(f".{self.path.name}.lock")
                # Without a lock it is still written, and a write that fails says why.
                with suppress(OSError, NotImplementedError):
                    held.enter_context(FileLock(lock_path, _LONGEST_WAIT, fallback_to_soft=False))
            yield


@dataclass
class _Waiting:
    """The changes that have not reached one file, and why."""

    store: Store[Any]
    changes: list[Callable[[Any], Any]]
    fault: StoreError


# They are kept by file, so that they outlast the screen or the match whose store made them.
_waiting: dict[Path, _Waiting] = {}


def write_waiting() -> list[str]:
    """Try every waiting change for the last time. Return a warning for each file that fails."""
    stores = [waiting.store for waiting in list(_waiting.values())]
    for store in stores:
        store.retry()
        store.give_up()
    return [store.warning for store in stores if store.fault]


class _CacheFormat(Json[T]):
    """JSON that counts as empty if it does not parse, as that of another release may not."""

    def __init__(self, shape: type[T], empty: T) -> None:
        super().__init__(shape)
        self._empty = empty

    def read(self, path: Path, limit: int) -> T:
        try:
            return super().read(path, limit)
        except ValueError:
            return self._empty


def cache(path: Path, shape: type[T], empty: T) -> Store[T]:
    """Make a store for what can be worked out again. What is out of date in it is replaced."""
    if_deleted = phrase("nothing is lost, as it is made again")
    return Store(path, _CacheFormat(shape, empty), empty, if_deleted, _CACHE_LIMIT)
