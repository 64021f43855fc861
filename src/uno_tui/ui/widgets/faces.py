"""Choosing a face from a grid."""

from collections.abc import Collection
from math import ceil

from textual import events
from textual.message import Message

from uno_tui.art.colors import ink_on
from uno_tui.art.look import Look
from uno_tui.language import translated, trp
from uno_tui.text.cast import faces
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.portraits import portrait
from uno_tui.ui.widgets.painting import Chooser, Painting

_LABEL_WIDTH = 9  # columns: the longest id, and a gap
_PREVIEW_WIDTH = 32  # columns


class Faces(Chooser):
    """A grid of faces. `face` is the chosen one, and those `taken` cannot be chosen."""

    class Submitted(Message):
        """Enter was pressed on a face."""

    def __init__(self, face: str | None, taken: Collection[str]) -> None:
        super().__init__(self._paint_faces)
        self._ids = list(faces())
        # With more people than faces, some must share.
        self._free = [id for id in self._ids if id not in taken] or self._ids
        self.face = face if face is not None and face in self._free else self._free[0]
        self._columns = 5

    def on_key(self, event: events.Key) -> None:
        steps = {"left": -1, "right": 1, "up": -self._columns, "down": self._columns}
        if event.key == "enter":
            self.post_message(self.Submitted())
        elif step := steps.get(event.key):
            onward = self._ids[self._ids.index(self.face) :: step][1:]
            found = next((id for id in onward if id in self._free), None)
            if found:
                self._choose(found)
            if found or event.key in ("left", "right"):  # up and down go on to the next control
                event.stop()

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        event.stop()
        if isinstance(event.action, str):
            self._choose(event.action)

    def _choose(self, face: str) -> None:
        self.face = face
        self.repaint()

    def _paint_faces(self, canvas: Canvas, look: Look) -> None:
        area = canvas.area
        self._columns, width, height = _grid(area, len(self._ids), look)
        across = self._columns * width
        down = ceil(len(self._ids) / self._columns) * height
        has_room_beside = area.width >= across + _PREVIEW_WIDTH and down > 16
        preview = _PREVIEW_WIDTH if look.pixels and has_room_beside else 0
        whole = area.middle(across + preview, down)
        if preview:
            self._paint_preview(canvas, Rect(whole.x, whole.y, preview - 2, down - 1), look)
        for n, id in enumerate(self._ids):
            row, column = divmod(n, self._columns)
            x, y = whole.x + preview + column * width, max(0, whole.y) + row * height
            self._paint_tile(canvas, Rect(x, y, width - 1, max(4, height - 1)), look, id)

    def _paint_preview(self, canvas: Canvas, rect: Rect, look: Look) -> None:
        canvas.fill(rect, look.palette.felt)
        picture = portrait(look, faces()[self.face], "calm", 12)
        place = rect.middle(picture.area.width, picture.area.height + 2)
        canvas.paste(picture, place.x, place.y)
        name = translated(self.face, "face")
        canvas.center(place.row(place.height - 1), name, look.palette.text, bold=True)

    def _paint_tile(self, canvas: Canvas, tile: Rect, look: Look, id: str) -> None:
        palette = look.palette
        label = tile.row(tile.height - 1)
        name = translated(id, "face")
        if id not in self._free:
            # Translators: somebody else has this face. At most 8 letters.
            canvas.center(tile.row((tile.height - 1) // 2), trp("a face", "taken"), palette.muted)
            canvas.center(label, name, palette.muted)
            return
        chosen = id == self.face
        canvas.fill(tile, palette.felt if chosen else palette.panel)
        canvas.spot(tile, id)
        picture = portrait(look, faces()[id], "glad" if chosen else "calm", tile.height - 1)
        canvas.paste(picture, tile.middle(picture.area.width, 1).x, tile.y)
        if not chosen:
            canvas.center(label, name, palette.muted)
            return
        marks = (
            [f"◀ {name} ▶", f"◀{name}▶", f"▶{name}"]
            if self.has_focus
            else [f"✓ {name}", f"✓{name}"]
        )
        canvas.fill(label, palette.accent)
        words = next((words for words in marks if len(words) <= label.width), name)
        canvas.center(label, words, ink_on(palette.accent), bold=True)


def _grid(area: Rect, count: int, look: Look) -> tuple[int, int, int]:
    """Return (columns, a tile's width, its height) for the largest faces that fit."""
    rows_and_gaps = ((6, 1), (4, 1), (3, 1), (3, 0)) if look.pixels else ((3, 1), (3, 0))
    for rows, gap in rows_and_gaps:
        for columns in (5, 7, 10):
            width = min(area.width // columns, max(11, 2 * rows + 5))
            height = rows + 1 + gap
            is_wide_enough = width >= max(_LABEL_WIDTH, 2 * rows + 1)
            if is_wide_enough and ceil(count / columns) * height <= area.height:
                return columns, width, height
    return 5, area.width // 5, 4
