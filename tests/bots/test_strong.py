"""The bots that remember: what they infer, what they do, and that they cannot peek."""

import json
import re
import subprocess
import sys
from random import Random
from statistics import mean

import pytest

from tests.benchmarks.in_step import Told, game, in_step, play_matches
from tests.helpers import bots_for, given, new_contest, new_match, play_out, when
from training.rivals import Remembering
from uno_tui.bots import create_bot, network
from uno_tui.bots.beliefs import Beliefs
from uno_tui.bots.levels import LEVELS
from uno_tui.bots.tournament import play_games
from uno_tui.core.editions import EDITIONS
from uno_tui.core.events import OVER


def any_match(seed):
    dice = Random(seed)
    edition = list(EDITIONS.values())[seed % 3]
    rules = [rule for rule in edition.house_rules if dice.random() < 0.5]
    return new_match(
        edition.id, dice.randint(2, min(5, edition.most_players)), seed, rules, target=1
    )


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_every_edition_under_any_rules(level):
    for seed in range(12):
        match = any_match(seed)
        assert play_out(match, bots_for(match, level)).phase == "match-over"


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_peeks(level):
    """Two tables that differ only in what the bot cannot see get the same move from it."""
    hand, moves = "red-1 red-skip blue-5 green-5 wild wild4", ("1: draw", "1: pass")
    for seed in range(8):
        seen = []
        for other, draw in [("green-1 green-2", "blue-9"), ("wild4 red-7", "red-3 yellow-1")]:
            match = given([hand, other], "red-5", draw, seed=len(draw), turn=1)
            when(match, *moves)
            seen.append((match.view(0), create_bot(level, seed).choose(match.view(0))))
        assert seen[0] == seen[1]


def test_drawing_on_a_colour_shows_that_it_is_lacking():
    match = given(["green-1 red-1 red-2", "blue-1 blue-2 blue-3"], "green-5", "red-9", turn=1)
    assert Beliefs(match.view(0)).holds(1, "green") > 0.4
    when(match, "1: draw", "1: pass")
    assert Beliefs(match.view(0)).holds(1, "green") < 0.1


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_it_goes_out_in_one_run_when_it_can(level):
    match = given(["red-skip blue-skip blue-9", "green-1 green-2"], "red-9", edition="classic")
    assert str(create_bot(level).choose(match.view(0))) == "play red-skip"


def test_hard_challenges_a_hand_that_it_knows_held_the_colour_but_not_one_that_lacked_it():
    known = given(["wild4 wild4 red-1 red-2", "red-3 red-4 blue-1 blue-2"], "red-5")
    when(known, "0: play wild4 red", "1: challenge", "1: play red-3", "0: play wild4 blue")
    assert str(create_bot("hard").choose(known.view(1))) == "challenge"
    lacking = given(["wild4 green-1 green-2", "red-3 blue-1 blue-2 blue-3"], "red-5", "blue-9")
    when(lacking, "0: draw", "0: pass", "1: play red-3", "0: play wild4 green")
    assert str(create_bot("hard").choose(lacking.view(1))) == "accept"


@pytest.mark.parametrize(("better", "worse"), [("hard", "normal"), ("normal", "easy")])
def test_each_level_beats_the_one_below(better, worse):
    assert play_games(new_contest((better, worse)), range(400)).wins[0] > 210


def test_expert_beats_hard_over_whole_matches():
    assert play_matches(new_contest(("expert", "hard"), True), range(30)).wins[0] >= 18


def test_expert_plays_for_the_score():
    """It loses a round by fewer points where they count than where only the round does."""

    def left_with(target):
        matches = [new_match(seed=seed, target=target) for seed in range(250)]
        rounds = [game(match, [Told(), Remembering()], OVER) for match in matches]
        list(in_step(rounds))
        return mean(filter(None, (match.position().scores[1] for match in matches)))

    assert left_with(500) < 0.9 * left_with(1)


def test_expert_does_not_hoard():
    """Drawing most of the deck can pay, but nobody would sit through such a round."""
    matches = [new_match(seed=seed, target=1) for seed in range(20)]
    moves = [play_out(match, bots_for(match, "expert"), moves=500).history.at for match in matches]
    assert mean(moves) < 100


def test_the_weights_are_small_and_say_how_they_were_made():
    made = json.loads(network.WEIGHTS_FILE.with_suffix(".json").read_text(encoding="utf-8"))
    assert network.WEIGHTS_FILE.stat().st_size < 10**6 and {"seed", "steps"} <= made.keys()
    assert re.fullmatch("[0-9a-f]{10}", made["commit"])  # one commit, with nothing changed


def test_numpy_comes_only_with_expert():
    code = "import sys, uno_tui.cli, uno_tui.plain.player, uno_tui.ui.screens.table, uno_tui.bots;"
    code += "uno_tui.bots.create_bot('hard'); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
