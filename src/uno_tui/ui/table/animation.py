"""Plays a storyboard in time."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic

from uno_tui.present.storyboard import Beat


class Animation:
    def __init__(self, repaint: Callable[[], None], frame: float) -> None:
        self._repaint, self._frame = repaint, frame
        self._beats: deque[Beat] = deque()
        self._slowness, self.progress = 1.0, 0.0
        self._stopped = asyncio.Event()

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    def load(self, beats: Sequence[Beat], slowness: float) -> None:
        self._beats += beats
        self._slowness = slowness

    def stop(self) -> None:
        self._beats.clear()
        self.progress = 0.0
        self._stopped.set()

    async def run(self) -> None:
        """Until all that is loaded has been shown, or it is stopped."""
        while beat := self.beat:
            seconds, start = beat.seconds * self._slowness, monotonic()
            moving = bool(beat.effects)
            while self.beat is beat and (left := start + seconds - monotonic()) > 0:
                self.progress = 1 - left / seconds
                self._repaint()
                self._stopped.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(
                        self._stopped.wait(), min(self._frame, left) if moving else left
                    )
            if self.beat is beat:
                self._beats.popleft()
                self.progress = 0.0
