"""A table as plain play follows it."""

import asyncio
from collections.abc import Iterable

from uno_tui.core.view import ONLOOKER, View
from uno_tui.language import tr
from uno_tui.plain.dialogue import Dialogue, Leave, tidied
from uno_tui.plain.numbers import Numbers
from uno_tui.present import acting, in_words, news
from uno_tui.present.actions import TableAction
from uno_tui.present.choosing import Chosen
from uno_tui.present.first_times import FirstTimes
from uno_tui.table import protocol

_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the scrollback too: a hand lies there


class MovedOn(Exception):
    """The game has changed, so whatever was being asked is out of date."""


class PlainTable:
    """A table and the dialogue at it: it tells the news, hears lines and sends commands."""

    def __init__(self, connection: protocol.Connection, dialogue: Dialogue) -> None:
        self.connection = connection
        self.dialogue = dialogue
        self.now = self._told = connection.snapshot()
        self.viewer = self.now.view.seat
        self.numbers = Numbers()
        self.skipped: tuple[int, int] | None = None  # a `this_round` that is not to be told
        self._ahead: str | None = None
        self._first_times = FirstTimes()
        self._news = asyncio.Event()
        self._asked_about: object = None

    def arrive(self) -> None:
        """Begin to follow the table, until `leave`."""
        self._following = asyncio.ensure_future(self._follow())

    async def _follow(self) -> None:
        try:
            async for _ in self.connection.snapshots():
                self._news.set()
        finally:
            self._news.set()

    def leave(self) -> None:
        self._following.cancel()
        self.connection.leave()

    @property
    def view(self) -> View:
        return self.now.view_of(self.viewer)

    @property
    def this_round(self) -> tuple[int, int]:
        """A value that changes with the round, and with an undo."""
        return self.now.jump_count, self.now.view.round

    def _situation(self) -> object:
        """Return a value that changes whenever an open question goes out of date."""
        now = self.now
        waiting: object = now.waiting
        if isinstance(waiting, protocol.Vote):
            waiting = waiting.number, waiting.awaits_you
        elif isinstance(waiting, protocol.Over):
            waiting = None
        return (
            now.jump_count,
            now.view.round,
            len(now.view.events),
            waiting,
            list(now.own),
        )

    def begin_a_question(self) -> None:
        """Note how things stand, so that any change from here on raises MovedOn."""
        self._asked_about = self._situation()

    # Telling

    def tell(self) -> None:
        """Say what has happened since the last telling."""
        if len(self.now.own) < 2 or self.viewer not in self.now.own:
            self.viewer = self.now.view.seat
        was, self._told = self._told, self.now
        if self.skipped == self.this_round:
            self.say(news.faults(was, self.now))
            if self.now.is_over:
                self.skipped = None
                self.say([tr("The round ends like this:"), *news.recap(self.now, self.view)])
            return
        self.say(news.news(was, self.now, self.view))
        self.say(self._first_times.all(self.view, self.now.names))

    def say(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.dialogue.say(line)

    def show_the_table(self) -> None:
        self.say(self._first_times.all(self.view, self.now.names))
        self.dialogue.say(in_words.table(self.view, self.now.names))
        self.numbers.show(self.view)

    async def look_from(self, seat: int) -> None:
        """Change whose hand is told, and clear the last person's from a shared screen."""
        was, self.viewer = self.viewer, seat
        leaves_a_hand = was not in (seat, ONLOOKER, *self.now.public.out)
        if leaves_a_hand and self.now.has_curtain and not self.dialogue.is_piped:
            self.dialogue.say(tr("Press Enter to hide your hand."))
            await self.dialogue.hear()
            self.dialogue.say(_CLEAR, end="")
            self.say(news.recap(self.now, self.view))

    # Listening

    async def read(self, prompt: bool = True) -> str:
        """Return the next line: one that was read ahead, or else a new one."""
        line, self._ahead = self._ahead, None
        if line is None:
            line = await self._hear(prompt)
        self.numbers.hear()
        return line

    def read_later(self, line: str) -> None:
        """Put back a piped line that is meant for a later question."""
        self._ahead = line

    async def _hear(self, prompt: bool) -> str:
        """Wait for a line. At a hosted table, tell the news that comes meanwhile."""
        self.dialogue.say("> " if prompt else "", end="")
        if not self.now.is_hosted:
            return tidied(await self.dialogue.hear())
        hearing = asyncio.ensure_future(self.dialogue.hear())
        try:
            while not hearing.done():
                news = asyncio.ensure_future(self._news.wait())
                await asyncio.wait([hearing, news], return_when=asyncio.FIRST_COMPLETED)
                news.cancel()
                if not hearing.done():
                    await self.hear_news()
            return tidied(hearing.result())
        finally:
            hearing.cancel()

    async def hear_news(self) -> None:
        """Wait for a new Snapshot, and catch up with it. Raises Leave if no more will come."""
        await self._news.wait()
        self._news.clear()
        if self._following.done():
            self._following.result()
            raise Leave
        self._catch_up()

    def _catch_up(self) -> None:
        """Tell what is new, or raise MovedOn if the open question is out of date."""
        self.now = self.connection.snapshot()
        if self._asked_about and self._situation() != self._asked_about:
            raise MovedOn
        self.tell()

    # Sending

    def act(self, action: TableAction) -> acting.Decision:
        """Carry out an action. A line gives a move whole, so no choice is kept between lines."""
        seat = self.viewer
        decision = acting.act(self.now, Chosen(viewer=seat, anchor=seat, player=seat), action)
        if decision.chosen.note:
            self.dialogue.say(decision.chosen.note)
        if decision.command:
            self.send(decision.command)
        return decision

    def send(self, command: protocol.Command) -> None:
        if refusal := self.connection.send(command, self.now.revision):
            self.dialogue.say(refusal.reason)
        self._catch_up()
