"""Textual's controls, one row high, with users' text kept as text."""

from collections.abc import Iterable
from typing import TypeVar

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Checkbox, Input, Label, OptionList, Select

from uno_tui.ui.sizes import is_upright
from uno_tui.ui.textual_private import BoxedMark, page_to_the_ends, relabel

T = TypeVar("T")


class DropDown(Select[T]):
    """A list that drops down at Enter or Space. The arrows move on to the next control."""

    BINDINGS = [
        Binding("up", "app.focus_previous", show=False),
        Binding("down", "app.focus_next", show=False),
    ]

    class Browsed(Message):
        """The open list's highlight has moved; `index` is None once the list has closed."""

        def __init__(self, choice: Widget, index: int | None) -> None:
            super().__init__()
            self.choice = choice
            self.index = index

    def __init__(self, options: Iterable[tuple[str, T]], value: T, id: str | None = None) -> None:
        super().__init__(self._shown(options), value=value, allow_blank=False, compact=True, id=id)

    def _shown(self, options: Iterable[tuple[str, T]]) -> list[tuple[Content, T]]:
        end = "\n" if is_upright(self.app.size.width) else ""  # a second row, for a finger
        return [(Content(label + end), option) for label, option in options]

    def on_mount(self, event: events.Mount) -> None:
        if not self.display:  # its screen closed meanwhile, and its parts were never made
            event.prevent_default()
            return
        overlay = self.query_one(OptionList)
        page_to_the_ends(overlay)

        def browsed() -> None:
            self.post_message(self.Browsed(self, overlay.highlighted if self.expanded else None))

        self.watch(overlay, "highlighted", browsed, init=False)
        self.watch(self, "expanded", browsed, init=False)

    def offer(self, options: Iterable[tuple[str, T]], value: T) -> None:
        """Replace the options, and choose `value` among them."""
        self.set_options(self._shown(options))
        self.value = value
        relabel(self)


class Switch(BoxedMark, Checkbox):
    """A check box with a label."""

    def __init__(self, label: str, value: bool, id: str) -> None:
        super().__init__(Content(label), value, id=id, compact=True)


class Field(Horizontal):
    """A row of a form. Its label is widened to the longest beside it, as far as its style lets."""

    def __init__(self, label: str, control: Widget, id: str | None) -> None:
        self._label = text(label)
        self._label_width = cell_len(label) + 1
        super().__init__(self._label, control, classes="field", id=id)

    def on_mount(self) -> None:
        width = self._label.styles.width
        if width and width.is_cells:
            rows = (row for row in (self, *self.siblings) if isinstance(row, Field))
            alike = (row for row in rows if row.classes == self.classes)
            self._label.styles.min_width = max(row._label_width for row in alike)


def text(words: str, classes: str = "", id: str | None = None) -> Label:
    """Make a label whose words are never read as markup."""
    return Label(Content(words), classes=classes, id=id)


def text_box(value: str = "", placeholder: str = "", id: str | None = None) -> Input:
    made = Input(value, placeholder, compact=True, max_length=500, id=id)
    made.cursor_blink = False
    return made


def button(label: str, id: str) -> Button:
    made = Button(Content(label), id=id, compact=True)
    made.active_effect_duration = 0  # else a quick second press is lost
    return made


def buttons(**labels: str) -> Horizontal:
    """Make a row of buttons. Each keyword is a button's id."""
    return Horizontal(*(button(label, id) for id, label in labels.items()), classes="buttons")


def field(label: str, control: Widget, id: str | None = None) -> Horizontal:
    """Make a row of a form: a label, and its control."""
    return Field(label, control, id)
