"""Lines of words with colours in them, rows of buttons, and the row of keys."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace
from rich.cells import cell_len

from uno_tui.art.colors import BLACK, blend, ink_on, readable
from uno_tui.art.look import SHAPES, Look
from uno_tui.core.cards import Color
from uno_tui.present.keys import Do
from uno_tui.text.names import sentence
from uno_tui.text.short_names import clip
from uno_tui.text.tinted import Line, Tinted
from uno_tui.ui.actions import Browse
from uno_tui.ui.paint.canvas import PAPER, Canvas, Rect

# The keys that are left out, in this order, where all do not fit.
_SPARE_KEYS = (Browse.RIGHT, Do.PLAY, Do.UNDO, Do.HINT)
# The keys that get no button on a phone: the cards are tapped, and the menu has the rest.
_NOT_TAPPED = (Browse.RIGHT, Do.PLAY, Do.DRAW, Do.HELP, Do.UNDO)
_WORDS = re.compile(r"\S+ *| +")


class Button(Struct, frozen=True):
    """Something to press: a button, an answer, or one of the keys in the bottom row."""

    label: str
    action: object
    color: Color | None = None
    note: str = ""  # an answer's second line, or the name of a key


def _text(part: str | Tinted) -> str:
    return part if isinstance(part, str) else part.text


def width_of(line: Line) -> int:
    return sum(cell_len(_text(part)) for part in line)


def wrap(line: Line, width: int, indent: str = "") -> list[Line]:
    """Break a line at its spaces. A colour gets its shape, so it is never the only signal."""
    rows: list[Line] = [[]]
    used = 0
    for part in line:
        words = _WORDS.findall(_text(part))
        if isinstance(part, Tinted) and part.color:
            words[0] = f"{SHAPES[part.color]} {words[0]}"
        if isinstance(part, Tinted) and cell_len("".join(words)) <= width - len(indent):
            words = ["".join(words)]  # a card's name stays on one row
        for word in words:
            can_start_a_row = bool(word.strip(" ,;:."))
            overflows = used + cell_len(word.rstrip()) > width
            if rows[-1] and can_start_a_row and overflows:
                rows.append([indent])
                used = len(indent)
            word = clip(word, width - used) if cell_len(word.rstrip()) > width - used else word
            rows[-1].append(word if isinstance(part, str) else Tinted(word, part.color))
            used += cell_len(word)
    return rows


def paint_line(
    canvas: Canvas, x: int, y: int, look: Look, line: Line, ink: str, bold: bool = False
) -> None:
    """Paint one row that `wrap` made, with each colour's name in that colour."""
    if not (0 <= y < canvas.area.height and 0 <= x < canvas.area.width):
        return
    paper = canvas.rows[y][x][PAPER] or look.palette.background
    for part in line:
        tint = ink
        if isinstance(part, Tinted) and part.color:
            tint = readable(look.palette.suit(part.color), paper) if look.pixels else ink
        x = canvas.write(x, y, _text(part), tint, bold=bold or isinstance(part, Tinted))


def paint_rows(
    canvas: Canvas, x: int, top: int, look: Look, rows: Sequence[Line], ink: str, bold: bool = False
) -> int:
    """Paint rows that `wrap` made, and return the row after them."""
    for y, row in enumerate(rows, start=top):
        paint_line(canvas, x, y, look, row, ink, bold)
    return top + len(rows)


def center_rows(
    canvas: Canvas, rect: Rect, look: Look, rows: Sequence[Line], ink: str, bold: bool = False
) -> None:
    for y, row in enumerate(rows, start=rect.y):
        # The space that ends a full row would push it off the canvas.
        x = max(0, rect.middle(width_of(row), 1).x)
        paint_line(canvas, x, y, look, row, ink, bold)


def paint_button(canvas: Canvas, rect: Rect, look: Look, button: Button, chosen: bool) -> None:
    palette = look.palette
    paper = palette.accent if chosen else palette.panel
    ink = ink_on(paper) if chosen else palette.text
    canvas.fill(rect, paper)
    if rect.height == 2 and look.pixels:  # a sliver of the table keeps two such buttons apart
        canvas.write(rect.x, rect.y + 1, "▄" * rect.width, blend(paper, BLACK, 0.3))
    has_margins = rect.width > cell_len(button.label) + 1
    canvas.center(rect.inset(1) if has_margins else rect, button.label, ink, bold=True)
    if has_margins and (chosen or not look.pixels):
        canvas.write(rect.x, rect.y, "›" if chosen else "[", ink, bold=True)
        canvas.write(rect.right - 1, rect.y, "‹" if chosen else "]", ink, bold=True)
    canvas.spot(rect, button.action)


def paint_buttons(
    canvas: Canvas, rect: Rect, look: Look, buttons: Sequence[Button], chosen: int | None
) -> None:
    """Paint a centred row of buttons. Those two rows high, to be tapped, are wider."""
    labels = [cell_len(button.label) for button in buttons]
    spare = (rect.width + 1 - sum(labels)) // max(1, len(labels)) - 1
    widths = [label + min(spare, 4 if rect.height == 1 else 12) for label in labels]
    x = rect.middle(sum(widths) + len(widths) - 1, 1).x
    for index, (button, width) in enumerate(zip(buttons, widths, strict=True)):
        paint_button(canvas, Rect(x, rect.y, width, rect.height), look, button, index == chosen)
        x += width + 1


def paint_keys(canvas: Canvas, row: Rect, look: Look, keys: Sequence[Button]) -> None:
    """Paint the row that says what the keys do, or buttons in its place on a phone."""
    if row.height > 1:
        tapped = [
            Button(sentence(key.label), key.action) for key in keys if key.action not in _NOT_TAPPED
        ]
        paint_buttons(canvas, row, look, tapped, None)
        return

    def length(shown: Sequence[Button]) -> int:
        return sum(cell_len(f"{key.note} {key.label}  ") for key in shown) - 2

    for spare in _SPARE_KEYS:
        if length(keys) > row.width - 2:
            keys = [key for key in keys if key.action != spare]
    longest = max((cell_len(key.label) for key in keys), default=0)
    while longest and length(keys) > row.width:
        longest -= 1
        keys = [replace(key, label=clip(key.label, longest)) for key in keys]
    canvas.fill(row, look.palette.panel)
    x = row.middle(length(keys), 1).x
    for key in keys:
        end = canvas.write(x, row.y, f"{key.note} ", look.palette.accent, bold=True)
        end = canvas.write(end, row.y, key.label, look.palette.text)
        canvas.spot(Rect(x, row.y, end - x, 1), key.action)
        x = end + 2
