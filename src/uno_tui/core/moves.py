"""Moves and their notation."""

import re
from collections.abc import Iterable
from functools import cache
from typing import cast

from msgspec import Struct

from uno_tui.core.cards import COLOR_OF, COLORS, EFFECT_OF, RANK_OF, Card, Color
from uno_tui.core.errors import BadNotation, quoted
from uno_tui.language import phrase


class Move(Struct, frozen=True, cache_hash=True):
    """One thing a seat does. `str(move)` is its notation, such as "play wild blue uno"."""

    kind: str
    card: Card | None = None
    color: Color | None = None
    swap: int | None = None  # the seat to swap hands with
    uno: bool = False  # whether the player calls with this play
    all: bool = False  # whether the other cards of its number are laid down with it

    def __str__(self) -> str:
        swap = None if self.swap is None else f"swap {self.swap}"
        all_ = "all" if self.all else None
        uno = "uno" if self.uno else None
        words = (self.kind, self.card, self.color, swap, all_, uno)
        return " ".join(str(word) for word in words if word)

    @staticmethod
    def parse(text: str) -> "Move":
        """Read notation, in any letter case and spacing."""
        words = " ".join(text.lower().split()).replace("colour", "color")
        if words in _SIMPLE:
            return _SIMPLE[words]
        play = _PLAY.fullmatch(words)
        if not play:
            raise BadNotation(phrase("{typed} is not a move", typed=quoted(text)))
        card, color, swap, all_, uno = play.groups()
        if card not in COLOR_OF:
            raise BadNotation(phrase("There is no {typed} to play", typed=quoted(card)))
        partner = None if swap is None else int(swap)
        return Move("play", card, cast("Color | None", color), partner, bool(uno), bool(all_))


def split_hand(hand: Iterable[Card], play: Move) -> tuple[list[Card], list[Card]]:
    """The cards that a play lays beneath its own, and those that it leaves in the hand."""
    assert play.card
    rest = list(hand)
    rest.remove(play.card)
    if play.all:
        beneath = [card for card in rest if RANK_OF[card] == RANK_OF[play.card]]
    elif EFFECT_OF[play.card].sheds:
        color = play.color or COLOR_OF[play.card]
        beneath = [card for card in rest if COLOR_OF[card] == color]
    else:
        return [], rest
    # Sorted, as the order in which cards came into a hand is its owner's secret.
    return sorted(beneath), [card for card in rest if card not in beneath]


@cache
def notation(legal: Move) -> str:
    """Return `str(move)`, cached. Pass only legal moves: the cache takes True for 1."""
    return str(legal)


DRAW = Move("draw")
PASS = Move("pass")
ACCEPT = Move("accept")
CHALLENGE = Move("challenge")
UNO = Move("uno")
CATCH = Move("catch")
DEAL = Move("deal")
NAME_COLOR = tuple(Move("color", color=color) for color in COLORS)

_SIMPLE = {
    str(move): move for move in (DRAW, PASS, ACCEPT, CHALLENGE, UNO, CATCH, DEAL, *NAME_COLOR)
}
_PLAY = re.compile(rf"play (\S+)(?: ({'|'.join(COLORS)}))?(?: swap ([0-9]{{1,3}}))?( all)?( uno)?")
