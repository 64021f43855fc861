"""A review's habits as a list, with what to do about the chosen one."""

from collections.abc import Sequence

from rich.cells import cell_len

from uno_tui.art.look import Look
from uno_tui.bots.findings import HabitId
from uno_tui.present.habits import HabitLine
from uno_tui.text.short_names import clip
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas, Rect

_ONE_ROW_EACH = 70  # columns; in fewer, a habit's tally goes under its name


def rows_for_habits(lines: Sequence[HabitLine], width: int) -> int:
    return len(lines) * _rows_each(width) + _advice_rows(width) if lines else 0


def _rows_each(width: int) -> int:
    return 1 if width >= _ONE_ROW_EACH else 2


def _advice_rows(width: int) -> int:
    return 1 if width > 90 else 2


def paint_habits(
    canvas: Canvas, rect: Rect, look: Look, lines: Sequence[HabitLine], chosen: HabitId | None
) -> None:
    """Paint as many of the lines as fit, the chosen one among them, and its advice beneath."""
    palette = look.palette
    each = _rows_each(rect.width)
    count = max(1, (rect.height - _advice_rows(rect.width)) // each)
    at = next((n for n, line in enumerate(lines) if line.habit == chosen), 0)
    first = max(0, min(at - count // 2, len(lines) - count))
    y = rect.y
    for number, line in enumerate(lines[first : first + count], start=first):
        row = Rect(rect.x, y, rect.width, each)
        canvas.fill(row, palette.panel)
        canvas.spot(row, line)
        is_cut_off = number + 1 == first + count < len(lines)
        mark = "▶" if number == at else "↓" if is_cut_off else "↑" if 0 < first == number else " "
        ink = palette.accent if number == at else palette.text
        room = rect.width - 3 - (cell_len(line.tally) + 1 if each == 1 else 0)
        canvas.write(rect.x, y, f"{mark} {clip(line.name, room)}", ink, bold=number == at)
        canvas.write(row.right - cell_len(line.tally) - 1, row.bottom - 1, line.tally, ink)
        y += each
    if lines:
        advice = words.wrap([lines[at].advice], rect.width - 2)[: rect.bottom - y]
        words.paint_rows(canvas, rect.x + 2, y, look, advice, palette.accent)
