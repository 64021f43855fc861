"""`uno export` and `uno import`."""

import sys
from pathlib import Path

import click

from uno_tui.cli.finding import own_library
from uno_tui.export.files import exported
from uno_tui.present import sending
from uno_tui.storage.files import printable
from uno_tui.storage.importing import Arrival


def export_command(path: Path, form: str) -> None:
    export = exported(path, form)
    click.echo(export.data, nl=False)
    if export.holds_hands:
        click.echo(f"uno: {sending.HOLDS_EVERY_HAND}", err=True)


def import_command(path: Path, me: str | None) -> None:
    arrival = Arrival(path, own_library())
    is_typed = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
    if me is None and is_typed and arrival.is_worth_asking:
        me = _ask_who(arrival.names)
    imported = arrival.add(me)
    click.echo(f"{sending.outcome(imported)} Its id is {printable(imported.path.stem)}.")


def _ask_who(names: list[str]) -> str | None:
    click.echo(sending.WHICH_IS_YOU)
    for number, name in enumerate([sending.NOBODY, *names]):
        click.echo(f"  {number}. {sending.as_a_choice(name)}")
    number = click.prompt("Number", default=0, type=click.IntRange(0, len(names)))
    return names[number - 1] if number else None
