"""An edition's pictures as its file declares them. `uno_tui.art` draws them."""

import re
from collections.abc import Container, Mapping

from msgspec import Struct

from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.shown_text import NAME_CELLS, check_text
from uno_tui.language import nphrase, phrase

MOST_PIXELS = 24  # across, and down
EMOJI_CELLS = 2
CLEAR = "."
_FROM_THE_THEME = "*!1234"  # the card's colour, its ink, and red, yellow, green and blue
# The colours that every picture can use without declaring them.
USUAL_PALETTE = {
    "k": "#1b1b1f",  # black
    "w": "#ffffff",  # white
    "e": "#9aa0ab",  # grey
    "r": "#e3262e",  # red
    "o": "#ff8a1e",  # orange
    "y": "#ffd91f",  # yellow
    "g": "#43b049",  # green
    "b": "#2f7de1",  # blue
    "v": "#8c5bd6",  # violet
    "p": "#ff9ec4",  # pink
    "n": "#8a5a2b",  # brown
}
# The width and height of each size, from tiny to large. Whatever is not listed is square.
_SQUARES = ((6, 6), (8, 8), (12, 12), (20, 20))
SCENERY = {
    "barn": ((0, 0), (16, 12), (24, 20), (36, 28)),
    "haystack": ((0, 0), (6, 4), (10, 6), (14, 10)),
}
_MOST_LINES, _LONGEST_LINE = 6, 16  # of a picture in letters


class Picture(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A picture, and the words that go with it.

    It is an emoji, or rows of pixels that are scaled to fit, or rows drawn for each size.
    """

    emoji: str = ""
    rows: str = ""
    tiny: str = ""
    small: str = ""
    medium: str = ""
    large: str = ""
    palette: dict[str, str] = {}  # the colour of each letter
    text: tuple[str, ...] = ()  # a few lines, for a terminal without colour
    name: str = ""
    long_name: str = ""  # used in place of `name` where there is room
    sound: str = ""  # what an animal says as it is played
    shot: str = ""  # the picture that flies at its victim, if not its own

    def __hash__(self) -> int:
        return hash((self.emoji, self.rows, self.small))

    @property
    def sizes(self) -> tuple[str, str, str, str]:
        """The rows that are drawn for each size, from tiny to large."""
        return self.tiny, self.small, self.medium, self.large


def typed_picture(typed: str) -> Picture:
    """Return the picture that a card's `picture` stands for: several rows, or else an emoji."""
    return Picture(rows=typed) if len(typed.split()) > 1 else Picture(emoji=typed.strip())


def check_palette(palette: Mapping[str, str]) -> None:
    for letter, color in palette.items():
        if not re.fullmatch("[!-~]", letter) or letter in CLEAR + _FROM_THE_THEME:
            raise SetupError(
                phrase("a colour goes by one letter from a to z, not {given}", given=quoted(letter))
            )
        if not re.fullmatch("#[0-9a-fA-F]{6}", color):
            raise SetupError(
                phrase(
                    '{key} must be a colour such as "#ffcc00", not {given}',
                    key=letter,
                    given=quoted(color),
                )
            )


def check_picture(key: str, picture: Picture, others: Container[str]) -> None:
    """Raise SetupError unless a picture, with its whole palette, can be drawn as `key`."""
    if bool(picture.emoji) + bool(picture.rows) + any(picture.sizes) != 1:
        raise SetupError(phrase("a picture is an emoji, or rows of pixels, or rows for each size"))
    if key in SCENERY and not (all(picture.sizes[1:]) and picture.text):
        # Translators: small, medium, large and text are keys in a file, and stay in English.
        fault = phrase("scenery needs small, medium, large and text")
        raise SetupError(fault)
    if picture.emoji:
        _check_emoji(picture.emoji)
    elif picture.rows:
        if max(_measure(picture.rows, picture.palette)) > MOST_PIXELS:
            raise SetupError(
                nphrase(
                    "a picture is at most {count} pixel wide and high",
                    "a picture is at most {count} pixels wide and high",
                    MOST_PIXELS,
                )
            )
    else:
        _check_sizes(key, picture)
    _check_words(picture)
    if picture.shot and picture.shot not in others:
        raise SetupError(
            phrase("there is no picture {typed} to be its shot", typed=quoted(picture.shot))
        )


def _check_emoji(emoji: str) -> None:
    try:
        check_text(emoji, "picture", EMOJI_CELLS)
    except SetupError:
        raise SetupError(
            phrase(
                "a picture is one emoji, or several rows of pixels, not {given}",
                given=quoted(emoji),
            )
        ) from None


def _check_sizes(key: str, picture: Picture) -> None:
    if not picture.small:
        raise SetupError(phrase("a picture in several sizes needs the size {key}", key="small"))
    names = ("tiny", "small", "medium", "large")
    for name, rows, size in zip(names, picture.sizes, SCENERY.get(key, _SQUARES), strict=True):
        if rows and _measure(rows, picture.palette) != size:
            raise SetupError(
                nphrase(
                    "{key} must be {count} pixel wide and {height} high",
                    "{key} must be {count} pixels wide and {height} high",
                    size[0],
                    key=name,
                    height=size[1],
                )
            )


def _measure(pixels: str, palette: Mapping[str, str]) -> tuple[int, int]:
    """Return the width and the height of rows of pixels. Raises SetupError."""
    rows = pixels.split()
    if not set("".join(rows)) - {CLEAR}:
        raise SetupError(phrase("the picture is empty"))
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]):
            raise SetupError(
                nphrase(
                    "row {number} has {count} pixel, and row 1 has {first}",
                    "row {number} has {count} pixels, and row 1 has {first}",
                    len(row),
                    number=number,
                    first=len(rows[0]),
                )
            )
    if unknown := set("".join(rows)) - {*palette, *_FROM_THE_THEME, CLEAR}:
        raise SetupError(
            phrase(
                "the pixel {letter} has no colour: add it under [palette], "
                "or use one of {letters} and {clear} for none",
                letter=quoted(min(unknown)),
                letters=" ".join(USUAL_PALETTE),
                clear=CLEAR,
            )
        )
    return len(rows[0]), len(rows)


def _check_words(picture: Picture) -> None:
    for name in filter(None, (picture.name, picture.long_name)):
        check_text(name, "name", NAME_CELLS)
    if not re.fullmatch("[A-Z!? ]{0,8}", picture.sound):
        raise SetupError(phrase('a sound is at most 8 capitals from A to Z, such as "MOO!"'))
    lines_fit = all(re.fullmatch(f"[ -~]{{1,{_LONGEST_LINE}}}", line) for line in picture.text)
    if len(picture.text) > _MOST_LINES or not lines_fit:
        raise SetupError(
            # Translators: {lines} is 6, and {letters} is 16.
            phrase(
                "{key} is at most {lines} lines of at most {letters} plain letters",
                key="text",
                lines=_MOST_LINES,
                letters=_LONGEST_LINE,
            )
        )
