"""The middle of the table: the felt, the piles or the barn, the colour and the direction."""

from functools import lru_cache

from uno_tui.art import sprites
from uno_tui.art.cards import Deck
from uno_tui.art.colors import blend, ink_on
from uno_tui.art.look import SHAPES, Look
from uno_tui.core.cards import HIDDEN
from uno_tui.core.house_rules import DRAW_TO_MATCH
from uno_tui.core.view import View
from uno_tui.language import tr, translated, trn, trp
from uno_tui.present.keys import Do
from uno_tui.text.advice import NO_COLOR, has_no_color
from uno_tui.text.names import color_name
from uno_tui.text.narrate import direction_name
from uno_tui.ui.paint.canvas import Canvas, Rect, from_pixels
from uno_tui.ui.paint.cards import face
from uno_tui.ui.paint.scenery import scenery

_SWATCH_WIDTH = 11  # columns
# The size of the barn for each size of card.
_BARN_SIZES = (sprites.SMALL, sprites.SMALL, sprites.MEDIUM, sprites.MEDIUM, sprites.LARGE)
_WOOD = "#6b4423"  # dark, so that the door is not taken for a yellow figure
_BEAM = "#42280f"


def _pile(deck: Deck, size: int) -> Canvas:
    """Return the picture of the draw pile: a card's back, or the barn."""
    if deck.figures:
        return scenery(deck.look, deck.edition.pictures["barn"], _BARN_SIZES[size])
    return face(deck, HIDDEN, size)


@lru_cache(maxsize=16)
def _mat(deck: Deck, size: int) -> Canvas:
    """Return what the top card lies on: a barn door for figures, and else a clear picture."""
    width, height = deck.measure(size)
    if not deck.figures or not deck.look.pixels:
        return Canvas(width, height)
    pixels = sprites.blank(width + 4, 2 * height, _BEAM)
    planks: list[str | None] = [_WOOD if x % 4 < 3 else _BEAM for x in range(width + 2)]
    sprites.stamp(pixels, [planks] * (2 * height - 2), 1, 1)
    return from_pixels(pixels)


def piles_size(deck: Deck, size: int) -> tuple[int, int]:
    """Return the least (width, height) of the felt, with rows for the direction and captions."""
    pile = _pile(deck, size).area
    mat = _mat(deck, size).area
    return pile.width + mat.width + 4 + size, max(pile.height, mat.height) + 2


def paint_piles(
    canvas: Canvas, felt: Rect, deck: Deck, size: int, top_size: int, view: View, must_draw: bool
) -> tuple[Rect, Rect]:
    """Paint the felt and what lies on it. Return the places of the draw pile and the top card."""
    look = deck.look
    pile = _pile(deck, size)
    mat = _mat(deck, size)
    _paint_felt(canvas, felt, look, view.direction, names_direction=not deck.figures)
    gap = 2 + size // 2
    both = pile.area.width + gap + mat.area.width
    swatch_fits_beside = both + gap + _SWATCH_WIDTH <= felt.width - 2
    width = both + gap + _SWATCH_WIDTH if swatch_fits_beside else both
    band = felt.middle(width, max(pile.area.height, mat.area.height))
    draw = Rect(band.x, band.bottom - pile.area.height, *pile.area.size)
    top = Rect(draw.right + gap, band.bottom - mat.area.height, *mat.area.size)
    if both > felt.width:  # the one above the other
        column = felt.middle(felt.width, draw.height + top.height + 3)
        draw = column.middle(*draw.size)._replace(y=column.y)
        top = column.middle(*top.size)._replace(y=draw.bottom + 2)
    if deck.figures or view.draw_size:
        canvas.paste(pile, draw.x, draw.y)
    else:
        canvas.outline(draw, look.palette.muted)
    canvas.spot(draw, Do.DRAW)
    canvas.paste(mat, top.x, top.y)
    if view.top != HIDDEN:
        place = top.middle(*deck.measure(top_size))
        canvas.paste(face(deck, view.top, top_size, view.color), place.x, place.y)
    _paint_caption(canvas, draw, deck, view, must_draw)
    under_top = top.row(top.height)
    if view.color or has_no_color(view):
        swatch = Rect(top.right + gap, band.y, _SWATCH_WIDTH, band.height)
        swatch = swatch.middle(_SWATCH_WIDTH, 5 if size else 3)
        _paint_swatch(canvas, swatch if swatch_fits_beside else under_top, look, view)
    if view.attack and view.attack.total:
        alert = look.palette.alert
        row = under_top if swatch_fits_beside else top.row(-1)
        # Translators: so many cards are to be drawn. At most 12 letters.
        waiting = tr("+{count} waiting", count=view.attack.total)
        canvas.center(row.inset(-2), f" {waiting} ", ink_on(alert), alert, True)
    return draw, top


def paint_top_card(canvas: Canvas, rect: Rect, deck: Deck, view: View) -> None:
    """Paint only the top card, at its smallest, over the colour in play."""
    canvas.paste(face(deck, view.top, 0, view.color), rect.x, rect.y)
    if view.color:
        _paint_swatch(canvas, rect.row(rect.height - 1), deck.look, view)


def _paint_felt(
    canvas: Canvas, felt: Rect, look: Look, direction: int, names_direction: bool
) -> None:
    palette = look.palette
    canvas.fill(felt, palette.felt)
    if look.pixels:
        for x, upper, lower in ((felt.x, "▗", "▝"), (felt.right - 1, "▖", "▘")):
            canvas.write(x, felt.y, upper, palette.felt, palette.background)
            canvas.write(x, felt.bottom - 1, lower, palette.felt, palette.background)
    else:
        canvas.outline(felt, palette.muted)
    # Arrows run along the rim, the way the turn goes.
    faint = blend(palette.felt, palette.text, 0.45) if look.pixels else palette.muted
    for x in range(felt.x + 3, felt.right - 2, 4):
        canvas.write(x, felt.y, "»" if direction == 1 else "«", faint)
    if names_direction:
        name = direction_name(direction)
        label = f"  {name} ──▶  " if direction == 1 else f"  ◀── {name}  "
        canvas.center(felt, label, palette.text, bold=True)


def _paint_caption(canvas: Canvas, draw: Rect, deck: Deck, view: View, must_draw: bool) -> None:
    """Say under the draw pile how many cards are left, or light it up if one must be drawn."""
    palette = deck.look.palette
    row = draw.row(draw.height).inset(-1)
    if must_draw:
        light = palette.text if deck.figures else palette.accent  # no colour for a child to match
        for x in (row.x, row.right - 1):
            canvas.fill(Rect(x, draw.y, 1, draw.height), light)
        canvas.fill(row, light)
        canvas.center(row, _call_to_draw(deck, view), ink_on(light), bold=True)
    else:
        canvas.center(row, f" {_what_is_left(deck, view.draw_size)} ", palette.muted)


def _call_to_draw(deck: Deck, view: View) -> str:
    if DRAW_TO_MATCH in view.rules:
        return trp("under the pile", "take") if deck.figures else trp("under the pile", "draw")
    # Translators: one figure, or one card. At most 12 letters.
    return trp("under the pile", "take one") if deck.figures else trp("under the pile", "draw one")


def _what_is_left(deck: Deck, count: int) -> str:
    if deck.figures:
        # Translators: so many figures. At most 14 letters.
        return trn("{count} in the barn", "{count} in the barn", count)
    # Translators: so many cards, under the draw pile. At most 10 letters.
    return trn("{count} left", "{count} left", count)


def _paint_swatch(canvas: Canvas, rect: Rect, look: Look, view: View) -> None:
    """Paint the colour in play, or that there is none."""
    paper = look.palette.suit(view.color) if view.color else look.palette.panel
    canvas.fill(rect, paper)
    if rect.height > 1:
        if not look.pixels:
            canvas.outline(rect, ink_on(paper))
        # Translators: under the colour that must be matched. At most 11 letters.
        canvas.center(rect.row(rect.height), tr("in play"), look.palette.muted)
    color = view.color
    label = f"{SHAPES[color]} {color_name(color).upper()}" if color else translated(NO_COLOR)
    canvas.center(rect.row(rect.height // 2), label, ink_on(paper), bold=True)
