"""The table for little ones: each player has one lane for the whole game, and no reading."""

from functools import lru_cache

from uno_tui.art.cards import LARGEST, Deck
from uno_tui.art.colors import ink_on
from uno_tui.art.portraits import SIDES
from uno_tui.ui.paint.canvas import Canvas, Rect, clip
from uno_tui.ui.paint.frame import Frame
from uno_tui.ui.paint.hand import Hand, paint_hand
from uno_tui.ui.paint.layout import Layout, is_upright
from uno_tui.ui.paint.piles import piles_size
from uno_tui.ui.paint.portraits import portrait


@lru_cache(maxsize=16)
def lay_out_lanes(area: Rect, deck: Deck, seats: int, anchor: int) -> Layout:
    """The anchor's lane is at the bottom. The barn is above it, or else beside them all."""
    tall = 2 if is_upright(area.width) else 1
    keys = Rect(0, area.height - 2, area.width, 2) if tall > 1 else Rect(area.width - 32, 0, 32, 1)
    status = Rect(0, area.height - 3 * tall + 2, area.width, tall)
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
        size = LARGEST if area.width > 160 else 2 if area.width > 120 and room.height > 28 else 0
        width = deck.measure(size)[0] + 8  # the barn stands over its door
        felt = Rect(area.width - width, room.y, width, room.height)
        rows = room.height // seats
        lanes = [Rect(0, room.y + rows * n, felt.x - 1, rows) for n in range(seats)]
    nowhere = Rect(0, 0, 0, 0)
    places = dict(zip(order, lanes, strict=True))
    return Layout(
        size, size, places, felt, felt, nowhere, status, nowhere, nowhere, lanes[-1], keys
    )


def figures_room(lane: Rect) -> Rect:
    """What is left of a lane beside the face."""
    side = next((side for side in SIDES if side <= 2 * _face_rows(lane)), 0)
    taken = max(side + 2, 8) + 2
    return Rect(lane.x + taken, lane.y, lane.width - taken, lane.height)


def _face_rows(lane: Rect) -> int:
    return min(lane.height - 1, lane.width // 16)


def paint_lane(canvas: Canvas, rect: Rect, deck: Deck, frame: Frame, seat: int, size: int) -> None:
    look, scene, label = deck.look, frame.scene, frame.scene.seats[seat]
    palette, turn = look.palette, label.in_turn
    face = portrait(look, label.face, label.mood, _face_rows(rect))
    tag = Rect(
        rect.x,
        rect.middle(1, face.area.height + 1).y,
        max(face.area.width + 2, 8),
        face.area.height + 1,
    )
    paper = palette.accent if turn else palette.panel
    ink = ink_on(paper) if turn else palette.text
    canvas.fill(tag.row(tag.height - 1), paper)
    canvas.paste(face, tag.x + 1, tag.y)
    name = label.call or label.name
    canvas.center(tag.row(tag.height - 1), clip(name, tag.width), ink, paper, bold=True)
    room = figures_room(rect)
    is_choosing = seat == scene.view.seat and turn and frame.hand.chosen is not None
    hand = frame.hand if is_choosing else Hand(scene.open_hands[seat])
    if turn:
        canvas.write(tag.right, tag.middle(1, 1).y, "▶", palette.accent, bold=True)
    if not is_choosing and room.height in (5, 6):
        room = room._replace(height=room.height - 1)
    paint_hand(canvas, room, deck, hand, size)
