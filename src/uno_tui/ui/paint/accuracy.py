"""The chart of a player's accuracy, match after match, beside that of the bots' levels."""

from collections.abc import Sequence

from rich.cells import cell_len

from uno_tui.art.look import Look
from uno_tui.bots.findings import LEVEL_ACCURACY
from uno_tui.language import tr, translated
from uno_tui.text.short_names import clip
from uno_tui.ui.paint.canvas import Canvas, Rect

_BESIDE_A_LEVEL = 5  # columns, for its accuracy


def paint_accuracy(canvas: Canvas, look: Look, accuracies: Sequence[int]) -> None:
    """Paint the accuracies, the oldest first. Where all do not fit, the latest are shown."""
    palette = look.palette
    area = canvas.area
    names = {level: translated(level, "level") for level in LEVEL_ACCURACY}
    longest = max(map(cell_len, names.values()))
    margin = longest + _BESIDE_A_LEVEL
    chart = Rect(margin, 1, max(1, area.width - margin), area.height - 2)
    shown = accuracies[-chart.width :]
    least = min(*shown, *LEVEL_ACCURACY.values())

    def row(accuracy: int) -> int:
        return chart.y + round((100 - accuracy) * (chart.height - 1) / (100 - least))

    title = tr("Accuracy in each match, the latest last")
    canvas.write(0, 0, clip(title, area.width), palette.accent, bold=True)
    canvas.fill(chart, palette.panel)
    for level, accuracy in LEVEL_ACCURACY.items():
        canvas.write(0, row(accuracy), f"{names[level]:<{longest}} {accuracy:>3}", palette.muted)
        canvas.write(chart.x, row(accuracy), "·" * chart.width, palette.muted)
    step = chart.width // len(shown)
    for place, accuracy in enumerate(shown):
        mark = str(accuracy) if step > 3 else "●"
        canvas.write(
            chart.x + place * step + step // 4, row(accuracy), mark, palette.accent, bold=True
        )
