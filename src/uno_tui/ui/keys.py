"""The table's keys: what each does, and which can be changed."""

from collections.abc import Mapping

from uno_tui.core.errors import SetupError, quoted

# action -> its usual key, and what it does
ACTIONS = {
    "left": ("left", "choose to the left"),
    "right": ("right", "choose to the right"),
    "play": ("enter", "play what is chosen"),
    "draw": ("d", "draw, or take an attack"),
    "pass": ("p", "keep what you drew"),
    "call": ("u", "call, ahead or late"),
    "catch": ("c", "catch a missed call"),
    "hint": ("h", "ask the coach"),
    "undo": ("z", "undo"),
    "redo": ("x", "redo"),
    "scores": ("s", "score sheet"),
    "help": ("?", "keys and rules"),
}
COLOR_KEYS = {"r": "red", "y": "yellow", "g": "green", "b": "blue"}
DIGITS = "1234567890"
FIXED = {
    "escape": "menu",
    "space": "go on",
    "up": "previous",
    "shift+tab": "previous",
    "down": "next",
    "tab": "next",
    **{key: f"color {color}" for key, color in COLOR_KEYS.items()},
    **{digit: f"digit {digit}" for digit in DIGITS},
}
_JOBS = {
    "menu": "it always pauses",
    "go": "it always lifts the curtain",
    "previous": "it always chooses a card",
    "next": "it always chooses a card",
    "color": "it always chooses a colour",
    "digit": "it always chooses by place",
}
_NAMED = {"left", "right", "enter", "home", "end", "pageup", "pagedown", "backspace", "delete"}
_NAMED |= {"insert", *(f"f{number}" for number in range(1, 13))}
_SHOWN = {"left": "←", "right": "→", "escape": "esc"}


class Keymap:
    def __init__(self, changed: Mapping[str, str]) -> None:
        """Raises SetupError."""
        for action, key in changed.items():
            if action not in ACTIONS:
                raise SetupError(f"{quoted(action)} is not one of {', '.join(ACTIONS)}")
            if key in FIXED:
                raise SetupError(f"the key {key} is taken: {_JOBS[FIXED[key].split()[0]]}")
            if key not in _NAMED and not (len(key) == 1 and key.isprintable()):
                raise SetupError(f"{quoted(key)} is not a key that can be used")
        self.keys = {action: changed.get(action, key) for action, (key, _) in ACTIONS.items()}
        self._actions = dict(FIXED)
        for action, key in self.keys.items():
            if key in self._actions:
                raise SetupError(f"the key {key} cannot both {self._actions[key]} and {action}")
            self._actions[key] = action

    def action(self, key: str) -> str | None:
        return self._actions.get(key)

    def shown(self, action: str) -> str:
        key = self.keys.get(action, "escape")
        return _SHOWN.get(key, key)


def key_name(key: str, character: str | None) -> str:
    """A key as the settings name it; Caps Lock makes no difference."""
    typed = character and character.isprintable() and character != " "
    return character.lower() if character and typed else key


def own_keys(people: int) -> list[str]:
    """One key for each person, as far apart as the number row allows."""
    return [DIGITS[round(n * 9 / max(1, people - 1))] for n in range(people)]
