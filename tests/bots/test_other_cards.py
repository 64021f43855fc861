"""Bots are not disturbed by ranks that their deck lacks, nor by a very large deck."""

import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

import uno_tui
from tests.bots.seeded_matches import RECORDED, play_case
from tests.helpers import bots_for, given, new_match, play_out, when
from tests.long_tests import long
from uno_tui.bots.clues import Clues
from uno_tui.bots.facts import Decision
from uno_tui.bots.inputs import WAIT, inputs
from uno_tui.bots.outlook import Outlook
from uno_tui.bots.tracker import CardTracker
from uno_tui.core.editions import EDITIONS

FIRST, LAST = "RANKS: dict[str, Rank] = {\n", "    **EXTRA_WILDS,\n"
REPLAY = """
import json, sys
from tests.bots.seeded_matches import play_case
from uno_tui.core.cards import RANKS
assert {"aa", "wild-aa", "zz", "wild-zz"} <= RANKS.keys()
for case in json.loads(sys.argv[1]):
    print(play_case(case))
"""


@long
def test_unused_ranks_change_no_levels_matches(tmp_path):
    cards = shutil.copytree(Path(uno_tui.__file__).parent, tmp_path / "uno_tui") / "core/cards.py"
    source = cards.read_text(encoding="utf-8")
    for line, name in [(FIRST, "aa"), (LAST, "zz")]:
        ranks = f'"{name}": Rank(30, attack=3), "wild-{name}": Rank(50, wild=True),\n'
        source = source.replace(line, line + ranks)
    cards.write_text(source, encoding="utf-8")
    recorded = RECORDED["matches"][::3]
    experts = [{**case, "level": "expert"} for case in RECORDED["matches"][:22:7]]
    replayed = subprocess.check_output(
        [sys.executable, "-c", REPLAY, json.dumps(recorded + experts)],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
        text=True,
    )
    expected = [case["result"] for case in recorded] + [play_case(case) for case in experts]
    assert replayed.splitlines() == expected


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_deck_of_many_hundred_cards_is_counted_and_played(monkeypatch, level):
    deck = EDITIONS["classic"].deck * 3 + ("red-5",) * 300
    monkeypatch.setitem(EDITIONS, "big", replace(EDITIONS["classic"], id="big", deck=deck))
    match = new_match("big", seats=3, target=1)
    view = match.view(0)
    position = match.position()
    hidden = Counter([*position.draw, *position.hands[1], *position.hands[2]])
    assert Counter(CardTracker(view).count_unseen()) == hidden
    decision = Decision(view, Clues(view).read(view), [WAIT])
    assert Outlook([decision]).others.unseen.sum() == hidden.total()
    assert np.isfinite(inputs([decision])).all()
    assert play_out(match, bots_for(match, level)).winners()


def test_a_known_card_stays_known_when_its_twin_is_drawn_and_played():
    hands = ["red-7 red-1 green-2", "blue-1 blue-2"]
    match = given(hands, "red-5", draw="red-1", rules="seven-zero", edition="classic")
    when(match, "0: play red-7 swap 1", "1: draw", "1: play red-1")
    assert CardTracker(match.view(0)).known[1] == ["red-1", "green-2"]
    assert Clues(match.view(0)).tracker(match.view(0)).known[1] == ["green-2"]  # as trained
