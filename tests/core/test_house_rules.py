"""The corners of the house rules, alone and together."""

import pytest

from tests.helpers import expect, given, legal, when

GREENS, BLUES, YELLOWS = "green-1 green-2", "blue-1 blue-2", "yellow-1 yellow-2"


def three(first, second="", third="", top="red-5", **rest):
    """Three seats, each with two harmless cards besides those named."""
    return given([f"{first} {GREENS}", f"{second} {BLUES}", f"{third} {YELLOWS}"], top, **rest)


def test_on_an_ordinary_turn_a_boomerang_is_a_reverse_that_matches_by_colour_or_symbol():
    match = three("red-boomerang blue-boomerang", third="green-boomerang", rules="bonus-cards")
    assert legal(match, 0) == ["play red-boomerang", "draw"]
    when(match, "0: play red-boomerang")
    expect(match, turn=2, direction=-1, phase="play")
    assert legal(match, 2) == ["play green-boomerang", "draw"]


def test_with_two_players_a_boomerang_gives_another_turn():
    match = given([f"red-boomerang {GREENS}", BLUES], "red-5", rules="bonus-cards")
    when(match, "0: play red-boomerang")
    expect(match, turn=0)


def test_a_returned_block_costs_its_sender_the_turn():
    match = three("red-skip", "blue-boomerang", rules="bonus-cards")
    when(match, "0: play red-skip", "1: play blue-boomerang", "0: accept")
    expect(match, turn=2, direction=-1, color="blue", sizes=[2, 2, 2])


def test_a_boomerang_can_be_thrown_back_again_but_then_nobody_challenges():
    match = three("wild4 red-boomerang", "blue-boomerang", rules="bonus-cards")
    when(match, "0: play wild4 green", "1: play blue-boomerang", "0: play red-boomerang")
    assert legal(match, 1) == ["accept"]
    when(match, "1: accept")
    expect(match, turn=2, direction=1, color="red", sizes=[2, 6, 2])


def test_a_last_boomerang_lands_the_whole_stack_at_once():
    hands = [f"red-draw2 {GREENS}", f"blue-draw2 {BLUES}", "red-boomerang"]
    match = given(hands, "red-5", "red-1 red-2 red-3 red-4", rules="bonus-cards stacking")
    when(match, "0: play red-draw2", "1: play blue-draw2", "2: play red-boomerang")
    expect(match, phase="round-over", sizes=[2, 6, 0], scores=[0, 0, 16])


def test_a_returned_hit_can_be_stacked_on_in_the_new_direction():
    match = three("red-draw2 green-draw2", "blue-boomerang", rules="bonus-cards stacking")
    when(match, "0: play red-draw2", "1: play blue-boomerang", "0: play green-draw2")
    expect(match, turn=2, phase="respond")
    when(match, "2: accept")
    expect(match, turn=1, sizes=[2, 2, 6])


def test_the_bonus_cards_score_twenty_and_fifty():
    match = given(["red-1", "red-boomerang angry-birds"], "red-5", rules="bonus-cards")
    when(match, "0: play red-1")
    expect(match, scores=[70, 0])


def test_a_block_does_not_stack():
    match = three("red-skip", "blue-skip", rules="stacking")
    when(match, "0: play red-skip")
    expect(match, turn=2, phase="play")


def test_a_stacked_wild_draw_four_is_judged_by_the_colour_just_named_and_costs_the_total():
    match = three("wild4", "wild4", rules="stacking")
    when(match, "0: play wild4 blue", "1: play wild4 red", "2: challenge")
    expect(match, turn=2, phase="play", color="red", sizes=[2, 10, 2])


def test_a_last_card_on_a_stack_lands_the_total_with_no_answer():
    match = given([f"red-draw2 {GREENS}", "blue-draw2", "green-draw2"], "red-5", rules="stacking")
    when(match, "0: play red-draw2", "1: play blue-draw2")
    expect(match, phase="round-over", sizes=[2, 0, 5])


def test_without_bluffing_a_wild_draw_four_lands_at_once():
    match = three("wild4", rules="no-bluffing")
    when(match, "0: play wild4 green")
    expect(match, turn=2, phase="play", sizes=[2, 6, 2])


@pytest.mark.parametrize(
    ("direction", "turn", "hands"),
    [(1, 1, [YELLOWS, GREENS, BLUES]), (-1, 2, [BLUES, YELLOWS, GREENS])],
)
def test_a_zero_passes_every_hand_in_the_direction_of_play(direction, turn, hands):
    match = three("red-0", rules="seven-zero", direction=direction)
    when(match, "0: play red-0")
    expect(match, turn=turn, hands=[hand.split() for hand in hands])


def test_a_seven_must_name_another_seat_and_a_zero_has_no_call():
    match = given(["red-7 red-0", BLUES, YELLOWS], "red-5", rules="seven-zero")
    assert legal(match, 0) == ["play red-7 swap 1", "play red-7 swap 2", "play red-0", "draw"]
    when(match, "0: play red-0")
    assert match.reactors() == []


@pytest.mark.parametrize("card", ["red-7", "red-0"])
def test_a_last_seven_or_zero_just_wins(card):
    match = given([card, BLUES], "red-5", rules="seven-zero")
    when(match, f"0: play {card}")
    expect(match, phase="round-over", sizes=[0, 2], scores=[3, 0])


def test_a_jump_in_takes_effect_from_the_jumpers_seat():
    match = three("", third="red-draw2", top="red-draw2", rules="jump-in")
    when(match, "2: play red-draw2")
    expect(match, turn=1, sizes=[4, 2, 2])


def test_nobody_jumps_in_on_a_wild_after_a_draw_or_during_an_attack():
    match = three("", third="wild", top="wild", color="red", rules="jump-in")
    assert legal(match, 2) == []
    match = three("", third="red-5", rules="jump-in")
    when(match, "0: draw")
    assert legal(match, 2) == []
    match = three("red-draw2", third="red-draw2", rules="jump-in stacking")
    when(match, "0: play red-draw2")
    assert legal(match, 2) == []


def test_a_jump_in_ends_the_chance_to_catch_and_needs_its_own_call():
    match = given(["red-3 green-1", BLUES, "red-3 yellow-1"], "red-5", rules="jump-in")
    when(match, "0: play red-3")
    assert legal(match, 2) == ["play red-3", "play red-3 uno", "catch"]
    when(match, "2: play red-3", "1: catch")
    expect(match, turn=0, sizes=[1, 2, 3])


def test_a_jump_in_can_win_the_round_or_swap_hands():
    match = given([GREENS, BLUES, "red-5"], "red-5", rules="jump-in")
    when(match, "2: play red-5")
    expect(match, phase="round-over", scores=[0, 0, 6])
    match = three("", third="red-7", top="red-7", rules="jump-in seven-zero")
    when(match, "2: play red-7 swap 1")
    expect(match, turn=0, hands=[GREENS.split(), YELLOWS.split(), BLUES.split()])


def test_draw_to_match_stops_when_nothing_is_left():
    match = given([GREENS, "*"], "blue-9 red-5", "blue-8", rules="draw-to-match")
    when(match, "0: draw")
    assert match.position().hands[0] == ["green-1", "green-2", "blue-8", "blue-9"]
    assert legal(match, 0) == ["pass"]


def test_draw_to_match_goes_past_a_wild_draw_four_that_may_not_be_played():
    match = three("red-1", draw="wild4 red-2", rules="draw-to-match no-bluffing")
    when(match, "0: draw")
    assert legal(match, 0) == ["play red-2", "pass"]


@pytest.mark.parametrize(
    ("held", "drawn", "may_pass"),
    [("", "red-2", False), ("", "blue-9", True), ("", "wild4", False), ("red-1", "wild4", True)],
)
def test_force_play_forces_a_card_that_fits_but_never_a_bluff(held, drawn, may_pass):
    match = three(held, draw=drawn, rules="force-play")
    when(match, "0: draw")
    assert ("pass" in legal(match, 0)) == may_pass
