"""The last step before the terminal, for those that lack colour or anything but ASCII."""

from functools import lru_cache

from rich.color import Color as RichColor
from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from uno_tui.art.colors import nearest_of_256, readable_of_256
from uno_tui.ui.terminal import Colors, Terminal

_ART = " " + "".join(map(chr, range(0x2580, 0x25A0)))  # blocks, which nobody has to read

# One cell for one cell, so that nothing moves. Letters in players' names stay as they were typed.
_LOOK_ALIKES = {
    "▲": "r",
    "●": "y",
    "■": "g",
    "◆": "b",
    "⊘": "X",
    "⇄": "R",
    "↩": "B",
    "♛": "K",
    "★": "A",
    "↻": "@",
    "─━═╌▔▁–—": "-",
    "│┃║▏▕▎▊▮": "|",
    "▶»→›": ">",
    "◀«←‹": "<",
    "↑▴": "^",
    "↓▼▾": "v",
    "·…░╭╮": ".",  # a corner must not be "+", or a 4 would read as a +4
    "╰╯": "'",
    "•✦": "*",
    "✕✓×": "x",
    "▐": "[",
    "▌": "]",
}
TO_ASCII = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),
    **dict.fromkeys(range(0x2580, 0x25A0), "#"),
    **dict.fromkeys(range(0x2800, 0x2900), "."),
    **{ord(char): plain for chars, plain in _LOOK_ALIKES.items() for char in chars},
}


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(TO_ASCII), style, rest) for text, style, rest in segments]


class FewerColors(LineFilter):
    """For terminals with 256 colours, or 16. Words that could be read still can."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self._count = count

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, style and _with_fewer(style, self._count, bool(text.strip(_ART))), rest)
            for text, style, rest in segments
        ]


@lru_cache(maxsize=4096)
def _with_fewer(style: Style, count: int, is_words: bool) -> Style:
    colors = style.color, style.bgcolor
    if count == 16:
        return style + Style.from_color(*(c and c.downgrade(ColorSystem.STANDARD) for c in colors))
    ink, paper = (color and color.get_truecolor().hex for color in colors)
    on = paper and nearest_of_256(paper)
    shown = ink and (readable_of_256(ink, paper) if paper and is_words else nearest_of_256(ink))
    return style + Style.from_color(*(RichColor.from_ansi(n) if n else None for n in (shown, on)))


class Colorless(LineFilter):
    """No colour at all: whatever has a light background is shown in reverse video."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _colorless(style), rest) for text, style, rest in segments]


@lru_cache(maxsize=4096)
def _colorless(style: Style) -> Style:
    light = bool(style.bgcolor and sum(style.bgcolor.get_truecolor(foreground=False)) > 380)
    # A list knows which row was clicked by the style's meta.
    return Style(
        bold=bool(style.bold), reverse=light != bool(style.reverse), meta=style.meta or None
    )


def filters_for(terminal: Terminal) -> list[LineFilter]:
    return [*([] if terminal.symbols else [_ASCII]), *_FOR_COLORS[terminal.colors]]


_ASCII = AsciiOnly()
_FOR_COLORS: dict[Colors, list[LineFilter]] = {
    "true": [],
    "256": [FewerColors(256)],
    "16": [FewerColors(16)],
    "none": [Colorless()],
}
