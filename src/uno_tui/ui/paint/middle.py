"""The middle of the table: the felt, the piles or the barn, the colour and the direction."""

from uno_tui.core.cards import HIDDEN
from uno_tui.text.narrate import direction_name
from uno_tui.ui.actions import Do
from uno_tui.ui.colors import blend, ink_on
from uno_tui.ui.paint import art
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.cards import Deck, face
from uno_tui.ui.paint.layout import Layout
from uno_tui.ui.paint.look import SHAPES, Look
from uno_tui.ui.paint.scene import Scene

_SWATCH = 11


def paint_middle(canvas: Canvas, layout: Layout, deck: Deck, scene: Scene) -> None:
    look, view, size = deck.look, scene.view, layout.size
    _paint_felt(canvas, layout.felt, look, view.direction)
    pile = art.scenery(look, deck.sheet, "barn", size) if deck.figures else face(deck, HIDDEN, size)
    door = art.scenery(look, deck.sheet, "door", size) if deck.figures else face(deck, HIDDEN, size)
    gap = 1 + size
    both = pile.area.width + gap + door.area.width
    beside = both + gap + _SWATCH <= layout.felt.width - 2
    x, band = layout.piles.middle(both + (gap + _SWATCH) * beside, 1).x, layout.piles
    draw = Rect(x, band.middle(1, pile.area.height).y, *pile.area[2:])
    top = Rect(draw.right + gap, band.middle(1, door.area.height).y, *door.area[2:])
    layout.spots.update(draw=draw, top=top)

    if deck.figures or view.draw_size:
        canvas.paste(pile, draw.x, draw.y)
    else:
        canvas.outline(draw, look.palette.muted)
    canvas.spot(draw, Do.DRAW)
    if deck.figures:
        canvas.paste(door, top.x, top.y)
    if view.top != HIDDEN:
        place = top.middle(*deck.measure(size))
        canvas.paste(face(deck, view.top, size, view.color), place.x, place.y)

    captions = max(draw.bottom, top.bottom)
    _paint_pile_caption(canvas, Rect(draw.x, captions, draw.width, 1), look, scene)
    under_top = Rect(top.x, captions, top.width, 1)
    swatch = Rect(top.right + gap, band.y, _SWATCH, band.height)
    if view.color:
        height = 5 if scene.little_ones or size else 3
        _paint_swatch(canvas, swatch.middle(_SWATCH, height) if beside else under_top, look, scene)
    if view.attack and view.attack.total:
        alert, total = look.palette.alert, f" +{view.attack.total} waiting "
        canvas.center(under_top.inset(-2), total, ink_on(alert), alert, True)


def _paint_felt(canvas: Canvas, felt: Rect, look: Look, direction: int) -> None:
    palette = look.palette
    canvas.fill(felt, palette.felt)
    if look.pixels:
        for x, upper, lower in ((felt.x, "▗", "▝"), (felt.right - 1, "▖", "▘")):
            canvas.write(x, felt.y, upper, palette.felt, palette.background)
            canvas.write(x, felt.bottom - 1, lower, palette.felt, palette.background)
    else:
        canvas.outline(felt, palette.muted)
    # Arrows run round the rim, the way the turn goes.
    faint = blend(palette.felt, palette.text, 0.45) if look.pixels else palette.muted
    over, under, left, right = "»«↑↓" if direction == 1 else "«»↓↑"
    for x in range(felt.x + 3, felt.right - 2, 4):
        canvas.write(x, felt.y, over, faint)
        if felt.height > 8:
            canvas.write(x, felt.bottom - 1, under, faint)
    for y in range(felt.y + 2, felt.bottom - 2, 3):
        canvas.write(felt.x + (felt.width > 50), y, left, faint)
        canvas.write(felt.right - 1 - (felt.width > 50), y, right, faint)
    name = direction_name(direction)
    label = f"  {name} ──▶  " if direction == 1 else f"  ◀── {name}  "
    canvas.center(felt, label, palette.text, bold=True)


def _paint_pile_caption(canvas: Canvas, row: Rect, look: Look, scene: Scene) -> None:
    accent, count = look.palette.accent, scene.view.draw_size
    if scene.pile_lit:
        if scene.little_ones:
            draw = canvas.find(Do.DRAW) or row
            for x in (draw.x - 1, draw.right):
                canvas.fill(Rect(x, draw.y, 1, draw.height + 1), accent)
            canvas.fill(row, accent)
        canvas.center(row, f" {count}: draw ", ink_on(accent), accent, bold=True)
    else:
        where = "in the barn" if scene.names.edition.has_barn else "left"
        canvas.center(row, f" {count} {where} ", look.palette.muted)


def _paint_swatch(canvas: Canvas, rect: Rect, look: Look, scene: Scene) -> None:
    color = scene.view.color
    assert color
    paper = look.palette.suit(color)
    canvas.fill(rect, paper)
    if rect.height > 1:
        if not look.pixels:
            canvas.outline(rect, ink_on(paper))
        canvas.center(rect.row(rect.height), "in play", look.palette.muted)
    label = f"{SHAPES[color]} {color.upper()}"
    canvas.center(rect.row(rect.height // 2), label, ink_on(paper), bold=True)
