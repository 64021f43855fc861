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
from uno_tui.room.record import VERSION, RoomRecord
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

_ROOM_DELETED = (
    "the room then starts afresh, without its people, tally, guests' rule sets and list of matches "
    "put aside, and the old invitations stop working; saved matches stay"
)
_POINTER_DELETED = "the match is then hosted in a new room, with new invitations; no move is lost"
_INVITATIONS_DELETED = "the match's guests then need new invitations; no move is lost"
_DELETED_WHILE_OPEN = "nothing is lost while the room stays open, as it is written again"


class _Stamp(Struct):
    version: int


def folder_of(folders: Folders) -> Path:
    return folders.data / "hosting"


def read_private(path: Path, decode: Callable[[str], T], if_deleted: str) -> T | None:
    """What a file holds, or None if there is no such file.

    `decode` raises ValueError. `if_deleted` tells the host what deleting a damaged one would cost.
    """
    try:
        return decode(read_text(path, 2**20))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        why = cause(error)
    except (ValueError, RecursionError) as error:
        why = f"it is damaged ({printable(error, 80)})"
    raise RoomError(f"cannot read {printable(path)}: {why}; mend it, or delete it: {if_deleted}")


def write_private(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(path, data, private=True)
    except OSError as error:
        raise RoomError(f"cannot write {printable(path)}: {cause(error)}") from None


def room_of(folders: Folders, key: str) -> str | None:
    """The name of the room in which a match was last played."""
    return _read_pointer(_pointer(folders, key), _POINTER_DELETED)


def old_invitations(folders: Folders, key: str, seats: int) -> dict[int, str]:
    """A match's codes by seat, as release 1.1 kept them. That file is only ever read."""

    def decode(text: str) -> dict[int, str]:
        codes = msgspec.json.decode(text, type=dict[int, str])
        if not all(WATCH <= seat < seats and could_be_a_code(c) for seat, c in codes.items()):
            raise ValueError("a seat or a code in it is wrong")
        return codes

    return read_private(folder_of(folders) / f"{key}.json", decode, _INVITATIONS_DELETED) or {}


def read_room(folders: Folders, name: str) -> RoomRecord | None:
    """A room as it was last kept, without opening it."""
    return _read_record(_room_path(folders, name), _ROOM_DELETED)


def _room_path(folders: Folders, name: str) -> Path:
    """No text of a person's goes into it."""
    digest = hashlib.sha256(name_key(name).encode()).hexdigest()[:20]
    return folder_of(folders) / f"room-{digest}.json"


def _read_record(path: Path, if_deleted: str) -> RoomRecord | None:
    def decode(text: str) -> RoomRecord:
        if msgspec.json.decode(text, type=_Stamp).version > VERSION:
            raise RoomError(f"{printable(path)} needs a newer uno-tui")
        record = msgspec.json.decode(text, type=RoomRecord)
        record.check()
        return record

    return read_private(path, decode, if_deleted)


def _read_pointer(path: Path, if_deleted: str) -> str | None:
    return read_private(path, lambda text: msgspec.json.decode(text, type=str), if_deleted)


def _pointer(folders: Folders, key: str) -> Path:
    return folder_of(folders) / f"{key}.room"


class RoomFile:
    def __init__(self, folders: Folders, name: str) -> None:
        """It is this program's until `close`."""
        self._folders, self.path = folders, _room_path(folders, name)
        self._lock = Lock(self.path)
        self._take_the_lock()

    def _take_the_lock(self) -> None:
        try:
            with suppress(OSError):  # the first write says why
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._lock.take()
                self._lock.path.chmod(0o600)
        except OpenElsewhere:
            raise RoomError("that room is open in another window; close it there") from None

    def read(self) -> RoomRecord | None:
        return _read_record(self.path, _ROOM_DELETED)

    def keep(self, record: RoomRecord) -> None:
        """Write whatever the disk lacks. It is looked at each time, as a file may have gone."""
        data = msgspec.json.format(msgspec.json.encode(record)) + b"\n"
        found = read_private(self.path, str.encode, _DELETED_WHILE_OPEN)
        if found is None:  # the lock's file may have gone with it
            self._lock.release()
        if found != data:
            self._take_the_lock()
            _read_record(self.path, _DELETED_WHILE_OPEN)  # a damaged one is left
            write_private(self.path, data)
        if record.match:
            pointer = _pointer(self._folders, record.match.key)
            if _read_pointer(pointer, _DELETED_WHILE_OPEN) != record.name:
                write_private(pointer, msgspec.json.encode(record.name))

    def close(self) -> None:
        self._lock.release()
