"""The players round the table."""

from rich.cells import cell_len

from uno_tui.core import events as ev
from uno_tui.core.cards import ANIMALS
from uno_tui.core.view import View
from uno_tui.ui.actions import PickSeat
from uno_tui.ui.colors import ink_on
from uno_tui.ui.paint import art
from uno_tui.ui.paint.canvas import Canvas, Rect, clip
from uno_tui.ui.paint.cards import Deck
from uno_tui.ui.paint.hand import Hand, paint_hand
from uno_tui.ui.paint.scene import Scene


def has_called(view: View, seat: int) -> bool:
    if view.sizes[seat] != 1:
        return False
    for event in reversed(view.events):
        if isinstance(event, ev.HandsChanged):
            return False
        if isinstance(event, ev.Called | ev.Played) and event.seat == seat:
            return isinstance(event, ev.Called)
    return False


def _in_turn(view: View, seat: int) -> bool:
    return view.turn == seat and view.phase not in ev.OVER


def paint_seat(canvas: Canvas, rect: Rect, deck: Deck, scene: Scene, seat: int) -> None:
    palette, view, player = deck.look.palette, scene.view, scene.players[seat]
    canvas.fill(rect, palette.panel)
    canvas.spot(rect, PickSeat(seat))
    if scene.little_ones:
        paint_animal(canvas, rect, deck, seat)
        rect = Rect(rect.x + 8, rect.y, rect.width - 8, rect.height)
    open_hand = scene.open_hands.get(seat)
    body = Rect(rect.x + 1, rect.y + 1, rect.width - 1, rect.height - 1)
    if open_hand and rect.width >= 12 + 9 * len(open_hand):  # room for whole faces, beside the name
        body = Rect(rect.x + 12, rect.y, rect.width - 12, rect.height)
        rect = rect._replace(width=11)
    roomy, turn = rect.width >= 13, _in_turn(view, seat)
    inside = rect.inset(1) if roomy else rect

    paper = palette.accent if turn else palette.felt
    ink = ink_on(paper) if turn else palette.text
    canvas.fill(rect.row(0), paper)
    name = f"▶ {player.name}" if turn and roomy else player.name
    end = canvas.write(inside.x, rect.y, clip(name, inside.width), ink, bold=True)
    if player.bot and end + len(player.bot) < inside.right:
        level = player.bot
        canvas.write(inside.right - len(level), rect.y, level, ink if turn else palette.muted)
    elif roomy and not deck.look.pixels and not turn:
        canvas.write(end + 1, rect.y, "─" * (inside.right - end - 1), palette.muted)

    if open_hand is not None:
        paint_hand(canvas, body, deck, Hand(open_hand))
        return
    body = Rect(inside.x, rect.y + 1, inside.width, rect.height - 1)
    _paint_holding(canvas, body._replace(height=body.height - 1), deck, view.sizes[seat])
    last = body.row(body.height - 1)
    call = f" {scene.names.edition.words.call} " if has_called(view, seat) else ""
    score = scene.names.score(view.scores[seat])
    if len(score) + len(call) > last.width:
        score = str(view.scores[seat]) + (" pts" if len(call) + 8 <= last.width else "")
    canvas.write(last.x, last.y, score, palette.muted)
    call = call if len(score) + len(call) <= last.width else call.strip()
    canvas.write(last.right - len(call), last.y, call, ink_on(palette.alert), palette.alert, True)


def _paint_holding(canvas: Canvas, rect: Rect, deck: Deck, count: int) -> None:
    """How many a seat holds: as a number, and as backs or a haystack."""
    palette = deck.look.palette
    ink = palette.alert if 0 < count <= 2 else palette.text
    canvas.write(rect.x, rect.y + rect.height // 2, str(count), ink, bold=True)
    room = Rect(rect.x + 3, rect.y, rect.width - 3, rect.height)
    if deck.figures and (rect.height > 1 or deck.look.pixels):
        sheet, key = (deck.sheet, "haystack") if rect.height > 1 else ("common", "hay")
        haystack = art.scenery(deck.look, sheet, key, int(rect.height > 2))
        canvas.paste(haystack, room.x, room.bottom - haystack.area.height)
        x = room.x + haystack.area.width + 1
        canvas.write(x, room.bottom - 1, "•" * min(count, room.right - x), ink)
    elif rect.height == 1 or not deck.look.pixels:
        mark = "•" if deck.figures else "▮"
        canvas.write(room.x, rect.y + rect.height // 2, mark * min(count, room.width), ink)
    elif count:
        back = art.scenery(deck.look, "common", "back", int(room.height > 2))
        free = room.width - back.area.width
        step = 3 if (count - 1) * 3 <= free else 2
        for n in range(min(count, free // step + 1)):
            canvas.paste(back, room.x + n * step, room.y)


def paint_animal(canvas: Canvas, rect: Rect, deck: Deck, seat: int) -> None:
    """Little ones who cannot read know their seat by its animal."""
    animal = art.scenery(deck.look, deck.sheet, ANIMALS[seat], art.SMALL)
    canvas.paste(animal, rect.x, rect.middle(1, animal.area.height).y)


def paint_own_seat(canvas: Canvas, row: Rect, deck: Deck, scene: Scene) -> int:
    """The seat at the bottom, as one line. Returns the column after it."""
    palette, view, seat = deck.look.palette, scene.view, scene.anchor
    turn = _in_turn(view, seat)
    paper = palette.accent if turn else palette.felt
    name = f" {'▶ ' if turn else ''}{clip(scene.players[seat].name, max(12, row.width // 6))} "
    x = canvas.write(row.x + 1, row.y, name, ink_on(paper) if turn else palette.text, paper, True)
    count, piece = view.sizes[seat], scene.names.edition.words.card
    facts = f" {count} {piece}{'' if count == 1 else 's'} · {scene.names.score(view.scores[seat])}"
    x = canvas.write(x, row.y, facts, palette.muted)
    call = scene.names.edition.words.call
    badge = f" {call} ready " if scene.armed else f" {call} " if has_called(view, seat) else ""
    at = row.right - cell_len(badge) - 1
    canvas.write(at, row.y, badge, ink_on(palette.alert), palette.alert, bold=True)
    return x
