"""Names cut to a width, so that they can still be told apart."""

from collections.abc import Sequence
from functools import lru_cache

from rich.cells import cell_len, set_cell_size


def clip(text: str, width: int) -> str:
    """Cut a text to a width in cells, with an ellipsis if anything is lost."""
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


@lru_cache(maxsize=128)
def short_names(names: tuple[str, ...], width: int) -> tuple[str, ...]:
    """Cut names to a width. Those that begin alike lose their beginning, and not their end."""
    short = [clip(name, width) for name in names]
    for seat, name in enumerate(names):
        start = clip(name, width).removesuffix("…")
        alike = [other for other in names if other != name and other.startswith(start)]
        if short[seat] != name and alike:
            short[seat] = _by_what_differs(name, alike, width)
    return tuple(short)


def _by_what_differs(name: str, alike: Sequence[str], width: int) -> str:
    shared = max(_shared_start(name, other) for other in alike)
    if (space := name.rfind(" ", 0, shared + 1)) > 0:
        rest = name[space + 1 :]
        with_initial = f"{name[0]}. {rest}"
        short = with_initial if cell_len(with_initial) <= width else clip(rest, width)
        if len(short) > shared - space:
            return short
    ends = [_by_its_ends(one, width) for one in (name, *alike)]
    if ends.count(ends[0]) == 1 and cell_len(ends[0]) <= width:
        return ends[0]
    return clip(f"{name[0]}…{name[max(1, min(shared, len(name) - width + 2)) :]}", width)


def _by_its_ends(name: str, width: int) -> str:
    tail = max(1, width // 2)
    return f"{name[: max(1, width - tail - 1)]}…{name[-tail:]}"


def _shared_start(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(one), len(other)))
