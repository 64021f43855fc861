"""What we rely on in Textual's private parts.

The parser is tried in test_wire.py, paging in test_new_match.py, late input in test_sizes.py.
"""

import asyncio
import gc
import re
from pathlib import Path

import pytest
from rich.color import ColorSystem
from textual import events
from textual._styles_cache import StylesCache

import uno_tui
from tests.helpers import drives
from tests.ui.driving import bare_app, running
from uno_tui.core.editions import EDITIONS
from uno_tui.ui.screens.rules import RulesScreen
from uno_tui.ui.widgets.base import work_on
from uno_tui.ui.widgets.dialogs import Confirm


def test_no_other_module_reaches_in():
    reach = re.compile(r"textual\.\S*\b_[a-z]|super\(\)\._(on|handle)|(app|console|screen)\._[a-z]")
    sources = Path(uno_tui.__file__).parent.rglob("*.py")
    assert [p.name for p in sources if reach.search(p.read_text("utf-8"))] == ["textual_private.py"]


def test_an_app_draws_in_true_colour_whatever_the_process_has(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("COLORTERM")
    assert bare_app().console._color_system is ColorSystem.TRUECOLOR


def test_a_crash_is_kept_and_not_printed(capsys):
    app = bare_app(lambda _: 1 / 0)
    app.run(headless=True)
    assert (type(app.crash), app.return_code) == (ZeroDivisionError, 1)
    assert capsys.readouterr() == ("", "")


@drives
async def test_a_closed_screen_leaves_nothing_in_the_cache():
    async with running() as person:
        await person.click("Rules")
        kept = StylesCache.get_inner_outer.cache_info().currsize
        await person.press("escape")
        gc.collect()
        assert StylesCache.get_inner_outer.cache_info().currsize < kept


@drives
async def test_a_screen_that_is_styled_once_looks_as_if_it_were_styled_again():
    async with running() as person:
        for make in (lambda: Confirm("Undo?", "Undo"), lambda: RulesScreen(EDITIONS["moo"])):
            person.app.push_screen(screen := make())
            await person.wait()
            once = screen._compositor.render_strips()
            screen.update_node_styles(animate=False)
            await person.wait()
            assert screen._compositor.render_strips() == once


@drives
async def test_a_switch_shows_without_colour_whether_it_is_on():
    async with running() as person:
        await person.click("Settings")
        assert "[x] Motion" in person.text and "[ ] Plain letters" in person.text


@drives
async def test_a_closed_list_shows_its_values_new_label():
    async with running() as person:
        await person.click("Settings")
        person.app.screen.query_one("#pace").offer([("at once", "instant")], "instant")
        await person.until("at once")


def test_a_screen_that_opens_as_the_app_ends_is_no_crash():
    def opening(app):
        app.push_screen(RulesScreen(EDITIONS["moo"]))
        app.post_message(events.Key("right", None))
        app.exit()

    (app := bare_app(opening)).run(headless=True)
    assert (app.crash, app.return_code) == (None, 0)


@pytest.mark.parametrize("turns", range(4))
@drives
async def test_a_screen_that_is_closed_before_it_has_opened_is_no_crash(turns):
    async with running() as person:
        person.app.push_screen(Confirm("Undo?", "Undo"))
        for _ in range(turns):
            await asyncio.sleep(0)
        person.app.pop_screen()
        await person.wait()
        assert (person.app.crash, person.screen) == (None, "Menu")


@drives
async def test_a_screens_background_job_ends_before_its_widgets_go():
    async def job():
        while True:
            await asyncio.sleep(0)
            screen.query_one("#yes")

    async with running() as person:
        await person.app.push_screen(screen := Confirm("Undo?", "Undo"))
        work_on(screen, job)
        await asyncio.sleep(0)
        await person.app.pop_screen()
        await person.wait()
        assert (person.app.crash, person.screen) == (None, "Menu")
