"""The two keys that work on every screen: `q` quits, and `?` explains."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

QUIT_KEYS = ("q", "й")  # the same key, on a Cyrillic layout too
HELP_KEY = "?"

KeyList = Sequence[tuple[str, str]]  # each a key, and what it does

FORM_KEYS: KeyList = [
    ("↑ ↓ ← →", "move about"),
    ("tab", "go to the next thing"),
    ("enter", "choose, or press"),
    ("space", "switch on or off"),
    ("esc", "go back"),
]


@runtime_checkable
class HasOwnHelp(Protocol):
    """A screen that opens its help by itself."""

    def show_help(self) -> None: ...


def is_for_any_screen(character: str | None) -> bool:
    return (character or "").lower() in (*QUIT_KEYS, HELP_KEY)


def keys_of(screen: object) -> KeyList:
    """Return what a screen's keys do: those that it lists as KEYS, or else a form's."""
    return [*getattr(screen, "KEYS", FORM_KEYS), ("?", "keys and rules"), ("q", "quit")]
