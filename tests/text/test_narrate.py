"""Events in words."""

import pytest

from tests.helpers import given, new_match, play_out, when
from uno_tui.core.editions import EDITIONS
from uno_tui.core.moves import Move
from uno_tui.core.scoring import Terms
from uno_tui.text.advice import verdict
from uno_tui.text.names import Names, in_order, listing
from uno_tui.text.narrate import narrate, taken_back
from uno_tui.text.tinted import plain

DRAW = "green-1 green-2 yellow-3 blue-4 green-5 green-6"


def told(match, moves, you):
    events = [event.seen_by(you) for event in when(match, *moves.split(", "))]
    return " / ".join(plain(line) for line in narrate(events, Names.of(match, you)))


@pytest.mark.parametrize(
    ("rules", "moves", "you", "story"),
    [
        ("", "0: draw, 0: pass", 0, "You draw green 1 and pass"),
        ("", "0: draw, 0: pass", 1, "Ann draws a card and passes"),
        ("", "0: play red-draw2", 0, "You play red Hit / Bo draws 2 cards and loses the turn"),
        (
            "",
            "0: play red-draw2",
            1,
            "Ann plays red Hit / You draw green 1, green 2 and lose the turn",
        ),
        (
            "",
            "0: play wild4 blue, 1: challenge",
            2,
            "Ann plays Wild Draw Four, naming blue / Bo challenges Ann: a bluff!"
            " / Ann draws 4 cards",
        ),
        (
            "",
            "0: play king-pig yellow",
            2,
            "Ann plays King Pig, naming yellow"
            " / King Pig deals 2 to Bo and 1 to you; Bo gets yellow",
        ),
        (
            "",
            "0: play red-7, 1: play red-1, 2: catch",
            1,
            "Ann plays red 7 / You play red 1 / Cy catches you: no call!"
            " / You draw green 1, green 2",
        ),
        (
            "",
            "0: play red-7, 1: play red-1, 1: uno, 2: play red-5",
            0,
            "You play red 7 / Bo plays red 1 / Bo calls UNO! Just in time / Cy plays red 5"
            " / Cy wins the round: 121 points",
        ),
        ("seven-zero", "0: play red-7 swap 2", 2, "Ann plays red 7 / Ann swaps hands with you"),
        (
            "draw-to-match",
            "0: draw",
            1,
            "Ann draws 5 cards",
        ),
    ],
)
def test_each_seat_is_told_in_good_grammar_what_it_may_know(rules, moves, you, story):
    hands = ["red-7 red-draw2 wild4 king-pig", "red-1 blue-1", "red-5"]
    assert told(given(hands, "red-5", DRAW, rules=rules), moves, you) == story


def test_a_boomerang_flies_back():
    hands = ["red-skip red-1 red-2", "blue-boomerang blue-1 blue-2"]
    match = given(hands, "red-5", rules="bonus-cards")
    assert told(match, "0: play red-skip, 1: play blue-boomerang, 0: accept", 0) == (
        "You play red Block / Bo plays blue Boomerang / Play now runs anticlockwise"
        " / The Block flies back at you / You lose the turn"
    )


def test_without_stickers_moo_is_told_in_figures_and_textures():
    match = given(["blue-dog blue-pig", "red-pig"], "red-cow", edition="moo", rules="no-stickers")
    assert told(match, "0: play blue-dog uno, 1: catch", 1) == (
        "Ann plays blue stripes / Ann calls UNO Moo! / You catch Ann: not a match!"
        " / Ann takes back blue stripes / Ann draws a figure"
    )


def test_the_story_is_the_same_whatever_the_others_hold_and_draw():
    stories = set()
    for held, draw in [("red-1", "blue-7 blue-8"), ("green-9", "wild yellow-2")]:
        match = given([f"wild4 {held} green-3", "blue-1", "yellow-1"], "red-5", draw)
        stories.add(told(match, "0: play wild4 green, 1: accept, 2: draw, 2: pass", -1))
    assert len(stories) == 1


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_a_whole_match_names_no_drawn_card_to_an_onlooker(edition):
    match = play_out(new_match(edition.id, 4, rules=edition.house_rules))
    events = [event.seen_by(-1) for step in match.history.steps for event in step.events]
    story = narrate(events, Names.of(match))
    draws = [line for line in story if " draws " in plain(line)]
    assert draws
    assert all(isinstance(part, str) for line in draws for part in line)
    assert plain(story[-1]).endswith(" wins the match!")
    text = "\n".join(map(plain, story))
    assert "?" not in text
    assert not edition.has_barn or ("card" not in text and "pile" not in text)


def test_small_phrases():
    names = Names.of(new_match(), you=0)
    assert [names.score(1), names.goal(Terms(500))] == ["1 point", "first to 500 points"]
    assert Names.of(new_match("moo")).goal(Terms(3)) == "first to 3 rounds"
    assert names.move(Move.parse("play wild blue")) == "play Wild and name blue"
    assert taken_back(0, Move("draw"), 2, names) == "Taken back: your draw and 2 more moves"
    assert [listing("a"), listing("abc", "or")] == ["a", "a, b or c"]


def test_a_hand_sorts_by_colour_or_by_rank_with_wilds_last():
    hand = ["wild", "blue-1", "red-skip", "red-2"]
    assert in_order(hand) == ["red-2", "red-skip", "blue-1", "wild"]
    assert in_order(hand, "rank") == ["blue-1", "red-2", "red-skip", "wild"]


def test_a_verdict_stays_true_when_the_others_play_on():
    hands = ["wild4 green-7 green-2", "blue-4 blue-6", "green-draw2 green-8 green-9"]
    match = given(hands, "red-5", edition="classic")
    (challenge, *_) = when(match, "0: play wild4 green", "1: challenge")[3:]
    when(match, "2: play green-draw2")
    assert plain(verdict(match.view(1), challenge, Names.of(match, 1))) == (
        "No bluff: Ann held no red. You draw 6 and lose the turn."
    )
