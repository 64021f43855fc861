"""Checking and comparing text that people chose, such as names."""

import re
import unicodedata
from typing import Literal

from uno_tui.core.errors import SetupError, quoted
from uno_tui.language import Phrase, noun, nphrase, phrase

NAME_CELLS = 20

TextKind = Literal[
    "name",
    "title",
    "word",
    "picture",
    "face",
    "bot level",
    "card's name",
    "rule set's name",
    "room's name",
    "game's title",
]
_CALLED: dict[TextKind, Phrase] = {
    "name": noun("name"),
    "title": noun("title"),
    "word": noun("word"),
    "picture": noun("picture"),
    "face": noun("face"),
    "bot level": noun("bot level"),
    "card's name": noun("card's name"),
    "rule set's name": noun("rule set's name"),
    "room's name": noun("room's name"),
    "game's title": noun("game's title"),
}


# Line breaks, and the marks that make a terminal draw text backwards.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}


_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


# What draws nothing, besides the format characters: fillers, variation selectors and tags.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\ufffc"
    "\U000e0000-\U000e0fff]"
)


_BLANKS = re.compile("[\u2800\u3164\uffa0\U0001d159]")  # as wide as a letter, and empty


_FLAG = re.compile("(\U0001f3f4[\U000e0061-\U000e007a]+\U000e007f)")  # as Scotland's is spelt


_JOINER, _NON_JOINER = "\u200d", "\u200c"
_NEVER_JOIN_THE_NEXT = "اآأإدذرزژوؤةء"


_VIRAMA = 9  # a combining class


def check_text(text: str, what: TextKind, most_cells: int) -> None:
    """Refuse a name or title that a terminal could not show as typed."""
    if not isinstance(text, str):
        raise SetupError(
            phrase("{what:a} must be text, not {given}", what=_CALLED[what], given=quoted(text))
        )
    if text.isascii() and text.isprintable() and text.strip() and len(text) <= most_cells:
        return
    from rich.cells import cell_len  # most names do without Rich

    if len(text) > most_cells * 10 or cell_len(text) > most_cells:
        raise SetupError(
            # Translators: {what} is a noun, such as "name" or "title", and {text} is in quotes.
            nphrase(
                "the {what} {text} is too long: there is room for {count} letter",
                "the {what} {text} is too long: there is room for {count} letters",
                most_cells,
                what=_CALLED[what],
                text=quoted(text),
            )
        )
    for char in text:
        if unicodedata.category(char) in _UNPRINTABLE or (
            unicodedata.bidirectional(char) in _REORDERING
        ):
            raise SetupError(
                phrase(
                    "the {what} {text} holds a character that cannot be shown",
                    what=_CALLED[what],
                    text=quoted(text),
                )
            )
    if not cell_len(text.strip()):
        raise SetupError(phrase("{what:a} cannot be empty", what=_CALLED[what]))


def name_key(name: str) -> str:
    """Return what a name is compared by, which ignores case, form and unseen marks."""
    text = unicodedata.normalize("NFKC", _BLANKS.sub(" ", name)).casefold()
    seen = "".join(part if _FLAG.fullmatch(part) else _seen(part) for part in _FLAG.split(text))
    return " ".join(unicodedata.normalize("NFKC", seen).split())


def _seen(text: str) -> str:
    text, seen = _UNSEEN.sub("", text), ""
    for at, char in enumerate(text):
        if unicodedata.category(char) != "Cf" or _shapes(seen[-1:], char, text[at + 1 : at + 2]):
            seen += char
    return seen


def _shapes(before: str, mark: str, after: str) -> bool:
    """Whether a joiner changes how its neighbours look: in emoji, Persian and Indic scripts."""
    if not before or not after or mark not in (_JOINER, _NON_JOINER):
        return False
    if unicodedata.combining(before) == _VIRAMA:
        return after.isalpha()
    if mark == _JOINER:
        return all(unicodedata.category(char) in ("So", "Sk") for char in before + after)
    are_arabic = all(unicodedata.bidirectional(char) == "AL" for char in before + after)
    return are_arabic and before not in _NEVER_JOIN_THE_NEXT


def check_seen(text: str, what: TextKind, most_cells: int) -> None:
    """Refuse what `check_text` does, and also text in which nothing can be seen."""
    check_text(text, what, most_cells)
    if not text.isascii() and not name_key(text):
        raise SetupError(phrase("a name must have something that can be seen"))
