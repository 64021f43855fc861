"""A hand of any size, in whatever room there is."""

from collections.abc import Sequence
from math import ceil

from msgspec import Struct

from uno_tui.core.cards import Card
from uno_tui.ui.actions import PickCard
from uno_tui.ui.colors import ink_on
from uno_tui.ui.paint import art
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.cards import Deck, face, stub


class Hand(Struct, frozen=True):
    cards: Sequence[Card]
    playable: frozenset[Card] | None = None  # None: nothing is marked
    chosen: int | None = None
    new: frozenset[int] = frozenset()
    label: str = ""  # under the chosen card
    clickable: bool = False


def paint_hand(
    canvas: Canvas, rect: Rect, deck: Deck, hand: Hand, largest: int = art.LARGE
) -> None:
    """A fan of the largest cards that fit; failing that, rows of their corners."""
    count, margins = len(hand.cards), 2 if hand.clickable else 0
    for size in range(largest, -1, -1):
        width, height = deck.measure(size)
        # The chosen card and the last one are seen whole.
        step = min(width + 1, (rect.width - 2 * width - 1) // max(1, count - 2))
        round_ = deck.figures and deck.look.pixels
        least = width * 2 // 3 if round_ else 5 if deck.figures else 4
        if count and height + margins <= rect.height and step >= least:
            _fan(canvas, rect.middle(rect.width, height + margins), deck, hand, size, step)
            return
    if count and rect.height > 0:
        _stubs(canvas, rect, deck, hand)


def _fan(canvas: Canvas, rect: Rect, deck: Deck, hand: Hand, size: int, step: int) -> None:
    palette, (width, height), last = deck.look.palette, deck.measure(size), len(hand.cards) - 1
    opening = max(0, width - step) if hand.clickable and last else 0
    x = rect.middle(last * step + width + opening, 1).x
    for index, card in enumerate(hand.cards):
        raised = hand.playable is not None and card in hand.playable
        place = Rect(x, rect.y + (hand.clickable and not raised), width, height)
        dim = hand.playable is not None and not raised
        covered = step < width - 1 and index not in (hand.chosen, last)
        canvas.paste(face(deck, card, size, dim=dim, covered=covered), place.x, place.y)
        if hand.clickable:
            canvas.spot(Rect(x, rect.y, width, rect.height), PickCard(index))
        marks = Rect(x, place.bottom, width, 1)
        if index == hand.chosen:
            canvas.fill(marks, palette.text)
            canvas.center(marks, f"› {hand.label} ‹", ink_on(palette.text), bold=True)
            x += opening
        elif index in hand.new:
            canvas.write(x + 1, marks.y, "new", palette.accent, bold=True)
        x += step


def _stubs(canvas: Canvas, rect: Rect, deck: Deck, hand: Hand) -> None:
    palette, count = deck.look.palette, len(hand.cards)
    least = 5 if deck.figures else 4
    if not hand.clickable and count * least > rect.width * rect.height:
        least -= 1
    most_in_a_row = max(1, rect.width // least)
    rows = min(rect.height, ceil(count / most_in_a_row))
    in_a_row = min(most_in_a_row, ceil(count / rows))
    band = min(6 if hand.clickable else 4, rect.height // rows)
    width = min(9 if deck.figures or band > 1 else least + 1, rect.width // in_a_row)
    lift = band > 1 and (hand.clickable or rows > 1)
    marked = hand.clickable and band > 3  # there is a row for marks under the cards
    block = rect.middle(in_a_row * width, rows * band) if hand.clickable else rect
    room = rows * in_a_row
    for index, card in enumerate(hand.cards[:room]):
        x, y = block.x + index % in_a_row * width, block.y + index // in_a_row * band
        if index == room - 1 < count - 1:
            canvas.write(x, y, f"+{count - index}".rjust(width), palette.text)
            break
        raised = hand.playable is not None and card in hand.playable
        dim = hand.playable is not None and not raised
        top = y + (lift and not raised)
        height = band - lift - marked
        picture = stub(deck, card, width, height, dim, index == hand.chosen and not marked)
        if marked and index == hand.chosen:
            canvas.write(x, top + height, "››‹‹".center(width), ink_on(palette.text), palette.text)
        canvas.paste(picture, x, top)
        if raised and not lift and index != hand.chosen:
            canvas.write(x, top, "•", ink_on(palette.text), palette.text)
        if index in hand.new and height > 1:
            canvas.write(x + 1, top + 1, "new", ink_on(palette.accent), palette.accent)
        if hand.clickable:
            canvas.spot(Rect(x, y, width, band), PickCard(index))
