"""Plays a storyboard in time."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic

from uno_tui.present.storyboard import Beat


class Animation:
    """A queue of beats, each shown for its time. `progress` runs from 0 to 1 during each."""

    def __init__(self, repaint: Callable[[], None], frame: float) -> None:
        self._repaint = repaint
        self._frame = frame
        self._beats: deque[Beat] = deque()
        self._slowness = 1.0
        self.progress = 0.0
        self._stopped = asyncio.Event()

    @property
    def beat(self) -> Beat | None:
        """The beat that is showing now, if any."""
        return self._beats[0] if self._beats else None

    def load(self, beats: Sequence[Beat], slowness: float) -> None:
        """Queue more beats. `slowness` multiplies how long every queued beat lasts."""
        self._beats += beats
        self._slowness = slowness

    def stop(self) -> None:
        self._beats.clear()
        self.progress = 0.0
        self._stopped.set()

    async def run(self) -> None:
        """Show the queued beats, until none is left or `stop` is called."""
        while beat := self.beat:
            seconds = beat.seconds * self._slowness
            start = monotonic()
            moving = bool(beat.effects)
            while self.beat is beat and (left := start + seconds - monotonic()) > 0:
                self.progress = 1 - left / seconds
                self._repaint()
                self._stopped.clear()
                wait = min(self._frame, left) if moving else left
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._stopped.wait(), wait)
            if self.beat is beat:
                self._beats.popleft()
                self.progress = 0.0
