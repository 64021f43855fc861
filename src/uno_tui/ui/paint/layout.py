"""Where everything goes on a table of a given size."""

from msgspec import Struct

from uno_tui.ui.paint import art
from uno_tui.ui.paint.canvas import Rect
from uno_tui.ui.paint.scene import Place

LEAST_WIDTH, LEAST_HEIGHT = 80, 24
_HAND_ROWS = (8, 12, 16)
_PILE_ROWS = (6, 10, 14)


class Layout(Struct, frozen=True):
    size: int
    seats: dict[int, Rect]  # all but the one at the bottom
    felt: Rect
    piles: Rect  # the band of the felt that they lie in
    stage: Rect  # for shown cards and celebrations
    log: Rect
    status: Rect
    buttons: Rect
    hand: Rect
    keys: Rect
    spots: dict[Place, Rect] = {}  # filled in as the piles are painted

    def place(self, place: Place) -> Rect:
        return self.spots[place] if isinstance(place, str) else self.seats.get(place, self.hand)


def fits(width: int, height: int) -> bool:
    return width >= LEAST_WIDTH and height >= LEAST_HEIGHT


def size_for(width: int, height: int) -> int:
    if width >= 170 and height >= 48:
        return art.LARGE
    return art.MEDIUM if width >= 116 and height >= 34 else art.SMALL


def lay_out(area: Rect, seats: int, anchor: int, tall_seats: bool, rules_row: bool) -> Layout:
    size = size_for(area.width, area.height)
    keys = area.row(area.height - 1)
    hand = Rect(0, keys.y - _HAND_ROWS[size], area.width, _HAND_ROWS[size])
    airy = area.height >= (28, 40, 52)[size]
    buttons = area.row(hand.y - 1 - airy)
    status = area.row(buttons.y - 1 - airy)
    others = [(anchor + step) % seats for step in range(1, seats)]
    table = Rect(0, 2, area.width, status.y - 2 - airy)
    if size == art.SMALL:
        band = Rect(0, 1 + (rules_row or airy), area.width, 4 if tall_seats else 3)
        places = _in_a_row(band, len(others), 78 if tall_seats else 26)
        below = Rect(0, 5 + airy, area.width, table.bottom - 5 - airy)
        felt = Rect(1, below.y, max(45, area.width * 11 // 20), below.height)
        log = Rect(felt.right + 1, below.y, area.width - felt.right - 2, below.height)
        stage, piles = below, felt.middle(felt.width, 6)
    else:
        log_width = max(30, area.width // 5)
        log = Rect(area.width - log_width - 1, table.y, log_width, table.height)
        ring = Rect(1, table.y, log.x - 2, table.height)
        places, felt = _in_a_ring(ring, len(others), size, tall_seats)
        piles = felt.middle(felt.width, _PILE_ROWS[size])
        stage = Rect(ring.x, felt.y, ring.width, felt.height)
    at = dict(zip(others, places, strict=True))
    return Layout(size, at, felt, piles, stage, log, status, buttons, hand, keys)


def _in_a_row(band: Rect, count: int, widest: int) -> list[Rect]:
    width = min(widest, (band.width + 1) // count - 1)
    gap = min(8, (band.width - count * width) // (count - 1)) if count > 1 else 0
    x = band.middle(count * (width + gap) - gap, 1).x
    return [Rect(x + n * (width + gap), band.y, width, band.height) for n in range(count)]


def _in_a_ring(ring: Rect, count: int, size: int, wide: bool) -> tuple[list[Rect], Rect]:
    """Clockwise from the bottom: up the left side, along the top, down the right side."""
    height = 4 if size == art.MEDIUM else 6
    below = Rect(ring.x, ring.y + height, ring.width, ring.height - height)
    at_a_side = 0 if count < 3 or wide else 1 if count < 6 else 2
    width = min(26, ring.width // 5)
    felt = below.inset(width + 1 if at_a_side else ring.width // 12)
    gap = max(1, (below.height - at_a_side * height) // (at_a_side + 1))
    first = below.middle(1, at_a_side * (height + gap) - gap).y
    ys = [first + n * (height + gap) for n in range(at_a_side)]
    left = [Rect(ring.x, y, width, height) for y in reversed(ys)]
    right = [Rect(ring.right - width, y, width, height) for y in ys]
    along = _in_a_row(
        Rect(ring.x, ring.y, ring.width, height),
        count - 2 * at_a_side,
        90 if wide else 24 + 8 * size,
    )
    spare = below.height > _PILE_ROWS[size] + 4
    felt = Rect(felt.x, felt.y + spare, felt.width, felt.height - spare)
    return [*left, *along, *right], felt
