"""Cards and figures in a terminal's cells, with their edges and labels."""

from itertools import chain

from rich.cells import cell_len, set_cell_size

from uno_tui.art import sprites
from uno_tui.art.card_pixels import card_pixels, figure_pixels, fitted_place
from uno_tui.art.cards import SIZES, Deck, has_glyph
from uno_tui.art.colors import BLACK, blend, ink_on
from uno_tui.art.fitting import PLATE
from uno_tui.art.glyphs import glyph, glyph_ink
from uno_tui.art.letters import in_letters, steady_emoji
from uno_tui.art.look import SHAPES
from uno_tui.art.sprites import SMALL, TINY
from uno_tui.core.cards import COLOR_OF, HIDDEN, RANK_OF, Card, Color
from uno_tui.language import cached_by_language
from uno_tui.text.names import color_name
from uno_tui.text.short_names import clip
from uno_tui.ui.paint.canvas import Canvas, from_pixels
from uno_tui.ui.paint.scenery import paint_emoji

_LEAST_ROWS_OF_LETTERS = 3  # for a picture to be made out


@cached_by_language(384)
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
    _add_emoji(body, deck, card, size, seen)
    if not SIZES[size].edge:
        paper = deck.paper(card, color)
        # A white line would join the white number of the card that this one covers.
        _line_left_side(body, paper, blend(paper, BLACK, 0.6) if color else edge)
        if card != HIDDEN:
            label = _small_label(deck, card, size, color, (seen or width) - 1)
            body.write(1, height - 1, label, ink_on(paper), paper, bold=True)
        return body
    picture = Canvas(width, height)
    picture.outline(picture.area, edge, "▗▄▖▐▝▘")
    picture.write(1, height - 1, "▀" * (width - 2), edge)
    for y in range(1, height - 1):
        picture.write(width - 1, y, "▌", edge)
    picture.paste(body, 1, 1)
    if card != HIDDEN:
        label = _label(deck, card, color, (seen or width - 1) - 1)
        picture.write(1, height - 1, set_cell_size(label, width - 2), ink_on(edge), edge, bold=True)
        picture.write(0, height - 1, "▐", edge)
        picture.write(width - 1, height - 1, "▌", edge)
    return picture


def _add_emoji(picture: Canvas, deck: Deck, card: Card, size: int, seen: int | None) -> None:
    if (emoji := deck.emoji(card)) and (place := fitted_place(deck, card, size, seen)):
        paint_emoji(picture, emoji, place)


def _label(deck: Deck, card: Card, color: Color | None, room: int) -> str:
    """Return a card's index, with its name if there is room."""
    index = deck.index(card, color)
    if not has_glyph(card):  # its index is only the start of its name
        name = (deck.own_name(card, room - 1) or deck.caption(card)) + SHAPES[color]
        return name if cell_len(index) < cell_len(name) <= room else index
    left = room - cell_len(index) - 1
    name = deck.own_name(card, left) or deck.caption(card, left)
    if not name or cell_len(name) > left:
        return index
    is_abbreviation = index.isalpha() and len(index) > 1
    return name if is_abbreviation else f"{index} {name}"


def _small_label(deck: Deck, card: Card, size: int, color: Color | None, room: int) -> str:
    """Return the label of a card with no edge. A name must fit whole, and cover no picture."""
    if not has_glyph(card):
        return _label(deck, card, color, room)
    index, name = deck.index(card, color), deck.own_name(card)
    is_row_clear = not deck.picture(card) or (size > 0 and deck.fitted(card))
    fits = cell_len(index + name) < room
    return f"{index} {name}" if name and is_row_clear and fits else index


def _top_label(deck: Deck, card: Card, color: Color | None) -> str:
    """Return what is written at the top of a piece. An animal needs only its colour's shape."""
    is_animal = deck.figures and deck.is_told_by_picture(card)
    return SHAPES[color] if is_animal else deck.index(card, color)


def _caption(deck: Deck, card: Card, room: int) -> str:
    return deck.own_name(card, room) or clip(deck.caption(card), room)


def _figure(deck: Deck, card: Card, size: int, color: Color | None) -> Canvas:
    picture = from_pixels(figure_pixels(deck, card, size, color))
    _add_emoji(picture, deck, card, size, None)
    if card != HIDDEN:
        paper, last = deck.paper(card, color), picture.area.row(picture.area.height - 1)
        picture.center(picture.area, _top_label(deck, card, color), ink_on(paper), paper)
        picture.center(last, _caption(deck, card, last.width), ink_on(paper), paper, bold=True)
    return picture


def _outlined(deck: Deck, card: Card, size: int, color: Color | None, seen: int | None) -> Canvas:
    paper = deck.look.palette.suit(color)
    picture, ink = Canvas(*deck.measure(size), paper), ink_on(paper)
    area, inside = picture.area, picture.area.inset(1, 1)
    picture.outline(area, ink)
    if card == HIDDEN:
        _paint_outlined_back(picture, deck, ink)
        return picture
    after_label = picture.write(1, 0, _top_label(deck, card, color), ink, bold=True)
    if seen is not None:
        inside = inside._replace(width=max(8, seen - 1))
    lines = _in_letters(deck, card, inside.width, inside.height - 1)
    emoji = steady_emoji(deck.emoji(card)) if deck.look.emoji else ""
    if emoji and emoji not in lines:  # the smallest card has no row to spare for it
        picture.write(after_label, 0, clip(emoji, area.width - 1 - after_label), ink)
    block = inside.middle(inside.width, len(lines) + 1)
    for offset, line in enumerate([*lines, _caption(deck, card, inside.width)]):
        picture.center(block.row(offset), line, ink, bold=True)
    picture.center(area.row(area.height - 1), color_name(color) if color else "", ink)
    return picture


def _paint_outlined_back(picture: Canvas, deck: Deck, ink: str) -> None:
    inside = picture.area.inset(1, 1)
    for y in range(inside.y, inside.bottom):
        picture.write(1, y, "░" * inside.width, ink)
    if own := deck.fitted(HIDDEN):
        lines = in_letters(deck.look, own, inside.width - 2, inside.height)
        block = inside.middle(inside.width, len(lines))
        for offset, line in enumerate(lines):
            picture.center(block.row(offset), f" {line} ", ink, bold=True)


def _in_letters(deck: Deck, card: Card, columns: int, rows: int) -> tuple[str, ...]:
    """Return a card's number or symbol in letters, over its picture if there is room for both."""
    picture = deck.picture(card)
    mark = sprites.sheet("glyphs").pictures[RANK_OF[card]].text if has_glyph(card) else ()
    if picture and (deck.figures or not mark):
        return in_letters(deck.look, picture, columns, rows) or mark
    left = rows - len(mark) - 1
    if left < _LEAST_ROWS_OF_LETTERS and not (left > 0 and deck.emoji(card)):
        return mark
    own = in_letters(deck.look, picture, columns, left) if picture else ()
    return (*mark, "", *own)


@cached_by_language(256)
def stub(deck: Deck, card: Card, width: int, height: int, is_parted: bool = False) -> Canvas:
    """A card cut down to what tells it from the others, for a crowded hand.

    One that `is_parted` leaves half a row clear, between it and the cards above.
    """
    look, paper = deck.look, deck.paper(card)
    if look.pixels and deck.figures and height > 1 and deck.is_told_by_picture(card):
        return _small_figure(deck, card, width, height)
    ink, pixels = ink_on(paper), sprites.blank(width, 2 * height, paper)
    label = deck.index(card)
    if look.pixels and width > 3 and height > 3 and has_glyph(card):
        mark = glyph(look, RANK_OF[card], glyph_ink(paper), width - 1, 2 * height - 3)
        if len(mark) <= 2 * height - 2 and len(mark[0]) < width:
            sprites.stamp(
                pixels, mark, (width - len(mark[0]) + 1) // 2, height - 1 - len(mark) // 2
            )
    elif not has_glyph(card) and cell_len(deck.caption(card)) + 1 < width:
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
    pixels = sprites.disc(width, 2 * height, paper)
    shape, ink = SHAPES[COLOR_OF[card]], ink_on(paper)
    if emoji := clip(steady_emoji(deck.emoji(card)), width - 1):
        picture = from_pixels(pixels)
        x = picture.write((width - cell_len(shape + emoji)) // 2, height // 2, shape, ink, paper)
        picture.write(x, height // 2, emoji, BLACK, PLATE)
        return picture
    sprite = deck.sprite(card, animal_size(width, height), paper)
    side, above = (width - len(sprite) + 1) // 2, height - len(sprite) // 2
    # With no room beside the animal, the colour and its shape show under it.
    sprites.stamp(pixels, sprite, side, above if side else max(0, above - 1))
    picture = from_pixels(pixels)
    if side or above > 0:
        x, y = (0, height // 2) if side else (width // 2, height - 1)
        picture.write(x, y, shape, ink, paper, bold=True)
    return picture
