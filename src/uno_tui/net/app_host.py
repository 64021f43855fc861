"""Hosting from the app: from the lobby to the table, and closing the doors afterwards."""

import asyncio

from msgspec.structs import replace

from uno_tui.net.addresses import Where
from uno_tui.net.host import Host, HostError
from uno_tui.table.presence import Hosting
from uno_tui.table.protocol import Connection, Pace
from uno_tui.table.tables import Tables
from uno_tui.text.names import sentence
from uno_tui.ui.app import UnoApp
from uno_tui.ui.screens.lobby import LobbyScreen
from uno_tui.ui.widgets.dialogs import Confirm


class AppHost:
    def __init__(self, app: UnoApp, tables: Tables, where: Where, usual: Hosting) -> None:
        self._app, self._tables, self._where, self._usual = app, tables, where, usual
        self._open: tuple[Host, Connection] | None = None
        self._one_at_a_time = asyncio.Lock()
        self.where = where  # of the last table that was opened, with the ports that it got
        self.crashes: list[Exception] = []  # of guests' apps

    async def invite(self, seat: Connection, guests: frozenset[int] | None) -> None:
        """To the table that has just been opened. With None, those who were invited before."""
        await self.stop()
        async with self._one_at_a_time:
            table = self._tables.last
            if not table or not table.is_open:
                return
            try:
                host = Host(table, self._tables.library.folders, self._where)
                if guests is None:
                    guests = host.usual_guests()
                await host.open(replace(self._usual, guests=guests, in_lobby=True))
            except HostError as error:
                self._tables.drop_if_unplayed()
                self._tell(str(error))
                return
            host.sessions.on_crash = self._note
            # A guest's app may be the one that is running when trouble is found.
            host.on_trouble = lambda trouble: self._app.call_later(self._tell, trouble)
            self._open, self.where = (host, seat), host.where
            seat.send(Pace.of(self._app.style.settings), 0)
            self._app.push_screen(LobbyScreen(host, seat), self._left_the_lobby)

    def show_lobby(self) -> None:
        if self._open:
            self._app.push_screen(LobbyScreen(*self._open))

    async def stop(self) -> None:
        async with self._one_at_a_time:
            was, self._open = self._open, None
            if was:
                await was[0].close()

    def _left_the_lobby(self, to_play: bool | None) -> None:
        if self._open and to_play and (hosting := self._open[0].table.hosting):
            self._open[0].table.host(replace(hosting, in_lobby=False))
            self._app.call_later(self._app.take_seat, self._open[1])
        else:
            self._app.call_later(self._app.to_menu)

    def _tell(self, trouble: str) -> None:
        self._app.push_screen(Confirm(f"{sentence(trouble)}."))

    def _note(self, crash: Exception) -> None:
        self.crashes = [*self.crashes[:4], crash]
