"""The commands that go on with a match, or open a room again as it was hosted."""

import re
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from uno_tui.storage.errors import SaveError
from uno_tui.storage.files import printable, real_path
from uno_tui.storage.library import Library
from uno_tui.storage.paths import SUFFIX, Folders

if TYPE_CHECKING:
    from uno_tui.net.addresses import ServerAddresses
    from uno_tui.room.room import Room


def resume_again(save: Path, library: Library, *modes: str) -> str:
    """Return the command that goes on with a save. It names the save unless that is the latest."""
    try:
        latest = library.latest_unfinished()
    except SaveError:  # the folder cannot be read, so only a path will find it
        latest = None
    is_latest = latest and real_path(library.path(latest)) == real_path(save)
    named = [] if is_latest else [_save_word(save, library.folders)]
    return " ".join(map(_for_a_shell, ["uno", "resume", *modes, *named]))


def host_again(room: "Room", folders: Folders, where: "ServerAddresses", *modes: str) -> str:
    """Return the command that opens a room again. `modes` are flags such as --headless."""
    # --listen comes before the rest, so that a line which is cut short cannot host it widely.
    words, record = ["uno", "host", *modes, *where.flags()], room.record
    if record.is_named or not room.matches.table:
        return " ".join(map(_for_a_shell, [*words, "--room", record.name]))
    save = _save_word(room.matches.table.saved.journal.path, folders)
    if record.turn_limit:
        words += ["--turn-limit", str(record.turn_limit)]
    if record.hints:
        words.append("--hints")
    return " ".join(map(_for_a_shell, [*words, "--resume", save]))


def host_save(save: Path, folders: Folders, *modes: str) -> str:
    """The command that opens the room of a saved match."""
    words = ["uno", "host", *modes, "--resume", _save_word(save, folders)]
    return " ".join(map(_for_a_shell, words))


def _save_word(save: Path, folders: Folders) -> str:
    path = real_path(save)
    has_an_id = path.parent == real_path(folders.saves) and path.suffix == SUFFIX
    return printable(path.stem if has_an_id else path, most=4096)


def _for_a_shell(word: str) -> str:
    if sys.platform == "win32":  # cmd knows no single quotes
        return word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"'
    return shlex.quote(word)
