"""A link as a QR code, in half blocks."""

from functools import lru_cache

import segno

from uno_tui.art.colors import BLACK, WHITE
from uno_tui.ui.paint.canvas import Canvas, from_pixels

_QUIET_ZONE = 4  # modules, as the standard asks


def parts_of(link: str) -> list[str]:
    """Capitals pack closer, and only the path of a proxy minds them."""
    scheme, colon, rest = link.partition(":")
    if rest.count("/") > 3:
        return [link]
    return [scheme, colon + rest.upper()]  # some readers know only a small "http"


@lru_cache(maxsize=16)
def qr_code(link: str, symbols: bool) -> Canvas | None:
    """Without `symbols` it is twice the size, and of spaces. None if no code holds the link."""
    try:
        # segno packs each part of a list in its own way, though its types do not say so.
        code = segno.make(parts_of(link), error="l", micro=False)  # type: ignore[arg-type]
    except segno.DataOverflowError:
        return None
    modules = code.matrix_iter(border=_QUIET_ZONE)
    pixels = [[BLACK if dark else WHITE for dark in row] for row in modules]
    if not symbols:
        pixels = [[pixel for pixel in row for _ in range(2)] for row in pixels for _ in range(2)]
    if len(pixels) % 2:
        pixels.append([WHITE] * len(pixels[0]))
    return from_pixels(pixels)
