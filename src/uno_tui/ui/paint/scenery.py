"""Pictures that are no card: the barn, the logo, King Pig on the pile."""

from functools import lru_cache

from rich.cells import cell_len

from uno_tui.art.colors import BLACK
from uno_tui.art.fitting import PLATE, Place, in_size, plate_in
from uno_tui.art.letters import in_letters, steady_emoji
from uno_tui.art.look import Look
from uno_tui.art.sprites import SIDES
from uno_tui.core.pictures import Picture
from uno_tui.ui.paint.canvas import Canvas, Rect, from_pixels


@lru_cache(maxsize=128)
def scenery(look: Look, picture: Picture, size: int) -> Canvas:
    """Return a picture in pixels, or in letters where there are none."""
    side = SIDES[size]
    if look.pixels:
        canvas = from_pixels(in_size(look, picture, size))
        if picture.emoji:
            paint_emoji(canvas, picture.emoji, Place(0, 0, side, side))
        return canvas
    lines = picture.text or in_letters(look, picture, side, side // 2)
    canvas = Canvas(max(map(cell_len, lines), default=0), len(lines))
    for y, line in enumerate(lines):
        canvas.write(0, y, line, look.palette.text, bold=True)
    return canvas


def paint_emoji(canvas: Canvas, emoji: str, place: Place) -> None:
    """Write an emoji on the plate that was drawn for it in a place."""
    plate = plate_in(place)
    middle_row = Rect(plate.x, (plate.y + plate.height // 2) // 2, plate.width, 1)
    canvas.center(middle_row, steady_emoji(emoji), BLACK, PLATE)
