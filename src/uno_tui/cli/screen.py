"""Starting the full-screen app, and saying how things stand when it ends."""

import gc
import os
import sys
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from uno_tui.table.tables import Tables

if TYPE_CHECKING:
    from uno_tui.ui.app import UnoApp


def has_terminal() -> bool:
    is_one = sys.stdin and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty()
    return bool(is_one) and os.environ.get("TERM") != "dumb"


def need_terminal(otherwise: str = "for lines of text, use `uno play --plain`") -> None:
    if not has_terminal():
        raise click.UsageError(f"this needs a terminal; {otherwise}")


def show(tables: Tables, opening: Callable[["UnoApp"], object] | None = None) -> int:
    # Imports make many objects and no garbage; not sweeping them brings the first frame sooner.
    gc.disable()
    from uno_tui.ui.app import UnoApp  # Textual is slow to import, and most commands do without
    from uno_tui.ui.style import Style
    from uno_tui.ui.terminal import Terminal

    app = UnoApp(Style.kept_in(tables.library.folders, Terminal.here()), tables, opening)
    if sys.platform != "win32":
        from uno_tui.ui.wire.local import LocalDriver

        app.driver_class = LocalDriver
    gc.freeze()
    gc.enable()
    app.run()
    if app.crash:
        error = getattr(app.crash, "error", app.crash)  # a worker's failure wraps its cause
        click.echo("".join(traceback.format_exception(error)), err=True)
        click.echo("uno: something went wrong in the program, as shown above.", err=True)
    return part(tables, "uno resume", bool(app.crash)) or app.return_code or 0


def part(tables: Tables, to_go_on: str, crashed: bool = False) -> int:
    """Close the match, and say whether it is saved."""
    if parting := tables.close():
        if parting.trouble:
            raise click.ClickException(f"the last moves were not saved: {parting.trouble}")
        if parting.notice:
            click.echo(parting.notice, err=crashed)
        if crashed or not parting.is_over:
            click.echo(f"Your match is saved. `{to_go_on}` goes on with it.", err=crashed)
    return 0
