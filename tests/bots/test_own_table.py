"""The bots at tables with extra wilds and the later house rules."""

import asyncio

import pytest

from tests.helpers import bots_for, given, play_out, random_mix, when
from uno_tui import Move
from uno_tui.bots import create_bot
from uno_tui.bots.coach import hint
from uno_tui.bots.memory import Memory
from uno_tui.bots.reasons import Facts
from uno_tui.bots.turns import next_move
from uno_tui.core.cards import COLOR_OF, COLORS, EXTRA_WILDS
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
        assert min(memory.count_unseen().values()) >= 0
        for known, unknown, hand in zip(memory.known, memory.unknown, position.hands, strict=True):
            assert len(known) + len(unknown) == len(hand)
            assert all(known.count(card) <= hand.count(card) for card in known)


def test_after_a_shuffle_between_two_what_did_not_come_back_is_known():
    hands = ["wild-shuffle red-1 red-2 red-3 red-4", "blue-1 blue-2"]
    match = given(hands, "red-5", extras={"wild-shuffle": 1})
    when(match, "0: play wild-shuffle blue")
    theirs = {card for card in match.position().hands[1] if COLOR_OF[card] == "red"}
    assert set(Memory(match.view(0)).known[1]) == theirs != set()


def test_whoever_drew_until_a_colour_holds_it():
    match = given(
        ["wild-until red-1 red-2", "red-3"], "red-5", "red-7 blue-7", extras={"wild-until": 1}
    )
    when(match, "0: play wild-until blue")
    *_, passed_over, last = Memory(match.view(0)).unknown[1]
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


@pytest.mark.parametrize(
    ("hands", "rules", "move"),
    [
        (["wild-shed blue-1 blue-2 blue-3", "green-1"], "", "play wild-shed blue"),
        (["red-3 blue-3 green-3", "green-1"], "same-number", " all"),
        (["wild red-3", "green-1 green-2"], "clean-finish", "play wild red"),
        (["wild-swap blue-1 blue-2 blue-3 blue-4 red-1", "green-1"], "", "swap 1"),
        (["wild-again blue-1", "green-1"], "", "play wild-again blue"),
        (["wild-draw7 blue-1", "green-1"], "", "play wild-draw7 blue"),
        (["wild-all3 blue-1 red-2", "green-1"], "", "play wild-all3"),
    ],
)
def test_expert_plays_a_card_for_what_it_does_even_one_it_has_never_met(hands, rules, move):
    extras = {card: 1 for card in hands[0].split() if card in EXTRA_WILDS}
    match = given(hands, "red-5", edition="classic", rules=rules, extras=extras)
    assert move in str(create_bot("expert").choose(match.view(0)))


@pytest.mark.parametrize("seed", range(8))
def test_a_hint_in_any_mix_is_experts_move(seed):
    match = random_mix(seed)
    bots, names = bots_for(match), Names.of(match)
    while match.phase not in OVER and match.history.at < 40:
        view = match.view(match.turn)
        move, _ = hint(view, names)
        assert move == create_bot("expert").decide(view) and move in view.legal_moves
        match.play(*next_move(match, bots))


def all_facts(hands, better, worse, rules=""):
    extras = {card: 1 for card in hands[0].split() if card in EXTRA_WILDS}
    match = given(hands, "red-5", edition="classic", rules=rules, extras=extras)
    facts = Facts(match.view(0), Move.parse(better), Move.parse(worse), Names.of(match, 0))
    topics = [name for name in vars(Facts) if name.startswith(("of_", "that_"))]
    return " / ".join(fact for topic in topics for fact in getattr(facts, topic)())


@pytest.mark.parametrize(
    ("hand", "better", "rules", "true", "untrue"),
    [
        ("wild-shed red-1", "play wild-shed red", "", "it wins the round", "to follow"),
        ("wild-shed red-1 blue-2 blue-3", "play wild-shed blue", "", "3 cards at once", "hold 2"),
        (
            "wild-shed red-1 blue-2 blue-3",
            "play wild-shed blue",
            "",
            "gets rid of 45 points",
            "of one",
        ),
        ("wild-swap red-1 blue-2 blue-3", "play wild-swap blue swap 1", "", "get 2", "points"),
        ("wild-shuffle red-1 blue-2 blue-3", "play wild-shuffle blue", "", "get 2", "you hold"),
        ("red-0 red-1 blue-2 blue-3", "play red-0", "seven-zero", "3 cards and get 2", "your"),
        ("wild-all3 red-1 blue-2", "play wild-all3 blue", "", "else draws 3", "lost turn"),
        ("wild-draw7 red-1 blue-2", "play wild-draw7 blue", "", "7 cards and a lost", "bluff"),
        ("wild-until red-1 blue-2", "play wild-until blue", "", "until blue comes", "less likely"),
        ("wild-again red-1 blue-2", "play wild-again blue", "", "you go again", "lost turn"),
        ("red-3 blue-3 red-1", "play blue-3 all", "same-number", "2 cards at once", "red 3"),
        ("wild red-1", "play wild red", "clean-finish", "a number to go out on", "wins"),
    ],
)
def test_what_is_said_of_a_new_card_is_true(hand, better, rules, true, untrue):
    said = all_facts([hand, "green-1 green-2"], better, "play red-1", rules)
    assert true in said and untrue not in said


def test_under_a_clean_finish_a_wild_is_not_kept_for_the_end():
    hands, moves = ["wild red-1 red-2", "green-1 green-2"], ("play red-1", "play wild red")
    assert "at the end" in all_facts(hands, *moves)
    assert "at the end" not in all_facts(hands, *moves, "clean-finish")


def test_a_mix_has_a_review_and_chances():
    replay = Replay(play_out(match := random_mix(5, seats=2), bots_for(match, "easy")))
    found = asyncio.run(replay.review(Viewpoint(0, 0)))
    *line, end = replay.chances(Viewpoint(0, 0))
    assert found.chances and all(0 < chance < 1 for chance in line) and end in (0, 1)
