"""Menus as data: a front end draws them as lists or buttons, and plain text reads their words."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from msgspec import Struct

from uno_tui.core.cards import Card
from uno_tui.room.protocol import Door, RoomCommand


class Go(Enum):
    """A place that the front end opens by itself."""

    TABLE = auto()
    NAME = auto()
    RULES = auto()
    SAVES = auto()
    OWN_EDITION = auto()
    LEAVE = auto()


class Show(Struct, frozen=True):
    """An invitation to show."""

    whose: int | Door


class Edit(Struct, frozen=True):
    """A value for a key: a change to the rules of the next game, or a name that was asked for."""

    key: str
    value: str


class AskForText(Struct, frozen=True):
    """A question whose answer is the text of an Edit."""

    key: str
    title: str
    value: str


MenuAction = RoomCommand | Edit


class Choice(Struct, frozen=True):
    """One entry of a menu, and what choosing it does."""

    word: str  # the same in every language, and no other in its menu has it
    label: str
    does: "MenuAction | AskForText | Go | Show | Menu"
    note: str = ""
    is_on: bool | None = None  # of a switch, or of one among several
    asks: str = ""  # before it is done
    is_switch: bool = False  # it is on or off, and not one among several
    card: Card | None = None  # to be pictured with it
    yes: str = ""  # the answer that does it, if not its label


class Menu(Struct, frozen=True):
    """A title, and the choices under it."""

    title: str
    choices: Sequence[Choice]
    stays_open: bool = False  # after a choice

    def everything(self) -> Iterator[Choice]:
        for choice in self.choices:
            yield choice
            if isinstance(choice.does, Menu):
                yield from choice.does.everything()

    def at(self, path: Sequence[str]) -> "Menu | None":
        """The menu that these words lead to, if they still do."""
        if not path:
            return self
        found = next((one.does for one in self.choices if one.word == path[0]), None)
        return found.at(path[1:]) if isinstance(found, Menu) else None
