"""Cards and figures as pixels: the colour first, the number or symbol second, then the picture."""

from collections import Counter
from itertools import chain

from uno_tui.art import sprites
from uno_tui.art.cards import LARGEST, SIZES, Deck
from uno_tui.art.colors import BLACK, WHITE, blend, distance
from uno_tui.art.glyphs import glyph, glyph_ink
from uno_tui.art.look import Look
from uno_tui.art.sprites import MEDIUM, SMALL, TINY, Sprite
from uno_tui.core.cards import (
    EFFECT_OF,
    HIDDEN,
    RANK_OF,
    Card,
    Color,
)

_TOO_ALIKE = 70  # the distance below which a picture is lost on its card
_MOST_LOST = 0.12  # the share of a wild's picture that may be lost before it is outlined


def card_pixels(
    deck: Deck, card: Card, size: int, color: Color | None = None, seen: int | None = None
) -> Sprite:
    """A card's face inside its edge, or for HIDDEN its back.

    If another card covers it, `seen` is how many of its columns show.
    """
    columns, rows = deck.measure(size)
    edge = SIZES[size].edge
    paper = deck.paper(card, color)
    width, height = columns - 2 * edge, 2 * (rows - 2 * edge)
    pixels = sprites.blank(width, height, paper)
    room = width if seen is None else min(width, seen - edge)
    if card == HIDDEN:
        sprite = deck.sprite(card, max(SMALL, SIZES[size].picture), paper)
        sprites.stamp(pixels, sprite, (width - len(sprite[0])) // 2, (height - len(sprite)) // 2)
    elif deck.picture(card):
        _add_picture(pixels, deck, card, size, room, paper)
        _add_corner_glyph(pixels, deck.look, card, size, room, paper)
    else:
        _add_middle_glyph(pixels, deck.look, card, size, room, paper)
    return pixels


def figure_pixels(deck: Deck, card: Card, size: int, color: Color | None = None) -> Sprite:
    """An animal on its round base; HIDDEN gives a haystack."""
    width, _ = deck.measure(size)
    paper = deck.paper(card, color)
    pixels = base_pixels(width, width, paper)
    if card != HIDDEN:
        sprite = deck.sprite(card, TINY if deck.tiny_animals else SIZES[size].animal, paper)
        margin = (width - len(sprite)) // 2
        sprites.stamp(pixels, sprite, margin, margin)
    return pixels


def base_pixels(width: int, height: int, paper: str) -> Sprite:
    """A figure's round base: the pixels whose two reaches from the middle add up to 1 or less."""
    across, down = (
        [abs((2 * n + 1) / side - 1) ** 2.7 for n in range(side)] for side in (width, height)
    )
    return [[paper if x + y <= 1 else None for x in across] for y in down]


def _is_known_by_symbol(card: Card) -> bool:
    """Whether a card's symbol matters more than its picture. A card that deals is its picture."""
    effect = EFFECT_OF[card]
    return effect.is_action and not effect.deals


def _is_plain_wild(card: Card) -> bool:
    return EFFECT_OF[card].wild and not _is_known_by_symbol(card)


def _stamp_glyph(pixels: Sprite, card: Card, mark: Sprite, x: int, y: int, paper: str) -> None:
    """Draw a number or symbol so that no part of it is lost on the colour named for a wild."""
    lost = {pixel for pixel in chain(*mark) if pixel and distance(pixel, paper) < _TOO_ALIKE}
    if lost and _is_plain_wild(card):
        sprites.stamp(pixels, mark, x, y, halo=blend(paper, BLACK, 0.85))
        return
    ink = glyph_ink(paper)
    inked = [[ink if pixel in lost else pixel for pixel in row] for row in mark]
    sprites.stamp(pixels, inked, x, y, halo=paper)


def _add_corner_glyph(
    pixels: Sprite, look: Look, card: Card, size: int, room: int, paper: str
) -> None:
    """Draw the number or symbol in the top corner, beside a picture."""
    # A plain wild is known by its picture, so its glyph may be small.
    widest = min(room - 1, 7) if _is_plain_wild(card) and size < LARGEST else room - 1
    mark = glyph(look, RANK_OF[card], glyph_ink(paper), widest, SIZES[size].glyph)
    _stamp_glyph(pixels, card, mark, min(1, room - len(mark[0])), 1, paper)


def _add_middle_glyph(
    pixels: Sprite, look: Look, card: Card, size: int, room: int, paper: str
) -> None:
    """Draw the number or symbol in the middle of a card that has no picture."""
    height = len(pixels)
    edge = SIZES[size].edge
    tallest = height * 2 // 3 if _is_plain_wild(card) else height - 3 - 2 * edge
    mark = glyph(look, RANK_OF[card], glyph_ink(paper), room - 1, tallest)
    x = (room - len(mark[0]) + 1) // 2  # never against the left edge, which would swallow a plus
    y = (height - len(mark) - (0 if edge else 1)) // 2  # above the label of a card with no edge
    suits = list(sprites.suits(look).values())
    shows_suits = EFFECT_OF[card].wild and _is_known_by_symbol(card)
    if edge:
        _add_oval(pixels, suits if shows_suits else [blend(paper, WHITE, 0.3)] * 4)
    elif shows_suits and y > 1:  # a ring would crowd the symbol
        pixels[0][:room] = [suits[4 * n // room] for n in range(room)]
    _stamp_glyph(pixels, card, mark, x, y, paper)


def _add_picture(pixels: Sprite, deck: Deck, card: Card, size: int, room: int, paper: str) -> None:
    """Draw the picture in the lower corner of what shows: smaller, or not at all, to fit."""
    height = len(pixels)
    is_uncovered = room == len(pixels[0])
    largest, overhang = SIZES[size].picture, SIZES[size].overhang
    if _is_known_by_symbol(card):
        largest, overhang = SIZES[size].beside_a_symbol, SIZES[size].overhang_beside_a_symbol
    for sprite in (deck.sprite(card, n, paper) for n in range(largest, -1, -1)):
        inside = len(sprite) - overhang
        fits = inside + 2 <= room
        if fits or (is_uncovered and size == 0):
            rim = _rim(sprite, paper, is_named=paper != deck.paper(card))
            sprites.stamp(pixels, sprite, room - inside, height - inside, rim)
            return


def _rim(sprite: Sprite, paper: str, is_named: bool) -> str | None:
    """An outline colour for a picture that is too like its card, as a red bird on red; or None.

    A wild's picture is not drawn for the colour that `is_named`, so less of it may be lost.
    """
    counts = Counter(filter(None, chain(*sprite)))
    lost = {color: n for color, n in counts.items() if distance(color, paper) < _TOO_ALIKE}
    ((main, _),) = counts.most_common(1)
    is_lost = main in lost or (is_named and sum(lost.values()) > _MOST_LOST * counts.total())
    return blend(paper, BLACK, 0.45) if is_lost else None


def _add_oval(pixels: Sprite, colors: list[str]) -> None:
    """Draw the cards' tilted ring, with one colour in each quarter."""
    width, height = len(pixels[0]), len(pixels)

    def is_inside(x: int, y: int) -> bool:
        across, down = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
        return across**2 + down**2 + 0.7 * across * down <= 0.86

    top_left, bottom_left, bottom_right, top_right = colors
    for y, row in enumerate(pixels):
        left, right = (top_left, top_right) if 2 * y < height else (bottom_left, bottom_right)
        for x in range(width):
            around = ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
            if is_inside(x, y) and not all(is_inside(*place) for place in around):
                row[x] = left if 2 * x < width else right


def shot_pixels(deck: Deck, card: Card, color: Color | None, is_large: bool) -> Sprite:
    """What flies at the victim of a card: its picture, or else its symbol."""
    if picture := deck.picture(card):
        key = picture.shot or deck.key(card)
        return sprites.pixels(deck.look, deck.edition.pictures[key], MEDIUM if is_large else SMALL)
    paper = deck.look.palette.suit(color)
    mark = glyph(deck.look, RANK_OF[card], glyph_ink(paper), 11 if is_large else 7, 10)
    sprite = sprites.blank(len(mark[0]) + 2, len(mark) + 2, paper)
    sprites.stamp(sprite, mark, 1, 1)
    return sprite
