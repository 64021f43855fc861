"""Plays a storyboard in time, and makes the Scene that playing and replaying both start from."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import monotonic

from uno_tui.core.sheet import ScoreSheet
from uno_tui.core.view import View
from uno_tui.present.storyboard import Beat
from uno_tui.storage.settings import Settings
from uno_tui.text import banter
from uno_tui.text.cast import characters
from uno_tui.text.names import Names, in_order
from uno_tui.ui.paint.hand import Hand
from uno_tui.ui.paint.scene import Scene


class Animation:
    def __init__(self, repaint: Callable[[], None], frame: float) -> None:
        self._repaint, self._frame = repaint, frame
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
            moving = bool(beat.effects)
            while self.beat is beat and (left := start + seconds - monotonic()) > 0:
                self._progress = 1 - left / seconds
                self._repaint()
                self._stopped.clear()
                with suppress(TimeoutError):
                    await asyncio.wait_for(
                        self._stopped.wait(), min(self._frame, left) if moving else left
                    )
            if self.beat is beat:
                self._beats.popleft()
                self._progress = 0.0

    def scene(
        self,
        view: View,
        names: Names,
        sheet: ScoreSheet,
        anchor: int,
        settings: Settings,
        little: bool = False,
    ) -> Scene:
        beat = self.beat or Beat(view, 0)
        view, cast = beat.view, characters(sheet.edition.id, sheet.players, little)
        remark = banter.remark(view, cast) if settings.talk else None
        return Scene(
            view=view,
            names=names,
            players=sheet.players,
            cast=cast,
            moods=banter.moods(view),
            speech=dict([remark] if remark else []),
            anchor=anchor,
            hand=Hand(in_order(view.hand, settings.hand_order), clickable=True),
            effects=beat.effects,
            banner=beat.banner,
            showing=beat.showing,
            progress=self._progress,
        )
