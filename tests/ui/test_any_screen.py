"""The menu's steady tiles, `q` and `?` everywhere, and a look at a player."""

import pytest

from tests.helpers import drives, given, new_match, own_library, play_out, when, with_bots
from tests.ui.driving import running
from uno_tui.storage.savefile import save
from uno_tui.ui.actions import PickSeat

WAYS = {
    "Menu": [],
    "Saves": ["Saved matches"],
    "Replay": ["Saved matches", "Replay"],
    "NewMatch": ["New match"],
    "Settings": ["Settings"],
    "Table": ["Quick game"],
}


@pytest.mark.parametrize("screen", WAYS)
@drives
async def test_a_question_mark_explains_and_q_quits(screen):
    async with running() as person:
        for words in WAYS[screen]:
            await person.click(words)
        await person.press("?")
        assert person.screen == "Rules"
        assert ("next seat" in person.text) == (screen == "Replay")
        await person.press("?")
        assert person.screen == screen
        person.send("q")
        await person.until(lambda: person.app._exit)


@drives
async def test_they_are_letters_where_one_types():
    async with running() as person:
        await person.click("Saved matches")
        await person.press("slash")
        await person.type("q?")
        assert person.screen == "Saves" and "q?" in person.text and not person.app._exit


@drives
async def test_no_tile_moves_when_there_is_a_match_to_go_on_with():
    menus = []
    for _ in range(2):
        async with running() as person:
            menus.append([item.label for item in person.app.screen.query_one("MenuTiles").items])
        own_library().folders.saves.mkdir(exist_ok=True)
        save(play_out(new_match(), moves=3), own_library().folders.saves / "a.jsonl")
    assert [menu[0] for menu in menus] == ["Quick game", "Continue"]
    assert menus[0][1:] == menus[1][1:]


@pytest.mark.parametrize("by_key", [True, False])
@drives
async def test_a_player_is_shown_with_what_everybody_has_seen(by_key):
    match = given(["red-1 red-2 red-3", "blue-1 wild blue-3"], "red-5", "green-1", turn=1)
    when(match, "1: draw", "1: pass", "0: play red-1", "1: play wild red")
    async with running(with_bots(match, 1, level="easy")) as person:
        await (person.press("i") if by_key else person.click(PickSeat(1)))
        for words in ("An easy bot", "Holds 3 cards", "Drew once on red", "Chose red"):
            assert words in person.text
        await person.press("right")
        assert "A person" in person.text
        await person.press("escape")
        assert person.screen == "Table" and len(person.moves) == 4


@pytest.mark.parametrize(("keys", "key"), [({}, "S"), ({"scores": "f2"}, "f2")])
@drives
async def test_the_key_that_opens_the_sheet_closes_it(keys, key):
    match = with_bots(given(["red-1 red-2", "red-6 red-7"], "red-5"), 1)
    async with running(match, keys=keys) as person:
        await person.press(key)
        assert person.screen == "Score"
        await person.press(key)
        assert person.screen == "Table"
