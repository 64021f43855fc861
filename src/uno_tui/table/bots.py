"""The bots at a table. One that fails never stalls it, and is never replaced in silence."""

import asyncio
import logging
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct

from uno_tui.bots import Bot, create_bot
from uno_tui.bots.levels import DEFAULT_LEVEL, LEVELS
from uno_tui.core.errors import IllegalMove, quoted
from uno_tui.core.moves import Move
from uno_tui.core.setup import Player
from uno_tui.core.view import View
from uno_tui.language import tr, translated
from uno_tui.table.clock import Clock

MOST_THOUGHT = 5.0  # seconds

_log = logging.getLogger(__name__)


class _StandIn(Struct, frozen=True):
    """Why the usual bot has moved in place of another."""

    level: str
    why: Literal["slow", "failed", "unknown"]
    error: str = ""  # the name of its class

    def __str__(self) -> str:
        level, usual = translated(self.level, "level"), translated(DEFAULT_LEVEL, "level")
        if self.why == "slow":
            return tr(
                "The {level} bot took too long, so a {usual_level} one stands in for it.",
                level=level,
                usual_level=usual,
            )
        if self.why == "unknown":
            return tr(
                "The {level} bot is not in this release, so a {usual_level} one stands in for it.",
                level=level,
                usual_level=usual,
            )
        return tr(
            "The {level} bot failed ({error}), so a {usual_level} one stands in for it.",
            level=level,
            error=self.error,
            usual_level=usual,
        )


class Bots:
    """The bots of one table, and what has gone wrong with any of them."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._stand_ins: dict[str, _StandIn] = {}  # the first of each level
        self._logged: set[str] = set()  # the levels that have raised

    def of(self, players: Sequence[Player]) -> list[Bot | None]:
        return [_Guarded(player, self) if player.bot else None for player in players]

    async def move(self, player: Player, view: View, seconds: float) -> Move:
        """Get a bot's move, in the same time whatever its hand. For a person, `normal` moves."""
        clock, bot = self._clock, _Guarded(player, self)
        thought = asyncio.ensure_future(clock.think(partial(bot.choose, view)))
        answered, _ = await asyncio.gather(clock.wait(thought, MOST_THOUGHT), clock.sleep(seconds))
        if answered:
            return thought.result()
        self.note(_StandIn(bot.level, "slow"))
        return create_bot(DEFAULT_LEVEL).choose(view)

    def note(self, stand_in: _StandIn) -> None:
        self._stand_ins.setdefault(stand_in.level, stand_in)

    def notices(self) -> tuple[str, ...]:
        """Tell the reader of each level that another has moved for, and why."""
        return tuple(map(str, self._stand_ins.values()))

    def failed(self, level: str, error: Exception) -> None:
        """Tell the table that a bot raised, and the first time, log where for its author."""
        # Never its message, which might name a hidden card.
        kind = type(error).__name__
        self.note(_StandIn(level, "failed", kind))
        if level not in self._logged:
            self._logged.add(level)
            where = "".join(traceback.format_tb(error.__traceback__)).rstrip()
            _log.error("uno: the %s bot raised %s here:\n%s", level, kind, where)


class _Guarded:
    def __init__(self, player: Player, bots: Bots) -> None:
        self.level, self._seed, self._bots = player.bot or DEFAULT_LEVEL, player.seed, bots

    def choose(self, view: View) -> Move:
        return self._ask(view, lambda bot: bot.choose(view)) or self._usual().choose(view)

    def react(self, view: View) -> Move | None:
        return self._ask(view, lambda bot: bot.react(view))

    def _usual(self) -> Bot:
        return create_bot(DEFAULT_LEVEL, self._seed)

    def _ask(self, view: View, question: Callable[[Bot], Move | None]) -> Move | None:
        if self.level not in LEVELS:
            self._bots.note(_StandIn(self.level, "unknown"))
            return question(self._usual())
        try:
            move = question(create_bot(self.level, self._seed))
            if move is not None and move not in view.legal_moves:
                raise IllegalMove(f"it chose {quoted(str(move))}")
        except Exception as error:
            self._bots.failed(self.level, error)
            return None
        return move
