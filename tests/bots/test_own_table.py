"""The bots at tables with extra wilds and the later house rules."""

import asyncio

import pytest

from tests.helpers import bots_for, given, play_out, random_mix, when
from uno_tui.bots import create_bot
from uno_tui.bots.coach import hint
from uno_tui.bots.memory import Memory
from uno_tui.bots.turns import next_move
from uno_tui.core.cards import COLOR_OF, COLORS
from uno_tui.core.events import OVER
from uno_tui.table.protocol import Viewpoint
from uno_tui.table.replay import Replay
from uno_tui.text.names import Names


@pytest.mark.parametrize("seed", range(25))
def test_every_level_plays_any_mix_and_what_is_remembered_is_true(seed):
    match, levels = random_mix(seed), ["hard", "normal", "easy", "random", "expert"]
    bots = [create_bot(levels[(seed + n) % 5], n) for n in range(len(match.players))]
    memory = Memory(match.view(0))
    while match.phase not in OVER:
        match.play(*next_move(match, bots))
        memory.read(match.view(0))
        position = match.position()
        assert sorted(memory.discard) == sorted(position.discard)
        assert min(memory.unseen.values()) >= 0
        for remembered, hand in zip(memory.hands, position.hands, strict=True):
            known = [held.card for held in remembered if held.card]
            assert len(remembered) == len(hand)
            assert all(known.count(card) <= hand.count(card) for card in known)


def test_after_a_shuffle_between_two_what_did_not_come_back_is_known():
    hands = ["wild-shuffle red-1 red-2 red-3 red-4", "blue-1 blue-2"]
    match = given(hands, "red-5", extras={"wild-shuffle": 1})
    when(match, "0: play wild-shuffle blue")
    theirs = {card for card in match.position().hands[1] if COLOR_OF[card] == "red"}
    assert {held.card for held in Memory(match.view(0)).hands[1]} - {None} == theirs != set()


def test_whoever_drew_until_a_colour_holds_it():
    match = given(
        ["wild-until red-1 red-2", "red-3"], "red-5", "red-7 blue-7", extras={"wild-until": 1}
    )
    when(match, "0: play wild-until blue")
    *_, passed_over, last = Memory(match.view(0)).hands[1]
    blue = COLORS.index("blue")
    assert passed_over.odds[blue] < 0.01 and last.odds[blue] > 0.99 * sum(last.odds)


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("hands", "rules", "move"),
    [
        (["wild-shed blue-1 blue-2 blue-3", "green-1"], "", "play wild-shed blue"),
        (["red-3 blue-3 green-3", "green-1"], "same-number", " all"),
        (["wild red-3", "green-1 green-2"], "clean-finish", "play wild red"),
        (["wild-swap blue-1 blue-2 blue-3 blue-4 red-1", "green-1"], "", "swap 1"),
        (["wild-swap blue-1", "green-1 green-2 green-3 green-4 green-6 green-7"], "", "draw"),
    ],
)
def test_a_card_is_played_for_what_it_does(level, hands, rules, move):
    match = given(hands, "red-5", rules=rules, extras={"wild-shed": 1, "wild-swap": 1})
    assert move in str(create_bot(level).choose(match.view(0)))


def test_hard_stands_in_for_the_expert_and_the_coach_says_so():
    hard, expert = (
        play_out(m := random_mix(5, seats=2), bots_for(m, level)) for level in ("hard", "expert")
    )
    assert hard.position() == expert.position()
    match = given(["red-1 blue-2", "green-1"], "red-5", rules="must-play")
    move, words = hint(match.view(0), Names.of(match, 0))
    assert str(move) == "play red-1" and "does not know" in words and "Remember to call" in words


def test_the_review_says_so_too_and_gives_no_chances():
    replay = Replay(play_out(match := random_mix(5, seats=2), bots_for(match, "random")))
    found = asyncio.run(replay.review(Viewpoint(0, 0)))
    assert "does not know" in found.notice and "The hard bot would" in found.mistakes[0].told
    assert found.chances == replay.chances(Viewpoint(0, 0)) == []
