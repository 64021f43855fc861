"""`uno resume`, which asks first about a save that is damaged or was played with guests."""

from operator import methodcaller
from pathlib import Path

import click

from uno_tui.cli.finding import own_library
from uno_tui.cli.options import need_terminal
from uno_tui.cli.screen import has_terminal, show
from uno_tui.cli.sitting_down import sit_down
from uno_tui.language import translated
from uno_tui.present import guests as words
from uno_tui.room.guests_of import guests_of_save
from uno_tui.room.tables import RESCUE, Tables
from uno_tui.storage.errors import DamagedSave


def resume_command(save: Path, plain: bool) -> int:
    tables = Tables(own_library())
    try:
        return _resume(tables, save, plain)
    except DamagedSave as damage:
        if not damage.can_go_on or not (plain or has_terminal()):
            raise
        if not plain:
            return show(tables, methodcaller("explain", damage))
        return _rescue_in_plain_text(tables, damage)


def _resume(tables: Tables, save: Path, plain: bool) -> int:
    folders = tables.library.folders
    if guests := guests_of_save(save, folders):
        if not plain:
            need_terminal("uno resume --plain")
            return show(tables, methodcaller("resume", save))
        from uno_tui.cli.next_time import host_save
        from uno_tui.cli.typed import is_agreed

        if not is_agreed(words.whether_to_play_here(guests, host_save(save, folders, "--plain"))):
            return 1
    return sit_down(tables, tables.resume(save), plain, resumed=True)


def _rescue_in_plain_text(tables: Tables, damage: DamagedSave) -> int:
    from uno_tui.cli.typed import is_agreed

    click.echo(damage)
    if not is_agreed(translated(RESCUE)):
        return 1
    if guests_of_save(damage, tables.library.folders):
        return _resume(tables, tables.save_rescued(damage), plain=True)
    return sit_down(tables, tables.rescue(damage), plain=True, resumed=True)
