"""A hand of any size, in whatever room there is."""

from collections.abc import Sequence
from math import ceil

from msgspec import Struct

from uno_tui.art.cards import LARGEST, SIZES, Deck
from uno_tui.art.colors import ink_on
from uno_tui.core.cards import Card
from uno_tui.ui.actions import PickCard
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.cards import face, stub


class Hand(Struct, frozen=True):
    cards: Sequence[Card]
    playable: frozenset[Card] | None = None  # None: nothing is marked
    chosen: int | None = None
    new: frozenset[int] = frozenset()
    label: str = ""  # under the chosen card
    clickable: bool = False
    centered: bool = True
    is_framed: bool = False  # the chosen card, in place of a label that a child cannot read


class Fan(Struct, frozen=True):
    size: int
    across: int  # cards in a row
    tall: int  # a row's height
    step: int
    opens: bool  # round the chosen card


def paint_hand(
    canvas: Canvas, rect: Rect, deck: Deck, hand: Hand, largest: int = LARGEST
) -> list[Rect]:
    """A fan of the largest cards that fit; failing that, rows of their corners.

    Returns what is seen of each card.
    """
    count = len(hand.cards)
    if not count or rect.height < 1:
        return []
    if not (fan := fan_for(rect, deck, hand, largest)):
        return _stubs(canvas, rect, deck, hand)
    block, places = rect.middle(rect.width, ceil(count / fan.across) * fan.tall), []
    for row, first in enumerate(range(0, count, fan.across)):
        band = Rect(rect.x, block.y + row * fan.tall, rect.width, fan.tall)
        places += _paint_fan(
            canvas, band, deck, hand, range(first, min(count, first + fan.across)), fan
        )
    return places


def fan_for(rect: Rect, deck: Deck, hand: Hand, largest: int) -> Fan | None:
    count = len(hand.cards)
    for size in range(largest, -1, -1):
        width, height = deck.measure(size)
        tall = height
        if hand.clickable:
            # A row lifts the playable cards, and one is for marks; at a pinch they are the same.
            tall += 1 if rect.height == height + 1 else 2
        # As many rows as fit and spare the cards from being covered much.
        rows = min(rect.height // tall, ceil(count * width * 0.8 / rect.width))
        across = ceil(count / max(1, rows))
        # The last card is seen whole, and so is the chosen one if there is room for that.
        wholes = [1]
        if hand.clickable:
            wholes = [2] if size else [2, 1]
        for whole in wholes:
            step = min(width + 1, (rect.width - whole * width - 1) // max(1, across - whole))
            if across * width <= rect.width:
                step = min(width + 1, rect.width // across)
            if rows and step >= _least_seen(deck, size):
                return Fan(size, across, tall, step, opens=whole == 2)
    return None


def _least_seen(deck: Deck, size: int) -> int:
    """Enough of a covered piece to show its number, symbol or face."""
    if deck.figures:
        return deck.measure(size)[0] + 1 if deck.look.pixels else 9
    return (5, 8, 9, 12, 16)[size] if deck.look.pixels else 5 + 2 * size


def _paint_fan(
    canvas: Canvas,
    rect: Rect,
    deck: Deck,
    hand: Hand,
    some: range,
    fan: Fan,
) -> list[Rect]:
    size, step, opens = fan.size, fan.step, fan.opens
    palette, (width, height), last = deck.look.palette, deck.measure(size), some[-1]
    opening = max(0, width - step) if opens else 0  # uncovers the chosen card
    x = rect.middle((len(some) - 1) * step + width + opening, 1).x if hand.centered else rect.x
    places = []
    for index in some:
        card = hand.cards[index]
        raised = hand.playable is not None and card in hand.playable
        is_whole = index == last or step >= width or (opens and index == hand.chosen)
        y = rect.y + 1 if hand.clickable and not raised else rect.y
        place = Rect(x, y, width if is_whole else step, height)
        dull = hand.playable is not None and not raised and SIZES[size].edge > 0
        canvas.paste(face(deck, card, size, None, dull, None if is_whole else step), x, y)
        if hand.clickable:
            canvas.spot(Rect(x, rect.y, width, rect.height), PickCard(index))
        places.append(place)
        x += step + opening if index == hand.chosen else step
    for index, place in zip(some, places, strict=True):
        marks = place.row(min(height, rect.bottom - 1 - place.y))
        if index == hand.chosen:
            _mark_chosen(canvas, place, marks, deck, hand)
        elif index in hand.new:
            canvas.write(marks.x + 1, marks.y, "new", palette.accent, bold=True)
    return places


def _mark_chosen(canvas: Canvas, place: Rect, row: Rect, deck: Deck, hand: Hand) -> None:
    if hand.is_framed:
        accent = deck.look.palette.accent
        for x in (place.x - 1, place.right):
            canvas.fill(Rect(x, place.y, 1, row.bottom - place.y), accent)
        canvas.fill(row, accent)
        canvas.center(row, "↑ ↑ ↑", ink_on(accent), bold=True)
        return
    text, label = deck.look.palette.text, hand.label
    canvas.fill(row, text)
    words = next((w for w in (f"› {label} ‹", f"›{label}‹") if len(w) <= row.width), "››‹‹")
    canvas.center(row, words, ink_on(text), bold=True)


def _stubs(canvas: Canvas, rect: Rect, deck: Deck, hand: Hand) -> list[Rect]:
    palette, count = deck.look.palette, len(hand.cards)
    rows, width, band = _best_grid(rect, deck, hand)
    in_a_row = min(rect.width // width, ceil(count / rows))
    # Where there are rows to spare, one lifts the playable cards and one is for marks.
    mark_rows = 1 if hand.clickable and band > 4 else 0
    lift = 1 if hand.clickable and band - mark_rows > (4 if deck.figures else 2) else 0
    size = (width - 1 if width > (6 if deck.figures else 7) else width, band - lift - mark_rows)
    block = rect.middle(in_a_row * width, rows * band) if hand.centered else rect
    room, places = rows * in_a_row, []
    for index, card in enumerate(hand.cards[:room]):
        x, y = block.x + index % in_a_row * width, block.y + index // in_a_row * band
        if index == room - 1 < count - 1:
            canvas.write(x, y, f"+{count - index}".rjust(width), palette.text)
            break
        raised = hand.playable is not None and card in hand.playable
        place = Rect(x, y if raised else y + lift, *size)
        canvas.paste(stub(deck, card, place.width, place.height), place.x, place.y)
        if index == hand.chosen and not mark_rows:
            for row in range(place.y, place.bottom):
                canvas.write(x, row, "▶", ink_on(palette.text), palette.text, bold=True)
        elif raised and mark_rows and not lift:
            canvas.write(x, place.bottom, "▀" * (place.width - 1), palette.accent)
        elif raised and not lift:
            canvas.write(x, place.y, "•", ink_on(palette.text), palette.text)
        if index in hand.new and index != hand.chosen and place.height > 1:
            at = place.bottom if mark_rows else place.y
            canvas.write(x + 1, at, "new", ink_on(palette.accent), palette.accent)
        if hand.clickable:
            canvas.spot(Rect(x, y, width, band), PickCard(index))
        places.append(place)
    if mark_rows and hand.chosen is not None and hand.chosen < len(places):
        place = places[hand.chosen]
        _mark_chosen(canvas, place, place.row(place.height), deck, hand)
    return places


def _best_grid(rect: Rect, deck: Deck, hand: Hand) -> tuple[int, int, int]:
    """The rows, and each stub's columns and rows: as few rows as leave the stubs wide enough."""
    count, is_pictured = len(hand.cards), deck.figures and deck.look.pixels
    least = 5 if deck.figures and not is_pictured else 4
    if is_pictured and ceil(count / max(1, rect.width // 9)) * 5 <= rect.height:
        least = 9  # room for the drawing that is on the door
    if not hand.clickable and count * least > rect.width * rect.height:
        least -= 1
    rows = min(rect.height, ceil(count / max(1, rect.width // least)))
    band = min(8 if hand.clickable else 5, rect.height // rows)
    widest = 11 if deck.figures else 7 if band > 3 else least + 1
    return rows, max(least, min(widest, rect.width // ceil(count / rows))), band
