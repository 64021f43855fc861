"""The players' faces as pixels."""

from uno_tui.art import sprites
from uno_tui.art.colors import BLACK, blend
from uno_tui.text.banter import Mood
from uno_tui.text.cast import Character

SIDES = (24, 12, 8, 6)  # in pixels; a portrait is square


def portrait_pixels(who: Character, mood: Mood, side: int) -> sprites.Sprite:
    """`side` is one of SIDES."""
    body, belly, hat = who.colors
    colors = {"a": body, "b": belly, "c": hat}
    colors |= {"A": blend(body, BLACK, 0.3), "C": blend(hat, BLACK, 0.3)}
    size = sprites.MEDIUM if side >= 12 else sprites.SMALL
    parts = (*who.parts, mood)
    pixels, *layers = (sprites.drawn("portraits", part, size, colors) for part in parts)
    for layer in layers:
        sprites.stamp(pixels, layer, 0, 0)
    if side < len(pixels):
        return [row[1:-1] for row in pixels[1:-1]]
    return sprites.doubled(pixels) if side > len(pixels) else pixels
