"""The ways to write a message. `scripts/translations.py` finds each by its function's name."""

from uno_tui.language.catalogues import catalogue
from uno_tui.language.phrases import NEXT_FORM, Phrase
from uno_tui.language.readers import current_language

NAME = "name"  # the context of the names of things, which other messages put into their places


def tr(english: str, /, **places: object) -> str:
    """Return a message in the reader's language."""
    return Phrase(english, places).in_form("")


def trn(one: str, many: str, count: int, /, **places: object) -> str:
    """Return a message that depends on a number, which fills the place "count"."""
    return str(nphrase(one, many, count, **places))


def trp(context: str, english: str, /, **places: object) -> str:
    """Return a message whose English has more than one meaning, in the meaning of `context`."""
    return Phrase(english, places, context).in_form("")


def phrase(english: str, /, **places: object) -> Phrase:
    """Return a message for whoever comes to read it, as in an error or in what guests share."""
    return Phrase(english, places)


def nphrase(one: str, many: str, count: int, /, **places: object) -> Phrase:
    """Return a `phrase` that depends on a number, which fills the place "count"."""
    return Phrase(one, {"count": count, **places}, plural=many)


def noun(english: str) -> Phrase:
    """Return the name of a thing, such as a rank or a colour."""
    if "{" in english or "}" in english or NEXT_FORM in english:  # a family's word, and no message
        return Phrase("{word}", {"word": english}, NAME)
    return Phrase(english, {}, NAME)


def marked(english: str, context: str = "") -> str:
    """Return English as it is, and have it in the catalogues for `translated`."""
    return english


def translated(english: str, context: str = "") -> str:
    """Return text that was `marked`, or is in a shipped file, in the reader's language."""
    messages = catalogue(current_language())
    if not english:
        return ""
    found = messages.pgettext(context, english) if context else messages.gettext(english)
    return english if found == english else found.partition(NEXT_FORM)[0]
