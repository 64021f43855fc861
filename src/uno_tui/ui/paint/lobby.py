"""The lobby: who is in the room, and the link and QR code that invite more people."""

from collections.abc import Sequence
from math import ceil
from textwrap import wrap

from msgspec import Struct
from rich.cells import cell_len

from uno_tui.art.colors import ink_on
from uno_tui.art.look import Look
from uno_tui.language import tr, translated
from uno_tui.present import lobby
from uno_tui.room.protocol import RoomSnapshot
from uno_tui.text.names import shown_name
from uno_tui.text.short_names import clip
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.portraits import portrait
from uno_tui.ui.paint.qr import qr_code
from uno_tui.ui.terminal import Terminal

_BESIDE_CODE = 41  # the columns that the words need beside the QR code
_ABOVE_CODE = 14  # the rows that they need above it
_LEAST_ROWS = 4  # for the heading, one person, and how many more there are
_MARGINS = 2  # the columns of a window that the margins take, and the rows of the buttons
_ROW_HEIGHTS = (12, 6, 4, 3)  # of a person's row that has a face
_TWO_COLUMNS = 42  # the width from which people are listed two abreast
_BESIDE_FACE = 14  # the columns that a name needs

ColoredLines = list[tuple[str, str]]  # lines, each with its ink


class PickRow(Struct, frozen=True):
    """A click on a person's row."""

    place: int


def paint_lobby(
    canvas: Canvas,
    look: Look,
    now: RoomSnapshot,
    chosen: int | None,
    invitation: lobby.Invitation | None,
    note: str,
    terminal: Terminal,
) -> None:
    """Paint the people and the invitation, with a QR code beside or below them if one fits."""
    palette = look.palette
    code = None
    if invitation and invitation.link and terminal.colors != "none":
        code = qr_code(invitation.link, terminal.symbols)
    width, height = code.area.size if code else (0, 0)
    area = canvas.area.middle(
        min(canvas.area.width - _MARGINS, max(170, width + _BESIDE_CODE)),
        min(canvas.area.height, max(50, height + _ABOVE_CODE)),
    )
    is_beside = width + _BESIDE_CODE <= area.width and height < area.height
    rows_for_words = _rows_for_words(invitation, now, look, area.width)
    is_below = width <= area.width and height + rows_for_words <= area.height
    if invitation:
        lacks_code = invitation.link and not (code and (is_beside or is_below))
        no_code = _no_code_reason(code, terminal, canvas.area, rows_for_words) if lacks_code else ""
        words = _wrapped(_invitation_lines(invitation, now, note or no_code, look), area.width)
        if code and is_beside:
            words = words[: area.height - height]
        top = area.bottom - len(words)
        _write(canvas, area.x, top, words, look)
        area = area._replace(height=top - area.y)
    if code and is_beside:
        canvas.paste(code, area.right - width, area.middle(1, height).y)
        area = area._replace(width=area.width - width - 2)
    elif code and is_below:
        canvas.paste(code, area.middle(width, 1).x, area.bottom - height)
        area = area._replace(height=area.height - height)
    title, facts = lobby.heading(now)
    gap = 1 if area.height > 12 else 0
    above = _wrapped([(title, palette.accent), (facts, palette.muted)], area.width)[: 2 + gap]
    waiting = [
        # Translators: a match that was put aside, and waits to be finished.
        (tr("Waiting: {match}", match=label), palette.muted)
        for label, _ in lobby.waiting_matches(now)
    ]
    below = _wrapped([*waiting[:gap], (lobby.status(now), palette.text)], area.width)
    _write(canvas, area.x, area.y + gap, above, look)
    _write(canvas, area.x, area.bottom - len(below) - gap, below, look)
    used = len(above) + len(below) + 2 * gap
    rows = Rect(area.x, area.y + gap + len(above), area.width, area.height - used)
    _paint_rows(canvas, rows, look, lobby.rows(now), chosen)


def _rows_for_words(
    invitation: lobby.Invitation | None, now: RoomSnapshot, look: Look, width: int
) -> int:
    """Return the rows that a QR code across the whole width must leave, in this language."""
    lines = _invitation_lines(invitation, now, "", look) if invitation else []
    words = _wrapped([*lines, (lobby.status(now), look.palette.text)], width)
    return max(_ABOVE_CODE, len(words) + _LEAST_ROWS)


def _invitation_lines(
    invitation: lobby.Invitation, now: RoomSnapshot, note: str, look: Look
) -> ColoredLines:
    palette = look.palette
    key = (tr("ssh key {fingerprint}", fingerprint=now.address.fingerprint), palette.muted)
    if not invitation.link:
        return [
            (f"{invitation.purpose} ({tr('s copies the ssh line')}):", palette.accent),
            (invitation.ssh, palette.text),
            (note, palette.accent) if note else (translated(lobby.NO_LINK), palette.text),
            key,
        ]
    return [
        (f"{invitation.purpose} ({tr('c copies the link, s the ssh line')}):", palette.accent),
        (invitation.link, palette.text),
        (invitation.ssh, palette.text),
        (note, palette.accent) if note else (translated(lobby.PLAIN_WEB), palette.muted),
        key,
    ]


def _no_code_reason(code: Canvas | None, terminal: Terminal, area: Rect, above: int) -> str:
    if terminal.colors == "none":
        return tr("A QR code needs colours: send the link.")
    if not code:
        return tr("The link is too long for a QR code: send it.")
    columns = max(area.width, code.area.width + _BESIDE_CODE + _MARGINS)
    rows = max(area.height, code.area.height + above) + _MARGINS
    return tr(
        "No room for the QR code: enlarge the window to {columns}x{rows}, or send the link.",
        columns=columns,
        rows=rows,
    )


def _wrapped(words: ColoredLines, width: int) -> ColoredLines:
    """Wrap lines to a width. A link or a key is broken anywhere, as it must be seen whole."""
    return [(row, ink) for line, ink in words for row in wrap(line, width, break_on_hyphens=False)]


def _write(canvas: Canvas, x: int, top: int, words: ColoredLines, look: Look) -> None:
    for y, (row, ink) in enumerate(words, start=top):
        canvas.write(x, y, row, ink, bold=ink != look.palette.muted)


def _paint_rows(
    canvas: Canvas, rect: Rect, look: Look, rows: Sequence[lobby.PersonRow], chosen: int | None
) -> None:
    """List the people with faces as large as fit, or else a line each, around the chosen one."""
    columns = 2 if rect.width >= _TWO_COLUMNS else 1
    width = (rect.width + 1) // columns
    down = ceil(len(rows) / columns)
    sizes = (tall for tall in _ROW_HEIGHTS if 2 * tall + _BESIDE_FACE <= width)
    tall = next((tall for tall in sizes if down * (tall + 1) <= rect.height), 0)
    if tall:
        places = [
            Rect(
                rect.x + n % columns * width,
                rect.y + 1 + n // columns * (tall + 1),
                width - 1,
                tall,
            )
            for n in range(len(rows))
        ]
    else:
        room = rect.height - 1 if len(rows) > rect.height else rect.height
        top = 1 if len(rows) < room else 0
        places = [rect.row(top + n) for n in range(min(len(rows), room))]
    if len(places) < len(rows):
        # Translators: so many people are in the room.
        more = tr("{count} in all: ↑↓ shows the rest", count=len(rows))
        canvas.write(rect.x + 1, rect.bottom - 1, more, look.palette.muted)
    first = max(0, (chosen or 0) - len(places) + 1)
    for n, place in enumerate(places, start=first):
        _paint_row(canvas, place, look, rows[n], n == chosen)
        canvas.spot(place, PickRow(n))


def _paint_row(
    canvas: Canvas, rect: Rect, look: Look, row: lobby.PersonRow, is_chosen: bool
) -> None:
    palette = look.palette
    if is_chosen:
        paper = palette.accent
        ink = faint = ink_on(paper)
    else:
        paper = palette.panel
        ink = palette.text if row.is_here else palette.muted
        faint = palette.muted
    name = tr("{player} (you)", player=shown_name(row.name)) if row.is_me else shown_name(row.name)
    name = f"▶ {name}" if is_chosen else name
    canvas.fill(rect, paper)
    if rect.height == 1:
        facts = " · ".join(filter(None, [row.remark, row.tally]))
        facts = clip(facts, rect.width - min(cell_len(name), 20) - 3)
        canvas.write(rect.x + 1, rect.y, clip(name, 20), ink, bold=True)
        canvas.write(rect.right - cell_len(facts) - 1, rect.y, facts, faint)
        return
    face = portrait(look, row.face, "calm", rect.height)
    canvas.paste(face, rect.x, rect.y)
    x = rect.x + face.area.width + 1
    said = [line for fact in (row.remark, row.tally) for line in wrap(fact, rect.right - x)]
    lines = [name, *said][: rect.height]
    y = rect.middle(1, len(lines)).y
    for n, line in enumerate(lines):
        canvas.write(x, y + n, clip(line, rect.right - x), faint if n else ink, bold=not n)
