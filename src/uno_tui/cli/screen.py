"""Starting the full-screen app."""

import gc
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import TYPE_CHECKING

from uno_tui.cli.held_log import log_held_back
from uno_tui.room.tables import Tables

if TYPE_CHECKING:
    from uno_tui.net.addresses import ServerAddresses
    from uno_tui.net.app_host import AppHost
    from uno_tui.room.room import Room
    from uno_tui.ui.app import UnoApp


def has_terminal() -> bool:
    is_one = sys.stdin and sys.stdin.isatty() and sys.stdout and sys.stdout.isatty()
    return bool(is_one) and os.environ.get("TERM") != "dumb"


def show(
    tables: Tables,
    opening: Callable[["UnoApp"], object] | None = None,
    where: "ServerAddresses | None" = None,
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
        from uno_tui.net.addresses import ServerAddresses
        from uno_tui.net.app_host import AppHost

        nonlocal hosts
        hosts = AppHost(tables, where or ServerAddresses(), room)
        return hosts

    app.make_hosts = make_hosts
    app.when_ready = _sweep_from_now_on
    # A guest's app that ends after this one would put back the streams that this one captured.
    with log_held_back(), redirect_stdout(sys.stdout), redirect_stderr(sys.stderr):
        app.run()
    from uno_tui.cli import parting

    for crash in hosts.crashes if hosts else ():
        parting.report_guests_crash(crash)
    if app.crash:
        parting.report_crash(app.crash)
    if tables.close() or not (hosts and hosts.host):
        parting.part_from_table(tables, crashed=bool(app.crash))
    else:
        parting.part_from_room(hosts.host, tables, crashed=bool(app.crash))
    return app.return_code or 0


def _sweep_from_now_on() -> None:
    gc.freeze()
    gc.enable()
