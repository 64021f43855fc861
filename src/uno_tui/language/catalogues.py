"""The languages that there are, each with its compiled catalogue."""

from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

ENGLISH = "en"
FOLDER = Path(__file__).with_name("compiled")  # CODE.mo, made when the package is built
LOADED: dict[str, NullTranslations] = {ENGLISH: NullTranslations()}  # English has nothing to load


@cache
def codes() -> tuple[str, ...]:
    """Return the code of every language, with English first."""
    return ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.mo"))


def catalogue(code: str) -> NullTranslations:
    """Return a language's messages, which are read when they are first needed."""
    if code not in LOADED:
        with (FOLDER / f"{code}.mo").open("rb") as file:
            LOADED[code] = GNUTranslations(file)
    return LOADED[code]


def nearest_language(wanted: Iterable[str]) -> str:
    """Return the code for the first wish that can be met, such as de_AT.UTF-8, or else English."""
    for wish in wanted:
        if code := known_language(wish):
            return code
    return ENGLISH


def known_language(wish: str) -> str | None:
    """Return the code of a wish's own language, in its country's form if there is one."""
    tag = wish.strip().lower().replace("-", "_").partition(".")[0].partition("@")[0]
    if tag in ("c", "posix"):
        return ENGLISH
    if tag in LOADED:
        return tag
    exact = (code for code in codes() if code.lower() == tag)
    near = (code for code in codes() if code.partition("_")[0] == tag.partition("_")[0])
    return next(exact, None) or next(near, None)
