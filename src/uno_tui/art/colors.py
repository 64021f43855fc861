"""Mixing and comparing "#rrggbb" colours. Ink is a text's colour, and paper is what lies behind."""

from functools import cache
from itertools import product
from math import dist

BLACK, WHITE = "#000000", "#ffffff"
READABLE = 4.5  # WCAG's least contrast for text


@cache
def _rgb(color: str) -> list[int]:
    return [int(color[at : at + 2], 16) for at in (1, 3, 5)]


@cache
def blend(color: str, other: str, share: float) -> str:
    """Mix two colours; `share` is how much of `other` there is, from 0 to 1."""
    mixed = (round(a + (b - a) * share) for a, b in zip(_rgb(color), _rgb(other), strict=True))
    return "#" + "".join(f"{part:02x}" for part in mixed)


def distance(color: str, other: str) -> float:
    """How far apart two colours are in red, green and blue, from 0 to about 442."""
    return dist(_rgb(color), _rgb(other))


@cache
def luminance(color: str) -> float:
    """How light a colour looks, from 0 to 1, as WCAG defines it."""
    parts = (part / 255 for part in _rgb(color))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(color: str, other: str) -> float:
    """WCAG's contrast ratio, from 1 for the same colour to 21 for black on white."""
    dark, light = sorted((luminance(color), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@cache
def ink_on(paper: str) -> str:
    """Black or white, whichever is easier to read on `paper`."""
    return max(WHITE, BLACK, key=lambda ink: contrast(ink, paper))


@cache
def readable(color: str, paper: str) -> str:
    """The nearest shade of `color` that can be read on `paper`."""
    shades = (blend(color, ink_on(paper), step / 10) for step in range(11))
    return next(shade for shade in shades if contrast(shade, paper) >= READABLE)


_LEVELS = (0, 95, 135, 175, 215, 255)
# A terminal's 256 colours, by number. The first sixteen vary, so they are not used.
OF_256 = {
    number: "#{:02x}{:02x}{:02x}".format(*parts)
    for number, parts in enumerate(
        [*product(_LEVELS, repeat=3), *((8 + 10 * n,) * 3 for n in range(24))], start=16
    )
}
_PARTS_OF_256 = {number: _rgb(color) for number, color in OF_256.items()}


@cache
def nearest_of_256(color: str) -> int:
    """The number of the terminal colour that looks most like this one."""
    red, green, blue = _rgb(color)

    def difference(number: int) -> int:
        r, g, b = _PARTS_OF_256[number]
        r, g, b = r - red, g - green, b - blue
        # A change of hue shows more than one of lightness: green felt must not turn grey.
        return 2 * r * r + 4 * g * g + 2 * b * b + 2 * ((r - g) ** 2 + (g - b) ** 2 + (b - r) ** 2)

    return min(OF_256, key=difference)


@cache
def readable_of_256(ink: str, paper: str) -> int:
    """The terminal colour nearest to `ink` that stays as readable on the paper's nearest."""
    shown = OF_256[nearest_of_256(paper)]
    wanted = min(READABLE, contrast(ink, paper))
    shades = (nearest_of_256(blend(ink, ink_on(shown), step / 10)) for step in range(11))
    return next(shade for shade in shades if contrast(OF_256[shade], shown) >= wanted)
