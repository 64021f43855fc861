"""Driving the real app as a person would: by keys and clicks, reading the screen."""

from contextlib import asynccontextmanager

from msgspec.structs import replace
from textual import events

from tests.helpers import made, own_library
from uno_tui.storage.settings import Preferences, Settings
from uno_tui.table import pacing
from uno_tui.table.tables import Tables
from uno_tui.ui.app import UnoApp
from uno_tui.ui.style import Style
from uno_tui.ui.terminal import Terminal
from uno_tui.ui.widgets.painting import Painting

QUICK = {"pace": "instant", "time_to_catch": 0, "automatic_draw": False}


def bare_app(opening=None, terminal=None):
    """With the settings that the test's home holds."""
    library = own_library()
    return UnoApp(Style.kept_in(library.folders, terminal or Terminal()), Tables(library), opening)


def app_for(match=None, opening=None, terminal=None, **settings):
    Preferences(own_library().folders.settings).change(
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
            await (person.wait() if settled else pilot.pause())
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
        self.pilot, self.app, self._table = pilot, pilot.app, table

    @property
    def screen(self):
        return type(self.app.screen).__name__.removesuffix("Screen")

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def table(self):
        return self._table or (self.app.tables and self.app.tables._table)

    @property
    def match(self):
        return self.table.match

    @property
    def path(self):
        return self.table.game.journal.path

    @property
    def moves(self):
        return made(self.match)

    async def wait(self):
        """Until the bots have moved and the screen is still."""
        still = 0
        for _ in range(3000):
            await self.pilot.pause(0.003)
            nodes = [self.app, *self.app.screen.walk_children(with_self=True)]
            busy = any(node.message_queue_size or not node.is_running for node in nodes)
            busy |= any(not w.is_finished and w.group not in self.ignores for w in self.app.workers)
            busy |= bool(self.table) and is_busy(self.table)
            still = 0 if busy or not self.app.screen.is_mounted else still + 1
            if still == 4:  # a screen that is opening may be about to start a worker
                return
        raise AssertionError(f"the screen never came to rest:\n{self.text}")

    async def until(self, wanted):
        """Some words show, or something holds."""
        for _ in range(2000):
            if wanted() if callable(wanted) else wanted in self.text:
                return
            await self.pilot.pause(0.01)
        raise AssertionError(f"{wanted!r} never came:\n{self.text}")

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
