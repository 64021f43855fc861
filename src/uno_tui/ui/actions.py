"""What a key or a click at the table stands for."""

from enum import Enum, auto

from msgspec import Struct

from uno_tui.core.cards import Color


class Do(Enum):
    """Those that can be given a key are named as in the settings."""

    LEFT = auto()
    RIGHT = auto()
    PREVIOUS = auto()
    NEXT = auto()
    PLAY = auto()
    DRAW = auto()
    PASS = auto()
    ACCEPT = auto()
    CHALLENGE = auto()
    CALL = auto()
    CATCH = auto()
    HINT = auto()
    UNDO = auto()
    REDO = auto()
    SCORES = auto()
    HELP = auto()
    MENU = auto()
    GO_ON = auto()
    CANCEL = auto()
    EARLIER = auto()  # in the log
    LATER = auto()
    SAY = auto()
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


class OwnKey(Struct, frozen=True):
    seat: int


class Seek(Struct, frozen=True):
    """To a move of a replay."""

    index: int


Action = Do | Digit | PickColor | PickCard | PickAnswer | PickSeat | OwnKey
