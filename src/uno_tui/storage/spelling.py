"""The one spelling of a word, a number or a file's name, however somebody typed it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from uno_tui.core.shown_text import name_key


def letters(text: str) -> str:
    return re.sub(r"[\W_]|\buno\b", "", name_key(text).replace("colour", "color"))


def one_of(titles: Mapping[str, str], typed: object) -> str:
    spellings = _spellings(tuple(titles.items()))
    return spellings.get(letters(str(typed)), str(typed).replace("_", "-"))


@lru_cache(32)  # every key of a file is looked up among the same few words
def _spellings(titles: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return {letters(text): name for name, title in titles for text in (name, title)}


def whole_number(typed: Any) -> Any:
    """A whole number, even in quotes. The check refuses all else: 1.000 may be 1, or 1,000."""
    if isinstance(typed, str) and re.fullmatch(r"[0-9]{1,9}|[0-9]{1,3}(,[0-9]{3}){1,2}", typed):
        return int(typed.replace(",", ""))
    return typed


def slug(name: str) -> str:
    """Letters, digits and hyphens alone, so that no name can be a path."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name_key(name))))[:50]
