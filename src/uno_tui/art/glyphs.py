"""Numbers, symbols and shouted words, in pixels."""

from functools import lru_cache
from unicodedata import combining, normalize

from uno_tui.art import sprites
from uno_tui.art.colors import BLACK, WHITE, blend, contrast
from uno_tui.art.look import Look
from uno_tui.art.sprites import Sprite

_LEAST_CONTRAST = 2.5  # enough for strokes this thick; the printed cards have less
_LEFT_OUT = "¡¿"  # of a shout
# The accents that are drawn over a capital: grave, acute, circumflex, tilde and diaeresis.
_ACCENTS = {"\u0300": "##.", "\u0301": ".##", "\u0302": ".#.", "\u0303": "###", "\u0308": "#.#"}


def glyph_ink(paper: str) -> str:
    """The colour for a glyph on `paper`: white, or a dark shade if white would not show."""
    return WHITE if contrast(WHITE, paper) >= _LEAST_CONTRAST else blend(paper, BLACK, 0.85)


@lru_cache(maxsize=512)
def glyph(look: Look, rank: str, ink: str, width: int, height: int) -> Sprite:
    """A rank's number or symbol in the largest size that fits, or else the smallest."""
    colors = sprites.suits(look) | {"#": ink}
    tiny, small, medium, large = (sprites.drawn("glyphs", rank, size, colors) for size in range(4))
    picture = sprites.sheet("glyphs").pictures[rank]
    if picture.doubles:
        largest = [sprites.doubled(medium), large if picture.large else sprites.doubled(small)]
    else:
        largest = [] if large == small else [large]
    height = max(height, len(tiny))  # the narrowest is not always the lowest
    sizes = [*largest, medium, small]
    return next((one for one in sizes if len(one[0]) <= width and len(one) <= height), tiny)


def _capitals(words: str) -> list[tuple[str, str]]:
    """Split words into plain capitals, each with the pixels of its accent, if that is drawn."""
    capitals: list[tuple[str, str]] = []
    for letter in normalize("NFD", words.upper()):
        if letter in _ACCENTS and capitals:
            capitals[-1] = (capitals[-1][0], _ACCENTS[letter])
        elif letter not in _LEFT_OUT and not combining(letter):
            capitals.append((letter, ""))
    return capitals


def can_shout(words: str) -> bool:
    """Whether every letter has pixels. An edition's own call may be in any script."""
    letters = {letter for letter, _ in _capitals(words)}
    return bool(letters) and letters <= sprites.sheet("glyphs").pictures.keys()


def _with_accent(letter: Sprite, accent: str, ink: str) -> Sprite:
    """Add two rows over a letter: its accent, if it has one, and a gap."""
    width = len(letter[0])
    if accent:
        accent = accent[0] + accent[1] * (width - 2) + accent[2]
    mark = [ink if pixel == "#" else None for pixel in accent.ljust(width)]
    return [mark[:width], [None] * width, *letter]


@lru_cache(maxsize=64)
def shout(words: str, ink: str, times: int) -> Sprite:
    """Words in capitals, `times` five pixels high without their accents, with a dark rim."""
    capitals = _capitals(words)
    has_accents = any(accent for _, accent in capitals)
    rows: Sprite = [[] for _ in range(7 if has_accents else 5)]
    for letter, accent in capitals:
        drawn = sprites.drawn("glyphs", letter, sprites.TINY, {"#": ink})
        if has_accents:
            drawn = _with_accent(drawn, accent, ink)
        for row, more in zip(rows, drawn, strict=True):
            row += [*more, None]
    rows = [[p for p in row[:-1] for _ in range(times)] for row in rows for _ in range(times)]
    rim = blend(ink, BLACK, 0.88)
    rimmed = sprites.blank(len(rows[0]) + 4, len(rows) + 2, rim)
    sprites.stamp(rimmed, rows, 2, 1)
    for y in (0, -1):  # round the corners
        rimmed[y][0] = rimmed[y][-1] = None
    return rimmed
