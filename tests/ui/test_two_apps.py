"""Two apps in one process, at one table."""

import re

import pytest

from tests.helpers import drives, given, with_bots
from tests.ui.driving import running
from uno_tui.core.setup import Player
from uno_tui.table import protocol
from uno_tui.table.presence import Hosting
from uno_tui.ui.app import UnoApp
from uno_tui.ui.style import Style
from uno_tui.ui.terminal import Terminal


def visiting(table, seat, terminal=None, **options):
    table.host(Hosting(guests=frozenset({1})))
    style = Style.for_a_guest(terminal or Terminal())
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
            await ann.press("z")
            await bo.until("Ann asks to take back their last move")
            assert re.search(r"Waiting for you. Without a yes in \d+ s", bo.text)
            await bo.press("left", "enter")
            await bo.until("Taken back: Ann's red 1")
            assert (ann.moves, bo.screen) == ([], "Table")
            await ann.until(lambda: ann.screen == "Table")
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


@drives
async def test_an_open_score_sheet_follows_a_new_name_and_the_end_of_the_round():
    async with running(given(["red-1", "red-6"], "red-5")) as ann, visiting(ann.table, 1) as bo:
        await bo.press("s")
        assert "No round has been finished" in bo.text
        ann.table.reseat([Player("Annie"), Player("Bo")])
        await bo.until("Annie")
        await ann.press("enter")
        await bo.until("Annie wins round 1")
        assert "Deal the next round" in bo.text


@drives
async def test_a_bots_stand_in_is_told_on_the_table(monkeypatch, bot_errors):
    monkeypatch.setattr("uno_tui.bots.simple.RandomBot.choose", lambda *_: 1 / 0)
    match = with_bots(given(["red-1 red-2 red-3 red-4", "red-6 red-7 red-8 red-9"], "red-5"), 1)
    async with running(match) as ann:
        await ann.press("enter")
        assert "The random bot failed (ZeroDivisionError)" in ann.text
        await ann.press("enter")
        assert "failed" not in ann.text and len(ann.moves) == 4
    bot_errors.clear()


@pytest.mark.parametrize(("hand", "screen"), [("red-1 red-2 red-3", "Table"), ("red-1", "Score")])
@drives
async def test_a_watcher_is_told_why_the_table_waits_for_an_undo(hand, screen):
    async with (
        running(given([hand, "red-6 red-7"], "red-5")) as ann,
        visiting(ann.table, 1),
        visiting(ann.table, None) as watcher,
    ):
        await ann.press("enter")
        await watcher.until(lambda: ann.moves and watcher.screen == screen)
        owner = ann.app.screen_stack[1].front.connection
        assert not owner.send(protocol.Undo(), ann.table.revision)
        await watcher.until("Ann asks to undo, and the table waits")
