from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.helpers import NAMES, drives, new_pad, scored
from tests.ui.driving import running
from uno_tui.core.sheet import Entrant
from uno_tui.ui.paint.race import spread
from uno_tui.ui.screens.sheet import SheetScreen


def long_evening():
    dice, pad = Random(1), new_pad(10, rounds=50)
    for number in range(1, 51):
        winner = dice.randrange(10)
        hands = ("skip wild " * dice.randrange(3) + "7" if n != winner else "" for n in range(10))
        pad.apply(scored(number, winner, *hands))
    return pad.sheet()


@pytest.mark.parametrize("size", [(46, 36), (60, 60), (80, 24), (120, 36), (200, 55)])
@drives
async def test_ten_players_and_fifty_rounds_are_all_there(size):
    sheet = long_evening()
    async with running(
        size=size, opening=lambda app: app.push_screen(SheetScreen(sheet))
    ) as person:
        rows, seen = [row.split() for row in person.text.split("\n")], person.text
        for name, total in zip(NAMES, sheet.totals, strict=True):
            assert any(name in row and str(total) in row for row in rows)
        for _ in range(2 * ("More" in seen)):
            await person.click("More")
            seen += person.text
        assert all(part in seen for part in ("Biggest round", "round 50", " 50 ", "Back"))


@given(st.lists(st.floats(0, 11), min_size=2, max_size=10))
def test_no_line_of_the_chart_hides_another_or_passes_it(wanted):
    rows = spread(wanted, 12)
    assert len(set(rows)) == len(wanted) and set(rows) <= set(range(12))
    assert [w for _, w in sorted(zip(rows, wanted, strict=True))] == sorted(wanted)


@pytest.mark.parametrize("size", [(46, 36), (80, 24), (120, 36)])
@pytest.mark.parametrize("seats", [4, 5, 10])
@drives
async def test_no_total_is_cut_in_the_table_of_rounds(size, seats):
    rounds = [
        scored(n + 1, n, *("" if s == n else "21" for s in range(seats))) for n in range(seats)
    ]
    sheet = new_pad(seats, *rounds, *rounds, rounds=20).sheet()
    sheet = replace(sheet, players=tuple(Entrant(f"Grandma {n}", start=100) for n in range(seats)))
    async with running(size=size, opening=lambda a: a.push_screen(SheetScreen(sheet))) as person:
        rows = [row.split() for row in person.text.split("\n")]
        assert any(row.count(str(sheet.totals[0])) == seats for row in rows)
