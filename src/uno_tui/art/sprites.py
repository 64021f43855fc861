"""The pictures in the art folder. Its files are data; docs/architecture.md gives their form."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from uno_tui.art.colors import ink_on
from uno_tui.art.look import Look
from uno_tui.core.cards import COLORS
from uno_tui.storage.tomlfile import read_bundled

TINY, SMALL, MEDIUM, LARGE = range(4)
Sprite = list[list[str | None]]


class Picture(Struct):
    tiny: str = ""
    small: str = ""
    medium: str = ""
    large: str = ""
    text: list[str] = []
    name: str = ""
    long_name: str = ""  # where there is room
    sound: str = ""
    shot: str = ""  # the picture that flies at its victim, if not its own
    symbol: str = ""  # a rank in a letter or two
    doubles: bool = False  # it still looks right at twice the size, as a plus or an arrow does not


class ArtFile(Struct):
    palette: dict[str, str]
    pictures: dict[str, Picture]
    samples: dict[str, list[str]] = {}  # cards to show off, by where they are shown


@cache
def sheet(name: str) -> ArtFile:
    path = Path(__file__).parent / "pictures" / f"{name}.toml"
    return msgspec.convert(read_bundled(path), ArtFile)


def drawn(sheet_name: str, key: str, size: int, colors: Mapping[str, str]) -> Sprite:
    art = sheet(sheet_name)
    picture, colors = art.pictures[key], {**art.palette, **colors}
    rows = (picture.tiny, picture.small, picture.medium, picture.large)[size] or picture.small
    return [[colors.get(letter) for letter in row] for row in rows.split()]


def suits(look: Look) -> dict[str, str]:
    return {str(n): look.palette.suit(color) for n, color in enumerate(COLORS, start=1)}


def pixels(look: Look, sheet_name: str, key: str, size: int, suit: str | None = None) -> Sprite:
    suit = suit or look.palette.accent
    return drawn(sheet_name, key, size, suits(look) | {"*": suit, "!": ink_on(suit)})


def blank(width: int, height: int, color: str | None = None) -> Sprite:
    return [[color] * width for _ in range(height)]


def stamp(onto: Sprite, sprite: Sprite, x: int, y: int, halo: str | None = None) -> None:
    """Whatever falls past an edge is cut off. A halo keeps what lies below from touching it."""
    if halo:
        shadow: Sprite = [[pixel and halo for pixel in row] for row in sprite]
        for across, down in ((1, 0), (0, 1), (1, 1), (-1, 0), (0, -1)):
            stamp(onto, shadow, x + across, y + down)
    for at_y, row in enumerate(sprite, start=y):
        for at_x, pixel in enumerate(row, start=x):
            if pixel and 0 <= at_y < len(onto) and 0 <= at_x < len(onto[0]):
                onto[at_y][at_x] = pixel


def doubled(sprite: Sprite) -> Sprite:
    """Twice the size, with its slopes smoothed, by the Scale2x rule."""
    width = len(sprite[0])
    padded: Sprite = [[None] * (width + 2), *([None, *row, None] for row in sprite)]
    padded.append(padded[0])
    twice = blank(2 * width, 2 * len(sprite))
    for y, row in enumerate(sprite):
        for x, own in enumerate(row):
            ends = padded[y][x + 1], padded[y + 2][x + 1]
            sides = padded[y + 1][x], padded[y + 1][x + 2]
            is_slope = ends[0] != ends[1] and sides[0] != sides[1]
            for down, end in enumerate(ends):
                for across, side in enumerate(sides):
                    twice[2 * y + down][2 * x + across] = end if is_slope and end == side else own
    return twice


def turned(sprite: Sprite, quarters: int) -> Sprite:
    for _ in range(quarters % 4):
        sprite = [list(row) for row in zip(*reversed(sprite), strict=True)]
    return sprite
