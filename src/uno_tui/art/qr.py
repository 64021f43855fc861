"""A link as a QR code."""

import segno

from uno_tui.art.colors import BLACK, WHITE
from uno_tui.art.sprites import Sprite

_QUIET_ZONE = 4  # modules, as the standard asks


def parts_of(link: str) -> list[str]:
    """Capitals pack closer, and only the path of a proxy minds them."""
    scheme, colon, rest = link.partition(":")
    if rest.count("/") > 3:
        return [link]
    return [scheme, colon + rest.upper()]  # some readers know only a small "http"


def qr_pixels(link: str) -> Sprite | None:
    """None if no code holds the link."""
    try:
        # segno packs each part of a list in its own way, though its types do not say so.
        code = segno.make(parts_of(link), error="l", micro=False)  # type: ignore[arg-type]
    except segno.DataOverflowError:
        return None
    modules = code.matrix_iter(border=_QUIET_ZONE)
    return [[BLACK if dark else WHITE for dark in row] for row in modules]
