"""The review's chart: a bar for each move, as high as the chance of winning after it."""

from collections.abc import Sequence
from math import ceil

from uno_tui.bots.review import Judgement
from uno_tui.core.cards import COLOR_OF
from uno_tui.core.moves import Move
from uno_tui.ui.actions import Seek
from uno_tui.ui.colors import ink_on
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.cards import Deck

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_WIDEST = 12
_DEEDS = {"accept": "take", "color": "name"}


def paint_chances(
    canvas: Canvas,
    chart: Rect,
    deck: Deck,
    moves: Sequence[Judgement | None],
    worst: Sequence[Judgement],
) -> None:
    """None leaves a gap. The two rows under the chart are for labels."""
    palette = deck.look.palette
    canvas.fill(chart, palette.panel)
    for row, label in ((0, "100%"), (chart.height // 2, " 50%"), (chart.height - 1, "  0%")):
        canvas.write(1, chart.y + row, label, palette.muted)
    step = min(_WIDEST, chart.width // max(1, len(moves)))
    bars = []
    for place, judgement in enumerate(moves):
        # With more moves than columns, some share one.
        x = place * step if step else place * chart.width // len(moves)
        if judgement:
            bars.append((Rect(chart.x + x, chart.y, max(1, step - 1), chart.height), judgement))
    for bar, judgement in sorted(bars, key=lambda bar: bar[1] in worst):
        canvas.fill(bar, palette.panel)
        canvas.spot(bar._replace(height=bar.height + 2), Seek(judgement.index))
        _paint_move(canvas, bar.row(bar.height + 1), deck, judgement.played)
        if judgement not in worst:
            _paint_bar(canvas, bar, judgement.chance, palette.accent)
            share = f"{judgement.chance:.0%}"
            label = _fitting(bar.width, share, share[:-1]) if bar.width > 1 else ""
            canvas.write(bar.x, bar.bottom, label, palette.muted)
            continue
        for row in range(ceil(min(1, judgement.chance + judgement.cost) * bar.height)):
            canvas.write(bar.x, bar.bottom - 1 - row, "░" * bar.width, palette.alert)
        _paint_bar(canvas, bar, judgement.chance, palette.alert)
        number = str(worst.index(judgement) + 1)
        label = _fitting(bar.width, f"({number})", number)
        canvas.write(bar.x, bar.bottom, label, palette.alert, bold=True)


def _paint_bar(canvas: Canvas, bar: Rect, chance: float, ink: str) -> None:
    for row in range(bar.height):
        if (eighths := min(8, round(8 * (chance * bar.height - row)))) > 0:
            canvas.write(bar.x, bar.bottom - 1 - row, _EIGHTHS[eighths] * bar.width, ink)


def _paint_move(canvas: Canvas, row: Rect, deck: Deck, move: Move) -> None:
    palette = deck.look.palette
    if move.card:
        paper = palette.suit(move.color or COLOR_OF[move.card])
        index = deck.index(move.card, move.color)
        label = _fitting(row.width, index, index[:-1], index[-1])
        canvas.write(row.x, row.y, label, ink_on(paper), paper, bold=True)
    else:
        label = _fitting(row.width, _DEEDS.get(move.kind, move.kind), "·")
        canvas.write(row.x, row.y, label, palette.muted)


def _fitting(width: int, *labels: str) -> str:
    """The first that fits whole."""
    return next((label for label in labels if len(label) <= width), "")
