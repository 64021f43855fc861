"""Chances of winning, as a chart: under a replay's moves, and over a whole match."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from rich.cells import set_cell_size

from uno_tui.art.look import Look
from uno_tui.bots.findings import Review
from uno_tui.ui.actions import Seek
from uno_tui.ui.paint.canvas import Canvas, Rect

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def paint_chance(
    canvas: Canvas, rect: Rect, look: Look, label: str, chances: Sequence[float], done: int
) -> None:
    """A round's, as far as the move `done`. With one row, the chart stands beside its label."""
    palette = look.palette
    canvas.fill(rect, palette.background)
    end = canvas.write(rect.x, rect.y, f"{label} ", palette.muted)
    end = canvas.write(end, rect.y, f"{chances[done]:.0%}".ljust(5), palette.accent, bold=True)
    chart = Rect(rect.x, rect.y + 1, rect.width - 1, rect.height - 1)
    if rect.height == 1:
        chart = Rect(end, rect.y, rect.right - end - 1, 1)
    canvas.fill(chart, palette.panel)
    for x in range(chart.width):
        # The last move of those that share a column, so that a result is never left out.
        if (first := x * len(chances) // chart.width) <= done:
            last = max(first, (x + 1) * len(chances) // chart.width - 1)
            chance = chances[min(last, done)]
            _paint_bar(canvas, chart._replace(x=chart.x + x), chance, palette.accent)


def paint_review(
    canvas: Canvas, rect: Rect, look: Look, review: Review, winners: Mapping[int, tuple[str, bool]]
) -> None:
    """The top row marks the mistakes. The two at the bottom give each round and its winner."""
    palette, count = look.palette, len(review.chances)
    chart = Rect(rect.x + 5, rect.y + 1, rect.width - 5, rect.height - 3)
    canvas.fill(chart, palette.panel)
    canvas.write(rect.x, chart.y, "100%", palette.muted)
    canvas.write(rect.x, chart.bottom - 1, "  0%", palette.muted)
    canvas.write(rect.x - 1, chart.bottom, "round", palette.muted)
    canvas.write(rect.x + 1, chart.bottom + 1, "won", palette.muted)
    if not count:
        return
    marks = {mistake.index for mistake in review.mistakes}
    free, rounds = chart.x, []
    places = {index: place for place, (index, _, _) in enumerate(review.chances)}
    for place, number in sorted((places[m.index], n) for n, m in enumerate(review.mistakes, 1)):
        x = min(max(free, chart.x + place * chart.width // count), chart.right - 2)
        free = canvas.write(x, rect.y, f"▾{number}", palette.alert, bold=True)
    for x in range(chart.width):
        first = x * count // chart.width
        sharing = review.chances[first : max(first + 1, (x + 1) * count // chart.width)]
        index, number, chance = next((one for one in sharing if one[0] in marks), sharing[0])
        column = chart._replace(x=chart.x + x, width=1)
        rounds.append(number)
        is_a_gap = rounds[-2:] == [number - 1, number] and chart.width >= 4 * len(winners)
        ink = palette.accent if winners.get(number, ("", False))[1] else palette.blue
        if index in marks or not is_a_gap:
            _paint_bar(canvas, column, chance, palette.alert if index in marks else ink)
        canvas.spot(column._replace(y=rect.y, height=rect.height), Seek(index))
    x = chart.x
    for number, columns in groupby(rounds):
        (name, is_own), width = winners.get(number, ("", False)), len(list(columns))
        if (room := width - (x > chart.x)) >= len(str(number)):
            start, ink = x + width - room, palette.accent if is_own else palette.text
            canvas.write(start, chart.bottom, str(number), palette.muted)
            canvas.write(start, chart.bottom + 1, set_cell_size(name, room), ink, bold=is_own)
        x += width


def _paint_bar(canvas: Canvas, column: Rect, chance: float, ink: str) -> None:
    for row in range(column.height):
        if (eighths := min(8, round(8 * (chance * column.height - row)))) > 0:
            canvas.write(column.x, column.bottom - 1 - row, _EIGHTHS[eighths], ink)
