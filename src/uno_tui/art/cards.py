"""Cards and figures as pixels: the colour first, the number or symbol second, then the picture."""

from collections import Counter
from itertools import chain
from string import digits

from msgspec import Struct

from uno_tui.art import sprites
from uno_tui.art.colors import BLACK, WHITE, blend, distance
from uno_tui.art.glyphs import glyph, glyph_ink
from uno_tui.art.look import SHAPES, Look
from uno_tui.art.sprites import LARGE, MEDIUM, SMALL, TINY, Sprite
from uno_tui.core import house_rules as house
from uno_tui.core.cards import (
    COLOR_OF,
    EFFECT_OF,
    HIDDEN,
    RANK_OF,
    Card,
    Color,
)
from uno_tui.text.names import Names

SYMBOLS = {rank: one.symbol for rank, one in sprites.sheet("glyphs").pictures.items() if one.symbol}
EDGE, DULL_EDGE = "#f6f3ea", "#8d93a0"
_BACK, _STRAW = "#1d2b6b", "#c9a24a"


class _Size(Struct, frozen=True):
    card: tuple[int, int]  # in cells, each one pixel wide and two high
    figure: tuple[int, int]
    edge: int  # in cells, on each side of a card
    picture: int  # on a number or a wild
    beside_a_symbol: int
    animal: int
    glyph: int  # its greatest height beside a picture, in pixels
    overhang: tuple[int, int]  # of those two pictures, so that the colour keeps its share


SIZES = (
    _Size((10, 6), (12, 6), 0, TINY, TINY, SMALL, 7, (0, 0)),
    _Size((13, 8), (12, 6), 0, SMALL, TINY, SMALL, 10, (0, 0)),
    _Size((18, 11), (18, 9), 1, MEDIUM, SMALL, MEDIUM, 10, (1, 0)),
    _Size((22, 13), (20, 10), 1, MEDIUM, SMALL, MEDIUM, 14, (-1, -1)),
    _Size((28, 16), (28, 14), 1, LARGE, MEDIUM, LARGE, 14, (2, -1)),
)
LARGEST = len(SIZES) - 1


class Deck(Struct, frozen=True, cache_hash=True):
    """How one edition's pieces are drawn."""

    look: Look
    sheet: str
    figures: bool  # round, and with no back
    textures: bool
    own_names: tuple[tuple[Card, str], ...] = ()  # a family's, for its extra wilds

    @classmethod
    def of(cls, look: Look, names: Names) -> "Deck":
        edition = names.edition
        textures, own = house.NO_STICKERS in names.rules, tuple(edition.own_names.items())
        return cls(look, edition.id, edition.has_barn, textures, own)

    def measure(self, size: int) -> tuple[int, int]:
        return SIZES[size].figure if self.figures else SIZES[size].card

    def paper(self, card: Card, color: Color | None = None) -> str:
        """`color` is the one named for a wild."""
        if card == HIDDEN:
            return _STRAW if self.figures else _BACK
        return self.look.palette.suit(color or COLOR_OF[card])

    def samples(self, where: str) -> list[Card]:
        return sprites.sheet(self.sheet).samples.get(where, [])

    def key(self, card: Card) -> str:
        """The name of a card's picture in the edition's art file, which may not have it."""
        if card == HIDDEN:
            return "back"
        rank, effect = RANK_OF[card], EFFECT_OF[card]
        if self.textures and effect.animal:
            return f"texture-{rank}"
        has_amount = effect.attack or effect.hits_all
        if has_amount and rank not in sprites.sheet(self.sheet).pictures:
            return rank.rstrip(digits)  # one picture serves every amount: "wild-draw"
        return rank

    def picture(self, card: Card) -> sprites.Picture | None:
        return sprites.sheet(self.sheet).pictures.get(self.key(card))

    def sprite(self, card: Card, size: int, paper: str | None = None) -> Sprite:
        return sprites.pixels(self.look, self.sheet, self.key(card), size, paper)

    def caption(self, card: Card, room: int = 0) -> str:
        """A family's own name may be longer than `room`."""
        if own := dict(self.own_names).get(card):
            return own
        picture = self.picture(card) or sprites.Picture()
        if not picture.name and card != HIDDEN:
            picture = sprites.sheet("glyphs").pictures.get(RANK_OF[card], picture)
        return picture.long_name if 0 < len(picture.long_name) <= room else picture.name

    def index(self, card: Card, color: Color | None = None) -> str:
        """A card in a few letters: its symbol, and its colour's shape."""
        rank = RANK_OF[card]
        symbol = self.caption(card)[:3] if self.figures else SYMBOLS.get(rank, rank)
        return symbol + SHAPES[color or COLOR_OF[card]]


def card_pixels(
    deck: Deck, card: Card, size: int, color: Color | None = None, seen: int | None = None
) -> Sprite:
    """The face inside the edge; HIDDEN gives the back. Of a covered card, `seen` columns show."""
    (columns, rows), edge, paper = deck.measure(size), SIZES[size].edge, deck.paper(card, color)
    width, height = columns - 2 * edge, 2 * (rows - 2 * edge)
    pixels = sprites.blank(width, height, paper)
    room = width if seen is None else min(width, seen - edge)
    if card == HIDDEN:
        sprite = deck.sprite(card, max(SMALL, SIZES[size].picture), paper)
        sprites.stamp(pixels, sprite, (width - len(sprite[0])) // 2, (height - len(sprite)) // 2)
    elif deck.picture(card):
        _add_picture(pixels, deck, card, size, room, paper)
        _add_corner_glyph(pixels, deck.look, card, size, room, paper)
    else:
        _add_middle_glyph(pixels, deck.look, card, size, room, paper)
    return pixels


def figure_pixels(deck: Deck, card: Card, size: int, color: Color | None = None) -> Sprite:
    """An animal on its round base; HIDDEN gives a haystack."""
    width, paper = deck.measure(size)[0], deck.paper(card, color)
    reach = [abs((2 * n + 1) / width - 1) ** 3 for n in range(width)]
    pixels: Sprite = [[paper if x + y <= 1 else None for x in reach] for y in reach]
    if card != HIDDEN:
        sprite = deck.sprite(card, SIZES[size].animal, paper)
        margin = (width - len(sprite)) // 2
        sprites.stamp(pixels, sprite, margin, margin)
    return pixels


def _is_known_by_symbol(card: Card) -> bool:
    """Whether a card's symbol matters more than its picture. A card that deals is its picture."""
    effect = EFFECT_OF[card]
    return effect.is_action and not effect.deals


def _is_plain_wild(card: Card) -> bool:
    return EFFECT_OF[card].wild and not _is_known_by_symbol(card)


def _add_corner_glyph(
    pixels: Sprite, look: Look, card: Card, size: int, room: int, paper: str
) -> None:
    # A plain wild is known by its picture, so its glyph may be small.
    widest = min(room - 1, 7) if _is_plain_wild(card) and size < LARGEST else room - 1
    mark = glyph(look, RANK_OF[card], glyph_ink(paper), widest, SIZES[size].glyph)
    sprites.stamp(pixels, mark, min(1, room - len(mark[0])), 1, halo=paper)


def _add_middle_glyph(
    pixels: Sprite, look: Look, card: Card, size: int, room: int, paper: str
) -> None:
    height, edge = len(pixels), SIZES[size].edge
    if EFFECT_OF[card].wild and _is_known_by_symbol(card):
        _add_oval(pixels, list(sprites.suits(look).values()))
    elif edge:
        _add_oval(pixels, [blend(paper, WHITE, 0.3)] * 4)
    tallest = height * 2 // 3 if _is_plain_wild(card) else height - 3 - 2 * edge
    mark = glyph(look, RANK_OF[card], glyph_ink(paper), room - 1, tallest)
    nudge = 0 if edge else 1  # away from the line and the label that stand in for an edge
    x, y = (room - len(mark[0]) + nudge) // 2, (height - len(mark) - nudge) // 2
    sprites.stamp(pixels, mark, x, y, halo=paper)


def _add_picture(pixels: Sprite, deck: Deck, card: Card, size: int, room: int, paper: str) -> None:
    """In the lower corner of what is seen: smaller, or not at all, where there is less room."""
    height, is_whole = len(pixels), room == len(pixels[0])
    largest, overhang = SIZES[size].picture, SIZES[size].overhang[0]
    if _is_known_by_symbol(card):
        largest, overhang = SIZES[size].beside_a_symbol, SIZES[size].overhang[1]
    for sprite in (deck.sprite(card, n, paper) for n in range(largest, -1, -1)):
        inside = len(sprite) - overhang
        if inside + 2 <= room or (is_whole and size == 0):
            sprites.stamp(pixels, sprite, room - inside, height - inside, _rim(sprite, paper))
            return


def _rim(sprite: Sprite, paper: str) -> str | None:
    """A red bird needs one on a red card."""
    ((main, _),) = Counter(filter(None, chain(*sprite))).most_common(1)
    return blend(paper, BLACK, 0.45) if distance(main, paper) < 70 else None


def _add_oval(pixels: Sprite, colors: list[str]) -> None:
    """The tilted ring that everybody knows, with a colour to each quarter."""
    width, height = len(pixels[0]), len(pixels)

    def is_inside(x: int, y: int) -> bool:
        across, down = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
        return across**2 + down**2 + 0.7 * across * down <= 0.86

    top_left, bottom_left, bottom_right, top_right = colors
    for y, row in enumerate(pixels):
        left, right = (top_left, top_right) if 2 * y < height else (bottom_left, bottom_right)
        for x in range(width):
            around = ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
            if is_inside(x, y) and not all(is_inside(*place) for place in around):
                row[x] = left if 2 * x < width else right


def shot_pixels(deck: Deck, card: Card, color: Color | None, is_large: bool) -> Sprite:
    """What flies at the victim of a card: its picture, or else its symbol."""
    if picture := deck.picture(card):
        key = picture.shot or deck.key(card)
        return sprites.pixels(deck.look, deck.sheet, key, MEDIUM if is_large else SMALL)
    paper = deck.look.palette.suit(color)
    mark = glyph(deck.look, RANK_OF[card], glyph_ink(paper), 11 if is_large else 7, 10)
    sprite = sprites.blank(len(mark[0]) + 2, len(mark) + 2, paper)
    sprites.stamp(sprite, mark, 1, 1)
    return sprite
