"""The table's keys: what each does, and which can be changed."""

from collections.abc import Mapping

from uno_tui.core.cards import COLORS
from uno_tui.core.errors import SetupError, quoted
from uno_tui.language import Phrase, marked, phrase
from uno_tui.present.keys import SAY_KEY, USUAL_KEYS, Do
from uno_tui.ui.actions import Action, Browse, Digit, PickColor, named

DIGITS = "1234567890"
_PAUSES = marked("the key {key} is taken: it always pauses")
_GOES_ON = marked("the key {key} is taken: it always goes on")
_CHOOSES_A_CARD = marked("the key {key} is taken: it always chooses a card")
_CHOOSES_A_COLOR = marked("the key {key} is taken: it always chooses a colour")
_CHOOSES_BY_PLACE = marked("the key {key} is taken: it always chooses by place")
# The keys that cannot be changed: key -> its action, and what to tell whoever tries
FIXED: dict[str, tuple[Action, str]] = {
    "escape": (Do.MENU, _PAUSES),
    "space": (Do.GO_ON, _GOES_ON),
    **dict.fromkeys(("up", "shift+tab"), (Browse.PREVIOUS, _CHOOSES_A_CARD)),
    **dict.fromkeys(("down", "tab"), (Browse.NEXT, _CHOOSES_A_CARD)),
    **{color[0]: (PickColor(color), _CHOOSES_A_COLOR) for color in COLORS},
    **{digit: (Digit(place), _CHOOSES_BY_PLACE) for place, digit in enumerate(DIGITS)},
}
# The keys that work unless the settings give them to something else.
_UNLESS_TAKEN: dict[str, Action] = {
    "pageup": Browse.EARLIER,
    "pagedown": Browse.LATER,
    "i": Browse.PLAYERS,
    SAY_KEY: Do.SAY,
}
# The keys that can be chosen, besides those that type a letter.
_NAMED = {"left", "right", "enter", "home", "end", "pageup", "pagedown", "backspace", "delete"}
_NAMED |= {"insert", *(f"f{number}" for number in range(1, 13))}
_SHOWN = {"left": "←", "right": "→", "escape": "esc"}


class Keymap:
    """Which key does what: the usual keys, with the changes from the settings."""

    def __init__(self, changed: Mapping[str, str]) -> None:
        """Take the changed keys, by action. Raise SetupError if one cannot be used."""
        for action, key in changed.items():
            if action not in USUAL_KEYS:
                known = ", ".join(USUAL_KEYS)
                raise SetupError(
                    phrase("{name} is not one of {known}", name=quoted(action), known=known)
                )
            if key in FIXED:
                raise SetupError(Phrase(FIXED[key][1], {"key": key}))
            if key not in _NAMED and not (len(key) == 1 and key.isprintable()):
                raise SetupError(phrase("{key} is not a key that can be used", key=quoted(key)))
        self.keys = {action: changed.get(action, key) for action, (key, _) in USUAL_KEYS.items()}
        if "hurry" not in changed and self.keys["hurry"] in changed.values():
            del self.keys["hurry"]  # one can play without it, so its usual key may be given away
        action_by_key: dict[str, str] = {}
        for action, key in self.keys.items():
            if action_by_key.setdefault(key, action) != action:
                raise SetupError(
                    # Translators: {one} and {other} are names in settings.toml, such as "draw".
                    phrase(
                        "the key {key} cannot both {one} and {other}",
                        key=key,
                        one=action_by_key[key],
                        other=action,
                    )
                )
        self._actions = _UNLESS_TAKEN | {key: action for key, (action, _) in FIXED.items()}
        self._actions |= {key: named(action) for key, action in action_by_key.items()}

    def action(self, key: str) -> Action | None:
        """Return what a key does, if anything."""
        return self._actions.get(key)

    def shown(self, action: Do | Browse) -> str:
        """Return the name to show for an action's key, or an empty text if it has none."""
        key = next((key for key, bound in self._actions.items() if bound is action), "")
        return _SHOWN.get(key, key)


def key_name(key: str, character: str | None) -> str:
    """Return a key's name as the settings give it. Caps Lock makes no difference."""
    typed = character and character.isprintable() and character != " "
    return character.lower() if character and typed else key


def own_key(seat: int, seats: int) -> int:
    """Return a seat's own place on the number row. They are as far apart as the row allows."""
    return round(seat * (len(DIGITS) - 1) / (seats - 1))
