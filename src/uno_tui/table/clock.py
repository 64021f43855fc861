"""A table's time. Tests give it another."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")


async def until_one_ends(*jobs: Awaitable[object]) -> None:
    """Run jobs until one ends, and cancel the rest. What it has raised is raised here."""
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


class Stopwatch:
    """A count of seconds that can be stopped and started."""

    def __init__(self) -> None:
        self._counted = 0.0
        self._since: float | None = None

    def seconds(self, now: float) -> float:
        return self._counted + (0 if self._since is None else now - self._since)

    def start(self, now: float) -> None:
        self._counted, self._since = self.seconds(now), now

    def stop(self, now: float) -> None:
        self._counted, self._since = self.seconds(now), None


class Clock:
    """The real time."""

    def now(self) -> float:
        return time.monotonic()

    def date(self) -> float:
        """Seconds since 1970, which unlike `now` mean the same after a restart."""
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def think(self, job: Callable[[], T]) -> T:
        """Do what may take a while, without holding the table up."""
        return await asyncio.to_thread(job)

    async def wait(self, awaited: asyncio.Future[Any], most: float) -> bool:
        """Whether it was done within so many seconds. Either way, it is given up."""
        alarm: asyncio.Future[Any] = asyncio.ensure_future(self.sleep(most))
        try:
            await asyncio.wait([awaited, alarm], return_when=asyncio.FIRST_COMPLETED)
            return awaited.done()
        finally:
            alarm.cancel()
            awaited.cancel()
