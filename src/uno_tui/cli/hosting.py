"""`uno host`: with the lobby on this screen, in plain text, or with no terminal at all."""

import asyncio
import os
import signal
import sys
import threading
from contextlib import suppress
from typing import Any

import click
from rich.cells import cell_len, set_cell_size

from uno_tui.cli import screen
from uno_tui.cli.finding import own_library
from uno_tui.cli.options import own_profile
from uno_tui.cli.parting import part_from_room, report_guests_crash
from uno_tui.cli.rooms import HostFlags, room_for
from uno_tui.cli.typed import own_pace
from uno_tui.language import reading, tr, translated
from uno_tui.language.readers import current_reader
from uno_tui.net.addresses import ServerAddresses
from uno_tui.net.host import Host
from uno_tui.plain.dialogue import StreamDialogue
from uno_tui.plain.room import PlainRoom
from uno_tui.present import lobby
from uno_tui.room.protocol import RoomError, RoomSnapshot, as_host
from uno_tui.room.room import Room
from uno_tui.room.tables import Tables
from uno_tui.storage.files import os_error_words


def host_command(plain: bool, **chosen: Any) -> int:
    given = {name: chosen.pop(name) for name in ServerAddresses.__struct_fields__}
    where = ServerAddresses(**{name: value for name, value in given.items() if value is not None})
    where.check()
    wanted = HostFlags(**{name: chosen.pop(name) for name in HostFlags.__struct_fields__})
    if not (wanted.headless or plain or screen.has_terminal()):
        raise click.UsageError(tr("this needs a terminal; with none, use `uno host --headless`"))
    tables = Tables(own_library())
    me = as_host(own_profile(plain))
    try:
        room = room_for(wanted, chosen, tables.library, me)
        if not (wanted.headless or plain):
            return screen.show(tables, lambda app: app.host(), where, room)
        room.matches.set_pace(own_pace(tables))
        host = Host(room, tables.library.folders, where)
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(host, wanted.headless))
    except RoomError as error:
        raise click.ClickException(str(error)) from None
    modes = {"--headless": wanted.headless, "--plain": plain}
    part_from_room(host, tables, *(flag for flag, is_on in modes.items() if is_on))
    return 0


async def _serve(host: Host, headless: bool) -> None:
    await host.open()
    # It is called in the guest's task, and read by the host.
    host.sessions.on_crash = reading(current_reader())(report_guests_crash)
    stop = asyncio.Event()
    try:
        if sys.platform != "win32":
            for ending in (signal.SIGTERM, signal.SIGHUP):
                if signal.getsignal(ending) is not signal.SIG_IGN:  # as nohup leaves it
                    asyncio.get_running_loop().add_signal_handler(ending, stop.set)
        _print_invitations(host.room.full_snapshot)
        if headless:
            _warn_of_trouble(host.room)
            await stop.wait()
            return
        playing = asyncio.ensure_future(PlainRoom(host.room.enter_as_host(), _typed()).stay())
        playing.add_done_callback(lambda _: stop.set())
        await stop.wait()
        if playing.done():
            playing.result()
    finally:
        await host.close()


def _warn_of_trouble(room: Room) -> None:
    """Print each new trouble of a headless room, as there is no screen to show it."""
    said: set[str] = set()

    @reading(current_reader())  # the host, whoever has changed the room
    def tell() -> None:
        nonlocal said
        now = {room.full_snapshot.trouble}
        if table := room.matches.table:
            journal = table.saved.journal
            if journal.trouble:
                now.add(tr("not saved: {reason}", reason=journal.trouble))
            now.update([journal.notice or "", *table.bots.notices()])
        for line in filter(None, now - said):
            _warn(f"uno: {line}")
        said = now

    room.on_change = tell
    tell()


def _warn(line: str) -> None:
    with suppress(OSError):  # the terminal has gone, as under nohup, and the guests play on
        click.echo(line, err=True)


def _print_invitations(room: RoomSnapshot) -> None:
    invitations = lobby.invitations(room)
    width = max(cell_len(one.name) for one in invitations)
    for one in invitations:
        click.echo(f"{set_cell_size(one.name, width)}  {one.ssh}  {one.link}".rstrip())
    click.echo(tr("Host key: {fingerprint}", fingerprint=room.address.fingerprint))
    about_the_page = lobby.PLAIN_WEB if room.address.link else lobby.NO_LINK
    click.echo(" ".join([translated(about_the_page), tr("Ctrl+C closes the table.")]))


def _typed() -> StreamDialogue:
    """Read standard input in a thread, so that the guests never wait for it."""
    loop = asyncio.get_running_loop()
    dialogue = StreamDialogue(lambda data: click.echo(data.decode(), nl=False), sys.stdin.encoding)

    @reading(current_reader())  # a new thread has no reader
    def read() -> None:
        try:
            with suppress(RuntimeError):  # the loop has closed, and the program is ending
                while data := os.read(0, 1024):
                    loop.call_soon_threadsafe(dialogue.take, data)
                loop.call_soon_threadsafe(dialogue.take, b"")
        except OSError as error:
            reason = os_error_words(error)
            told = tr("cannot read what is typed: {reason}; the room stays open", reason=reason)
            _warn(f"uno: {told}")

    threading.Thread(target=read, daemon=True).start()
    return dialogue
