"""The owner's name and face, the household, and who is who in Records."""

import pytest

from tests.helpers import drives, keep_profile, own_library, play_out, read_profile, with_bots
from tests.ui.driving import running
from uno_tui import Match, save
from uno_tui.core.setup import Player
from uno_tui.storage import savefile
from uno_tui.storage.profile import Profile


def kept():
    return read_profile(own_library().folders)


def played_as(*names):
    saves = own_library().folders.saves
    saves.mkdir(parents=True)
    for n, name in enumerate(names):
        match = with_bots(Match.new("moo", [name, "Clover"], 1), 1)
        save(play_out(match), saves / f"{n}.jsonl")


async def give_a_name(person, name):
    await person.click("Settings")
    await person.press("up", "enter")
    await person.type(name)
    await person.click("crab")
    await person.click("OK")


@pytest.mark.parametrize("size", [(80, 24), (46, 36)])
@drives
async def test_a_name_and_face_are_given_once_and_used_by_the_quick_game(size):
    async with running(size=size) as person:
        await give_a_name(person, "[/] Mum")
        assert person.screen == "Settings" and "[/] Mum · crab" in person.text
        await person.press("escape")
        await person.click("Quick game")
        assert person.match.players[0] == kept().me
    assert (kept().name, kept().face) == ("[/] Mum", "crab")


@pytest.mark.parametrize("item", ["New match", "Keep score"])
@drives
async def test_the_owner_is_seated_by(item):
    keep_profile(own_library().folders, Profile("Mum", "crab"))
    async with running() as person:
        await person.click(item)
        await person.click("Start")
        assert savefile.read(*own_library().paths()).players[0] == kept().me


@drives
async def test_the_face_goes_with_the_name_and_not_with_the_seat():
    keep_profile(own_library().folders, Profile("Mum", "crab"))
    async with running() as person:
        await person.click("Keep score")
        await person.type("Dad")
        await person.press("enter")
        await person.type("Mum")
        await person.click("Start")
    players = savefile.read(*own_library().paths()).players
    assert players[0].face != "crab" and players[1] == kept().me


@drives
async def test_a_first_name_keeps_the_matches_played_as_you():
    played_as("You")
    async with running() as person:
        await give_a_name(person, "Mum")
        assert person.screen == "Settings"
        await person.press("escape")
        await person.click("Records")
        assert "Mum" in person.text and "You" not in person.text


@pytest.mark.parametrize(("answer", "is_me"), [("that was me", True), ("No", False)])
@drives
async def test_a_name_that_has_played_here_is_asked_about(answer, is_me):
    played_as("Mum")
    async with running() as person:
        await give_a_name(person, "Mum")
        await person.click(answer)
        assert person.screen == "Settings" and kept().is_me(Player("Mum")) == is_me


@pytest.mark.parametrize("size", [(80, 24), (46, 36)])
@drives
async def test_a_second_person_is_added_switched_to_and_offered_a_seat(size):
    keep_profile(own_library().folders, Profile("Mum", "fox"))
    async with running(size=size) as person:
        assert "Mum" not in person.text
        await person.click("Settings")
        await person.click("Add a")
        await person.type("Dad")
        await person.press("enter", "escape")
        await person.click("Playing: Dad")
        await person.press("enter")
        assert "Playing: Mum" in person.text
        await person.click("New match")
        await person.click("normal bot")
        await person.press("home", "down", "enter")
        await person.click("Start")
        assert person.match.players[::2] == tuple(kept().members)


@drives
async def test_a_bad_name_is_refused_and_no_name_is_you_again():
    keep_profile(own_library().folders, Profile("Mum", "fox"))
    async with running() as person:
        await give_a_name(person, "M" * 21)
        assert "room for 20 letters" in person.text and kept() == Profile("Mum", "fox")
        await person.press("end", "ctrl+u", "enter")
        assert "You · crab" in person.text and (kept().name, kept().face) == (None, "crab")


@drives
async def test_a_broken_profile_is_named_on_the_menu_and_left_alone():
    folders = own_library().folders
    folders.config.mkdir()
    folders.profile.write_text("name = Mum")
    async with running() as person:
        assert "profile.toml was skipped" in person.text
        await give_a_name(person, "Mum")
        assert "Not kept" in person.text and folders.profile.read_text() == "name = Mum"


@pytest.mark.parametrize("size", [(80, 24), (46, 36)])
@drives
async def test_records_ask_who_is_the_same_and_take_each_answer_back(size):
    played_as("Ann", "[b]Bo", "Cy")
    async with running(size=size) as person:
        await person.click("Records")
        assert "Not the same" not in person.text
        for name in ("[b]Bo", "Cy"):
            await person.click("Same person")
            await person.click(name)
        assert len({kept().person(Player(name)) for name in ("Ann", "[b]Bo", "Cy")}) == 1
        await person.click("Not the same")
        await person.click("Ann is not")
        assert kept().person(Player("Cy")) == kept().person(Player("[b]Bo"))
        assert kept().person(Player("Cy")) != kept().person(Player("Ann"))
