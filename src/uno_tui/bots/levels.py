"""The bot levels by name."""

from collections.abc import Callable

from uno_tui.bots.base import Bot
from uno_tui.bots.simple import EasyBot, NormalBot, RandomBot
from uno_tui.core.errors import SetupError, quoted
from uno_tui.language import marked, phrase


# These two are imported when they are first used, so that the menu opens sooner.
def _hard(seed: int) -> Bot:
    from uno_tui.bots.hard import HardBot

    return HardBot(seed)


def _expert(seed: int) -> Bot:
    from uno_tui.bots.expert import ExpertBot

    return ExpertBot(seed)


LEVELS: dict[str, Callable[[int], Bot]] = {
    # Translators: a bot's level, shown alone and as in "an easy bot". Keep all five short.
    marked("random", "level"): RandomBot,
    marked("easy", "level"): EasyBot,
    marked("normal", "level"): NormalBot,
    marked("hard", "level"): _hard,
    marked("expert", "level"): _expert,
}
OPPONENTS = tuple(level for level in LEVELS if level != "random")  # that is for measuring
DEFAULT_LEVEL = "normal"


def create_bot(level: str, seed: int = 0) -> Bot:
    """Make a bot of a level. Raises SetupError."""
    if level not in LEVELS:
        raise SetupError(
            phrase(
                "there is no bot level {level}; there are {levels}",
                level=quoted(level),
                levels=", ".join(LEVELS),
            )
        )
    return LEVELS[level](seed)
