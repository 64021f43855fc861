"""What a key or a click at the table stands for."""

from enum import Enum, auto

from msgspec import Struct

from uno_tui.core.cards import Color
from uno_tui.present.actions import OwnKey
from uno_tui.present.offers import Do


class Browse(Enum):
    """What moves only the cursor, or the log. Two are named as in the settings."""

    LEFT = auto()
    RIGHT = auto()
    PREVIOUS = auto()
    NEXT = auto()
    EARLIER = auto()
    LATER = auto()
    NOTHING = auto()


class Digit(Struct, frozen=True):
    place: int  # along the number row, from 0


class PickColor(Struct, frozen=True):
    color: Color


class PickCard(Struct, frozen=True):
    index: int


class PickAnswer(Struct, frozen=True):
    index: int


class PickSeat(Struct, frozen=True):
    seat: int


class Seek(Struct, frozen=True):
    """Go to a move of a replay."""

    index: int


Action = Do | Browse | Digit | PickColor | PickCard | PickAnswer | PickSeat | OwnKey


def named(setting: str) -> Do | Browse:
    """The action that a key is given for in the settings."""
    return Browse.__members__.get(setting.upper()) or Do[setting.upper()]
