"""The last step before the terminal, for those that lack colour or anything but ASCII."""

from functools import cache

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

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
    "─━═╌▔▁–—": "-",
    "│┃║▏▕▎▊▮": "|",
    "▶»→›": ">",
    "◀«←‹": "<",
    "↑▴": "^",
    "↓▼▾": "v",
    "·…░╭╮": ".",  # a corner must not be "+", or a 4 would read as a +4
    "╰╯": "'",
    "•✦": "*",
    "✕✓": "x",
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


class Colorless(LineFilter):
    """No colour at all: whatever has a light background is shown in reverse video."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and _colorless(style), rest) for text, style, rest in segments]


def _colorless(style: Style) -> Style:
    light = bool(style.bgcolor and sum(style.bgcolor.get_truecolor(foreground=False)) > 380)
    return _plain_style(bool(style.bold), light != bool(style.reverse))


@cache
def _plain_style(bold: bool, reverse: bool) -> Style:
    return Style(bold=bold, reverse=reverse)
