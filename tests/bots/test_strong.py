"""The bots that remember: what they infer, what they do, and that they cannot peek."""

from collections import Counter
from random import Random

import pytest

from tests.helpers import bots_for, given, new_match, play_out, when
from uno_tui.bots import create_bot, search
from uno_tui.bots.beliefs import Beliefs
from uno_tui.bots.bits import bits_of
from uno_tui.bots.guesses import Guesses
from uno_tui.bots.levels import LEVELS
from uno_tui.bots.tournament import Contest, play_games
from uno_tui.bots.turns import next_move
from uno_tui.core.editions import EDITIONS


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr(search, "BATCH", 4)
    monkeypatch.setattr(search, "PLAY_OUTS", 8)


def any_match(seed):
    dice = Random(seed)
    edition = list(EDITIONS.values())[seed % 3]
    rules = [rule for rule in edition.house_rules if dice.random() < 0.5]
    return new_match(
        edition.id, dice.randint(2, min(5, edition.most_players)), seed, rules, target=1
    )


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_every_edition_under_any_rules(level):
    for seed in range(12):
        match = any_match(seed)
        assert play_out(match, bots_for(match, level)).phase == "match-over"


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_peeks(level):
    """Two tables that differ only in what the bot cannot see get the same move from it."""
    hand, moves = "red-1 red-skip blue-5 green-5 wild wild4", ("1: draw", "1: pass")
    for seed in range(8):
        seen = []
        for other, draw in [("green-1 green-2", "blue-9"), ("wild4 red-7", "red-3 yellow-1")]:
            match = given([hand, other], "red-5", draw, seed=len(draw), turn=1)
            when(match, *moves)
            seen.append((match.view(0), create_bot(level, seed).choose(match.view(0))))
        assert seen[0] == seen[1]


def one_guess(guesses, roll):
    card = bits_of(guesses.view.edition, guesses.view.rules).card
    return [[card[bit] for bit in pile] for pile in guesses.deal(roll)]


def guessed_to_hold(match, wanted):
    guesses, roll = Guesses(match.view(0)), Random(0).random
    return sum(any(map(wanted, one_guess(guesses, roll)[1])) for _ in range(400)) / 400


@pytest.mark.parametrize("seed", range(18))
def test_a_guess_at_the_hidden_cards_agrees_with_all_that_is_known(seed):
    match, roll = any_match(seed), Random(seed).random
    bots = bots_for(match)
    while match.phase not in ("round-over", "match-over"):
        position, guesses = match.position(), Guesses(match.view(0))
        *hands, pile, discard = one_guess(guesses, roll)
        assert discard == position.discard
        assert Counter(hands[0]) == Counter(position.hands[0])
        assert list(map(len, hands)) == list(map(len, position.hands))
        assert Counter(sum(hands, pile)) == Counter(sum(position.hands, position.draw))
        for held, real in zip(guesses.hands, position.hands, strict=True):
            assert Counter(one.card for one in held if one.card) <= Counter(real)
        match.play(*next_move(match, bots))


def test_drawing_on_a_colour_shows_that_it_is_lacking():
    match = given(["green-1 red-1 red-2", "blue-1 blue-2 blue-3"], "green-5", "red-9", turn=1)
    assert Beliefs(match.view(0)).holds(1, "green") > 0.4
    when(match, "1: draw", "1: pass")
    assert Beliefs(match.view(0)).holds(1, "green") < 0.1


@pytest.mark.parametrize(("size", "least", "most"), [(7, 0.3, 0.7), (2, 0, 0.15)])
def test_a_draw_rules_out_a_wild_only_near_the_end(size, least, most):
    theirs = " ".join(f"blue-{n}" for n in range(1, size + 1))
    hands = ["green-1 red-1 red-2 red-3 red-4", theirs]
    match = given(hands, "green-9", "red-8", turn=1, edition="classic")
    when(match, "1: draw", "1: pass")
    assert guessed_to_hold(match, lambda card: card.startswith("green")) < 0.1
    assert least < guessed_to_hold(match, lambda card: card.startswith("wild")) < most


def test_hard_goes_out_in_one_run_when_it_can():
    match = given(["red-skip blue-skip blue-9", "green-1 green-2"], "red-9", edition="classic")
    assert str(create_bot("hard").choose(match.view(0))) == "play red-skip"


def test_hard_challenges_a_hand_that_it_knows_held_the_colour_but_not_one_that_lacked_it():
    known = given(["wild4 wild4 red-1 red-2", "red-3 red-4 blue-1 blue-2"], "red-5")
    when(known, "0: play wild4 red", "1: challenge", "1: play red-3", "0: play wild4 blue")
    assert str(create_bot("hard").choose(known.view(1))) == "challenge"
    lacking = given(["wild4 green-1 green-2", "red-3 blue-1 blue-2 blue-3"], "red-5", "blue-9")
    when(lacking, "0: draw", "0: pass", "1: play red-3", "0: play wild4 green")
    assert str(create_bot("hard").choose(lacking.view(1))) == "accept"


@pytest.mark.parametrize(("better", "worse"), [("hard", "normal"), ("normal", "easy")])
def test_each_level_beats_the_one_below(better, worse):
    assert play_games(Contest((better, worse), "classic", (), False, 0), range(400)).wins[0] > 210
