"""Guests' screens take turns to be painted, so that a key never waits behind all of them."""

import asyncio
from collections.abc import Callable

Painter = Callable[[], None]
_BETWEEN = 0.02  # seconds, about twice what a frame takes: see tests/benchmarks/guests.py


class PaintQueue:
    """Runs the painters that ask for a turn one at a time, with a pause after each."""

    def __init__(self) -> None:
        self._waiting: dict[Painter, Callable[[Painter], object]] = {}
        self._is_taken = False

    def ask(self, painter: Painter, run: Callable[[Painter], object]) -> None:
        """Have `run` call a painter in its turn. One that is waiting already paints only once."""
        self._waiting[painter] = run
        if not self._is_taken:
            self._next()

    def _next(self) -> None:
        self._is_taken = bool(self._waiting)
        if self._waiting:
            painter = next(iter(self._waiting))
            run = self._waiting.pop(painter)
            run(painter)
            asyncio.get_running_loop().call_later(_BETWEEN, self._next)
