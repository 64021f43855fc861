"""A card does what its Rank declares, and code does not ask for it by name."""

import ast
from pathlib import Path

import pytest
from msgspec.structs import replace

import uno_tui
from tests.helpers import expect, given, legal, when
from uno_tui.core.cards import EFFECT_OF, RANKS

# Tables of data, the save format, and the networks' inputs.
MAY_NAME_RANKS = {
    "core": {"cards", "editions", "extras", "house_rules", "events"},
    "text": {"names", "entries", "entry_words"},
    "bots": {"clues", "inputs"},
}


@pytest.mark.parametrize("package", MAY_NAME_RANKS)
def test_only_tables_name_a_rank(package):
    names = {name for name in RANKS if not name.isdigit()} - {"wild"}  # that is an effect too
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
