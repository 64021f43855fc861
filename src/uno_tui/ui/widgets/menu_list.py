"""A short list of things to do, one above the other."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from rich.cells import cell_len
from textual import events
from textual.geometry import Region, Size
from textual.widget import Widget

from uno_tui.art.colors import ink_on
from uno_tui.art.look import Look
from uno_tui.text.short_names import clip
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.sizes import is_upright
from uno_tui.ui.widgets.painting import Painting


class Item(Struct, frozen=True):
    """One line of a menu, and what choosing it does."""

    label: str
    do: Callable[[], object]
    note: str = ""


class MenuList(Painting, can_focus=True):
    """A menu of items. Textual's OptionList would slow the first frame by its import."""

    def __init__(self, items: Sequence[Item]) -> None:
        super().__init__(self.paint_items)
        self.at = 0
        self.items: Sequence[Item] = ()
        self.offer(items)

    def offer(self, items: Sequence[Item]) -> None:
        """Replace the items. The cursor stays where it is if there are as many as before."""
        if [(i.label, i.note) for i in items] == [(i.label, i.note) for i in self.items]:
            self.items = items
            return
        if len(items) != len(self.items):
            self.at = 0
        self.items = items
        if self.is_mounted:
            self.refresh(layout=True)
            self.repaint()

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return max(cell_len(item.label) for item in self.items) + 5

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Give each item a row, or two on a phone and where a note would have no room."""
        column = max(cell_len(item.label) for item in self.items) + 5
        is_crowded = column > width // 2 and any(item.note for item in self.items)
        return len(self.items) * (2 if is_upright(viewport.width) or is_crowded else 1)

    def choose(self, item: Item) -> None:
        if self.app.screen is self.screen:
            item.do()

    def step(self, event: events.Key) -> int | None:
        """Return the place that a key moves the cursor to, or None for any other key."""
        steps = {"up": -1, "left": -1, "shift+tab": -1, "down": 1, "right": 1, "tab": 1}
        return (self.at + steps[event.key]) % len(self.items) if event.key in steps else None

    def on_key(self, event: events.Key) -> None:
        if (to := self.step(event)) is not None:
            self.at = to
            self.repaint()
            self._keep_in_sight()
        elif event.key == "enter":
            self.choose(self.items[self.at])
        else:
            return
        event.stop()

    def _keep_in_sight(self) -> None:
        if isinstance(self.parent, Widget):
            tall = max(1, self.size.height // len(self.items))
            row = Region(0, self.virtual_region.y + self.at * tall, 1, tall)
            self.parent.scroll_to_region(row, animate=False)

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        event.stop()
        if isinstance(event.action, Item):
            self.choose(event.action)

    def paint_items(self, canvas: Canvas, look: Look) -> None:
        palette = look.palette
        column = max(len(item.label) for item in self.items) + 5
        tall = max(1, canvas.area.height // len(self.items))
        width = canvas.area.width
        for n, item in enumerate(self.items):
            rect = Rect(0, n * tall, width, tall)
            chosen = n == self.at
            paper = palette.accent if chosen else palette.panel
            canvas.fill(rect, paper)
            ink = ink_on(paper) if chosen else palette.text
            label = clip(item.label, width - 3)
            canvas.write(1, rect.y, f"{'▶' if chosen else ' '} {label}", ink, bold=True)
            x = 3 if tall > 1 else column
            note_ink = ink if chosen else palette.muted
            canvas.write(x, rect.bottom - 1, clip(item.note, width - x - 1), note_ink)
            canvas.spot(rect, item)
