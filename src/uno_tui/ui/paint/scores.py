"""The score sheet's pictures: the players' rows, and the chart of the race."""

from collections.abc import Sequence

from rich.cells import cell_len

from uno_tui.core.cards import points
from uno_tui.core.sheet import Round
from uno_tui.text.names import Names, in_order
from uno_tui.ui.colors import blend, readable
from uno_tui.ui.paint.canvas import Canvas, Rect, clip
from uno_tui.ui.paint.cards import Deck
from uno_tui.ui.paint.hand import Hand, paint_hand
from uno_tui.ui.paint.look import Look

_LINES = "ffc93c 4fc3f7 ff7f7f 81d88a d59bff ffa04d 5ee0d0 ff9ed2 c5d86d b0b8c8"
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))  # of a Braille cell


def seat_ink(look: Look, seat: int) -> str:
    own = readable("#" + _LINES.split()[seat], look.palette.background)
    return own if look.pixels else look.palette.text


def paint_players(
    canvas: Canvas,
    rect: Rect,
    deck: Deck,
    names: Names,
    result: Round | None,
    used_undo: bool,
    totals: Sequence[int],
    target: int,
    counted: float,
) -> None:
    """A row a player: the hand left over, its worth, and the way to the target.

    `counted` is how much of the counting has been done, from 0 to 1.
    """
    palette, seats = deck.look.palette, len(totals)
    name_width = min(max(6, *map(cell_len, names.players)), rect.width // 5) + 2
    bar_width, height = rect.width // 5, (rect.height - 1) // seats
    bar_x = rect.right - bar_width
    hands = Rect(rect.x + name_width, 0, bar_x - 15 - rect.x - name_width, height - (height > 1))
    canvas.write(hands.x, rect.y, "Left over" if result else "", palette.muted)
    worth_shown = bool(result) and names.edition.scores_hands
    heads = f"{'Worth' if worth_shown else '':>6}{names.edition.words.score.title():>8} to {target}"
    canvas.write(hands.right, rect.y, heads, palette.muted)
    for seat, total in enumerate(totals):
        top = rect.y + 1 + seat * height
        y, ink = top + (hands.height - 1) // 2, seat_ink(deck.look, seat)
        canvas.write(rect.x, y, clip(names.players[seat], name_width - 2), ink, bold=True)
        worth = ""
        if result and seat == result.winner:
            deed = "★ went out, with undo" if used_undo else "★ went out"
            canvas.write(hands.x, y, deed, palette.accent)
            worth = f"+{round(result.points * counted)}"
            total -= result.points - round(result.points * counted)
        elif result:
            held = in_order(result.hands[seat])
            paint_hand(canvas, hands._replace(y=top), deck, Hand(held))
            worth = str(points(held[: round(len(held) * counted)]))
        worth = worth if worth_shown else ""
        canvas.write(hands.right, y, f"{worth:>6}{total:>8}", palette.text, bold=True)
        filled = min(bar_width, max(total > 0, bar_width * total // target))
        canvas.write(bar_x, y, "░" * bar_width, blend(palette.background, palette.muted, 0.6))
        canvas.write(bar_x, y, "█" * filled, ink)


def paint_race(
    canvas: Canvas, look: Look, names: Names, totals: Sequence[Sequence[int]], target: int
) -> None:
    """Each player's total after each round, as a line that ends in the name."""
    area, palette = canvas.area, look.palette
    if area.height < 4:
        return
    races = list(zip(*totals, strict=True))
    top, margin = max(target, *totals[-1]), len(str(target)) + 1
    plot = Rect(margin + 1, 0, area.width - margin - 8, area.height - 1)

    def dot_row(total: float) -> int:
        return round((plot.height * 4 - 1) * (1 - total / top))

    for y in range(plot.height):
        canvas.write(margin, y, "│", palette.muted)
    canvas.write(0, dot_row(target) // 4, f"{target} ┤" + "╌" * plot.width, palette.muted)
    canvas.write(margin - 2, plot.bottom, "0 └" + "─" * plot.width, palette.muted)
    last = f" round {len(totals) - 1}"
    canvas.write(plot.right - len(last), plot.bottom, last, palette.muted)

    cells: dict[tuple[int, int], int] = {}
    leaders_first = sorted(range(len(races)), key=lambda seat: -races[seat][-1])
    for seat in reversed(leaders_first):
        race, previous = races[seat], dot_row(0)
        for dot_x in range(plot.width * 2):
            done, part = divmod(dot_x / (plot.width * 2) * (len(totals) - 1), 1)
            row = dot_row(race[int(done)] + (race[int(done) + 1] - race[int(done)]) * part)
            for dot_y in range(row, max(row + 1, previous)):
                at = (plot.x + dot_x // 2, dot_y // 4)
                cells[at] = cells.get(at, 0) | _DOTS[dot_y % 4][dot_x % 2]
                canvas.write(*at, chr(0x2800 + cells[at]), seat_ink(look, seat), bold=True)
            previous = row
    named, y = leaders_first[: plot.height], -1
    for place, seat in enumerate(named):
        y = min(max(y + 1, dot_row(races[seat][-1]) // 4), plot.height - len(named) + place)
        canvas.write(plot.right + 1, y, clip(names.players[seat], 6), seat_ink(look, seat))
