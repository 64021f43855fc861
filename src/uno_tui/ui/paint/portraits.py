"""The players' faces."""

from collections.abc import Sequence
from functools import lru_cache

from uno_tui.art import sprites
from uno_tui.art.colors import BLACK, blend
from uno_tui.art.look import Look
from uno_tui.text.banter import Mood
from uno_tui.text.cast import Character
from uno_tui.ui.paint.canvas import Canvas, Rect, from_pixels

HEIGHTS = (12, 6, 4, 3)  # in rows; a portrait is twice as many columns wide


@lru_cache(maxsize=128)
def portrait(look: Look, who: Character, mood: Mood, most_rows: int) -> Canvas:
    """The largest that fits; an empty one if none does."""
    rows = next((rows for rows in HEIGHTS if rows <= most_rows), 0)
    if not rows:
        return Canvas(0, 0)
    if not look.pixels:
        picture = Canvas(6, 3)
        for y, line in enumerate(
            [" ___ ", *sprites.sheet("portraits").pictures[mood].text, " /|\\ "]
        ):
            picture.write(0, y, line, look.palette.text, bold=True)
        return picture
    body, belly, hat = who.colors
    colors = {
        "a": body,
        "A": blend(body, BLACK, 0.3),
        "b": belly,
        "c": hat,
        "C": blend(hat, BLACK, 0.3),
    }
    size, (first, *others) = sprites.MEDIUM if rows in (6, 12) else sprites.SMALL, who.parts
    pixels = sprites.drawn("portraits", first, size, colors)
    for part in (*others, mood):
        sprites.stamp(pixels, sprites.drawn("portraits", part, size, colors), 0, 0)
    if rows == 3:
        pixels = [row[1:-1] for row in pixels[1:-1]]
    return from_pixels(sprites.doubled(pixels) if rows > 6 else pixels)


def paint_group(
    canvas: Canvas, rect: Rect, look: Look, cast: Sequence[Character], names: Sequence[str]
) -> None:
    """Side by side, each over a name."""
    width = min(20, rect.width // len(cast))
    left = rect.middle(width * len(cast), 1).x
    for n, (who, name) in enumerate(zip(cast, names, strict=True)):
        picture = portrait(look, who, "calm", min(rect.height - 1, (width - 1) // 2))
        place = Rect(left + n * width, rect.y, width, picture.area.height)
        canvas.paste(picture, place.middle(*picture.area[2:]).x, place.y)
        canvas.center(place.row(place.height), name, look.palette.text, bold=True)
