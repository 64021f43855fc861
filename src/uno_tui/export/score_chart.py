"""The chart of a match's totals, as SVG."""

import htpy as h

from uno_tui.core.sheet import ScoreSheet
from uno_tui.text.names import shown_name

_WIDTH, _HEIGHT = 320, 130
_LEFT, _MARGIN = 34, 10  # beside the plot for its scale, and round the rest of it


def score_chart(sheet: ScoreSheet) -> h.Node:
    """Draw each team's total after each round, with a key to the lines."""
    race = sheet.race()
    target = 0 if sheet.terms.rounds else sheet.terms.target
    top = max(1, target, *race[-1])

    def x(number: int) -> int:
        return round(_LEFT + (_WIDTH - _LEFT - _MARGIN) * number / (len(race) - 1))

    def y(total: int) -> int:
        return round(_HEIGHT - _MARGIN - (_HEIGHT - 2 * _MARGIN) * total / top)

    scale = [
        [
            h.path(d=f"M{_LEFT} {y(total)}H{_WIDTH - _MARGIN}"),
            h.text(x=_LEFT - 4, y=y(total))[total],
        ]
        for total in (0, target or top)
    ]
    lines, key = [], []
    for number, team in enumerate(sheet.teams()):
        points = " ".join(f"{x(n)},{y(totals[team[0]])}" for n, totals in enumerate(race))
        lines.append(h.polyline(class_=f"line-{number}", points=points))
        who = " + ".join(shown_name(sheet.players[seat].name) for seat in team)
        key.append(h.li(class_=f"line-{number}")[who])
    box = f"0 0 {_WIDTH} {_HEIGHT}"
    return [h.svg(".chart", viewBox=box, aria_hidden="true")[scale, lines], h.ul(".key")[key]]
