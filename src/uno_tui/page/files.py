"""The page's script and stylesheet. Each is written in parts, and served in one piece."""

from functools import cache
from pathlib import Path

from uno_tui.art.svg import OWN_NAMES_STYLE

_STATIC = Path(__file__).parent / "static"
# In order: the parts of the script share one scope, and a later style wins over an earlier one.
_SCRIPT = ("kept", "line", "parts", "updates", "motion", "sound", "guard", "taps", "keys", "start")
_STYLE = ("base", "cards", "table", "hand", "little", "lobby", "sheets", "motion", "shapes")
_FILES: dict[str, tuple[str, list[str | Path]]] = {
    "page.js": ("text/javascript", [f"script/{part}.js" for part in _SCRIPT]),
    "page.css": ("text/css", [OWN_NAMES_STYLE, *(f"style/{part}.css" for part in _STYLE)]),
    "icon.svg": ("image/svg+xml", ["icon.svg"]),
}


def static_file(name: str) -> tuple[str, str] | None:
    """Return the text and the type of one of the page's files, or None if there is none."""
    return _joined(name) if name in _FILES else None


@cache
def _joined(name: str) -> tuple[str, str]:
    kind, parts = _FILES[name]
    return "".join((_STATIC / part).read_text(encoding="utf-8") for part in parts), kind
