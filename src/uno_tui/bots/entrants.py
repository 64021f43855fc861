"""The bots that the simulator takes: a level, or a user's own class as module:Class."""

import importlib
import inspect
import traceback
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from uno_tui.bots.base import Bot
from uno_tui.bots.levels import LEVELS, create_bot
from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.moves import Move
from uno_tui.core.view import View


class BotFault(Exception):
    """A bot broke a rule or raised. The message gives the seed of the game."""


@cache
def bot_maker(name: str) -> Callable[[int], Bot]:
    """Return the function that makes the named bot from a seed. Raises SetupError."""
    if ":" not in name:
        create_bot(name)
        return LEVELS[name]
    module, _, attribute = name.partition(":")
    try:
        kind = getattr(importlib.import_module(module), attribute)
        takes_seed = "seed" in inspect.signature(kind).parameters
    except (Exception, SystemExit) as error:
        told = f"{error}{_where(error, name)}"
        raise SetupError(f"the bot {quoted(name)} cannot be loaded: {told}") from None
    return lambda seed: _UserBot(name, partial(kind, seed=seed) if takes_seed else kind)


class _UserBot:
    """A user's bot, which need not have `react`. Whatever it raises is put down to its name."""

    def __init__(self, name: str, make: Callable[[], Bot]) -> None:
        self._name = name
        self._bot = self._try(make)

    def choose(self, view: View) -> Move:
        move: Move = self._try(lambda: self._bot.choose(view))
        return move

    def react(self, view: View) -> Move | None:
        return self._try(lambda: self._bot.react(view)) if hasattr(self._bot, "react") else None

    def _try(self, call: Callable[[], object]) -> Any:
        try:
            return call()
        except (Exception, SystemExit) as error:
            told = f"{type(error).__name__}: {error}{_where(error, self._name)}"
            raise BotFault(f"{self._name} raised {told}") from None


def _where(error: BaseException, bot: str) -> str:
    """Name the last line of a bot's own package that led to an error, in brackets, if any."""
    package, where = bot.partition(":")[0].partition(".")[0], ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        if frame.f_globals.get("__name__", "").partition(".")[0] == package:
            where = f" ({frame.f_code.co_filename}, line {line})"
    return where
