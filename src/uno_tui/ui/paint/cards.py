"""Cards and figures, in each size: the colour first, the number or symbol second, then the art."""

from collections import Counter
from functools import lru_cache
from itertools import chain

from msgspec import Struct

from uno_tui.art import sprites
from uno_tui.art.colors import BLACK, WHITE, blend, distance, ink_on
from uno_tui.art.glyphs import glyph, glyph_ink
from uno_tui.art.look import SHAPES, Look
from uno_tui.art.sprites import LARGE, MEDIUM, SMALL, TINY, Sprite
from uno_tui.core import house_rules as house
from uno_tui.core.cards import ANIMALS, COLOR_OF, HIDDEN, NUMBERS, RANK_OF, Card, Color
from uno_tui.text.names import Names
from uno_tui.ui.paint.canvas import Canvas, from_pixels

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
BACK, EDGE, _DULL_EDGE, _STRAW = "#1d2b6b", "#f6f3ea", "#8d93a0", "#c9a24a"


class _Size(Struct, frozen=True):
    card: tuple[int, int]  # in cells
    figure: tuple[int, int]
    picture: int  # on a number or a wild
    beside_a_symbol: int
    animal: int
    glyph: int  # its greatest height beside a picture, in pixels


SIZES = (
    _Size((10, 6), (12, 6), TINY, TINY, SMALL, 7),
    _Size((13, 8), (12, 6), SMALL, TINY, SMALL, 10),
    _Size((18, 11), (18, 9), MEDIUM, SMALL, MEDIUM, 10),
    _Size((22, 13), (20, 10), MEDIUM, SMALL, MEDIUM, 14),
    _Size((28, 16), (28, 14), LARGE, MEDIUM, LARGE, 14),
)
LARGEST, FIRST_WITH_AN_EDGE = len(SIZES) - 1, 2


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
        return SIZES[size].figure if self.figures else SIZES[size].card

    def key(self, card: Card) -> str:
        rank = "back" if card == HIDDEN else RANK_OF[card]
        return f"texture-{rank}" if self.textures and rank in ANIMALS else rank

    def picture(self, card: Card) -> sprites.Picture | None:
        return sprites.sheet(self.sheet).pictures.get(self.key(card))

    def sprite(self, card: Card, size: int, paper: str | None = None) -> Sprite:
        return sprites.pixels(self.look, self.sheet, self.key(card), size, paper)

    def caption(self, card: Card, room: int = 0) -> str:
        picture = self.picture(card) or sprites.Picture()
        return picture.long_name if 0 < len(picture.long_name) <= room else picture.name

    def index(self, card: Card, color: Color | None = None) -> str:
        """A card in a few letters: its symbol, and its colour's shape."""
        rank = RANK_OF[card]
        symbol = self.caption(card)[:3] if self.figures else SYMBOLS.get(rank, rank)
        return symbol + SHAPES[color or COLOR_OF[card]]


@lru_cache(maxsize=384)
def face(
    deck: Deck,
    card: Card,
    size: int,
    color: Color | None = None,
    dull: bool = False,
    seen: int | None = None,
) -> Canvas:
    """`color` is the one named for a wild, and HIDDEN gives the back.

    Of a card that is to be partly covered, so many columns are `seen`. A `dull` one cannot be
    played: only its edge says so.
    """
    color = color or COLOR_OF.get(card)
    if not deck.look.pixels:
        return _outlined(deck, card, size, color, seen)
    if deck.figures:
        return _figure(deck, card, size, color)
    picture = _card(deck, card, size, color, _DULL_EDGE if dull else EDGE, seen)
    # Cut off, or its corner would show under a neighbour that is raised.
    return picture.cropped(seen + (size >= FIRST_WITH_AN_EDGE)) if seen else picture


def card_pixels(deck: Deck, card: Card, size: int, color: Color | None, seen: int | None) -> Sprite:
    """The face inside the edge."""
    look, inset = deck.look, 2 * (size >= FIRST_WITH_AN_EDGE)
    width, height = deck.measure(size)[0] - inset, 2 * (deck.measure(size)[1] - inset)
    paper = BACK if card == HIDDEN else look.palette.suit(color)
    pixels = sprites.blank(width, height, paper)
    if card == HIDDEN:
        sprite = deck.sprite(card, max(SMALL, SIZES[size].picture), paper)
        sprites.stamp(pixels, sprite, (width - len(sprite[0])) // 2, (height - len(sprite)) // 2)
        return pixels
    rank, ink = RANK_OF[card], glyph_ink(paper)
    room = width if seen is None else min(width, seen - inset // 2)
    is_action = card == "wild4" or bool(COLOR_OF[card] and rank not in NUMBERS)
    if deck.picture(card):
        _add_picture(pixels, deck, card, size, is_action, room, paper)
        # A wild is known by its picture, so its mark may be small.
        is_modest = not COLOR_OF[card] and not is_action and size < LARGEST
        mark = glyph(
            look, rank, ink, min(room - 1, 7) if is_modest else room - 1, SIZES[size].glyph
        )
        sprites.stamp(pixels, mark, min(1, room - len(mark[0])), 1, halo=paper)
    else:
        if card == "wild4":
            _add_oval(pixels, list(sprites.suits(look).values()))
        elif inset:
            _add_oval(pixels, [blend(paper, WHITE, 0.3)] * 4)
        tallest = height * 2 // 3 if card == "wild" else height - 3 - 2 * bool(inset)
        mark = glyph(look, rank, ink, room - 1, tallest)
        x, y = (room - len(mark[0]) + (not inset)) // 2, (height - len(mark) - (not inset)) // 2
        sprites.stamp(pixels, mark, x, y, halo=paper)
    return pixels


def _add_picture(
    pixels: Sprite, deck: Deck, card: Card, size: int, is_action: bool, room: int, paper: str
) -> None:
    """In the lower corner of what is seen: smaller, or not at all, where there is less room."""
    height, is_whole = len(pixels), room == len(pixels[0])
    largest = SIZES[size].beside_a_symbol if is_action else SIZES[size].picture
    for sprite in (deck.sprite(card, n, paper) for n in range(largest, -1, -1)):
        # The largest pictures peer over the corner, so that the colour keeps its share.
        shift = 0 if is_action or size in (0, 1) else (1, -1, 2)[size - 2]
        shift -= is_action and size > 2
        if len(sprite) - shift + 2 <= room or (is_whole and not size):
            x, y = room - len(sprite) + shift, height - len(sprite) + shift
            sprites.stamp(pixels, sprite, x, y, _rim(sprite, paper))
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

    for y, row in enumerate(pixels):
        for x in range(width):
            around = ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
            if is_inside(x, y) and not all(is_inside(*place) for place in around):
                row[x] = colors[((0, 3), (1, 2))[2 * y >= height][2 * x >= width]]


def _card(
    deck: Deck, card: Card, size: int, color: Color | None, edge: str, seen: int | None
) -> Canvas:
    width, height = deck.measure(size)
    body = from_pixels(card_pixels(deck, card, size, color, seen))
    paper = BACK if card == HIDDEN else deck.look.palette.suit(color)
    if size < FIRST_WITH_AN_EDGE:
        for y, row in enumerate(body.rows):
            if row[0][:3] == (" ", paper, paper):
                body.write(0, y, "▏", edge)
        if card != HIDDEN:
            body.write(1, height - 1, deck.index(card, color), ink_on(paper), paper, bold=True)
        return body
    picture = Canvas(width, height)
    picture.outline(picture.area, edge, "▗▄▖▐▝▘")
    picture.write(1, height - 1, "▀" * (width - 2), edge)
    for y in range(1, height - 1):
        picture.write(width - 1, y, "▌", edge)
    picture.paste(body, 1, 1)
    if card != HIDDEN:
        index, room = deck.index(card, color), (seen or width - 1) - 1
        name = deck.caption(card, room - len(index) - 1)
        label = f"{index} {name}" if name and len(index + name) < room else index
        picture.write(1, height - 1, label.ljust(width - 2), BLACK, edge, bold=True)
        picture.write(0, height - 1, "▐", edge)
        picture.write(width - 1, height - 1, "▌", edge)
    return picture


def figure_pixels(deck: Deck, card: Card, size: int, color: Color | None) -> Sprite:
    width = deck.measure(size)[0]
    paper = _STRAW if card == HIDDEN else deck.look.palette.suit(color)
    reach = [abs((2 * n + 1) / width - 1) ** 3 for n in range(width)]
    pixels: Sprite = [[paper if x + y <= 1 else None for x in reach] for y in reach]
    if card != HIDDEN:
        sprite = deck.sprite(card, SIZES[size].animal, paper)
        margin = (width - len(sprite)) // 2
        sprites.stamp(pixels, sprite, margin, margin)
    return pixels


def _figure(deck: Deck, card: Card, size: int, color: Color | None) -> Canvas:
    picture = from_pixels(figure_pixels(deck, card, size, color))
    if card != HIDDEN:
        paper, last = deck.look.palette.suit(color), picture.area.row(picture.area.height - 1)
        picture.center(picture.area, SHAPES[color], ink_on(paper), paper)
        picture.center(last, deck.caption(card), ink_on(paper), paper, bold=True)
    return picture


def _outlined(deck: Deck, card: Card, size: int, color: Color | None, seen: int | None) -> Canvas:
    paper = deck.look.palette.suit(color)
    picture, ink = Canvas(*deck.measure(size), paper), ink_on(paper)
    area, inside = picture.area, picture.area.inset(1, 1)
    picture.outline(area, ink)
    if card == HIDDEN:
        for y in range(inside.y, inside.bottom):
            picture.write(1, y, "░" * inside.width, ink)
        return picture
    picture.write(1, 0, SHAPES[color] if deck.figures else deck.index(card, color), ink, bold=True)
    own = (deck.picture(card) or sprites.Picture()).text
    lines = own if deck.figures else sprites.sheet("glyphs").pictures[RANK_OF[card]].text
    if inside.height > 7 and own != lines:
        lines = [*lines, "", *own]
    if seen is not None:
        inside = inside._replace(width=max(8, seen - 1))
    block = inside.middle(inside.width, len(lines) + 1)
    for offset, line in enumerate([*lines, deck.caption(card)]):
        picture.center(block.row(offset), line, ink, bold=True)
    picture.center(area.row(area.height - 1), color or "", ink)
    return picture


@lru_cache(maxsize=256)
def stub(deck: Deck, card: Card, width: int, height: int) -> Canvas:
    """A card cut down to what tells it from the others, for a crowded hand."""
    look, paper = deck.look, deck.look.palette.suit(COLOR_OF[card])
    ink, pixels = ink_on(paper), sprites.blank(width, 2 * height, paper)
    label = deck.index(card)
    if look.pixels and deck.figures and height > 1:
        sprite = deck.sprite(card, SMALL if width > 9 and height > 4 else TINY, paper)
        sprites.stamp(pixels, sprite, (width - len(sprite) + 1) // 2, height - len(sprite) // 2)
        label = (
            SHAPES[COLOR_OF[card]] if width > len(sprite) + 1 or height * 2 > len(sprite) else ""
        )
    elif look.pixels and width > 3 and height > 3:
        mark = glyph(look, RANK_OF[card], glyph_ink(paper), width - 1, 2 * height - 3)
        if len(mark) <= 2 * height - 2 and len(mark[0]) < width:
            sprites.stamp(
                pixels, mark, (width - len(mark[0]) + 1) // 2, height - 1 - len(mark) // 2
            )
    elif deck.figures and len(deck.caption(card)) + 1 < width:
        label = deck.caption(card) + SHAPES[COLOR_OF[card]]
    picture = from_pixels(pixels)
    for y, row in enumerate(picture.rows):
        if row[0][:3] == (" ", paper, paper):
            picture.write(0, y, "▏", ink)
    is_bare = all(pixel == paper for pixel in chain(*pixels))
    picture.write(
        not deck.figures or len(label) > 1,
        height // 2 if is_bare else height - 1,
        label,
        ink,
        paper,
        True,
    )
    return picture
