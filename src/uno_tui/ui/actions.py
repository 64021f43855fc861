"""What a key or a click at the table stands for."""

from enum import Enum, auto

from msgspec import Struct

from uno_tui.core.cards import Color
from uno_tui.present.keys import Do, OwnKey


class Browse(Enum):
    """A key that only looks round. LEFT and RIGHT are named as in the settings."""

    LEFT = auto()
    RIGHT = auto()
    PREVIOUS = auto()
    NEXT = auto()
    EARLIER = auto()
    LATER = auto()
    PLAYERS = auto()
    NOTHING = auto()


class Digit(Struct, frozen=True):
    """A key of the number row."""

    place: int  # along the number row, from 0


class PickColor(Struct, frozen=True):
    """A colour's key: r, y, g or b."""

    color: Color


class PickCard(Struct, frozen=True):
    """A click on a card, by its place in the hand."""

    index: int


class PickAnswer(Struct, frozen=True):
    """A click on one of a question's answers."""

    index: int


class PickSeat(Struct, frozen=True):
    """A click on a seat."""

    seat: int


class Seek(Struct, frozen=True):
    """A jump to a move of a replay."""

    index: int


Action = Do | Browse | Digit | PickColor | PickCard | PickAnswer | PickSeat | OwnKey


def named(setting: str) -> Do | Browse:
    """Return the action that has this name among the settings' keys."""
    return Browse.__members__.get(setting.upper()) or Do[setting.upper()]
