"""Every screen of the terminal, at the awkward tables and sizes, in a dark and a light theme.

test_gallery.py walks through them. To look at them (it needs Pillow):
python -m tests.ui.gallery FOLDER [SCENE]... [--language CODE] [--size 80x24] [--theme NAME]
"""

import argparse
import asyncio
import os
import tempfile
from collections import Counter
from itertools import product
from pathlib import Path

from msgspec.structs import replace

from tests import made_up
from tests.helpers import given, keep_profile, own_library, play_out, when
from tests.mercy import awkward_tables
from tests.ui.driving import running
from tests.ui.pictures import draw
from uno_tui import Match, save
from uno_tui.core.editions import EDITIONS
from uno_tui.core.setup import Player
from uno_tui.room.protocol import AtKeyboard, Introduce
from uno_tui.storage.profile import Profile

SIZES = [(80, 24), (46, 36), (140, 42), (200, 55)]
THEMES = ["edition", "daylight"]
FAMILY = ["Ann", "Grandma Rose", "Grandma Wilhelmina", "Christopher", "Christina"]
FAMILY += ["Bo", "Uncle Maximilian", "Zoë", "Dee", "Jo"]
SCENES = {}


def scene(function):
    """A scene yields a name and a person for each picture."""
    SCENES[function.__name__] = function
    return function


def family(match, bots=True):
    names = FAMILY[: len(match.players)]
    match.players = tuple(Player(n, "hard" if bots and n != "Ann" else None) for n in names)
    return match


def table_of(seats, hand, **position):
    spare = Counter(EDITIONS["angry-birds"].deck) - Counter([*hand, "blue-9"])
    cards = [card for card in spare.elements() if card != "wild4"][::-1]
    rest = [" ".join(cards[2 * n : 2 * n + 2]) for n in range(seats - 1)]
    return family(given([" ".join(hand), *rest], "blue-9", **position))


def fill_the_home():
    library = own_library()
    library.folders.saves.mkdir(parents=True, exist_ok=True)
    keep_profile(library.folders, Profile("Ann", "fox").settled("1").with_member("Dad", "crab"))
    library.profile.change(lambda profile: replace(profile, playing=None))
    for seats, moves in ((2, None), (4, 250)):
        match = family(Match.new("classic", FAMILY[:seats], 3, target=200 * seats - 200))
        save(play_out(match, moves=moves), library.folders.saves / f"{seats}.jsonl")


async def steps(person, **pictures):
    """Each picture comes after some keys, or after a click on the words that follow an @."""
    for name, keys in pictures.items():
        for key in keys:
            if key.startswith("#"):
                person.app.screen.query_one(key).focus()
                await person.wait()
            else:
                await (person.click(key[1:]) if key[0] == "@" else person.press(key))
        yield name, person


@scene
async def from_the_menu(size, theme):
    fill_the_home()
    async with running(size=size, theme=theme) as person:
        async for picture in steps(
            person,
            menu=[],
            who=["p"],
            rules=["escape", "?"],
            cards=["right"],
            new=["escape", "@New match"],
            editor=["@Change"],
            wild=["#row-add", "enter", "right", "right"],
            number=["enter"],
            settings=["escape", "escape", "escape", "@Settings"],
            face=["up", "enter"],
            saves=["escape", "escape", "@Saved matches"],
            replay=["down", "enter", "down", "n", "o"],
            replay_keys=["?"],
            review=["escape", "r"],
            puzzle=["enter"],
            records=["escape"] * 4 + ["@Records"],
            player=["enter"],
            better=["@Getting better"],
            pad=[*["escape"] * 3, "@Keep score", "@Start", "enter", "enter", "7"],
        ):
            yield picture


@scene
async def other_boxes(size, theme):
    async with running(size=size, theme=theme) as person:
        async for picture in steps(
            person,
            editions=["@New match", "#games", "right", "right", "right"],
            editor=["@Change"],
            question=["escape", "@Own edition"],
            copy=["enter"],
            rules=["left"],
            own=["escape"],
            pad=["escape", "@Keep score", "#games", *["right"] * 3, "@Start", "enter", "enter"],
            out=["o", "u", "t"],
        ):
            yield picture


@scene
async def at_the_table(size, theme):
    deck = EDITIONS["angry-birds"].deck
    kinds = list(dict.fromkeys(deck))
    for name, hand in {"1": kinds[:1], "15": kinds[:15], "30": kinds[:30], "80": deck[:80]}.items():
        async with running(table_of(10, hand), size, theme=theme) as person:
            yield f"{name}-cards", person
    match = table_of(10, ["blue-7", "wild", "red-2"], rules="seven-zero")
    async with running(match, size, theme=theme) as person:
        async for picture in steps(person, swap=["b", "enter"], colour=["escape", "3", "enter"]):
            yield picture
    match = family(given(["red-1 blue-2", "red-3", "wild4 red-2 red-4"], "red-5", turn=2))
    when(match, "2: play wild4 yellow")
    async with running(match, size, theme=theme) as person:
        async for picture in steps(person, attacked=[], verdict=["@Challenge"]):
            yield picture
    match = play_out(family(Match.new("angry-birds", FAMILY[:3], 3)), moves=215)
    async with running(match, size, theme=theme) as person:
        async for picture in steps(person, card=["i"], pause=["escape"] * 2, keys=["escape", "?"]):
            yield picture


@scene
async def other_tables(size, theme):
    match = family(Match.new("moo", FAMILY[:4], 2), bots=False)
    match.notes = replace(match.notes, little_ones=True)
    async with running(match, size, theme=theme) as person:
        yield "little-ones", person
    async with running(family(Match.new("classic", FAMILY, 2), False), size, theme=theme) as person:
        yield "curtain", person
    for seats in (3, 10):
        match = play_out(family(Match.new("classic", FAMILY[:seats], 3, rounds=4)))
        async with running(match, size, theme=theme) as person:
            yield f"result-{seats}", person


@scene
async def no_mercy(size, theme):
    for name, match in awkward_tables().items():
        # With Ann out, a table that is left to settle plays the round to its end.
        pace = {"settled": False, "pace": "slow", "motion": False} if name == "out" else {}
        async with running(family(match), size, theme=theme, **pace) as person:
            await person.until("Ann")
            yield name, person


@scene
async def with_friends(size, theme):
    from tests.net.test_lobby import hospitable

    app = hospitable()
    app.style.change(lambda settings: replace(settings, theme=theme))
    async with running(app=app, size=size) as person:
        await person.click("Play with friends")
        await person.until("Start")
        room = app.hosts.host.room
        app.room.connection.send(AtKeyboard(FAMILY[-1]))
        for name in FAMILY[1:-1]:
            room.enter(room.record.join_code).send(Introduce(name))
        await person.until("Grandma")
        async for picture in steps(person, lobby=[], game=["@Game"], more=["escape", "@More"]):
            yield picture


async def walk(name, size, theme, folder=None):
    """Go through a scene, and return the text of each picture. A `folder` gets the pictures."""
    texts = {}
    async for picture, person in SCENES[name](size, theme):
        texts[picture] = person.text
        if folder:
            draw(person.app, folder / f"{name}-{picture}-{size[0]}x{size[1]}-{theme}.png")
    return texts


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tests.ui.gallery")
    parser.add_argument("folder", type=Path)
    parser.add_argument("scenes", nargs="*")
    parser.add_argument("--language", default="en")
    parser.add_argument("--size", action="append", type=lambda s: tuple(map(int, s.split("x"))))
    parser.add_argument("--theme", action="append")
    asked = parser.parse_args()
    (out := asked.folder).mkdir(parents=True, exist_ok=True)
    made_up.install()
    os.environ |= {"COLORTERM": "truecolor", "LANGUAGE": asked.language}
    for chosen in product(asked.scenes or SCENES, asked.size or SIZES, asked.theme or THEMES):
        with tempfile.TemporaryDirectory() as home:
            os.environ["UNO_TUI_HOME"] = home
            asyncio.run(walk(*chosen, out))
