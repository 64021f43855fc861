"""The chart of the totals. Lines that would lie on each other run side by side instead."""

from collections.abc import Sequence
from math import ceil

from uno_tui.art import sprites
from uno_tui.art.look import Look
from uno_tui.core.sheet import ScoreSheet
from uno_tui.language import tr
from uno_tui.text.names import shown_name
from uno_tui.text.short_names import clip, short_names
from uno_tui.ui.paint.canvas import Canvas, Rect, from_pixels
from uno_tui.ui.paint.seats import seat_ink

_MOST_LINES = 3  # more would tangle, and so get a lane each
_LEAST_LANE = 14  # columns, with its name
_MARKS = "*o#"  # of the lines, where there is no colour to tell them by


def paint_race(canvas: Canvas, look: Look, sheet: ScoreSheet) -> None:
    """Paint each team's total over the rounds: as lines, or as lanes if there are many teams."""
    area = canvas.area
    palette = look.palette
    race = sheet.race()
    teams = sheet.teams()
    if area.height < 3 or len(race) < 2:
        return
    target = 0 if sheet.terms.rounds else sheet.terms.target
    # Early in a match the target is out of sight, or every line would lie flat.
    target = target if 2 * max(race[-1]) >= target else 0
    top = max(1, target, *race[-1])
    if len(teams) > min(_MOST_LINES, area.height - 1):
        _paint_lanes(canvas, look, sheet, top)
        return
    margin = len(str(top)) + 1  # for the scale
    room = 14 if area.width > 50 else 9  # for the names
    plot = Rect(margin + 1, 0, area.width - margin - 2 - room, area.height - 1)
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
    last = " " + tr("round {number}", number=len(race) - 1)
    canvas.write(plot.right - len(last), plot.bottom, last, palette.muted)

    inks = [seat_ink(look, team[0]) if look.pixels else _MARKS[n] for n, team in enumerate(teams)]
    pixels = sprites.blank(plot.width, slots)
    before: list[int] = []  # the row of each line in the column to the left
    for x in range(plot.width):
        done, part = divmod(x / (plot.width - 1) * (len(race) - 1), 1)
        now = race[int(done)]
        then = race[min(int(done) + 1, len(race) - 1)]
        totals = [now[seat] + (then[seat] - now[seat]) * part for seat, *_ in teams]
        rows = spread([(slots - 1) * (1 - total / top) for total in totals], slots)
        if before:
            lowest = [slots if then[t[0]] < now[t[0]] else before[n] for n, t in enumerate(teams)]
            rows = _lifted(rows, lowest)
        for n, (row, was) in enumerate(zip(rows, before or rows, strict=True)):
            for y in range(min(row, was) + 1, max(row, was)):
                pixels[y][x] = inks[n]
        for row, ink in zip(rows, inks, strict=True):
            pixels[row][x] = ink
        before = rows
    if look.pixels:
        canvas.paste(from_pixels(pixels), plot.x, 0)
    else:
        for y, marks in enumerate(pixels):
            for x, mark in enumerate(marks):
                canvas.write(plot.x + x, y, mark or "", palette.text)

    ends = spread([row / per_row for row in before], plot.height)
    for mark, team, end in zip(_MARKS, teams, ends, strict=False):
        name = _name_of(sheet, team, room)
        label = clip(name if look.pixels else f"{mark} {name}", room)
        canvas.write(plot.right + 1, end, label, seat_ink(look, team[0]), bold=True)


def _lifted(rows: Sequence[int], lowest: Sequence[int]) -> list[int]:
    """Keep each line from sinking under its `lowest` row: the lines above it make way instead."""
    found = list(rows)
    free = max(rows)
    for n in sorted(range(len(rows)), key=rows.__getitem__, reverse=True):
        found[n] = max(0, min(rows[n], lowest[n], free))
        free = found[n] - 1
    return found


def _name_of(sheet: ScoreSheet, team: Sequence[int], room: int) -> str:
    each = (room + 1) // len(team) - 1
    names = short_names(tuple(shown_name(player.name) for player in sheet.players), each)
    return "+".join(names[seat] for seat in team)


def _paint_lanes(canvas: Canvas, look: Look, sheet: ScoreSheet, top: int) -> None:
    """Paint each team's total, round by round, as a row of bars."""
    area = canvas.area
    teams = sheet.teams()
    race = sheet.race()[1:]
    columns = ceil(len(teams) / area.height)
    down = ceil(len(teams) / columns)
    width = area.width // columns
    tall = min(3, area.height // down)
    room = min(14, max(width // 3, 8))
    if width < _LEAST_LANE:
        return
    for n, team in enumerate(teams):
        column, row = divmod(n, down)
        x, y = column * width, row * tall
        ink = seat_ink(look, team[0])
        canvas.write(x, y + tall - 1, _name_of(sheet, team, room - 1), ink, bold=True)
        lane = Rect(x + room, y, width - room - 1, tall)
        canvas.fill(lane, look.palette.panel)
        totals = [race[at * len(race) // lane.width][team[0]] for at in range(lane.width)]
        for x, total in enumerate(totals, start=lane.x):
            # The very top stays clear, so that lanes do not touch.
            canvas.bar(lane._replace(x=x), ceil((8 * tall - 2) * total / top), ink)


def spread(wanted: Sequence[float], slots: int) -> list[int]:
    """Give each wanted position a slot of its own, as near as can be and in the same order."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    found = [0] * len(wanted)
    last = -1
    for place, n in enumerate(order):
        highest = slots - len(wanted) + place
        found[n] = last = min(max(last + 1, round(wanted[n])), highest)
    return found
