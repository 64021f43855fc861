"""What is said when a table or a room has been closed."""

import traceback
from typing import TYPE_CHECKING

import click

from uno_tui.cli.next_time import host_again, resume_again
from uno_tui.language import tr
from uno_tui.room.tables import Closed, Tables

if TYPE_CHECKING:
    from uno_tui.net.host import Host


def report_crash(crash: Exception) -> None:
    _report(crash, tr("something went wrong in the program, as shown above."))


def report_guests_crash(crash: Exception) -> None:
    _report(crash, tr("something went wrong in a guest's screen, as shown above."))


def _report(crash: Exception, told: str) -> None:
    error = getattr(crash, "error", crash)  # a worker's failure wraps its cause
    click.echo("".join(traceback.format_exception(error)), err=True)
    click.echo(f"uno: {told}", err=True)


def part(closed: Closed, to_go_on: str, crashed: bool = False) -> None:
    """Say whether the match is saved."""
    if closed.trouble:
        raise click.ClickException(
            tr("the last moves were not saved: {reason}", reason=closed.trouble)
        )
    if closed.notice:
        click.echo(closed.notice, err=crashed)
    if crashed or not closed.is_over:
        click.echo(
            tr("Your match is saved. `{command}` goes on with it.", command=to_go_on), err=crashed
        )


def part_from_table(tables: Tables, *modes: str, crashed: bool = False) -> None:
    """Close what is open, and give the command that brings back that same file."""
    if closed := tables.close():
        part(closed, resume_again(closed.path, tables.library, *modes), crashed)


def part_from_room(host: "Host", tables: Tables, *modes: str, crashed: bool = False) -> None:
    room = host.room
    to_go_on = host_again(room, tables.library.folders, host.where, *modes)
    if table := room.matches.table:
        part(Closed.of(table.saved), to_go_on, crashed)
    if room.unsaved:
        raise click.ClickException(tr("the room was not saved: {reason}", reason=room.unsaved))
    if not room.matches.is_playing and (room.record.is_named or room.record.aside):
        click.echo(
            tr("The room is kept. `{command}` opens it again.", command=to_go_on), err=crashed
        )
