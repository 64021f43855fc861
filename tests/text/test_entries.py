import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import new_pad
from uno_tui.core.cards import RANK_OF
from uno_tui.core.editions import EDITIONS
from uno_tui.core.pad import Scored
from uno_tui.core.pad_deck import deck_of
from uno_tui.text.entries import as_typed, read_hand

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
        ("2x skip 2 x red 5, 2×skips", 90),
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
    assert (reading.worth(BIRDS), reading.fault) == (worth, "")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("7 skip +4", "= 77: 7 + Skip + Wild Draw Four"),
        ("83", "= 83"),
        ("7 skp wlid", "Cannot read 'skp' and 'wlid'"),
        ("wild +4", "Is 'wild +4' one card, or two? Type '+4' or 'wild, +4'"),
        ("5 plus 2", "Is '5 plus 2' a sum, or two cards? Type '5 and 2' or '5, +2'"),
        ("2 skip", "Is '2 skip' a count, or two cards? Type '2x skip' or '2, skip'"),
        ("king pig", "Cannot read 'king' and 'pig'"),
        ("+4s", "Cannot read '+4s'"),
        ("7 2x", "Cannot read 'x'"),
        ("9999", "That is more than the whole deck is worth"),
        ("-5", "Cannot read '-5'"),
        ("1.5", "Cannot read '1.5'"),
        ("7+2", "Is '7+2' a sum, or two cards? Type '7 and 2' or '7, +2'"),
        ("1 " * 150, "That is over 120 cards"),
        ("1 " * 10**6, "That is over 400 letters"),
    ],
    ids=lambda text: text[:20],
)
def test_it_says_how_it_read_an_entry(typed, told):
    assert read_hand(typed, CLASSIC).told(CLASSIC) == told


@given(st.sampled_from([BIRDS, CLASSIC]), st.data())
def test_tapped_cards_read_as_themselves(edition, data):
    deck = data.draw(st.permutations(deck_of(edition)))
    hand = tuple(RANK_OF[card] for card in deck[: data.draw(st.integers(0, 20))])
    assert read_hand(as_typed(hand, edition), edition).pieces == hand


@pytest.mark.parametrize("hand", ["skip 20", "27 7 skip", "wild 4 50", "1 skip 35", "2 20"])
def test_a_stored_hand_with_points_is_offered_so_that_it_reads_as_itself(hand):
    pieces = tuple(hand.split())
    assert read_hand(as_typed(pieces, CLASSIC), CLASSIC).pieces == pieces


def rows(kind):
    table = tomllib.loads(Path(__file__).with_name("entries.toml").read_text("utf-8"))[kind]
    return [(typed, key) for key, entries in table.items() for typed in entries]


@pytest.mark.parametrize(("typed", "worth"), rows("read"))
def test_an_entry_with_one_reading_is_read(typed, worth):
    reading = read_hand(typed, BIRDS)
    assert (reading.fault, reading.worth(BIRDS)) == ("", int(worth))


@pytest.mark.parametrize(("typed", "why"), rows("refused"))
def test_any_other_is_refused_and_each_way_out_can_be_typed(typed, why):
    fault = read_hand(typed, BIRDS).fault
    assert why in fault
    if ways := re.search("Type '(.*)' or '(.*)'", fault):
        first, second = (read_hand(way, BIRDS) for way in ways.groups())
        assert first.pieces != second.pieces
        assert all(not one.fault or "deck" in one.fault for one in (first, second))


WORDS = st.sampled_from(
    ["wild", "draw", "4", "2", "+", " ", " ", ",", "s", "x", "skips", "-", "٣", "²"]
)


@settings(max_examples=400)
@given(st.lists(WORDS | st.text(max_size=3)).map("".join))
def test_whatever_is_typed_is_named_or_can_be_written_down(typed):
    reading = read_hand(typed, CLASSIC)
    assert reading.told(CLASSIC).isprintable()
    assert new_pad(2, Scored(1, 0, ((), reading.pieces))).sheet().totals == (
        reading.worth(CLASSIC),
        0,
    )


@pytest.mark.parametrize(
    ("typed", "worth"),
    [
        ("out", 250),
        ("Knocked out!", 250),
        ("red +4, +10, +6", 120),
        ("skip everyone, skip, discard all", 60),
        ("2 roulettes and a wild reverse +4", 150),
    ],
)
def test_a_hand_of_no_mercy(typed, worth):
    edition = EDITIONS["no-mercy"]
    assert read_hand(typed, edition, edition.always).worth(edition) == worth


def test_nobody_is_out_without_the_rule():
    assert read_hand("out", EDITIONS["classic"]).fault
