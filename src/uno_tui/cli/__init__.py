"""The `uno` command."""

import gc
import os
import sys
from collections.abc import Sequence

from uno_tui.cli import streams
from uno_tui.cli.screen import has_terminal, show
from uno_tui.language import Reader, reading
from uno_tui.language.choosing import AUTO, of_this_computer
from uno_tui.room.tables import Tables
from uno_tui.storage.library import Library
from uno_tui.storage.paths import Folders, NoHome
from uno_tui.storage.settings import OwnSettings
from uno_tui.storage.store import write_waiting


def main(arguments: Sequence[str] | None = None) -> int:
    streams.prepare()
    if arguments is None:  # the process is ours
        # Imports and moves make many objects and little garbage: sweep the young ones less often.
        gc.set_threshold(10_000, 3, 3)
    # NumPy loads a third sooner without threads, which it would never use.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    is_menu = not (sys.argv[1:] if arguments is None else arguments) and has_terminal()
    # The menu reads the settings anyway, and takes its language from them.
    setting = AUTO if is_menu else _language_setting()
    with reading(Reader(of_this_computer(setting, os.environ))):
        return _run(arguments, is_menu)


def _language_setting() -> str:
    """Return the language in the settings. What needs the rest says if their file is broken."""
    try:
        return OwnSettings(Folders.usual().settings).now.language
    except NoHome:
        return AUTO


def _run(arguments: Sequence[str] | None, is_menu: bool) -> int:
    try:
        if is_menu:  # it comes sooner without click and the commands
            return show(Tables(Library(Folders.usual())))
        from uno_tui.cli.commands import uno

        status = uno.main(
            arguments, prog_name="uno", standalone_mode=False, windows_expand_args=False
        )
    except Exception as error:
        from uno_tui.cli.errors import explain

        return explain(error)
    finally:
        for warning in write_waiting():
            print(f"uno: {warning}", file=sys.stderr)
    return status if isinstance(status, int) else 0
