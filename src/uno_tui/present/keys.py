"""The actions that have a key, and their usual keys, which the terminal and the page share."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct

from uno_tui.language import marked


class UsualKey(NamedTuple):
    key: str
    meaning: str  # in English, to be `translated` where it is shown


# By the name that the action has in the settings.
USUAL_KEYS = {
    "left": UsualKey("left", marked("choose to the left")),
    "right": UsualKey("right", marked("choose to the right")),
    "play": UsualKey("enter", marked("play what is chosen")),
    # Translators: what a key does: draw a card.
    "draw": UsualKey("d", marked("draw")),
    "pass": UsualKey("p", marked("keep what you drew")),
    "call": UsualKey("u", marked("call UNO")),
    "catch": UsualKey("c", marked("catch a missed call")),
    "hint": UsualKey("h", marked("ask the coach")),
    "hurry": UsualKey("f", marked("hurry the bots, if alone")),
    "undo": UsualKey("z", marked("undo")),
    "redo": UsualKey("x", marked("redo")),
    "scores": UsualKey("s", marked("score sheet")),
    "help": UsualKey("?", marked("keys and rules")),
}
SAY_KEY = "t"


class Do(Enum):
    """An action that needs no details. One that can have a key is named as in the settings."""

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
    SAY = auto()
    SCORES = auto()
    MENU = auto()
    HELP = auto()
    GO_ON = auto()
    HURRY = auto()
    CANCEL = auto()


class OwnKey(Struct, frozen=True):
    """Catch, call late or jump in for one of several people at a keyboard."""

    seat: int
