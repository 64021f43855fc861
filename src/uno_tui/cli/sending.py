"""`uno export` and `uno import`."""

import sys
from pathlib import Path

import click

from uno_tui.cli.finding import own_library
from uno_tui.export.files import exported
from uno_tui.language import tr, translated, trp
from uno_tui.present import sending
from uno_tui.storage.files import printable
from uno_tui.storage.importing import Arrival


def export_command(path: Path, form: str) -> None:
    export = exported(path, form)
    click.echo(export.data, nl=False)
    if export.holds_hands:
        click.echo(f"uno: {translated(sending.HOLDS_EVERY_HAND)}", err=True)


def import_command(path: Path, me: str | None) -> None:
    arrival = Arrival(path, own_library())
    is_typed = sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()
    if me is None and is_typed and arrival.is_worth_asking:
        me = _ask_who(arrival.names)
    imported = arrival.add(me)
    # Translators: of a match that has been added to the saved ones.
    its_id = tr("Its id is {id}.", id=printable(imported.path.stem))
    click.echo(f"{sending.outcome(imported)} {its_id}")


def _ask_who(names: list[str]) -> str | None:
    click.echo(translated(sending.WHICH_IS_YOU))
    for number, name in enumerate([translated(sending.NOBODY), *names]):
        click.echo(f"  {number}. {sending.as_a_choice(name)}")
    prompt = trp("of a choice in a list", "Number")
    number = click.prompt(prompt, default=0, type=click.IntRange(0, len(names)))
    return names[number - 1] if number else None
