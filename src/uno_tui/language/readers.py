"""Who is reading. Guests share one process, so each viewer's tasks carry their own Reader."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from uno_tui.language.catalogues import ENGLISH

P = ParamSpec("P")
T = TypeVar("T")


class Reader:
    """One viewer. Setting `language` changes it at once for every task that they have."""

    def __init__(self, language: str = ENGLISH) -> None:
        self.language = language


_reader: ContextVar[Reader | None] = ContextVar("reader", default=None)


@contextmanager
def reading(reader: Reader) -> Iterator[Reader]:
    """Make words for a reader, here and in every task that is started from here."""
    token = _reader.set(reader)
    try:
        yield reader
    finally:
        _reader.reset(token)


def current_reader() -> Reader:
    """Return whoever is reading, or with no reader a new one, of English."""
    return _reader.get() or Reader()


def current_language() -> str:
    """Return the code of the reader's language. With no reader, as for a program, it is English."""
    reader = _reader.get()
    return reader.language if reader else ENGLISH


def cached_by_language(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Cache a function whose result holds words, apart for each language."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(maxsize=size)
        def in_language(language: str, /, *args: Any, **kwargs: Any) -> T:
            return function(*args, **kwargs)

        @wraps(function)
        def cached(*args: Any, **kwargs: Any) -> T:
            return in_language(current_language(), *args, **kwargs)

        return cached

    return decorate
