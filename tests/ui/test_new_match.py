import asyncio

import pytest

from tests.helpers import drives, own_library
from tests.ui.driving import running
from uno_tui.core.editions import EDITIONS
from uno_tui.core.setup import Player
from uno_tui.table.lineup import Lineup
from uno_tui.ui.screens.new_match import NewMatchScreen
from uno_tui.ui.screens.rules import RulesScreen
from uno_tui.ui.widgets.seats import HERE, SeatRow


async def open_it(person):
    await person.click("New match")
    assert person.screen == "NewMatch"


async def rename_the_first(person, name):
    await person.pilot.click("SeatRow Input")
    await person.press("end", "ctrl+u")
    await person.type(name)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("", "cannot be empty"),
        ("pip", "Two players are called"),
        ("山" * 11, "room for 20 letters"),
    ],
)
@drives
async def test_a_bad_name_is_explained_and_nothing_starts(name, why):
    async with running() as person:
        await open_it(person)
        await rename_the_first(person, name)
        await person.click("Start")
        assert person.screen == "NewMatch"
        assert why in person.text


@drives
async def test_the_choice_is_played_and_remembered():
    async with running() as person:
        await open_it(person)
        await rename_the_first(person, "[/]")
        for words in ("Add a player", "Change…", "Jump-in", "Bonus cards", "Done", "Start"):
            await person.click(words)
        match = person.match
        assert [player.name for player in match.players] == ["[/]", "Pip", "Truffle", "Squall"]
        assert match.rules == ("jump-in",)
    async with running() as person:
        await open_it(person)
        assert all(
            words in person.text for words in ("[/]", "Squall", "Angry Birds (changed)", "Jump-in")
        )


@drives
async def test_moo_offers_its_own_rules_and_the_youngest_starts():
    async with running() as person:
        await open_it(person)
        await person.click("UNO Moo")
        await person.click("Change…")
        assert "No stickers" in person.text and "Stack" not in person.text
        await person.click("Cancel")
        for _ in range(2):
            await person.click("Add a player")
        assert "2 to 4 players, not 5" in person.text
        person.app.screen.query_one("#youngest").focus()
        await person.press("enter", "down", "down", "enter")
        await person.click("Start")
        match = person.match
        assert [player.name for player in match.players] == ["Puddle", "Mittens", "You", "Clover"]
        assert match.game.terms.target == 1


@pytest.mark.parametrize(("key", "way"), [("pagedown", "rounds-10"), ("pageup", "target-1")])
@drives
async def test_a_page_key_may_come_before_the_list_is_drawn(key, way):
    async with running() as person:
        await open_it(person)
        choice = person.app.screen.query_one("#length").focus()
        await person.wait()
        choice.action_show_overlay()
        person.app.screen.set_focus(choice.query_one("OptionList"))
        await person.app._check_bindings(key)  # as the app does, with no frame drawn in between
        await person.press("enter")
        assert choice.value == way


@pytest.mark.parametrize(
    ("screen", "action"),
    [
        (lambda: NewMatchScreen(Lineup.usual(), print), "back"),
        (lambda: RulesScreen(EDITIONS["moo"]), "turn(1)"),
    ],
)
@drives
async def test_a_key_may_come_before_a_screen_has_its_widgets(screen, action):
    async with running() as person:
        person.app.push_screen(opening := screen())
        await person.app.run_action(action, opening)
        await person.wait()
        assert person.app.screen is opening and person.app.crash is None


@pytest.mark.parametrize("delay", range(3))
@drives
async def test_the_screen_may_close_while_a_seat_is_being_added(delay):
    async with running() as person:
        await open_it(person)
        screen = person.app.screen
        screen.query_one("Seats").mount(SeatRow(Player("Dee"), [HERE], removable=True))
        for _ in range(delay):
            await asyncio.sleep(0)
        screen.close()
        await person.wait()
        assert person.screen == "Menu"


@drives
async def test_a_name_that_fills_its_field_can_still_be_read():
    async with running() as person:
        await open_it(person)
        await rename_the_first(person, "Alexandra Katherine")
        assert "Katherine" in person.text


@drives
async def test_nobody_is_called_you_among_several_people():
    async with running() as person:
        await open_it(person)
        person.app.screen.query("SeatRow")[1].query("DropDown").first().focus()
        await person.press("enter", "home", "enter")
        await person.click("Start")
        assert [player.name for player in person.match.players] == ["Player 1", "Pip", "Truffle"]


@drives
async def test_house_rules_outlast_a_game_of_little_ones():
    for choices in (["Change…", "Jump-in", "Bonus cards", "Done"], ["Moo", "Little ones"], []):
        async with running() as person:
            await open_it(person)
            for words in (*choices, "Start"):
                await person.click(words)
    async with running() as person:
        await open_it(person)
        await person.click("Angry Birds")
        await person.click("Start")
        assert person.match.rules == ("jump-in",)


@drives
async def test_an_edition_is_started_edited_and_played():
    async with running() as person:
        await open_it(person)
        await person.click("Own edition…")
        await person.press("enter")
        assert "my-angry-birds.toml" in person.text.replace("\n", "").replace(" ", "")
        assert "It has 118 cards in all" in person.text
        await person.press("escape")
        file = own_library().folders.editions / "my-angry-birds.toml"
        text = file.read_text("utf-8")
        file.write_text(text.replace("[cards.skip]", "[cards.skpi]"), "utf-8")
        await person.click("Start")
        assert person.screen == "NewMatch" and "the nearest is skip" in " ".join(
            person.text.split()
        )
        file.write_text(text.replace('"Block"', '"[b]Wall"'), "utf-8")
        await person.click("Start")
        assert person.match.edition.card_name("red-skip") == "red [b]Wall"
