"""What lies over the table for a while: questions, shown cards, the curtain, a celebration."""

from collections.abc import Sequence
from math import ceil

from uno_tui.art.cards import Deck
from uno_tui.art.colors import BLACK, blend, ink_on
from uno_tui.art.look import SHAPES, Look
from uno_tui.language import tr
from uno_tui.present.choosing import Answer, Question
from uno_tui.present.keys import Do
from uno_tui.present.scene import Curtain
from uno_tui.present.storyboard import Showing
from uno_tui.text.short_names import clip, short_names
from uno_tui.text.tinted import plain
from uno_tui.ui.actions import Browse, PickAnswer
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.cards import face
from uno_tui.ui.paint.hand import Hand, paint_hand
from uno_tui.ui.paint.words import Button, paint_button, wrap
from uno_tui.ui.sizes import is_upright


def _paint_panel(canvas: Canvas, rect: Rect, look: Look, title: str) -> Rect:
    """Paint a titled box that stops clicks, and return the room inside it."""
    canvas.fill(rect, look.palette.panel)
    canvas.outline(rect, look.palette.accent)
    canvas.center(rect.inset(2), f" {title} ", look.palette.text, bold=True)
    canvas.spot(rect, Browse.NOTHING)
    return rect.inset(1, 1)


def _button(index: int, answers: Sequence[Answer], width: int, in_shapes: bool) -> Button:
    answer = answers[index]
    if not answer.color:
        room = max(4, width - max(len(one.note) for one in answers) - 2)
        label = short_names(tuple(one.label for one in answers), room)[index]
        return Button(f"{label}, {answer.note}", PickAnswer(index))
    note = " ".join(SHAPES[answer.color] * answer.held) if in_shapes else answer.note
    return Button(answer.label, PickAnswer(index), answer.color, note)


def paint_question(
    canvas: Canvas, stage: Rect, look: Look, question: Question, at: int, in_shapes: bool
) -> None:
    """Paint a question and its answers, with the cursor on the answer `at`.

    With `in_shapes`, how many cards are held of a colour is shown in shapes, not in words.
    """
    # A row or two of felt left showing would look like a mistake.
    rect = stage.middle(
        stage.width if stage.width < 130 else 100,
        stage.height if stage.height < 22 or stage.width < 46 else 16,
    )
    inside = _paint_panel(canvas, rect, look, question.title).inset(1)
    answers = question.answers
    across = _answers_in_a_row(answers, inside)
    rows = ceil(len(answers) / across)
    width = inside.width // across
    for index in range(len(answers)):
        answer = _button(index, answers, width - 3, in_shapes)
        x = inside.x + index % across * width
        chosen = index == at
        if answer.color:
            height = inside.height // rows
            swatch = Rect(x, inside.y + index // across * height, width, height)
            _paint_swatch(canvas, swatch, look, answer, chosen)
        else:
            step = min(3, inside.height // rows)
            y = inside.middle(1, rows * step).y + index // across * step
            paint_button(canvas, Rect(x, y, width - 1, min(2, step)), look, answer, chosen)


def _answers_in_a_row(answers: Sequence[Answer], room: Rect) -> int:
    width = room.width
    if width < 30:
        return 1
    are_colors = bool(answers[0].color)
    if are_colors and width > 60:
        return min(4, len(answers))
    needs_three = len(answers) > 4 and (width > 60 or len(answers) > 2 * room.height)
    return 3 if needs_three else min(2, len(answers))


def _paint_swatch(canvas: Canvas, rect: Rect, look: Look, answer: Button, chosen: bool) -> None:
    paper = look.palette.suit(answer.color)
    ink = ink_on(paper)
    block = rect.inset(1, int(rect.height > 3))
    canvas.fill(rect if chosen else block, paper)
    if chosen or not look.pixels:
        canvas.outline(rect if chosen else block, ink, "╔═╗║╚╝" if chosen else "╭─╮│╰╯")
    label = f"{SHAPES[answer.color]} {answer.label}"
    middle = block.middle(block.width, 2)
    canvas.center(middle, f"▶ {label} ◀" if chosen else label, ink, bold=True)
    canvas.center(middle.row(1), answer.note, ink)
    canvas.spot(rect, answer.action)


def paint_showing(canvas: Canvas, stage: Rect, deck: Deck, showing: Showing) -> None:
    """Paint cards that are shown for a moment: one hand, or a card each over its owner's name."""
    size = next((n for n in (2, 1) if _has_room(stage, deck, showing, n)), 0)
    width, height = deck.measure(size)
    needed = height + 2 + bool(showing.owners)
    # A row or two of felt left showing would look like a mistake.
    rect = stage.middle(
        stage.width, needed if stage.height > needed + 6 else max(needed, stage.height)
    )
    rect = rect._replace(y=max(rect.y, stage.y))
    inside = _paint_panel(canvas, rect, deck.look, showing.title)
    inside = inside.middle(inside.width, needed - 2)
    if not showing.owners:
        paint_hand(canvas, inside, deck, Hand(showing.cards), size)
        return
    gaps = max(1, len(showing.cards) - 1)
    step = min(width + 4, (inside.width - width) // gaps)
    x = inside.middle(step * (len(showing.cards) - 1) + width, 1).x
    owners = short_names(tuple(showing.owners), min(width, step - 1))
    for card, owner in zip(showing.cards, owners, strict=True):
        canvas.paste(face(deck, card, size, seen=min(width, step)), x, inside.y)
        label = Rect(x, inside.y + height, min(width, step - 1), 1)
        canvas.center(label, owner, deck.look.palette.text, bold=True)
        x += step


def _has_room(stage: Rect, deck: Deck, showing: Showing, size: int) -> bool:
    width, height = deck.measure(size)
    return height + 3 <= stage.height and len(showing.owners) * width + 4 <= stage.width


def paint_curtain(
    canvas: Canvas, rect: Rect, look: Look, curtain: Curtain, own_keys: Sequence[Button]
) -> None:
    """Paint the curtain that hides the hand while a shared keyboard is passed on."""
    palette = look.palette
    cloth = blend(palette.red, BLACK, 0.55) if look.pixels else palette.background
    fold = blend(cloth, BLACK, 0.3) if look.pixels else palette.muted
    ink = ink_on(cloth)
    canvas.fill(rect, cloth)
    for y in range(rect.y, rect.bottom):
        canvas.write(rect.x, y, ("▌  ▏  " if look.pixels else "░") * rect.width, fold)
    across, tall = (3, 2) if is_upright(rect.width) else (5, 1)
    across = max(across, ceil(len(own_keys) / 2))
    rows = ceil(len(own_keys) / across)
    # Translators: {request} is "Pass the keyboard to Ann".
    request = tr("{request}, then press space", request=curtain.title)
    title = wrap([request if curtain.can_lift else curtain.title], rect.width - 6)
    sign = rect.middle(min(rect.width - 2, 76), rows * tall + 3)
    canvas.fill(sign, cloth)
    canvas.spot(rect, Do.GO_ON)
    for y, line in enumerate(title, start=0 if rows else 1):
        canvas.center(sign.row(y), plain(line).strip(), ink, bold=True)
    if own_keys:
        canvas.center(sign.row(2), clip(curtain.prompt, sign.width), ink)
    for row in range(rows):
        keys = own_keys[row * across : (row + 1) * across]
        width = min(26, sign.width // len(keys))
        x = sign.middle(width * len(keys), 1).x
        for n, key in enumerate(keys):
            place = Rect(x + n * width, sign.y + 3 + row * tall, width - 1, tall)
            paint_button(canvas, place, look, key, chosen=False)


def paint_ribbon(canvas: Canvas, row: Rect, look: Look, text: str) -> None:
    """Paint an announcement on one row."""
    canvas.fill(row, look.palette.accent)
    canvas.center(row, text, ink_on(look.palette.accent), bold=True)


def paint_banner(canvas: Canvas, room: Rect, look: Look, text: str) -> None:
    """Paint an announcement in a box three rows high, in the middle of `room`."""
    accent = look.palette.accent
    rect = room.middle(room.width, 3)
    canvas.fill(rect, accent)
    canvas.outline(rect, ink_on(accent), "╔═╗║╚╝")
    canvas.center(rect.row(1).inset(1), text, ink_on(accent), bold=True)
