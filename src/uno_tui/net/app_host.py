"""Hosting for the app: opening a room to guests, and closing it again."""

import asyncio
from pathlib import Path

from uno_tui.core.errors import SetupError
from uno_tui.core.setup import Player
from uno_tui.net.addresses import ServerAddresses
from uno_tui.net.host import Host
from uno_tui.room import opening
from uno_tui.room.protocol import RoomConnection, RoomError
from uno_tui.room.room import Room
from uno_tui.room.tables import Tables
from uno_tui.table.saved_match import SavedMatch


class AppHost:
    """The hosting that one app does: one room at a time."""

    def __init__(self, tables: Tables, where: ServerAddresses, room: Room | None = None) -> None:
        """Get ready to host. `room` is one that a command has prepared, and is opened first."""
        self._tables, self._where, self._ready = tables, where, room
        self.host: Host | None = None  # the last
        self._one_at_a_time = asyncio.Lock()
        self.crashes: list[Exception] = []  # of guests' apps

    async def open(self, me: Player, save: Path | None) -> RoomConnection:
        await self.stop()
        async with self._one_at_a_time:
            self._tables.forget()
            room, self._ready = self._ready or self._room_for(me, save), None
            room.matches.is_held = room.matches.is_playing
            host = Host(room, self._tables.library.folders, self._where)
            host.sessions.on_crash = self._note
            await host.open()
            self.host = host
            return room.enter_as_host()

    def _room_for(self, me: Player, save: Path | None) -> Room:
        library = self._tables.library
        if not save:
            return opening.named_room(opening.USUAL_ROOM, library, me, has_host=True)
        saved = SavedMatch.reopen(save)
        try:
            return opening.match_room(saved, library, None, me.name, has_host=True)
        except (RoomError, SetupError) as error:
            saved.journal.close()
            raise RoomError(*error.args) from None

    async def stop(self) -> None:
        async with self._one_at_a_time:
            if self.host and self.host.room.is_open:
                await self.host.close()

    def _note(self, crash: Exception) -> None:
        self.crashes = [*self.crashes[:4], crash]
