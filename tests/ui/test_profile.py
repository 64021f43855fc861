"""The owner's name and face, and merging names in Records."""

import pytest

from tests.helpers import drives, own_library, play_out, with_bots
from tests.ui.driving import running
from uno_tui import Match, save
from uno_tui.core.setup import Player
from uno_tui.storage import savefile
from uno_tui.storage.profile import Profile, keep_profile, read_profile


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
        assert person.match.players[0] == Player("[/] Mum", face="crab")
    assert kept() == Profile("[/] Mum", "crab")


@pytest.mark.parametrize("item", ["New match", "Keep score"])
@drives
async def test_the_owner_is_seated_by(item):
    keep_profile(own_library().folders, Profile("Mum", "crab"))
    async with running() as person:
        await person.click(item)
        await person.click("Start")
        assert savefile.read(*own_library().paths()).players[0] == Player("Mum", face="crab")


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
    assert players == (Player("Dad"), Player("Mum", face="crab"))


@pytest.mark.parametrize(("answer", "merged"), [("that was me", (("Mum", "You"),)), ("No", ())])
@drives
async def test_a_first_name_offers_the_matches_played_as_you(answer, merged):
    played_as("You")
    async with running() as person:
        await give_a_name(person, "Mum")
        await person.click(answer)
        assert person.screen == "Settings" and kept() == Profile("Mum", "crab", merged)


@drives
async def test_a_bad_name_is_refused_and_no_name_is_you_again():
    keep_profile(own_library().folders, Profile("Mum", "fox"))
    async with running() as person:
        await give_a_name(person, "M" * 21)
        assert "over 20 cells" in person.text and kept() == Profile("Mum", "fox")
        await person.press("end", "ctrl+u", "enter")
        assert "You · crab" in person.text and kept() == Profile(face="crab")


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
async def test_names_are_merged_and_parted_in_records(size):
    played_as("Ann", "[b]Bo")
    async with running(size=size) as person:
        await person.click("Records")
        await person.click("Merge names")
        await person.press("enter")
        assert "Choose Ann's other name" in person.text
        await person.press("down", "down", "enter")
        assert "Choose a person" in person.text and kept() == Profile()
        await person.press("up", "enter")
        assert "[b]Bo (also Ann)" in person.text and kept().merged == (("[b]Bo", "Ann"),)
        await person.click("Part names")
        assert "(also" not in person.text and kept() == Profile()


@drives
async def test_escape_cancels_a_merge_before_it_leaves_records():
    played_as("Ann", "Bo")
    async with running() as person:
        await person.click("Records")
        await person.click("Merge names")
        await person.press("escape", "down", "enter")
        assert person.screen == "Player" and kept() == Profile()
