"""What lies over the table for a while: questions, shown cards, the curtain, a celebration."""

from math import ceil
from random import Random

from rich.cells import cell_len

from uno_tui.core.cards import COLORS
from uno_tui.ui.actions import Do
from uno_tui.ui.colors import blend, ink_on
from uno_tui.ui.paint import art
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.cards import Deck, face
from uno_tui.ui.paint.hand import Hand, paint_hand
from uno_tui.ui.paint.look import SHAPES, Look
from uno_tui.ui.paint.scene import Curtain, Question, Showing
from uno_tui.ui.paint.words import Button, paint_button


def _panel(canvas: Canvas, rect: Rect, look: Look, title: str) -> Rect:
    canvas.fill(rect, look.palette.panel)
    canvas.outline(rect, look.palette.accent)
    canvas.center(rect.inset(2), f" {title} ", look.palette.text, bold=True)
    canvas.spot(rect, Do.NOTHING)
    return rect.inset(1, 1)


def paint_question(canvas: Canvas, stage: Rect, look: Look, question: Question) -> None:
    # A row or two of felt left showing would look like a mistake.
    rect = stage.middle(min(stage.width, 100), stage.height if stage.height < 20 else 16)
    inside = _panel(canvas, rect, look, question.title).inset(1)
    answers = question.answers
    across = 2 if inside.width < 60 else 4 if answers[0].color else 3
    across = min(across, len(answers))
    rows, width = ceil(len(answers) / across), inside.width // across
    for index, answer in enumerate(answers):
        x, chosen = inside.x + index % across * width, index == question.chosen
        if answer.color:
            height = inside.height // rows
            swatch = Rect(x, inside.y + index // across * height, width, height)
            _paint_swatch(canvas, swatch, look, answer, chosen)
        else:
            y = inside.middle(1, rows * 2 - 1).y + index // across * 2
            paint_button(canvas, Rect(x, y, width - 1, 1), look, answer, chosen)


def _paint_swatch(canvas: Canvas, rect: Rect, look: Look, answer: Button, chosen: bool) -> None:
    paper = look.palette.suit(answer.color)
    ink, block = ink_on(paper), rect.inset(1, 1)
    canvas.fill(rect if chosen else block, paper)
    if chosen or not look.pixels:
        canvas.outline(rect if chosen else block, ink, "╔═╗║╚╝" if chosen else "╭─╮│╰╯")
    label = f"{SHAPES[answer.color]} {answer.label}"
    middle = block.middle(block.width, 2)
    canvas.center(middle, f"▶ {label} ◀" if chosen else label, ink, bold=True)
    canvas.center(middle.row(1), answer.note, ink)
    canvas.spot(rect, answer.action)


def paint_showing(canvas: Canvas, stage: Rect, deck: Deck, showing: Showing) -> None:
    size = art.MEDIUM if stage.height >= 13 and len(showing.owners) < 6 else art.SMALL
    width, height = deck.measure(size)
    rect = stage.middle(stage.width - 2, height + 2 + bool(showing.owners))
    rect = rect._replace(y=max(rect.y, stage.y))
    inside = _panel(canvas, rect, deck.look, showing.title)
    if not showing.owners:
        paint_hand(canvas, inside, deck, Hand(showing.cards), size)
        return
    gaps = max(1, len(showing.cards) - 1)
    step = min(width + 4, (inside.width - width) // gaps)
    x = inside.middle(step * (len(showing.cards) - 1) + width, 1).x
    for card, owner in zip(showing.cards, showing.owners, strict=True):
        canvas.paste(face(deck, card, size), x, inside.y)
        label = Rect(x, inside.y + height, min(width, step - 1), 1)
        canvas.center(label, owner, deck.look.palette.text, bold=True)
        x += step


def paint_curtain(canvas: Canvas, rect: Rect, look: Look, curtain: Curtain) -> None:
    palette = look.palette
    cloth = blend(palette.red, "#000000", 0.55) if look.pixels else palette.background
    fold, ink = blend(cloth, "#000000", 0.3) if look.pixels else palette.muted, ink_on(cloth)
    canvas.fill(rect, cloth)
    for y in range(rect.y, rect.bottom):
        canvas.write(rect.x, y, ("▌  ▏  " if look.pixels else "░") * rect.width, fold)
    rows = ceil(len(curtain.own_keys) / 5)
    sign = rect.middle(min(rect.width - 4, 76), rows + 3)
    canvas.fill(sign, cloth)
    canvas.spot(rect, Do.GO_ON)
    canvas.center(sign.row(int(not rows)), curtain.title, ink, bold=True)
    canvas.center(sign.row(2), curtain.advice, ink)
    for row in range(rows):
        keys = curtain.own_keys[row * 5 : row * 5 + 5]
        width = min(26, sign.width // len(keys))
        x = sign.middle(width * len(keys), 1).x
        for n, key in enumerate(keys):
            place = Rect(x + n * width, sign.y + 3 + row, width - 1, 1)
            paint_button(canvas, place, look, key, chosen=False)


def paint_banner(canvas: Canvas, room: Rect, look: Look, text: str) -> None:
    accent, rect = look.palette.accent, room.middle(room.width, 3)
    canvas.fill(rect, accent)
    canvas.outline(rect, ink_on(accent), "╔═╗║╚╝")
    canvas.center(rect.row(1).inset(1), text, ink_on(accent), bold=True)


def paint_celebration(canvas: Canvas, rect: Rect, look: Look, text: str, progress: float) -> None:
    """A cup and the winner's name, under confetti that falls as `progress` goes from 0 to 1."""
    palette, scatter = look.palette, Random(1).random
    canvas.fill(rect, palette.background)
    for n in range(rect.width * rect.height // 14):
        x, y = scatter(), (scatter() + progress * (1 + scatter())) % 1
        ink = palette.suit(COLORS[n % 4]) if look.pixels else palette.text
        place = (rect.x + int(x * rect.width), rect.y + int(y * rect.height))
        canvas.write(*place, "▘▗•▖▝"[n % 5] if look.pixels else "*", ink)
    size = art.LARGE if rect.height >= 14 else art.MEDIUM if rect.height >= 8 else art.SMALL
    cup = art.scenery(look, "common", "trophy", size)
    both = rect.middle(cup.area.width + cell_len(text) + 7, cup.area.height)
    canvas.fill(both.inset(-1), palette.background)
    canvas.paste(cup, both.x, both.y)
    sign = Rect(both.x + cup.area.width + 1, both.y, cell_len(text) + 6, both.height)
    paint_banner(canvas, sign, look, text)
