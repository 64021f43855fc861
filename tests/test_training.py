"""The whole recipe, at toy size. It is skipped without torch, unless UNO_TUI_TRAINING is set."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from random import Random

import numpy as np
import pytest

from tests.helpers import given, play_out, random_mix
from training.rivals import QuickExpert
from training.tables import KEPT_OUT, any_match
from uno_tui.bots import network
from uno_tui.bots.expert import ExpertBot
from uno_tui.core.cards import EXTRA_WILDS
from uno_tui.core.house_rules import HOUSE_RULES

TOY = "--steps 2 --tables 8 --turns 30 --calibration 3"


def test_training_meets_every_rule_and_every_wild_but_those_kept_out():
    matches = [any_match(Random(seed), -seed) for seed in range(600)]
    assert {rule for match in matches for rule in match.rules} == HOUSE_RULES.keys()
    wilds = {card for match in matches for card in match.game.deck}
    assert EXTRA_WILDS.keys() - wilds == set(KEPT_OUT)


def test_training_meets_no_mercy_random_editions_and_many_larger_tables():
    matches = [any_match(Random(seed), -seed) for seed in range(600)]
    no_mercy = [len(match.players) for match in matches if match.edition.id == "no-mercy"]
    assert no_mercy.count(2) > len(no_mercy) / 2 and max(no_mercy) > 4
    assert len({match.game.deck for match in matches if match.edition.box}) > 30
    larger = [match for match in matches if len(match.players) > 2 and match.edition.scores_hands]
    assert len(larger) > len(matches) / 3


def test_the_bot_that_is_calibrated_and_measured_goes_by_its_own_weights_in_no_mercy():
    weights = network.load(network.WEIGHTS_FILE)
    contrary = weights | {"player.4.weight": -weights["player.4.weight"]}
    view = given(["red-1 red-draw4 wild-roulette", "blue-1"], "red-5", edition="no-mercy").view(0)
    assert QuickExpert(0, weights).decide(view) != QuickExpert(0, contrary).decide(view)


@pytest.mark.skipif(
    not find_spec("torch") and not os.environ.get("UNO_TUI_TRAINING"), reason="needs torch"
)
def test_a_run_that_is_stopped_and_resumed_makes_the_same_networks(tmp_path, monkeypatch):
    from training import run

    def train(name, more=""):
        files = "--progress", str(tmp_path / f"{name}.pt"), "--out", str(tmp_path / f"{name}.npz")
        run.main([*TOY.split(), *more.split(), *files])
        return network.load(tmp_path / f"{name}.npz")

    def save_and_stop(*arguments):
        save(*arguments)
        raise KeyboardInterrupt

    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # the run sets it, and this puts it back
    whole, save = train("whole"), run.write_atomically
    # Starting real workers is most of the time, and once is enough.
    monkeypatch.setattr(run, "ProcessPoolExecutor", lambda *_: ThreadPoolExecutor(1))
    with monkeypatch.context() as stopping, pytest.raises(KeyboardInterrupt):
        stopping.setattr(run, "write_atomically", save_and_stop)
        train("stopped")
    with pytest.raises(SystemExit, match="other settings"):
        train("stopped", "--seed 2")
    resumed = train("stopped")
    assert {name.split(".")[0] for name in whole} == {"player", "judge"}
    assert all(np.array_equal(whole[name], resumed[name]) for name in whole)
    record = json.loads((tmp_path / "stopped.json").read_text(encoding="utf-8"))
    assert record["steps"] == 2 and "then" not in record["commit"]
    match = play_out(random_mix(1, seats=2), [ExpertBot(n, resumed) for n in range(2)], moves=10)
    assert match.history.at == 10
