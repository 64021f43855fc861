"""Starting the full-screen app, and saying how things stand when it ends."""

import gc
import sys
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from uno_tui.ui.app import UnoApp


def has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty())


def need_terminal(otherwise: str = "for lines of text, use `uno play --plain`") -> None:
    if not has_terminal():
        raise click.UsageError(f"this needs a terminal; {otherwise}")


def show(opening: Callable[["UnoApp"], object] | None = None) -> int:
    # Imports make many objects and no garbage; not sweeping them brings the first frame sooner.
    gc.disable()
    from uno_tui.ui.app import UnoApp  # Textual is slow to import, and most commands do without

    app = UnoApp(opening)
    gc.freeze()
    gc.enable()
    app.run()
    if app.crash:
        error = getattr(app.crash, "error", app.crash)  # a worker's failure wraps its cause
        click.echo("".join(traceback.format_exception(error)), err=True)
        click.echo("uno: something went wrong in the program, as shown above.", err=True)
    if host := app.host:
        host.close()
        if host.journal.trouble:
            click.echo(f"uno: the last moves were not saved: {host.journal.trouble}", err=True)
            return 1
        if app.crash or host.match.phase != "match-over":
            click.echo("Your match is saved. `uno resume` goes on with it.", err=bool(app.crash))
    return app.return_code or 0
