"""Plain play on standard input and output."""

import asyncio
import sys
from collections.abc import Coroutine
from contextlib import closing, suppress
from typing import Any

import click
from msgspec.structs import replace

from uno_tui.language import tr
from uno_tui.plain.dialogue import LONGEST_LINE, Leave, agrees
from uno_tui.plain.pad import keep_score
from uno_tui.plain.private_room import play_privately
from uno_tui.present.replay import round_in_sentences
from uno_tui.room.protocol import RoomConnection
from uno_tui.room.tables import Tables
from uno_tui.storage.settings import OwnSettings
from uno_tui.table.open_pad import OpenPad
from uno_tui.table.protocol import Pace, Replays, Viewpoint


class Console:
    """Standard input and output, for a table with no guests: waiting for a line stops all else."""

    def __init__(self) -> None:
        self.is_piped = not (sys.stdin and sys.stdin.isatty())

    def say(self, text: str = "", end: str = "\n") -> None:
        click.echo(text + end, nl=False)

    async def hear(self) -> str:
        try:
            line = sys.stdin.readline(LONGEST_LINE) if sys.stdin else ""
        except (KeyboardInterrupt, OSError):
            line = ""
        if not line:
            raise Leave
        click.echo(nl=self.is_piped)
        return line


def converse(dialogue: Coroutine[Any, Any, object]) -> object:
    """Run a dialogue. Unlike `asyncio.run`, this lets Ctrl+C break into the wait for a line."""
    with closing(asyncio.Runner()) as runner, suppress(Leave, KeyboardInterrupt):
        return runner.get_loop().run_until_complete(dialogue)
    return None


def own_pace(tables: Tables) -> Pace:
    preferences = OwnSettings(tables.library.folders.settings)
    if preferences.fault:
        click.echo(preferences.fault, err=True)
    return Pace.of(preferences.now)


def play_plain(tables: Tables, seat: RoomConnection | OpenPad) -> None:
    """Play in a private room, or keep score on a pad, until the person leaves."""
    if isinstance(seat, OpenPad):
        converse(_keep_scores(tables, seat))
        click.echo()
        return
    console = Console()
    pace = replace(own_pace(tables), slowness=0, time_to_catch="key", typed=True)
    if console.is_piped:  # a script types every draw, and would fall out of step
        pace = replace(pace, automatic_draw=False)
    if table := seat.table():
        table.send(pace, 0)
    converse(play_privately(seat, console))


async def _keep_scores(tables: Tables, pad: OpenPad) -> None:
    while True:
        await keep_score(pad, Console())
        pad = tables.pad_again(pad.sheet)


def is_agreed(question: str) -> bool:
    return bool(converse(agrees(Console(), question)))


def replay_plain(replays: Replays) -> None:
    async def tell() -> None:
        console = Console()
        for start in replays.outline().round_starts:
            if start and not console.is_piped:
                console.say(tr("Press Enter for the next round."))
                await console.hear()
            console.say(
                "\n".join(round_in_sentences(replays.replay(Viewpoint(start, 0, open_hands=True))))
            )

    converse(tell())
