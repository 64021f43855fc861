"""A table on a clock that moves only when a test moves it."""

import asyncio
from contextlib import asynccontextmanager

from tests.helpers import made, own_library, seat_and_move
from uno_tui import Move
from uno_tui.table import protocol
from uno_tui.table.clock import Clock
from uno_tui.table.presence import Hosting
from uno_tui.table.saved_match import SavedMatch
from uno_tui.table.table import Table


async def settle():
    for _ in range(30):
        await asyncio.sleep(0)


class FakeClock(Clock):
    thinking = 0.0  # how long a bot takes

    def __init__(self):
        self.time, self._alarms = 0.0, []

    def now(self):
        return self.time

    def date(self):
        return 1.8e9 + self.time

    async def sleep(self, seconds):
        if seconds:
            alarm = asyncio.get_running_loop().create_future()
            self._alarms.append((self.time + seconds, alarm))
            await alarm

    async def think(self, job):
        await self.sleep(self.thinking)
        return job()

    async def advance(self, seconds):
        end = self.time + seconds
        for _ in range(10_000):
            await settle()
            self._alarms = sorted((a for a in self._alarms if not a[1].done()), key=lambda a: a[0])
            if not self._alarms or self._alarms[0][0] > end:
                self.time = end
                return
            self.time = self._alarms[0][0]
            self._alarms[0][1].set_result(None)
        raise AssertionError("the table never rests")


class Front:
    """A front end that shows everything at once, unless it is stuck."""

    def __init__(self, seat):
        self.seat, self.stuck = seat, False
        self.task = asyncio.ensure_future(self._follow())

    async def _follow(self):
        async for self.now in self.seat.snapshots():  # noqa: B020
            if self.stuck:
                await asyncio.Event().wait()

    async def send(self, command, seen=None):
        """A command, or a move such as "0: draw". Returns the reason if it is refused."""
        if isinstance(command, str):
            seat, move = seat_and_move(command)
            command = protocol.Play(seat, Move.parse(move))
        refusal = self.seat.send(command, self.now.revision if seen is None else seen)
        await settle()
        return refusal and refusal.reason

    async def leave(self):
        self.seat.leave()
        await settle()


class Sitting:
    def __init__(self, table, clock):
        self.table, self.clock, self.wait = table, clock, clock.advance

    @property
    def moves(self):
        return made(self.table.match)

    async def come(self, seat="owner", delay=0.0):
        table = self.table
        front = Front(table.owner() if seat == "owner" else table.guest(seat, lambda: delay))
        await settle()
        return front


@asynccontextmanager
async def sitting(match, guests=(), turn_limit=None, **pace):
    clock, library = FakeClock(), own_library()
    table = Table(SavedMatch.start(match, library), library, clock)
    table.state.pace = protocol.Pace(**pace)
    if guests:
        table.host(Hosting(guests=frozenset(guests), turn_limit=turn_limit))
    try:
        yield Sitting(table, clock)
    finally:
        table.close()
