from tests.helpers import drives, given, new_match, own_library, play_out, when, with_bots
from tests.ui.driving import running
from uno_tui import load, save
from uno_tui.cli.finding import find
from uno_tui.storage.profile import Profile
from uno_tui.storage.records import records
from uno_tui.table.protocol import Viewpoint
from uno_tui.table.replay import Replay


def watching(match):
    return running(
        opening=lambda app: app.show_replay(Replay(match), Viewpoint(0, 0)), motion=False
    )


def sample():
    return load(find("angry-birds"))


@drives
async def test_it_steps_and_jumps_by_round_incident_and_timeline():
    match = sample()
    async with watching(match) as person:
        replay = person.app.screen
        await person.press("right", "right", "left")
        assert replay.now.at.index == 1
        await person.press("down", "down", "up")
        assert replay.now.at.index == match.history.round_starts[1]
        await person.press("n")
        kinds = {type(event).__name__ for event in match.history.steps[replay.now.at.index].events}
        assert kinds & {"Drew", "Caught", "Challenged"}
        await person.pilot.click(offset=(35, 13))
        assert 0.4 < replay.now.at.index / replay.now.outline.last < 0.6
        await person.press("end")
        assert replay.now.view == match.view(0)


@drives
async def test_it_plays_by_itself_to_the_end():
    async with watching(play_out(new_match(), moves=6)) as person:
        await person.press("+", "+", "+", "space")
        assert "6/6" in person.text


@drives
async def test_a_round_in_play_asks_before_it_spoils_itself():
    match = with_bots(given(["red-1 red-2 red-3", "blue-8 blue-9"], "red-5"), 1)
    async with watching(match) as person:
        await person.press("o")
        assert "still being played" in person.text
        await person.press("enter", "v", "enter")
        assert "8◆" not in person.text
        await person.press("o", "left", "enter")
        assert "8◆" in person.text


@drives
async def test_with_several_people_no_hand_of_a_round_in_play_is_shown():
    match = given(["red-1 red-2 red-3", "blue-8 blue-9"], "red-5", draw="green-4")
    when(match, "0: draw")
    async with watching(match) as person:
        assert "hands are hidden" in person.text
        assert "1▲" not in person.text and "green 4" not in person.text


@drives
async def test_playing_on_starts_a_new_match_and_leaves_the_original_alone(tmp_path):
    path = tmp_path / "original.jsonl"
    save(sample(), path)
    original = path.read_bytes()
    async with running(opening=lambda app: app.watch_save(path), motion=False) as person:
        await person.press("down", "p", "enter")
        now = person.app.screen_stack[-2].front.now
        assert (person.screen, list(now.own), now.can_redo) == ("Pause", [0], False)
        assert load(person.path).history.at == sample().history.round_starts[1]
    assert path.read_bytes() == original
    # The inherited round is not counted again.
    assert records(own_library().entries(), Profile()) == []


@drives
async def test_it_opens_from_a_row_of_the_score_sheet():
    async with running(sample()) as person:
        await person.click("More")
        await person.click("Bo 131")
        await person.press("down", "enter")
        assert person.app.screen.now.view.round == 10
