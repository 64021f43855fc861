"""Driving the real app as a person would: by keys and clicks, reading the screen."""

import asyncio
from contextlib import asynccontextmanager
from time import monotonic

from msgspec.structs import replace
from textual import events

from tests.helpers import made, own_library
from tests.made_up import ways_to_show
from tests.ui.rest import BETWEEN_LOOKS, PromptPilot, catch_up, has_messages
from uno_tui.room.tables import Tables
from uno_tui.storage.settings import OwnSettings, Settings
from uno_tui.table import pacing
from uno_tui.ui.app import UnoApp
from uno_tui.ui.style import Style
from uno_tui.ui.terminal import Terminal
from uno_tui.ui.widgets.painting import Painting

QUICK = {"pace": "instant", "time_to_catch": 0, "automatic_draw": False}
LONGEST_WAIT = 60  # seconds


def bare_app(opening=None, terminal=None):
    """With the settings that the test's home holds."""
    library = own_library()
    return UnoApp(Style.kept_in(library.folders, terminal or Terminal()), Tables(library), opening)


def app_for(match=None, opening=None, terminal=None, **settings):
    OwnSettings(own_library().folders.settings).change(
        lambda _: replace(Settings(), **QUICK | settings)
    )
    sit = match and (lambda app: app.sit_down(lambda tables: tables.begin(match)))
    return bare_app(opening or sit, terminal)


@asynccontextmanager
async def running(match=None, size=(80, 24), app=None, settled=True, table=None, **settings):
    app = app or app_for(match, **settings)
    try:
        async with app.run_test(size=size) as pilot:
            person = Person(pilot, table)
            await (person.wait() if settled else person.pilot.pause())
            yield person
    finally:
        if app.tables:
            app.tables.close()


def is_busy(table):
    """Whether the table is about to do something of its own accord."""
    step = table.state.next
    waits = step in (None, pacing.AwaitDeal(), pacing.GiveTimeToReact(None))
    unshown = any(place.shown != table.revision for place in table.presence.clients)
    return unshown or not (waits or isinstance(step, pacing.AskPerson | pacing.AwaitAnswers))


class Person:
    ignores = ("follow",)  # the groups of workers that are not waited for

    def __init__(self, pilot, table=None):
        self.pilot, self.app, self._table = PromptPilot(pilot.app), pilot.app, table

    @property
    def screen(self):
        return type(self.app.screen).__name__.removesuffix("Screen")

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def table(self):
        room = self.app.tables and self.app.tables._room
        return self._table or (room and room.matches.table)

    @property
    def match(self):
        return self.table.match

    @property
    def path(self):
        return self.table.saved.journal.path

    @property
    def moves(self):
        return made(self.match)

    def is_at_rest(self):
        is_working = any(
            not worker.is_finished and worker.group not in self.ignores
            for worker in self.app.workers
        )
        is_playing = self.table and is_busy(self.table)
        return not (is_working or is_playing or has_messages(self.app))

    async def wait(self):
        """Wait until the bots have moved and the screen is still."""
        await self._wait_for(self.is_at_rest, "the screen never came to rest")

    async def until(self, wanted):
        """Wait until some words show, or something holds."""
        holds = wanted if callable(wanted) else lambda: self._as_shown(wanted) in self.text
        await self._wait_for(holds, f"{wanted!r} never came")

    def _as_shown(self, words):
        """English words, as the screen has them in its language."""
        ways = ways_to_show(words, self.app.reader.language)
        cut_short = [way[:9] for way in ways if way != words]
        text = self.text
        return next((way for way in (*ways, *cut_short) if way in text), words)

    async def _wait_for(self, holds, complaint):
        give_up_at = monotonic() + LONGEST_WAIT
        await catch_up(self.app)
        while not holds():
            assert not self.app.crash, f"the app crashed: {self.app.crash!r}"
            assert monotonic() < give_up_at, f"{complaint}:\n{self.text}"
            await asyncio.sleep(BETWEEN_LOOKS)
            await catch_up(self.app)

    def send(self, key):
        named = {"space": " ", "question_mark": "?"}
        self.app.post_message(events.Key(key, key if len(key) == 1 else named.get(key)))

    def take_a_breath(self):
        """Stands in for the silence that the key guard wants between two presses."""
        if guard := getattr(getattr(self.app.screen, "front", self.app.screen), "guard", None):
            guard.judge("a pause", 0)

    async def press(self, *keys):
        for key in keys:
            self.take_a_breath()
            self.send(key)
            await self.wait()

    async def hammer(self, key, times):
        """The presses of a held key, made at once so that a busy machine cannot space them out."""
        for _ in range(times):
            self.send(key)
        await self.wait()

    async def type(self, text):
        for key in text:
            self.send(key)
        await self.wait()

    async def click(self, target):
        """On the place of an action, such as `PickCard(2)`, or on some words."""
        self.take_a_breath()
        target = self._as_shown(target) if isinstance(target, str) else target
        for painting in self.app.screen.query(Painting):
            if spot := painting.canvas.find(target):
                at = painting.region.offset + (spot.x + 1, spot.y + spot.height // 2)  # noqa: RUF005
                break
        else:
            rows = [(y, row) for y, row in enumerate(self.text.split("\n")) if str(target) in row]
            assert rows, f"{target!r} is not in\n{self.text}"
            at = (rows[-1][1].index(target), rows[-1][0])
        await self.pilot.click(offset=at)
        await self.wait()

    async def shrink_and_grow(self):
        """The screen is painted once more in a window that is too small for it."""
        screen = self.screen
        for size in ((1, 1), (2, 9), (9, 2), (200, 3)):
            await self.pilot.resize_terminal(*size)
            await self.until(lambda: self.screen == "TooSmall")
            await self.pilot.resize_terminal(80, 24)
            await self.until(lambda: self.screen == screen)
