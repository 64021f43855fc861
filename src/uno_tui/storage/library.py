"""The folder of saved matches, and the bundled samples."""

import io
import os
import re
import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec

from uno_tui._version import VERSION
from uno_tui.storage import lines, paths
from uno_tui.storage.files import cause, write_atomically
from uno_tui.storage.journal import Journal, Lock
from uno_tui.storage.savefile import Damaged, SaveError, load, retitle
from uno_tui.storage.summary import Summary, summarize
from uno_tui.text.export import FORMATS

SUFFIX = ".jsonl"
_WHOLE_WIN = re.compile(rb'"match-won","seat":\d\}\]\}\s*\Z')  # a torn one never happened


class Entry(msgspec.Struct, frozen=True):
    """A file in the saves folder: what it holds, or why it cannot be read."""

    file: str
    size: int
    modified: int
    summary: Summary | None = None
    fault: str | None = None

    @property
    def id(self) -> str:
        return self.file[: -len(SUFFIX)]

    @property
    def path(self) -> Path:
        return paths.saves_folder() / self.file

    @property
    def played(self) -> float:
        return (self.summary and self.summary.played) or self.modified / 1e9


class _Cache(msgspec.Struct):
    program: str
    entries: list[Entry]


def new_path(edition: str) -> Path:
    """A free name. No text of a player's goes into it."""
    while True:
        name = f"{edition}-{datetime.now():%Y%m%d}-{secrets.token_hex(2)}{SUFFIX}"
        if not os.path.lexists(path := paths.saves_folder() / name):
            return path


def samples() -> list[Path]:
    return sorted(paths.bundled("saves").glob(f"*{SUFFIX}"))


def find(name: str) -> Path:
    """The save that a path, an id (or the only one that ends so) or a sample's name stands for."""
    path = Path(name).expanduser() if name.startswith("~/") else Path(name)
    if os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
        return path
    wanted = name.lower().removesuffix(SUFFIX)
    known = [*(entry.path for entry in _scan()), *samples()]
    exact = [known_path for known_path in known if known_path.stem.lower() == wanted]
    found = exact[:1] or [p for p in known if p.stem.lower().endswith(f"-{wanted}")]
    if len(found) > 1:
        raise SaveError(path, f"fits {len(found)} saves; give more of the id")
    if not found and not os.path.lexists(path):
        raise SaveError(path, "is no file, id or sample; `uno saves` lists them")
    return found[0] if found else path


def entries() -> list[Entry]:
    """Every save, the last played first. Only files that changed since the last time are read."""
    cached = {(entry.file, entry.size, entry.modified): entry for entry in _read_cache()}
    found = [cached.get((e.file, e.size, e.modified)) or _read(e) for e in _scan()]
    # A fault may pass without the file changing, as a wrong permission does.
    sound = [entry for entry in found if entry.summary]
    if sound != list(cached.values()):
        with suppress(OSError, UnicodeError):
            paths.cache_folder().mkdir(parents=True, exist_ok=True)
            write_atomically(_cache_path(), msgspec.json.encode(_Cache(VERSION, sound)))
    return sorted(found, key=lambda entry: entry.played, reverse=True)


def latest_unfinished() -> Entry | None:
    """The newest match to go on with. If it is damaged it is still given, so as not to vanish."""
    folder = f"{paths.saves_folder()}{os.sep}"
    for entry in _scan():
        if not _ends_in_a_win(folder + entry.file, entry.size):
            entry = _read(entry)
            if entry.summary.winner is None if entry.summary else _can_be_rescued(entry):
                return entry
    return None


def rename(path: Path, title: str | None) -> None:
    journal = Journal.open(path)
    try:
        retitle(journal.match, title)
        before = path.stat()
        journal.append(lines.Retitled(title))
        if journal.trouble:
            raise SaveError(path, f"cannot be renamed: {journal.trouble}")
        with suppress(OSError):  # renaming is not playing: keep its place in the order
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    finally:
        journal.close()


def export(path: Path, form: str) -> Path:
    """Write a save out as text, CSV or JSON, in the exports folder. Returns the new file."""
    ending, write = FORMATS[form]
    out = paths.data_folder() / "exports" / (path.stem + ending)
    # Without a byte-order mark, spreadsheets misread names that are not ASCII.
    data = write(load(path)).encode("utf-8-sig" if form == "csv" else "utf-8")
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(out, data)
    except OSError as error:
        raise SaveError(out, f"cannot be written: {cause(error)}") from None
    return out


def delete(path: Path) -> None:
    lock = Lock(path)
    try:
        lock_file = lock.path
        with suppress(OSError):  # a full disk must not stand in the way of making room
            lock.take()
        path.unlink()
    except OSError as error:
        raise SaveError(path, f"cannot be deleted: {cause(error)}") from None
    finally:
        lock.release()
    with suppress(OSError):
        lock_file.unlink()


def _scan() -> list[Entry]:
    found = []
    with suppress(OSError), os.scandir(paths.saves_folder()) as files:
        for file in files:
            if file.name.lower().endswith(SUFFIX) and not file.name.startswith("."):
                with suppress(OSError):
                    status = file.stat()
                    found.append(Entry(file.name, status.st_size, status.st_mtime_ns))
    return sorted(found, key=lambda entry: (entry.modified, entry.file), reverse=True)


def _read(entry: Entry) -> Entry:
    try:
        return msgspec.structs.replace(entry, summary=summarize(load(entry.path)))
    except SaveError as error:
        return msgspec.structs.replace(entry, fault=error.reason)


def _can_be_rescued(entry: Entry) -> bool:
    try:
        load(entry.path)
    except SaveError as error:
        return isinstance(error, Damaged) and error.good is not None
    return False


def _ends_in_a_win(path: str, size: int) -> bool:
    """A glance at the last bytes, so that the menu need not fold every finished match."""
    if size < 64:
        return False
    with suppress(OSError), io.FileIO(path) as file:
        file.seek(size - 40)
        return bool(_WHOLE_WIN.search(file.read(40)))
    return False


def _cache_path() -> Path:
    return paths.cache_folder() / "summaries.json"


def _read_cache() -> list[Entry]:
    with suppress(OSError, ValueError, RecursionError):
        cache = msgspec.json.decode(_cache_path().read_bytes(), type=_Cache)
        if cache.program == VERSION:
            return cache.entries
    return []
