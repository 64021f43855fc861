"""The pictures in the art folder. Its files are data; docs/architecture.md gives their form."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from uno_tui.core.cards import COLORS
from uno_tui.ui.colors import ink_on
from uno_tui.ui.paint.canvas import Canvas, Pixels, from_pixels
from uno_tui.ui.paint.look import Look

SMALL, MEDIUM, LARGE = range(3)


class Picture(Struct):
    small: str
    medium: str = ""
    large: str = ""
    text: list[str] = []
    name: str = ""
    long_name: str = ""  # where there is room


class Sheet(Struct):
    palette: dict[str, str]
    pictures: dict[str, Picture]


@cache
def sheet(name: str) -> Sheet:
    path = Path(__file__).parents[1] / "art" / f"{name}.toml"
    return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), Sheet)


def pixels(look: Look, sheet_name: str, key: str, size: int, suit: str | None = None) -> Pixels:
    art = sheet(sheet_name)
    picture = art.pictures[key]
    colors = {str(n): look.palette.suit(color) for n, color in enumerate(COLORS, start=1)}
    suit = suit or look.palette.accent
    colors |= {**art.palette, "*": suit, "!": ink_on(suit)}
    rows = (picture.small, picture.medium, picture.large)[size].split()
    return [[colors.get(letter) for letter in row] for row in rows]


@cache
def scenery(look: Look, sheet_name: str, key: str, size: int) -> Canvas:
    if look.pixels:
        return from_pixels(pixels(look, sheet_name, key, size))
    lines = sheet(sheet_name).pictures[key].text
    picture = Canvas(max(map(len, lines)), len(lines))
    for y, line in enumerate(lines):
        picture.write(0, y, line, look.palette.text, bold=True)
    return picture
