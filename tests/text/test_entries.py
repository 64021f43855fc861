import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import new_pad
from uno_tui.core.editions import EDITIONS
from uno_tui.core.pad import Scored
from uno_tui.text.entries import as_typed, ranks_of, read_hand

BIRDS, CLASSIC = EDITIONS["angry-birds"], EDITIONS["classic"]


@pytest.mark.parametrize(
    ("typed", "worth"),
    [
        ("7 skip wild", 77),
        ("Hit, king pig", 70),
        ("+2 +4 9", 79),
        ("+2+4", 70),
        ("  WILD DRAW FOUR;\tRed 7.", 57),
        ("wild, +4", 100),
        ("turn the tables and a blue five", 25),
        ("king-pig", 50),
        ("2 skips 3", 43),
        ("2 +4s", 100),
        ("two +2s, 3 +2's", 100),
        ("2 7's", 14),
        ("2x skip 3 x red 5, 2×skips", 95),
        ("r7 b3", 10),
        ("7", 7),
        ("0", 0),
        ("83 points", 83),
        ("20 + 5", 25),
        ("７ ＋２", 27),
    ],
)
def test_a_hand_as_people_type_it(typed, worth):
    reading = read_hand(typed, BIRDS)
    assert (reading.worth, reading.fault) == (worth, "")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("7 skip +4", "= 77: 7 + Skip + Wild Draw Four"),
        ("83", "= 83"),
        ("7 skp wlid", "Cannot read 'skp' and 'wlid'"),
        ("king pig", "Cannot read 'king' and 'pig'"),
        ("+4s", "Cannot read '+4s'"),
        ("7 2x", "Cannot read '2x'"),
        ("9999", "That is more than the whole deck is worth"),
        ("-5", "Cannot read '-5'"),
        ("1.5", "Cannot read '1.5'"),
        ("7+2", "Is 7+2 a sum, or two cards? Type 7 + 2 or 7 +2"),
        ("1 " * 150, "That is over 120 cards"),
        ("1 " * 10**6, "That is over 400 letters"),
    ],
    ids=lambda text: text[:20],
)
def test_it_says_how_it_read_an_entry(typed, told):
    assert read_hand(typed, CLASSIC).told(CLASSIC) == told


@given(st.sampled_from([BIRDS, CLASSIC]), st.data())
def test_tapped_cards_read_as_themselves(edition, data):
    hand = tuple(data.draw(st.lists(st.sampled_from(ranks_of(edition)), max_size=20)))
    assert read_hand(as_typed(hand, edition), edition).pieces == hand


WORDS = st.sampled_from(
    ["wild", "draw", "4", "2", "+", " ", " ", ",", "s", "x", "skips", "-", "٣", "²"]
)


@settings(max_examples=400)
@given(st.lists(WORDS | st.text(max_size=3)).map("".join))
def test_whatever_is_typed_is_named_or_can_be_written_down(typed):
    reading = read_hand(typed, CLASSIC)
    assert reading.told(CLASSIC).isprintable()
    assert new_pad(2, Scored(1, 0, ((), reading.pieces))).sheet().totals == (reading.worth, 0)
