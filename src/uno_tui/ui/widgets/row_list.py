"""A table to pick a row from."""

import re
from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text
from textual.binding import Binding
from textual.widgets import DataTable

from uno_tui.text.short_names import clip
from uno_tui.ui.sizes import is_upright

_AHEAD = 40  # rows that are added before they are seen


class RowList(DataTable[Text]):
    """A table whose columns share the width, so that it never scrolls sideways."""

    BINDINGS = [
        Binding("left", "app.focus_previous", show=False),
        Binding("right", "app.focus_next", show=False),
        Binding("home", "scroll_top", show=False),
        Binding("end", "scroll_bottom", show=False),
    ]

    def __init__(self, columns: dict[str, int], upright: int | None = None, lines: int = 1) -> None:
        """Take each column's heading and width. Those of width 0 share what is left.

        A phone shows only the first `upright` columns. A cell may have so many `lines`.
        """
        super().__init__(cursor_type="row", cell_padding=0)
        self._headings = columns
        self._upright = upright
        self._lines = lines
        self._cells: Sequence[Sequence[str]] = []
        self._widths: list[int] = []

    def offer(self, rows: Sequence[Sequence[str]]) -> None:
        """Replace the rows, and keep the cursor's place."""
        self._cells = []
        at = self.cursor_row
        self.clear(columns=True)  # it scrolls, and so must find no rows to add
        self._cells = rows
        is_narrow = is_upright(self.app.size.width)
        headings = list(self._headings)[: self._upright if is_narrow else None]
        given = [self._least_width(heading) for heading in headings]
        spare = self.size.width - 2 - sum(given) - len(given)
        self._widths = [width or max(4, spare // given.count(0)) for width in given]
        for heading, width in zip(headings, self._widths, strict=True):
            self.add_column(Text(f" {heading}"), width=width + 1)
        self._add_rows(at)
        self.move_cursor(row=min(at, len(rows) - 1))

    def _least_width(self, heading: str) -> int:
        width = self._headings[heading]
        return max(width, cell_len(heading)) if width else 0

    def choose(self, row: int) -> None:
        self._add_rows(row)
        self.move_cursor(row=row)

    def _add_rows(self, near: int) -> None:
        """Add only the rows that may soon be seen, as a thousand take a third of a second."""
        height = 2 if is_upright(self.app.size.width) else self._lines
        for row in self._cells[self.row_count : near + _AHEAD]:
            self.add_row(*map(_cell, row, self._widths), height=height)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._add_rows(round(new_value) + self.size.height)

    def action_scroll_bottom(self) -> None:
        self._add_rows(len(self._cells))
        self.call_after_refresh(super().action_scroll_bottom)

    def on_resize(self) -> None:
        self.offer(self._cells)


def _cell(text: str, width: int) -> Text:
    """Make a cell, whose first line stands out if it has two."""
    first, *others = (_cut(line, width) for line in text.split("\n"))
    cell = Text()
    cell.append(f" {first}", "bold" if others else "")
    for line in others:
        cell.append(f"\n {line}", "not bold")
    return cell


def _cut(text: str, width: int) -> str:
    """Cut a text to its column. A number is never cut in half, as it would read as another."""
    clipped = clip(text, width)
    return re.sub(r" \d+…$", " …", clipped) if clipped != text else text
