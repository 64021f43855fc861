"""Starting the full-screen app, and saying how things stand when it ends."""

import gc
import os
import sys
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from uno_tui.table.hosting import Hosting
from uno_tui.table.table import Table
from uno_tui.table.tables import Tables

if TYPE_CHECKING:
    from uno_tui.net.addresses import Where
    from uno_tui.net.app_host import AppHost
    from uno_tui.ui.app import UnoApp


def has_terminal() -> bool:
    is_one = sys.stdin and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty()
    return bool(is_one) and os.environ.get("TERM") != "dumb"


def need_terminal(otherwise: str = "for lines of text, use `uno play --plain`") -> None:
    if not has_terminal():
        raise click.UsageError(f"this needs a terminal; {otherwise}")


def show(
    tables: Tables,
    opening: Callable[["UnoApp"], object] | None = None,
    where: "Where | None" = None,
    hosting: Hosting | None = None,
    table: Table | None = None,
) -> int:
    # Imports make many objects and no garbage; not sweeping them brings the first frame sooner.
    gc.disable()
    from uno_tui.ui.app import UnoApp  # Textual is slow to import, and most commands do without
    from uno_tui.ui.style import Style
    from uno_tui.ui.terminal import Terminal

    app = UnoApp(Style.kept_in(tables.library.folders, Terminal.here()), tables, opening)
    if sys.platform != "win32":
        from uno_tui.ui.wire.local import LocalDriver

        app.driver_class = LocalDriver

    hosts: AppHost | None = None

    def make_hosts() -> "AppHost":
        from uno_tui.net.addresses import Where
        from uno_tui.net.app_host import AppHost

        nonlocal hosts
        hosts = AppHost(tables, where or Where(), hosting or Hosting(), table)
        return hosts

    app.make_hosts = make_hosts
    gc.freeze()
    gc.enable()
    app.run()
    for crash in hosts.crashes if hosts else ():
        report(crash, "a guest's screen")
    if app.crash:
        report(app.crash, "the program")
    to_go_on = "uno resume"
    if hosts and hosts.host and tables.was_hosted:
        from uno_tui.net.resume_command import host_again

        to_go_on = host_again(hosts.host.table, tables.library.folders, hosts.host.where)
    return part(tables, to_go_on, bool(app.crash)) or app.return_code or 0


def report(crash: Exception, where: str) -> None:
    error = getattr(crash, "error", crash)  # a worker's failure wraps its cause
    click.echo("".join(traceback.format_exception(error)), err=True)
    click.echo(f"uno: something went wrong in {where}, as shown above.", err=True)


def part(tables: Tables, to_go_on: str, crashed: bool = False) -> int:
    """Close the match, and say whether it is saved."""
    if closed := tables.close():
        if closed.trouble:
            raise click.ClickException(f"the last moves were not saved: {closed.trouble}")
        if closed.notice:
            click.echo(closed.notice, err=crashed)
        if crashed or not closed.is_over:
            click.echo(f"Your match is saved. `{to_go_on}` goes on with it.", err=crashed)
    return 0
