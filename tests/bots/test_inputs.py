"""What the networks are given: true of the table, named, and blind to what a card is called."""

import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

import uno_tui
from tests.benchmarks.in_step import play_matches
from tests.bots.test_strong import any_match
from tests.helpers import bots_for, given, new_contest, play_out, random_mix, when
from uno_tui import Move
from uno_tui.bots import network
from uno_tui.bots.clues import Clues
from uno_tui.bots.facts import Decision
from uno_tui.bots.inputs import WAIT, choices, inputs, layout
from uno_tui.bots.outlook import Outlook
from uno_tui.bots.tournament import play_games
from uno_tui.bots.traits import count_by_slot
from uno_tui.bots.turns import next_move
from uno_tui.core.cards import EFFECT_OF
from uno_tui.core.events import OVER, Drew

MATCHES = [*((random_mix, seed) for seed in range(10)), *((any_match, seed) for seed in range(3))]


def decision(match, moves, seat=0):
    view = match.view(seat)
    return Decision(view, Clues(view).read(view), moves)


def described(match, move):
    (row,) = inputs([decision(match, [Move.parse(move)])])
    return dict(zip(layout().names, row, strict=True))


def stored():
    with np.load(network.WEIGHTS_FILE) as file:
        return dict(file)


def test_the_shipped_weights_have_the_codes_inputs():
    assert sorted(stored()["inputs"]) == sorted(set(layout().names))


def test_weights_for_other_inputs_are_refused_by_name(tmp_path):
    weights = stored()
    weights["inputs"] = ["card: explodes", *weights["inputs"][1:]]
    np.savez(tmp_path / "other.npz", **weights)
    with pytest.raises(network.WrongInputs, match="card: explodes"):
        network.load(tmp_path / "other.npz")


def test_inputs_are_found_by_name_and_not_by_place(tmp_path):
    weights = stored()
    for name in ("inputs", "player.0.weight", "judge.0.weight"):
        weights[name] = weights[name][..., ::-1]
    np.savez(tmp_path / "reversed.npz", **weights)
    rows = inputs([decision(any_match(1), [WAIT])])
    assert network.appeal(rows, network.load(tmp_path / "reversed.npz")) == network.appeal(rows)


def test_a_new_rank_and_a_new_rule_leave_other_games_as_they_were(tmp_path):
    core = shutil.copytree(Path(uno_tui.__file__).parent, tmp_path / "uno_tui") / "core"
    for file, old, new in [
        ("cards.py", "    **EXTRA_WILDS,\n", '"draw3": Rank(30, attack=3), "joker": _extra(),'),
        ("house_rules.py", "    return rule_id\n", '_declare("quiet", "Quiet", "Hush.", "Hush.")'),
    ]:
        source = (core / file).read_text(encoding="utf-8")
        assert old in source
        (core / file).write_text(source.replace(old, f"{old}{new}\n"), encoding="utf-8")
    code = """
from uno_tui import Match
from uno_tui.bots import create_bot
from uno_tui.core.cards import RANKS
match = Match.new("classic", ["A", "B", "C"], 1, target=1)
while not match.winners():
    match.play(match.turn, move := create_bot("expert").choose(match.view(match.turn)))
    print(move)
print("joker" in RANKS)
"""
    changed, same = (
        subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True).splitlines()
        for folder in (tmp_path, core)
    )
    assert (changed.pop(), same.pop()) == ("True", "False") and changed == same


def test_cards_that_do_the_same_are_described_the_same():
    match = given(["wild angry-birds red-1", "green-1"], "red-5", rules="bonus-cards")
    assert described(match, "play wild red") == described(match, "play angry-birds red")


def test_a_rule_is_described_by_what_could_answer():
    def answered(rules):
        match = given(["red-draw2 red-1 red-2", "green-1 green-2"], "red-5", rules=rules)
        return described(match, "play red-draw2")["their colours: may be answered"]

    assert answered("") == 0 < answered("stacking") < answered("stack-up")


def test_an_older_file_is_read_only_when_asked_for(tmp_path):
    weights = stored()
    known = weights["player.0.weight"].any(0)
    known[0] = False
    for name in ("inputs", "player.0.weight", "judge.0.weight"):
        weights[name] = weights[name][..., known]
    np.savez(older := tmp_path / "older.npz", **weights)
    with pytest.raises(network.WrongInputs):
        network.load(older)
    rows = inputs([decision(any_match(1), [WAIT])])
    assert weights["inputs"][0] != stored()["inputs"][0] == "card: is a play"  # 0 for WAIT
    found = network.appeal(rows, network.load(older, may_be_older=True))
    assert found == pytest.approx(network.appeal(rows), abs=1e-4)


def cards(count):
    """So many green and blue numbers."""
    numbers = [f"{color}-{n}" for color in ("green", "blue") for n in (1, 2, 3, 4, 6, 8, 9)]
    return " ".join((numbers * 2)[:count])


def no_mercy(*hands, **rest):
    return given(hands, "red-5", edition="no-mercy", **rest)


@pytest.mark.parametrize(("held", "is_out"), [(20, 0), (21, 1)])
def test_an_attack_knocks_out_at_the_limit(held, is_out):
    match = no_mercy("red-draw4 red-1 red-2", cards(held))
    row = described(match, "play red-draw4")
    assert row["sizes: victim is knocked out"] == row["sizes: is the last one in"] == is_out
    assert row["sizes: victim was near the limit 0"] == pytest.approx(held / 25)
    assert row["sizes: victim is near the limit 0"] == pytest.approx((held + 4) / 25)
    assert row["sizes: own is knocked out"] == 0


def test_an_attack_that_waits_counts_for_both_seats():
    match = no_mercy(cards(22) + " yellow-draw4", "red-draw4 red-1 red-2", turn=1)
    when(match, "1: play red-draw4")
    assert described(match, "accept")["sizes: own is knocked out"] == 1
    assert described(match, "play yellow-draw4")["sizes: own is knocked out"] == 0
    (row,) = inputs([decision(match, [WAIT], seat=1)])
    assert row[layout().names.index("sizes: rivals knocked out")] == 1


def test_without_mercy_no_hand_is_near_a_limit():
    row = described(given(["red-draw2 red-1 red-2", cards(24)], "red-5"), "play red-draw2")
    assert not any(row[name] for name in row if "limit" in name or "knock" in name)


def test_a_decision_is_described_the_same_whatever_is_asked_with_it():
    spun = no_mercy("wild-roulette red-1", cards(20))
    company = decision(spun, choices(spun.view(0)))
    for seed in range(8):
        match = play_out(random_mix(seed), moves=6)
        asked = decision(match, [*choices(match.view(match.turn)), WAIT], match.turn)
        alone = inputs([asked])
        assert inputs([asked, company])[: len(alone)] == pytest.approx(alone, abs=1e-5)


def test_an_attack_hits_its_own_player_only_among_two():
    def hit(*hands, **rest):
        row = described(no_mercy(*hands, **rest), "play wild-reverse4 red")
        return row["card: hits itself"], row["sizes: own is knocked out"], row["table: seats out"]

    hand = cards(21) + " wild-reverse4"
    assert hit(hand, "red-1") == (1, 1, 0)
    assert hit(hand, "red-1", "red-2") == (0, 0, 0)
    assert hit(hand, "red-1", "", out=[2]) == (1, 1, 0.5)
    assert hit("wild-reverse4", "red-1") == (0, 0, 0)


def test_a_roulette_is_described_by_what_its_victim_may_draw():
    match = no_mercy(cards(22), "wild-roulette red-1 red-2", turn=1)
    (row,) = inputs([decision(match, [Move.parse("play wild-roulette")], seat=1)])
    played = dict(zip(layout().names, row, strict=True))
    assert played["sizes: leaves no colour"] == 1
    assert 0.5 < played["sizes: victim is knocked out"] < 0.7
    when(match, "1: play wild-roulette")
    scarce, common = described(match, "color green"), described(match, "color yellow")
    for name in ("sizes: draws for the colour named", "sizes: own is knocked out"):
        assert scarce[name] > common[name] > 0


def test_a_finished_round_has_inputs_too():
    match = play_out(any_match(1))
    rows = inputs([decision(match, [WAIT], seat) for seat in range(len(match.players))])
    assert np.isfinite(rows).all()


@pytest.mark.parametrize(("make", "seed"), MATCHES)
def test_the_outlook_is_what_the_move_then_does(make, seed):
    match = make(seed)
    bots, clues = bots_for(match, "random"), Clues(match.view(0))
    while match.phase not in OVER and match.history.at < 150:
        seat, move = next_move(match, bots)
        view = match.view(seat)
        offered = {move for move in view.legal_moves if move.kind not in ("catch", "uno")}
        silent = {replace(move, uno=False) for move in offered if move.uno}
        assert set(choices(view)) == offered - silent
        knowledge = clues.read(view).tracker(view).known
        for known, hand in zip(knowledge, match.position().hands, strict=True):
            assert not Counter(known) - Counter(hand)
        if not move.card:
            match.play(seat, move)
            continue
        outlook = Outlook([asked := Decision(view, clues, [move])])
        assert np.isfinite(inputs([asked])).all() and outlook.others.unseen.min() >= 0
        events, hands = match.play(seat, move), match.position().hands
        sizes = [len(hand) for hand in hands]
        for event in events:
            if isinstance(event, Drew):
                sizes[event.seat] -= len(event.cards)
        in_order = [sizes[(seat + view.direction * n) % len(sizes)] for n in range(len(sizes))]
        assert outlook.sizes_before_drawing[0, : len(sizes)].tolist() == in_order
        if not EFFECT_OF[move.card].moves_hands:
            assert outlook.hand[0].tolist() == list(count_by_slot(hands[seat]))


def test_one_seats_knowledge_of_a_hand_is_not_anothers():
    match = given(["wild4 red-1 red-2", "blue-1 blue-2", "green-1 green-2"], "red-5")
    when(match, "0: play wild4 blue", "1: challenge")
    shared = Clues(match.view(1)).read(match.view(1))
    assert shared.tracker(match.view(1)).known[0] == ["red-1", "red-2"]
    assert shared.tracker(match.view(2)).known[0] == []
    assert (
        inputs([Decision(match.view(2), shared, [WAIT])]) == inputs([decision(match, [WAIT], 2)])
    ).all()


def test_matches_played_in_step_have_the_simulators_winners():
    rules, extras = ("jump-in", "seven-zero", "stack-up"), {"wild-shed": 2}
    contest = new_contest(("expert", "hard", "hard"), True, rules=rules, target=90, extras=extras)
    assert play_matches(contest, range(9)) == play_games(contest, range(9))
