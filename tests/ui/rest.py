"""Telling when a Textual app is at rest, by what it has left to do and not by the clock.

This reads private parts of asyncio and Textual, as neither says in public that it is idle.
"""

import asyncio

from textual.pilot import Pilot

MOST_TURNS = 200  # of the event loop, since a task may give way over and over and never sleep
BETWEEN_LOOKS = 0.002  # seconds, while only a thread, a timer or a socket can change anything


class PromptPilot(Pilot):
    """A pilot whose clicks and resizes wait for the app, where Textual's sleep for a while."""

    async def pause(self, delay=None):
        if delay is not None:
            await super().pause(delay)
            return
        await catch_up(self.app)
        while self.app.is_running and has_messages(self.app):
            await asyncio.sleep(BETWEEN_LOOKS)
            await catch_up(self.app)


async def catch_up(app):
    """Run all that can run now, and draw each frame without waiting for the frame timer."""
    ready_to_run = asyncio.get_running_loop()._ready
    for _ in range(MOST_TURNS):
        await asyncio.sleep(0)
        if not ready_to_run and app.is_running:
            app.screen._on_timer_update()
        if not ready_to_run:
            return


def has_messages(app):
    """Whether the app, or a widget on its screen, has a message to handle or to finish."""
    nodes = [app, *app.screen.walk_children(with_self=True)]
    is_resizing = app._resize_timer is not None
    return is_resizing or not all(_awaits_a_message(node) for node in nodes)


def _awaits_a_message(node):
    queue = node._message_queue
    return queue.empty() and bool(queue.ready_event._waiters)
