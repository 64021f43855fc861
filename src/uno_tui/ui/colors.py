"""Sums on "#rrggbb" colours."""

from functools import cache

BLACK, WHITE = "#000000", "#ffffff"
READABLE = 4.5  # WCAG's least contrast for text


def _rgb(color: str) -> list[int]:
    return [int(color[at : at + 2], 16) for at in (1, 3, 5)]


@cache
def blend(color: str, other: str, share: float) -> str:
    mixed = (round(a + (b - a) * share) for a, b in zip(_rgb(color), _rgb(other), strict=True))
    return "#" + "".join(f"{part:02x}" for part in mixed)


@cache
def luminance(color: str) -> float:
    parts = (part / 255 for part in _rgb(color))
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(color: str, other: str) -> float:
    dark, light = sorted((luminance(color), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@cache
def ink_on(paper: str) -> str:
    return max(WHITE, BLACK, key=lambda ink: contrast(ink, paper))


@cache
def readable(color: str, paper: str) -> str:
    """The nearest shade of `color` that can be read on `paper`."""
    shades = (blend(color, ink_on(paper), step / 10) for step in range(11))
    return next(shade for shade in shades if contrast(shade, paper) >= READABLE)
