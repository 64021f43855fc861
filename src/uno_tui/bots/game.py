"""The game that a View is of. It is the only place where a bot looks an edition up."""

from functools import lru_cache

from msgspec import Struct

from uno_tui.core.cards import Card
from uno_tui.core.editions import EDITIONS, Edition
from uno_tui.core.extras import Extras
from uno_tui.core.scoring import Terms
from uno_tui.core.view import View, terms_of


class Game(Struct, frozen=True, eq=False):
    edition: Edition
    terms: Terms
    deck: tuple[Card, ...]


def game_of(view: View) -> Game:
    return _game(view.edition, view.rules, view.extras, terms_of(view))


@lru_cache(maxsize=64)
def _game(edition: str, rules: tuple[str, ...], extras: Extras, terms: Terms) -> Game:
    return Game(EDITIONS[edition], terms, (*EDITIONS[edition].full_deck(rules), *extras.cards()))
