"""What each line that is typed at a table does."""

import re
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from uno_tui.core.errors import IllegalMove
from uno_tui.core.view import ONLOOKER
from uno_tui.language import tr, translated
from uno_tui.plain.commands import read_command, seat_named
from uno_tui.plain.dialogue import QUIT, Leave
from uno_tui.plain.numbers import OutOfDate
from uno_tui.plain.review import tell_review
from uno_tui.plain.table import PlainTable
from uno_tui.present import replay
from uno_tui.present.actions import GiveMove, TakeHint
from uno_tui.present.keys import Do
from uno_tui.table import protocol
from uno_tui.text import spoken
from uno_tui.text.names import standings
from uno_tui.text.rulebook import rulebook_of

Rematch = Callable[[], protocol.Refusal | None]  # asks a private room for the same match again


async def obey(table: PlainTable, line: str, rematch: Rematch | None) -> None:
    """Carry out a typed line, or say what is wrong with it."""
    now = table.now
    view = table.view
    say = table.dialogue.say
    match line.lower():
        case word if word in QUIT:
            raise Leave
        case "help" | "?" | "":
            say(spoken.help_text(now.is_owner, now.is_hosted))
        case "hand" | "table":
            table.show_the_table()
        case "hint":
            _hint(table)
        case "review":
            await _review(table, view.seat)
        case "review every move":
            await _review(table, view.seat, in_full=True)
        case words if words.startswith("review "):
            try:
                seat = seat_named(line[len("review ") :], now)
            except IllegalMove as error:
                say(spoken.full_stop(str(error)))
            else:
                await _review(table, seat)
        case "again" if now.is_daily and rematch:
            if not (refusal := rematch()):
                raise Leave  # for the new table
            say(refusal.reason)
        case "scores":
            say(standings(now.names.players, view.scores))
        case "players":
            say("\n".join(f"{spoken.who_sits(s.name, s.bot, s.away)}." for s in now.seats))
        case "rules":
            say(spoken.rules(rulebook_of(now.sheet)))
        case words if wanted := re.fullmatch(r"replay(?: ([0-9]{1,6}))?", words):
            _replay(table, int(wanted[1] or len(now.sheet.rounds)))
        case _:
            _command(table, line)


def _command(table: PlainTable, line: str) -> None:
    """Carry out a line that is meant for the table, such as a move."""
    try:
        order = read_command(line, table.now, table.viewer, table.numbers)
    except IllegalMove as error:
        table.dialogue.say(spoken.full_stop(str(error)))
        if isinstance(error, OutOfDate):
            table.show_the_table()
    else:
        if isinstance(order, Do | GiveMove):
            table.act(order)
        else:
            table.send(order)


def _replay(table: PlainTable, number: int) -> None:
    finished = len(table.connection.snapshot().sheet.rounds)
    if not 1 <= number <= finished:
        there_are = tr("The finished rounds are 1 to {last}.", last=finished)
        table.dialogue.say(there_are if finished else translated(replay.NO_ROUND))
        return
    at = replace(replay.start_of(table.connection.outline(), number), open_hands=True)
    table.say(replay.round_in_sentences(table.connection.replay(at)))


def _hint(table: PlainTable) -> None:
    from uno_tui.bots.coach import hint  # NumPy comes with it

    if table.act(Do.HINT).asks_the_coach:
        table.act(TakeHint(table.view, *hint(table.view, table.now.names)))


async def _review(table: PlainTable, seat: int, in_full: bool = False) -> None:
    if not table.connection.snapshot().sheet.rounds:
        table.dialogue.say(translated(replay.NO_ROUND))
    elif seat == ONLOOKER:
        # Translators: "review" is a command, and stays English.
        table.dialogue.say(tr('Say whose moves, as in "review Ann".'))
    else:
        with suppress(protocol.NoReplay):  # the others have taken the round back
            at = protocol.Viewpoint(0, seat)
            await tell_review(table.connection, at, table.dialogue, table.read, in_full)
