"""The barn, and playing without stickers."""

from collections import Counter

from tests.helpers import expect, given, legal, when

OTHER = "yellow-pig yellow-dog"


def without_stickers(hand, top="red-cow", other=OTHER, **rest):
    return given([hand, other], top, edition="moo", rules="no-stickers", **rest)


def test_a_covered_figure_falls_anywhere_in_the_barn_alike():
    places = Counter()
    for seed in range(300):
        match = given(["red-pig red-dog", "*"], "red-cow", "blue-cow blue-pig", "moo", seed=seed)
        when(match, "0: play red-pig")
        places[match.position().draw.index("red-cow")] += 1
    assert sorted(places) == [0, 1, 2]
    assert min(places.values()) > 75


def test_a_last_skunk_still_costs_two_and_the_win_scores_one():
    match = given(["red-skunk", OTHER], "red-cow", edition="moo", target=2)
    when(match, "0: play red-skunk")
    expect(match, phase="round-over", sizes=[0, 4], scores=[1, 0])


def test_a_skunk_on_an_empty_barn_costs_only_the_figure_it_covered():
    match = given(["red-skunk blue-cow blue-dog", OTHER, "*"], "red-cow", edition="moo")
    when(match, "0: play red-skunk")
    assert match.position().hands[1] == ["yellow-pig", "yellow-dog", "red-cow"]


def test_a_skunk_or_a_last_figure_is_never_a_guess():
    assert legal(without_stickers("blue-skunk blue-dog green-skunk"), 0) == [
        "draw",
        "play blue-dog",
    ]
    assert legal(without_stickers("blue-dog"), 0) == ["draw"]


def test_a_true_match_stops_a_draw_but_not_a_guess():
    match = without_stickers("red-pig blue-dog blue-skunk")
    assert legal(match, 0) == ["play red-pig", "play blue-dog"]


def test_a_drawn_figure_can_be_a_guess_unless_it_emptied_the_barn():
    match = without_stickers("blue-dog", draw="green-pig")
    when(match, "0: draw")
    assert legal(match, 0) == ["play green-pig", "play green-pig uno", "pass"]
    match = without_stickers("blue-dog", other="*", draw="green-pig")
    when(match, "0: draw")
    assert legal(match, 0) == ["pass"]


def test_a_mismatch_stands_once_the_next_player_moves():
    match = without_stickers("blue-dog blue-pig blue-sheep")
    when(match, "0: play blue-dog", "1: play yellow-dog uno")
    expect(match, top="yellow-dog", sizes=[2, 1])
    assert match.reactors() == []


def test_one_figure_settles_a_mismatch_and_its_missed_call():
    match = without_stickers("blue-dog blue-pig")
    when(match, "0: play blue-dog", "1: catch")
    expect(match, top="red-cow", color="red", turn=1, sizes=[3, 2])
    assert "catch" not in legal(match, 1)


def test_a_call_does_not_shield_a_mismatch():
    match = without_stickers("blue-dog blue-pig")
    when(match, "0: play blue-dog uno", "1: catch")
    expect(match, top="red-cow", sizes=[3, 2])


def test_a_caught_mismatch_brings_back_the_farmers_colour_and_leaves_the_barn_as_it_was():
    for seed in range(20):
        match = without_stickers("blue-dog blue-pig", top="farmer", color="green", seed=seed)
        barn = match.position().draw
        when(match, "0: play blue-dog", "1: catch")
        expect(match, top="farmer", color="green", draw=barn[1:])
