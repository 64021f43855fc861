"""What the core raises."""

from collections.abc import Iterable


class SetupError(ValueError):
    """A match or position cannot be set up as asked."""


class IllegalMove(ValueError):
    """The rules refuse a move. The message says why, in words for a player."""


class BadNotation(IllegalMove):
    """The text is not a move at all."""


def quoted(text: object) -> str:
    """Somebody's text, made short and harmless for an error message."""
    shown = repr(text)
    return shown if len(shown) <= 40 else f"{shown[:36]}...{shown[-1]}"


def nearest(typed: object, known: Iterable[str]) -> str:
    """Suggest the known word that is most like a typed one, for an error message."""
    from difflib import get_close_matches  # only a mistake needs it

    return f"the nearest is {get_close_matches(str(typed)[:100].lower(), list(known), 1, 0)[0]}"
