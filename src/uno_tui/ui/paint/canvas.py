"""A grid of coloured cells, and the places on it that can be clicked."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Final, NamedTuple

from rich.cells import cell_len, split_graphemes

from uno_tui.text.short_names import clip

# A cell is (text, ink, paper, bold): a plain tuple, as a frame makes thousands of them.
# With no paper, what is below shows. With no text, it is the right half of a wide letter.
Cell = tuple[str, str, str | None, bool]
TEXT: Final = 0
INK: Final = 1
PAPER: Final = 2
BOLD: Final = 3
_PAPER_OF = itemgetter(PAPER)
CLEAR: Cell = (" ", "#000000", None, False)
EIGHTHS = " ▁▂▃▄▅▆▇█"
Pixels = Sequence[Sequence[str | None]]


class Rect(NamedTuple):
    """A rectangle of cells. `right` and `bottom` are the first column and row outside it."""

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

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def inset(self, columns: int, rows: int = 0) -> "Rect":
        """Return this with a margin taken off each side. A negative margin makes it larger."""
        x, y, width, height = self
        return Rect(x + columns, y + rows, width - 2 * columns, height - 2 * rows)

    def middle(self, width: int, height: int) -> "Rect":
        """Return a rectangle of the given size, centred on this one."""
        x = self.x + (self.width - width) // 2
        y = self.y + (self.height - height) // 2
        return Rect(x, y, width, height)

    def row(self, offset: int) -> "Rect":
        """Return the row that is `offset` rows below the top. It may lie outside."""
        return Rect(self.x, self.y + offset, self.width, 1)


class Canvas:
    """A grid of cells to paint on. Whatever is painted past an edge is cut off.

    Ink is the colour of a letter, and paper the colour behind it.
    """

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
        """Write a text, and return the column after it."""
        letters = _letters(text)
        self._put(x, y, [(letter, ink, paper, bold) for letter in letters])
        return x + len(letters)

    def center(
        self, rect: Rect, text: str, ink: str, paper: str | None = None, bold: bool = False
    ) -> None:
        """Write a text in the middle of a rectangle's top row, cut to its width."""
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
        """Paint a bar up from the bottom of a column, so many eighths of a row high."""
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

    def mend(self, rows: Iterable[int] | None = None) -> None:
        """Blank what is left of any wide letter that has been half covered or cut off."""
        for row in self.rows if rows is None else (self.rows[y] for y in rows):
            if any(cell_len(text) != 1 for text in {cell[TEXT] for cell in row}):
                _erase_halves(row)

    def spot(self, rect: Rect, action: object) -> None:
        """Make a rectangle clickable. Where two overlap, the later one gets the click."""
        self._spots.append((rect, action))

    def action_at(self, x: int, y: int) -> object:
        """Return the action that a click on a cell stands for, or None."""
        for rect, action in reversed(self._spots):
            if rect.x <= x < rect.right and rect.y <= y < rect.bottom:
                return action
        return None

    def find(self, action: object) -> Rect | None:
        """Return where to click for an action."""
        return next((rect for rect, named in self._spots if named == action), None)

    def lines(self) -> list[str]:
        """Return the text of each row, without its colours."""
        return ["".join(cell[TEXT] for cell in row).rstrip() for row in self.rows]

    def _put(self, x: int, y: int, cells: Sequence[Cell]) -> None:
        _, _, width, height = self.area
        left, right = x, x + len(cells)
        if left < 0 or right > width:
            left, right = max(0, left), min(width, right)
            cells = cells[left - x : right - x]
        if not 0 <= y < height or left >= right:
            return
        row = self.rows[y]
        # Half of a wide letter cannot be shown.
        if not row[left][TEXT]:
            _erase_wide_letter(row, left)
        if right < width and not row[right][TEXT]:
            _erase_wide_letter(row, right)
        if all(map(_PAPER_OF, cells)):
            row[left:right] = cells
            return
        for at, cell in enumerate(cells, left):
            if cell is not CLEAR:
                text, ink, paper, bold = cell
                row[at] = cell if paper else (text, ink, row[at][PAPER], bold)


def _erase_wide_letter(row: list[Cell], right_half: int) -> None:
    for x in (max(0, right_half - 1), right_half):
        _, ink, paper, bold = row[x]
        row[x] = (" ", ink, paper, bold)


def _erase_halves(row: list[Cell]) -> None:
    widths = [1, *(cell_len(cell[TEXT]) for cell in row), 1]
    for x, (_, ink, paper, bold) in enumerate(row):
        before, own, after = widths[x : x + 3]
        if (own == 2 and after != 0) or (own == 0 and before != 2):
            row[x] = (" ", ink, paper, bold)


def from_pixels(pixels: Pixels) -> Canvas:
    """Make a picture with two pixels to a cell, one above the other. None is a clear pixel."""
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
    """Split a text into what each cell holds. A wide letter is followed by an empty text."""
    if text.isascii():
        return tuple(text)
    spans, _ = split_graphemes(text)
    letters: list[str] = []
    for start, end, columns in spans:
        letters += [text[start:end], ""][:columns]
    return tuple(letters)
