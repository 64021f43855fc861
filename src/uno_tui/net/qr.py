"""A link as a QR code, in half blocks."""

from functools import lru_cache

import segno

from uno_tui.ui.colors import BLACK, WHITE
from uno_tui.ui.paint.canvas import Canvas, from_pixels


@lru_cache(maxsize=16)
def qr_code(link: str, symbols: bool) -> Canvas:
    """Without `symbols` it is twice the size, and of spaces."""
    modules = segno.make(link, error="l", micro=False).matrix_iter(border=2)
    pixels = [[BLACK if dark else WHITE for dark in row] for row in modules]
    if not symbols:
        pixels = [[pixel for pixel in row for _ in "ab"] for row in pixels for _ in "ab"]
    return from_pixels([*pixels, *[[WHITE] * len(pixels[0])] * (len(pixels) % 2)])
