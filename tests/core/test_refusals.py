"""Notation, and the reasons given for refusing a move."""

import pytest

from tests.helpers import given, refusal, when
from uno_tui import BadNotation, IllegalMove, Move

HANDS = ["red-7 red-draw2 green-7 wild wild4", "blue-1 red-3 wild4"]


@pytest.mark.parametrize(
    "text",
    [
        *("draw", "pass", "accept", "challenge", "uno", "catch", "deal", "color blue"),
        *("play red-5", "play wild blue uno", "play red-7 swap 0", "play angry-birds red"),
    ],
)
def test_notation_reads_back_as_it_is_written(text):
    assert str(Move.parse(text)) == text


def test_reading_forgives_case_spaces_and_british_spelling():
    assert Move.parse("  PLAY  Wild\tBlue UNO\n") == Move("play", "wild", "blue", uno=True)
    assert Move.parse("Colour Red") == Move("color", color="red")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "play",
        "color",
        "color pink",
        "play pink-5",
        "draw 2",
        "play red-7 swap -1",
        "\x1b" * 999,
    ],
    ids=lambda text: repr(text[:20]),
)
def test_bad_notation_is_told_apart_in_one_short_harmless_line(text):
    with pytest.raises(BadNotation) as refused:
        Move.parse(text)
    assert str(refused.value).isprintable()
    assert len(str(refused.value)) < 80


@pytest.mark.parametrize(
    ("rules", "moves", "reason"),
    [
        ("", "0: play green-7", "Green 7 matches neither red nor 5"),
        ("", "0: play red-1", "You hold no red 1"),
        ("", "0: play wild", "Name a colour with it"),
        ("", "0: play red-7 blue", "This card has its own colour"),
        ("", "0: play red-7 swap 1", "This play swaps no hands"),
        ("", "0: play red-7 uno", "Call UNO! only with your next-to-last card"),
        ("", "0: uno", "Call UNO! as you play your next-to-last card"),
        ("", "0: pass", "Play or draw before you pass"),
        ("", "0: deal", "The round is still being played"),
        ("", "0: color red", "There is no colour to name"),
        ("", "0: challenge", "There is nothing to challenge"),
        ("", "1: catch", "There is nobody to catch"),
        ("", "1: draw", "It is not your turn"),
        ("", "2: draw", "There is no seat 2"),
        ("", "-1: draw", "There is no seat -1"),
        ("", "0: draw, 0: draw", "You have drawn already"),
        ("", "0: draw, 0: play red-7", "After drawing, only the drawn card can be played"),
        ("", "0: play wild green, 1: play blue-1", "Blue 1 is not green"),
        ("", "0: play wild4 red, 1: draw", "Answer the Wild Draw Four first"),
        ("stacking", "0: play red-draw2, 1: play red-3", "Red 3 is no answer to a Hit"),
        ("stacking", "0: play red-draw2, 1: challenge", "This attack cannot be challenged"),
        ("no-bluffing", "0: play wild4 red", "No bluffing: you hold a red card"),
        ("seven-zero", "0: play red-7 swap 0", "Name another seat to swap hands with"),
        ("force-play", "0: draw, 0: pass", "Force play: the drawn card fits, so it must be played"),
        ("jump-in", "1: play red-5", "You hold no red 5"),
        (
            "jump-in",
            "1: play red-3",
            "It is not your turn, and only the top card's twin can jump in",
        ),
        (
            "jump-in",
            "0: play wild red, 0: play wild red",
            "It is not your turn, and nobody jumps in on a wild card",
        ),
    ],
)
def test_a_refusal_says_why(rules, moves, reason):
    match = given(HANDS, "red-5", draw="red-9", rules=rules)
    *before, refused = moves.split(", ")
    when(match, *before)
    assert refusal(match, refused) == reason


@pytest.mark.parametrize(
    ("target", "reason"), [(500, "The round is over: deal the next one"), (1, "The match is over")]
)
def test_nothing_is_played_after_the_last_card(target, reason):
    match = given(["red-1", "blue-1"], "red-5", target=target)
    when(match, "0: play red-1")
    assert refusal(match, "1: play blue-1") == reason


def test_moo_refuses_in_its_own_words():
    match = given(["farmer blue-dog", "red-pig"], "red-cow", edition="moo")
    assert refusal(match, "0: draw") == "You have a figure that fits, so you may not draw"
    match = given(["farmer blue-dog", "*"], "red-cow", edition="moo")
    assert refusal(match, "0: draw").startswith("The barn is empty")


@pytest.mark.parametrize("top", ["red-cow", "farmer"])
def test_without_stickers_a_refusal_names_no_animal(top):
    match = given(["blue-dog", "red-pig"], top, edition="moo", rules="no-stickers", color="red")
    assert refusal(match, "0: play blue-dog") == "This figure must truly match, and it does not"


@pytest.mark.parametrize("seat", [False, 0.0, "0", None])
def test_a_seat_is_a_whole_number_because_a_save_holds_no_other(seat):
    match = given(HANDS, "red-5")
    assert match.legal_moves(0)
    with pytest.raises(IllegalMove, match="There is no seat"):
        match.play(seat, "draw")
