"""The main menu: three large tiles, and the rest as a grid of small ones."""

from itertools import pairwise

from textual import events
from textual.geometry import Size

from uno_tui.art.colors import ink_on
from uno_tui.art.look import Look
from uno_tui.text.narrate import plain
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.layout import TALL, is_upright
from uno_tui.ui.paint.words import wrap
from uno_tui.ui.widgets.menu_list import Item, MenuList

_LARGE_TILES = 3
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class MenuTiles(MenuList):
    """A menu laid out as tiles. The arrows go where they point, and Tab goes through all."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._places(width)[-1].bottom + 1

    def step(self, event: events.Key) -> int | None:
        if event.key not in _ARROWS:
            return super().step(event)
        places = self._places(self.size.width)
        across, down = _ARROWS[event.key]
        if across:
            return (self.at + across) % len(places)
        here = places[self.at]
        rows = sorted({place.y for place in places})
        row = rows[(rows.index(here.y) + down) % len(rows)]
        in_that_row = (n for n, place in enumerate(places) if place.y == row)
        return min(in_that_row, key=lambda n: abs(places[n].x - here.x))

    def _places(self, width: int) -> list[Rect]:
        small = len(self.items) - _LARGE_TILES
        is_tall = self.app.size.height >= TALL
        if is_upright(self.app.size.width):
            large = _grid(Rect(0, 0, width, 4), _LARGE_TILES, 1)
            return large + _grid(Rect(0, large[-1].bottom, width, 3), small, 3)
        large = _grid(Rect(0, 0, width, 7 if is_tall else 6), _LARGE_TILES, _LARGE_TILES)
        across = 3 if small % 3 == 0 else 4
        return large + _grid(Rect(0, large[-1].bottom, width, 3 if is_tall else 2), small, across)

    def paint_items(self, canvas: Canvas, look: Look) -> None:
        places = self._places(canvas.area.width)
        for n, (item, place) in enumerate(zip(self.items, places, strict=True)):
            _paint_tile(canvas, place, look, item, n < _LARGE_TILES, n == self.at)
            canvas.spot(place, item)
        if self.at >= _LARGE_TILES:
            canvas.center(
                canvas.area.row(places[-1].bottom), self.items[self.at].note, look.palette.muted
            )


def _grid(first_row: Rect, count: int, across: int) -> list[Rect]:
    """Place `count` tiles in rows of `across`. A last row that is not full has wider tiles."""
    x, y, width, height = first_row
    places = []
    for row, first in enumerate(range(0, count, across)):
        in_this_row = min(across, count - first)
        edges = [x + n * width // in_this_row for n in range(in_this_row + 1)]
        places += [
            Rect(left, y + row * height, right - left, height) for left, right in pairwise(edges)
        ]
    return places


def _note_lines(note: str, tile: Rect) -> list[str]:
    """Wrap a large tile's note. All have as many lines, so that their labels stand level."""
    first, *rest = [plain(row).strip() for row in wrap([note], tile.width - 2)]
    if tile.height < 4:
        return [" ".join([first, *rest])]
    return [first, " ".join(rest)]


def _paint_tile(
    canvas: Canvas, place: Rect, look: Look, item: Item, is_large: bool, is_chosen: bool
) -> None:
    palette = look.palette
    tile = Rect(place.x, place.y, place.width - 1, place.height - 1)
    usual_paper = palette.felt if is_large else palette.panel
    paper = palette.accent if is_chosen else usual_paper
    ink = ink_on(paper) if is_chosen else palette.text
    has_mark = is_chosen and len(item.label) + 2 <= tile.width
    lines = [f"▶ {item.label}" if has_mark else item.label]
    if is_large:
        lines += _note_lines(item.note, tile)
    if look.pixels and (tile.height - len(lines)) % 2:
        # Half a row above and below, so that the words are in the middle.
        canvas.write(tile.x, tile.y, "▄" * tile.width, paper)
        canvas.write(tile.x, tile.bottom, "▀" * tile.width, paper)
        tile = tile._replace(y=tile.y + 1, height=tile.height - 1)
    canvas.fill(tile, paper)
    if is_large and not look.pixels and tile.height > len(lines) + 1:
        canvas.outline(tile, ink)
    for y, line in enumerate(lines):
        row = tile.middle(tile.width, len(lines)).row(y)
        canvas.center(row, line, ink if is_chosen or not y else palette.muted, bold=not y)
