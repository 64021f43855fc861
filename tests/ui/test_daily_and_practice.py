"""The daily deal, Practice, accuracy in Records, and a tidy library."""

from datetime import datetime

import pytest

from tests.helpers import bots_for, drives, given, new_match, play_out, when, with_bots
from tests.ui.driving import running
from uno_tui import save
from uno_tui.storage.days import DailyDeals
from uno_tui.storage.judged import Judgements


def keep(library, match):
    library.folders.saves.mkdir(parents=True, exist_ok=True)
    save(match, library.new_path("classic"))


@pytest.mark.parametrize("item", ["Quick game", "Today's deal"])
@drives
async def test_a_table_leaves_a_save_only_once_somebody_has_played_at_it(library, item):
    async with running(automatic_draw=True) as person:
        await person.click(item)
        await person.press("escape")
        await person.click("Main menu")
        assert library.paths() == []
        await person.click(item)
        await person.press("enter")
        while person.table.saved.is_spare:
            await person.press("enter")
    assert len(library.paths()) == 1


@drives
async def test_the_daily_deals_result_has_a_line_to_copy():
    async with running() as person:
        await person.click("Today's deal")
        await person.press("escape")
        play_out(person.match, through=person.table.saved)
        await person.click("Play on")
        await person.until("With your cards, the expert bot")
        await person.press("space")
        await person.click("Copy line")
        assert person.app.clipboard.startswith("UNO daily") and "streak 1" in person.app.clipboard
        await person.click("Main menu")
        assert "streak 1" in person.text


@drives
async def test_practice_brings_back_what_was_missed_until_it_is_found_and_saves_nothing(library):
    match = with_bots(given(["red-skip red-1", "red-7"], "red-9", edition="classic", target=1), 1)
    when(match, "0: play red-1 uno", "1: play red-7")
    keep(library, match)
    async with running() as person:
        person.ignores = ("practice",)
        for keys, told in (("11", "0 of 1"), ("2", "1 of 1"), ("", "nothing to practise")):
            await person.click("Practice")
            await person.press(*["enter"] * bool(keys))
            for key in keys:
                await person.until(lambda: person.screen == "Puzzle")
                if key == "2":
                    await person.shrink_and_grow()
                await person.press(key, "enter")
                assert ("Better to" if key == "1" else "the best move") in person.text
                await person.press("enter")
            await person.until(told)
            await person.press("escape")
    assert len(library.paths()) == 1


@drives
async def test_records_the_review_and_practice_lead_to_one_place_with_the_habits(library):
    match = with_bots(new_match(target=300), 1)
    keep(library, play_out(match, bots_for(match, "easy")))
    async with running() as person:
        person.ignores = ("practice",)
        await person.click("Practice")
        assert "Forgetting to call" in person.text and "too soon to tell" in person.text
        await person.click("Last review")
        assert person.screen == "Review" and " times, about " in person.text
        told = set()
        for _ in range(6):
            await person.press("right")
            told.add(person.text)
        assert len(told) == 6
        await person.press("p")
        assert person.screen == "Review" and "all matches" not in person.text  # it came from there
        await person.press("escape")
        person.app.screen.query_one("RowList").focus()
        await person.press("enter")
        await person.until(lambda: person.screen == "Puzzle")
        await person.press("escape", "escape")
        await person.click("Records")
        await person.press("enter")
        await person.click("Getting better")
        assert "Forgetting to call" in person.text


@drives
async def test_records_show_accuracy_beside_the_levels_and_judge_only_once(library, monkeypatch):
    keep(library, play_out(with_bots(new_match(target=200), 1)))
    async with running() as person:
        for _ in range(2):
            await person.click("Records")
            assert "Accuracy" in person.text
            await person.press("enter")
            assert "Accuracy in each match" in person.text and "expert" in person.text
            await person.shrink_and_grow()
            await person.press("escape", "escape")
            monkeypatch.delattr(Judgements, "_judge", raising=False)


@drives
async def test_a_menu_left_open_overnight_offers_the_new_deal(library, monkeypatch):
    monkeypatch.setattr("uno_tui.ui.screens.menu._BETWEEN_LOOKS_AT_THE_DATE", 0.01)
    monkeypatch.setattr("uno_tui.storage.days.now", lambda: datetime(2027, 3, 1, 22))
    DailyDeals(library.folders).note("2027-03-01", "a.jsonl", None, (90, 10))
    async with running(settled=False) as person:
        await person.until("90-10")
        monkeypatch.setattr("uno_tui.storage.days.now", lambda: datetime(2027, 3, 2, 8))
        await person.until("To play · streak 1")
        assert "90-10" not in person.text


@drives
async def test_records_say_that_an_unreadable_save_is_left_out(library):
    library.folders.saves.mkdir(parents=True)
    (library.folders.saves / "broken.jsonl").write_text("oops")
    async with running() as person:
        await person.click("Records")
        assert "1 unreadable save is left out" in person.text
