"""Several people at one keyboard."""

import re

import pytest
from msgspec.structs import replace

from tests.helpers import NAMES, drives, given, with_bots
from tests.ui.driving import running
from uno_tui import load
from uno_tui.core.editions import EDITIONS
from uno_tui.present.keys import Do

# A card's corner on the screen gives it away; the log would write "▲ red 2".
ANN, BO, CY = "red-1 red-2 green-7", "blue-4 blue-4 red-6", "green-8 green-9 green-9"
ANNS, BOS = ("2▲", "7■"), ("4◆", "6▲")


def shows(person, names):
    return any(name in person.text for name in names)


@drives
async def test_the_curtain_hides_each_hand_from_the_others():
    async with running(given([ANN, BO], "red-5")) as person:
        assert "Pass the keyboard to Ann" in person.text
        await person.press("enter")
        assert not shows(person, ANNS + BOS)
        await person.press("space")
        assert shows(person, ANNS) and not shows(person, BOS)
        await person.press("enter")
        assert "Pass the keyboard to Bo" in person.text
        assert "Ann plays ▲ red 1" in person.text
        assert not shows(person, ANNS + BOS)


@drives
async def test_a_drawn_card_is_in_nobody_elses_log_and_the_pass_is_always_asked():
    async with running(given([ANN, BO], "red-5", draw="yellow-9")) as person:
        await person.press("space", "d")
        assert person.moves == ["0: draw"]
        assert "yellow 9" in person.text
        for key in ("enter", "space", "s", "escape", "escape"):
            await person.press(key)
            assert "yellow 9" not in person.text
    async with running() as person:
        for key in ("enter", "enter"):
            await person.press(key)
            assert not shows(person, ("yellow 9", *ANNS, *BOS))


@drives
async def test_only_the_challenger_sees_the_shown_hand():
    match = given(["wild4 green-7 green-2", BO, CY], "red-5")
    match.play(0, "play wild4 green")
    async with running(match) as person:
        await person.press("space")
        await person.click(Do.CHALLENGE)
        assert shows(person, ANNS)
        await person.press("enter")
        assert "Pass the keyboard to Cy" in person.text
        await person.press("space")
        assert not shows(person, ANNS)


@drives
async def test_each_person_has_a_key_to_catch_or_call_and_a_miss_locks_it(monkeypatch):
    monkeypatch.setattr("uno_tui.table.races.OWN_KEY_LOCK", 600)
    async with running(given(["red-1 red-2", BO, CY], "red-5")) as person:
        await person.press("0")
        assert "Cy's key is locked" in person.text
        await person.press("space", "enter", "0")
        assert person.moves == ["0: play red-1"]
        await person.press("5")
        assert person.moves[-1] == "1: catch"


@drives
async def test_a_person_jumps_in_with_a_seven_from_behind_the_curtain():
    match = given([ANN, BO, "red-7 green-8 green-9"], "red-7", rules="jump-in seven-zero")
    async with running(match) as person:
        await person.press("0")
        assert "Swap hands with whom?" in person.text
        assert not shows(person, ("8■", "9■"))
        await person.press("right", "enter")
        assert person.moves == ["2: play red-7 swap 1"]


@drives
async def test_a_seven_from_behind_the_curtain_asks_nothing_where_there_is_one_hand_to_take():
    match = given([ANN, "red-7 green-8 green-9"], "red-7", rules="jump-in seven-zero")
    async with running(match) as person:
        await person.press("0")
        assert person.moves == ["1: play red-7 swap 0"]


@drives
async def test_a_bot_takes_over_from_a_guest():
    async with running(given([ANN, BO], "red-5", turn=1)) as person:
        await person.press("escape")
        await person.click("Players")
        await person.press("tab", "tab", "tab", "enter", "down", "enter")
        await person.click("Done")
        assert person.moves == ["1: play red-6"]
        assert shows(person, ANNS)
        assert load(person.path).players[1].bot


@drives
async def test_little_ones_see_every_haystack_ignore_stray_keys_and_are_called_for():
    match = given(["red-pig blue-cow", "green-dog green-pig"], "red-cow", edition="moo")
    match.notes = replace(match.notes, little_ones=True)
    async with running(with_bots(match), motion=False) as person:
        assert person.text.count("■") == 2
        await person.press("d", "s", "z", "q", "2")
        assert (person.screen, person.moves) == ("Table", [])
        await person.press("enter")
        assert person.moves == ["0: play red-pig uno"]
        assert "Bo · Your turn" in person.text


@drives
async def test_a_persons_own_key_stays_when_another_seat_goes_to_a_bot():
    for bots in ((), (2,), (0,)):
        async with running(with_bots(given([ANN, BO, CY], "red-5", turn=1), *bots)) as person:
            assert "[5] Bo" in person.text


@drives
async def test_a_victim_takes_an_attack_from_behind_the_curtain():
    match = given(["red-draw2 red-1 red-2", BO, CY], "red-5", rules="stacking")
    async with running(match) as person:
        await person.press("space", "2", "3", "enter")
        assert "Draw 2 (d)" in person.text
        await person.press("d")
        assert person.moves[1:] == ["1: accept"] and not shows(person, BOS)


@pytest.mark.parametrize("held", [5, 8, 13])
@drives
async def test_little_ones_keep_their_places_and_their_figures_are_never_words(held):
    deck = [card for card in EDITIONS["moo"].deck[:24] if card not in ("red-cow", "red-pig")]
    hands = ["red-pig " + " ".join(deck[:2]), " ".join(deck[2 : 2 + held]), deck[-1], deck[-2]]
    match = given(hands, "red-cow", edition="moo")
    match.notes = replace(match.notes, little_ones=True)
    async with running(match, motion=False) as person:
        places = []
        for _ in range(2):
            rows = [row[:46] for row in person.text.split("\n")[1:-1]]
            places.append(
                [next(y for y, row in enumerate(rows) if name in row[:10]) for name in NAMES[:4]]
            )
            assert not re.search("cow|pig|she|chi|dog|sku", "".join(rows), re.IGNORECASE)
            await person.press("enter")
        assert places[0] == places[1]
