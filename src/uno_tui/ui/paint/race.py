"""The chart of the totals. Lines that would lie on each other run side by side instead."""

from collections.abc import Sequence
from math import ceil

from uno_tui.art import sprites
from uno_tui.art.look import Look
from uno_tui.core.sheet import ScoreSheet
from uno_tui.ui.paint.canvas import Canvas, Rect, clip, from_pixels
from uno_tui.ui.paint.seats import seat_ink

_MARKS = "*o#x+%@&=$"  # of the lines, where there is no colour to tell them by


def paint_race(canvas: Canvas, look: Look, sheet: ScoreSheet) -> None:
    area, palette, race, teams = canvas.area, look.palette, sheet.race(), sheet.teams()
    if area.height < 3 or len(race) < 2:
        return
    target = 0 if sheet.terms.rounds else sheet.terms.target
    top = max(1, target, *race[-1])
    margin = len(str(top)) + 1
    across = ceil(len(teams) / (area.height - 1))  # columns of names
    room = 7 if across > 1 else 14 if area.width > 50 else 9  # for each
    plot = Rect(margin + 1, 0, area.width - margin - 2 - across * room, area.height - 1)
    per_row = 2 if look.pixels else 1
    slots = plot.height * per_row
    if plot.width < 2:
        return
    for y in range(plot.height):
        canvas.write(margin, y, "│", palette.muted)
    line = round((slots - 1) * (1 - (target or top) / top)) // per_row
    dashes = "╌" * plot.width if target else ""
    canvas.write(0, line, f"{target or top:>{margin - 1}} ┤{dashes}", palette.muted)
    canvas.write(margin - 2, plot.bottom, "0 └" + "─" * plot.width, palette.muted)
    last = f" round {len(race) - 1}"
    canvas.write(plot.right - len(last), plot.bottom, last, palette.muted)

    inks = [seat_ink(look, team[0]) if look.pixels else _MARKS[n] for n, team in enumerate(teams)]
    pixels, before = sprites.blank(plot.width, slots), None
    for x in range(plot.width):
        done, part = divmod(x / (plot.width - 1) * (len(race) - 1), 1)
        now, then = race[int(done)], race[min(int(done) + 1, len(race) - 1)]
        totals = [now[seat] + (then[seat] - now[seat]) * part for seat, *_ in teams]
        rows = spread([(slots - 1) * (1 - total / top) for total in totals], slots)
        for n, (row, was) in enumerate(zip(rows, before or rows, strict=True)):
            for y in range(min(row, was) + 1, max(row, was)):
                pixels[y][x] = inks[n]
        # Where there are more lines than rows, those that share one take turns along it.
        for n in sorted(range(len(teams)), key=lambda n: (n + x) % len(teams)):
            pixels[rows[n]][x] = inks[n]
        before = rows
    if look.pixels:
        canvas.paste(from_pixels(pixels), plot.x, 0)
    else:
        for y, marks in enumerate(pixels):
            for x, mark in enumerate(marks):
                canvas.write(plot.x + x, y, mark or "", palette.text)

    ends = spread([row / per_row * across for row in before or ()], plot.height * across)
    for n, (team, end) in enumerate(zip(teams, ends, strict=True)):
        each = room // len(team) - 1 if len(team) > 1 else room
        name = "+".join(clip(sheet.players[seat].name, each) for seat in team)
        label = name if look.pixels else f"{_MARKS[n]} {name}"
        label = clip(label, room - 1 if across > 1 else room)
        x = plot.right + 1 + end % across * room
        canvas.write(x, end // across, label, seat_ink(look, team[0]), bold=True)


def spread(wanted: Sequence[float], slots: int) -> list[int]:
    """A slot for each, in order and near the one wanted; its own, if there are enough."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    found, last = [0] * len(wanted), -1
    for place, n in enumerate(order):
        highest = max(slots - len(wanted) + place, place * slots // len(wanted))
        found[n] = last = min(max(last + 1, round(wanted[n])), highest)
    return found
