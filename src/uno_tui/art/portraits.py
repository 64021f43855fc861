"""The players' faces as pixels."""

from uno_tui.art import sprites
from uno_tui.art.colors import BLACK, blend
from uno_tui.text.banter import Mood
from uno_tui.text.cast import Character

_SIZES = {24: sprites.LARGE, 12: sprites.MEDIUM, 8: sprites.SMALL, 6: sprites.TINY}
SIDES = tuple(_SIZES)  # in pixels; a portrait is square


def portrait_pixels(who: Character, mood: Mood, side: int) -> sprites.Sprite:
    """A character's face in a mood. `side` is one of SIDES."""
    colors = dict(zip("abc", who.colors, strict=True))
    # A capital letter is the same colour in shadow.
    colors |= {letter.upper(): blend(color, BLACK, 0.3) for letter, color in colors.items()}
    size = _SIZES[side]
    pixels = sprites.drawn("portraits", who.picture, min(size, sprites.MEDIUM), colors)
    if size == sprites.LARGE:
        pixels = sprites.doubled(pixels)
    sprites.stamp(pixels, sprites.drawn("portraits", mood, size, colors), 0, 0)
    return pixels


def portrait_letters(who: Character, mood: Mood) -> list[str]:
    """A character's face as three lines of text, for a terminal without colour."""
    pictures = sprites.sheet("portraits").pictures
    top, bottom = pictures[who.picture].text
    return [top, *pictures[mood].text, bottom]
