"""Cards and figures. A card is its notation, such as "red-5"; the tables here say what it is."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

Color = Literal["red", "yellow", "green", "blue"]
COLORS: tuple[Color, ...] = ("red", "yellow", "green", "blue")


class Rank(Struct, frozen=True):
    """A number, symbol or animal, and what playing it does. Code reads this, never its name."""

    points: int
    number: int | None = None
    animal: bool = False  # without stickers, it may be played where it does not match
    wild: bool = False
    attack: int | None = None  # the next player draws this many and loses the turn
    stacks: bool = False  # a draw card: under stacking, another answers it
    reverses: bool = False
    deals: bool = False  # to the others, until one of them gets the colour named
    challengeable: bool = False  # it is honest only from a hand without the colour in play
    sends_back: bool = False  # as an answer, it returns any attack to its sender
    moves_hands: Literal["swap", "pass", "shuffle"] | None = None  # a number, under seven-zero
    opens: bool = True  # else, turned up as the opening card, it goes back into the deck
    hits_all: int = 0  # every other player draws this many, and keeps the turn
    until_color: bool = False  # the next player draws until the colour named, and loses the turn
    again: bool = False  # its player takes another turn
    sheds: bool = False  # its player's cards of the colour named go beneath it

    @property
    def stops_the_next(self) -> bool:
        return self.attack is not None or self.until_color


NUMBERS = tuple("0123456789")
ANIMALS = ("cow", "pig", "sheep", "chicken", "dog")

_extra = partial(Rank, 40, wild=True)
EXTRA_WILDS: dict[str, Rank] = {
    "wild-swap": _extra(moves_hands="swap"),
    "wild-shuffle": _extra(moves_hands="shuffle"),
    **{f"wild-draw{n}": _extra(attack=n, stacks=True) for n in range(1, 11) if n != 4},
    **{f"wild-all{n}": _extra(hits_all=n) for n in range(1, 5)},
    "wild-until": _extra(until_color=True),
    "wild-again": _extra(again=True),
    "wild-shed": _extra(sheds=True),
}

# New ranks go last: the bots' dice depend on each card's place in ORDER_OF.
RANKS: dict[str, Rank] = {
    **{number: Rank(int(number), number=int(number)) for number in NUMBERS},
    "0": Rank(0, number=0, moves_hands="pass"),
    "7": Rank(7, number=7, moves_hands="swap"),
    **{animal: Rank(0, animal=True) for animal in ANIMALS},
    "skip": Rank(20, attack=0),
    "reverse": Rank(20, reverses=True),
    "draw2": Rank(20, attack=2, stacks=True),
    "boomerang": Rank(20, reverses=True, sends_back=True),
    "skunk": Rank(0, attack=2),
    "wild": Rank(50, wild=True),
    "angry-birds": Rank(50, wild=True),
    "king-pig": Rank(50, wild=True, deals=True),
    "wild4": Rank(50, wild=True, attack=4, stacks=True, challengeable=True, opens=False),
    "farmer": Rank(0, wild=True),
    **EXTRA_WILDS,
}

_FACES: dict[str, tuple[Color | None, str]] = {
    **{f"{c}-{name}": (c, name) for c in COLORS for name, rank in RANKS.items() if not rank.wild},
    **{name: (None, name) for name, rank in RANKS.items() if rank.wild},
}
COLOR_OF = {card: color for card, (color, _) in _FACES.items()}
RANK_OF = {card: rank for card, (_, rank) in _FACES.items()}
EFFECT_OF = {card: RANKS[rank] for card, rank in RANK_OF.items()}
POINTS_OF = {card: rank.points for card, rank in EFFECT_OF.items()}
ACTIONS = frozenset(
    card
    for card, rank in EFFECT_OF.items()
    if rank.attack is not None or rank.reverses or rank.deals or card in EXTRA_WILDS
)
CHALLENGEABLE = frozenset(card for card, rank in EFFECT_OF.items() if rank.challengeable)
ORDER_OF = {card: place for place, card in enumerate(_FACES)}

if TYPE_CHECKING:
    Card = str
else:
    Card = Literal[tuple(_FACES)]  # so that msgspec refuses unknown cards as it decodes

HIDDEN = "?"  # stands in a View for a card whose face the seat may not see

_OF_RANK = {rank: frozenset(c for c in _FACES if RANK_OF[c] == rank) for rank in RANKS}
_ON_COLOR = {
    color: frozenset(c for c in _FACES if COLOR_OF[c] in (None, color)) for color in (*COLORS, None)
}
# The cards that go on a given rank when a given colour is in play.
FITTING: dict[tuple[str, Color | None], frozenset[Card]] = {
    (top, in_play): _OF_RANK[top] | cards for top in RANKS for in_play, cards in _ON_COLOR.items()
}


def points(hand: Iterable[Card]) -> int:
    return sum(map(POINTS_OF.__getitem__, hand))


def worth(piece: str) -> int:
    """Of a card; or, as on a score pad, of a rank or some points."""
    return int(piece) if piece.isdigit() else RANKS[RANK_OF.get(piece, piece)].points


def holds_color(hand: Iterable[Card], color: Color | None) -> bool:
    return color in map(COLOR_OF.__getitem__, hand)


def is_bluff(card: Card | None, hand: Iterable[Card], in_play: Color | None) -> bool:
    return card in CHALLENGEABLE and holds_color(hand, in_play)


def in_each_color(*ranks: str) -> tuple[Card, ...]:
    return tuple(f"{color}-{rank}" for color in COLORS for rank in ranks)
