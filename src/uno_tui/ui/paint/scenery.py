"""Pictures that are no card: the barn, the logo, King Pig on the pile."""

from functools import lru_cache

from uno_tui.art.look import Look
from uno_tui.art.sprites import pixels
from uno_tui.core.pictures import Picture
from uno_tui.ui.paint.canvas import Canvas, from_pixels


@lru_cache(maxsize=128)
def scenery(look: Look, picture: Picture, size: int) -> Canvas:
    """Return a picture in pixels, or in letters where there are none."""
    if look.pixels:
        return from_pixels(pixels(look, picture, size))
    canvas = Canvas(max(map(len, picture.text)), len(picture.text))
    for y, line in enumerate(picture.text):
        canvas.write(0, y, line, look.palette.text, bold=True)
    return canvas
