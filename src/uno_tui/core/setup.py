"""Who plays what: the part of a match that is settled before the deal."""

import secrets
import unicodedata
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from rich.cells import cell_len

from uno_tui.core.editions import Edition
from uno_tui.core.errors import SetupError, quoted

UndoPolicy = Literal["free", "ask", "off"]

NAME_CELLS = 20
TITLE_CELLS = 40
SEED_LIMIT = 2**63
# Line breaks, and the marks that make a terminal draw text backwards.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Player(Struct, frozen=True, omit_defaults=True):
    """Whoever has a seat: a person, or a bot of some level with a seed of its own."""

    name: str
    bot: str | None = None
    seed: int = 0


def check_text(text: str, what: str, most_cells: int) -> None:
    """Refuse a name or title that a terminal could not show as typed."""
    if not isinstance(text, str):
        raise SetupError(f"a {what} must be text, not {quoted(text)}")
    if text.isascii() and text.isprintable() and text.strip() and len(text) <= most_cells:
        return
    if len(text) > most_cells * 10 or cell_len(text) > most_cells:
        raise SetupError(f"the {what} {quoted(text)} is over {most_cells} cells wide")
    for char in text:
        if unicodedata.category(char) in _UNPRINTABLE or (
            unicodedata.bidirectional(char) in _REORDERING
        ):
            raise SetupError(f"the {what} {quoted(text)} holds a control character")
    if not cell_len(text.strip()):
        raise SetupError(f"a {what} cannot be empty")


def check_player_count(edition: Edition, count: int) -> None:
    if not 2 <= count <= edition.most_players:
        raise SetupError(f"{edition.title} is for 2 to {edition.most_players} players, not {count}")


def check_players(edition: Edition, players: Sequence[Player]) -> None:
    check_player_count(edition, len(players))
    seen = set()
    for player in players:
        check_text(player.name, "name", NAME_CELLS)
        check_seed(player.seed)
        if player.bot is not None:
            check_text(player.bot, "bot level", NAME_CELLS)
        plain = unicodedata.normalize("NFC", player.name.strip()).casefold()
        if plain in seen:
            raise SetupError(f"two players are called {quoted(player.name)}")
        seen.add(plain)


def fresh_seed() -> int:
    return secrets.randbits(63)


def check_seed(seed: int) -> None:
    if type(seed) is not int or not -SEED_LIMIT <= seed < SEED_LIMIT:
        raise SetupError("a seed must be a whole number that fits in 64 bits")
