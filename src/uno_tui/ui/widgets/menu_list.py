"""A short list of things to do, one above the other."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from textual import events

from uno_tui.ui.colors import ink_on
from uno_tui.ui.paint.canvas import Canvas, clip
from uno_tui.ui.paint.look import Look
from uno_tui.ui.widgets.painting import Painting


class Item(Struct, frozen=True):
    label: str
    do: Callable[[], object]
    note: str = ""


class MenuList(Painting, can_focus=True):
    """Lighter than Textual's OptionList, which would cost the first frame its import."""

    def __init__(self, items: Sequence[Item], width: int) -> None:
        super().__init__(self._paint_items)
        self.styles.width = width
        self.items: Sequence[Item] = ()
        self.offer(items)

    def offer(self, items: Sequence[Item]) -> None:
        if [(i.label, i.note) for i in items] != [(i.label, i.note) for i in self.items]:
            self.at = 0
        self.items = items
        self.styles.height = len(items)
        if self.is_mounted:
            self.repaint()

    def choose(self, item: Item) -> None:
        if self.app.screen is self.screen:
            item.do()

    def on_key(self, event: events.Key) -> None:
        steps = {"up": -1, "left": -1, "shift+tab": -1, "down": 1, "right": 1, "tab": 1}
        if event.key in steps:
            self.at = (self.at + steps[event.key]) % len(self.items)
            self.repaint()
        elif event.key == "enter":
            self.choose(self.items[self.at])
        else:
            return
        event.stop()

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        event.stop()
        if isinstance(event.action, Item):
            self.choose(event.action)

    def _paint_items(self, canvas: Canvas, look: Look) -> None:
        palette = look.palette
        column = max(len(item.label) for item in self.items) + 5
        for y, item in enumerate(self.items):
            row, chosen = canvas.area.row(y), y == self.at
            canvas.fill(row, palette.accent if chosen else palette.panel)
            ink = ink_on(palette.accent) if chosen else palette.text
            canvas.write(1, y, f"{'▶' if chosen else ' '} {item.label}", ink, bold=True)
            note = clip(item.note, row.width - column - 1)
            canvas.write(column, y, note, ink if chosen else palette.muted)
            canvas.spot(row, item)
