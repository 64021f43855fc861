"""What a terminal can show."""

import codecs
import locale
import os
import sys
from collections.abc import Mapping
from typing import Literal, Self

from msgspec import Struct

Colors = Literal["true", "256", "16", "none"]


class Terminal(Struct, frozen=True):
    """A terminal's colours and symbols, and how often it is repainted."""

    colors: Colors = "true"
    symbols: bool = True  # blocks, arrows and shapes; else nothing but ASCII
    frame: float = 1 / 30  # seconds between two pictures of what moves

    @classmethod
    def of(cls, environment: Mapping[str, str], encoding: str = "utf-8") -> Self:
        """Work out what a terminal can show from its environment variables and encoding."""
        kind = environment.get("TERM", "").lower()
        is_old = kind.startswith("vt") and not kind.startswith("vte")
        is_new = any(name in kind for name in ("direct", "kitty", "ghostty", "alacritty", "foot"))
        colors: Colors = "16"
        if environment.get("NO_COLOR") or is_old or kind.endswith(("-m", "-mono")):
            colors = "none"
        elif environment.get("COLORTERM", "").lower() in ("truecolor", "24bit") or is_new:
            colors = "true"
        elif "256" in kind:
            colors = "256"
        # The Linux console reads UTF-8, but its font has few of the shapes.
        lacks_symbols = is_old or kind.startswith(("linux", "ansi", "cons"))
        return cls(colors, codecs.lookup(encoding).name == "utf-8" and not lacks_symbols)

    @classmethod
    def here(cls) -> Self:
        """Describe the terminal that this program runs in."""
        if sys.platform == "win32":  # its consoles all have true colour, and none says so
            return cls.of({"COLORTERM": "truecolor", **os.environ})
        return cls.of(os.environ, locale.getencoding())
