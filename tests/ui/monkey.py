"""A seeded monkey at the keyboard, the mouse and the window's corner.

Its bursts depend on the machine's timing, so it is run by hand: pytest tests/ui/monkey.py
"""

import os
from collections import Counter
from random import Random

import pytest
from textual import events

from tests.helpers import drives, new_lineup, new_match, own_library, play_out
from tests.made_up import ways_to_show
from tests.net.hosting import LOOPBACK
from tests.ui.driving import running
from uno_tui import load, save
from uno_tui.cli.finding import find
from uno_tui.core.cards import EXTRA_WILDS
from uno_tui.core.editions import EDITIONS
from uno_tui.core.setup import Player
from uno_tui.net.app_host import AppHost
from uno_tui.storage.rule_sets import shipped
from uno_tui.storage.verify import verify
from uno_tui.table.protocol import Viewpoint
from uno_tui.table.replay import Replay
from uno_tui.ui.app import UnoApp
from uno_tui.ui.screens.records import RecordsScreen
from uno_tui.ui.screens.rule_editor import RuleEditorScreen
from uno_tui.ui.widgets.menu_list import MenuList
from uno_tui.ui.widgets.painting import Painting

SEEN = Counter()  # steps on each screen; -s prints them
STEPS = int(os.environ.get("MONKEY_STEPS", 400))
RUNS = int(os.environ.get("MONKEY_RUNS", 2))  # of each edition
FIRST_SEED = int(os.environ.get("MONKEY_SEED", 0))
# The most inputs that come before the screen can answer. What a burst does depends on the
# machine's timing, so its seed may not repeat a failure: read the traceback.
BURST = int(os.environ.get("MONKEY_BURST", 12))
KEYS = ["enter"] * 14 + ["left", "right", "up", "down", "tab", "space", "escape"] * 3
KEYS += [*"ducchzxsprgybnvo1205?+-[山", "home", "end", "backspace", "delete", "ctrl+u"]
KEYS += ["shift+tab", "tab", "tab", "pageup", "pagedown", "pagedown"]
SIZES = [(80, 24), (80, 24), (81, 29), (120, 36), (200, 55), (250, 24), (80, 70), (40, 10), (1, 1)]


FOUR = new_lineup(4, target=200)


def any_match(edition, dice):
    levels = [None, None, "easy", "normal", "hard", "expert"]
    names = ["[/]", "山田", "Zoë", "[Bob]", "A name of 20 letters", *"FGHIJ"]
    seats = dice.choice([2, 2, 3, 4, edition.most_players])
    rules = tuple(rule for rule in edition.house_rules if dice.random() < 0.5)
    may_pair = seats > 3 and "mercy" not in (*rules, *edition.always)
    ways = ["standard", *["lowest"] * edition.scores_hands, *["partners"] * may_pair]
    return new_lineup(
        edition=edition.id,
        players=tuple(Player(name, dice.choice(levels)) for name in names[:seats]),
        rules=rules,
        target=dice.choice([1, 2, 100]),
        scoring=dice.choice(ways),
        rounds=dice.choice([None, None, 2]),
        little_ones=edition.has_barn and dice.random() < 0.2,
        extras=dict.fromkeys(dice.sample([*EXTRA_WILDS], 4 * edition.takes_extras), 3),
    ).deal(dice.randrange(1000))


def click(app, dice):
    """Mostly on something, as a blind click seldom hits."""
    things = [w.region for w in app.screen.query("Button, DropDown, Switch, Input")]
    for painting in app.screen.query(Painting):
        things += [painting.region.translate(rect[:2]) for rect, _ in painting.canvas._spots[-60:]]
    x, y = dice.randrange(app.size.width), dice.randrange(app.size.height)
    if things and dice.random() < 0.8:
        x, y = dice.choice(things).offset
    for kind in (events.MouseDown, events.MouseUp):
        app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))


def scroll(app, dice):
    kind = dice.choice([events.MouseScrollDown, events.MouseScrollUp, events.MouseMove])
    x, y = dice.randrange(app.size.width), dice.randrange(app.size.height)
    app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))


def wander(person, dice):
    """Left alone, it would spend its time at the table."""
    if menus := person.app.screen.query(MenuList):
        menus.first().post_message(Painting.Clicked(dice.choice(menus.first().items)))
    elif person.screen == "Table":
        person.send("escape")


@pytest.mark.parametrize("round_", range(RUNS))
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
@drives
async def test_no_crash_no_stuck_screen_and_every_save_verifies(edition, round_, monkeypatch):
    dice = Random(f"{edition.id} {FIRST_SEED + round_}")
    assert await run_wild(edition, dice, monkeypatch, STEPS, BURST, ["instant", "fast"][round_ % 2])
    print(SEEN)


HAUNTS = {
    "pad": lambda app: app.sit_down(lambda tables: tables.start_pad(FOUR)),
    "review": lambda app: app.show_replay(
        Replay(load(find("classic"))), Viewpoint(0, 0), review=True
    ),
    "records": lambda app: app.push_screen(RecordsScreen(app.tables.library)),
    "editor": lambda app: app.push_screen(RuleEditorScreen(shipped()[-1])),
    "lobby": lambda app: app.host(),
}


@pytest.mark.parametrize("round_", range(RUNS))
@pytest.mark.parametrize("haunt", HAUNTS)
@drives
async def test_the_screens_that_are_seldom_reached(haunt, round_, monkeypatch):
    dice, edition = Random(f"{haunt} {FIRST_SEED + round_}"), EDITIONS["classic"]
    own_library().folders.saves.mkdir(parents=True)
    save(play_out(new_match(target=100)), own_library().folders.saves / "ours.jsonl")
    assert await run_wild(edition, dice, monkeypatch, STEPS // 3, BURST, haunt=HAUNTS[haunt])
    print(SEEN)


async def run_wild(edition, dice, monkeypatch, steps, burst, pace="instant", haunt=None):
    """With no burst, it waits for the screen after each input. Returns the saves, verified."""
    monkeypatch.setattr("uno_tui.ui.table.guard.SILENCE", 0)
    monkeypatch.setattr("uno_tui.ui.table.guard.FIRST_REPEAT", 0)
    async with running(any_match(edition, dice), pace=pace, settled=False) as person:
        # These may last minutes, or wait for an answer.
        app, person.ignores = person.app, ("follow", "replay", "practice", "reseat")
        if burst:  # the suite's own monkey opens no ports
            app.make_hosts = lambda: AppHost(app.tables, LOOPBACK)
        with monkeypatch.context() as staying:
            staying.setattr(UnoApp, "exit", lambda *_: None)
            for _ in range(steps):
                roll = dice.random()
                if haunt and person.screen in ("Menu", "Table", "NewMatch", "Saves"):
                    app.to_menu()
                    await person.pilot.pause(0.05)
                    haunt(app)
                    await person.pilot.pause(0.05)
                elif roll < 0.02:
                    await person.pilot.resize_terminal(*dice.choice(SIZES))
                elif person.screen == "TooSmall" and roll < 0.5:
                    await person.pilot.resize_terminal(80, 24)
                elif roll < 0.08:
                    wander(person, dice)
                elif roll < 0.13:
                    scroll(app, dice)
                for _ in range(dice.choice([1, dice.randint(1, burst or 1)])):
                    click(app, dice) if dice.random() < 0.3 else person.send(dice.choice(KEYS))
                await (person.pilot.pause(0.005) if burst else person.wait())
                assert app.crash is None
                SEEN[person.screen] += 1
            await person.pilot.resize_terminal(80, 24)
            await find_the_menu(person)
    return list(map(verify, own_library().paths()))


async def find_the_menu(person):
    """Escape must lead out of everything. The bots may be playing on, so nothing is waited out."""
    for _ in range(200):
        await person.pilot.pause(0.05)
        if person.screen == "Menu":
            return
        menus = person.app.screen.query(MenuList)
        if person.screen == "Pause" and menus:
            # The monkey may have changed the language.
            labels = ways_to_show("Main menu", person.app.reader.language)
            (leave,) = (item for item in menus.first().items if item.label in labels)
            menus.first().post_message(Painting.Clicked(leave))
        elif person.screen != "Pause":
            person.send("escape")
    raise AssertionError(f"stuck on\n{person.text}")
