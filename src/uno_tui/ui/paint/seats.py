"""The players round the table."""

from functools import lru_cache

from rich.cells import cell_len

from uno_tui.art import sprites
from uno_tui.art.cards import Deck
from uno_tui.art.colors import BLACK, WHITE, blend, ink_on, readable
from uno_tui.art.look import Look
from uno_tui.language import tr
from uno_tui.present.scene import Scene
from uno_tui.present.seats import NEARLY_OUT, TEAMS, SeatLabel
from uno_tui.text.short_names import clip, short_names
from uno_tui.ui.actions import PickSeat
from uno_tui.ui.paint.canvas import EIGHTHS, Canvas, Rect
from uno_tui.ui.paint.portraits import portrait
from uno_tui.ui.paint.scenery import scenery
from uno_tui.ui.sizes import is_upright

_SEAT_INKS = (
    "#ffc93c",
    "#4fc3f7",
    "#ff7f7f",
    "#81d88a",
    "#d59bff",
    "#ffa04d",
    "#5ee0d0",
    "#ff9ed2",
    "#c5d86d",
    "#b0b8c8",
)
_BACK = "#5670f0"
_NEARLY_OUT_BACK = "#f0507a"
_EMBLEM = "#ffd91f"
_WIDEST_FAN = 28  # columns
_SAGS = (0, 3, 5, 7)  # eighths of a row by which the ends of a fan hang, for 1 to 4 rows or more


def seat_ink(look: Look, seat: int) -> str:
    """Return a seat's own colour, made readable on the background."""
    own = readable(_SEAT_INKS[seat], look.palette.background)
    return own if look.pixels else look.palette.text


def seat_names(scene: Scene) -> tuple[str, ...]:
    """Return the name on each seat."""
    return tuple(label.name for label in scene.seats)


def paint_seat(canvas: Canvas, rect: Rect, deck: Deck, scene: Scene, seat: int) -> None:
    """Paint a player's face, name, hidden cards and score."""
    look = deck.look
    label = scene.seats[seat]
    canvas.fill(rect, look.palette.panel)
    canvas.spot(rect, PickSeat(seat))
    face = portrait(look, label.face, label.mood, min(rect.height, (rect.width - 8) // 2))
    canvas.paste(face, rect.x, rect.middle(1, face.area.height).y)
    rest = Rect(rect.x + face.area.width, rect.y, rect.width - face.area.width, rect.height)
    has_note = _paint_name(canvas, rest.row(0), look, scene, seat)
    inside = rest.inset(1) if rest.width > 12 else rest._replace(x=rest.x + 1, width=rest.width - 1)
    score = bare_score = label.short_score
    if label.remark and not has_note:
        score = bare_score = label.remark
    elif score and deck.edition.scores_hands:
        bare_score = str(scene.view.scores[seat])
    _paint_facts(canvas, inside.row(rest.height - 1), look, label, score, bare_score)
    room = Rect(inside.x, rest.y + 1, inside.width, rest.height - 2)
    if room.height and not label.is_out:
        canvas.paste(_holding(deck, label.count, room.width, room.height), room.x, room.y)


def _paint_name(canvas: Canvas, row: Rect, look: Look, scene: Scene, seat: int) -> bool:
    """Paint a seat's top row. Return whether there was room to say who plays the seat."""
    palette = look.palette
    label = scene.seats[seat]
    turn = label.in_turn
    paper = palette.accent if turn else palette.felt
    ink = ink_on(paper) if turn else palette.text
    if label.is_out:
        paper, ink = palette.panel, palette.muted
    canvas.fill(row, paper)
    x = row.x + 1 if row.width > 12 else row.x
    if label.team is not None:
        own = seat_ink(look, label.team)
        team = TEAMS[label.team]
        badge = f" {team} " if row.width > 14 else team
        x = 1 + canvas.write(row.x, row.y, badge, ink_on(own), own, bold=True)
    name = short_names(seat_names(scene), row.right - x)[seat]
    if turn and cell_len(name) + 2 <= row.right - x:
        name = f"▶ {name}"
    end = canvas.write(x, row.y, name, ink, bold=True)
    note = label.remark or label.bot
    if end + len(note) + 2 > row.right:
        return False
    if not look.pixels and not turn:
        canvas.write(end + 1, row.y, "─" * (row.right - end - len(note) - 3), palette.muted)
    canvas.write(row.right - len(note) - 1, row.y, note, ink if turn else palette.muted)
    return True


def _paint_facts(
    canvas: Canvas, row: Rect, look: Look, label: SeatLabel, score: str, bare_score: str
) -> None:
    """Paint how many cards a seat holds and its score, shortened until they fit."""
    palette = look.palette
    held = label.call or label.held
    if label.is_out or label.is_in_danger:
        end = _paint_plight(canvas, row, look, label)
        fitting = (one for one in (score, bare_score) if end + len(one) < row.right)
        score = next(fitting, "")
        canvas.write(row.right - len(score), row.y, score, palette.muted)
        return
    if len(held) + len(score) + (3 if label.is_nearly_out else 1) > row.width:
        score = bare_score
    if len(held) + len(score) + 1 > row.width:
        held = label.call or str(label.count)
    if label.is_nearly_out:
        shortest = label.call.split()[-1] if label.call else label.short_held
        held = f" {held} " if len(held) + len(score) + 2 <= row.width else shortest
        canvas.write(row.x, row.y, held, ink_on(palette.alert), palette.alert, bold=True)
    else:
        canvas.write(row.x, row.y, held, palette.text, bold=True)
    if len(held) + len(score) <= row.width:
        canvas.write(row.right - len(score), row.y, score, palette.muted)


def _paint_plight(canvas: Canvas, row: Rect, look: Look, label: SeatLabel) -> int:
    """Paint that a seat is out or near it, as a badge. Return the column after that."""
    if label.is_out:
        paper, wordings = look.palette.muted, [f" {label.held.upper()} "]
    else:
        paper, wordings = look.palette.yellow, [f" {label.held} ", f" {label.short_held}! "]
    words = next((one for one in wordings if len(one) <= row.width), label.short_held)
    return canvas.write(row.x, row.y, words, ink_on(paper), paper, bold=True)


@lru_cache(maxsize=128)
def _holding(deck: Deck, count: int, width: int, height: int) -> Canvas:
    """Return the picture of a hidden hand: a fan of backs, or a haystack."""
    look = deck.look
    picture = Canvas(width, height)
    ink = look.palette.alert if count <= NEARLY_OUT else look.palette.text
    if deck.figures:
        x = 0
        if height > 1 and width > 14 and look.pixels:
            haystack = scenery(
                look,
                deck.edition.pictures["haystack"],
                sprites.MEDIUM if height > 3 else sprites.SMALL,
            )
            picture.paste(haystack, 0, height - haystack.area.height)
            x = haystack.area.width + 1
        picture.write(x, height - 1, "•" * count, ink)
    elif not look.pixels:
        outline = [("╭", "╭──╮"), *[("│", "│░░│")] * (height - 2), ("╰", "╰──╯")]
        for y, (edge, whole) in enumerate(outline):
            row = edge * min(count - 1, width - 4) + whole if height > 1 else "▮" * count
            picture.write(0, y, row if count else "", ink)
    elif count:
        back = _NEARLY_OUT_BACK if count <= NEARLY_OUT else _BACK
        _paint_fan(picture, count, back, look.palette.panel)
    return picture


def _fan_step(count: int, card_width: int, width: int) -> int:
    """Return the columns from one back to the next. Two stand apart if they can; more overlap."""
    longest = card_width - 1 if count > 2 else card_width + 1
    for step in range(longest, 1, -1):
        if (count - 1) * step + card_width <= min(width, _WIDEST_FAN):
            return step
    return 1


def _paint_fan(picture: Canvas, count: int, back: str, paper: str) -> None:
    """Paint backs in an arc, to an eighth of a row. Each throws a shadow on the one under it."""
    width, rows = picture.area.size
    wide = min(rows + 1, 4)  # one back, in columns
    sag = min(_SAGS[min(rows, len(_SAGS)) - 1], count) if count > 2 else 0
    tall = 8 * rows - sag - (3 if rows > 2 else 2)  # one back, in eighths of a row
    step = _fan_step(count, wide, width)
    shown = min(count, (width - wide) // step + 1)
    for n in range(shown):
        top = 2 + round(sag * (2 * n / max(1, shown - 1) - 1) ** 2)
        seen = wide if n == shown - 1 else min(wide, step)
        for across in range(seen):
            is_shaded = seen < wide and (across == seen - 1 if seen > 1 else (shown - n) % 2 == 0)
            color = blend(back, BLACK, 0.35) if is_shaded else back
            for y in range(rows):
                # The eighths of this row that are empty, above the back and below it.
                above = top - 8 * y
                below = 8 * y + 8 - top - tall
                cell = (" ", color, color)
                if above > 0:
                    cell = (EIGHTHS[max(0, 8 - above)], color, paper)
                elif below > 0:
                    cell = (EIGHTHS[min(8, below)], paper, color)
                elif seen == wide > 2 and (across, y) == (wide // 2, (top + tall // 2) // 8):
                    cell = ("•", _EMBLEM, color)
                picture.write(n * step + across, y, *cell)


def paint_own_seat(canvas: Canvas, row: Rect, deck: Deck, scene: Scene) -> int:
    """Paint the seat at the bottom as one line, and return the column after it."""
    look = deck.look
    label = scene.seats[scene.anchor]
    palette = look.palette
    turn = label.in_turn
    x = row.x + 1
    paper = palette.accent if turn else palette.felt
    if label.team is not None:
        own = seat_ink(look, label.team)
        x = canvas.write(x, row.y, f" {TEAMS[label.team]} ", ink_on(own), own, bold=True)
    short = short_names(seat_names(scene), max(12, row.width // 6))[scene.anchor]
    name = f" {'▶ ' if turn else ''}{short} "
    x = canvas.write(x, row.y, name, ink_on(paper) if turn else palette.text, paper, True)
    facts = [label.score, label.remark if label.is_away else ""]
    if label.is_out or label.is_in_danger:
        x = _paint_plight(canvas, Rect(x + 1, row.y, row.right - x - 1, 1), look, label)
    else:
        facts.insert(0, label.held)
    x = canvas.write(x + 1, row.y, " · ".join(filter(None, facts)), palette.muted)
    reach = 2 if is_upright(canvas.area.width) else 1  # rows: a finger needs two
    canvas.spot(Rect(row.x, row.bottom - reach, x - row.x, reach), PickSeat(scene.anchor))
    # Translators: the call, such as "UNO!", will be made with the next card.
    call = tr("{call} ready", call=scene.names.call) if scene.calling else label.call
    badge = f" {call} " if call else ""
    canvas.write(
        row.right - len(badge) - 1, row.y, badge, ink_on(palette.alert), palette.alert, True
    )
    return x


def paint_speech(canvas: Canvas, seat: Rect, look: Look, words: str, above: bool = False) -> None:
    """Paint a speech bubble under a seat, or over it."""
    text = f" {clip(words, canvas.area.width - 3)} "
    x = max(0, min(seat.x + 2, canvas.area.width - cell_len(text) - 1))
    y = seat.y - 1 if above else seat.bottom
    paper = look.palette.text if look.is_light else WHITE
    canvas.write(x, y, "▖" if above else "▝", paper)
    canvas.write(x + 1, y, text, ink_on(paper), paper, bold=True)
