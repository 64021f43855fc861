"""A grid of coloured cells, and the places on it that can be clicked."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size, split_graphemes

# Text, ink, paper, bold. No paper lets what is below show; no text is a wide letter's right half.
Cell = tuple[str, str, str | None, bool]
CLEAR: Cell = (" ", "#000000", None, False)
EIGHTHS = " ▁▂▃▄▅▆▇█"
Pixels = Sequence[Sequence[str | None]]


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def inset(self, columns: int, rows: int = 0) -> "Rect":
        x, y, width, height = self
        return Rect(x + columns, y + rows, width - 2 * columns, height - 2 * rows)

    def middle(self, width: int, height: int) -> "Rect":
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Rect(x, y, width, height)

    def row(self, offset: int) -> "Rect":
        return Rect(self.x, self.y + offset, self.width, 1)


class Canvas:
    """Whatever is drawn past an edge is cut off."""

    def __init__(self, width: int, height: int, paper: str | None = None) -> None:
        self.area = Rect(0, 0, width, height)
        blank: Cell = (" ", paper, paper, False) if paper else CLEAR
        self.rows = [[blank] * width for _ in range(height)]
        self._spots: list[tuple[Rect, object]] = []

    def fill(self, rect: Rect, paper: str) -> None:
        left, right = max(0, rect.x), min(self.area.width, rect.right)
        if left < right:
            cells: list[Cell] = [(" ", paper, paper, False)] * (right - left)
            for row in self.rows[max(0, rect.y) : max(0, rect.bottom)]:
                row[left:right] = cells

    def write(
        self, x: int, y: int, text: str, ink: str, paper: str | None = None, bold: bool = False
    ) -> int:
        """Returns the column after the text."""
        letters = _letters(text)
        self._put(x, y, [(letter, ink, paper, bold) for letter in letters])
        return x + len(letters)

    def center(
        self, rect: Rect, text: str, ink: str, paper: str | None = None, bold: bool = False
    ) -> None:
        text = clip(text, rect.width)
        self.write(rect.middle(cell_len(text), 1).x, rect.y, text, ink, paper, bold)

    def outline(self, rect: Rect, ink: str, lines: str = "╭─╮│╰╯") -> None:
        top_left, across, top_right, down, bottom_left, bottom_right = tuple(lines)
        self.write(rect.x, rect.y, top_left + across * (rect.width - 2) + top_right, ink)
        for y in range(rect.y + 1, rect.bottom - 1):
            self.write(rect.x, y, down, ink)
            self.write(rect.right - 1, y, down, ink)
        bottom = bottom_left + across * (rect.width - 2) + bottom_right
        self.write(rect.x, rect.bottom - 1, bottom, ink)

    def bar(self, column: Rect, eighths: int, ink: str) -> None:
        """Up from the bottom of a column, by so many eighths of a row."""
        for row in range(column.height):
            block = EIGHTHS[max(0, min(8, eighths - 8 * row))]
            self.write(column.x, column.bottom - 1 - row, block.strip(), ink)

    def paste(self, picture: "Canvas", x: int, y: int) -> None:
        for offset, cells in enumerate(picture.rows):
            self._put(x, y + offset, cells)

    def cropped(self, width: int) -> "Canvas":
        part = Canvas(min(width, self.area.width), self.area.height)
        part.rows = [row[:width] for row in self.rows]
        return part

    def spot(self, rect: Rect, action: object) -> None:
        self._spots.append((rect, action))

    def action_at(self, x: int, y: int) -> object:
        for rect, action in reversed(self._spots):
            if rect.x <= x < rect.right and rect.y <= y < rect.bottom:
                return action
        return None

    def find(self, action: object) -> Rect | None:
        return next((rect for rect, named in self._spots if named == action), None)

    def lines(self) -> list[str]:
        return ["".join(cell[0] for cell in row).rstrip() for row in self.rows]

    def _put(self, x: int, y: int, cells: Sequence[Cell]) -> None:
        left, right = max(0, x), min(self.area.width, x + len(cells))
        if not 0 <= y < self.area.height or left >= right:
            return
        row = self.rows[y]
        # Half of a wide letter cannot be shown.
        if not row[left][0]:
            row[left - 1], row[left] = (" ", *row[left - 1][1:]), (" ", *row[left][1:])
        if right < len(row) and not row[right][0]:
            row[right - 1], row[right] = (" ", *row[right - 1][1:]), (" ", *row[right][1:])
        row[left:right] = [
            cell if cell[2] else below if cell is CLEAR else (cell[0], cell[1], below[2], cell[3])
            for cell, below in zip(cells[left - x : right - x], row[left:right], strict=True)
        ]


def from_pixels(pixels: Pixels) -> Canvas:
    """Two pixels to a cell, one above the other. None is clear."""
    if len(pixels) % 2:
        pixels = [*pixels, [None] * len(pixels[0])]
    picture = Canvas(len(pixels[0]), len(pixels) // 2)
    picture.rows = [
        list(map(_half_blocks, upper, lower))
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    ]
    return picture


def _half_blocks(upper: str | None, lower: str | None) -> Cell:
    if upper and upper == lower:
        return (" ", upper, upper, False)
    if lower:
        return ("▄", lower, upper, False)
    return ("▀", upper, None, False) if upper else CLEAR


@lru_cache(maxsize=2048)
def _letters(text: str) -> tuple[str, ...]:
    if text.isascii():
        return tuple(text)
    spans, _ = split_graphemes(text)
    return tuple(part for start, end, size in spans for part in (text[start:end], "")[:size])


def clip(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""
