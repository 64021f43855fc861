"""A picture as a terminal's text: its own lines, letters made from its pixels, or its emoji."""

import re
from collections import Counter
from itertools import chain, zip_longest

from uno_tui.art.colors import luminance
from uno_tui.art.fitting import best_drawing
from uno_tui.art.look import Look
from uno_tui.art.scaling import scaled
from uno_tui.art.sprites import Sprite
from uno_tui.core.pictures import Picture

_SHADES = "@#=:"  # from a picture's darkest colour to its lightest
_JOINER = "\u200d"
# Selectors, a key's cap, the tags of a flag, and a skin tone that follows something.
_MODIFIERS = re.compile("[\ufe0e\ufe0f\u20e3\U000e0020-\U000e007f]|(?<=.)[\U0001f3fb-\U0001f3ff]")
_MOST_PARTS = 2


def steady_emoji(emoji: str) -> str:
    """An emoji in a form whose width terminals agree on: a joined one is its first two parts."""
    return "".join(_MODIFIERS.sub("", emoji).split(_JOINER)[:_MOST_PARTS])


def in_letters(look: Look, picture: Picture, columns: int, rows: int) -> tuple[str, ...]:
    """A picture for a terminal without colour, in at most so many rows. There may be none."""
    if picture.text:
        return picture.text[:rows]
    if picture.emoji:
        return (steady_emoji(picture.emoji),) if look.emoji else ()
    drawing = best_drawing(look, picture, None, min(columns, 2 * rows))
    return _shaded(scaled(drawing, columns, 2 * rows))


def _shaded(sprite: Sprite) -> tuple[str, ...]:
    """Turn each two pixels, one above the other, into a letter."""
    counts = Counter(filter(None, chain(*sprite)))
    colors = sorted(counts, key=luminance)
    step = (len(_SHADES) - 1) / max(1, len(colors) - 1)
    shades = {color: _SHADES[round(n * step)] for n, color in enumerate(colors)}

    def letter(upper: str | None, lower: str | None) -> str:
        if upper and lower:
            return shades[min(upper, lower, key=counts.__getitem__)]  # the rarer is the detail
        if upper:
            return "'"
        return "." if lower else " "

    pairs = zip_longest(sprite[::2], sprite[1::2], fillvalue=())
    return tuple("".join(letter(*two) for two in zip_longest(*pair)) for pair in pairs)
