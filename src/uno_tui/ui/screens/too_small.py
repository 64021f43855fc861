"""The screen that stops the game while the window is too small."""

from textual.app import ComposeResult
from textual.screen import Screen

from uno_tui.art.look import Look
from uno_tui.language import tr
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.sizes import LEAST_UPRIGHT, LEAST_WIDE
from uno_tui.ui.widgets.painting import Painting


class TooSmallScreen(Screen[None]):
    """The screen for a window that is too small to play in."""

    def compose(self) -> ComposeResult:
        yield Painting(_paint)


def _paint(canvas: Canvas, look: Look) -> None:
    area = canvas.area
    lines = [
        # Translators: the first of four short rows in a tiny window. A size is like 80x24.
        tr("UNO needs {size}", size="{}x{}".format(*LEAST_WIDE)),
        # Translators: follows "UNO needs 80x24".
        tr("or {size}", size="{}x{}".format(*LEAST_UPRIGHT)),
        # Translators: the size that the window has.
        tr("This is {size}", size=f"{area.width}x{area.height}"),
        tr("The game is paused"),
    ]
    for y, line in enumerate(lines, start=max(0, area.height // 2 - 2)):
        canvas.center(area.row(y), line, look.palette.text, bold=True)
