"""The folder of saved matches, and the bundled samples."""

import os
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from datetime import datetime
from operator import attrgetter
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from uno_tui._version import VERSION
from uno_tui.language import phrase
from uno_tui.storage.days import deals_of
from uno_tui.storage.errors import DamagedSave, SaveError
from uno_tui.storage.files import os_error_words, real_path
from uno_tui.storage.lock import Lock
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.storage.paths import SUFFIX, Folders, bundled
from uno_tui.storage.store import cache
from uno_tui.storage.summary import Summary


class Entry(Struct, frozen=True):
    """A file in the saves folder. Once it is read, it has a summary or a fault."""

    file: str
    size: int
    modified: int  # in nanoseconds since 1970
    played: float = 0.0  # when its last move was made, in seconds since 1970
    won: bool = False  # as far as its last line tells
    summary: Summary | None = None
    fault: str | None = None  # in the reader's language, so the index never keeps it
    can_go_on: bool = False  # in a copy, despite its fault

    @property
    def id(self) -> str:
        """The file's name without its suffix, by which commands find it."""
        return self.file[: -len(SUFFIX)]

    @property
    def is_read(self) -> bool:
        return bool(self.summary or self.fault)

    @property
    def is_resumable(self) -> bool:
        """Whether it is unfinished, or is damaged but can go on in a copy. It must be read."""
        if self.summary:
            return not self.summary.winners
        return self.can_go_on


class _IndexFile(Struct):
    """What summaries.json holds."""

    program: str  # the release that wrote it
    entries: list[Entry]


class Library:
    """The saved matches in a home folder. Listing them raises SaveError if it cannot be read.

    One index holds what is known of each file. A new or changed save gets its place in the order
    from its two ends, and its summary only when it is read, which takes far longer.
    """

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self.profile = OwnProfile(folders)
        self._cache = cache(folders.cache / "summaries.json", _IndexFile, _IndexFile(VERSION, []))
        self._index: dict[str, Entry] = {}  # by file

    @property
    def index_fault(self) -> str:
        """Why the index cannot be read or written, or "" if it can."""
        return self._cache.warning

    def path(self, entry: Entry) -> Path:
        return self.folders.saves / entry.file

    def new_path(self, edition: str) -> Path:
        """Return an unused path for a new save. No text of a player's goes into it."""
        from uno_tui.storage.journal import free_path

        return free_path(self.folders.saves, f"{edition}-{datetime.now():%Y%m%d}")

    def paths(self) -> list[Path]:
        """List the path of every save, in no order."""
        return [Path(file) for file in self._files()]

    def newest_first(self) -> list[Entry]:
        """List every save, the last played first, without reading those that are new or changed."""
        index = self._index or {entry.file: entry for entry in self._load_index()}
        found = [_entry(file, index.get(file.name)) for file in self._files()]
        self._index = {entry.file: entry for entry in found}
        return sorted(found, key=attrgetter("played", "modified", "file"), reverse=True)

    def read(self, entry: Entry) -> Entry:
        """Return an entry with its summary, or with the fault that keeps it from having one."""
        if entry.is_read:
            return entry
        try:
            entry = replace(entry, summary=self._summarize(entry))
            self._index[entry.file] = entry
            return entry
        except SaveError as error:
            can_go_on = isinstance(error, DamagedSave) and error.can_go_on
            return replace(entry, fault=error.reason, can_go_on=can_go_on)

    def _summarize(self, entry: Entry) -> Summary:
        from uno_tui.core.pad import Pad
        from uno_tui.storage.skim import skim
        from uno_tui.storage.summarize import summarize

        kept = skim(self.path(entry))
        if isinstance(kept, Pad) or not kept.notes.daily:
            return summarize(kept)
        deals = deals_of(kept.players[0], self.profile.now, self.folders)
        for_fun = deals.is_for_fun(kept.notes, entry.file) if deals else kept.notes.for_fun
        return summarize(kept, for_fun)

    def save_index(self, entries: Sequence[Entry]) -> None:
        """Keep the summaries of these saves for next time."""
        # A fault may pass without the file changing, as a wrong permission does, so none is kept.
        # Nor can JSON hold a file's name that is not valid text.
        sound = [entry for entry in entries if entry.summary and entry.file.isprintable()]
        self._cache.put(_IndexFile(VERSION, sound))

    def entries(self) -> list[Entry]:
        """List every save with its summary or fault, the last played first."""
        found = list(map(self.read, self.newest_first()))
        self.save_index(found)
        return found

    def latest_unfinished(self) -> Entry | None:
        """Return the match to go on with. A damaged one is given too, so as not to vanish.

        One that is only a housemate's is passed over, as going on with it would show their hand.
        """
        profile = self.profile.now
        maybe_unfinished = (entry for entry in self.newest_first() if not entry.won)
        for entry in map(self.read, maybe_unfinished):
            seats = entry.summary.seats if entry.summary and profile.people else []
            is_a_housemates = any(map(profile.member, seats)) and not any(map(profile.is_me, seats))
            if entry.is_resumable and not is_a_housemates:
                return entry
        return None

    def _files(self) -> list[os.DirEntry[str]]:
        try:
            with os.scandir(self.folders.saves) as files:
                shown = (file for file in files if not file.name.startswith("."))
                return [file for file in shown if file.name.lower().endswith(SUFFIX)]
        except FileNotFoundError:
            return []
        except OSError as error:
            raise SaveError(
                self.folders.saves, phrase("cannot be read: {reason}", reason=os_error_words(error))
            ) from None

    def _load_index(self) -> list[Entry]:
        index = self._cache.read()
        return index.entries if index.program == VERSION else []


def _entry(file: os.DirEntry[str], known: Entry | None) -> Entry:
    """Return the known entry if its file has not changed, and otherwise an unread one."""
    from uno_tui.storage.ends import read_ends

    try:
        status = file.stat()
    except OSError:  # reading it will say why
        return Entry(file.name, 0, 0)
    size = status.st_size
    modified = status.st_mtime_ns
    if known and (known.size, known.modified) == (size, modified):
        return known
    # A pipe has no size, and must not be opened.
    played, won = read_ends(Path(file), size) if size else (0.0, False)
    return Entry(file.name, size, modified, played or modified / 1e9, won)


def entry_outside(path: Path) -> Entry:
    """Read a save that is not in the folder: a sample, or one in the trash."""
    from uno_tui.storage import savefile
    from uno_tui.storage.ends import read_ends
    from uno_tui.storage.summarize import summarize

    try:
        summary = summarize(savefile.read(path))
        size = path.stat().st_size
    except SaveError as error:
        return Entry(path.name, 0, 0, fault=error.reason)
    except OSError as error:
        return Entry(path.name, 0, 0, fault=str(os_error_words(error)))
    played, won = read_ends(path, size)
    return Entry(path.name, size, 0, played, won, summary)


def samples() -> list[Path]:
    """List the sample saves that come with the game."""
    return sorted(bundled("saves").glob(f"*{SUFFIX}"))


def is_sample(path: Path) -> bool:
    with suppress(OSError):
        return real_path(path) in samples()
    return False


def rename(path: Path, title: str | None) -> None:
    """Give a save a title. Raises SaveError, or SetupError for one that cannot be shown."""
    from uno_tui.storage import lines, savefile

    match, journal = savefile.reopen(path)
    with closing(journal):
        savefile.retitle(match, title)
        journal.append(lines.Retitled(title))
        if journal.trouble:
            raise SaveError(path, phrase("cannot be renamed: {reason}", reason=journal.trouble))


def delete(path: Path, remove: Callable[[Path], object] = Path.unlink) -> None:
    """Take a save away with `remove`, unless another window is playing it. Raises SaveError."""
    lock = Lock(path)
    try:
        lock_file = lock.path  # while a link can still be followed
        lock.take()
        remove(path)
    except OSError as error:
        raise SaveError(
            path, phrase("cannot be deleted: {reason}", reason=os_error_words(error))
        ) from None
    finally:
        lock.release()
    with suppress(OSError):  # it is empty, and does no harm if it stays
        lock_file.unlink()
