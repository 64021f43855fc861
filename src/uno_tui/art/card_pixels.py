"""Cards and figures as pixels: the colour first, the number or symbol second, then the picture."""

from itertools import chain

from uno_tui.art import sprites
from uno_tui.art.cards import LARGEST, SIZES, Deck, has_glyph
from uno_tui.art.colors import BLACK, WHITE, blend, distance
from uno_tui.art.fitting import TOO_ALIKE, Place, add_fitted, in_size, proportion, rim
from uno_tui.art.glyphs import glyph, glyph_ink
from uno_tui.art.look import Look
from uno_tui.art.sprites import MEDIUM, SIDES, SMALL, TINY, Sprite
from uno_tui.core.cards import (
    EFFECT_OF,
    HIDDEN,
    RANK_OF,
    Card,
    Color,
)

_LABEL = 2  # the rows of pixels that a label takes from a card with no edge


def card_pixels(
    deck: Deck,
    card: Card,
    size: int,
    color: Color | None = None,
    seen: int | None = None,
    fits: bool = True,
) -> Sprite:
    """A card's face inside its edge, or for HIDDEN its back.

    If another card covers it, `seen` is how many of its columns show. Unless this `fits` a
    picture into its `fitted_place`, that is left empty, for whoever can draw more finely.
    """
    paper = deck.paper(card, color)
    width, height, room = _face(deck, size, seen)
    pixels = sprites.blank(width, height, paper)
    if picture := deck.fitted(card):
        if fits and (place := fitted_place(deck, card, size, seen)):
            add_fitted(pixels, deck.look, picture, place, paper)
        if has_glyph(card):
            widest, tallest = SIZES[size].glyph_above_fitted
            _add_corner_glyph(pixels, deck.look, card, widest, tallest, room, paper)
    elif card == HIDDEN:
        sprite = deck.sprite(card, max(SMALL, SIZES[size].picture), paper)
        _stamp_in_middle(pixels, sprite, Place(0, 0, width, height))
    elif not has_glyph(card):
        _add_lone_picture(pixels, deck, card, _middle_of_card(deck, size, seen), paper)
    elif deck.picture(card):
        _add_picture(pixels, deck, card, size, room, paper)
        # A plain wild is known by its picture, so its glyph may be small.
        widest = 7 if _is_plain_wild(card) and size < LARGEST else room
        _add_corner_glyph(pixels, deck.look, card, widest, SIZES[size].glyph, room, paper)
    else:
        _add_middle_glyph(pixels, deck.look, card, size, room, paper)
    return pixels


def figure_pixels(
    deck: Deck, card: Card, size: int, color: Color | None = None, fits: bool = True
) -> Sprite:
    """An animal, a number or a symbol on its round base; HIDDEN gives a haystack."""
    width, _ = deck.measure(size)
    paper = deck.paper(card, color)
    pixels = sprites.disc(width, width, paper)
    place = _middle_of_figure(deck, size)
    if picture := deck.fitted(card):
        if fits:
            add_fitted(pixels, deck.look, picture, place, paper)
    elif deck.picture(card):
        _stamp_in_middle(pixels, deck.sprite(card, SIDES.index(place.width), paper), place)
    elif card != HIDDEN:
        side = SIDES[SIZES[size].animal]
        mark = glyph(deck.look, RANK_OF[card], glyph_ink(paper), side + 1, side)
        at = place.middle(len(mark[0]), len(mark))
        _stamp_glyph(pixels, card, mark, at.x, at.y, paper)
    return pixels


def fitted_place(deck: Deck, card: Card, size: int, seen: int | None = None) -> Place | None:
    """Where a picture that is scaled to fit goes; None if there is no such picture, or no room."""
    if not (picture := deck.fitted(card)):
        return None
    if deck.figures:
        return _middle_of_figure(deck, size)
    if not has_glyph(card):
        return _middle_of_card(deck, size, seen)
    _, height, room = _face(deck, size, seen)
    # The lower corner. A large card has room for a margin, and a small one keeps its label clear.
    margin = 1 if size > 2 else 0
    bottom = height - (_LABEL if size == 1 else margin)
    tall = min(SIZES[size].fitted, room - margin - 1)
    if tall < SIDES[TINY]:
        return None
    wide = min(round(tall * max(1, proportion(picture))), room - margin - 1) if size else tall
    return Place(room - margin - wide, bottom - tall, wide, tall)


def _face(deck: Deck, size: int, seen: int | None) -> tuple[int, int, int]:
    """The width and height of a card inside its edge, and how much of that width shows."""
    columns, rows = deck.measure(size)
    edge = SIZES[size].edge
    width, height = columns - 2 * edge, 2 * (rows - 2 * edge)
    return width, height, width if seen is None else min(width, seen - edge)


def _middle_of_card(deck: Deck, size: int, seen: int | None) -> Place:
    """The place of a picture that has a card to itself."""
    _, height, room = _face(deck, size, seen)
    above_label = height if SIZES[size].edge else height - _LABEL
    return Place(1, 1, max(SIDES[TINY], room - 2), above_label - 2)


def _middle_of_figure(deck: Deck, size: int) -> Place:
    width, _ = deck.measure(size)
    side = SIDES[TINY if deck.tiny_animals else SIZES[size].animal]
    return Place(0, 0, width, width).middle(side, side)


def _stamp_in_middle(pixels: Sprite, sprite: Sprite, place: Place, halo: str | None = None) -> None:
    at = place.middle(len(sprite[0]), len(sprite))
    sprites.stamp(pixels, sprite, at.x, at.y, halo)


def _add_lone_picture(pixels: Sprite, deck: Deck, card: Card, place: Place, paper: str) -> None:
    """Draw the picture of a card with no number or symbol, in the largest size that fits."""
    size = max(n for n, side in enumerate(SIDES) if side <= min(place.width, place.height))
    sprite = deck.sprite(card, size, paper)
    _stamp_in_middle(pixels, sprite, place, rim(sprite, paper, is_foreign=False))


def _is_known_by_symbol(card: Card) -> bool:
    """Whether a card's symbol matters more than its picture. A card that deals is its picture."""
    effect = EFFECT_OF[card]
    return effect.is_action and not effect.deals


def _is_plain_wild(card: Card) -> bool:
    return EFFECT_OF[card].wild and not _is_known_by_symbol(card)


def _stamp_glyph(pixels: Sprite, card: Card, mark: Sprite, x: int, y: int, paper: str) -> None:
    """Draw a number or symbol so that no part of it is lost on the colour named for a wild."""
    lost = {pixel for pixel in chain(*mark) if pixel and distance(pixel, paper) < TOO_ALIKE}
    if lost and _is_plain_wild(card):
        sprites.stamp(pixels, mark, x, y, halo=blend(paper, BLACK, 0.85))
        return
    ink = glyph_ink(paper)
    inked = [[ink if pixel in lost else pixel for pixel in row] for row in mark]
    sprites.stamp(pixels, inked, x, y, halo=paper)


def _add_corner_glyph(
    pixels: Sprite, look: Look, card: Card, widest: int, tallest: int, room: int, paper: str
) -> None:
    """Draw the number or symbol in the top corner, beside a picture."""
    mark = glyph(look, RANK_OF[card], glyph_ink(paper), min(widest, room - 1), tallest)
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
            # A wild's picture is not drawn for the colour that is named.
            halo = rim(sprite, paper, is_foreign=paper != deck.paper(card))
            sprites.stamp(pixels, sprite, room - inside, height - inside, halo)
            return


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
    if picture := deck.shot(card):
        return in_size(deck.look, picture, MEDIUM if is_large else SMALL)
    paper = deck.look.palette.suit(color)
    mark = glyph(deck.look, RANK_OF[card], glyph_ink(paper), 11 if is_large else 7, 10)
    sprite = sprites.blank(len(mark[0]) + 2, len(mark) + 2, paper)
    sprites.stamp(sprite, mark, 1, 1)
    return sprite
