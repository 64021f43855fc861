"""The room's side of a `RoomConnection`."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Protocol

from uno_tui.language import tr
from uno_tui.room.protocol import Ending, Role, RoomCommand, RoomSnapshot
from uno_tui.table.client import Client
from uno_tui.table.protocol import Refusal


class RoomForMember(Protocol):
    """What a member needs of its room."""

    revision: int

    def snapshot(self, member: "Member") -> RoomSnapshot: ...
    def obey(self, member: "Member", command: RoomCommand) -> Refusal | None: ...
    def connect(self, member: "Member") -> Client | None: ...
    def depart(self, member: "Member") -> None: ...


class Member:
    """One front end's connection to a room."""

    def __init__(
        self,
        room: RoomForMember,
        role: Role,
        person: int | None,
        since: float,
        delay: Callable[[], float],
    ) -> None:
        """Make a member. `delay` gives the seconds that its connection takes, there and back."""
        self._room = room
        self.role, self.person, self.since, self.delay = role, person, since, delay
        self.ending: Ending | None = None
        self.granted_code = ""  # that the host has given to a newcomer who asked for their seat
        self.was_refused = False
        self.client: Client | None = None
        self._news = asyncio.Event()

    def snapshot(self) -> RoomSnapshot:
        return self._room.snapshot(self)

    async def snapshots(self) -> AsyncIterator[RoomSnapshot]:
        shown = -1
        while not self.ending:
            if shown == self._room.revision:
                self._news.clear()
                await self._news.wait()
            else:
                shown = self._room.revision
                yield self.snapshot()

    def send(self, command: RoomCommand | Refusal) -> Refusal | None:
        if isinstance(command, Refusal):
            return command
        if self.ending:
            return Refusal(tr("You have left the room."))
        return self._room.obey(self, command)

    def table(self) -> Client | None:
        if not self.ending and (not self.client or self.client.is_gone):
            self.client = self._room.connect(self)
        return self.client

    def leave(self, how: Ending = "left") -> None:
        if not self.ending:
            self.ending = how
            self._room.depart(self)
            self.leave_the_table()
            self.wake()

    def leave_the_table(self) -> None:
        client, self.client = self.client, None
        if client:
            client.leave()

    def wake(self) -> None:
        self._news.set()
