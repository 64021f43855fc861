"""Driving the real app as a person would: by keys and clicks, reading the screen."""

import asyncio
import functools
from contextlib import asynccontextmanager

from textual import events

from uno_tui.core.setup import Player
from uno_tui.host.host import Host
from uno_tui.storage.settings import Settings, write_settings
from uno_tui.ui.app import UnoApp
from uno_tui.ui.widgets.painting import Painting

QUICK = {"pace": "instant", "time_to_catch": 0}


def drives(test):
    """Lets a test be a coroutine."""

    @functools.wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(test(*arguments, **fixtures))

    return run


def with_bots(match, *seats, level="random"):
    match.reseat(
        [Player(p.name, level if n in seats else None) for n, p in enumerate(match.players)]
    )
    return match


def app_for(match=None, **settings):
    write_settings(Settings(**QUICK | settings))
    return UnoApp(match and (lambda app: app.sit_down(Host.start(match))))


@asynccontextmanager
async def running(match=None, size=(80, 24), app=None, settled=True, **settings):
    async with (app or app_for(match, **settings)).run_test(size=size) as pilot:
        person = Person(pilot)
        await (person.wait() if settled else pilot.pause())
        yield person


class Person:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return type(self.app.screen).__name__.removesuffix("Screen")

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def moves(self):
        history = self.app.host.match.history
        return [f"{step.seat}: {step.move}" for step in history.steps[1 : history.at + 1]]

    async def wait(self):
        """Until the bots have moved and the screen is still."""
        still = 0
        for _ in range(3000):
            await self.pilot.pause(0.005)
            nodes = [self.app, *self.app.screen.walk_children(with_self=True)]
            busy = any(node.message_queue_size or not node.is_running for node in nodes)
            working = not all(worker.is_finished for worker in self.app.workers)
            still = 0 if busy or working or not self.app.screen.is_mounted else still + 1
            if still == 4:  # a screen that is opening may be about to start a worker
                return
        raise AssertionError(f"the screen never came to rest:\n{self.text}")

    async def until(self, words):
        for _ in range(1000):
            if words in self.text:
                return
            await self.pilot.pause(0.01)
        raise AssertionError(f"{words!r} never showed:\n{self.text}")

    def send(self, key):
        named = {"space": " ", "question_mark": "?"}
        self.app.post_message(events.Key(key, key if len(key) == 1 else named.get(key)))

    def take_a_breath(self):
        """Stands in for the silence that the key guard wants between two presses."""
        if guard := getattr(getattr(self.app.screen, "flow", self.app.screen), "guard", None):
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
        """On a place that the table names, such as "card 2", or else on these words."""
        self.take_a_breath()
        for painting in self.app.screen.query(Painting):
            if spot := painting.canvas.find(target):
                at = painting.region.offset + (spot.x + 1, spot.y + spot.height // 2)  # noqa: RUF005
                break
        else:
            rows = [(y, row) for y, row in enumerate(self.text.split("\n")) if target in row]
            assert rows, f"{target!r} is not in\n{self.text}"
            at = (rows[-1][1].index(target), rows[-1][0])
        await self.pilot.click(offset=at)
        await self.wait()
