"""Plays a storyboard in time, and makes the Scene that playing and replaying both start from."""

import asyncio
from collections.abc import Callable, Sequence
from time import monotonic

from uno_tui.core.events import Event
from uno_tui.core.setup import Player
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
        self.beat: Beat | None = None
        self._progress = 0.0

    async def play(self, beats: Sequence[Beat], slowness: float) -> None:
        for beat in beats:
            self.beat, seconds, start = beat, beat.seconds * slowness, monotonic()
            moving = beat.flights or beat.celebration
            while (left := start + seconds - monotonic()) > 0:
                self._progress = 1 - left / seconds
                self._repaint()
                await asyncio.sleep(min(FRAME, left) if moving else left)
        self.beat = None

    def scene(
        self, view: View, names: Names, players: Sequence[Player], anchor: int, order: str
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
