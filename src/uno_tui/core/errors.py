"""What the core raises."""

from collections.abc import Iterable

from uno_tui.language import Phrase, phrase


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


def nearest(typed: object, known: Iterable[str]) -> Phrase:
    """Suggest the known word that is most like a typed one, for an error message."""
    from difflib import get_close_matches  # only a mistake needs it

    (word,) = get_close_matches(str(typed)[:100].lower(), list(known), 1, 0)
    # Translators: after a semicolon, it suggests the known word that is most like a mistyped one.
    return phrase("the nearest is {word}", word=word)


def unknown(what: Phrase, typed: object, known: Iterable[str]) -> Phrase:
    """Say that there is no such thing as was typed, and suggest the nearest that there is."""
    # Translators: {what} is a noun, such as "house rule", and {typed} is in quotes.
    return phrase(
        "there is no {what} {typed}; {advice}",
        what=what,
        typed=quoted(typed),
        advice=nearest(typed, known),
    )


def under_key(key: str, fault: object) -> Phrase:
    """Put a file's key, or its name, before what is wrong there."""
    return Phrase("{key}: {fault}", {"key": key, "fault": fault})
