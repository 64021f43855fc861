"""The game's pixels as SVG. Each picture is drawn once, and sent once to each page that uses it."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from hashlib import blake2s
from itertools import groupby
from pathlib import Path

import htpy as h
from markupsafe import Markup
from msgspec.structs import asdict, replace
from rich.cells import cell_len

from uno_tui.art import sprites
from uno_tui.art.card_pixels import card_pixels, figure_pixels, fitted_place, shot_pixels
from uno_tui.art.cards import LARGEST, Deck, has_glyph
from uno_tui.art.colors import BLACK, blend, ink_on, readable
from uno_tui.art.fitting import PLATE, Place, best_drawing, in_size, is_fitted, rim
from uno_tui.art.look import SHAPES, Look
from uno_tui.art.portraits import SIDES, portrait_pixels
from uno_tui.art.qr import qr_pixels
from uno_tui.art.sprites import Sprite
from uno_tui.art.themes import Palette
from uno_tui.core.cards import COLOR_OF, COLORS, HIDDEN, Card, Color
from uno_tui.core.pictures import Picture
from uno_tui.language import cached_by_language, tr
from uno_tui.language.catalogues import ENGLISH
from uno_tui.text.banter import Mood
from uno_tui.text.cast import Character

# Every page that shows cards needs this stylesheet.
OWN_NAMES_STYLE = Path(__file__).parent / "static" / "own_names.css"
_USED = re.compile(r'<use href="#(\w+)"')
_SYMBOLS: dict[str, str] = {}  # by id; there are only so many pictures and bundled themes
_NAME_LENGTHS = (5, 8, 12)  # for each, that stylesheet knows how wide a card must be to show it


class Gallery:
    """The pictures that one page has."""

    def __init__(self) -> None:
        self._sent: set[str] = set()

    def missing(self, fragments: Iterable[str]) -> str:
        used = dict.fromkeys(id for fragment in fragments for id in _USED.findall(fragment))
        new = [id for id in used if id not in self._sent]
        self._sent.update(new)
        return "".join(_SYMBOLS[id] for id in new)


def picture(pixels: Sprite, kind: str = "", over: h.Node = None) -> Markup:
    """Return pixels as a picture that is sent once, with anything that is drawn `over` them."""
    drawing, box = h.fragment[_paths(pixels), over], _box(pixels)
    id = "a" + blake2s(f"{box}{drawing}".encode(), digest_size=5).hexdigest()
    _SYMBOLS.setdefault(id, str(h.symbol(id=id, viewBox=box)[drawing]))
    return Markup(h.svg(class_=kind, viewBox=box, aria_hidden="true")[h.use(href=f"#{id}")])


@lru_cache(maxsize=1024)
def card(deck: Deck, card: Card, color: Color | None = None) -> Markup:
    """Return a card's picture. `color` is the one named for a wild; HIDDEN gives the back."""
    color = color or COLOR_OF.get(card)
    face = _face(_wordless(deck), card, color)
    kinds = ["figure" if deck.figures else "card", {"back": card == HIDDEN}]
    if name := deck.own_name(card, max(_NAME_LENGTHS)):
        kinds.append(f"named letters-{min(n for n in _NAME_LENGTHS if n >= cell_len(name))}")
    label = card != HIDDEN and _label(deck, card, color, name)
    return Markup(h.span(class_=kinds, aria_hidden="true")[face, label])


def _wordless(deck: Deck) -> Deck:
    """Return the key for a picture that has no words, which readers of all languages share."""
    return replace(deck, language=ENGLISH)


@lru_cache(maxsize=512)
def _face(deck: Deck, card: Card, color: Color | None) -> Markup:
    draw = figure_pixels if deck.figures else card_pixels
    own, place = deck.fitted(card), fitted_place(deck, card, LARGEST)
    over = _fitted(deck.look, own, place, deck.paper(card, color)) if own and place else None
    return picture(draw(deck, card, LARGEST, color, fits=False), over=over)


def _label(deck: Deck, card: Card, color: Color | None, own_name: str) -> h.Node:
    shows_its_rank = deck.is_told_by_picture(card) or (has_glyph(card) and not deck.picture(card))
    return h.span(".index")[
        not (deck.figures and shows_its_rank) and h.span(".symbol")[deck.symbol(card)],
        bool(own_name) and h.span(".own-name")[own_name],
        h.span(".suit")[SHAPES[color]],
    ]


def shot(deck: Deck, card: Card, color: Color | None) -> Markup:
    """Return what flies at the victim of a card."""
    return _shot(_wordless(deck), card, color)


@lru_cache(maxsize=128)
def _shot(deck: Deck, card: Card, color: Color | None) -> Markup:
    flying = deck.shot(card)
    if flying and is_fitted(flying):
        return _alone(deck.look, flying)
    return picture(shot_pixels(deck, card, color, is_large=True))


def dealer(deck: Deck, card: Card) -> Markup:
    """Return the picture of a card as it deals."""
    own = deck.fitted(card)
    return _alone(deck.look, own) if own else picture(deck.sprite(card, sprites.LARGE))


def _alone(look: Look, own: Picture) -> Markup:
    side = sprites.SIDES[sprites.LARGE]
    return picture(sprites.blank(side, side), over=_fitted(look, own, Place(0, 0, side, side)))


def _fitted(look: Look, own: Picture, place: Place, paper: str | None = None) -> h.Node:
    """Fill a place with an emoji, or with every pixel of a picture: a page need not shrink it."""
    if own.emoji:
        return h.svg(place._asdict(), viewBox="0 0 100 100")[
            h.circle(cx=50, cy=50, r=50, fill=PLATE, shape_rendering="auto"),
            h.text(x=50, y=50, dy="0.35em", font_size=68, text_anchor="middle", fill=BLACK)[
                own.emoji
            ],
        ]
    pixels = drawing = best_drawing(look, own, paper)
    if halo := paper and rim(drawing, paper, is_foreign=True):
        pixels = sprites.blank(len(drawing[0]) + 2, len(drawing) + 2)
        sprites.stamp(pixels, drawing, 1, 1, halo)
    return h.svg(place._asdict(), viewBox=_box(pixels))[_paths(pixels)]


@lru_cache(maxsize=512)
def portrait(who: Character, mood: Mood = "calm") -> Markup:
    return picture(portrait_pixels(who, mood, max(SIDES)), "face")


@cache
def barn(deck: Deck) -> Markup:
    return picture(in_size(deck.look, deck.edition.pictures["barn"], sprites.LARGE), "barn")


@cached_by_language(32)
def qr_code(link: str) -> Markup | None:
    """Draw a link as a QR code. Unlike other pictures it is not shared, as it holds a code."""
    if not (pixels := qr_pixels(link)):
        return None
    return Markup(
        h.svg(".qr", viewBox=_box(pixels), role="img", aria_label=tr("QR code"))[_paths(pixels)]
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
