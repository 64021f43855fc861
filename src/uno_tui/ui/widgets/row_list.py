"""A table to pick a row from. Only the rows in sight are drawn, however many there are."""

import re
from collections.abc import Sequence

from rich.cells import cell_len
from textual import events
from textual.message import Message

from uno_tui.ui.colors import ink_on
from uno_tui.ui.paint.canvas import Canvas, clip
from uno_tui.ui.paint.look import Look
from uno_tui.ui.widgets.painting import Painting


class RowList(Painting, can_focus=True):
    class Moved(Message):
        pass

    class Chosen(Message):
        pass

    def __init__(self, columns: dict[str, int], empty: str) -> None:
        """`columns` gives each heading its width; those with 0 share what is left."""
        super().__init__(self._paint_rows)
        self._columns, self.empty = columns, empty
        self.rows: Sequence[Sequence[str]] = []
        self.at = self._top = 0

    def offer(self, rows: Sequence[Sequence[str]]) -> None:
        self.rows = rows
        self._move_to(self.at)

    def _move_to(self, index: int) -> None:
        self.at = max(0, min(index, len(self.rows) - 1))
        self.repaint()
        self.post_message(self.Moved())

    def on_key(self, event: events.Key) -> None:
        page, count = self.size.height - 1, len(self.rows)
        steps = {
            "up": -1,
            "down": 1,
            "pageup": -page,
            "pagedown": page,
            "home": -count,
            "end": count,
        }
        if event.key in steps:
            self._move_to(self.at + steps[event.key])
        elif event.key == "enter" and self.rows:
            self.post_message(self.Chosen())
        else:
            return
        event.stop()

    def on_mouse_scroll_down(self) -> None:
        self._move_to(self.at + 1)

    def on_mouse_scroll_up(self) -> None:
        self._move_to(self.at - 1)

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        event.stop()
        if event.action == str(self.at):
            self.post_message(self.Chosen())
        elif event.action:
            self._move_to(int(event.action))

    def _paint_rows(self, canvas: Canvas, look: Look) -> None:
        palette, area = look.palette, canvas.area
        room = area.height - 1
        self._top = max(0, self.at - room + 1, min(self._top, self.at, len(self.rows) - room))
        widths = list(self._columns.values())
        share = (area.width - 2 - sum(widths) - len(widths)) // max(1, widths.count(0))

        def paint_row(y: int, cells: Sequence[str], ink: str, paper: str, mark: str = " ") -> None:
            canvas.fill(area.row(y), paper)
            x = canvas.write(0, y, f"{mark} ", ink)
            for cell, width in zip(cells, widths, strict=True):
                canvas.write(x, y, _clip_at_a_space(cell, width or share), ink, bold=not y)
                x += (width or share) + 1

        canvas.fill(area, palette.panel)
        paint_row(0, list(self._columns), palette.text, palette.felt)
        for y, index in enumerate(range(self._top, min(self._top + room, len(self.rows))), start=1):
            if index == self.at:
                paint_row(y, self.rows[index], ink_on(palette.accent), palette.accent, "▶")
            else:
                paint_row(y, self.rows[index], palette.text, palette.panel)
            canvas.spot(area.row(y), str(index))
        if not self.rows:
            canvas.center(area.row(2), self.empty, palette.muted)
        elif self._top + room < len(self.rows):
            more = f" {len(self.rows) - self._top - room} more ↓ "
            canvas.write(
                area.right - cell_len(more), area.bottom - 1, more, palette.text, palette.felt
            )


def _clip_at_a_space(text: str, width: int) -> str:
    """Half a number would read as another number."""
    clipped = clip(text, width)
    return re.sub(r" \d+…$", " …", clipped) if clipped != text else text
