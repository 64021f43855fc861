"""What the bots and the coach know of No Mercy's cards, and of the limit of 25."""

import pytest

from tests.helpers import given, new_contest, when
from uno_tui import Move
from uno_tui.bots import create_bot
from uno_tui.bots.coach import hint
from uno_tui.bots.reasons import reason
from uno_tui.bots.review import chances
from uno_tui.bots.stakes import stakes_of
from uno_tui.bots.tournament import play_games
from uno_tui.bots.tracker import CardTracker
from uno_tui.bots.weighing import weigh
from uno_tui.text.names import Names

STRONG = ["hard", "expert"]


def numbers(count):
    """So many blue and green numbers, none of which moves hands or goes on a red 5."""
    cards = [f"{color}-{number}" for color in ("blue", "green") for number in "1234689"] * 2
    return " ".join(cards[:count])


def table(hands, top="red-5", draw="*", edition="no-mercy", **rest):
    return given(hands, top, draw, edition, **rest)


def choice(match, level):
    return str(create_bot(level).choose(match.view(match.turn))).removesuffix(" uno")


def why(match, *moves):
    view = match.view(match.turn)
    (options,) = weigh([(view, [Move.parse(move) for move in moves])])
    return reason(view, *options, Names.of(match, match.turn)).words


def words(match):
    return hint(match.view(match.turn), Names.of(match, match.turn))[1]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_roulettes_victim_names_the_colour_that_was_seen_least(level):
    hands = ["wild-roulette red-1 red-2", "blue-1 blue-2 blue-3 red-3"]
    match = table(hands, "green-1 green-2 red-5")
    when(match, "0: play wild-roulette")
    assert choice(match, level) == "color yellow"
    assert "yellow is likely to come sooner" in why(match, "color yellow", "color red")
    assert "likely to come" not in why(match, "color red", "color yellow")


def test_a_roulettes_cards_are_known_to_everybody():
    match = table(["wild-roulette red-1 red-2", "blue-1", "blue-2"], draw="green-3 yellow-4 *")
    when(match, "0: play wild-roulette", "1: color yellow")
    assert CardTracker(match.view(2)).known[1] == ["green-3", "yellow-4"]


def test_the_cards_of_a_seat_that_is_out_are_seen_until_the_reshuffle():
    match = table([numbers(24), "yellow-1 yellow-2", "yellow-3"], "* red-5", draw="yellow-9")
    when(match, "0: draw")
    assert CardTracker(match.view(1)).count_unseen()["blue-1"] == 0
    assert chances([match.view(0)]) == [0]
    when(match, "1: draw")
    tracker = CardTracker(match.view(2))
    assert tracker.discard == ["red-5"] and tracker.count_unseen()["blue-1"] == 2


def test_a_seat_that_is_out_raises_the_stakes():
    def least_win(out):
        hands = ["red-1", "red-2", "" if out else "red-3"]
        stakes = stakes_of(table(hands, out=out).view(0))
        return stakes.pictured[0][0]

    assert least_win([2]) > least_win([])


@pytest.mark.parametrize("level", STRONG)
def test_a_rival_is_pushed_over_the_limit(level):
    match = table(["wild-draw10 red-1 red-2 red-3", numbers(16)])
    assert choice(match, level).startswith("play wild-draw10")
    assert "it puts Bo out of the round" in why(match, "play wild-draw10 red", "play red-1")


@pytest.mark.parametrize("level", STRONG)
def test_the_strongest_answer_is_kept(level):
    match = table(["wild-draw10 red-1 red-2 red-3 blue-5", numbers(6)])
    assert choice(match, level).startswith("play red-")


@pytest.mark.parametrize("level", ["normal", *STRONG])
def test_a_reverse_draw_four_is_not_played_at_oneself(level):
    match = table(["red-draw2 yellow-1 yellow-2", "wild-reverse4 blue-1 blue-2"])
    when(match, "0: play red-draw2")
    assert choice(match, level) == "accept"
    assert "would hit you" in words(match)


@pytest.mark.parametrize("level", STRONG)
@pytest.mark.parametrize("trade", ["red-7", "red-0"])
def test_a_large_hand_is_traded_and_a_small_one_kept(level, trade):
    behind = table([f"{trade} red-1 {numbers(10)}", "", "yellow-1 yellow-2"], out=[1])
    ahead = table([f"{trade} red-1 red-2", "", numbers(12)], out=[1])
    assert trade in choice(behind, level) and trade not in choice(ahead, level)


@pytest.mark.parametrize("level", STRONG)
def test_discard_all_takes_a_long_colour_with_it(level):
    match = table(["red-shed red-1 red-2 red-3 red-4 blue-1 blue-2", "green-1 green-2 green-3"])
    assert choice(match, level) == "play red-shed"


@pytest.mark.parametrize("level", STRONG)
def test_an_attack_that_would_put_it_out_is_challenged(level):
    match = table(["wild4 yellow-1 yellow-2", numbers(22)], edition="classic", rules="mercy")
    when(match, "0: play wild4 red")
    assert choice(match, level) == "challenge"
    assert "you reach 25 cards" in words(match)
    ((accepting,),) = weigh([(match.view(1), [Move.parse("accept")])])
    assert accepting.chance == 0


def test_hard_wins_most_rounds_against_normal():
    standings = play_games(new_contest(("hard", "normal"), edition="no-mercy"), range(60))
    assert standings.wins[0] >= 38
