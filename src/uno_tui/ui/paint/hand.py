"""A hand of any size, in whatever room there is."""

from collections.abc import Sequence
from math import ceil

from msgspec import Struct
from rich.cells import cell_len

from uno_tui.art.cards import LARGEST, SIZES, Deck
from uno_tui.art.colors import ink_on, readable
from uno_tui.art.sprites import TINY
from uno_tui.core.cards import COLOR_OF, Card
from uno_tui.language import trp
from uno_tui.text.short_names import clip
from uno_tui.ui.actions import PickCard
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.cards import animal_size, face, stub

# For each size of card, the columns that must stay uncovered to show its number or symbol.
_LEAST_COLUMNS_SEEN = (5, 8, 9, 12, 16)


class Hand(Struct, frozen=True):
    """The cards of a hand, and how they are to be marked."""

    cards: Sequence[Card]
    playable: frozenset[Card] | None = None  # None: nothing is marked
    chosen: int | None = None
    new: frozenset[int] = frozenset()
    label: str = ""  # under the chosen card
    clickable: bool = False
    centered: bool = True
    is_framed: bool = False  # frame the chosen card, for a child who cannot read the label

    def is_raised(self, card: Card) -> bool:
        """Whether a card is marked as playable."""
        return self.playable is not None and card in self.playable


class Fan(Struct, frozen=True):
    """How a hand is laid out as rows of overlapping cards."""

    size: int  # of the cards
    across: int  # cards in a row
    tall: int  # a row's height
    step: int  # columns from one card to the next
    opens: bool  # whether the cards part to show the chosen one whole


def paint_hand(
    canvas: Canvas, rect: Rect, deck: Deck, hand: Hand, largest: int = LARGEST
) -> list[Rect]:
    """Paint a fan of the largest cards that fit or, failing that, rows of cut-down cards.

    Return the place of what is seen of each card.
    """
    count = len(hand.cards)
    if not count or rect.height < 1:
        return []
    if not (fan := fan_for(rect, deck, hand, largest)):
        return _paint_stubs(canvas, rect, deck, hand)
    block = rect.middle(rect.width, ceil(count / fan.across) * fan.tall)
    places = []
    for row, first in enumerate(range(0, count, fan.across)):
        band = Rect(rect.x, block.y + row * fan.tall, rect.width, fan.tall)
        indexes = range(first, min(count, first + fan.across))
        places += _paint_fan(canvas, band, deck, hand, indexes, fan)
    return places


def paint_hand_in_words(
    canvas: Canvas, rect: Rect, deck: Deck, cards: Sequence[Card], paper: str
) -> None:
    """Paint each card as a few letters in its colour, and count any that do not fit."""
    look = deck.look
    x, y = rect.x, rect.y
    for done, card in enumerate(cards):
        label = deck.index(card)
        if x + len(label) > rect.right and y < rect.bottom - 1:
            x, y = rect.x, y + 1
        left = len(cards) - done
        kept = len(f" …{left - 1}") if left > 1 and y == rect.bottom - 1 else 0
        if x + len(label) + kept > rect.right:
            canvas.write(x, y, f"…{left}", look.palette.muted)
            return
        is_tinted = look.pixels and COLOR_OF[card]
        ink = readable(deck.paper(card), paper) if is_tinted else look.palette.text
        x = canvas.write(x, y, label, ink, bold=True) + 1


def fan_for(rect: Rect, deck: Deck, hand: Hand, largest: int) -> Fan | None:
    """Find the fan with the largest cards that fits, if any does."""
    count = len(hand.cards)
    for size in range(largest, -1, -1):
        width, height = deck.measure(size)
        tall = height
        if hand.clickable:
            # A row lifts the playable cards, and one is for marks; if room is short, one does both.
            tall += 1 if rect.height == height + 1 else 2
        # As many rows as fit and spare the cards from being covered much.
        rows = min(rect.height // tall, ceil(count * width * 0.8 / rect.width))
        across = ceil(count / max(1, rows))
        # The last card is seen whole, and so is the chosen one if there is room for that.
        whole_card_counts = [1]
        if hand.clickable:
            whole_card_counts = [2] if size else [2, 1]
        for whole_cards in whole_card_counts:
            step = min(
                width + 1, (rect.width - whole_cards * width - 1) // max(1, across - whole_cards)
            )
            if across * width <= rect.width:
                step = min(width + 1, rect.width // across)
            if rows and step >= _least_seen(deck, size):
                return Fan(size, across, tall, step, opens=whole_cards == 2)
    return None


def _least_seen(deck: Deck, size: int) -> int:
    """Return the columns of a covered card that must show, for its number, symbol or face."""
    if deck.figures:
        return deck.measure(size)[0] + 1 if deck.look.pixels else 9
    return _LEAST_COLUMNS_SEEN[size] if deck.look.pixels else 5 + 2 * size


def _paint_fan(
    canvas: Canvas,
    rect: Rect,
    deck: Deck,
    hand: Hand,
    indexes: range,
    fan: Fan,
) -> list[Rect]:
    """Paint one row of a fan, and return the place of what is seen of each card."""
    size = fan.size
    step = fan.step
    opens = fan.opens
    palette = deck.look.palette
    width, height = deck.measure(size)
    opening = max(0, width - step) if opens else 0  # uncovers the chosen card
    x = rect.middle((len(indexes) - 1) * step + width + opening, 1).x if hand.centered else rect.x
    places = []
    for index in indexes:
        card = hand.cards[index]
        raised = hand.is_raised(card)
        is_whole = index == indexes[-1] or step >= width or (opens and index == hand.chosen)
        y = rect.y + 1 if hand.clickable and not raised else rect.y
        place = Rect(x, y, width if is_whole else step, height)
        dull = hand.playable is not None and not raised and SIZES[size].edge > 0
        canvas.paste(face(deck, card, size, None, dull, None if is_whole else step), x, y)
        if hand.clickable:
            canvas.spot(Rect(x, rect.y, width, rect.height), PickCard(index))
        places.append(place)
        x += step + opening if index == hand.chosen else step
    for index, place in zip(indexes, places, strict=True):
        marks = place.row(min(height, rect.bottom - 1 - place.y))
        if index == hand.chosen:
            _mark_chosen(canvas, place, marks, deck, hand)
        elif index in hand.new:
            canvas.write(marks.x + 1, marks.y, _new_mark(place), palette.accent, bold=True)
    return places


def _new_mark(place: Rect) -> str:
    # Translators: it has just been drawn. At most 5 letters.
    return clip(trp("under a card", "new"), max(3, place.width - 1))


def _mark_chosen(canvas: Canvas, place: Rect, row: Rect, deck: Deck, hand: Hand) -> None:
    if hand.is_framed:
        # Lines in the text's colour: a filled frame would be taken for the figure's own colour.
        ink, ground = deck.look.palette.text, deck.look.palette.background
        for y in range(place.y, row.y):
            for x in (place.x - 1, place.right):
                canvas.write(x, y, "║", ink, ground, bold=True)
        canvas.write(row.x - 1, row.y, f"╚{'═' * row.width}╝", ink, ground, bold=True)
        canvas.center(row, " ↑ ↑ ↑ " if row.width > 8 else "↑ ↑ ↑", ink, ground, bold=True)
        return
    paper = deck.look.palette.text
    canvas.fill(row, paper)
    wordings = (f"› {hand.label} ‹", f"›{hand.label}‹")
    words = next((wording for wording in wordings if len(wording) <= row.width), "››‹‹")
    canvas.center(row, words, ink_on(paper), bold=True)


def _paint_stubs(canvas: Canvas, rect: Rect, deck: Deck, hand: Hand) -> list[Rect]:
    """Paint a crowded hand as a grid of cut-down cards, and return their places."""
    palette = deck.look.palette
    count = len(hand.cards)
    rows, width, band = _best_grid(rect, deck, hand)
    in_a_row = min(rect.width // width, ceil(count / rows))
    mark_rows, lift, gap = _margins(deck, hand, width, band)
    size = (width - gap, band - lift - mark_rows)
    block = rect.middle(in_a_row * width, rows * band) if hand.centered else rect
    room = rows * in_a_row
    is_parted = not hand.clickable or (rows > 1 and not lift)
    places = []
    for index, card in enumerate(hand.cards[:room]):
        row, column = divmod(index, in_a_row)
        x = block.x + column * width
        y = block.y + row * band
        if count > room and index == room - 1:  # the last place counts the cards left out
            canvas.write(x, y, f"…{count - index}".rjust(width), palette.text)
            break
        raised = hand.is_raised(card)
        place = Rect(x, y if raised else y + lift, *size)
        canvas.paste(stub(deck, card, *size, is_parted), place.x, place.y)
        if index == hand.chosen and not mark_rows:
            for mark_y in range(place.y, place.bottom):
                canvas.write(x, mark_y, "▶", ink_on(palette.text), palette.text, bold=True)
        elif raised and mark_rows and not lift:
            canvas.write(x, place.bottom, "▔" * place.width, palette.text)
        elif raised and not lift:
            canvas.write(x, place.y, "•", ink_on(palette.text), palette.text)
        if index in hand.new and index != hand.chosen and place.height > 1:
            at = place.bottom if mark_rows else place.y
            canvas.write(x + 1, at, _new_mark(place), ink_on(palette.accent), palette.accent)
        if hand.clickable:
            canvas.spot(Rect(x, y, width, band), PickCard(index))
        places.append(place)
    if mark_rows and hand.chosen is not None and hand.chosen < len(places):
        place = places[hand.chosen]
        _mark_chosen(canvas, place, place.row(place.height), deck, hand)
    return places


def _margins(deck: Deck, hand: Hand, width: int, band: int) -> tuple[int, int, int]:
    """Return what a stub can spare: a row for marks, a row to be lifted by, and a column."""
    mark_rows = 1 if hand.clickable and band > 4 else 0
    lift = 1 if hand.clickable and band - mark_rows > (4 if deck.figures else 2) else 0
    gap = 1 if width > (6 if deck.figures else 7) else 0
    return mark_rows, lift, gap


def has_tiny_animals(rect: Rect, deck: Deck, hand: Hand) -> bool:
    """Whether a hand of figures is so crowded that its animals are drawn at their smallest."""
    if not deck.figures or not hand.cards or rect.height < 1 or fan_for(rect, deck, hand, 0):
        return False
    _, width, band = _best_grid(rect, deck, hand)
    mark_rows, lift, gap = _margins(deck, hand, width, band)
    return animal_size(width - gap, band - lift - mark_rows) == TINY


def _best_grid(rect: Rect, deck: Deck, hand: Hand) -> tuple[int, int, int]:
    """Return (rows, a stub's width, a row's height), with the fewest rows that will do."""
    count = len(hand.cards)
    is_pictured = deck.figures and deck.look.pixels
    least = 5 if deck.figures and not is_pictured else 4
    if is_pictured and ceil(count / max(1, rect.width // 9)) * 5 <= rect.height:
        least = 9  # room for the drawing that is on the door
    labelled = 1 + max(cell_len(deck.index(card)) for card in hand.cards)  # with a parting line
    if not deck.figures and count <= rect.width // labelled * rect.height:
        least = max(least, labelled)
    if not hand.clickable and count * least > rect.width * rect.height:
        least -= 1
    rows = min(rect.height, ceil(count / max(1, rect.width // least)))
    band = min(8 if hand.clickable else 5, rect.height // rows)
    if deck.figures:
        widest = 13
    elif band > 3:
        widest = 7
    else:
        widest = least + 1
    width = max(least, min(widest, rect.width // ceil(count / rows)))
    return rows, width, band
