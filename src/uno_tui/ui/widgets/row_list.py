"""A table to pick a row from."""

import re
from collections.abc import Sequence

from rich.text import Text
from textual.binding import Binding
from textual.widgets import DataTable

from uno_tui.ui.paint.canvas import clip


class RowList(DataTable[Text]):
    """Its columns share the width, so that it never scrolls sideways."""

    BINDINGS = [
        Binding("left", "app.focus_previous", show=False),
        Binding("right", "app.focus_next", show=False),
        Binding("home", "scroll_top", show=False),
        Binding("end", "scroll_bottom", show=False),
    ]

    def __init__(self, columns: dict[str, int]) -> None:
        """`columns` gives each heading its width; those with 0 share what is left."""
        super().__init__(cursor_type="row", cell_padding=0)
        self._headings = columns
        self._cells: Sequence[Sequence[str]] = []

    def offer(self, rows: Sequence[Sequence[str]]) -> None:
        self._cells, at = rows, self.cursor_row
        given = list(self._headings.values())
        spare = self.size.width - 2 - sum(given) - len(given)
        widths = [width or max(4, spare // given.count(0)) for width in given]
        self.clear(columns=True)
        for heading, width in zip(self._headings, widths, strict=True):
            self.add_column(Text(f" {heading}"), width=width + 1)
        self.add_rows([map(_cell, row, widths) for row in rows])
        self.move_cursor(row=min(at, len(rows) - 1))

    def on_resize(self) -> None:
        self.offer(self._cells)


def _cell(text: str, width: int) -> Text:
    """Half a number would read as another number."""
    clipped = clip(text, width)
    return Text(" " + (re.sub(r" \d+…$", " …", clipped) if clipped != text else text))
