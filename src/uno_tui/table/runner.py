"""The table's own tasks: what comes next, once it has been shown, and saving again."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any

from uno_tui.table.clock import Clock
from uno_tui.table.presence import Presence

MOST_MOTION = 8.0  # seconds that one front end can keep the others waiting
RETRY_SAVING = 2.0

_log = logging.getLogger(__name__)

Job = Callable[[], Coroutine[Any, Any, None]]


class Runner:
    """The runner of a table's tasks. It raises their errors in every front end, or logs them."""

    def __init__(self, presence: Presence, clock: Clock) -> None:
        self._presence, self._clock = presence, clock
        self._next: asyncio.Task[None] | None = None
        self._saving: asyncio.Task[None] | None = None
        self._awaited: tuple[int, asyncio.Future[None]] | None = None

    def do_next(self, job: Job | None, once_shown: int) -> None:
        """Do a job in place of any other, once the front ends have shown a revision."""

        async def wait_and_do() -> None:
            await self._until_shown(once_shown)
            if job:
                await job()

        if self._next:
            self._next.cancel()
        self._next = self._start(wait_and_do) if job else None

    def save_again(self, then: Callable[[], None]) -> None:
        async def retry() -> None:
            await self._clock.sleep(RETRY_SAVING)
            self._saving = None
            self._presence.saved.journal.flush()
            then()

        self._saving = self._saving or self._start(retry)

    def stop(self) -> None:
        for task in filter(None, (self._next, self._saving)):
            task.cancel()

    def note_shown(self) -> None:
        if self._awaited:
            revision, shown = self._awaited
            if not shown.done() and all(c.shown >= revision for c in self._presence.clients):
                shown.set_result(None)

    async def _until_shown(self, revision: int) -> None:
        shown: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._awaited = revision, shown
        self.note_shown()
        if len(self._presence.clients) == 1:
            await shown
        elif not shown.done():
            await self._clock.wait(shown, MOST_MOTION)

    def _start(self, job: Job) -> asyncio.Task[None]:
        async def run() -> None:
            await asyncio.sleep(0)  # Textual's loop would start it here and now
            try:
                await job()
            except Exception as fault:
                if not self._presence.clients:
                    _log.exception("uno: something went wrong at the table")
                for client in self._presence.clients:
                    client.fault = fault
                    client.wake()

        # In a context of its own, so as not to hold on to the app whose command began it.
        return asyncio.create_task(run(), context=Context())
