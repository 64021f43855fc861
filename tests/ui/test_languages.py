"""Changing the language while the app runs, and keys on a Cyrillic layout."""

import pytest
from textual.widgets import Input

from tests.helpers import drives, given, with_bots
from tests.made_up import CODE, made_up
from tests.net.hosting import JOIN, hosting
from tests.ui.driving import running


@pytest.fixture(autouse=True)
def offered(monkeypatch):
    monkeypatch.setattr("uno_tui.language.choosing.codes", lambda: ("en", CODE))


def table():
    return with_bots(given(["red-1 red-2 red-3 wild", "blue-1 blue-2 blue-3"], "red-5"), 1)


@drives
async def test_a_change_of_language_shows_at_once_and_keeps_the_chosen_card():
    async with running(table()) as person:
        await person.press("right", "escape")
        await person.click("Settings")
        person.app.screen.query_one("#language").focus()
        await person.press("enter", "end", "enter")
        await person.until(made_up("Settings"))
        assert person.app.focused.id == "language"
        await person.press("escape", "escape")
        assert made_up("play") in person.text
        await person.press("enter")
        assert person.moves[0] == "0: play red-2"


@drives
async def test_the_app_opens_in_the_language_of_the_settings():
    async with running(language=CODE) as person:
        assert made_up("Quick game") in person.text


@drives
async def test_cyrillic_keys_act_by_their_place_but_type_as_they_are():
    async with running() as person:
        await person.click("New match")
        name = person.app.screen.query(Input).first()
        name.focus()
        await person.wait()
        await person.type("Йо")
        assert name.value.endswith("Йо")
        await person.press("escape", ",")
        assert person.screen == "Rules"
        await person.press("escape")
        person.send("Й")
        await person.until(lambda: person.app.return_code is not None)


@drives
async def test_a_guest_chooses_the_language_before_a_name_and_again_in_the_lobby():
    async with hosting() as party:
        guest = await party.by_ssh(JOIN)
        await guest.sees("Language")
        await guest.press("Дина")
        await guest.click("Language")
        await guest.click(made_up("English"))
        await guest.click(made_up("Join"))
        await guest.sees(made_up("{player} (you)").format(player="Дина"))
        await guest.click(made_up("Language"))
        await guest.click(made_up("Automatic"))
        await guest.sees("Дина (you)")
