"""A link as a QR code."""

import segno

from uno_tui.art.colors import BLACK, WHITE
from uno_tui.art.sprites import Sprite

_QUIET_ZONE = 4  # modules, as the standard asks


def parts_of(link: str) -> list[str]:
    """Split a link into the parts to encode, in capitals where that is safe.

    Capitals make a smaller code. Only a proxy's path tells them from small letters.
    """
    scheme, colon, rest = link.partition(":")
    has_a_proxys_path = rest.count("/") > 3
    if has_a_proxys_path:
        return [link]
    return [scheme, colon + rest.upper()]  # some readers know only a small "http"


def qr_pixels(link: str) -> Sprite | None:
    """A link's QR code, or None if the link is too long for one."""
    try:
        # segno packs each part of a list in its own way, though its types do not say so.
        code = segno.make(parts_of(link), error="l", micro=False)  # type: ignore[arg-type]
    except segno.DataOverflowError:
        return None
    modules = code.matrix_iter(border=_QUIET_ZONE)
    return [[BLACK if dark else WHITE for dark in row] for row in modules]
