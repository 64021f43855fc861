"""A Look: the theme, and whether pixels can be shown."""

from msgspec import Struct

from uno_tui.art.themes import Palette
from uno_tui.core.cards import Color

SHAPES: dict[Color | None, str] = {"red": "▲", "yellow": "●", "green": "■", "blue": "◆", None: ""}


class Look(Struct, frozen=True, cache_hash=True):
    palette: Palette
    pixels: bool = True  # pictures and shades; else outlines and faces made of letters
