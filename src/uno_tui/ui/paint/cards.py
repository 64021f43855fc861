"""Cards and figures in a terminal's cells, with their edges and labels."""

from functools import lru_cache
from itertools import chain

from rich.cells import cell_len, set_cell_size

from uno_tui.art import sprites
from uno_tui.art.card_pixels import base_pixels, card_pixels, figure_pixels
from uno_tui.art.cards import SIZES, Deck
from uno_tui.art.colors import BLACK, blend, ink_on
from uno_tui.art.glyphs import glyph, glyph_ink
from uno_tui.art.look import SHAPES
from uno_tui.art.sprites import SMALL, TINY
from uno_tui.core.cards import COLOR_OF, HIDDEN, RANK_OF, Card, Color
from uno_tui.core.pictures import Picture
from uno_tui.text.short_names import clip
from uno_tui.ui.paint.canvas import Canvas, from_pixels


@lru_cache(maxsize=384)
def face(
    deck: Deck,
    card: Card,
    size: int,
    color: Color | None = None,
    dull: bool = False,
    seen: int | None = None,
) -> Canvas:
    """Return a card's face. `color` is the one named for a wild; HIDDEN gives the back."""
    color = color or COLOR_OF.get(card)
    if not deck.look.pixels:
        return _outlined(deck, card, size, color, seen)
    if deck.figures:
        return _figure(deck, card, size, color)
    picture = _card(deck, card, size, color, deck.edge(dull), seen)
    # Cut off, or its corner would show under a neighbour that is raised.
    return picture.cropped(seen + SIZES[size].edge) if seen else picture


def _line_left_side(picture: Canvas, paper: str, ink: str) -> None:
    """Draw a line down a card's left side, wherever no picture is in the way."""
    for y, row in enumerate(picture.rows):
        if row[0][:3] == (" ", paper, paper):
            picture.write(0, y, "▏", ink)


def _card(
    deck: Deck, card: Card, size: int, color: Color | None, edge: str, seen: int | None
) -> Canvas:
    width, height = deck.measure(size)
    body = from_pixels(card_pixels(deck, card, size, color, seen))
    if not SIZES[size].edge:
        paper = deck.paper(card, color)
        # A white line would join the white number of the card that this one covers.
        _line_left_side(body, paper, blend(paper, BLACK, 0.6) if color else edge)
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
        if RANK_OF[card] in deck.edition.own_names:  # it has no short form, so it is cut
            name = clip(name, room - len(index) - 1)
        label = f"{index} {name}" if name and cell_len(index + name) < room else index
        is_abbreviation = index.isalpha() and len(index) > 1
        if is_abbreviation and label != index:
            label = name
        picture.write(1, height - 1, set_cell_size(label, width - 2), ink_on(edge), edge, bold=True)
        picture.write(0, height - 1, "▐", edge)
        picture.write(width - 1, height - 1, "▌", edge)
    return picture


def _figure(deck: Deck, card: Card, size: int, color: Color | None) -> Canvas:
    picture = from_pixels(figure_pixels(deck, card, size, color))
    if card != HIDDEN:
        paper, last = deck.paper(card, color), picture.area.row(picture.area.height - 1)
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
    own = (deck.picture(card) or Picture()).text
    lines = own if deck.figures else sprites.sheet("glyphs").pictures[RANK_OF[card]].text
    if inside.height > 7 and own != lines:
        lines = (*lines, "", *own)
    if seen is not None:
        inside = inside._replace(width=max(8, seen - 1))
    block = inside.middle(inside.width, len(lines) + 1)
    for offset, line in enumerate([*lines, deck.caption(card)]):
        picture.center(block.row(offset), line, ink, bold=True)
    picture.center(area.row(area.height - 1), color or "", ink)
    return picture


@lru_cache(maxsize=256)
def stub(deck: Deck, card: Card, width: int, height: int, is_parted: bool = False) -> Canvas:
    """A card cut down to what tells it from the others, for a crowded hand.

    One that `is_parted` leaves half a row clear, between it and the cards above.
    """
    look, paper = deck.look, deck.paper(card)
    if look.pixels and deck.figures and height > 1:
        return _small_figure(deck, card, width, height)
    ink, pixels = ink_on(paper), sprites.blank(width, 2 * height, paper)
    label = deck.index(card)
    if look.pixels and width > 3 and height > 3:
        mark = glyph(look, RANK_OF[card], glyph_ink(paper), width - 1, 2 * height - 3)
        if len(mark) <= 2 * height - 2 and len(mark[0]) < width:
            sprites.stamp(
                pixels, mark, (width - len(mark[0]) + 1) // 2, height - 1 - len(mark) // 2
            )
    elif deck.figures and len(deck.caption(card)) + 1 < width:
        label = deck.caption(card) + SHAPES[COLOR_OF[card]]
    is_bare = all(pixel == paper for pixel in chain(*pixels))
    if is_parted and is_bare and look.pixels and height > 1:
        pixels[0] = [None] * width
    picture = from_pixels(pixels)
    _line_left_side(picture, paper, ink)
    x = 1 if cell_len(label) < width else 0
    picture.write(x, height // 2 if is_bare else height - 1, label, ink, paper, bold=True)
    return picture


def animal_size(width: int, height: int) -> int:
    """Return the size of the animal that leaves enough colour showing on a cut-down figure."""
    return SMALL if width > 9 and height > 3 else TINY


def _small_figure(deck: Deck, card: Card, width: int, height: int) -> Canvas:
    """A figure for a crowded hand: as round as the others, with its colour round the animal."""
    paper = deck.paper(card)
    pixels = base_pixels(width, 2 * height, paper)
    sprite = deck.sprite(card, animal_size(width, height), paper)
    side, above = (width - len(sprite) + 1) // 2, height - len(sprite) // 2
    # With no room beside the animal, the colour and its shape show under it.
    sprites.stamp(pixels, sprite, side, above if side else max(0, above - 1))
    picture = from_pixels(pixels)
    if side or above > 0:
        x, y = (0, height // 2) if side else (width // 2, height - 1)
        picture.write(x, y, SHAPES[COLOR_OF[card]], ink_on(paper), paper, bold=True)
    return picture
