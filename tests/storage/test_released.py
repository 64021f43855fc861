"""What a release has stored must open, whole, for ever. Never write these files again."""

import json
import shutil
import typing
from datetime import datetime
from pathlib import Path

import pytest

from tests.helpers import drives, read_profile
from tests.table.sitting import FakeClock
from uno_tui import load
from uno_tui.core import events
from uno_tui.core.editions import EDITIONS
from uno_tui.core.setup import Player
from uno_tui.room.opening import match_room, named_room
from uno_tui.room.protocol import Tally, as_host
from uno_tui.room.tally import tallies
from uno_tui.storage import days, library, savefile
from uno_tui.storage.paths import Folders
from uno_tui.storage.profile import Profile
from uno_tui.storage.rule_sets import RuleSets
from uno_tui.storage.settings import Settings
from uno_tui.table.last_lineup import LastLineup
from uno_tui.table.practice import Practice
from uno_tui.table.saved_match import SavedMatch
from uno_tui.ui.style import Style
from uno_tui.ui.terminal import Terminal

FOLDER = Path(__file__).with_name("version_1")
VERSION_2, HOMES = FOLDER.with_name("version_2"), FOLDER.with_name("homes")
OWN_TABLE = FOLDER.with_name("version_3") / "own-table.jsonl"
VERSION_4 = FOLDER.with_name("version_4")
MUM, DAD = "f51f1d12c2f1f533", "25eca1b0379aa314"  # their ids, in the files of 1.3
ZOE, TOM = "70002cd2574b344f", "6a9b5fcc3a9d116a"


def copy_of(home, tmp_path):
    return library.Library(Folders.at(shutil.copytree(HOMES / home, tmp_path / home)))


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


def test_a_version_4_match_of_no_mercy_opens_whole():
    match = load(VERSION_4 / "no-mercy.jsonl")
    position = match.position()
    assert (position.edition, position.scores, position.out) == ("no-mercy", [0, 0, 277], [0])
    assert (match.winners(), match.history.at) == ((2,), 18)
    assert [player.person for player in match.players] == [MUM, ZOE, None]


def test_a_version_4_match_of_an_own_edition_opens_whole_without_its_file():
    match = load(VERSION_4 / "own-edition.jsonl")
    edition = match.edition
    assert (match.position().scores, match.winners()) == ([0, 142], (1,))
    assert (edition.id, edition.title, edition.always) == ("pond", "Pond UNO", ("stacking",))
    assert (edition.rank_name("skip"), edition.rank_points("wild-all1")) == ("Snail", 35)
    assert (edition.deck.count("wild-all1"), edition.deck.count("red-9")) == (2, 0)
    assert edition.box.cards["skip"].picture == ".tt.\ntnnt\ntnnt\ngggg"
    assert (edition.box.cards["draw2"].picture, edition.box.palette) == ("🐸", {"t": "#f2d3a0"})


@pytest.mark.parametrize("name", ["change-of-player", "written-whole"])
def test_a_version_4_match_with_a_change_of_player_opens_whole(name):
    match = load(VERSION_4 / f"{name}.jsonl")
    holders = match.holders()
    assert (match.position().scores, match.winners()) == ([0, 2], (1,))
    assert [(one.seat, one.player.name, one.player.person) for one in holders.all] == [
        (0, "Mary", MUM),
        (1, "Tom", TOM),
        (1, "Zoë", ZOE),
    ]
    assert (holders.at(1, 5), holders.at(1, 6)) == (2, 1)
    [retry] = match.history.steps[4].retries
    assert (retry.round, retry.seat, retry.turns) == (1, 1, 1)


def test_a_version_4_pad_opens_whole():
    sheet = savefile.read(VERSION_4 / "pad.jsonl").sheet()
    assert (sheet.edition.id, sheet.totals) == ("no-mercy", (28, 0, 44))
    assert [(one.name, one.face, one.person, one.start) for one in sheet.players] == [
        ("Mum", "fox", MUM, 0),
        ("Dad", "wizard", DAD, 0),
        ("Tom", "panda", TOM, 5),
    ]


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


@drives
async def test_the_tally_codes_and_matches_put_aside_of_1_2_open_whole(tmp_path):
    room = named_room("den", copy_of("1.2-in-use", tmp_path), None, False, FakeClock())
    record = room.record
    for room_match in list(record.aside):
        room.matches.take_up(room_match)
        assert room.matches.table.match.history.at == 1
    room.close()
    assert (record.match.save, len(record.aside)) == ("classic-20261231-d573.jsonl", 1)
    # The second match of the tally was still at the table.
    assert [tallies(record, one) for one in record.people] == [(Tally(1, 2), Tally(1, 2))] * 2
    assert room.holder_of("ubq4-4jm7a-4aaf") == ("person", 2)
    assert room.holder_of("4qkk-wyqsb-hz4e") == ("newcomer", None)
    assert room.holder_of("6n9x-b77sa-73t4") == ("watcher", None)


@pytest.mark.parametrize("new_name", ["Mary", "Tom"])
def test_the_people_of_a_room_of_1_2_keep_their_places_if_its_host_is_renamed(tmp_path, new_name):
    saves = copy_of("1.2-in-use", tmp_path)
    [path] = saves.folders.data.glob("hosting/room-*.json")
    stored = json.loads(path.read_bytes()) | {"host": 1}
    stored["people"][0]["name"] = "Mum"
    path.write_text(json.dumps(stored), encoding="utf-8")
    saves.profile.change(lambda profile: profile.renamed(new_name, "fox"))
    room = named_room("den", saves, as_host(saves.profile), has_host=True)
    room.close()
    assert (room.record.host, len(room.record.people)) == (1, 2)
    assert room.holder_of("ubq4-4jm7a-4aaf") == ("person", 2)


def test_the_streak_of_1_2_opens_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(days, "now", lambda: datetime(2027, 1, 1, 12))
    saves = copy_of("1.2-in-use", tmp_path)
    deals = days.own_deals(saves.profile.now, saves.folders)
    assert (deals.streak(), deals.first("2026-12-30").totals) == (2, (202, 73))


@drives
async def test_the_positions_that_were_solved_in_1_2_stay_solved(tmp_path):
    saves = copy_of("1.2-in-use", tmp_path)
    answers = saves.folders.data / "practice.json"
    solved = json.loads(answers.read_bytes())
    practice = Practice(saves, saves.profile.now)
    await practice.gather(saves.entries())
    assert not any(puzzle.key in solved for puzzle in practice.due)
    answers.unlink()
    practice.choose(None)
    assert any(puzzle.key in solved for puzzle in practice.due)


def test_the_profile_of_1_3_opens_whole():
    profile = read_profile(Folders.at(HOMES / "1.3"))
    mum, dad = Player("Mum", face="fox", person=MUM), Player("Dad", face="crab", person=DAD)
    assert (profile.members, profile.me) == ([mum, dad], dad)
    assert profile.identified([Player("Zoë")]) == (Player("Zoë", face="wizard", person=ZOE),)
    assert (profile.member(Player("Mum")), profile.person(Player("Tommy"))) == (mum, TOM)
    assert profile.own_file("daily", dad) == f"daily-{DAD}.json"


def test_the_room_of_1_3_opens_whole(tmp_path):
    room = named_room("den", copy_of("1.3", tmp_path), None, False, FakeClock())
    room.close()
    record, match = room.record, room.matches.table.match
    assert room.holder_of("px66-9vh8v-4vm4") == ("person", 2)
    assert room.holder_of("2jeg-t9gu3-39rq") == ("newcomer", None)
    assert [(one.name, one.identity, one.tonight, one.in_all) for one in record.people] == [
        ("Ann", "265721ccb8b62c72", Tally(0, 1), Tally(0, 1)),
        ("Zoë", "4180f03e7b217b9c", Tally(1, 1), Tally(1, 1)),
    ]
    assert (record.leader, record.hints, record.turn_limit) == (1, True, 60)
    assert record.counted == ["bd6031d824a860cc7db4"]
    assert (match.edition.title, match.game.hand_sizes) == ("Pond UNO", (7, 4))
    assert record.game.edition.rank_name("skip") == "Snail"
    [cousins], [aside] = record.rule_sets, record.aside
    assert (cousins.name, cousins.rules, cousins.origin.place) == ("Cousins", ("mercy",), "room")
    assert record.game.other_games["classic"] == cousins
    assert (aside.standing.edition, aside.standing.names) == ("Classic UNO", ("Ann", "Zoë"))
    assert load(HOMES / "1.3/saves" / aside.save).history.at == 1


def test_the_fixtures_hold_every_kind_of_event():
    paths = [*FOLDER.glob("*.jsonl"), VERSION_2 / "blocked.jsonl", OWN_TABLE, *library.samples()]
    matches = map(load, paths)
    seen = {
        type(event) for match in matches for step in match.history.steps for event in step.events
    }
    assert seen == set(typing.get_args(events.Event))
