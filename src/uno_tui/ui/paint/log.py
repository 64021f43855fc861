"""The log of the round, under which stands what has happened to you."""

from collections.abc import Sequence

from uno_tui.art.colors import ink_on
from uno_tui.art.look import Look
from uno_tui.language import tr
from uno_tui.text.tinted import Line
from uno_tui.ui.actions import Browse
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas, Rect


def paint_log(
    canvas: Canvas, rect: Rect, look: Look, log: Sequence[Line], back: int = 0, to_you: str = ""
) -> int:
    """Paint the log, with the newest line last and brightest, scrolled `back` so many rows.

    Return how far it is really scrolled, which is less if the log is too short.
    """
    palette = look.palette
    # Translators: {news} is what has been done to you since your last turn.
    pinned = words.wrap([tr("You: {news}", news=to_you)], rect.width - 2) if to_you else []
    pinned = pinned[: max(1, rect.height - 1)]
    rect = rect._replace(height=rect.height - len(pinned))
    canvas.fill(Rect(rect.x, rect.bottom, rect.width, len(pinned)), palette.alert)
    words.paint_rows(canvas, rect.x + 1, rect.bottom, look, pinned, ink_on(palette.alert), True)
    rows: list[tuple[Line, bool]] = []  # each with whether it belongs to the newest line
    for age, line in enumerate(reversed(log)):
        if len(rows) > rect.height + back:
            break
        rows[:0] = [(row, age == 0) for row in words.wrap(line, rect.width - 1, "  ")]
    back = max(0, min(back, len(rows) - rect.height))
    first = max(0, len(rows) - rect.height - back)
    for y, (row, newest) in enumerate(rows[first : first + rect.height], start=rect.y):
        words.paint_line(canvas, rect.x, y, look, row, palette.text if newest else palette.muted)
    if first:
        canvas.write(rect.right - 1, rect.y, "↑", palette.accent, bold=True)
    canvas.spot(rect, Browse.EARLIER)
    if back:
        canvas.write(rect.right - 1, rect.bottom - 1, "↓", palette.accent, bold=True)
        half = rect.width // 2
        canvas.spot(Rect(rect.x + half, rect.y, half, rect.height), Browse.LATER)
    return back
