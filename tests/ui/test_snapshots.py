"""Pictures of the screens. After a change: pytest --snapshot-update, and look at each."""

import pytest
from msgspec.structs import replace

from tests.helpers import given, new_match, own_library, play_out, when, with_bots
from tests.ui.driving import Person, app_for
from tests.ui.test_painting import crowd
from uno_tui import load, save
from uno_tui.art import themes
from uno_tui.cli.finding import find
from uno_tui.core.editions import EDITIONS

HAND = "red-1 red-skip yellow-2 green-draw2 blue-5 wild king-pig"
MENU = {"": "", "new": "New match", "rules": "Rules", "settings": "Settings"}
MENU |= {"saves": "Saved matches", "records": "Records"}


@pytest.fixture
def picture(snap_compare, monkeypatch):
    def compare(match=None, *steps, size=(80, 24), **settings):
        async def act(pilot):
            person = Person(pilot)
            await person.wait()
            for step in steps:
                await (person.click(step[1:]) if step[0] == "@" else person.press(step))
            # The plugin pauses five more times before it takes the picture.
            monkeypatch.setattr("textual.pilot.wait_for_idle", lambda *_: person.wait())

        return snap_compare(app_for(match, **settings), terminal_size=size, run_before=act)

    return compare


def table(**position):
    return with_bots(given([HAND, "blue-1 blue-2", "wild4 red-7 red-8"], "red-5", **position), 1, 2)


@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=["small", "medium"])
@pytest.mark.parametrize("edition", EDITIONS)
def test_edition(picture, edition, size):
    assert picture(with_bots(new_match(edition, seats=3, seed=8), 1, 2), size=size)


@pytest.mark.parametrize("theme", themes.load()[0])
def test_theme(picture, theme):
    assert picture(table(), theme=theme)


def test_crowded_table(picture):
    assert picture(with_bots(crowd(10, 40), *range(1, 10)))


def test_ascii_only(picture):
    assert picture(table(), ascii_only=True)


def test_colour_prompt(picture):
    assert picture(table(), "7", "enter")


@pytest.mark.parametrize("steps", [(), ("@Challenge",)], ids=["prompt", "verdict"])
def test_challenge(picture, steps):
    match = table(turn=2)
    when(match, "2: play wild4 blue")
    assert picture(match, *steps)


def test_curtain(picture):
    assert picture(new_match(seats=3))


def test_little_ones(picture):
    match = given(["blue-pig green-dog", "red-sheep farmer"], "red-cow", edition="moo")
    match.notes = replace(match.notes, little_ones=True)
    assert picture(match, motion=False)


@pytest.mark.parametrize("key", ["escape", "question_mark"], ids=["pause", "keys"])
def test_over_the_table(picture, key):
    assert picture(table(), key)


@pytest.mark.parametrize("steps", [(), ("7", "enter")], ids=["table", "colour"])
def test_upright(picture, steps):
    assert picture(table(), *steps, size=(46, 36))


@pytest.mark.parametrize("size", [(80, 24), (46, 36), (140, 42)], ids=["small", "upright", "large"])
def test_score_sheet(picture, size):
    assert picture(load(find("angry-birds")), size=size)


def test_pad(picture):
    assert picture(
        None, "@Keep score", "@Start", "enter", "enter", "7", "space", "w", "i", "l", "d"
    )


@pytest.mark.parametrize("size", [(80, 24), (46, 36)], ids=["small", "upright"])
def test_name_and_face(picture, size):
    assert picture(None, "@Settings", "up", "enter", size=size)


def test_replay(picture):
    assert picture(None, "@Saved matches", "enter", "down", "n", "o")


@pytest.mark.parametrize("screen", MENU)
def test_from_the_menu(picture, screen, monkeypatch):
    monkeypatch.setattr("uno_tui.storage.labels.last_played", lambda _: "2026-01-02 03:04")
    monkeypatch.setattr("uno_tui.storage.labels.last_day", lambda _: "2026-01-02")
    own_library().folders.saves.mkdir(parents=True)
    save(play_out(new_match(seats=3), moves=200), own_library().folders.saves / "ours.jsonl")
    assert picture(None, *[f"@{MENU[screen]}"] * bool(screen))
