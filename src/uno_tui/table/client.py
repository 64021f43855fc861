"""The table's side of a `Connection`."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Protocol

from uno_tui.bots.findings import Review
from uno_tui.language import tr
from uno_tui.table.protocol import (
    Command,
    Daily,
    NoReplay,
    Outline,
    Refusal,
    Replayed,
    Report,
    Snapshot,
    Viewpoint,
)
from uno_tui.table.replay import Replay


class TableForClient(Protocol):
    """What a client needs of its table."""

    @property
    def revision(self) -> int: ...
    def snapshot(self, client: "Client") -> Snapshot: ...
    def obey(self, client: "Client", command: Command, seen: int) -> Refusal | None: ...
    def replay(self, client: "Client") -> Replay | None: ...
    def daily(self) -> Daily | None: ...
    def arrive(self, client: "Client") -> None: ...
    def depart(self, client: "Client") -> None: ...
    def note_shown(self) -> None: ...


class Client:
    """One front end's place at a table."""

    def __init__(
        self,
        table: TableForClient,
        seat: int | None,
        is_owner: bool,
        delay: Callable[[], float] = lambda: 0,
    ) -> None:
        """Make a client. The owner plays all who are no guests; others play `seat`, or watch."""
        self._table = table
        self.seat, self.is_owner, self.delay = seat, is_owner, delay
        self.holds = False  # a dialog is open
        self.shown = self._sent = -1  # revisions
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
                self._sent = snapshot.revision
                yield snapshot
                self.shown = snapshot.revision
                self._table.note_shown()
        finally:
            self.leave()

    async def linger(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._sent == self._table.revision and not (self.is_gone or self.fault):
                    self._news.clear()
                    await self._news.wait()

    def send(self, command: Command, seen: int) -> Refusal | None:
        if self.is_gone:
            return Refusal(tr("You have left the table."))
        return self._table.obey(self, command, seen)

    def outline(self) -> Outline:
        return self._replay().outline()

    def replay(self, wanted: Viewpoint) -> Replayed:
        return self._replay().replay(wanted)

    def chances(self, wanted: Viewpoint) -> list[float]:
        return self._replay().chances(wanted)

    async def review(self, wanted: Viewpoint, finished_only: bool = False) -> Review:
        return await self._replay().review(wanted, finished_only)

    async def report(self) -> Report:
        ratings = await self._replay().ratings()
        seats = len(self.outline().sheet.players)
        return Report(ratings[:seats], self._table.daily())

    def _replay(self) -> Replay:
        if not (replay := self._table.replay(self)):
            raise NoReplay
        return replay

    def leave(self) -> None:
        if not self.is_gone:
            self.is_gone = True
            self.wake()
            self._table.depart(self)

    def wake(self) -> None:
        self._news.set()
