"""A widget that shows a Canvas. Only the cells that changed are sent to the terminal."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from uno_tui.art.look import Look
from uno_tui.language import reading
from uno_tui.ui.paint.canvas import BOLD, INK, PAPER, TEXT, Canvas, Cell
from uno_tui.ui.services import services_of

_STYLE_OF = itemgetter(INK, PAPER, BOLD)
_NARROWEST = 8  # columns: with fewer, the margins leave no width to wrap words in


class Painting(Widget):
    """A widget whose cells are painted by a function."""

    class Clicked(Message):
        """A click, with the action of the spot that it hit, or None."""

        def __init__(self, action: object) -> None:
            super().__init__()
            self.action = action

    def __init__(self, paint: Callable[[Canvas, Look], object], id: str | None = None) -> None:
        super().__init__(id=id)
        self._paint = paint
        self.canvas = Canvas(0, 0)

    def repaint(self) -> None:
        """Ask to be painted again, through the app's queue."""
        services_of(self).paint_queue(self.paint_now)

    def paint_now(self) -> None:
        """Paint a new canvas at once, and refresh the cells that differ from the old one."""
        width, height = self.size
        if not width or not height or not self.is_attached:
            return
        look = services_of(self).style.look
        old = self.canvas
        self.canvas = Canvas(width, height, look.palette.background)
        if width >= _NARROWEST:
            with reading(services_of(self).reader):  # guests share one queue of painters
                self._paint(self.canvas, look)
        if old.area != self.canvas.area:
            self.canvas.mend()
            self.refresh()
            return
        was, now = old.rows, self.canvas.rows
        changed = [y for y in range(height) if was[y] != now[y]]
        self.canvas.mend(changed)
        if regions := [_changed_region(y, was[y], now[y]) for y in changed if was[y] != now[y]]:
            self.refresh(*regions)

    def on_resize(self) -> None:
        self.paint_now()

    def on_click(self, event: events.Click) -> None:
        self.post_message(self.Clicked(self.canvas.action_at(event.x, event.y)))

    def render_line(self, y: int) -> Strip:
        if self.canvas.area.size != self.size:
            self.paint_now()
        if y >= len(self.canvas.rows):
            return Strip.blank(self.size.width)
        runs = groupby(self.canvas.rows[y], _STYLE_OF)
        segments = [Segment("".join([c[TEXT] for c in cells]), _style(*key)) for key, cells in runs]
        return Strip(segments, self.canvas.area.width)


class Chooser(Painting, can_focus=True):
    """A Painting that can take the focus, and looks different while it has it."""

    def on_focus(self) -> None:
        self.repaint()

    def on_blur(self) -> None:
        self.repaint()


def _changed_region(y: int, old: list[Cell], new: list[Cell]) -> Region:
    changed = [x for x, cell in enumerate(new) if cell != old[x]]
    if not all(cell[TEXT] for cell in new):  # a wide letter must not be cut in half
        return Region(0, y, len(new), 1)
    return Region(changed[0], y, changed[-1] - changed[0] + 1, 1)


@lru_cache(maxsize=4096)
def _style(ink: str, paper: str | None, bold: bool) -> Style:
    return Style(color=ink, bgcolor=paper, bold=bold)
