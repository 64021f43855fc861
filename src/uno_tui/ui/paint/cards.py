"""Cards and figures, in each size."""

from collections.abc import Callable
from functools import lru_cache
from math import hypot

from msgspec import Struct

from uno_tui.core import house_rules as house
from uno_tui.core.cards import ANIMALS, COLOR_OF, HIDDEN, NUMBERS, RANK_OF, Card, Color
from uno_tui.text.names import Names
from uno_tui.ui.colors import BLACK, WHITE, blend, ink_on
from uno_tui.ui.paint import art
from uno_tui.ui.paint.canvas import CLEAR, Canvas, Cell, from_pixels
from uno_tui.ui.paint.look import SHAPES, Look

SYMBOLS = {
    "skip": "⊘",
    "reverse": "⇄",
    "draw2": "+2",
    "boomerang": "↩",
    "wild": "W",
    "wild4": "+4",
    "king-pig": "♛",
    "angry-birds": "★",
}
_CARD_SIZES = ((10, 6), (16, 10), (24, 14))
_FIGURE_SIZES = ((12, 6), (18, 9), (28, 14))
_BACK, _EDGE, _CREAM = "#18204a", "#f6f3ea", "#fbf5e4"
_DIMMED = 0.32


class Deck(Struct, frozen=True, cache_hash=True):
    """How one edition's pieces look on one terminal."""

    look: Look
    sheet: str
    figures: bool  # round, and with no back
    textures: bool

    @classmethod
    def of(cls, look: Look, names: Names) -> "Deck":
        edition = names.edition
        return cls(look, edition.id, edition.has_barn, house.NO_STICKERS in names.rules)

    def measure(self, size: int) -> tuple[int, int]:
        if not self.look.pixels:
            return ((10, 6), (14, 8), (18, 10))[size]
        return (_FIGURE_SIZES if self.figures else _CARD_SIZES)[size]

    def key(self, card: Card) -> str:
        rank = "back" if card == HIDDEN else RANK_OF[card]
        return f"texture-{rank}" if self.textures and rank in ANIMALS else rank

    def caption(self, card: Card, room: int = 0) -> str:
        picture = art.sheet(self.sheet).pictures[self.key(card)]
        return picture.long_name if 0 < len(picture.long_name) <= room else picture.name

    def index(self, card: Card, color: Color | None = None) -> str:
        """What a card's corner says: its symbol, and its colour's shape."""
        rank = RANK_OF[card]
        symbol = self.caption(card)[:3] if self.figures else SYMBOLS.get(rank, rank)
        return symbol + SHAPES[color or COLOR_OF[card]]


@lru_cache(maxsize=256)
def face(
    deck: Deck,
    card: Card,
    size: int,
    color: Color | None = None,
    dim: bool = False,
    covered: bool = False,
) -> Canvas:
    """`color` is the one named for a wild. HIDDEN gives the back.

    A card that is to be partly `covered` has no caption, as half a name would mislead.
    """
    if dim and deck.look.pixels:
        palette = deck.look.palette
        bright = face(deck, card, size, color, covered=covered)
        return _dimmed(bright, palette.background, palette.suit(COLOR_OF[card]))
    color = color or COLOR_OF.get(card)
    if not deck.look.pixels:
        return _outlined(deck, card, size, color)
    if deck.figures:
        return _figure(deck, card, size, color)
    return _card(deck, card, size, color, covered)


def stub(deck: Deck, card: Card, width: int, height: int, dim: bool, chosen: bool) -> Canvas:
    """A card cut down to its corner, for a crowded hand."""
    palette = deck.look.palette
    paper = palette.suit(COLOR_OF[card])
    if dim and deck.look.pixels:
        paper = blend(paper, palette.background, 0.25)
    picture, ink = Canvas(width, height, paper), ink_on(paper)
    for y in range(height):
        picture.write(0, y, "▏", ink)
    caption, shape = deck.caption(card), SHAPES[COLOR_OF[card]]
    if deck.figures:
        if not _add_little_face(picture, deck, card, paper):
            whole = len(caption + shape) < width
            picture.write(1, 0, caption + shape if whole else deck.index(card), ink, bold=True)
    else:
        picture.write(1, 0, deck.index(card), ink, bold=True)
        if height > 1 and width > 5 and len(caption) < width:
            picture.write(1, height - 1, caption, ink)
    if chosen:
        for y in range(height):
            picture.write(0, y, "▶", ink_on(palette.text), palette.text, bold=True)
    return picture


def _add_little_face(picture: Canvas, deck: Deck, card: Card, paper: str) -> bool:
    """For those who cannot read. False if there is no room for one."""
    width, height = picture.area[2:]
    roomy = width > 8 and height > 3
    key = deck.key(card) if roomy else f"tiny-{deck.key(card)}"
    if not deck.look.pixels or height < 3 or key not in art.sheet(deck.sheet).pictures:
        return False
    sprite = from_pixels(art.pixels(deck.look, deck.sheet, key, art.SMALL, paper))
    picture.write(0 if roomy else width // 2, 0, SHAPES[COLOR_OF[card]], ink_on(paper))
    picture.paste(sprite, (width - sprite.area.width + 1) // 2, int(not roomy))
    return True


def _card(deck: Deck, card: Card, size: int, color: Color | None, covered: bool) -> Canvas:
    width, height = deck.measure(size)
    picture = Canvas(width, height)
    paper = _BACK if card == HIDDEN else deck.look.palette.suit(color)
    ink, body = ink_on(paper), picture.area.inset(1, 1) if size else picture.area
    if size:
        picture.outline(picture.area, _EDGE, "▗▄▖▐▝▘")
        picture.write(1, height - 1, "▀" * (width - 2), _EDGE)
        for y in range(1, height - 1):
            picture.write(width - 1, y, "▌", _EDGE)
    picture.fill(body, paper)
    if card != HIDDEN:
        picture.fill(body.inset(1, 1), blend(paper, WHITE, 0.8) if color else _CREAM)
    sprite = from_pixels(art.pixels(deck.look, deck.sheet, deck.key(card), size, paper))
    picture.paste(sprite, body.x + 1, body.y + 1)
    if not size:
        for y in range(height):
            picture.write(0, y, "▏", _EDGE)
    if card != HIDDEN:
        index, last = deck.index(card, color), body.row(body.height - 1)
        caption = deck.caption(card, last.width - 2)
        if size:
            picture.write(body.x, body.y, index.center(4), BLACK, _EDGE, bold=True)
        else:
            picture.write(1, 0, index, ink, bold=True)
        if size == art.LARGE and caption and RANK_OF[card] in NUMBERS:
            numeral = art.pixels(deck.look, "common", f"numeral-{RANK_OF[card]}", art.SMALL, ink)
            badge = [[pixel or paper for pixel in row] for row in numeral]
            picture.paste(from_pixels(badge), body.x, body.y + 1)
        picture.write(body.right - 2, body.y, SHAPES[color], ink)
        if caption and not covered:
            picture.center(last.inset(1), caption, ink, bold=True)
        elif not covered:
            picture.write(last.right - 1 - len(index), last.y, index, ink, bold=True)
    return picture


def _figure(deck: Deck, card: Card, size: int, color: Color | None) -> Canvas:
    width, height = deck.measure(size)
    paper = "#c9a24a" if card == HIDDEN else deck.look.palette.suit(color)
    middle, pale = (width - 1) / 2, blend(paper, WHITE, 0.8)

    def disc(x: int, y: int) -> str | None:
        reach = hypot(x - middle, y - middle) / (width / 2)
        return pale if reach < 0.74 else paper if reach < 1.04 else None

    pixels = [[disc(x, y) for x in range(width)] for y in range(width)]
    if card == HIDDEN:
        return from_pixels(pixels)
    sprite = art.pixels(deck.look, deck.sheet, deck.key(card), size, paper)
    margin = (width - len(sprite)) // 2
    for y, row in enumerate(sprite, start=margin):
        for x, pixel in enumerate(row, start=margin):
            pixels[y][x] = pixel or pixels[y][x]
    picture, ink = from_pixels(pixels), ink_on(paper)
    picture.center(picture.area, SHAPES[color], ink, paper)
    picture.center(picture.area.row(height - 1), deck.caption(card), ink, paper, bold=True)
    return picture


def _outlined(deck: Deck, card: Card, size: int, color: Color | None) -> Canvas:
    paper = deck.look.palette.suit(color)
    picture, ink = Canvas(*deck.measure(size), paper), ink_on(paper)
    area, inside = picture.area, picture.area.inset(1, 1)
    picture.outline(area, ink)
    if card == HIDDEN:
        for y in range(inside.y, inside.bottom):
            picture.write(1, y, "░" * inside.width, ink)
        return picture
    picture.write(1, 0, deck.index(card, color), ink, bold=True)
    lines = [*art.sheet(deck.sheet).pictures[deck.key(card)].text, deck.caption(card)]
    block = inside.middle(inside.width, len(lines))
    for offset, line in enumerate(lines):
        picture.center(block.row(offset), line, ink, bold=True)
    picture.center(area.row(area.height - 1), color or "", ink)
    return picture


def _dimmed(picture: Canvas, towards: str, suit: str) -> Canvas:
    def fade(color: str) -> str:
        # The suit fades less: a dull yellow must not pass for green.
        return blend(color, towards, 0.15 if color == suit else _DIMMED)

    dimmed = Canvas(picture.area.width, picture.area.height)
    dimmed.rows = [[_faded(cell, fade) for cell in row] for row in picture.rows]
    return dimmed


def _faded(cell: Cell, fade: Callable[[str], str]) -> Cell:
    if cell is CLEAR:
        return cell
    text, ink, paper, bold = cell
    paper = paper and fade(paper)
    # Pictures fade; the index must stay readable.
    is_block = "▀" <= text <= "▟"
    return (text, ink_on(paper) if paper and not is_block else fade(ink), paper, bold)
