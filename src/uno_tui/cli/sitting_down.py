"""Playing at a table or a pad that a command has opened: on the full screen, or in plain text."""

import click

from uno_tui.cli.options import need_terminal
from uno_tui.cli.parting import part_from_table
from uno_tui.cli.screen import show
from uno_tui.room.protocol import RoomConnection
from uno_tui.room.tables import Tables
from uno_tui.storage.days import own_deals
from uno_tui.table.open_pad import OpenPad
from uno_tui.table.protocol import Snapshot


def at_the_table(seat: RoomConnection | OpenPad) -> Snapshot | None:
    """Return how a room's match stands, or None for a pad."""
    table = None if isinstance(seat, OpenPad) else seat.table()
    return table.snapshot() if table else None


def sit_down(
    tables: Tables, seat: RoomConnection | OpenPad, plain: bool, resumed: bool = False
) -> int:
    """Play until the person leaves, and return the exit status."""
    try:
        if not plain:
            need_terminal("uno resume --plain")
            return show(tables, lambda app: app.enter(seat, resumed))
        from uno_tui.cli.typed import play_plain

        now = at_the_table(seat)
        library = tables.library
        if (
            now
            and now.is_daily
            and (fault := own_deals(library.profile.now, library.folders).fault)
        ):
            click.echo(fault, err=True)
        play_plain(tables, seat)
        part_from_table(tables, "--plain")
        return 0
    finally:
        tables.close()
