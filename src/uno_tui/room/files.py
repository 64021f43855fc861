"""The files in `hosting/`. Only their owner can read them, and a damaged one is not replaced.

Whatever reads or writes them raises RoomError, with one line that names the file.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from uno_tui.core.setup import name_key
from uno_tui.room.codes import could_be_a_code
from uno_tui.room.protocol import RoomError
from uno_tui.room.record import VERSION, Record
from uno_tui.storage.errors import OpenElsewhere
from uno_tui.storage.files import (
    cause,
    printable,
    read_text,
    write_atomically,
)
from uno_tui.storage.lock import Lock
from uno_tui.storage.paths import Folders

T = TypeVar("T")
WATCH = -1  # in place of a seat, in the invitations of release 1.1


class _Stamp(Struct):
    version: int


def folder_of(folders: Folders) -> Path:
    return folders.data / "hosting"


def read_private(path: Path, decode: Callable[[str], T]) -> T | None:
    """None if there is no such file. `decode` raises ValueError."""
    try:
        return decode(read_text(path, 2**20))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        why = cause(error)
    except (ValueError, RecursionError) as error:
        why = f"it is damaged ({printable(error, 80)})"
    raise RoomError(f"cannot read {printable(path)}: {why}; mend it, or delete it to start afresh")


def write_private(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(path, data, private=True)
    except OSError as error:
        raise RoomError(f"cannot write {printable(path)}: {cause(error)}") from None


def room_of(folders: Folders, key: str) -> str | None:
    """The name of the room in which a match was last played."""
    return read_private(_pointer(folders, key), lambda text: msgspec.json.decode(text, type=str))


def old_invitations(folders: Folders, key: str, seats: int) -> dict[int, str]:
    """A match's codes by seat, as release 1.1 kept them. That file is only ever read."""

    def decode(text: str) -> dict[int, str]:
        codes = msgspec.json.decode(text, type=dict[int, str])
        if not all(WATCH <= seat < seats and could_be_a_code(c) for seat, c in codes.items()):
            raise ValueError("a seat or a code in it is wrong")
        return codes

    return read_private(folder_of(folders) / f"{key}.json", decode) or {}


def _pointer(folders: Folders, key: str) -> Path:
    return folder_of(folders) / f"{key}.room"


class RoomFile:
    def __init__(self, folders: Folders, name: str) -> None:
        """It is this program's until `close`. No text of a person's goes into its name."""
        digest = hashlib.sha256(name_key(name).encode()).hexdigest()[:20]
        self._folders, self.path = folders, folder_of(folders) / f"room-{digest}.json"
        self._lock = Lock(self.path)
        self._kept, self._pointed_at = b"", ""
        try:
            with suppress(OSError):  # the first write says why
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._lock.take()
                self._lock.path.chmod(0o600)
        except OpenElsewhere:
            raise RoomError("that room is open in another window; close it there") from None

    def read(self) -> Record | None:
        return read_private(self.path, self._decode)

    def keep(self, record: Record) -> None:
        if (data := msgspec.json.encode(record)) == self._kept:
            return
        self.read()
        write_private(self.path, msgspec.json.format(data) + b"\n")
        if record.match and (key := record.match.key) != self._pointed_at:
            room_of(self._folders, key)
            write_private(_pointer(self._folders, key), msgspec.json.encode(record.name))
            self._pointed_at = key
        self._kept = data

    def close(self) -> None:
        self._lock.release()

    def _decode(self, text: str) -> Record:
        if msgspec.json.decode(text, type=_Stamp).version > VERSION:
            raise RoomError(f"{printable(self.path)} needs a newer uno-tui")
        record = msgspec.json.decode(text, type=Record)
        record.check()
        return record
