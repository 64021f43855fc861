"""Changing values in a TOML file that somebody may have typed, without losing their comments."""

import os
from collections.abc import Callable, Mapping, MutableMapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from uno_tui.language import phrase
from uno_tui.storage.files import read_text
from uno_tui.storage.tomlfile import LIMIT, BadFile, mended, tidy_key

T = TypeVar("T")
Spelling = Callable[[str], str]


@dataclass
class Toml(Generic[T]):
    """A store's format for a struct that people also edit by hand. Their comments are kept."""

    read_file: Callable[[Path], T]  # raises BadFile
    check: Callable[[T], None]  # raises ValueError for a value that cannot be used
    keep_case: bool  # as in `read_toml`

    def read(self, path: Path, limit: int) -> T:
        if path.stat().st_size > limit:
            raise OSError(phrase("it is over the limit of {size} MB", size=limit // 2**20))
        try:
            value = self.read_file(path)
        except BadFile as fault:
            raise ValueError(fault.reason) from None
        self.check(value)
        return value

    def encode(self, value: T, path: Path) -> bytes:
        self.check(value)
        before = msgspec.to_builtins(self.read(path, LIMIT)) if os.path.lexists(path) else {}
        return edited(path, before, msgspec.to_builtins(value), keep_case=self.keep_case)


def edited(
    path: Path,
    before: Mapping[str, Any],
    after: Mapping[str, Any],
    spelling: Spelling = tidy_key,
    keep_case: bool = True,
) -> bytes:
    """Return the file with just the keys changed that differ between `before` and `after`.

    `before` is what the file was read as; a file that is missing counts as empty. `spelling`
    gives one form for all the ways to type a key or a list's item, and `keep_case` is as in
    `read_toml`. Raises OSError, or ValueError if the file is no longer TOML.
    """
    import tomlkit  # slow to import, and only writing needs it

    # A comment in an old code page goes back into the file byte for byte.
    typed = read_text(path, LIMIT, "surrogateescape") if os.path.lexists(path) else ""
    document = tomlkit.parse(mended(typed, keep_case))
    _edit_table(document, before, after, spelling)
    text = document.as_string()
    if "\r\n" in typed:
        text = text.replace("\n", "\r\n")
    return text.encode(errors="surrogateescape")


def _edit_table(
    table: MutableMapping[str, Any],
    before: Mapping[str, Any],
    after: Mapping[str, Any],
    spelling: Spelling,
    is_inner: bool = False,
) -> None:
    """Change in place the keys of a table that differ between `before` and `after`."""
    as_typed = {spelling(key): key for key in table}
    for name in {**before, **after}:
        old, new = before.get(name), after.get(name)
        if old == new:
            continue
        key = as_typed.get(spelling(name), name)
        there = table.get(key)
        if new is None and is_inner:
            table.pop(key, None)
        elif isinstance(there, MutableMapping):  # its heading stays, with the comments under it
            _edit_table(there, old or {}, new or {}, spelling, is_inner=True)
        elif isinstance(there, list):
            _edit_list(there, new or (), spelling)
        elif new is None:
            table.pop(key, None)
        else:
            table[key] = new


def _edit_list(items: list[Any], wanted: Any, spelling: Spelling) -> None:
    """Remove and add items one by one, so that the others keep their comments."""

    def form(item: Any) -> object:
        return spelling(item) if isinstance(item, str) else list(item)

    wanted_forms = [form(item) for item in wanted]
    for place in reversed(range(len(items))):
        if form(items[place]) not in wanted_forms:
            del items[place]
    for item in wanted:
        if form(item) not in map(form, items):
            items.append(item)
