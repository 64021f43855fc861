"""The table's top row: the game and how it stands, or else a warning or a tip."""

from rich.cells import cell_len

from uno_tui.art.colors import ink_on
from uno_tui.art.look import Look
from uno_tui.language import trn
from uno_tui.present.scene import Heading
from uno_tui.text.tinted import Line
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas


def notice_rows(canvas: Canvas, notice: str) -> list[Line]:
    """Break a warning or a tip into the rows that it is painted on."""
    return words.wrap([notice], canvas.area.width - 2)


def paint_notice(canvas: Canvas, look: Look, notice: str, paper: str) -> None:
    """Paint a warning or a tip in the heading's place, on as many rows as it needs."""
    rows = notice_rows(canvas, notice)
    band = canvas.area._replace(height=len(rows))
    canvas.fill(band, paper)
    words.center_rows(canvas, band, look, rows, ink_on(paper), bold=True)


def paint_heading(canvas: Canvas, look: Look, heading: Heading) -> None:
    """Paint the game and how it stands on the left, and the house rules on the right."""
    palette = look.palette
    row = canvas.area.row(0)
    canvas.fill(row, palette.panel)
    names = ("tag", "title", "round", "goal", "lead", "threat")
    parts: dict[str, str] = {name: getattr(heading, name) for name in names}
    # From the least needed to the most, parts give way until the rest fit.
    for name, shorter in (
        ("title", heading.title.replace("UNO", "").strip()),
        ("title", ""),
        ("goal", ""),
        ("threat" if heading.threat else "lead", ""),
    ):
        if cell_len(" · ".join(filter(None, parts.values()))) + 2 > row.width:
            parts[name] = shorter
    first, *others = [part for part in parts.values() if part] or [""]
    x = canvas.write(1, 0, first, palette.accent, bold=True)
    x = canvas.write(x, 0, "".join(f" · {part}" for part in others), palette.text)
    count = len(heading.rules)
    counted = trn("{count} house rule", "{count} house rules", count) if count > 1 else ""
    ends = [" · ".join(heading.rules), counted, ""]
    end = next(end for end in ends if not end or x + cell_len(end) + 3 <= row.width)
    canvas.write(row.right - cell_len(end) - 1, 0, end, palette.muted)
