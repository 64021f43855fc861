"""Pictures that are no card: the barn, the logo, King Pig on the pile."""

from functools import lru_cache

from uno_tui.art.look import Look
from uno_tui.art.sprites import pixels, sheet
from uno_tui.ui.paint.canvas import Canvas, from_pixels


@lru_cache(maxsize=128)
def scenery(look: Look, sheet_name: str, key: str, size: int) -> Canvas:
    """Return a picture from a sheet of art: in pixels, or in letters where there are none."""
    if look.pixels:
        return from_pixels(pixels(look, sheet_name, key, size))
    lines = sheet(sheet_name).pictures[key].text
    picture = Canvas(max(map(len, lines)), len(lines))
    for y, line in enumerate(lines):
        picture.write(0, y, line, look.palette.text, bold=True)
    return picture
