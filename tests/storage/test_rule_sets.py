"""Rule sets in files, and in saves."""

import msgspec
import pytest
from msgspec.structs import replace

from tests.helpers import play_out, random_mix, snapshot
from uno_tui import Match, SaveError, SetupError, load, save
from uno_tui.core.editions import EDITIONS
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.setup import Player
from uno_tui.room.tables import Tables
from uno_tui.storage.paths import Folders
from uno_tui.storage.rule_sets import RuleSets, shipped
from uno_tui.storage.savefile import read
from uno_tui.storage.verify import verify
from uno_tui.table.last_lineup import LastLineup
from uno_tui.table.lineup import Lineup

CLEAN = """\
name = "Gran's rules"
edition = "classic"
rules = ["stack-up", "clean-finish"]
target = 300

[extras]
wild-swap = 1
wild-draw6 = 2

[names]
wild-draw6 = "Gran's Revenge"
"""
GRANS = RuleSet(
    name="Gran's rules",
    edition="classic",
    rules=("stack-up", "clean-finish"),
    target=300,
    extras={"wild-swap": 1, "wild-draw6": 2},
    names={"wild-draw6": "Gran's Revenge"},
)


@pytest.fixture
def folder(library):
    library.folders.rule_sets.mkdir(parents=True)
    return library.folders.rule_sets


def as_typed(*rule_sets):
    return [replace(one, origin=None) for one in rule_sets]


def curled(text):
    parts = text.split('"')
    return "".join(part + "“”"[n % 2] for n, part in enumerate(parts[:-1])) + parts[-1]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace(" = ", "\xa0=\t").encode(),
        curled(CLEAN).encode(),
        f"```toml\n{CLEAN}```".encode(),
        CLEAN.replace("edition", "Edition").replace("classic", " Classic UNO ").encode(),
        CLEAN.replace('["stack-up", "clean-finish"]', '"Clean finish, STACK_UP"').encode(),
        CLEAN.replace("wild-swap", '"Swap Hands"').replace("wild-draw6", "Wild_Draw6").encode(),
        CLEAN.replace("300", '"300"\nhand = 7').replace("= 1", '= "1"\nwild-shed = 0').encode(),
    ],
)
def test_a_file_as_people_save_or_type_it_reads_like_a_clean_one(folder, data):
    (folder / "gran.toml").write_bytes(data)
    known = RuleSets(Folders.at(folder.parent))
    assert (as_typed(*known.own), known.faults) == ([GRANS], [])


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("stack-up", "stack-upp", "'stack-upp'; the nearest is stack-up"),
        ("wild-swap", "wild-swop", "'wild-swop'; the nearest is wild-swap"),
        ("target", "targt", "'targt'; the nearest is target"),
        ("classic", "clasic", "the nearest is classic"),
        ('edition = "classic"', "", "needs an edition"),
        ("= 2", "= 5", "from 0 to 4, not 5"),
        ("= 2", "= true", "from 0 to 4, not True"),
        ("target = 300", "hand = 16", "from 2 to 15 cards, not 16"),
        ("target = 300", "target = 1.000", "whole number"),
        ("wild-swap = 1", "hand = 5", "hand must come before [extras]"),
        ("[extras]", "", "wild-swap belongs under [extras]"),
        ("Gran's Revenge", "x" * 21, "room for 20 letters"),
        ("Gran's Revenge", "\\u001b[2J", "cannot be shown"),
        ("Gran's Revenge", "\u200b", "empty"),
        ('"Gran\'s Revenge"', "6", "must be text"),
        ('"Gran\'s rules"', "[1]", "must be text"),
        ('["stack-up", "clean-finish"]', "3", "must be a list"),
        ("[names]", "[names", "line 10"),
    ],
)
def test_a_broken_file_is_named_skipped_and_never_overwritten(folder, old, new, why):
    (broken := folder / "grans-rules.toml").write_text(text := CLEAN.replace(old, new), "utf-8")
    known = RuleSets(Folders.at(folder.parent))
    (fault,) = known.faults
    assert fault.startswith("grans-rules.toml was skipped") and why in fault and not known.own
    with pytest.raises(SetupError) as error:
        known.find("grans-rules")
    assert why in str(error.value)
    known.keep(GRANS)
    assert (broken.read_text("utf-8"), as_typed(*RuleSets(Folders.at(folder.parent)).own)) == (
        text,
        [GRANS],
    )


@pytest.mark.parametrize("name", ["../../up", "CON", "🎉", "a/b\\c:d", "山田 さん", '"; x = "'])
def test_any_name_stays_text_and_its_file_stays_in_the_folder(folder, name):
    first = RuleSets(Folders.at(folder.parent)).keep(replace(GRANS, name=name))
    ours = RuleSets(Folders.at(folder.parent)).keep(replace(first, hand=6))
    (path,) = folder.iterdir()
    assert path.stem.lower() != "con" and RuleSets(Folders.at(folder.parent)).find(name) == ours


def test_one_is_found_by_its_name_its_file_or_a_path_and_ones_own_come_first(folder, tmp_path):
    (folder / "uproar.toml").write_text('edition = "moo"')
    (folder / "gran.toml").write_text(CLEAN)
    (tmp_path / "sent.txt").write_text(CLEAN)
    known = RuleSets(Folders.at(folder.parent))
    for wanted in ("gran", "GRAN’S RULES", "gran.toml", str(tmp_path / "sent.txt")):
        assert as_typed(known.find(wanted)) == [GRANS]
    assert known.find("Uproar").edition == "moo"
    with pytest.raises(SetupError, match="the nearest is kitchen-table"):
        known.find("kichen")


def test_every_boxed_game_and_every_usual_one_is_shipped():
    games = [one.unnamed() for one in shipped()]
    assert all(
        RuleSet(edition=name) in games and RuleSet.usual(EDITIONS[name]) in games
        for name in EDITIONS
    )


def grans_lineup():
    players = (Player("Ann"), Player("Bo", "easy"), Player("Cy", hand=3))
    return replace(Lineup.usual().with_rule_set(replace(GRANS, hand=6)), players=players)


def test_a_save_holds_the_whole_rule_set_and_a_rematch_has_it_too(tmp_path):
    lineup = grans_lineup()
    assert msgspec.json.decode(msgspec.json.encode(lineup), type=Lineup) == lineup
    save(lineup.deal(1), tmp_path / "ours.jsonl")
    again = Lineup.of(load(tmp_path / "ours.jsonl"))
    assert again.rule_set == replace(lineup.rule_set, origin=None)
    assert again.deal().game.hand_sizes == (6, 6, 3)


def test_the_last_game_follows_its_file_when_that_is_edited(folder, library):
    LastLineup(library.folders).keep(grans_lineup())
    (folder / "gran.toml").write_text(CLEAN.replace("wild-swap", "wild-shed"))
    assert LastLineup(library.folders).read().rule_set.extras == {"wild-draw6": 2, "wild-shed": 1}


def test_a_hand_size_follows_its_person_round_the_table():
    match = replace(grans_lineup(), youngest=2).deal(1)
    assert (match.players[0].name, match.game.hand_sizes) == ("Cy", (3, 6, 6))


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_is_saved_verified_and_undone(tmp_path, seed):
    save(match := play_out(random_mix(seed)), path := tmp_path / "mix.jsonl")
    again = verify(path)
    assert snapshot(again) == snapshot(match)
    while again.undo():
        pass
    assert again.position() == random_mix(seed).position()


@pytest.mark.parametrize(
    ("play", "old", "new"),
    [
        ("wild-shed blue", '"beneath":["blue-1"]', '"beneath":["blue-2"]'),
        (
            "wild-shuffle blue",
            '"hands-shuffled","seat":0,"hands":[[',
            '"hands-shuffled","seat":0,"hands":[["wild",',
        ),
        ("wild-shed blue", '"wild-shed":1', '"wild-shed":9'),
    ],
)
def test_an_impossible_save_is_refused(tmp_path, play, old, new):
    card = play.split()[0]
    hands = [[card, "blue-1", "red-1", "red-2"], ["green-1"]]
    position = {"edition": "classic", "hands": hands, "discard": ["red-5"], "extras": {card: 1}}
    (match := Match.from_position(position)).play(0, f"play {play}")
    save(match, path := tmp_path / "ours.jsonl")
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(SaveError, match=r"line [13] is"):
        load(path)


def test_a_pad_keeps_its_extra_wilds(library):
    tables = Tables(library)
    path = tables.start_pad(grans_lineup()).journal.path
    tables.close()
    assert read(path).game.edition.card_name("wild-draw6") == "Gran's Revenge"
