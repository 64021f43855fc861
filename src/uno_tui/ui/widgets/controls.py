"""Textual's controls, one row high, with users' text kept as text."""

from collections.abc import Iterable
from math import ceil
from typing import TypeVar

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.containers import Container, Horizontal
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Checkbox, Input, Label, OptionList, Select

from uno_tui.ui.sizes import is_upright
from uno_tui.ui.textual_private import BoxedMark, page_to_the_ends, relabel

T = TypeVar("T")

_PADDING = 2  # columns, around a button's label
_NARROWEST = 6  # columns, of a button
_ACROSS = 4  # buttons, where a wide window's are too many for one row
_BOX = 5  # columns, of a switch's box and the spaces around its label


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
        self.least_width = _BOX + cell_len(label)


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


class ButtonRow(Horizontal):
    """A row of buttons. Where they share an upright window, a long label gets more of it."""

    def on_resize(self) -> None:
        if not is_upright(self.app.size.width):
            return
        row = list(self.query(Button))
        widths = [_width(one) for one in row]
        if sum(widths) + len(row) > self.size.width:
            widths = [_wrapped_width(one) for one in row]
        for one, width in zip(row, widths, strict=True):
            one.styles.min_width = width


class ButtonGrid(Container):
    """A screen's buttons, in one row if they fit and else in a grid."""

    def __init__(self, *buttons: Button, upright: int = 3) -> None:
        """A phone shows `upright` buttons in a row."""
        super().__init__(*buttons, id="choices")
        self._upright = upright
        self._buttons = buttons

    def on_resize(self) -> None:
        self.fit()

    def fit(self) -> int:
        """Share out the width by the labels as they are now. Return the rows that are taken."""
        width = self.app.size.width
        upright = is_upright(width)
        shown = [one for one in self._buttons if one.display]
        widths = [(_wrapped_width if upright else _width)(one) for one in shown]
        is_crowded = sum(widths) + len(shown) - 1 > width
        self.set_class(is_crowded and not upright, "-crowded")
        if not (upright or is_crowded):
            return 1
        across = self.styles.grid_size_columns = self._upright if upright else _ACROSS
        columns = [max([_NARROWEST, *widths[n::across]]) for n in range(across)]
        are_alike = (max(columns) + 1) * across - 1 <= width
        self.styles.grid_columns = "1fr" if are_alike else " ".join(f"{n}fr" for n in columns)
        return ceil(len(shown) / across) * (2 if upright else 1)


def _width(one: Button) -> int:
    return cell_len(str(one.label)) + _PADDING


def _wrapped_width(one: Button) -> int:
    """Return the least width at which no word of a button's label is broken."""
    return max(map(cell_len, str(one.label).split()), default=0) + _PADDING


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
    return ButtonRow(*(button(label, id) for id, label in labels.items()), classes="buttons")


def field(label: str, control: Widget, id: str | None = None) -> Horizontal:
    """Make a row of a form: a label, and its control."""
    return Field(label, control, id)
