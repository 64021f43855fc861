"""The table for little ones: each player has one lane for the whole game, and no reading."""

from functools import lru_cache

from uno_tui.art.cards import LARGEST, Deck
from uno_tui.art.colors import ink_on
from uno_tui.art.portraits import SIDES
from uno_tui.text.short_names import short_names
from uno_tui.ui.actions import PickSeat
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.frame import Frame
from uno_tui.ui.paint.hand import Hand, paint_hand
from uno_tui.ui.paint.layout import Layout
from uno_tui.ui.paint.piles import piles_size
from uno_tui.ui.paint.portraits import portrait
from uno_tui.ui.paint.seats import seat_names
from uno_tui.ui.sizes import is_upright

_KEYS_WIDTH = 32  # columns, at the end of the heading


@lru_cache(maxsize=16)
def lay_out_lanes(area: Rect, deck: Deck, seats: int, anchor: int) -> Layout:
    """Lay out the lanes, with the anchor's at the bottom and the barn above it or beside them."""
    if is_upright(area.width):
        keys = Rect(0, area.height - 2, area.width, 2)
        status = Rect(0, keys.y - 2, area.width, 2)
    else:
        keys = Rect(area.width - _KEYS_WIDTH, 0, _KEYS_WIDTH, 1)
        status = Rect(0, area.height - 1, area.width, 1)
    room = Rect(0, 1, area.width, status.y - 1)
    order = [(anchor + step) % seats for step in range(1, seats + 1)]
    for size in range(LARGEST, -1, -1):
        width, height = piles_size(deck, size)
        rows = (room.height - height) // seats
        if width <= area.width and rows > deck.measure(size)[1]:
            break
    if rows > 6 or is_upright(area.width):
        felt = Rect(0, room.y + rows * (seats - 1), area.width, room.height - rows * seats)
        tops = [room.y + rows * n for n in range(seats - 1)] + [felt.bottom]
        lanes = [Rect(0, y, area.width, rows) for y in tops]
    else:
        size = _size_beside_lanes(room)
        width = deck.measure(size)[0] + 8  # the barn stands over its door
        felt = Rect(area.width - width, room.y, width, room.height)
        rows = room.height // seats
        lanes = [Rect(0, room.y + rows * n, felt.x - 1, rows) for n in range(seats)]
    nowhere = Rect(0, 0, 0, 0)
    places = dict(zip(order, lanes, strict=True))
    return Layout(
        size=size,
        pile_size=size,
        seats=places,
        felt=felt,
        stage=felt,
        log=nowhere,
        status=status,
        own=nowhere,
        buttons=nowhere,
        hand=lanes[-1],
        keys=keys,
    )


def _size_beside_lanes(room: Rect) -> int:
    """Return the size of the figures when the barn stands beside the lanes."""
    if room.width > 160:
        return LARGEST
    return 2 if room.width > 120 and room.height > 28 else 0


def figures_room(lane: Rect) -> Rect:
    """Return what is left of a lane for the figures, beside the face."""
    side = next((side for side in SIDES if side <= 2 * _face_rows(lane)), 0)
    taken = max(side + 2, 8) + 2
    return Rect(lane.x + taken, lane.y, lane.width - taken, lane.height)


def _face_rows(lane: Rect) -> int:
    return min(lane.height - 1, lane.width // 16)


def paint_lane(canvas: Canvas, rect: Rect, deck: Deck, frame: Frame, seat: int, size: int) -> None:
    """Paint one player's face, name and figures."""
    look = deck.look
    palette = look.palette
    scene = frame.scene
    label = scene.seats[seat]
    face = portrait(look, label.face, label.mood, _face_rows(rect))
    tag = Rect(
        rect.x,
        rect.middle(1, face.area.height + 1).y,
        max(face.area.width + 2, 8),
        face.area.height + 1,
    )
    paper = palette.accent if label.in_turn else palette.panel
    ink = ink_on(paper) if label.in_turn else palette.text
    canvas.fill(tag.row(tag.height - 1), paper)
    canvas.paste(face, tag.x + 1, tag.y)
    canvas.spot(rect._replace(width=tag.width), PickSeat(seat))
    name = label.call or short_names(seat_names(scene), tag.width)[seat]
    canvas.center(tag.row(tag.height - 1), name, ink, paper, bold=True)
    room = figures_room(rect)
    is_choosing = seat == scene.view.seat and label.in_turn and frame.hand.chosen is not None
    hand = frame.hand if is_choosing else Hand(scene.open_hands[seat])
    if label.in_turn:
        canvas.write(tag.right, tag.middle(1, 1).y, "▶", palette.accent, bold=True)
    if not is_choosing and room.height in (5, 6):
        room = room._replace(height=room.height - 1)
    if label.is_out:
        canvas.write(room.x, room.middle(1, 1).y, label.held, palette.muted, bold=True)
    paint_hand(canvas, room, deck, hand, size)
