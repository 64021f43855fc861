"""The middle of the table: the felt, the piles or the barn, the colour and the direction."""

from functools import lru_cache

from uno_tui.art import sprites
from uno_tui.art.cards import Deck
from uno_tui.art.colors import blend, ink_on
from uno_tui.art.look import SHAPES, Look
from uno_tui.core.cards import HIDDEN
from uno_tui.core.view import View
from uno_tui.present.offers import Do
from uno_tui.text.narrate import direction_name
from uno_tui.ui.paint.canvas import Canvas, Rect, from_pixels
from uno_tui.ui.paint.cards import face
from uno_tui.ui.paint.scenery import scenery

_SWATCH = 11
_BARNS = (sprites.SMALL, sprites.SMALL, sprites.MEDIUM, sprites.MEDIUM, sprites.LARGE)
_WOOD, _BEAM = "#e9b56c", "#96592a"


def _pile(deck: Deck, size: int) -> Canvas:
    if deck.figures:
        return scenery(deck.look, deck.sheet, "barn", _BARNS[size])
    return face(deck, HIDDEN, size)


@lru_cache(maxsize=16)
def _mat(deck: Deck, size: int) -> Canvas:
    """What the top piece lies on: a barn door for figures, and else nothing."""
    width, height = deck.measure(size)
    if not deck.figures or not deck.look.pixels:
        return Canvas(width, height)
    pixels = sprites.blank(width + 4, 2 * height, _BEAM)
    planks: list[str | None] = [_WOOD if x % 4 < 3 else _BEAM for x in range(width + 2)]
    sprites.stamp(pixels, [planks] * (2 * height - 2), 1, 1)
    return from_pixels(pixels)


def piles_size(deck: Deck, size: int) -> tuple[int, int]:
    """The least felt that they need, with a row for the direction and one for the captions."""
    pile, mat = _pile(deck, size).area, _mat(deck, size).area
    return pile.width + mat.width + 4 + size, max(pile.height, mat.height) + 2


def paint_piles(
    canvas: Canvas, felt: Rect, deck: Deck, size: int, piece: int, view: View, lit: bool
) -> tuple[Rect, Rect]:
    """Returns the places of the draw pile and the top card, whose size is `piece`.

    `lit`: there is nothing but to draw.
    """
    look, pile, mat = deck.look, _pile(deck, size), _mat(deck, size)
    _paint_felt(canvas, felt, look, view.direction, turns=not deck.figures)
    gap = 2 + size // 2
    both = pile.area.width + gap + mat.area.width
    beside = both + gap + _SWATCH <= felt.width - 2
    width = both + gap + _SWATCH if beside else both
    band = felt.middle(width, max(pile.area.height, mat.area.height))
    draw = Rect(band.x, band.bottom - pile.area.height, *pile.area[2:])
    top = Rect(draw.right + gap, band.bottom - mat.area.height, *mat.area[2:])
    if both > felt.width:  # the one above the other
        column = felt.middle(felt.width, draw.height + top.height + 3)
        draw = column.middle(*draw[2:])._replace(y=column.y)
        top = column.middle(*top[2:])._replace(y=draw.bottom + 2)
    if deck.figures or view.draw_size:
        canvas.paste(pile, draw.x, draw.y)
    else:
        canvas.outline(draw, look.palette.muted)
    canvas.spot(draw, Do.DRAW)
    canvas.paste(mat, top.x, top.y)
    if view.top != HIDDEN:
        place = top.middle(*deck.measure(piece))
        canvas.paste(face(deck, view.top, piece, view.color), place.x, place.y)
    _paint_caption(canvas, draw, deck, view, lit)
    under_top = top.row(top.height)
    if view.color:
        swatch = Rect(top.right + gap, band.y, _SWATCH, band.height)
        swatch = swatch.middle(_SWATCH, 5 if size else 3)
        _paint_swatch(canvas, swatch if beside else under_top, look, view)
    if view.attack and view.attack.total:
        alert, row = look.palette.alert, under_top if beside else top.row(-1)
        canvas.center(row.inset(-2), f" +{view.attack.total} waiting ", ink_on(alert), alert, True)
    return draw, top


def _paint_felt(canvas: Canvas, felt: Rect, look: Look, direction: int, turns: bool) -> None:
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
    if turns:
        name = direction_name(direction)
        label = f"  {name} ──▶  " if direction == 1 else f"  ◀── {name}  "
        canvas.center(felt, label, palette.text, bold=True)


def _paint_caption(canvas: Canvas, draw: Rect, deck: Deck, view: View, lit: bool) -> None:
    palette, row = deck.look.palette, draw.row(draw.height).inset(-1)
    if lit:
        for x in (row.x, row.right - 1):
            canvas.fill(Rect(x, draw.y, 1, draw.height), palette.accent)
        canvas.fill(row, palette.accent)
        label = "take one" if deck.figures else "draw one"
        canvas.center(row, label, ink_on(palette.accent), bold=True)
    else:
        where = "in the barn" if deck.figures else "left"
        canvas.center(row, f" {view.draw_size} {where} ", palette.muted)


def _paint_swatch(canvas: Canvas, rect: Rect, look: Look, view: View) -> None:
    assert view.color
    paper = look.palette.suit(view.color)
    canvas.fill(rect, paper)
    if rect.height > 1:
        if not look.pixels:
            canvas.outline(rect, ink_on(paper))
        canvas.center(rect.row(rect.height), "in play", look.palette.muted)
    label = f"{SHAPES[view.color]} {view.color.upper()}"
    canvas.center(rect.row(rect.height // 2), label, ink_on(paper), bold=True)
