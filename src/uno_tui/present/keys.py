"""The usual keys at the table, which the terminal and the page share."""

from typing import NamedTuple


class UsualKey(NamedTuple):
    key: str
    meaning: str


# By the name that the action has in the settings.
USUAL_KEYS = {
    "left": UsualKey("left", "choose to the left"),
    "right": UsualKey("right", "choose to the right"),
    "play": UsualKey("enter", "play what is chosen"),
    "draw": UsualKey("d", "draw, or take an attack"),
    "pass": UsualKey("p", "keep what you drew"),
    "call": UsualKey("u", "call, ahead or late"),
    "catch": UsualKey("c", "catch a missed call"),
    "hint": UsualKey("h", "ask the coach"),
    "hurry": UsualKey("f", "hurry the bots, if alone"),
    "undo": UsualKey("z", "undo"),
    "redo": UsualKey("x", "redo"),
    "scores": UsualKey("s", "score sheet"),
    "help": UsualKey("?", "keys and rules"),
}
SAY_KEY = "t"
