"""A front end's place at a table. It is the table's side of a `Seat`."""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Protocol

from uno_tui.table.protocol import Command, Refusal, Snapshot
from uno_tui.table.replay import Replay


class Server(Protocol):
    """What a place needs of its table."""

    @property
    def revision(self) -> int: ...
    def snapshot(self, place: "Place") -> Snapshot: ...
    def obey(self, place: "Place", command: Command, seen: int) -> Refusal | None: ...
    def replay(self, place: "Place", round_number: int) -> Replay: ...
    def arrive(self, place: "Place") -> None: ...
    def depart(self, place: "Place") -> None: ...
    def note_shown(self) -> None: ...


class Place:
    def __init__(
        self, table: Server, seat: int | None, is_owner: bool, delay: Callable[[], float]
    ) -> None:
        """The owner plays every person who is no guest; anybody else plays `seat`, or watches."""
        self._table = table
        self.seat, self.is_owner, self.delay = seat, is_owner, delay
        self.holds = False  # a dialog is open
        self.shown = -1  # the revision
        self.is_gone = False
        self.fault: BaseException | None = None  # of the table's own task
        self._news = asyncio.Event()

    def snapshot(self) -> Snapshot:
        return self._table.snapshot(self)

    async def snapshots(self) -> AsyncIterator[Snapshot]:
        if not self.is_gone:
            self._table.arrive(self)
        try:
            while not self.is_gone:
                if self.fault:
                    raise self.fault
                if self.shown == self._table.revision:
                    self._news.clear()
                    await self._news.wait()
                    continue
                snapshot = self.snapshot()
                yield snapshot
                self.shown = snapshot.revision
                self._table.note_shown()
        finally:
            self.leave()

    def send(self, command: Command, seen: int) -> Refusal | None:
        if self.is_gone:
            return Refusal("You have left the table.")
        return self._table.obey(self, command, seen)

    def replay(self, round_number: int) -> Replay:
        return self._table.replay(self, round_number)

    def leave(self) -> None:
        if not self.is_gone:
            self.is_gone = True
            self.wake()
            self._table.depart(self)

    def wake(self) -> None:
        self._news.set()
