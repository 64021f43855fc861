import pytest

from tests.helpers import drives, new_lineup, own_library
from tests.ui.driving import running
from uno_tui.core.setup import Player
from uno_tui.room.tables import Tables
from uno_tui.storage import savefile
from uno_tui.ui.paint.keypad import PickRank


def at_a_pad(size=(80, 24)):
    lineup = new_lineup(3)
    return running(size=size, opening=lambda app: app.sit_down(lambda t: t.start_pad(lineup)))


def on_disk():
    return savefile.read(*own_library().paths()).sheet().totals


@pytest.mark.parametrize("size", [(80, 24), (46, 36)])
@drives
async def test_a_round_is_typed_and_tapped_and_adds_up_as_it_goes(size):
    async with at_a_pad(size) as person:
        await person.click("Add a round")
        await person.click("Bo")
        await person.type("7 SKIP")
        assert "= 27: 7 + Skip" in person.text
        await person.press("enter")
        for rank in ("wild4", "3", "draw2", None):
            await person.click(PickRank(rank))
        assert "Bo scores 80" in person.text
        await person.click("Write it down")
        assert "Bo deals next" in person.text and on_disk() == (0, 80, 0)


@drives
async def test_what_cannot_be_read_is_named_and_nothing_typed_is_lost():
    async with at_a_pad() as person:
        await person.press("enter", "enter")
        await person.type("7 [b]")
        await person.click("Write it down")
        assert "Cannot read '[b]'" in person.text and on_disk() == (0, 0, 0)
        await person.press("escape", "enter")
        assert "7 [b]" in person.text


@drives
async def test_from_the_menu_a_round_corrected_an_undo_a_latecomer_and_back_again():
    async with running() as person:
        await person.click("Keep score")
        await person.click("Start")
        await person.press("enter", "enter", "9", "enter", "enter")
        await person.click("Correct")
        await person.press("end", "0")
        await person.click("Write it down")
        assert on_disk() == (90, 0)
        await person.click("Undo")
        assert "The correction is taken back" in person.text
        await person.click("Latecomer")
        await person.type("Cy, lots")
        await person.press("enter")
        assert "'lots' is not a score" in person.text
        await person.press(*["backspace"] * 4, "5", "enter")
        await person.press("escape", "enter")
        assert (person.screen, on_disk()) == ("Pad", (9, 0, 5))


@drives
async def test_names_are_typed_one_after_another_and_enter_removes_nobody():
    async with running() as person:
        await person.click("Keep score")
        for name, enters in (("Mum", 1), ("Dad", 2), ("Tom", 0)):
            await person.type(name)
            await person.press(*["enter"] * enters)
        await person.click("Start")
        assert [player.name for player in person.app.screen.sheet.players] == ["Mum", "Dad", "Tom"]


@drives
async def test_a_round_that_is_undone_is_offered_again_and_a_correction_can_end_the_match():
    async with at_a_pad() as person:
        await person.press(*["enter", "enter", "7", "enter", "8", "enter", "enter"] * 2)
        await person.click("Undo")
        assert "Round 2 is taken back" in person.text and on_disk() == (15, 0, 0)
        await person.click("Add a round")
        await person.click("Write it down")
        assert on_disk() == (30, 0, 0)
        await person.press("shift+tab", "up", "enter", "end", "0", "0")
        await person.click("Write it down")
        assert "Ann wins the match" in person.text


@pytest.mark.parametrize(
    ("typed", "name", "start"),
    [("Tom 100", "Tom", 100), ("Tom , 5", "Tom", 5), ("Player 3", "Player 3", 0), ("R2", "R2", 0)],
)
def test_a_latecomer_as_people_type_it(typed, name, start):
    lineup = new_lineup(2)
    pad = (tables := Tables(own_library())).start_pad(lineup)
    assert pad.join(typed) == f"{name} joins on {start}." and on_disk() == (0, 0, start)
    tables.close()


@pytest.mark.parametrize("size", [(80, 24), (46, 36)])
@drives
async def test_a_player_is_renamed(size):
    async with at_a_pad(size) as person:
        await person.click("Rename")
        await person.click("2. Bo")
        await person.type("ann")
        await person.press("enter")
        assert "Two players are called" in person.text
        await person.press("ctrl+u")
        await person.type("Bea")
        await person.press("enter")
        assert "Bo is now Bea." in person.text
        assert savefile.read(*own_library().paths()).sheet().players[1].name == "Bea"


@pytest.mark.parametrize("size", [(80, 24), (46, 36)])
@drives
async def test_both_readings_are_shown_and_all_hands_must_fit_one_deck(size):
    async with at_a_pad(size) as person:
        await person.press("enter", "enter")
        await person.type("5 plus 2")
        assert "+2'" in person.text
        await person.press("ctrl+u", "7", "0", "0", "enter", "7", "0", "0")
        await person.click("Write it down")
        assert "With all hands together" in person.text and on_disk() == (0, 0, 0)


@drives
async def test_a_finished_pad_starts_again_with_the_same_people():
    players = (Player("Ann", face="crab"), Player("Bo"))
    lineup = new_lineup(players, target=5)
    async with running(opening=lambda app: app.sit_down(lambda t: t.start_pad(lineup))) as person:
        assert "Play again" not in person.text
        await person.press("enter", "enter", "9", "enter", "enter")
        await person.click("Play again")
        assert person.screen == "Pad" and "Add a round" in person.text
    pads = [savefile.read(path) for path in own_library().paths()]
    assert sorted(pad.sheet().totals for pad in pads) == [(0, 0), (9, 0)]
    assert [pad.players for pad in pads] == [own_library().profile.identify(players)] * 2
