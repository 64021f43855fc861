import re
import threading

import pytest

from tests.helpers import drives, given, when, with_bots
from tests.ui.driving import running
from tests.ui.test_replay import watching
from uno_tui.bots.coach import hint


@drives
async def test_a_hint_chooses_a_move_and_says_why_but_plays_nothing():
    match = given(["red-1 red-skip", "green-1"], "red-9", edition="classic")
    async with running(with_bots(match, 1)) as person:
        await person.press("h")
        assert "Play red Skip: unless it is answered, you can go out" in person.text
        assert person.moves == []
        await person.press("enter")
        assert person.moves == ["0: play red-skip"] and person.match.history.steps[1].hinted


@drives
async def test_a_hint_that_comes_late_does_not_move_the_choice(monkeypatch):
    is_asked, may_answer = threading.Event(), threading.Event()

    def slowly(*given):
        is_asked.set()
        may_answer.wait(30)
        return hint(*given)

    monkeypatch.setattr("uno_tui.bots.coach.hint", slowly)
    match = given(["red-1 red-2 red-skip", "green-1"], "red-9", edition="classic")
    async with running(with_bots(match, 1)) as person:
        person.send("h")
        await person.until(is_asked.is_set)
        person.send("right")
        await person.until(lambda: person.app.screen.front.cursor.at == 1)
        may_answer.set()
        await person.until("Play red Skip")
        await person.press("enter")
        assert person.moves[0] == "0: play red-2"


@pytest.mark.parametrize("size", [(80, 24), (46, 36)])
@drives
async def test_the_review_opens_from_the_last_score_sheet_and_asks_before_it_tells(size):
    match = with_bots(given(["red-skip red-1", "red-7"], "red-9", edition="classic", target=1), 1)
    when(match, "0: play red-1 uno", "1: play red-7")
    async with running(match, size) as person:
        await person.click("Review")
        await person.press("escape")
        assert person.screen == "Score"
        await person.click("Review")
        assert "What would you do?" in person.text and "red 1" not in person.text
        await person.press("enter")
        assert person.screen == "Puzzle" and "Skip:" not in person.text
        await person.press("2", "enter")
        assert "Yes, the best move" in person.text
        await person.press("enter")
        assert person.screen == "Review" and "You chose to play red 1" in person.text
        await person.press("enter")
        assert person.screen == "Replay" and len(person.app.tables.library.paths()) == 1


@drives
async def test_a_replay_shows_the_watched_seats_chance_as_it_goes():
    match = with_bots(given(["red-skip red-1", "red-7"], "red-9", edition="classic"), 1)
    when(match, "0: play red-1 uno", "1: play red-7")
    async with watching(match) as person:
        assert re.search(r"Ann's chance ([6-9]\d|100)%", person.text)
        await person.press("end")
        assert "Ann's chance 0%" in person.text
        await person.press("v")
        assert "Bo's chance 100%" in person.text
