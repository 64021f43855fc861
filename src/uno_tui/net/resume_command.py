"""The command that goes on with a hosted match, as it was hosted."""

import re
import shlex
import sys

from uno_tui.net.addresses import Where
from uno_tui.storage.files import printable, real_path
from uno_tui.storage.lines import SUFFIX
from uno_tui.storage.paths import Folders
from uno_tui.table.table import Table


def host_again(table: Table, folders: Folders, where: Where, *modes: str) -> str:
    """`modes` are flags such as --headless."""
    path = real_path(table.game.journal.path)
    has_an_id = path.parent == real_path(folders.saves) and path.suffix == SUFFIX
    save = printable(path.stem if has_an_id else path, most=4096)
    # --listen comes before the match, so that a line which is cut short cannot host it widely.
    words = ["uno", "host", *modes, *where.flags()]
    if table.presence.hosting and table.presence.hosting.turn_limit:
        words += ["--turn-limit", str(round(table.presence.hosting.turn_limit))]
    if table.presence.hosting and table.presence.hosting.hints:
        words.append("--hints")
    return " ".join(map(_for_a_shell, [*words, "--resume", save]))


def _for_a_shell(word: str) -> str:
    if sys.platform == "win32":  # cmd knows no single quotes
        return word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"'
    return shlex.quote(word)
