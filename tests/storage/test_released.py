"""What a release has stored must open, whole, for ever. Never write these files again."""

import shutil
import typing
from pathlib import Path

import pytest

from tests.helpers import read_profile
from uno_tui import load
from uno_tui.core import events
from uno_tui.core.editions import EDITIONS
from uno_tui.core.setup import Player
from uno_tui.room.opening import match_room, named_room
from uno_tui.storage import library, savefile
from uno_tui.storage.paths import Folders
from uno_tui.storage.profile import Profile
from uno_tui.storage.rule_sets import RuleSets
from uno_tui.storage.settings import Settings
from uno_tui.table.last_lineup import LastLineup
from uno_tui.table.saved_match import SavedMatch
from uno_tui.ui.style import Style
from uno_tui.ui.terminal import Terminal

FOLDER = Path(__file__).with_name("version_1")
VERSION_2, HOMES = FOLDER.with_name("version_2"), FOLDER.with_name("homes")
OWN_TABLE = FOLDER.with_name("version_3") / "own-table.jsonl"


@pytest.mark.parametrize(
    ("name", "scores"), [("house-rules", [350, 0, 0, 0, 0, 0]), ("position", [0, 1])]
)
def test_a_version_1_save_opens_whole(name, scores):
    match = load(FOLDER / f"{name}.jsonl")
    assert (match.position().scores, match.phase) == (scores, "match-over")
    assert (match.notes.title, {number for number, _ in match.notes.undone}) == ("Friday", {1})
    assert (match.players[0].name, match.players[1].bot) == ("Zoë", "normal")


@pytest.mark.parametrize(
    ("name", "scores", "winners", "terms"),
    [
        ("partners", [0, 2, 0, 2], (1, 3), ("partners", None)),
        ("lowest", [0, 120, 69], (0,), ("lowest", 2)),
        ("blocked", [1196, 0, 0], (0,), ("standard", None)),
    ],
)
def test_a_version_2_save_opens_whole(name, scores, winners, terms):
    match = load(VERSION_2 / f"{name}.jsonl")
    assert (match.position().scores, match.winners()) == (scores, winners)
    assert (match.view(0).scoring, match.view(0).rounds) == terms


def test_a_version_3_save_opens_whole():
    match = load(OWN_TABLE)
    assert (match.game.name, match.game.hand_sizes) == ("Gran's rules", (6, 6, 3))
    assert match.edition.card_name("wild-draw6") == "Gran's Revenge" and match.winners()


def test_a_version_2_pad_opens_whole():
    sheet = savefile.read(VERSION_2 / "pad.jsonl").sheet()
    assert (sheet.totals, sheet.title, sheet.players[2].name) == ((28, 0, 175), "Friday", "Zoë")


def test_the_settings_and_a_theme_of_1_0_open_whole():
    style = Style.kept_in(Folders.at(HOMES / "1.0"), Terminal())
    assert style.settings == Settings(
        theme="pub",
        pace="fast",
        motion=False,
        time_to_catch="key",
        automatic_call=True,
        hand_order="rank",
        ascii_only=True,
        keys={"draw": "t", "hint": "pageup"},  # both have a job of their own since
    )
    assert (style.look.palette.felt, style.look.palette.accent) == ("#5a1420", "#ffd9a0")


def test_the_settings_tips_and_invitations_of_1_1_open_whole(tmp_path):
    style = Style.kept_in(Folders.at(HOMES / "1.1"), Terminal())
    assert style.settings == Settings(talk=False, bell=True) and not style.tips.is_new("call")
    saves = library.Library(Folders.at(shutil.copytree(HOMES / "1.1", tmp_path / "1.1")))
    game = SavedMatch.reopen(Path(shutil.copy(VERSION_2 / "partners.jsonl", tmp_path)))
    room = match_room(game, saves, None, "Host", has_host=True)
    room.close()
    _, person = room.holder_of("pcxa-yhn4g-tugg")
    assert room.matches.seat_of(person) == 3 and not room.record.door_is_open


def test_the_room_rule_set_and_profile_of_1_2_open_whole(tmp_path):
    folders = Folders.at(shutil.copytree(HOMES / "1.2", tmp_path / "1.2"))
    assert read_profile(folders) == Profile("Mum", "fox", (("Mum", "You"),))
    [own] = RuleSets(folders).own
    assert (own.name, own.hand, own.names) == ("Gran's rules", 6, {"wild-draw6": "Gran's Revenge"})
    room = named_room("den", library.Library(folders), None, has_host=False)
    room.close()
    record, match = room.record, room.matches.table.match
    assert room.holder_of("ahpm-hn632-7wke") == ("person", 1)
    assert [(one.name, one.in_all.won, one.hand) for one in record.people[:2]] == [
        ("Ann", 0, None),
        ("Zoë", 1, 4),
    ]
    assert (record.rule_sets[0].name, record.turn_limit, record.match.minded) == (
        "Cousins",
        60,
        {1},
    )
    assert match.game.hand_sizes == (7, 4, 7) and any(step.by_bot for step in match.history.steps)


def test_the_games_that_1_2_remembered_open_whole(tmp_path):
    folders = Folders.at(shutil.copytree(HOMES / "1.2", tmp_path / "1.2"))
    last = LastLineup(folders).read()
    assert last.rule_set == RuleSets(folders).own[0] and last.undo == "off"
    assert last.players == (Player("Mum", face="fox"), Player("Zoë", hand=4), Player("Ada", "hard"))
    assert last.with_edition(EDITIONS["moo"]).rule_set.target == 3
    room = named_room("den", library.Library(folders), None, has_host=False)
    room.close()
    game = room.record.game
    assert game.rule_set == room.record.rule_sets[0]
    assert (game.rule_set.rules, game.rule_set.extras) == (("same-number",), {"wild-again": 2})
    assert game.other_games["angry-birds"].rules == ("bonus-cards",)


def test_the_fixtures_hold_every_kind_of_event():
    paths = [*FOLDER.glob("*.jsonl"), VERSION_2 / "blocked.jsonl", OWN_TABLE, *library.samples()]
    matches = map(load, paths)
    seen = {
        type(event) for match in matches for step in match.history.steps for event in step.events
    }
    assert seen == set(typing.get_args(events.Event))
