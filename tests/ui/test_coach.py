import threading

from tests.helpers import given, when
from tests.ui.driving import drives, running, with_bots
from tests.ui.test_replay import watching
from uno_tui.bots.search import ExpertBot


@drives
async def test_a_hint_chooses_a_move_and_says_why_but_plays_nothing():
    match = given(["red-1 red-skip", "green-1"], "red-9", edition="classic")
    async with running(with_bots(match, 1)) as person:
        await person.press("h")
        assert "Play red Skip: unless it is answered, you can go out" in person.text
        assert person.moves == []
        await person.press("enter")
        assert person.moves == ["0: play red-skip"]


@drives
async def test_the_screen_is_live_while_a_bot_thinks_and_an_undo_discards_its_move(monkeypatch):
    thinking, may_answer = threading.Event(), threading.Event()

    def slowly(self, view):
        thinking.set()
        may_answer.wait(30)
        return view.legal_moves[0]

    monkeypatch.setattr(ExpertBot, "choose", slowly)
    match = given(["red-1 red-2 red-3", "red-7 red-8 red-9"], "red-5")
    async with running(with_bots(match, 1, level="expert")) as person:
        person.take_a_breath()
        person.send("enter")
        await person.until("Bo's turn")
        assert thinking.wait(30)
        await person.press("z")
        may_answer.set()
        await person.pilot.pause(0.1)
        assert person.moves == []


@drives
async def test_a_review_names_the_costly_move_and_leads_to_it():
    match = with_bots(given(["red-skip red-1", "red-7"], "red-9", edition="classic"), 1)
    when(match, "0: play red-1 uno", "1: play red-7")
    async with watching(match) as person:
        await person.press("end", "r")
        await person.until("Better to play red Skip")
        await person.press("1")
        assert (person.screen, person.app.screen.replay.at) == ("Replay", 0)
