"""The two keys that work on every screen: `q` quits, and `?` explains."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from uno_tui.language import marked

QUIT_KEY = "q"
HELP_KEY = "?"

KeyList = Sequence[tuple[str, str]]  # each a key, and what it does in `marked` English

FORM_KEYS: KeyList = [
    ("↑ ↓ ← →", marked("move about")),
    ("tab", marked("go to the next thing")),
    ("enter", marked("choose, or press")),
    ("space", marked("switch on or off")),
    ("esc", marked("go back")),
]


@runtime_checkable
class HasOwnHelp(Protocol):
    """A screen that opens its help by itself."""

    def show_help(self) -> None: ...


def is_for_any_screen(character: str | None) -> bool:
    return (character or "").lower() in (QUIT_KEY, HELP_KEY)


def keys_of(screen: object) -> KeyList:
    """Return what a screen's keys do: those that it lists as KEYS, or else a form's."""
    own = getattr(screen, "KEYS", FORM_KEYS)
    return [*own, (HELP_KEY, marked("keys and rules")), (QUIT_KEY, marked("quit"))]
