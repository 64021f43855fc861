"""How an edition's cards and figures look: their sizes, colours, pictures and captions."""

from functools import cache, lru_cache
from itertools import chain
from string import digits, hexdigits

from msgspec import Struct, field
from rich.cells import set_cell_size

from uno_tui.art import sprites
from uno_tui.art.fitting import in_size, is_fitted
from uno_tui.art.look import SHAPES, Look
from uno_tui.art.sprites import LARGE, MEDIUM, SMALL, TINY, Sprite
from uno_tui.core import house_rules as house
from uno_tui.core.cards import (
    COLOR_OF,
    EFFECT_OF,
    EXTRA_WILDS,
    HIDDEN,
    RANK_OF,
    RANKS,
    Card,
    Color,
)
from uno_tui.core.edition import Edition
from uno_tui.core.editions import EDITIONS
from uno_tui.core.pictures import Picture
from uno_tui.core.shown_text import NAME_CELLS
from uno_tui.language import Reader, current_language, marked, noun, reading, translated
from uno_tui.text.names import TEXTURES, Names, sentence
from uno_tui.text.short_names import clip, short_names

_GLYPHS = sprites.sheet("glyphs").pictures
SYMBOLS = {rank: one.symbol for rank, one in _GLYPHS.items() if one.symbol}
_SYMBOL_CELLS = 3
# The symbols that are short for English words.
_SHORT_FOR_WORDS = (
    # Translators: short for Wild. One letter.
    marked("W", "a card's symbol"),
    # Translators: short for Swap Hands. At most 3 letters.
    marked("Swp", "a card's symbol"),
    # Translators: short for Shuffle Hands. At most 3 letters.
    marked("Mix", "a card's symbol"),
    # Translators: short for Shed a Colour. At most 3 letters.
    marked("Shd", "a card's symbol"),
    # Translators: A is short for All, as all the others draw. One letter.
    marked("A+1", "a card's symbol"),
    marked("A+2", "a card's symbol"),
    marked("A+3", "a card's symbol"),
    marked("A+4", "a card's symbol"),
)
# A rank with no number or symbol, such as a cow, brings its picture into any edition.
_BORROWED = {
    rank: picture
    for edition in EDITIONS.values()
    for rank, picture in edition.pictures.items()
    if rank in RANKS and rank not in _GLYPHS
}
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
    fitted: int  # the height of a picture that is scaled to fit, in pixels
    glyph_above_fitted: tuple[int, int]  # the greatest width and height of its number or symbol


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
        fitted=6,
        glyph_above_fitted=(7, 7),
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
        fitted=8,
        glyph_above_fitted=(9, 7),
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
        fitted=12,
        glyph_above_fitted=(9, 7),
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
        fitted=12,
        glyph_above_fitted=(14, 10),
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
        fitted=16,
        glyph_above_fitted=(18, 10),
    ),
)
LARGEST = len(SIZES) - 1


def has_glyph(card: Card) -> bool:
    """Whether a card has a number or a symbol. If not, it is known by its picture and name."""
    return RANK_OF.get(card) in _GLYPHS


class Deck(Struct, frozen=True, cache_hash=True):
    """How one edition's pieces are drawn."""

    look: Look
    edition: Edition
    textures: bool = False  # whether animals show a texture in place of a face
    tiny_animals: bool = False  # as they are in a crowded hand, whatever the figure's size
    language: str = field(default_factory=current_language)  # so that caches keep readers apart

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
        """The picture for a card, or None if it has only a number or symbol."""
        key = self.key(card)
        return self.edition.pictures.get(key) or _BORROWED.get(key)

    def fitted(self, card: Card) -> Picture | None:
        """A card's picture, if that is scaled to its place."""
        picture = self.picture(card)
        return picture if picture and is_fitted(picture) else None

    def emoji(self, card: Card) -> str:
        """A card's picture, if that is an emoji."""
        return (self.picture(card) or Picture()).emoji

    def shot(self, card: Card) -> Picture | None:
        """The picture that flies at a card's victim, or None if its symbol does."""
        picture = self.picture(card)
        return self.edition.pictures[picture.shot] if picture and picture.shot else picture

    def sprite(self, card: Card, size: int, paper: str | None = None) -> Sprite:
        """The pixels of a card's picture, which it must have."""
        picture = self.picture(card)
        assert picture
        return in_size(self.look, picture, size, paper)

    def is_told_by_picture(self, card: Card) -> bool:
        """Whether a picture alone says what a card is: it has no glyph, and no twin."""
        if has_glyph(card) or not (picture := self.picture(card)):
            return False
        return list(self.edition.pictures.values()).count(picture) <= 1

    def own_name(self, card: Card, room: int = NAME_CELLS) -> str:
        """The name that a family gave a card, cut to `room` so that it stays unlike the others."""
        names, rank = self.edition.own_names, RANK_OF.get(card, card)
        if rank not in names or (self.textures and EFFECT_OF[card].animal) or room < 2:
            return ""
        return clip(short_names(tuple(names.values()), room)[list(names).index(rank)], room)

    def caption(self, card: Card, room: int = 0) -> str:
        """The name on a card: the long one if it fits `room`. A family's name may not fit."""
        if own := self.own_name(card):
            return own
        with reading(Reader(self.language)):
            return self._name_of_picture(card, room) or self._name_of_rank(card)

    def _name_of_picture(self, card: Card, room: int) -> str:
        picture, box = self.picture(card) or Picture(), self.edition.box
        is_a_familys = picture.name and box and self.key(card) in box.pictures
        if not picture.name:
            picture = _GLYPHS.get(RANK_OF.get(card, card), picture)
        name, long_name = (
            words if is_a_familys else translated(words, "on a card")
            for words in (picture.name, picture.long_name)
        )
        return long_name if 0 < len(long_name) <= room else name

    def _name_of_rank(self, card: Card) -> str:
        rank = RANK_OF.get(card, card)
        if card == HIDDEN or has_glyph(card):
            is_named = self.fitted(card) and rank in self.edition.names
            return str(self.edition.rank_noun(rank)) if is_named else ""
        return sentence(str(TEXTURES[rank] if self.textures and rank in TEXTURES else noun(rank)))

    def symbol(self, card: Card) -> str:
        """A card's rank in a few letters."""
        rank = RANK_OF[card]
        if has_glyph(card):
            return symbols_in(self.language).get(rank, rank)
        return _abbreviations(self)[rank]

    def index(self, card: Card, color: Color | None = None) -> str:
        """A card in a few letters: its symbol, and its colour's shape."""
        return self.symbol(card) + SHAPES[color or COLOR_OF[card]]


@cache
def symbols_in(language: str) -> dict[str, str]:
    """SYMBOLS, as a reader of this language has them."""
    with reading(Reader(language)):
        return SYMBOLS | {
            rank: translated(symbol, "a card's symbol")[:_SYMBOL_CELLS]
            for rank, symbol in SYMBOLS.items()
            if symbol in _SHORT_FOR_WORDS
        }


@lru_cache(maxsize=32)
def _abbreviations(deck: Deck) -> dict[str, str]:
    """Three letters for each rank that has no glyph, unlike those of any other rank."""
    found: dict[str, str] = {}
    taken = {*symbols_in(deck.language).values(), *digits}
    for card in chain(deck.edition.deck, RANK_OF):  # those in the deck have first choice
        if not has_glyph(card) and RANK_OF[card] not in found:
            name = deck.caption(card).strip()
            numbered = (set_cell_size(name, 2) + digit for digit in hexdigits[2:])
            choices = (name, name[0] + name.split()[-1], *numbered)
            cut = (set_cell_size(choice, _SYMBOL_CELLS).strip() for choice in choices)
            found[RANK_OF[card]] = letters = next(one for one in cut if one not in taken)
            taken.add(letters)
    return found
