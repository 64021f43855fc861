"""The players' faces in a terminal's cells."""

from collections.abc import Sequence
from functools import lru_cache

from uno_tui.art.look import Look
from uno_tui.art.portraits import SIDES, portrait_letters, portrait_pixels
from uno_tui.text.banter import Mood
from uno_tui.text.cast import Character
from uno_tui.text.short_names import short_names
from uno_tui.ui.paint.canvas import Canvas, Rect, from_pixels


@lru_cache(maxsize=128)
def portrait(look: Look, who: Character, mood: Mood, most_rows: int) -> Canvas:
    """Return the largest picture of a face that fits, or an empty one if none does."""
    side = next((side for side in SIDES if side <= 2 * most_rows), None)
    if side is None:
        return Canvas(0, 0)
    if look.pixels:
        return from_pixels(portrait_pixels(who, mood, side))
    picture = Canvas(6, 3)
    for y, line in enumerate(portrait_letters(who, mood)):
        picture.write(0, y, line, look.palette.text, bold=True)
    return picture


def paint_group(
    canvas: Canvas, rect: Rect, look: Look, cast: Sequence[Character], names: Sequence[str]
) -> None:
    """Paint faces side by side, each over a name."""
    width = min(28 if rect.height > 12 else 20, rect.width // len(cast))
    left = rect.middle(width * len(cast), 1).x
    short = short_names(tuple(names), width - 1)
    for n, (who, name) in enumerate(zip(cast, short, strict=True)):
        picture = portrait(look, who, "calm", min(rect.height - 1, (width - 1) // 2))
        place = Rect(left + n * width, rect.y, width, picture.area.height)
        canvas.paste(picture, place.middle(*picture.area.size).x, place.y)
        canvas.center(place.row(place.height), name, look.palette.text, bold=True)
