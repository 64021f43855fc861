"""Plays a storyboard in time, and makes the Scene that playing and replaying both start from."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic

from uno_tui.core.events import Event
from uno_tui.core.sheet import Entrant
from uno_tui.core.view import View
from uno_tui.text.names import Names, in_order
from uno_tui.text.narrate import Line, narrate
from uno_tui.ui.paint.hand import Hand
from uno_tui.ui.paint.scene import Scene
from uno_tui.ui.table.motion import Beat

FRAME = 1 / 30
_EVENTS_TOLD = 300  # more than the tallest log can show


class Projector:
    def __init__(self, repaint: Callable[[], None]) -> None:
        self._repaint = repaint
        self._beats: deque[Beat] = deque()
        self._slowness, self._progress = 1.0, 0.0
        self._stopped = asyncio.Event()

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    def load(self, beats: Sequence[Beat], slowness: float) -> None:
        self._beats += beats
        self._slowness = slowness

    def stop(self) -> None:
        self._beats.clear()
        self._progress = 0.0
        self._stopped.set()

    async def run(self) -> None:
        """Until all that is loaded has been shown, or it is stopped."""
        while beat := self.beat:
            seconds, start = beat.seconds * self._slowness, monotonic()
            moving = beat.flights or beat.celebration
            while self.beat is beat and (left := start + seconds - monotonic()) > 0:
                self._progress = 1 - left / seconds
                self._repaint()
                self._stopped.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(
                        self._stopped.wait(), min(FRAME, left) if moving else left
                    )
            if self.beat is beat:
                self._beats.popleft()
                self._progress = 0.0

    def scene(
        self, view: View, names: Names, players: Sequence[Entrant], anchor: int, order: str
    ) -> Scene:
        beat = self.beat or Beat(view, 0)
        return Scene(
            view=beat.view,
            names=names,
            players=players,
            anchor=anchor,
            hand=Hand(in_order(beat.view.hand, order), clickable=True),
            log=recent_log(beat.view.events, names),
            flights=beat.flights,
            banner=beat.banner,
            showing=beat.showing,
            celebration=beat.celebration,
            progress=self._progress,
        )


def recent_log(events: Sequence[Event], names: Names) -> list[Line]:
    return narrate(events[-_EVENTS_TOLD:], names)
