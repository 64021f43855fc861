"""Reading the art files in pictures/, and working on pixels. docs/editions.md has the form."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from uno_tui.art.colors import ink_on
from uno_tui.art.look import Look
from uno_tui.core.cards import COLORS
from uno_tui.core.pictures import Picture
from uno_tui.storage.tomlfile import read_bundled

TINY, SMALL, MEDIUM, LARGE = range(4)
SIDES = (6, 8, 12, 20)  # of a card's picture in each of those sizes, in pixels
Sprite = list[list[str | None]]  # rows of "#rrggbb" pixels; None is clear


class SharedPicture(Picture, frozen=True):
    """One entry of an art file. Those of the numbers and symbols say a little more."""

    symbol: str = ""  # a rank in a letter or two
    doubles: bool = False  # it still looks right at twice the size, as a plus or an arrow does not

    __hash__ = Picture.__hash__


class ArtFile(Struct):
    """A file of pictures that all editions share, with the colour that each letter stands for."""

    palette: dict[str, str]
    pictures: dict[str, SharedPicture]


@cache
def sheet(name: str) -> ArtFile:
    """Read the art file with this name."""
    path = Path(__file__).parent / "pictures" / f"{name}.toml"
    return msgspec.convert(read_bundled(path), ArtFile)


def drawn(sheet_name: str, key: str, size: int, colors: Mapping[str, str]) -> Sprite:
    """A picture from an art file as pixels. A missing size is the small one.

    `colors` adds to the file's palette.
    """
    art = sheet(sheet_name)
    picture = art.pictures[key]
    return _from_letters(picture.sizes[size] or picture.small, {**art.palette, **colors})


def _from_letters(rows: str, colors: Mapping[str, str]) -> Sprite:
    return [[colors.get(letter) for letter in row] for row in rows.split()]


def shared(sheet_name: str, key: str) -> Picture:
    """A picture from an art file, with that file's palette."""
    art = sheet(sheet_name)
    return replace(art.pictures[key], palette=art.palette)


def suits(look: Look) -> dict[str, str]:
    """The theme's four card colours, under the letters "1" to "4" that art files use for them."""
    return {str(n): look.palette.suit(color) for n, color in enumerate(COLORS, start=1)}


def colored(look: Look, picture: Picture, rows: str, suit: str | None = None) -> Sprite:
    """One of a picture's drawings in a theme's colours. `suit` is the colour of its card."""
    suit = suit or look.palette.accent
    return _from_letters(rows, picture.palette | suits(look) | {"*": suit, "!": ink_on(suit)})


def blank(width: int, height: int, color: str | None = None) -> Sprite:
    """A sprite of one colour, or a clear one."""
    return [[color] * width for _ in range(height)]


def disc(width: int, height: int, color: str) -> Sprite:
    """A round shape: the pixels whose two reaches from the middle add up to 1 or less."""
    across, down = (
        [abs((2 * n + 1) / side - 1) ** 2.7 for n in range(side)] for side in (width, height)
    )
    return [[color if x + y <= 1 else None for x in across] for y in down]


def stamp(onto: Sprite, sprite: Sprite, x: int, y: int, halo: str | None = None) -> None:
    """Draw `sprite` onto another at x and y, cutting off whatever falls past an edge.

    A `halo` is a colour drawn around it, to keep it apart from what lies below.
    """
    if halo:
        shadow: Sprite = [[pixel and halo for pixel in row] for row in sprite]
        for across, down in ((1, 0), (0, 1), (1, 1), (-1, 0), (0, -1)):
            stamp(onto, shadow, x + across, y + down)
    for at_y, row in enumerate(sprite, start=y):
        for at_x, pixel in enumerate(row, start=x):
            if pixel and 0 <= at_y < len(onto) and 0 <= at_x < len(onto[0]):
                onto[at_y][at_x] = pixel


def doubled(sprite: Sprite) -> Sprite:
    """A sprite at twice the size, with its slopes smoothed by the Scale2x rule."""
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
    """A sprite turned clockwise by so many quarter turns."""
    for _ in range(quarters % 4):
        sprite = [list(row) for row in zip(*reversed(sprite), strict=True)]
    return sprite
