"""Where everything goes on a table of any shape. Spare room goes to the cards first."""

from functools import lru_cache
from itertools import product
from math import ceil
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.art.cards import LARGEST, SIZES, Deck
from uno_tui.ui.paint.canvas import Rect
from uno_tui.ui.paint.piles import piles_size
from uno_tui.ui.sizes import LEAST_WIDE, is_upright

Arrangement = Literal["log beside", "log below", "seats beside"]


_LOG_WIDTH = 27  # at least
_LOG_ROWS = 3  # at least
_SEAT_WIDTHS = {6: 26, 4: 19, 3: 15, 2: 15}  # the columns that a seat of so many rows needs
_SEAT_APPEAL = {6: 3.2, 4: 2.2, 3: 1, 2: -2}  # by its rows: a taller seat has a larger face
_DRAWBACKS: dict[Arrangement, float] = {"log beside": 0, "log below": 0.3, "seats beside": 1.2}


class _Plan(NamedTuple):
    """The choices from which a whole layout follows."""

    size: int  # of the cards in the hand
    pile_size: int
    seat_rows: int
    arrangement: Arrangement


_SMALLEST_PLAN = _Plan(size=0, pile_size=0, seat_rows=2, arrangement="log beside")


class _BottomRows(NamedTuple):
    """The heights of the parts under the felt, from the top down."""

    status: int
    buttons: int  # 0 where they share the own seat's row
    own: int
    hand: int
    keys: int


class Layout(Struct, frozen=True):
    """The place of each part of the table, and the size of the cards."""

    size: int  # of the cards in the hand
    pile_size: int
    seats: dict[int, Rect]  # all but the one at the bottom
    felt: Rect
    stage: Rect  # for questions, shown cards and celebrations
    log: Rect
    status: Rect
    own: Rect  # the line about the seat at the bottom
    buttons: Rect
    hand: Rect
    keys: Rect


@lru_cache(maxsize=64)
def lay_out(area: Rect, deck: Deck, seats: int, anchor: int) -> Layout:
    """Lay out the table by the best plan that fits, with the anchor's seat at the bottom."""
    others = [(anchor + step) % seats for step in range(1, seats)]
    sizes = range(LARGEST, -1, -1)
    plans = map(_Plan._make, product(sizes, sizes, _SEAT_WIDTHS, _DRAWBACKS))
    fitting = [
        plan
        for plan in plans
        if _sizes_go_together(deck, plan) and _has_room(area, deck, len(others), plan)
    ]
    best = max(fitting, key=lambda plan: (_appeal(plan), plan), default=_SMALLEST_PLAN)
    return _place(area, deck, others, best)


def making_way(layout: Layout, notice_rows: int, status_rows: int) -> Layout:
    """Move the seats clear of a long notice, and the log clear of a long status.

    The rows come from gaps and from the log, so the hand and the buttons stay where they are.
    """
    seats, felt, stage, log = layout.seats, layout.felt, layout.stage, layout.log
    floor = min(log.bottom, layout.status.bottom - status_rows)
    gap = max(0, felt.y - max(seat.bottom for seat in seats.values()))
    from_the_log = max(0, floor - log.y - 1) if log.y >= felt.bottom else 0
    covered = max(0, notice_rows - min(seat.y for seat in seats.values()))
    down = min(covered, gap + from_the_log)
    pushed = max(0, down - gap)
    return replace(
        layout,
        seats={number: seat._replace(y=seat.y + down) for number, seat in seats.items()},
        felt=felt._replace(y=felt.y + pushed),
        stage=stage._replace(y=stage.y + pushed, height=stage.height - pushed),
        log=log._replace(y=log.y + pushed, height=max(1, floor - log.y - pushed)),
    )


def _sizes_go_together(deck: Deck, plan: _Plan) -> bool:
    """Whether the hand and the piles are near in size, and any figures have the same drawing."""
    if abs(plan.size - plan.pile_size) > 1:
        return False
    return not deck.figures or SIZES[plan.size].animal == SIZES[plan.pile_size].animal


def _appeal(plan: _Plan) -> float:
    """Score a plan: large cards count most, and then large faces."""
    cards = 2 * plan.size + 0.9 * plan.pile_size
    return cards + _SEAT_APPEAL[plan.seat_rows] - _DRAWBACKS[plan.arrangement]


def _bottom_rows(area: Rect, deck: Deck, size: int) -> _BottomRows:
    hand = _hand_rows(deck, size)
    if is_upright(area.width):
        return _BottomRows(status=2, buttons=2, own=1, hand=hand, keys=2)
    return _BottomRows(status=1, buttons=0, own=1, hand=hand, keys=1)


def _hand_rows(deck: Deck, size: int) -> int:
    """Return the height of one row of cards, with room to lift them and to mark them."""
    _, card_height = deck.measure(size)
    return card_height + 2


def _grid(width: int, count: int, rows: int) -> tuple[int, int]:
    """Return how many seats stand in a line, and how many lines there are."""
    gap = 1 if rows > 3 else 0
    lines = ceil(count / max(1, (width + 1) // (_SEAT_WIDTHS[rows] + gap)))
    return ceil(count / lines), lines


def _has_room(area: Rect, deck: Deck, count: int, plan: _Plan) -> bool:
    """Whether a plan fits, with `count` seats besides the one at the bottom."""
    size, pile_size, rows, arrangement = plan
    width, height = piles_size(deck, pile_size)
    middle = area.height - 1 - sum(_bottom_rows(area, deck, size))
    # A hand as it is dealt shows most of each card.
    card_width, _ = deck.measure(size)
    if size and card_width * (5 if deck.figures else 6.1) > area.width:
        return False
    if arrangement == "seats beside":
        is_wide_and_low = area.width >= 120 and area.height < 34
        seats_width = ceil(count / max(1, middle // rows)) * (_SEAT_WIDTHS[rows] + 6)
        fits_across = seats_width + width + _LOG_WIDTH < area.width
        return is_wide_and_low and fits_across and middle >= height
    _, lines = _grid(area.width, count, rows)
    middle -= lines * rows
    if area.height > LEAST_WIDE.rows:
        middle -= 1
    if arrangement == "log below":
        return width <= area.width and middle >= height + _LOG_ROWS
    return width + _LOG_WIDTH + 3 <= area.width and middle >= height


def _place(area: Rect, deck: Deck, others: list[int], plan: _Plan) -> Layout:
    """Give each part its place by a plan, and share out the rows that are left."""
    size, pile, rows, arrangement = plan
    width, height = piles_size(deck, pile)
    count = len(others)
    bottom_rows = _bottom_rows(area, deck, size)
    status, buttons, own, hand, keys = bottom_rows
    across, lines = _grid(area.width, count, rows) if arrangement != "seats beside" else (0, 0)
    log_rows = _LOG_ROWS if arrangement == "log below" else 0
    spare = area.height - 1 - lines * rows - height - log_rows - sum(bottom_rows)
    # Spare rows become gaps between the parts, and then go to the log, the felt and the hand.
    under_seats = int(spare > 0)
    over_seats = int(spare > 2)
    under_felt = int(spare > 3)
    under_status = int(spare > 5)
    between = 1 if lines > 1 and spare > lines + 5 else 0
    spare -= under_seats + over_seats + under_felt + under_status + between * (lines - 1)
    spare = max(0, spare)
    second_row = _hand_rows(deck, size)  # of the hand, where it would else be crowded
    more_hand = second_row if spare >= second_row and log_rows else 0
    more_log = min((spare - more_hand) * 2 // 3, 10) if log_rows else 0
    more_hand += (spare - more_log - more_hand) // 2
    hand += more_hand

    y = area.height - keys - hand - own - buttons
    status_row = Rect(0, y - status - under_status, area.width, status)
    top = 1 + over_seats + lines * (rows + between) - between + under_seats
    middle = Rect(0, top, area.width, status_row.y - under_felt - top)
    places = _in_lines(Rect(0, 1 + over_seats, area.width, rows), count, across or 1, between)
    if arrangement == "seats beside":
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
        status=status_row,
        own=own_row,
        buttons=Rect(0, y, area.width, buttons) if buttons else own_row,
        hand=Rect(0, own_row.bottom, area.width, hand),
        keys=Rect(0, area.height - keys, area.width, keys),
    )


def _in_lines(first: Rect, count: int, across: int, between: int) -> list[Rect]:
    """Place seats in centred lines, from the line `first` down, `between` rows apart."""
    width = min(_SEAT_WIDTHS[first.height] + 20, (first.width + 1) // across - 1)
    places = []
    for line, start in enumerate(range(0, count, across)):
        in_this_line = min(across, count - start)
        gap = min(6, (first.width - across * width) // (across - 1)) if across > 1 else 0
        x = first.middle(in_this_line * (width + gap) - gap, 1).x
        y = first.y + line * (first.height + between)
        places += [Rect(x + n * (width + gap), y, width, first.height) for n in range(in_this_line)]
    return places
