"""A link as a QR code, in half blocks."""

from functools import lru_cache

from uno_tui.art.colors import WHITE
from uno_tui.art.qr import qr_pixels
from uno_tui.ui.paint.canvas import Canvas, from_pixels


@lru_cache(maxsize=16)
def qr_code(link: str, symbols: bool) -> Canvas | None:
    """Return a link's QR code, or None if the link is too long for one.

    Without `symbols` it is made of spaces, and so is twice the size.
    """
    if not (pixels := qr_pixels(link)):
        return None
    if not symbols:
        pixels = [[pixel for pixel in row for _ in range(2)] for row in pixels for _ in range(2)]
    if len(pixels) % 2:
        pixels.append([WHITE] * len(pixels[0]))
    return from_pixels(pixels)
