"""Starting the full-screen app, and saying how things stand when it ends."""

import gc
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import TYPE_CHECKING

import click

from uno_tui.table.tables import Closed, Tables

if TYPE_CHECKING:
    from uno_tui.net.addresses import Where
    from uno_tui.net.app_host import AppHost
    from uno_tui.net.host import Host
    from uno_tui.room.room import Room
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
    room: "Room | None" = None,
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
        hosts = AppHost(tables, where or Where(), room)
        return hosts

    app.make_hosts = make_hosts
    gc.freeze()
    gc.enable()
    # A guest's app that ends after this one would put back the streams that this one captured.
    with redirect_stdout(sys.stdout), redirect_stderr(sys.stderr):
        app.run()
    for crash in hosts.crashes if hosts else ():
        report(crash, "a guest's screen")
    if app.crash:
        report(app.crash, "the program")
    if (closed := tables.close()) or not (hosts and hosts.host):
        part(closed, "uno resume", bool(app.crash))
    else:
        part_from_room(hosts.host, tables, crashed=bool(app.crash))
    return app.return_code or 0


def report(crash: Exception, where: str) -> None:
    error = getattr(crash, "error", crash)  # a worker's failure wraps its cause
    click.echo("".join(traceback.format_exception(error)), err=True)
    click.echo(f"uno: something went wrong in {where}, as shown above.", err=True)


def part(closed: Closed | None, to_go_on: str, crashed: bool = False) -> None:
    """Say whether the match is saved."""
    if not closed:
        return
    if closed.trouble:
        raise click.ClickException(f"the last moves were not saved: {closed.trouble}")
    if closed.notice:
        click.echo(closed.notice, err=crashed)
    if crashed or not closed.is_over:
        click.echo(f"Your match is saved. `{to_go_on}` goes on with it.", err=crashed)


def part_from_room(host: "Host", tables: Tables, *modes: str, crashed: bool = False) -> None:
    from uno_tui.net.resume_command import host_again

    room = host.room
    to_go_on = host_again(room, tables.library.folders, host.where, *modes)
    if table := room.matches.table:
        part(Closed.of(table.game), to_go_on, crashed)
    if room.unsaved:
        raise click.ClickException(f"the room was not saved: {room.unsaved}")
    if not room.matches.is_playing and (room.record.is_named or room.record.aside):
        click.echo(f"The room is kept. `{to_go_on}` opens it again.", err=crashed)
