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

_BOX_LINES = range(0x2500, 0x2580)
_BLOCKS = range(0x2580, 0x25A0)
_BRAILLE = range(0x2800, 0x2900)
_ART = " " + "".join(map(chr, _BLOCKS))  # what nobody has to read
_LIGHT = 380  # the sum of red, green and blue above which a background is light

# One cell for one cell, so that nothing moves. Letters, of any alphabet, stay as they are.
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
    "╰╯‘’‚": "'",
    "„“”": '"',
    "\u00a0\u202f": " ",
    "•✦": "*",
    "✕✓×": "x",
    "▐": "[",
    "▌": "]",
}
TO_ASCII = {
    **dict.fromkeys(_BOX_LINES, "+"),
    **dict.fromkeys(_BLOCKS, "#"),
    **dict.fromkeys(_BRAILLE, "."),
    **{ord(char): plain for chars, plain in _LOOK_ALIKES.items() for char in chars},
}


class AsciiOnly(LineFilter):
    """Replaces symbols with ASCII letters that look like them."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(TO_ASCII), style, rest) for text, style, rest in segments]


class FewerColors(LineFilter):
    """Reduces the colours to 256 or 16, so that words that could be read still can."""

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
    paper_number = paper and nearest_of_256(paper)
    if ink and paper and is_words:
        ink_number = readable_of_256(ink, paper)
    else:
        ink_number = nearest_of_256(ink) if ink else 0
    numbers = ink_number, paper_number
    return style + Style.from_color(*(RichColor.from_ansi(n) if n else None for n in numbers))


class Colorless(LineFilter):
    """Removes all colour. Whatever has a light background is shown in reverse video."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _colorless(style), rest) for text, style, rest in segments]


@lru_cache(maxsize=4096)
def _colorless(style: Style) -> Style:
    light = bool(style.bgcolor and sum(style.bgcolor.get_truecolor(foreground=False)) > _LIGHT)
    # A list knows which row was clicked by the style's meta.
    return Style(
        bold=bool(style.bold), reverse=light != bool(style.reverse), meta=style.meta or None
    )


def filters_for(terminal: Terminal) -> list[LineFilter]:
    """Return the filters that a terminal needs, in order."""
    for_symbols = [] if terminal.symbols else [_ASCII]
    return [*for_symbols, *_FOR_COLORS[terminal.colors]]


_ASCII = AsciiOnly()
_FOR_COLORS: dict[Colors, list[LineFilter]] = {
    "true": [],
    "256": [FewerColors(256)],
    "16": [FewerColors(16)],
    "none": [Colorless()],
}
