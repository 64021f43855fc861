"""The game's pixels as SVG. Each picture is drawn once, and sent once to each page that uses it."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from hashlib import blake2s
from itertools import groupby

import htpy as h
from markupsafe import Markup
from msgspec.structs import asdict

from uno_tui.art import sprites
from uno_tui.art.card_pixels import card_pixels, figure_pixels
from uno_tui.art.cards import LARGEST, Deck
from uno_tui.art.colors import BLACK, blend, ink_on, readable
from uno_tui.art.look import SHAPES
from uno_tui.art.portraits import SIDES, portrait_pixels
from uno_tui.art.qr import qr_pixels
from uno_tui.art.sprites import Sprite
from uno_tui.art.themes import Palette
from uno_tui.core.cards import COLOR_OF, COLORS, HIDDEN, Card, Color
from uno_tui.text.banter import Mood
from uno_tui.text.cast import Character

_USED = re.compile(r'<use href="#(\w+)"')
_SYMBOLS: dict[str, str] = {}  # by id; there are only so many pictures and bundled themes


class Gallery:
    """The pictures that one page has."""

    def __init__(self) -> None:
        self._sent: set[str] = set()

    def missing(self, fragments: Iterable[str]) -> str:
        used = dict.fromkeys(id for fragment in fragments for id in _USED.findall(fragment))
        new = [id for id in used if id not in self._sent]
        self._sent.update(new)
        return "".join(_SYMBOLS[id] for id in new)


def picture(pixels: Sprite, kind: str = "") -> Markup:
    paths, box = _paths(pixels), _box(pixels)
    id = "a" + blake2s(f"{box}{paths}".encode(), digest_size=5).hexdigest()
    _SYMBOLS.setdefault(id, str(h.symbol(id=id, viewBox=box)[paths]))
    return Markup(h.svg(class_=kind, viewBox=box, aria_hidden="true")[h.use(href=f"#{id}")])


@lru_cache(maxsize=1024)
def card(deck: Deck, card: Card, color: Color | None = None) -> Markup:
    """Return a card's picture. `color` is the one named for a wild; HIDDEN gives the back."""
    color = color or COLOR_OF.get(card)
    draw = figure_pixels if deck.figures else card_pixels
    label: h.Node = (
        card != HIDDEN
        and h.span(".index")[
            not deck.figures
            and h.span(".symbol")[deck.index(card, color).removesuffix(SHAPES[color])],
            h.span(".suit")[SHAPES[color]],
        ]
    )
    kinds = ["figure" if deck.figures else "card", {"back": card == HIDDEN}]
    return Markup(
        h.span(class_=kinds, aria_hidden="true")[picture(draw(deck, card, LARGEST, color)), label]
    )


@lru_cache(maxsize=512)
def portrait(who: Character, mood: Mood = "calm") -> Markup:
    return picture(portrait_pixels(who, mood, max(SIDES)), "face")


@cache
def barn(deck: Deck) -> Markup:
    return picture(sprites.pixels(deck.look, deck.edition.pictures["barn"], sprites.LARGE), "barn")


@lru_cache(maxsize=32)
def qr_code(link: str) -> Markup | None:
    """Draw a link as a QR code. Unlike other pictures it is not shared, as it holds a code."""
    if not (pixels := qr_pixels(link)):
        return None
    return Markup(
        h.svg(".qr", viewBox=_box(pixels), role="img", aria_label="QR code")[_paths(pixels)]
    )


@cache
def colors(palette: Palette) -> dict[str, str]:
    """Return the theme's colours for the stylesheet, with inks that can be read on them."""
    found: dict[str, str] = asdict(palette)
    for name in (*COLORS, "accent", "alert"):
        found[f"on-{name}"] = ink_on(found[name])
    for name in COLORS:
        found[f"{name}-ink"] = readable(readable(found[name], palette.background), palette.felt)
    found["raised"] = blend(palette.panel, palette.text, 0.1)
    found["scheme"] = "light" if ink_on(palette.background) == BLACK else "dark"
    return found


def _box(pixels: Sprite) -> str:
    return f"0 0 {len(pixels[0])} {len(pixels)}"


def _paths(pixels: Sprite) -> Markup:
    runs: dict[str, list[str]] = {}
    for y, row in enumerate(pixels):
        x = 0
        for color, run in groupby(row):
            length = len(list(run))
            if color:
                runs.setdefault(color, []).append(f"M{x} {y}h{length}v1H{x}")
            x += length
    return Markup("").join(h.path(fill=color, d="".join(parts)) for color, parts in runs.items())
