"""The bot levels by name."""

from collections.abc import Callable

from uno_tui.bots.base import Bot
from uno_tui.bots.simple import NormalBot, RandomBot
from uno_tui.core.errors import SetupError, quoted

LEVELS: dict[str, Callable[[int], Bot]] = {
    "random": RandomBot,
    "normal": NormalBot,
}
DEFAULT_LEVEL = "normal"


def create_bot(level: str, seed: int = 0) -> Bot:
    if level not in LEVELS:
        raise SetupError(f"there is no bot level {quoted(level)}; there are {', '.join(LEVELS)}")
    return LEVELS[level](seed)
