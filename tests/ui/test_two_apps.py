"""Two apps in one process, at one table."""

from tests.helpers import drives, given
from tests.ui.driving import running
from uno_tui.table.company import Hosting
from uno_tui.ui.app import UnoApp
from uno_tui.ui.style import Style
from uno_tui.ui.terminal import Terminal


def visiting(table, seat, terminal=None, **options):
    table.host(Hosting(guests=frozenset({1})))
    style = Style.for_a_visit(terminal or Terminal())
    return running(
        app=UnoApp(style, None, lambda app: app.take_seat(table.guest(seat))),
        table=table,
        **options,
    )


@drives
async def test_each_has_its_own_hand_and_look_and_they_agree_on_an_undo():
    async with running(given(["red-1 red-2 red-3", "red-6 red-7 red-8"], "red-5")) as ann:
        async with visiting(ann.table, 1, Terminal("none", symbols=False)) as bo:
            assert bo.text.isascii() and not ann.text.isascii()
            await ann.press("enter")
            await bo.until("Your turn")
            await bo.press("z")
            await ann.until("Take back your last move?")
            await ann.press("left", "enter")
            await bo.until("Taken back: Ann's red 1")
            assert (ann.moves, bo.screen) == ([], "Table")
        await ann.until(lambda: ann.app.screen.front.now.seats[1].away)


@drives
async def test_a_score_sheet_closes_when_the_next_round_is_dealt():
    async with running(given(["red-1", "red-6"], "red-5")) as ann, visiting(ann.table, 1) as bo:
        await ann.press("enter")
        await bo.until(lambda: bo.screen == "Score")
        await ann.press("enter")
        assert ann.match.view(0).round == 1
        await bo.press("enter")
        await ann.until(lambda: ann.screen == bo.screen == "Table")
        assert ann.match.view(0).round == 2
