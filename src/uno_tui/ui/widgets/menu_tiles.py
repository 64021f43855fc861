"""The main menu: three large tiles, six small ones, and a row of keys."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from textwrap import wrap

from rich.cells import cell_len
from textual import events
from textual.geometry import Size

from uno_tui.art.colors import ink_on
from uno_tui.art.look import Look
from uno_tui.text.short_names import clip
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.sizes import LARGE, TALL, is_upright
from uno_tui.ui.widgets.menu_list import Item, MenuList

LARGE_TILES = 3
_SMALL_TILES = 6
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_ROWS_FOR_WORDS = 4  # of a large tile that has a picture too

# Paints the picture of a large tile, given its number.
TileArt = Callable[[Canvas, Rect, Look, int], object]


class MenuTiles(MenuList):
    """A menu laid out as tiles. The arrows go where they point, and Tab goes through all.

    The items after the tiles stand in the bottom row, and have their keys as their notes.
    """

    def __init__(self, items: Sequence[Item], art: TileArt) -> None:
        super().__init__(items)
        self._art = art

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._places(width)[-1].bottom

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
        columns, rows = self.app.size
        keys = len(self.items) - LARGE_TILES - _SMALL_TILES
        if is_upright(columns):
            large = _grid(Rect(0, 0, width, 4), LARGE_TILES, 1)
            small = _grid(Rect(0, large[-1].bottom, width, 3), _SMALL_TILES, 2)
            return large + small + _grid(Rect(0, small[-1].bottom, width, 2), keys, keys)
        large_rows = 6 if rows < TALL else 7
        if columns >= LARGE.columns and rows >= LARGE.rows:
            large_rows = 14 if rows < 50 else 17
        large = _grid(Rect(0, 0, width, large_rows), LARGE_TILES, LARGE_TILES)
        small = _grid(Rect(0, large[-1].bottom, width, 3 if rows < TALL else 4), _SMALL_TILES, 3)
        return large + small + _grid(Rect(0, small[-1].bottom, width, 1), keys, keys)

    def paint_items(self, canvas: Canvas, look: Look) -> None:
        places = self._places(canvas.area.width)
        for n, (item, place) in enumerate(zip(self.items, places, strict=True)):
            canvas.spot(place, item)
            if n >= LARGE_TILES + _SMALL_TILES:
                _paint_key(canvas, place, look, item, n == self.at)
            elif picture := _paint_tile(canvas, place, look, item, n < LARGE_TILES, n == self.at):
                self._art(canvas, picture, look, n)


def _grid(first_row: Rect, count: int, across: int) -> list[Rect]:
    """Place `count` tiles in rows of `across`."""
    x, y, width, height = first_row
    edges = [x + n * width // across for n in range(across + 1)]
    return [
        Rect(left, y + row * height, right - left, height)
        for row in range(count // across)
        for left, right in pairwise(edges)
    ]


def _note_lines(note: str, tile: Rect, is_large: bool) -> list[str]:
    """Wrap a tile's note. All of a size have as many lines, so that their labels stand level."""
    if not is_large or tile.height < 4:
        return [note]
    first, *rest = wrap(note, tile.width - 2) or [""]
    return [first, clip(" ".join(rest), tile.width - 2)]


def _paint_tile(
    canvas: Canvas, place: Rect, look: Look, item: Item, is_large: bool, is_chosen: bool
) -> Rect | None:
    """Paint a tile's words, and return the room for its picture if there is any."""
    palette = look.palette
    tile = Rect(place.x, place.y, place.width - 1, place.height - 1)
    picture = None
    if tile.height > 2 * _ROWS_FOR_WORDS:
        picture = tile._replace(height=tile.height - _ROWS_FOR_WORDS)
        canvas.fill(picture, palette.felt)
        tile = Rect(tile.x, picture.bottom, tile.width, _ROWS_FOR_WORDS)
    usual_paper = palette.felt if is_large else palette.panel
    paper = palette.accent if is_chosen else usual_paper
    ink = ink_on(paper) if is_chosen else palette.text
    has_mark = is_chosen and len(item.label) + 2 <= tile.width
    lines = [f"▶ {item.label}" if has_mark else item.label, *_note_lines(item.note, tile, is_large)]
    if look.pixels and not picture and (tile.height - len(lines)) % 2:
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
    return picture


def _paint_key(canvas: Canvas, place: Rect, look: Look, item: Item, is_chosen: bool) -> None:
    palette = look.palette
    place = place._replace(width=place.width - 1)
    paper = palette.accent if is_chosen else palette.background
    canvas.fill(place, paper)
    label = clip(item.label, place.width - 2)
    x = place.middle(cell_len(label) + 2, 1).x
    key = "▶" if is_chosen else item.note
    canvas.write(x, place.y, key, ink_on(paper) if is_chosen else palette.accent, bold=True)
    canvas.write(x + 2, place.y, label, ink_on(paper) if is_chosen else palette.text)
