"""A Look: the theme, and what the terminal can show."""

from msgspec import Struct

from uno_tui.art.themes import Palette
from uno_tui.core.cards import Color

SHAPES: dict[Color | None, str] = {"red": "▲", "yellow": "●", "green": "■", "blue": "◆", None: ""}


class Look(Struct, frozen=True, cache_hash=True):
    palette: Palette
    pixels: bool = True  # half-block pictures and shades; else outlines and faces made of letters
