"""`uno host`: with the lobby on this screen, in plain text, or with no terminal at all."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import click
from click.core import ParameterSource
from rich.cells import cell_len, set_cell_size

from uno_tui.cli.finding import own_library, to_resume
from uno_tui.cli.options import line_up
from uno_tui.cli.screen import need_terminal, part, report, show
from uno_tui.cli.typed import own_pace
from uno_tui.core.errors import SetupError, quoted
from uno_tui.net.addresses import Where
from uno_tui.net.host import Host
from uno_tui.net.resume_command import host_again
from uno_tui.plain.dialogue import StreamDialogue
from uno_tui.plain.player import PlainPlayer
from uno_tui.table.game import Game
from uno_tui.table.hosting import WATCH, HostError, Hosting
from uno_tui.table.lineup import Lineup
from uno_tui.table.pacing import people_of
from uno_tui.table.protocol import Connection
from uno_tui.table.table import Table
from uno_tui.table.tables import Tables, reopen_game


def seats_named(table: Table, names: Sequence[str]) -> frozenset[int]:
    """Raises SetupError."""
    people = {table.match.players[seat].name.casefold(): seat for seat in people_of(table.match)}
    for name in names:
        if name.strip().casefold() not in people:
            known = ", ".join(table.match.players[seat].name for seat in people.values())
            raise SetupError(
                f"this match has no person called {quoted(name)}; it has {known or 'only bots'}"
            )
    return frozenset(people[name.strip().casefold()] for name in names)


def host_command(
    guests: tuple[str, ...],
    save: str | None,
    headless: bool,
    plain: bool,
    hints: bool,
    turn_limit: int | None,
    new_codes: tuple[str, ...],
    seed: int | None,
    **chosen: Any,
) -> int:
    given = {name: chosen.pop(name) for name in Where.__struct_fields__}
    where = Where(**{name: value for name, value in given.items() if value is not None})
    where.check()
    if new_codes and not save:
        raise click.UsageError("--new-code is for a match that is resumed; a new one has new codes")
    if not (headless or plain):
        need_terminal("with none, use `uno host --headless`")
    tables = Tables(own_library())
    is_watching = chosen["watch"]
    try:
        if save:
            game = _resume(save, [*chosen, "seed"])
        else:
            game = Game.start(_line_up(guests, headless, chosen).deal(seed), tables.library)
        seat = tables.sit_at(table := Table(game, tables.library))
        host, people = Host(table, tables.library.folders, where), people_of(table.match)
        invited = seats_named(table, guests)
        if headless or is_watching:
            invited = frozenset(people)
        elif not guests:
            invited = host.usual_guests()
        hosting = Hosting(guests=invited, hints=hints, turn_limit=turn_limit)
        watch = [WATCH for name in new_codes if name.lower() == "watch"]
        for renewed in (
            *watch,
            *seats_named(table, [n for n in new_codes if n.lower() != "watch"]),
        ):
            host.replace_code(renewed)
        if not (headless or plain):
            return show(tables, lambda app: app.invite(None, invited), where, hosting, table)
        table.state.pace = own_pace(tables)
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(host, None if headless else seat, hosting))
        modes = [flag for flag, is_on in (("--headless", headless), ("--plain", plain)) if is_on]
        return part(tables, host_again(table, tables.library.folders, host.where, *modes))
    except HostError as error:
        tables.drop_if_unplayed()
        raise click.ClickException(str(error)) from None
    finally:
        tables.close()


def _resume(save: str, options_of_play: list[str]) -> Game:
    source = click.get_current_context().get_parameter_source
    if any(
        source(name) is ParameterSource.COMMANDLINE for name in options_of_play if name != "watch"
    ):
        raise click.UsageError(
            "--resume goes on with a match as it is, so it takes none of play's options"
        )
    return reopen_game(to_resume(save))


def _line_up(guests: tuple[str, ...], headless: bool, chosen: dict[str, Any]) -> Lineup:
    names, watch = chosen.pop("names"), chosen.pop("watch")
    if watch and names:
        raise click.UsageError("--watch takes no seat, so it takes no --player")
    here = names or (() if watch or headless else ("Host",))
    if not guests and len(here) < 2 and not chosen["levels"]:
        guests = ("Guest",)
    people = (*here, *guests)
    return line_up(names=people, watch=not people, **chosen)


async def _serve(host: Host, seat: Connection | None, hosting: Hosting) -> None:
    await host.open(hosting)
    host.sessions.on_crash = lambda crash: report(crash, "a guest's screen")
    host.on_trouble = lambda trouble: _warn(f"uno: {trouble}")
    stop = asyncio.Event()
    try:
        if sys.platform != "win32":
            for ending in (signal.SIGTERM, signal.SIGHUP):
                if signal.getsignal(ending) is not signal.SIG_IGN:  # as nohup leaves it
                    asyncio.get_running_loop().add_signal_handler(ending, stop.set)
        _print_invitations(host)
        playing = asyncio.ensure_future(
            PlainPlayer(seat, _typed()).play() if seat else _mind(host, stop)
        )
        playing.add_done_callback(lambda _: stop.set())
        await stop.wait()
        if playing.done():
            playing.result()
    finally:
        await host.close()


async def _mind(host: Host, stop: asyncio.Event) -> None:
    """Say so whenever the match cannot be saved, as nobody else here will."""
    said = None

    def tell() -> None:
        nonlocal said
        journal = host.table.game.journal
        now = f"uno: not saved: {journal.trouble}" if journal.trouble else journal.notice
        if now and now != said:
            _warn(now)
        said = now

    host.on_change = tell
    await stop.wait()


def _warn(line: str) -> None:
    with suppress(OSError):  # the terminal has gone, as under nohup, and the guests play on
        click.echo(line, err=True)


def _print_invitations(host: Host) -> None:
    invitations = host.invitations()
    width = max(cell_len(one.name) for one in invitations)
    for one in invitations:
        click.echo(f"{set_cell_size(one.name, width)}  {one.ssh}  {one.link}")
    click.echo(f"Host key: {host.fingerprint}")
    click.echo("SSH is encrypted; the web page is not. Ctrl+C closes the table.")


def _typed() -> StreamDialogue:
    """Standard input, read beside the table: the guests must not wait for it."""
    loop = asyncio.get_running_loop()
    dialogue = StreamDialogue(lambda data: click.echo(data.decode(), nl=False), sys.stdin.encoding)

    def read() -> None:
        with suppress(OSError, RuntimeError):
            while data := os.read(0, 1024):
                loop.call_soon_threadsafe(dialogue.take, data)
            loop.call_soon_threadsafe(dialogue.take, b"")

    threading.Thread(target=read, daemon=True).start()
    return dialogue
