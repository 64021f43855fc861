"""A number for each card that stays the same whichever other cards the game knows.

The bots' dice and the networks' arrays go by it, so a new rank changes no game that lacks it.
"""

from zlib import crc32

from uno_tui.core.cards import COLOR_OF, Card

# The cards of release 1.2, in its order. Never change these lists: seeded matches depend on them.
_COLORED_RANKS = (
    *"0123456789",
    *("cow", "pig", "sheep", "chicken", "dog"),
    *("skip", "reverse", "draw2", "boomerang", "skunk"),
)
_FIRST_CARDS = (
    *(f"{color}-{rank}" for color in ("red", "yellow", "green", "blue") for rank in _COLORED_RANKS),
    *("wild", "angry-birds", "king-pig", "wild4", "farmer", "wild-swap", "wild-shuffle"),
    *(f"wild-draw{count}" for count in (1, 2, 3, 5, 6, 7, 8, 9, 10)),
    *(f"wild-all{count}" for count in (1, 2, 3, 4)),
    *("wild-until", "wild-again", "wild-shed"),
)


def _number(card: Card) -> int:
    """Return a card's place among the first cards. A later card is numbered from its notation."""
    if card in _FIRST_CARDS:
        return _FIRST_CARDS.index(card)
    return len(_FIRST_CARDS) + crc32(card.encode()) % 2**30


NUMBER_OF = {card: _number(card) for card in COLOR_OF}
