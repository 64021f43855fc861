"""A link as a QR code, in half blocks."""

from functools import lru_cache

from uno_tui.art.colors import WHITE
from uno_tui.art.qr import qr_pixels
from uno_tui.ui.paint.canvas import Canvas, from_pixels


@lru_cache(maxsize=16)
def qr_code(link: str, symbols: bool) -> Canvas | None:
    """Without `symbols` it is twice the size, and of spaces. None if no code holds the link."""
    if not (pixels := qr_pixels(link)):
        return None
    if not symbols:
        pixels = [[pixel for pixel in row for _ in range(2)] for row in pixels for _ in range(2)]
    if len(pixels) % 2:
        pixels.append([WHITE] * len(pixels[0]))
    return from_pixels(pixels)
