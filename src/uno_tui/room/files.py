"""The files in `hosting/`. Only their owner can read them, and a damaged one is not replaced.

Whatever reads or writes them raises RoomError, with one line that names the file.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from uno_tui.core.shown_text import name_key
from uno_tui.language import Phrase, phrase
from uno_tui.room.codes import could_be_a_code
from uno_tui.room.protocol import RoomError
from uno_tui.room.record import VERSION, RoomRecord
from uno_tui.storage.errors import OpenElsewhere
from uno_tui.storage.files import fingerprint, printable
from uno_tui.storage.lock import Lock
from uno_tui.storage.paths import Folders
from uno_tui.storage.store import CannotRead, Format, Json, Store, StoreError, Text
from uno_tui.table.last_lineup import read_lineup

T = TypeVar("T")
WATCH = -1  # in place of a seat, in the invitations of release 1.1

_ROOM_DELETED = phrase(
    "the room then starts afresh, without its people, wins, guests' rule sets and list of matches "
    "put aside, and the old invitations stop working; saved matches stay"
)
_POINTER_DELETED = phrase(
    "the match is then hosted in a new room, with new invitations; no move is lost"
)
_INVITATIONS_DELETED = phrase("the match's guests then need new invitations; no move is lost")
_DELETED_WHILE_OPEN = phrase("nothing is lost while the room stays open, as it is written again")


class _Stamp(Struct):
    version: int


def folder_of(folders: Folders) -> Path:
    return folders.data / "hosting"


def read_private(path: Path, decode: Callable[[str], T], if_deleted: Phrase) -> T | None:
    """Return what a file holds, or None if there is no such file.

    `decode` raises ValueError. `if_deleted` tells the host what deleting a damaged one would cost.
    """
    store: Store[T | None] = _private_store(path, Text(decode, msgspec.json.encode), if_deleted)
    try:
        return store.load()
    except CannotRead as error:
        raise _room_error(store, error) from None


def write_private(path: Path, data: bytes) -> None:
    """Write a file that hosting cannot start without. The next try at hosting makes a new one."""
    # Translators: what happens if a damaged file is deleted.
    store = _private_store(path, Text(str.encode, bytes), phrase("it is then made again"))
    try:
        _put(store, data)
    finally:
        store.give_up()


def _private_store(path: Path, form: Format[Any], if_deleted: Phrase) -> Store[Any]:
    return Store(path, form, None, if_deleted, private=True)


def _put(store: Store[T], value: T) -> None:
    store.put(value)
    if store.fault:
        raise _room_error(store, store.fault)


def _room_error(store: Store[Any], error: StoreError) -> RoomError:
    """Word a fault with the file's whole path, as its name alone tells the host little."""
    path = printable(store.path)
    if isinstance(error, CannotRead):
        return RoomError(
            phrase(
                "cannot read {file}: {reason}; mend it, or delete it: {consequence}",
                file=path,
                reason=error.reason,
                consequence=store.if_deleted,
            )
        )
    return RoomError(phrase("cannot write {file}: {reason}", file=path, reason=error.reason))


def was_hosted(folders: Folders, key: str) -> bool:
    """Whether a match may have had guests, as far as the names of the files tell."""
    traces = (_pointer(folders, key), folder_of(folders) / f"{key}.json")
    try:
        return any(map(fingerprint, traces))
    except OSError:  # reading them will say why
        return True


def room_of(folders: Folders, key: str) -> str | None:
    """The name of the room in which a match was last played."""
    return read_private(_pointer(folders, key), msgspec.json.Decoder(str).decode, _POINTER_DELETED)


def old_invitations(folders: Folders, key: str, seats: int) -> dict[int, str]:
    """A match's codes by seat, as release 1.1 kept them. That file is only ever read."""

    def decode(text: str) -> dict[int, str]:
        codes = msgspec.json.decode(text, type=dict[int, str])
        if not all(WATCH <= seat < seats and could_be_a_code(c) for seat, c in codes.items()):
            raise ValueError(phrase("a seat or a code in it is wrong"))
        return codes

    return read_private(folder_of(folders) / f"{key}.json", decode, _INVITATIONS_DELETED) or {}


def read_room(folders: Folders, name: str) -> RoomRecord | None:
    """A room as it was last kept, without opening it."""
    return _read_record(_room_path(folders, name))


def _room_path(folders: Folders, name: str) -> Path:
    """No text of a person's goes into it."""
    digest = hashlib.sha256(name_key(name).encode()).hexdigest()[:20]
    return folder_of(folders) / f"room-{digest}.json"


def _read_record(path: Path) -> RoomRecord | None:
    return read_private(path, lambda text: _decode_record(text, path), _ROOM_DELETED)


def _decode_record(text: str, path: Path) -> RoomRecord:
    """Parse a room's file. Raises ValueError, or RoomError for that of a newer release."""
    version = msgspec.json.decode(text, type=_Stamp).version
    if version > VERSION:
        raise RoomError(phrase("{file} needs a newer uno-tui", file=printable(path)))
    record = msgspec.json.decode(text if version == VERSION else _upgraded(text), type=RoomRecord)
    record.check()
    return record


def _upgraded(text: str) -> bytes:
    """Turn a room's file of version 1, whose game was flat, into the newest version."""
    stored = msgspec.json.decode(text, type=dict[str, Any])
    if "game" in stored:
        stored["game"] = read_lineup(msgspec.convert(stored["game"], dict[str, Any]))
    return msgspec.json.encode(stored | {"version": VERSION})


def _pointer(folders: Folders, key: str) -> Path:
    return folder_of(folders) / f"{key}.room"


class RoomFile:
    """The file of an open room. No other window can open that room until `close`."""

    def __init__(self, folders: Folders, name: str) -> None:
        self._folders = folders
        self.path = _room_path(folders, name)
        self._store = _private_store(self.path, Text(self._checked, bytes), _DELETED_WHILE_OPEN)
        self._last_kept = b""
        self._lock = Lock(self.path)
        self._take_the_lock()

    def _checked(self, text: str) -> bytes:
        """Return the file's bytes if it is a sound room. What was just written needs no check."""
        data = text.encode()
        if not data or data != self._last_kept:
            _decode_record(text, self.path)
        return data

    def _take_the_lock(self) -> None:
        try:
            with suppress(OSError):  # the first write says why
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._lock.take()
                self._lock.path.chmod(0o600)
        except OpenElsewhere:
            raise RoomError(phrase("that room is open in another window; close it there")) from None

    def read(self) -> RoomRecord | None:
        return _read_record(self.path)

    def keep(self, record: RoomRecord) -> None:
        """Write whatever the disk lacks. It is looked at each time, as a file may have gone."""
        data = msgspec.json.format(msgspec.json.encode(record)) + b"\n"
        if not self.path.exists():  # the lock's file may have gone with it
            self._lock.release()
            self._last_kept = b""
        if data != self._last_kept:
            self._take_the_lock()
        _put(self._store, data)
        self._last_kept = data
        if record.match:
            pointer = _pointer(self._folders, record.match.key)
            _put(_private_store(pointer, Json(str), _DELETED_WHILE_OPEN), record.name)

    def close(self) -> None:
        """Let other windows open the room. Nothing more is written to its file."""
        self._store.give_up()
        self._lock.release()
