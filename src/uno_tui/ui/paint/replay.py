"""What a replay adds to the table: the timeline and the list of moves."""

from uno_tui.art.look import Look
from uno_tui.present.replay import told
from uno_tui.table.protocol import Replayed
from uno_tui.text.tinted import Line
from uno_tui.ui.actions import Seek
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas, Rect


def paint_timeline(
    canvas: Canvas, row: Rect, look: Look, now: Replayed, doubted: list[int]
) -> None:
    """Paint the timeline: rounds by number, "!" for an incident, "?" for a doubted move."""
    palette = look.palette
    last = max(1, now.outline.last)
    canvas.fill(row, palette.background)
    count = f"{now.at.index}/{now.outline.last}".rjust(2 * len(str(last)) + 1)
    tall = row  # all of it can be clicked, though only the last row is drawn on
    row = tall.row(tall.height - 1)
    line = Rect(1, row.y, row.width - len(count) - 3, 1)
    canvas.write(line.right + 1, row.y, count, palette.muted)

    def column(index: int) -> int:
        return line.x + index * (line.width - 1) // last

    head = column(now.at.index)
    for x in range(line.x, line.right):
        stroke, ink = ("━", palette.accent) if x < head else ("─", palette.muted)
        canvas.write(x, row.y, stroke, ink)
        move_here = round((x - line.x) * last / (line.width - 1))
        canvas.spot(Rect(x, tall.y, 1, tall.height), Seek(move_here))
    if len(now.outline.incidents) < line.width // 3:
        for index in now.outline.incidents:
            canvas.write(column(index), row.y, "!", palette.alert, bold=True)
    end = 0
    for number, index in enumerate(now.outline.round_starts, start=1):
        x = column(index)
        if end < x <= line.right - len(str(number)):  # two that touched would read as one
            end = canvas.write(x, row.y, str(number), palette.text, bold=True)
            canvas.spot(Rect(x, tall.y, end - x, tall.height), Seek(index))
    for index in doubted:
        canvas.write(column(index), row.y, "?", palette.accent, bold=True)
        canvas.spot(Rect(column(index), row.y, 1, 1), Seek(index))
    canvas.write(head, row.y, "█", palette.text)


def paint_moves(canvas: Canvas, rect: Rect, look: Look, now: Replayed) -> None:
    """List the moves around the present one, which is marked. Each can be clicked."""
    near = range(now.at.index - rect.height, now.at.index + rect.height)
    rows: list[tuple[int, Line]] = [
        (index, row)
        for index in near
        for line in told(now, index)
        for row in words.wrap(line, rect.width - 2, "  ")
    ]
    done = sum(index <= now.at.index for index, _ in rows)
    first = max(0, min(done - rect.height * 3 // 4, len(rows) - rect.height))
    for y, (index, row) in enumerate(rows[first : first + rect.height], start=rect.y):
        present = index == now.at.index
        ink = look.palette.text if present else look.palette.muted
        canvas.write(rect.x, y, "▶" if present else "", look.palette.accent)
        words.paint_line(canvas, rect.x + 2, y, look, row, ink, bold=present)
        canvas.spot(Rect(rect.x, y, rect.width, 1), Seek(index))


def paint_note(canvas: Canvas, rect: Rect, look: Look, note: str) -> None:
    """Paint the coach's note in place of the moves. It grows upwards if it needs more rows."""
    rows = words.wrap([note], rect.width - 2)
    box = rect._replace(y=min(rect.y, rect.bottom - len(rows)), height=len(rows))
    canvas.fill(box, look.palette.panel)
    words.paint_rows(canvas, box.x + 1, box.y, look, rows, look.palette.accent)
