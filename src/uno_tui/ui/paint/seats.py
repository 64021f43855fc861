"""The players round the table."""

from functools import lru_cache

from rich.cells import cell_len

from uno_tui.art import sprites
from uno_tui.art.colors import BLACK, WHITE, blend, ink_on, readable
from uno_tui.art.look import Look
from uno_tui.core import events as ev
from uno_tui.core.scoring import team_of
from uno_tui.core.view import View
from uno_tui.ui.actions import PickSeat
from uno_tui.ui.paint.canvas import Canvas, Rect, clip
from uno_tui.ui.paint.cards import Deck
from uno_tui.ui.paint.portraits import portrait
from uno_tui.ui.paint.scene import Scene
from uno_tui.ui.paint.scenery import scenery

_INKS = "ffc93c 4fc3f7 ff7f7f 81d88a d59bff ffa04d 5ee0d0 ff9ed2 c5d86d b0b8c8"
_BACK, _LAST_BACKS, _EMBLEM = "#5670f0", "#f0507a", "#ffd91f"
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def seat_ink(look: Look, seat: int, paper: str | None = None) -> str:
    own = readable("#" + _INKS.split()[seat], paper or look.palette.background)
    return own if look.pixels else look.palette.text


def has_called(view: View, seat: int) -> bool:
    if view.sizes[seat] != 1:
        return False
    for event in reversed(view.events):
        if isinstance(event, ev.HandsChanged):
            return False
        if isinstance(event, ev.Called | ev.Played) and event.seat == seat:
            return isinstance(event, ev.Called)
    return False


def in_turn(view: View, seat: int) -> bool:
    return view.turn == seat and view.phase not in ev.OVER


def paint_seat(canvas: Canvas, rect: Rect, deck: Deck, scene: Scene, seat: int) -> None:
    look, view = deck.look, scene.view
    canvas.fill(rect, look.palette.panel)
    canvas.spot(rect, PickSeat(seat))
    face = portrait(
        look, scene.cast[seat], scene.moods[seat], min(rect.height, (rect.width - 8) // 2)
    )
    canvas.paste(face, rect.x, rect.middle(1, face.area.height).y)
    rest = Rect(rect.x + face.area.width, rect.y, rect.width - face.area.width, rect.height)
    has_level = _paint_name(canvas, rest.row(0), look, scene, seat)
    inside = rest.inset(1) if rest.width > 12 else rest._replace(x=rest.x + 1, width=rest.width - 1)
    _paint_facts(canvas, inside.row(rest.height - 1), look, scene, seat, has_level)
    room = Rect(inside.x, rest.y + 1, inside.width, rest.height - 2)
    if room.height:
        canvas.paste(_holding(deck, view.sizes[seat], room.width, room.height), room.x, room.y)


def _paint_name(canvas: Canvas, row: Rect, look: Look, scene: Scene, seat: int) -> bool:
    """Returns whether there was room to say who plays the seat."""
    palette, turn, player = look.palette, in_turn(scene.view, seat), scene.players[seat]
    paper = palette.accent if turn else palette.felt
    ink = ink_on(paper) if turn else palette.text
    canvas.fill(row, paper)
    x = row.x + (row.width > 12)
    if team := _team(scene.view, seat):
        own = seat_ink(look, team[0])
        x = (
            canvas.write(
                row.x, row.y, f" {team[1]} " if row.width > 14 else team[1], ink_on(own), own, True
            )
            + 1
        )
    name = (
        f"▶ {player.name}" if turn and cell_len(player.name) + 2 <= row.right - x else player.name
    )
    end = canvas.write(x, row.y, clip(name, row.right - x), ink, bold=True)
    note = _note(scene, seat)
    if end + len(note) + 2 > row.right:
        return False
    if not look.pixels and not turn:
        canvas.write(end + 1, row.y, "─" * (row.right - end - len(note) - 3), palette.muted)
    canvas.write(row.right - len(note) - 1, row.y, note, ink if turn else palette.muted)
    return True


def _team(view: View, seat: int) -> tuple[int, str] | None:
    team = team_of(view.scoring, seat, len(view.sizes))
    return (team[0], "ABCDE"[team[0]]) if len(team) > 1 else None


def _note(scene: Scene, seat: int) -> str:
    view = scene.view
    if seat in scene.away:
        return "away"
    if view.seat >= 0 and seat in team_of(view.scoring, view.seat, len(view.sizes)):
        return "partner"
    return scene.players[seat].bot or ""


def _paint_facts(
    canvas: Canvas, row: Rect, look: Look, scene: Scene, seat: int, has_note: bool
) -> None:
    palette, view, words = look.palette, scene.view, scene.names.edition.words
    count, score = view.sizes[seat], _score(scene, seat, short=True)
    if not has_note and (note := _note(scene, seat)) in ("away", "partner"):
        score = note
    held = words.call if has_called(view, seat) else f"{count} {words.card}{'s' * (count != 1)}"
    if len(held) + len(score) + 1 + 2 * (0 < count <= 2) > row.width:
        score = score.removesuffix(" pts")
    if len(held) + len(score) + 1 > row.width:
        held = held if has_called(view, seat) else str(count)
    if 0 < count <= 2:
        held = f" {held} " if len(held) + len(score) + 2 <= row.width else held.split()[-1]
        canvas.write(row.x, row.y, held, ink_on(palette.alert), palette.alert, bold=True)
    else:
        canvas.write(row.x, row.y, held, palette.text, bold=True)
    if len(held) + len(score) <= row.width:
        canvas.write(row.right - len(score), row.y, score, palette.muted)


def _score(scene: Scene, seat: int, short: bool = False) -> str:
    """In a match of one round there is nothing to count."""
    view = scene.view
    if (view.rounds or view.target) == 1:
        return ""
    if not short:
        return scene.names.score(view.scores[seat])
    return f"{view.scores[seat]} {'pts' if scene.names.edition.scores_hands else 'won'}"


@lru_cache(maxsize=128)
def _holding(deck: Deck, count: int, width: int, height: int) -> Canvas:
    """A fan of backs, or a haystack."""
    look, picture = deck.look, Canvas(width, height)
    ink = look.palette.alert if count <= 2 else look.palette.text
    if deck.figures:
        x = 0
        if height > 1 and width > 14 and look.pixels:
            haystack = scenery(
                look, deck.sheet, "haystack", sprites.MEDIUM if height > 3 else sprites.SMALL
            )
            picture.paste(haystack, 0, height - haystack.area.height)
            x = haystack.area.width + 1
        picture.write(x, height - 1, "•" * count, ink)
    elif not look.pixels:
        for y, (edge, whole) in enumerate(
            [("╭", "╭──╮"), *[("│", "│░░│")] * (height - 2), ("╰", "╰──╯")]
        ):
            row = edge * min(count - 1, width - 4) + whole if height > 1 else "▮" * count
            picture.write(0, y, row if count else "", ink)
    elif count:
        _paint_fan(picture, count, _LAST_BACKS if count <= 2 else _BACK, look.palette.panel)
    return picture


def _paint_fan(picture: Canvas, count: int, back: str, paper: str) -> None:
    """Backs in an arc, to an eighth of a row. Each throws a shadow on the one under it."""
    width, rows = picture.area[2:]
    wide, sag = min(rows + 1, 4), min((0, 3, 5, 7)[min(3, rows - 1)], count) * (count > 2)
    step = next(
        (n for n in range(wide + (count < 3), 1, -1) if (count - 1) * n + wide <= min(width, 28)), 1
    )
    step = min(step, wide - 1) if count > 2 else step
    shown, tall = min(count, (width - wide) // step + 1), 8 * rows - sag - 2 - (rows > 2)
    for n in range(shown):
        top = 2 + round(sag * (2 * n / max(1, shown - 1) - 1) ** 2)
        seen = wide if n == shown - 1 else min(wide, step)
        for across in range(seen):
            is_shaded = seen < wide and (across == seen - 1 if seen > 1 else (shown - n) % 2 == 0)
            color = blend(back, BLACK, 0.35) if is_shaded else back
            for y in range(rows):
                above, below = top - 8 * y, 8 * y + 8 - top - tall
                cell = (" ", color, color)
                if above > 0:
                    cell = (_EIGHTHS[max(0, 8 - above)], color, paper)
                elif below > 0:
                    cell = (_EIGHTHS[min(8, below)], paper, color)
                elif seen == wide > 2 and (across, y) == (wide // 2, (top + tall // 2) // 8):
                    cell = ("•", _EMBLEM, color)
                picture.write(n * step + across, y, *cell)


def paint_own_seat(canvas: Canvas, row: Rect, deck: Deck, scene: Scene) -> int:
    """The seat at the bottom, as one line. Returns the column after it."""
    look, view, seat = deck.look, scene.view, scene.anchor
    palette, turn, x = look.palette, in_turn(view, seat), row.x + 1
    paper = palette.accent if turn else palette.felt
    if team := _team(view, seat):
        own = seat_ink(look, team[0])
        x = canvas.write(x, row.y, f" {team[1]} ", ink_on(own), own, bold=True)
    name = f" {'▶ ' if turn else ''}{clip(scene.players[seat].name, max(12, row.width // 6))} "
    x = canvas.write(x, row.y, name, ink_on(paper) if turn else palette.text, paper, True)
    count, piece, call = (
        view.sizes[seat],
        scene.names.edition.words.card,
        scene.names.edition.words.call,
    )
    facts = [
        f"{count} {piece}{'s' * (count != 1)}",
        _score(scene, seat),
        "away" * (seat in scene.away),
    ]
    x = canvas.write(x + 1, row.y, " · ".join(filter(None, facts)), palette.muted)
    badge = f" {call} ready " if scene.armed else f" {call} " if has_called(view, seat) else ""
    canvas.write(
        row.right - len(badge) - 1, row.y, badge, ink_on(palette.alert), palette.alert, True
    )
    return x


def paint_speech(canvas: Canvas, seat: Rect, words: str, above: bool = False) -> None:
    """A bubble under a seat, or over it."""
    text = f" {clip(words, canvas.area.width - 3)} "
    x = max(0, min(seat.x + 2, canvas.area.width - cell_len(text) - 1))
    y = seat.y - 1 if above else seat.bottom
    canvas.write(x, y, "▖" if above else "▝", WHITE)
    canvas.write(x + 1, y, text, BLACK, WHITE, bold=True)
