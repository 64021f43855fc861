"""What is said and asked at a table with its own rules."""

from random import Random

import pytest

from tests.helpers import NAMES, given, play_out, random_mix, when
from uno_tui import Match, SetupError
from uno_tui.core.cards import EXTRA_WILDS
from uno_tui.core.editions import EDITIONS
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.setup import Player
from uno_tui.present import rule_editor
from uno_tui.present.first_times import FirstTimes
from uno_tui.present.news import sentences
from uno_tui.present.offers import whole_moves
from uno_tui.present.rule_sets import how_long
from uno_tui.present.storyboard import storyboard
from uno_tui.text.entries import as_typed, read_hand
from uno_tui.text.names import Names
from uno_tui.text.rulebook import rulebook
from uno_tui.text.spoken import read_move


def test_any_run_of_changes_in_the_editor_leaves_a_game_that_can_be_dealt():
    dice, ours = Random(1), RuleSet.usual(EDITIONS["angry-birds"])
    for _ in range(300):
        row = dice.choice(rule_editor.rows(ours))
        assert row.explains
        value = dice.choice(row.options).value if row.options else f"Ours {dice.random():.6f}"
        try:
            ours = rule_editor.changed(ours, row.key, value)
        except SetupError as error:
            assert "partners cannot play under the rule mercy" in str(error)
            continue
        now = {one.key: one.value for one in rule_editor.rows(ours)}
        assert row.key == "add" or now.get(row.key, "0") == value
        assert Match.new(ours.edition, NAMES[:2], 1, ours.rules, extras=ours.extras)
        assert rulebook(ours).rules


@pytest.mark.parametrize(
    ("key", "value"), [("hand", "99"), ("nothing", "on"), ("add", "wild"), ("name", "\x1b")]
)
def test_the_editor_refuses_what_it_did_not_offer(key, value):
    with pytest.raises(SetupError):
        rule_editor.changed(RuleSet.usual(EDITIONS["classic"]), key, value)


def test_the_estimate_compares_with_the_box_and_warns_of_endless_rounds():
    ten = [Player(name) for name in NAMES]
    assert "times" not in how_long(RuleSet(edition="classic"), ten)
    extras = {"wild-all4": 4, "wild-all3": 4, "wild-shuffle": 4}
    told = how_long(RuleSet(edition="classic", extras=extras), ten)
    assert "A round for 10" in told and "times the boxed game's" in told and "cut short" in told
    assert "at most 75" in how_long(RuleSet(edition="classic", hand=8), ten)


def test_the_rulebook_is_of_this_table_alone():
    ours = RuleSet(
        edition="classic",
        rules=("stacking", "stack-any", "big-penalty", "must-play"),
        hand=5,
        extras={"wild-draw6": 2},
        names={"wild-draw6": "{wild4} %s"},
    )
    book = rulebook(ours, [Player("Ann"), Player("Bo"), Player("Cy", hand=3)])
    told = " ".join(f"{one.heading} {one.text}" for one in (*book.rules, *book.pieces))
    for words in ("5 cards (Cy 3)", "{wild4} %s (2 in all, 40", "then draw 4", "is a bluff from"):
        assert words in told
    for words in ("Stacking", "Jump-in", "Partners", "Swap", "even if you could"):
        assert words not in told


@pytest.mark.parametrize("card", EXTRA_WILDS)
def test_an_extra_wild_is_explained_once_when_it_is_held_or_played(card):
    match = given([f"{card} red-1 red-2", "blue-1 blue-2"], "red-5", extras={card: 1})
    first_times, names = FirstTimes(), Names.of(match)
    assert [len(first_times.all(match.view(seat), names)) for seat in (0, 0, 1)] == [1, 0, 0]
    match.play(0, match.legal_moves(0)[0])
    assert first_times.next(match.view(1), names).startswith(f"{names.card(card)}: ")


def test_what_is_laid_beneath_is_told():
    hands = ["wild-shed blue-1 blue-2 red-1 red-2", "blue-3 green-3 red-8 red-9"]
    match = given(hands, "red-5", rules="same-number", extras={"wild-shed": 1})
    events = when(match, "0: play wild-shed blue", "1: play green-3 all")
    assert sentences(events, Names.of(match, 0)) == [
        "You play Shed a Colour, naming blue, and shed blue 1, blue 2.",
        "Bo plays green 3 on top of blue 3.",
    ]


@pytest.mark.parametrize("seed", range(8))
def test_in_any_mix_a_listed_move_can_be_typed_and_the_beats_add_up(seed):
    match = random_mix(seed, seats=3)
    names = Names.of(match)
    while match.phase == "play" or (match.phase != "match-over" and match.history.at < 150):
        before = match.view(match.turn)
        for move in whole_moves(before):
            assert read_move(names.move(move).casefold(), before, names) == move
        after = play_out(match, moves=1).view(before.seat)
        for beat in storyboard(before, after, names):
            assert len(beat.view.hand) == beat.view.sizes[before.seat]


EXTRAS = dict.fromkeys(["wild-swap", "wild-draw2", "wild-draw6", "wild-draw10", "wild-all2"], 2)
OURS = EDITIONS["classic"].with_extras(EXTRAS, {"wild-draw6": "Gran's, Red 7!", "wild-all2": "20"})


@pytest.mark.parametrize(
    ("typed", "pieces"),
    [
        ("7 swap skip", "7 wild-swap skip"),
        ("2 swaps", "wild-swap wild-swap"),
        ("+6 +2 +10", "wild-draw6 draw2 wild-draw10"),
        ("7+6", "7 6"),
        ("gran’s, red 7! 5", "wild-draw6 5"),
        ("wild draw two, wild, draw two", "wild-draw2 wild draw2"),
        ("wild draw ten, Wild Draw Four", "wild-draw10 wild4"),
        ("wild-all2, 20", "wild-all2 20"),
    ],
)
def test_the_pad_reads_extra_wilds_by_any_of_their_names(typed, pieces):
    reading = read_hand(typed, OURS)
    assert (reading.fault, reading.pieces) == ("", tuple(pieces.split()))
    assert read_hand(as_typed(reading.pieces, OURS), OURS) == reading


def test_the_pad_knows_how_many_there_are():
    assert "only 2 'Swap Hands'" in read_hand("3 swaps", OURS).fault
