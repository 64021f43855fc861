"""A room on a clock that moves only when a test moves it."""

import asyncio
from contextlib import asynccontextmanager

from msgspec.structs import replace

from tests.helpers import own_library
from tests.table.sitting import FakeClock, Front, settle
from uno_tui import Move
from uno_tui.bots import create_bot
from uno_tui.room import protocol
from uno_tui.room.opening import named_room
from uno_tui.table.lineup import Lineup
from uno_tui.table.protocol import Pace

SHORT = replace(Lineup.usual("moo"), players=())
LONG = replace(Lineup.usual("classic"), players=())


def play_out(table, until="match-over"):
    """Quickly, whoever's turn it is."""
    bot, match = create_bot("normal"), table.match
    while match.phase not in (until, "match-over"):
        view = match.view(match.turn)
        table._make(
            match.turn, Move.parse("deal") if match.phase == "round-over" else bot.choose(view)
        )


class Visitor:
    """A front end that follows its room to whatever table there is."""

    def __init__(self, member):
        self.member, self.front = member, None
        self._task = asyncio.ensure_future(self._follow())

    async def _follow(self):
        async for _ in self.member.snapshots():
            table = self.member.table()
            if table is not (self.front and self.front.seat):
                self.front = table and Front(table)

    @property
    def now(self):
        return self.member.snapshot()

    @property
    def id(self):
        return self.member.person

    @property
    def code(self):
        return self.now.person(self.id).code

    @property
    def at_table(self):
        return self.member.table().snapshot()

    async def send(self, command):
        """Returns the reason if it is refused."""
        refusal = self.member.send(command)
        await settle()
        return refusal and refusal.reason

    async def leave(self, how="left"):
        self.member.leave(how)
        await settle()


class Evening:
    def __init__(self, clock):
        self.clock, self.wait = clock, clock.advance

    def open(self, has_host=False):
        self.room = named_room("den", own_library(), None, has_host, self.clock)
        self.room.matches.set_pace(Pace(time_to_catch=0))
        self.room.open(protocol.Address())

    def kill(self):
        """Nothing more is written; the locks go, as they do with a process."""
        self.room.is_open = False
        self.room.close()

    @property
    def table(self):
        return self.room.matches.table

    async def come(self, code):
        visitor = Visitor(self.room.enter(code))
        await settle()
        return visitor

    async def join(self, name):
        visitor = await self.come(self.room.record.join_code)
        assert await visitor.send(protocol.Introduce(name)) is None
        return visitor

    async def begin(self, *names, game=LONG, **options):
        """The first leads, and it is the last one's turn."""
        people = [await self.join(name) for name in names]
        await people[0].send(protocol.Choose(game))
        await people[0].send(protocol.SetOptions(False, options.get("turn_limit")))
        self.room.commands.seed = 1
        assert await people[0].send(protocol.Start()) is None
        match, bot = self.table.match, create_bot("normal")
        while (match.turn, match.phase) != (len(names) - 1, "play"):
            self.table._make(match.turn, bot.choose(match.view(match.turn)))
        await settle()
        return people


@asynccontextmanager
async def an_evening(has_host=False):
    evening = Evening(FakeClock())
    evening.open(has_host)
    try:
        yield evening
    finally:
        evening.room.close()
