"""The sizes of window at which the screens change their layout."""

from typing import NamedTuple


class WindowSize(NamedTuple):
    """The size of a window, in cells."""

    columns: int
    rows: int


LEAST_WIDE = WindowSize(80, 24)
LEAST_UPRIGHT = WindowSize(46, 36)
LARGE = WindowSize(130, 40)  # from here on, there is room for what would else be a key away
TALL = 32  # rows, from which forms spread out


def fits(width: int, height: int) -> bool:
    """Whether a window is large enough to play in."""
    return any(width >= columns and height >= rows for columns, rows in (LEAST_WIDE, LEAST_UPRIGHT))


def is_upright(width: int) -> bool:
    """Whether a window is as narrow as a phone. What can be tapped is then two rows high."""
    return width < LEAST_WIDE.columns


def is_large(width: int, height: int) -> bool:
    return width >= LARGE.columns and height >= LARGE.rows
