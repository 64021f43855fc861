"""A card does what its Rank declares, and code does not ask for it by name."""

import ast
import os
import shutil
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest
from msgspec.structs import replace

import uno_tui
from tests.helpers import expect, given, legal, when
from uno_tui.core.cards import EFFECT_OF, RANKS, Rank
from uno_tui.core.editions import EDITIONS
from uno_tui.core.house_rules import HOUSE_RULES

# What declared_ranks.py plays with: each is a coloured rank, and a wild "wild-ID-x".
EFFECTS = {
    "nothing": {},
    "stop": {"attack": 0},
    "hit": {"attack": 4, "stacks": True},
    "turn": {"reverses": True},
    "return": {"reverses": True, "sends_back": True},
    "turnhit": {"reverses": True, "attack": 4, "stacks": True},
    "deal": {"deals": True},
    "swap": {"moves_hands": "swap"},
    "pass": {"moves_hands": "pass"},
    "mix": {"moves_hands": "shuffle"},
    "all": {"hits_all": 2},
    "until": {"until_color": True},
    "more": {"again": True},
    "drop": {"sheds": True},
}

# Tables of data, the save format, and the networks' inputs.
MAY_NAME_RANKS = {
    "core": {"cards", "editions", "extras", "house_rules", "events"},
    # The rules' texts name a rank or two as examples.
    "text": {"names", "entries", "entry_words", "typed_words", "rule_texts", "rulebook", "pieces"},
    "bots": {"clues", "inputs", "numbering"},
}


@pytest.mark.parametrize("package", MAY_NAME_RANKS)
def test_only_tables_name_a_rank(package):
    names = {name for name in RANKS if not name.isdigit()} - {"wild", "again"}  # effects too
    for path in (Path(uno_tui.__file__).parent / package).glob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        spelled = {node.value for node in nodes if isinstance(node, ast.Constant)} & names
        assert not spelled or path.stem in MAY_NAME_RANKS[package], (path.name, spelled)


def test_any_rank_that_is_declared_to_swap_hands_does(monkeypatch):
    monkeypatch.setitem(EFFECT_OF, "red-3", replace(RANKS["3"], moves_hands="swap"))
    match = given(["red-3 green-1", "blue-1 blue-2"], "red-5", rules="seven-zero")
    assert legal(match, 0) == ["play red-3 swap 1", "draw"]
    when(match, "0: play red-3 swap 1")
    expect(match, hands=[["blue-1", "blue-2"], ["green-1"]])


def test_every_effect_works_on_coloured_cards_and_on_wilds(tmp_path):
    """The tables of cards are built on import, so the ranks go into a copy of the package."""
    package = shutil.copytree(Path(uno_tui.__file__).parent, tmp_path / "uno_tui")
    declarations = "".join(
        f'"{name}": Rank(20, **{effect}), "wild-{name}-x": Rank(50, wild=True, **{effect}),\n'
        for name, effect in EFFECTS.items()
    )
    cards, last_rank = package / "core" / "cards.py", "    **EXTRA_WILDS,\n"
    source = cards.read_text(encoding="utf-8")
    cards.write_text(source.replace(last_rank, last_rank + declarations), encoding="utf-8")
    tests = Path(__file__).with_name("declared_ranks.py")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", tests, "--tb=short", "--basetemp", tmp_path / "temp"],
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        cwd=tests.parents[2],
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr


def test_no_field_of_a_rank_goes_untried():
    tried = {field for effect in EFFECTS.values() for field in effect}
    in_the_boxes = {"points", "name", "number", "animal", "wild", "opens", "challengeable"}
    in_the_boxes.add("roulette")  # only a wild can be one, and No Mercy's cases play it
    assert tried | in_the_boxes == set(Rank.__struct_fields__)


@pytest.mark.parametrize("wild", [False, True])
def test_two_effects_are_refused_but_for_reversing_and_drawing(wild):
    singles = ("hit", "turn", "deal", "swap", "all", "until", "more", "drop")
    for one, other in set(combinations(singles, 2)) - {("hit", "turn")}:
        with pytest.raises(ValueError, match=r"cannot declare Both: .* cannot be combined"):
            Rank(20, "Both", wild=wild, **EFFECTS[one], **EFFECTS[other])


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"number": 1, "wild": True}, "only one of"),
        ({"number": 1, "again": True}, "a number can have no effect"),
        ({"animal": True, "attack": 1}, "an animal can have no effect"),
        ({"moves_hands": "burn"}, "moves_hands must be"),
        ({"attack": 11}, "from 0 to 10"),
        ({"hits_all": -1}, "from 0 to 10"),
        ({"attack": 0, "reverses": True}, "cannot be combined"),
        ({"attack": 0, "stacks": True}, "need an attack"),
        ({"wild": True, "challengeable": True}, "need an attack"),
        ({"attack": 4, "challengeable": True}, "only a wild"),
        ({"wild": True, "attack": 4, "reverses": True, "challengeable": True}, "does not reverse"),
        ({"roulette": True}, "only a wild"),
        ({"sends_back": True}, "needs reverses"),
        ({"attack": 2, "reverses": True, "sends_back": True}, "no attack"),
    ],
)
def test_what_the_rules_cannot_carry_out_is_refused(fields, reason):
    with pytest.raises(ValueError, match=reason):
        Rank(20, **fields)


def test_every_house_rule_is_offered_and_only_for_its_kind_of_piece():
    for name, rule in HOUSE_RULES.items():
        offering = {
            edition.has_barn for edition in EDITIONS.values() if name in edition.house_rules
        }
        assert offering == {rule.is_for_figures}
