"""The flags for rule sets, extra wilds and hand sizes."""

import json
import sys

import pytest

from tests.helpers import new_contest
from tests.storage.test_rule_sets import CLEAN
from uno_tui import Match, load, save
from uno_tui.core.game import Game
from uno_tui.core.rule_set import RuleSet


@pytest.fixture(autouse=True)
def grans_rules(library):
    library.folders.rule_sets.mkdir(parents=True)
    (library.folders.rule_sets / "gran.toml").write_text(CLEAN)


def test_flags_add_to_a_rule_set_or_override_it(uno, library):
    flags = "--rule jump-in --rule stacking --extra wild-swap=0 --extra wild-shed=2 --rounds 2"
    status, out, _ = uno(
        "play", "--plain", "--rule-set", "gran", "--hands", "4,7,9", *flags.split()
    )
    match = load(library.paths()[0])
    assert status == 0 and "Rule set: Gran's rules" in out
    assert match.rules == ("stacking", "jump-in", "clean-finish")
    assert match.position().extras == {"wild-draw6": 2, "wild-shed": 2}
    assert (match.position().hand_sizes, match.game.terms.rounds) == ([4, 7, 9], 2)
    exported = json.loads(uno("export", library.paths()[0], "--format", "json")[1])
    assert exported["card_names"] == {"wild-draw6": "Gran's Revenge"}
    assert "Hands: 9 cards (You 4, " in uno("export", library.paths()[0])[1]


@pytest.mark.parametrize("command", ["play --plain", "simulate --bot easy --bot easy --rounds 1"])
@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--rule-set grann", "the nearest is gran"),
        (
            "--rule-set nowhere/x.toml",
            "x.toml: no such file" if sys.platform != "win32" else "x.toml: ",
        ),
        ("--rule stak-up", "the nearest is stack-up"),
        ("--extra wild-swop=1", "the nearest is wild-swap"),
        ("--extra wild-swap=9", "from 0 to 4"),
        ("--extra wild-swap=x", "CARD=COUNT"),
        ("--hands 7,7,7,7", "a number for each of the"),
        ("--rule-set gran --edition moo", "UNO Moo"),
    ],
)
def test_a_wrong_flag_is_one_line(uno, library, command, flags, why):
    status, _, errors = uno(*command.split(), *flags.split())
    assert (status, errors.count("\n"), library.paths()) == (2, 1, []) and why in errors


def test_in_the_simulator_a_hand_follows_its_bot(uno):
    flags = "--bot expert --bot hard --hands 15,2 --rounds 4 --jobs 1 --json --rule-set gran"
    _, out, _ = uno("simulate", *flags.split())
    result = json.loads(out)
    assert result["hand_sizes"] == [15, 2] and result["extras"] == {"wild-swap": 1, "wild-draw6": 2}
    contest = new_contest(("easy", "hard"), hand_sizes=(15, 2))
    assert (contest.entrants(1), contest.deal(1).game.hand_sizes) == ([1, 0], (2, 15))


def test_the_rules_of_a_rule_set_are_that_games_alone(uno):
    out = uno("rules", "--rule-set", "gran")[1]
    assert "Gran's Revenge (2 in all" in out and "300 points" in out and "Jump-in" not in out


def test_the_pad_counts_a_familys_card(uno):
    command = ("pad", "--plain", "--rule-set", "gran", "--player", "Ann", "--player", "Bo")
    assert "Scores: Ann 47, Bo 0" in uno(*command, typed="Ann\ngrans revenge, 7\n")[1]


@pytest.mark.parametrize("name", ["Ow", "Gran: No!", "Wild Thing"])
def test_in_plain_text_a_card_is_explained_and_played_by_the_familys_name(uno, tmp_path, name):
    rule_set = RuleSet(edition="classic", extras={"wild-draw6": 4}, names={"wild-draw6": name})
    deals = (Match.dealt(Game.for_seats(rule_set, 2), ["Ann", "Bo"], seed) for seed in range(99))
    match = next(m for m in deals if "play wild-draw6 red" in map(str, m.legal_moves(m.turn)))
    save(match, path := tmp_path / "ours.jsonl")
    out = uno("resume", path, "--plain", typed=f"go\n{name} red\n")[1]
    assert f"{name}: the next player draws 6" in out and f"plays {name}, naming red" in out
