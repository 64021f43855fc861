"""The draw for dealer, the deal and the opening card."""

from collections import Counter
from functools import cache

import pytest

from tests.helpers import expect, given, legal, new_match, play_out, when
from uno_tui.core import events as ev
from uno_tui.core.cards import RANK_OF


def opening_events(match, kind):
    return [event for event in match.history.steps[0].events if isinstance(event, kind)]


@cache
def seeds_by_first_card(edition, rules):
    matches = (new_match(edition, 3, seed, rules) for seed in range(300))
    return {RANK_OF[opening_events(m, ev.TurnedUp)[0].card]: m.seed for m in matches}


def opening_with(rank, edition="angry-birds", rules=("bonus-cards", "stacking")):
    """A match of three whose first card has this rank, its dealer, and the seat on their left."""
    match = new_match(edition, 3, seeds_by_first_card(edition, rules)[rank], rules)
    dealer = match.position().dealer
    return match, dealer, (dealer + 1) % 3


@pytest.mark.parametrize(
    ("edition", "rules", "total", "hand", "counts"),
    [
        (
            "classic",
            [],
            108,
            7,
            {"red-0": 1, "red-9": 2, "blue-skip": 2, "wild4": 4, "king-pig": 0},
        ),
        ("angry-birds", [], 112, 7, {"king-pig": 4, "wild": 4, "red-boomerang": 0}),
        ("angry-birds", ["bonus-cards"], 118, 7, {"red-boomerang": 1, "angry-birds": 2}),
        ("moo", [], 28, 5, {"farmer": 4, "red-cow": 1, "blue-skunk": 1}),
    ],
)
def test_the_whole_deck_is_dealt(edition, rules, total, hand, counts):
    (dealt,) = opening_events(new_match(edition, 4, rules=rules), ev.Dealt)
    deck = Counter(sum(dealt.hands, dealt.draw))
    assert [len(cards) for cards in dealt.hands] == [hand] * 4
    assert deck.total() == total
    assert {card: deck[card] for card in counts} == counts


def test_the_highest_number_deals_symbols_count_zero_and_only_those_tied_draw_again():
    ties = 0
    for seed in range(60):
        match = new_match(seats=6, seed=seed)
        drawing = list(range(6))
        for event in opening_events(match, ev.DrewForDealer):
            assert len(drawing) > 1
            assert [seat for seat, _ in event.draws] == drawing
            worth = {s: int(c[-1]) if c[-2] == "-" else 0 for s, c in event.draws}
            drawing = [seat for seat in drawing if worth[seat] == max(worth.values())]
            ties += len(drawing) > 1
        assert drawing == [match.position().dealer]
    assert ties > 5


def test_a_seed_deals_the_same_cards_for_ever():
    match = new_match("angry-birds", 2, seed=7)
    position = match.position()
    assert [" ".join(hand) for hand in position.hands] == [
        "green-4 blue-4 blue-9 blue-8 blue-4 king-pig green-0",
        "green-draw2 red-7 green-8 green-7 yellow-9 red-8 red-skip",
    ]
    assert (position.dealer, position.discard, position.draw[:3]) == (
        1,
        ["yellow-6"],
        ["yellow-1", "yellow-draw2", "blue-draw2"],
    )


def test_a_seed_reshuffles_the_same_way_for_ever():
    match = given(["blue-1", "*"], top="red-1 red-2 red-3 red-4 red-5", seed=7)
    assert when(match, "0: draw")[0] == ev.Reshuffled(("red-1", "red-3", "red-2", "red-4"))


def test_after_a_number_the_dealers_left_starts_clockwise():
    match, _, first = opening_with("5")
    expect(match, turn=first, direction=1, phase="play", sizes=[7, 7, 7])


def test_an_opening_hit_costs_two_and_the_turn_and_cannot_be_answered():
    match, _, first = opening_with("draw2")
    sizes = [9 if seat == first else 7 for seat in range(3)]
    expect(match, turn=(first + 1) % 3, phase="play", sizes=sizes)


def test_an_opening_block_costs_the_turn_and_cannot_be_answered():
    match, _, first = opening_with("skip")
    expect(match, turn=(first + 1) % 3, phase="play", sizes=[7, 7, 7])


@pytest.mark.parametrize("rank", ["reverse", "boomerang"])
def test_after_an_opening_reverse_the_dealer_starts_anticlockwise(rank):
    match, dealer, _ = opening_with(rank)
    expect(match, turn=dealer, direction=-1, phase="play")


@pytest.mark.parametrize("rank", ["wild", "king-pig", "angry-birds"])
def test_the_first_player_names_the_colour_of_an_opening_wild_and_then_plays(rank):
    match, _, first = opening_with(rank)
    expect(match, turn=first, phase="color", color=None)
    assert legal(match, first) == ["color red", "color yellow", "color green", "color blue"]
    when(match, f"{first}: color blue")
    expect(match, turn=first, phase="play", color="blue", sizes=[7, 7, 7])


def test_an_opening_wild_draw_four_goes_back_and_another_card_is_turned():
    match, _, _ = opening_with("wild4")
    position = match.position()
    assert position.discard == [opening_events(match, ev.TurnedUp)[-1].card] != ["wild4"]
    assert sum(position.hands, position.draw).count("wild4") == 4


def test_in_moo_the_youngest_starts_and_an_opening_skunk_does_nothing():
    match, _, _ = opening_with("skunk", "moo", ())
    expect(match, turn=0, dealer=2, phase="play", sizes=[5, 5, 5])
    assert not opening_events(match, ev.DrewForDealer)


def test_the_youngest_names_the_colour_of_an_opening_farmer():
    match, _, _ = opening_with("farmer", "moo", ())
    expect(match, turn=0, phase="color", color=None)


@pytest.mark.parametrize(("edition", "target"), [("classic", 500), ("moo", 4)])
def test_the_deal_moves_one_seat_left_each_round(edition, target):
    match = play_out(new_match(edition, 3, target=target))
    events = [event for step in match.history.steps for event in step.events]
    dealers = [event.dealer for event in events if isinstance(event, ev.Dealt)]
    assert len(dealers) > 3
    assert dealers == [(dealers[0] + n) % 3 for n in range(len(dealers))]


def test_any_seat_deals_the_next_round_which_runs_clockwise_and_keeps_the_scores():
    match = given(["red-1", "blue-9", "wild"], top="red-5", direction=-1, scores=[1, 2, 3])
    when(match, "0: play red-1")
    assert [legal(match, seat) for seat in range(3)] == [["deal"]] * 3
    when(match, "2: deal")
    expect(match, dealer=0, direction=1, scores=[60, 2, 3])
