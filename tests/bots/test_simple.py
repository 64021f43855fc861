"""The `random` and `normal` bots."""

from collections import Counter

import pytest

from tests.helpers import given, new_match, next_move, play_out, when
from uno_tui.bots import create_bot

OTHER = "blue-1 blue-2 blue-3"


def choices(level, view, ask="choose"):
    """What 400 bots of a level do with one View."""
    return Counter(str(getattr(create_bot(level, seed), ask)(view)) for seed in range(400))


def on_red_5(hand, **rest):
    return given([hand, OTHER], "red-5", **rest).view(0)


@pytest.mark.parametrize("level", ["random", "normal"])
def test_the_same_seed_and_view_give_the_same_move(level):
    match = new_match("angry-birds", 3, rules=["jump-in", "stacking"])
    veterans = [create_bot(level, seed) for seed in range(3)]
    for _ in range(150):
        move = next_move(match, veterans)
        assert move == next_move(match.copy(), [create_bot(level, seed) for seed in range(3)])
        match.play(*move)


def test_random_picks_evenly_among_cards_and_then_among_colours_and_never_bluffs():
    picked = choices("random", on_red_5("red-1 wild wild4 green-9"))
    assert 170 < picked.pop("play red-1") < 230
    assert sorted(picked) == [f"play wild {c}" for c in ("blue", "green", "red", "yellow")]
    assert min(picked.values()) > 30


def test_random_draws_only_when_it_must_always_calls_and_never_challenges():
    assert set(choices("random", on_red_5("green-9"))) == {"draw"}
    assert set(choices("random", on_red_5("red-1 green-9"))) == {"play red-1 uno"}
    match = given(["wild4 red-1 red-2 red-3 red-4 red-6", OTHER], "red-5")
    when(match, "0: play wild4 red")
    assert set(choices("random", match.view(1))) == {"accept"}
    assert 40 < choices("normal", match.view(1))["challenge"] < 120


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        ("wild red-1 green-9", "play red-1"),
        ("red-9 red-skip green-9", "play red-skip"),
        ("red-9 green-5 green-1 green-2", "play green-5"),
        ("wild wild4 yellow-1 yellow-2 green-9", "play wild yellow"),
    ],
)
def test_normal_keeps_wilds_sheds_actions_and_follows_its_longest_colour(hand, move):
    assert set(choices("normal", on_red_5(hand))) == {move}


def test_normal_swaps_for_the_smallest_hand():
    match = given(["red-7 red-1 red-2 red-3", OTHER, "green-1"], "red-5", rules="seven-zero")
    assert set(choices("normal", match.view(0))) == {"play red-7 swap 2"}


def test_normal_now_and_then_forgets_to_call_or_to_catch():
    match = given(["red-1 green-9", OTHER], "red-5")
    assert 35 < choices("normal", match.view(0))["play red-1"] < 85
    when(match, "0: play red-1")
    assert 220 < choices("normal", match.view(1), "react")["catch"] < 300
    assert 70 < choices("normal", match.view(0), "react")["uno"] < 130


@pytest.mark.parametrize(
    ("edition", "top", "hands"),
    [
        ("moo", "red-skunk", ["blue-skunk red-cow", "green-skunk farmer", "yellow-skunk *"]),
        ("classic", "red-draw2", ["blue-draw2 wild", "green-draw2 wild", "yellow-draw2 *"]),
    ],
)
def test_bots_do_not_pass_attacks_round_for_ever_when_the_piles_are_dry(edition, top, hands):
    match = given(hands, top, edition=edition, target=1)
    bots = [create_bot("normal", seed) for seed in range(3)]
    for bot in bots:
        bot.calls = 1  # a catch could break the circle by luck
    assert play_out(match, bots, moves=1000).phase == "match-over"


def test_normal_beats_random():
    bots = [create_bot("normal"), create_bot("random")]
    wins = sum(play_out(new_match(seed=seed, target=1), bots).turn == 0 for seed in range(300))
    assert wins > 165
