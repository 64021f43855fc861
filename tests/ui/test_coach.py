import threading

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
        assert person.moves == ["0: play red-skip"]


@drives
async def test_a_hint_that_comes_late_does_not_move_the_choice(monkeypatch):
    may_answer = threading.Event()

    def slowly(*given):
        may_answer.wait(30)
        return hint(*given)

    monkeypatch.setattr("uno_tui.bots.coach.hint", slowly)
    match = given(["red-1 red-2 red-skip", "green-1"], "red-9", edition="classic")
    async with running(with_bots(match, 1)) as person:
        for key in ("h", "right"):
            person.send(key)
            await person.until("thinking" if key == "h" else lambda: "thinking" not in person.text)
        may_answer.set()
        await person.until("Play red Skip")
        await person.press("enter")
        assert person.moves[0] == "0: play red-2"


@drives
async def test_a_review_names_the_costly_move_and_leads_to_it():
    match = with_bots(given(["red-skip red-1", "red-7"], "red-9", edition="classic"), 1)
    when(match, "0: play red-1 uno", "1: play red-7")
    async with watching(match) as person:
        await person.press("end", "r")
        await person.until("Better to play red Skip")
        await person.press("1")
        assert (person.screen, person.app.screen.replay.at) == ("Replay", 0)
