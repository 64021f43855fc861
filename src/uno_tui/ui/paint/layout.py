"""Where everything goes on a table of any shape. Spare room goes to the cards first."""

from functools import lru_cache
from itertools import product
from math import ceil
from typing import Literal

from msgspec import Struct

from uno_tui.art.cards import LARGEST, SIZES, Deck
from uno_tui.ui.paint.canvas import Rect
from uno_tui.ui.paint.piles import piles_size

LEAST_WIDE, LEAST_UPRIGHT = (80, 24), (46, 36)
TALL = 32  # rows, from which forms spread out
_LOG_WIDTH, _LOG_ROWS = 27, 3  # at least
_SEAT_WIDTHS = {6: 26, 4: 19, 3: 15, 2: 15}  # what a seat of so many rows needs

Arrangement = Literal["log beside", "log below", "seats beside"]


class Layout(Struct, frozen=True):
    size: int  # of the cards in the hand
    pile_size: int
    seats: dict[int, Rect]  # all but the one at the bottom
    felt: Rect
    stage: Rect  # for questions, shown cards and celebrations
    log: Rect
    status: Rect
    own: Rect
    buttons: Rect
    hand: Rect
    keys: Rect


def fits(width: int, height: int) -> bool:
    return any(width >= w and height >= h for w, h in (LEAST_WIDE, LEAST_UPRIGHT))


def is_upright(width: int) -> bool:
    """Phones are, so whatever can be tapped is then two rows high."""
    return width < LEAST_WIDE[0]


@lru_cache(maxsize=64)
def lay_out(area: Rect, deck: Deck, seats: int, anchor: int) -> Layout:
    others = [(anchor + step) % seats for step in range(1, seats)]
    sizes = range(LARGEST, -1, -1)
    plans: tuple[Arrangement, ...] = ("log beside", "log below", "seats beside")
    trials = [
        (_appeal(size, pile, rows, plan), size, pile, rows, plan)
        for size, pile, rows, plan in product(sizes, sizes, _SEAT_WIDTHS, plans)
        if size - 1 <= pile <= size + 1
        and (not deck.figures or SIZES[size].animal == SIZES[pile].animal)
        and _has_room(area, deck, len(others), size, pile, rows, plan)
    ]
    _, size, pile, rows, plan = max(trials, default=(0, 0, 0, 2, plans[0]))
    return _place(area, deck, others, size, pile, rows, plan)


def _appeal(size: int, pile: int, seat_rows: int, plan: Arrangement) -> float:
    faces = {6: 3.2, 4: 2.2, 3: 1, 2: -2}[seat_rows]
    drawback = {"log beside": 0, "log below": 0.3, "seats beside": 1.2}[plan]
    return 2 * size + 0.9 * pile + faces - drawback


def _below(area: Rect, deck: Deck, size: int) -> tuple[int, int, int, int, int]:
    """The rows of the status, the buttons, the own seat, the hand and the keys."""
    hand = deck.measure(size)[1] + 2
    return (2, 2, 1, hand, 2) if is_upright(area.width) else (1, 0, 1, hand, 1)


def _grid(width: int, count: int, rows: int) -> tuple[int, int]:
    """How many seats stand in a line, and in how many lines."""
    gap = 1 if rows > 3 else 0
    lines = ceil(count / max(1, (width + 1) // (_SEAT_WIDTHS[rows] + gap)))
    return ceil(count / lines), lines


def _has_room(
    area: Rect, deck: Deck, count: int, size: int, pile: int, rows: int, plan: Arrangement
) -> bool:
    width, height = piles_size(deck, pile)
    middle = area.height - 1 - sum(_below(area, deck, size))
    # A hand as it is dealt shows most of each card.
    if size and deck.measure(size)[0] * (5 if deck.figures else 6.1) > area.width:
        return False
    if plan == "seats beside":
        columns = ceil(count / max(1, middle // rows))
        return (
            middle >= height
            and area.width >= 120
            and area.height < 34
            and columns * (_SEAT_WIDTHS[rows] + 6) + width + _LOG_WIDTH < area.width
        )
    middle -= _grid(area.width, count, rows)[1] * rows
    if area.height > LEAST_WIDE[1]:
        middle -= 1
    if plan == "log below":
        return width <= area.width and middle >= height + _LOG_ROWS
    return width + _LOG_WIDTH + 3 <= area.width and middle >= height


def _place(
    area: Rect, deck: Deck, others: list[int], size: int, pile: int, rows: int, plan: Arrangement
) -> Layout:
    (width, height), count = piles_size(deck, pile), len(others)
    status, buttons, own, hand, keys = _below(area, deck, size)
    across, lines = _grid(area.width, count, rows) if plan != "seats beside" else (0, 0)
    log_rows = _LOG_ROWS if plan == "log below" else 0
    spare = area.height - 1 - lines * rows - height - log_rows - sum(_below(area, deck, size))
    # What is left over lets the parts breathe, and then goes to the log, the felt and the hand.
    under_seats, over_seats, under_felt, under_status = (
        1 if spare > n else 0 for n in (0, 2, 3, 5)
    )
    between = 1 if lines > 1 and spare > lines + 5 else 0
    spare -= under_seats + over_seats + under_felt + under_status + between * (lines - 1)
    spare = max(0, spare)
    second_row = deck.measure(size)[1] + 2  # of the hand, where it would else be crowded
    more_hand = second_row if spare >= second_row and log_rows else 0
    more_log = min((spare - more_hand) * 2 // 3, 10) if log_rows else 0
    more_hand += (spare - more_log - more_hand) // 2
    hand += more_hand

    y = area.height - keys - hand - own - buttons
    below = Rect(0, y - status - under_status, area.width, status)
    top = 1 + over_seats + lines * (rows + between) - between + under_seats
    middle = Rect(0, top, area.width, below.y - under_felt - top)
    places = _in_lines(Rect(0, 1 + over_seats, area.width, rows), count, across or 1, between)
    if plan == "seats beside":
        down = min(count, middle.height // rows)
        columns = ceil(count / down)
        each = min(_SEAT_WIDTHS[rows] + 14, (area.width - width - _LOG_WIDTH) // columns - 2)
        step = min(rows + 1, middle.height // ceil(count / columns))
        places = [
            Rect(1 + n % columns * (each + 1), top + n // columns * step, each, rows)
            for n in range(count)
        ]
        left = columns * (each + 1)
        middle = middle._replace(x=left + 1, width=area.width - left - 1)
    if log_rows:
        felt = middle._replace(height=middle.height - log_rows - more_log)
        log = Rect(1, felt.bottom, area.width - 2, log_rows + more_log)
    else:
        log_width = min(48, max(_LOG_WIDTH, min(middle.width // 3, middle.width - width - 16)))
        felt = Rect(middle.x + 1, middle.y, middle.width - log_width - 3, middle.height)
        log = Rect(felt.right + 1, middle.y, log_width, middle.height)
    own_row = Rect(0, y + buttons, area.width, 1)
    return Layout(
        size=size,
        pile_size=pile,
        seats=dict(zip(others, places, strict=True)),
        felt=felt,
        stage=middle,
        log=log,
        status=below,
        own=own_row,
        buttons=Rect(0, y, area.width, buttons) if buttons else own_row,
        hand=Rect(0, own_row.bottom, area.width, hand),
        keys=Rect(0, area.height - keys, area.width, keys),
    )


def _in_lines(first: Rect, count: int, across: int, between: int) -> list[Rect]:
    width = min(_SEAT_WIDTHS[first.height] + 20, (first.width + 1) // across - 1)
    places = []
    for line, start in enumerate(range(0, count, across)):
        some = min(across, count - start)
        gap = min(6, (first.width - across * width) // (across - 1)) if across > 1 else 0
        x = first.middle(some * (width + gap) - gap, 1).x
        y = first.y + line * (first.height + between)
        places += [Rect(x + n * (width + gap), y, width, first.height) for n in range(some)]
    return places
