"""Playing at a table or a pad that a command has opened: on the full screen, or in plain text."""

import click

from uno_tui.cli.options import need_terminal
from uno_tui.cli.parting import part
from uno_tui.cli.screen import show
from uno_tui.storage.days import Days
from uno_tui.table.open_pad import OpenPad
from uno_tui.table.protocol import Connection
from uno_tui.table.tables import Tables


def sit_down(tables: Tables, seat: Connection | OpenPad, plain: bool, resumed: bool = False) -> int:
    """Play until the person leaves, and return the exit status."""
    try:
        if not plain:
            need_terminal("for lines of text, use `uno resume --plain`")
            return show(tables, lambda app: app.take_seat(seat, resumed))
        from uno_tui.cli.typed import play_plain

        is_daily = not isinstance(seat, OpenPad) and seat.snapshot().is_daily
        if is_daily and (fault := Days(tables.library.folders).fault):
            click.echo(fault, err=True)
        play_plain(tables, seat)
        part(tables.close(), "uno resume --plain")
        return 0
    finally:
        tables.close()
