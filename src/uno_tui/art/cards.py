"""How an edition's cards and figures look: their sizes, colours, pictures and captions."""

from string import digits

from msgspec import Struct

from uno_tui.art import sprites
from uno_tui.art.look import SHAPES, Look
from uno_tui.art.sprites import LARGE, MEDIUM, SMALL, TINY, Sprite
from uno_tui.core import house_rules as house
from uno_tui.core.cards import (
    COLOR_OF,
    EFFECT_OF,
    EXTRA_WILDS,
    HIDDEN,
    RANK_OF,
    Card,
    Color,
)
from uno_tui.core.edition import Edition
from uno_tui.core.pictures import Picture
from uno_tui.text.names import Names

SYMBOLS = {rank: one.symbol for rank, one in sprites.sheet("glyphs").pictures.items() if one.symbol}
# A card's edge, and that of a card that cannot be played.
_EDGES_ON_DARK = ("#f6f3ea", "#8d93a0")
_EDGES_ON_LIGHT = ("#4d5566", "#a4a9b3")
_BACK = "#1d2b6b"
_STRAW = "#c9a24a"


class _Size(Struct, frozen=True):
    """The measurements of a card and of a figure, at one of the sizes that they are drawn in."""

    card: tuple[int, int]  # in cells, each one pixel wide and two high
    figure: tuple[int, int]
    edge: int  # in cells, on each side of a card
    picture: int  # the size of the picture on a number or a plain wild
    beside_a_symbol: int  # the size of the picture on an action card
    animal: int  # the size of the picture on a figure
    glyph: int  # the greatest height of a number or symbol beside a picture, in pixels
    # How many pixels of a picture hang over the edge, so that enough of the colour shows.
    overhang: int
    overhang_beside_a_symbol: int


SIZES = (
    _Size(
        card=(10, 6),
        figure=(12, 6),
        edge=0,
        picture=TINY,
        beside_a_symbol=TINY,
        animal=SMALL,
        glyph=7,
        overhang=0,
        overhang_beside_a_symbol=0,
    ),
    _Size(
        card=(13, 8),
        figure=(12, 6),
        edge=0,
        picture=SMALL,
        beside_a_symbol=TINY,
        animal=SMALL,
        glyph=10,
        overhang=0,
        overhang_beside_a_symbol=0,
    ),
    _Size(
        card=(18, 11),
        figure=(18, 9),
        edge=1,
        picture=MEDIUM,
        beside_a_symbol=SMALL,
        animal=MEDIUM,
        glyph=10,
        overhang=1,
        overhang_beside_a_symbol=0,
    ),
    _Size(
        card=(22, 13),
        figure=(20, 10),
        edge=1,
        picture=MEDIUM,
        beside_a_symbol=SMALL,
        animal=MEDIUM,
        glyph=14,
        overhang=-1,
        overhang_beside_a_symbol=-1,
    ),
    _Size(
        card=(28, 16),
        figure=(28, 14),
        edge=1,
        picture=LARGE,
        beside_a_symbol=MEDIUM,
        animal=LARGE,
        glyph=14,
        overhang=2,
        overhang_beside_a_symbol=-1,
    ),
)
LARGEST = len(SIZES) - 1


class Deck(Struct, frozen=True, cache_hash=True):
    """How one edition's pieces are drawn."""

    look: Look
    edition: Edition
    textures: bool = False  # whether animals show a texture in place of a face
    tiny_animals: bool = False  # as they are in a crowded hand, whatever the figure's size

    @classmethod
    def of(cls, look: Look, names: Names) -> "Deck":
        """The way to draw one table's pieces for one viewer."""
        return cls(look, names.edition, house.NO_STICKERS in names.rules)

    @property
    def figures(self) -> bool:
        """Whether the pieces are round, with no back."""
        return self.edition.has_barn

    def measure(self, size: int) -> tuple[int, int]:
        """A piece's columns and rows at this size."""
        return SIZES[size].figure if self.figures else SIZES[size].card

    def paper(self, card: Card, color: Color | None = None) -> str:
        """A card's background colour. For a wild, `color` is the one that was named."""
        if card == HIDDEN:
            return _STRAW if self.figures else _BACK
        return self.look.palette.suit(color or COLOR_OF[card])

    def edge(self, dull: bool = False) -> str:
        """The colour of a card's edge. It is `dull` if the card cannot be played."""
        return (_EDGES_ON_LIGHT if self.look.is_light else _EDGES_ON_DARK)[dull]

    def samples(self, where: str) -> list[Card]:
        """The cards that the edition shows off in a place, such as its "cover"."""
        return list(self.edition.samples.get(where, ()))

    def key(self, card: Card) -> str:
        """The name of a card's picture in the edition, which may not have it."""
        if card == HIDDEN:
            return "back"
        rank, effect = RANK_OF[card], EFFECT_OF[card]
        if self.textures and effect.animal:
            return f"texture-{rank}"
        has_amount = effect.attack or effect.hits_all
        if has_amount and rank in EXTRA_WILDS and rank not in self.edition.pictures:
            return rank.rstrip(digits)  # one picture serves every amount: "wild-draw"
        return rank

    def picture(self, card: Card) -> Picture | None:
        """The edition's picture for a card, or None if it has only a number or symbol."""
        return self.edition.pictures.get(self.key(card))

    def sprite(self, card: Card, size: int, paper: str | None = None) -> Sprite:
        """The pixels of a card's picture, which the edition must have."""
        return sprites.pixels(self.look, self.edition.pictures[self.key(card)], size, paper)

    def caption(self, card: Card, room: int = 0) -> str:
        """The name on a card: the long one if it fits `room`. A family's name may not fit."""
        rank = RANK_OF.get(card, card)
        if own := self.edition.own_names.get(self.key(card) if self.textures else rank):
            return own
        picture = self.picture(card) or Picture()
        if not picture.name and card != HIDDEN:
            picture = sprites.sheet("glyphs").pictures.get(RANK_OF[card], picture)
        return picture.long_name if 0 < len(picture.long_name) <= room else picture.name

    def index(self, card: Card, color: Color | None = None) -> str:
        """A card in a few letters: its symbol, and its colour's shape."""
        rank = RANK_OF[card]
        symbol = self.caption(card)[:3] if self.figures else SYMBOLS.get(rank, rank)
        return symbol + SHAPES[color or COLOR_OF[card]]
