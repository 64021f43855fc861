"""Hosting for the app: opening a table to guests, and closing it again."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from uno_tui.net.addresses import Where
from uno_tui.net.host import Host
from uno_tui.table.game import Game
from uno_tui.table.hosting import HostError, Hosting
from uno_tui.table.lineup import Lineup
from uno_tui.table.protocol import Connection
from uno_tui.table.table import Table
from uno_tui.table.tables import Tables, reopen_game


class AppHost:
    def __init__(self, tables: Tables, where: Where, usual: Hosting, table: Table | None = None):
        """`table` is one that a command has opened already."""
        self._tables, self._where, self._usual, self._table = tables, where, usual, table
        self.host: Host | None = None  # the last
        self._is_open = False
        self._one_at_a_time = asyncio.Lock()
        self.crashes: list[Exception] = []  # of guests' apps

    async def open(
        self,
        what: Lineup | Path | None,
        guests: frozenset[int] | None,
        tell: Callable[[str], object],
    ) -> tuple[Host, Connection]:
        await self.stop()
        async with self._one_at_a_time:
            library = self._tables.library
            if isinstance(what, Lineup):
                self._table = Table(Game.start(what.deal(), library), library)
            elif what:
                self._table = Table(reopen_game(what), library)
            assert self._table
            connection = self._tables.sit_at(self._table)
            try:
                host = Host(self._table, library.folders, self._where)
                invited = host.usual_guests() if guests is None else guests
                await host.open(replace(self._usual, guests=invited, in_lobby=True))
            except HostError:
                self._tables.drop_if_unplayed()
                raise
            host.sessions.on_crash, host.on_trouble = self._note, tell
            self.host, self._is_open = host, True
            return host, connection

    async def stop(self) -> None:
        async with self._one_at_a_time:
            if self.host and self._is_open:
                self._is_open = False
                await self.host.close()

    def _note(self, crash: Exception) -> None:
        self.crashes = [*self.crashes[:4], crash]
