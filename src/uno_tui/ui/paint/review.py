"""Chances of winning, as a chart: under a replay's moves, and over a whole match."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len, set_cell_size

from uno_tui.art.look import Look
from uno_tui.bots.findings import Mistake, Review
from uno_tui.language import trp
from uno_tui.ui.actions import Seek
from uno_tui.ui.paint.canvas import Canvas, Rect


def paint_chance(
    canvas: Canvas, rect: Rect, look: Look, label: str, chances: Sequence[float], done: int
) -> None:
    """Chart the chance of winning a round, as far as the move `done`.

    With only one row, the chart stands beside its label.
    """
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
    canvas: Canvas,
    rect: Rect,
    look: Look,
    review: Review,
    winners: Mapping[int, tuple[str, bool]],
    chosen: Mistake | None,
) -> None:
    """Chart the chance of winning over a match, with a mark over each costly move.

    `winners` gives, by round, the winner's name and whether that is the player reviewed.
    """
    palette = look.palette
    # Translators: beside the row of the rounds' numbers, and the row of who won each.
    labels = ("0%", trp("on a chart", "round"), trp("on a chart", "won"))
    margin = max(5, *map(cell_len, labels))
    chart = Rect(rect.x + margin, rect.y + 1, rect.width - margin, rect.height - 3)
    canvas.fill(chart, palette.panel)
    for y, label in enumerate(labels, start=chart.bottom - 1):
        canvas.write(rect.x - 1, y, label.rjust(margin), palette.muted)
    canvas.write(chart.x - 5, chart.y, "100%", palette.muted)
    # Of the mistakes that share a column, the chosen one is shown, or else the costliest.
    by_cost = sorted(review.mistakes, key=lambda mistake: mistake != chosen)
    rounds = max([1, *winners, *(number for _, number, _ in review.chances)])
    points = {number: list(same) for number, same in groupby(review.chances, itemgetter(1))}
    for number in range(1, rounds + 1):
        left, right = (chart.x + n * chart.width // rounds for n in (number - 1, number))
        width = max(1, right - left - 1)
        line = points.get(number, [])
        name, is_own = winners.get(number, ("", False))
        if right - left > len(str(rounds)):
            canvas.write(left, chart.bottom, str(number), palette.muted)
        if right - left > 1:
            ink = palette.accent if is_own else palette.text
            canvas.write(left, chart.bottom + 1, set_cell_size(name, width), ink, bold=is_own)
        round_ink = palette.accent if is_own else palette.blue
        marked = None  # a move that is several columns wide gets one mark
        for x in range(width if line else 0):
            first = x * len(line) // width
            sharing = line[first : max(first + 1, (x + 1) * len(line) // width)]
            chances = {index: chance for index, _, chance in sharing}
            mistake = next((one for one in by_cost if one.index in chances), None)
            index = mistake.index if mistake else min(chances)
            column = chart._replace(x=left + x, width=1)
            _paint_bar(canvas, column, chances[index], palette.alert if mistake else round_ink)
            canvas.spot(column._replace(y=rect.y, height=rect.height), mistake or Seek(index))
            if mistake and mistake != marked:
                mark, ink = ("▼", palette.accent) if mistake == chosen else ("!", palette.alert)
                canvas.write(column.x, rect.y, mark, ink, bold=True)
            marked = mistake


def _paint_bar(canvas: Canvas, column: Rect, chance: float, ink: str) -> None:
    canvas.bar(column, round(8 * chance * column.height), ink)
