"""One frame of the table, for playing and for replays."""

from math import ceil

from rich.cells import cell_len

from uno_tui.core.cards import HIDDEN
from uno_tui.core.house_rules import HOUSE_RULES
from uno_tui.core.view import terms_of
from uno_tui.ui.colors import ink_on
from uno_tui.ui.paint import art, overlays, seats, words
from uno_tui.ui.paint.canvas import Canvas, Rect, clip
from uno_tui.ui.paint.cards import Deck, face
from uno_tui.ui.paint.hand import Hand, paint_hand
from uno_tui.ui.paint.layout import Layout, lay_out
from uno_tui.ui.paint.look import Look
from uno_tui.ui.paint.middle import paint_middle
from uno_tui.ui.paint.scene import Scene


def paint_table(canvas: Canvas, look: Look, scene: Scene) -> Layout:
    deck, palette = Deck.of(look, scene.names), look.palette
    rules_row = _paint_title(canvas, look, scene)
    layout = lay_out(canvas.area, len(scene.players), scene.anchor, scene.little_ones, rules_row)
    paint_middle(canvas, layout, deck, scene)
    for seat, rect in layout.seats.items():
        seats.paint_seat(canvas, rect, deck, scene, seat)
    if layout.size:
        canvas.fill(layout.log, palette.panel)
    words.paint_log(canvas, layout.log.inset(1, 1) if layout.size else layout.log, look, scene.log)
    _paint_holding(canvas, layout, deck, scene)
    words.paint_keys(canvas, layout.keys, look, scene.keys)

    if scene.question:
        room = layout.felt if layout.size else layout.stage.inset(1)  # no seat is covered
        overlays.paint_question(canvas, room, look, scene.question)
    elif scene.showing:
        overlays.paint_showing(canvas, layout.stage, deck, scene.showing)
    elif scene.celebration:
        overlays.paint_celebration(canvas, layout.stage, look, scene.celebration, scene.progress)
    elif scene.banner:
        overlays.paint_banner(canvas, layout.felt.inset(2), look, scene.banner)
    _paint_status(canvas, layout, deck, scene)
    _paint_flights(canvas, layout, deck, scene)
    return layout


def _paint_title(canvas: Canvas, look: Look, scene: Scene) -> bool:
    """Returns whether the house rules needed a row of their own."""
    palette, names, row = look.palette, scene.names, canvas.area.row(0)
    canvas.fill(row, palette.panel)
    x = canvas.write(1, 0, scene.tag + names.edition.title, palette.accent, bold=True)
    facts = f" · {names.goal(terms_of(scene.view))}"
    if scene.view.target > 1 or scene.view.round > 1:
        facts = f" · round {scene.view.round}{facts}"
    x = canvas.write(x, 0, facts, palette.text)
    titles = [HOUSE_RULES[rule].title for rule in names.rules]
    rules = " · ".join(titles)
    own_row = x + len(rules) + 3 > row.width
    if own_row:
        canvas.center(
            row.row(1), rules if len(rules) < row.width else "·".join(titles), palette.muted
        )
    else:
        canvas.write(row.right - len(rules) - 1, 0, rules, palette.muted)
    if scene.warning:
        canvas.fill(row, palette.alert)
        canvas.center(row, scene.warning, ink_on(palette.alert), bold=True)
    return own_row


def _paint_holding(canvas: Canvas, layout: Layout, deck: Deck, scene: Scene) -> None:
    rect = layout.hand
    if scene.curtain:
        overlays.paint_curtain(canvas, rect, deck.look, scene.curtain)
    elif scene.all_hands:
        _paint_all_hands(canvas, rect, deck, scene)
    else:
        if scene.little_ones:
            seats.paint_animal(canvas, rect.inset(1), deck, scene.anchor)
            rect = Rect(rect.x + 10, rect.y, rect.width - 10, rect.height)
        paint_hand(canvas, rect, deck, scene.hand, layout.size)


def _paint_all_hands(canvas: Canvas, rect: Rect, deck: Deck, scene: Scene) -> None:
    count, palette = len(scene.all_hands), deck.look.palette
    columns = 2 if count > rect.height or (rect.width >= 160 and count > 2) else 1
    rows = ceil(count / columns)
    width, height = rect.width // columns, rect.height // rows
    label = min(max(cell_len(player.name) for player in scene.players), width // 6) + 2
    for seat, cards in enumerate(scene.all_hands):
        x, y = rect.x + seat // rows * width, rect.y + seat % rows * height
        ink = palette.accent if seat == scene.view.turn else palette.text
        canvas.write(x + 1, y, clip(scene.players[seat].name, label - 2), ink, bold=True)
        room = Rect(x + label, y, width - label, height - (height in (2, 3, 4)))
        paint_hand(canvas, room, deck, Hand(cards))


def _paint_status(canvas: Canvas, layout: Layout, deck: Deck, scene: Scene) -> None:
    look, row = deck.look, layout.status
    ink = look.palette.alert if scene.alert else look.palette.text
    lines = words.wrap(scene.status, row.width - 2)[-3:] if scene.status else []
    for y, line in enumerate(lines, start=row.y - len(lines) + 1):
        canvas.fill(Rect(0, y, row.width, 1), look.palette.background)
        words.paint_line(canvas, row.middle(words.width_of(line), 1).x, y, look, line, ink, True)
    row = layout.buttons
    taken = seats.paint_own_seat(canvas, row, deck, scene)
    needed = sum(cell_len(button.label) + 5 for button in scene.buttons)
    room = row.middle(needed, 1)
    room = room._replace(x=min(max(room.x, taken + 2), row.right - needed))
    words.paint_buttons(canvas, room, look, scene.buttons, scene.chosen_button)


def _paint_flights(canvas: Canvas, layout: Layout, deck: Deck, scene: Scene) -> None:
    eased = 1 - (1 - scene.progress) ** 2
    for flight in scene.flights:
        size = art.SMALL if flight.card == HIDDEN else layout.size
        start = layout.place(flight.start).middle(*deck.measure(size))
        end = layout.place(flight.end).middle(*deck.measure(size))
        x, y = start.x + (end.x - start.x) * eased, start.y + (end.y - start.y) * eased
        canvas.paste(face(deck, flight.card, size), round(x), round(y))
