"""One of a room's menus. It follows the room, and closes if it has nothing left to offer."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical

from uno_tui.language import trp
from uno_tui.present.choices import Choice, Menu
from uno_tui.room.protocol import RoomSnapshot
from uno_tui.ui.services import RoomServices
from uno_tui.ui.widgets.controls import text
from uno_tui.ui.widgets.dialogs import Dialog
from uno_tui.ui.widgets.menu_list import Item, MenuList


class ChoicesScreen(Dialog[None]):
    """A dialog for the Menu that `menu_of` makes from the room as it is now."""

    def __init__(
        self,
        room: RoomServices,
        menu_of: Callable[[RoomSnapshot], Menu | None],
        path: Sequence[str] = (),
    ) -> None:
        super().__init__()
        self._room = room
        self._menu_of = menu_of
        self._path = path
        self._menu = menu_of(room.now) or Menu("", [])
        self._list = MenuList(self._items())

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield text(self._menu.title, "heading")
            yield self._list

    def follow(self) -> None:
        if menu := self._menu_of(self._room.now):
            self._menu = menu
            self._list.offer(self._items())
        elif self.is_mounted:
            self.close()

    def on_screen_resume(self) -> None:
        self.follow()

    def _items(self) -> list[Item]:
        marks = {True: "[x] ", False: "[ ] ", None: ""}
        items = [
            Item(marks[choice.is_on] + choice.label, partial(self._choose, choice), choice.note)
            for choice in self._menu.choices
        ]
        way_out = trp("button", "Done") if self._menu.stays_open else trp("button", "Back")
        return [*items, Item(way_out, self.close)]

    def _choose(self, choice: Choice) -> None:
        if not self._menu.stays_open:
            self.close()
        self._room.choose(choice, self._path)
