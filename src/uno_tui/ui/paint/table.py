"""One frame of the table, for playing and for replays."""

from math import ceil

from msgspec.structs import replace
from rich.cells import cell_len

from uno_tui.art.cards import Deck
from uno_tui.art.look import Look
from uno_tui.present.scene import Scene
from uno_tui.present.storyboard import Location
from uno_tui.text.short_names import short_names
from uno_tui.text.tinted import Line
from uno_tui.ui.paint import overlays, seats, words
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.effects import paint_effects
from uno_tui.ui.paint.frame import Frame
from uno_tui.ui.paint.hand import Hand, fan_for, has_tiny_animals, paint_hand, paint_hand_in_words
from uno_tui.ui.paint.heading import notice_rows, paint_heading, paint_notice
from uno_tui.ui.paint.lanes import figures_room, lay_out_lanes, paint_lane
from uno_tui.ui.paint.layout import Layout, lay_out, making_way
from uno_tui.ui.paint.log import paint_log
from uno_tui.ui.paint.piles import paint_piles
from uno_tui.ui.paint.portraits import portrait

_WIDE_FELT = 80  # columns


def paint_table(canvas: Canvas, look: Look, frame: Frame) -> Layout:
    """Paint the whole table, from the felt up to what moves. Return where its parts are."""
    scene = frame.scene
    deck = Deck.of(look, scene.names)
    in_lanes = bool(scene.open_hands)
    arrange = lay_out_lanes if in_lanes else lay_out
    layout = arrange(canvas.area, deck, len(scene.seats), scene.anchor)
    status = words.wrap(scene.status, layout.status.width - 2)[:4] if scene.status else []
    if not in_lanes:
        notice = notice_rows(canvas, scene.warning or frame.tip)
        layout = making_way(layout, len(notice), len(status))
    own_room = figures_room(layout.hand) if in_lanes else layout.hand
    top_size = _top_card_size(layout, own_room, deck, frame)
    pile_deck = replace(deck, tiny_animals=has_tiny_animals(own_room, deck, frame.hand))
    draw, top = paint_piles(
        canvas, layout.felt, pile_deck, layout.pile_size, top_size, scene.view, scene.must_draw
    )
    for seat, rect in layout.seats.items():
        if in_lanes:
            paint_lane(canvas, rect, deck, frame, seat, top_size)
        else:
            seats.paint_seat(canvas, rect, deck, scene, seat)
    if not in_lanes:
        if scene.view.seat == scene.anchor:
            _paint_own_face(canvas, layout.felt, draw, look, scene)
        if scene.log:
            frame.log_back = paint_log(
                canvas, layout.log, look, scene.log, frame.log_back, scene.to_you
            )
        _paint_hand_area(canvas, layout, deck, frame)
        _paint_buttons(canvas, layout, deck, frame)
    for seat, said in scene.speech.items():
        speaker = layout.seats.get(seat, layout.hand)
        seats.paint_speech(canvas, speaker, look, said, seat == scene.anchor)
    if scene.warning:
        paint_notice(canvas, look, scene.warning, look.palette.alert)
    elif frame.tip:
        paint_notice(canvas, look, frame.tip, look.palette.text)
    else:
        paint_heading(canvas, look, scene.heading)
    warning_covers_keys = scene.warning and layout.keys.y == 0
    if not warning_covers_keys:
        words.paint_keys(canvas, layout.keys, look, frame.keys)
    if scene.question:
        # Where the felt has room, the log beside it stays whole.
        room = layout.felt if layout.felt.width >= _WIDE_FELT else layout.stage
        overlays.paint_question(canvas, room, look, scene.question, frame.chosen_answer, in_lanes)
    elif scene.showing:
        overlays.paint_showing(canvas, layout.stage, deck, scene.showing)
    elif scene.banner:
        overlays.paint_ribbon(canvas, layout.felt.row(0).inset(1), look, scene.banner)
    _paint_status(canvas, layout.status, look, status, scene.refused)
    places: dict[Location, Rect] = {scene.anchor: layout.hand, "draw": draw, "top": top}
    places["beside"] = top._replace(x=top.right + 2, width=24)
    places.update(layout.seats.items())
    paint_effects(canvas, places, layout.stage, deck, layout.pile_size, scene, frame.progress)
    return layout


def _paint_own_face(canvas: Canvas, felt: Rect, draw_pile: Rect, look: Look, scene: Scene) -> None:
    """Paint the viewer's face at the edge of the felt, if there is room beside the draw pile."""
    own = scene.seats[scene.anchor]
    face = portrait(look, own.face, own.mood, min(6, (draw_pile.x - felt.x - 3) // 2))
    if face.area.height > 3:
        canvas.paste(face, felt.x + 1, felt.bottom - face.area.height)


def _top_card_size(layout: Layout, room: Rect, deck: Deck, frame: Frame) -> int:
    """Return the size of the top card. A figure is drawn as it is in the hand, to be matched."""
    if not deck.figures or not frame.hand.cards:
        return layout.pile_size
    fan = fan_for(room, deck, frame.hand, layout.size)
    return min(layout.pile_size, fan.size if fan else 0)


def _paint_hand_area(canvas: Canvas, layout: Layout, deck: Deck, frame: Frame) -> None:
    """Paint the hand, or what stands in its place: the curtain, all hands, a notice or a seat."""
    rect = layout.hand
    scene = frame.scene
    seat = frame.scene.anchor
    if scene.curtain:
        overlays.paint_curtain(canvas, rect, deck.look, scene.curtain, frame.own_keys)
    elif scene.all_hands:
        _paint_all_hands(canvas, rect, deck, scene)
    elif scene.out_notice:
        _paint_out_notice(canvas, rect, deck.look, scene.out_notice)
    elif scene.view.seat != seat:  # somebody else's: a watcher sits behind it
        seats.paint_seat(canvas, rect.middle(min(rect.width, 46), 6), deck, scene, seat)
    else:
        paint_hand(canvas, rect, deck, frame.hand, layout.size)


def _paint_out_notice(canvas: Canvas, rect: Rect, look: Look, notice: str) -> None:
    rows = words.wrap([notice], rect.width - 8)
    box = rect.middle(min(rect.width - 2, cell_len(notice) + 6), min(rect.height, len(rows) + 2))
    canvas.outline(box, look.palette.muted)
    words.center_rows(canvas, box.inset(1, 1), look, rows, look.palette.text, bold=True)


def _paint_all_hands(canvas: Canvas, rect: Rect, deck: Deck, scene: Scene) -> None:
    count = len(scene.all_hands)
    palette = deck.look.palette
    # As many columns as give the hands rows enough for their art, while a hand still fits in one.
    most = max(1, rect.width // 58, ceil(count / rect.height))
    columns = next((n for n in range(1, most) if rect.height // ceil(count / n) >= 7), most)
    rows = ceil(count / columns)
    width, height = rect.width // columns, rect.height // rows
    longest = max(cell_len(player.name) for player in scene.seats)
    label_width = min(longest, max(4, width // 6)) + 2
    names = short_names(seats.seat_names(scene), label_width - 2)
    for seat, cards in enumerate(scene.all_hands):
        x, y = rect.x + seat // rows * width, rect.y + seat % rows * height
        ink = palette.accent if seat == scene.view.turn else palette.text
        # A tall hand gives up a row, to stand apart from the next.
        room = Rect(x + label_width, y, width - label_width, height - (height > 3))
        if scene.seats[seat].is_out:
            middle = y + room.height // 2
            canvas.write(x + 1, middle, names[seat], palette.muted, bold=True)
            canvas.write(room.x, middle, scene.seats[seat].held, palette.muted)
        elif room.height >= 2 * ceil(len(cards) / max(1, room.width // 4)):
            paint_hand(canvas, room, deck, Hand(cards, centered=False))
            canvas.write(x + 1, y + room.height // 2, names[seat], ink, bold=True)
        else:  # cards one row high would run together
            stripe = palette.background if seat % rows % 2 else palette.panel
            canvas.fill(Rect(x, y, width, height), stripe)
            paint_hand_in_words(canvas, room, deck, cards, stripe)
            canvas.write(x + 1, y, names[seat], ink, bold=True)


def _paint_buttons(canvas: Canvas, layout: Layout, deck: Deck, frame: Frame) -> None:
    """Paint the own seat's line and the buttons, which may have to share its row."""
    taken = seats.paint_own_seat(canvas, layout.own, deck, frame.scene)
    room = layout.buttons
    if room == layout.own:
        needed = sum(cell_len(button.label) + 5 for button in frame.buttons)
        needed = min(needed, room.width)
        room = room.middle(needed, 1)
        room = room._replace(x=min(max(room.x, taken + 2), layout.own.right - needed))
    words.paint_buttons(canvas, room, deck.look, frame.buttons, frame.chosen_button)


def _paint_status(canvas: Canvas, rect: Rect, look: Look, lines: list[Line], refused: bool) -> None:
    ink = look.palette.alert if refused else look.palette.text
    band = Rect(0, rect.bottom - len(lines), rect.width, len(lines))
    canvas.fill(band, look.palette.background)
    words.center_rows(canvas, band, look, lines, ink, bold=True)
