import asyncio
import tracemalloc

import pytest

from tests.bots.test_strong import any_match
from tests.helpers import bots_for, drives, given, new_match, play_out, when
from tests.long_tests import long
from uno_tui import Move
from uno_tui.bots import create_bot
from uno_tui.bots.coach import hint
from uno_tui.bots.inputs import choices
from uno_tui.bots.reasons import Facts, reason
from uno_tui.bots.turns import next_move
from uno_tui.bots.weighing import grounds, weigh
from uno_tui.table.protocol import Viewpoint
from uno_tui.table.replay import Replay
from uno_tui.text.names import Names


def options(match, *moves):
    return next(weigh([(match.view(0), [Move.parse(move) for move in moves])]))


def why(match, better, worse):
    return reason(match.view(0), *options(match, better, worse), Names.of(match, 0)).words


def mistakes(match):
    return asyncio.run(Replay(match).review(Viewpoint(0, 0, spoiled=True))).mistakes


def test_the_reason_is_what_expert_acts_on_and_counts_what_was_really_drawn_on():
    hands = ["wild green-1 red-1", "blue-3 blue-4"]
    match = given(hands, "green-5", "red-8 blue-9", turn=1, edition="classic")
    when(match, "1: draw", "1: pass")
    moves = "play wild green", "play wild red"
    assert grounds(*options(match, *moves))[0] == "their colours"
    assert why(match, *moves) == "Bo drew on green, and may have none"


def test_a_reason_to_prefer_a_move_is_not_true_of_the_other():
    match = given(["green-1 green-draw2 red-1", "blue-3 blue-4 blue-6"], "green-5", "red-8", turn=1)
    when(match, "1: draw", "1: pass")
    assert "drew" not in why(match, "play green-1", "play green-draw2")


def test_keeping_a_card_is_not_its_own_reason():
    match = given(
        ["blue-1 blue-2 green-3", "blue-3 blue-4 blue-6 red-1 red-2"], "red-5", "king-pig"
    )
    when(match, "0: draw")
    assert why(match, "pass", "play king-pig blue").startswith("it goes on anything")


@pytest.mark.parametrize(("target", "told"), [(500, 1), (1, 0)])
def test_points_are_a_reason_only_where_they_count(target, told):
    match = given(["wild red-1 blue-2", "blue-3"], "red-5", target=target)
    facts = Facts(
        match.view(0), Move.parse("play wild blue"), Move.parse("play red-1"), Names.of(match)
    )
    assert (
        list(facts.of_points())
        == ["it gets rid of 50 points, in case somebody else goes out"] * told
    )


def test_a_hint_gives_the_next_best_and_never_points_out_a_catch():
    match = given(["red-1 green-2 green-3", "red-7 blue-4"], "red-5", turn=1)
    when(match, "1: play red-7")
    move, words = hint(match.view(0), Names.of(match, 0))
    assert str(move) == "play red-1" and words.endswith("worse: draw.") and "catch" not in words


@pytest.mark.parametrize("seed", range(9))
def test_a_hint_is_experts_move_and_there_is_a_reason_for_any_other(seed):
    match = any_match(seed)
    bots, names = bots_for(match), Names.of(match)
    while match.phase not in ("round-over", "match-over") and match.history.at < 60:
        view = match.view(match.turn)
        assert hint(view, names)[0] == create_bot("expert").decide(view)
        first, *others = next(weigh([(view, choices(view))]))
        pairs = [pair for other in others for pair in ((first, other), (other, first))]
        assert all(reason(view, *pair, names).words for pair in pairs)
        match.play(*next_move(match, bots))


def test_a_review_marks_a_blunder_and_not_a_toss_up():
    blunder = given(["red-skip red-1", "green-1"], "red-9", edition="classic")
    when(blunder, "0: play red-1 uno")
    assert [str(one.better) for one in mistakes(blunder)] == ["play red-skip uno"]
    for card in ("red-1", "red-2"):
        even = given(["red-1 red-2 blue-7 blue-8", "green-1 green-3 green-4"], "red-9")
        when(even, f"0: play {card}")
        assert mistakes(even) == []


@pytest.mark.parametrize(
    ("then", "told"), [("1: catch", "were caught"), ("1: draw", "lucky"), ("0: uno", None)]
)
def test_a_review_judges_a_forgotten_call(then, told):
    match = given(["red-1 red-2", "green-1 green-3 green-4"], "red-9", edition="classic")
    when(match, "0: play red-1", then)
    assert [told in one.told and "forgot" in one.told for one in mistakes(match)] == [True] * bool(
        told
    )


def test_a_review_judges_a_challenge_by_what_could_be_known_and_not_by_how_it_went():
    told = []
    for drawn in ("blue-9", "red-9"):  # the second makes it a bluff
        match = given(["red-3 red-4 blue-2", "wild4"], "red-5", drawn, turn=1, edition="classic")
        when(match, "1: draw", "1: pass", "0: play red-3", "1: play wild4 blue uno", "0: challenge")
        told.append([one.told for one in mistakes(match) if one.index == 4])
    assert told[0] == told[1] and "Bo can hardly have held the colour" in told[0][0]


@pytest.mark.parametrize("seed", range(9))
def test_any_match_has_chances_that_end_in_its_result_and_a_review(seed):
    replay = Replay(match := play_out(any_match(seed), bots_for(any_match(seed), "easy")))
    *line, end = replay.chances(Viewpoint(0, 0))
    assert all(0 <= chance <= 1 for chance in line) and end == (
        replay.outline().sheet.rounds[0].winner == 0
    )
    for mistake in mistakes(match):
        match.go_to(mistake.index)
        assert mistake.better in match.legal_moves(0)


@long
@drives
async def test_a_review_keeps_no_more_of_a_long_match_and_lets_others_run(monkeypatch):
    monkeypatch.setattr("uno_tui.bots.review.MOST_CHARTED", 50)
    monkeypatch.setattr("uno_tui.bots.review.MOST_NAMED", 5)
    monkeypatch.setattr("uno_tui.bots.review.EXAMPLES", 0)  # so that every limit is reached early
    monkeypatch.setattr("uno_tui.bots.review._WORK", -1)  # a coarse clock may not have moved
    monkeypatch.setattr("uno_tui.bots.review._REST", 0)
    peaks = []
    for moves in (500, 500, 2500):  # the first fills the caches
        replay, turns = Replay(play_out(new_match(target=10**6), moves=moves)), 0
        tracemalloc.start()
        reviewing = asyncio.ensure_future(replay.review(Viewpoint(0, 0, spoiled=True)))
        while not reviewing.done():
            turns += 1
            await asyncio.sleep(0)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
        found = reviewing.result()
        assert turns > moves / 10 and len(found.chances) <= 50 + len(found.mistakes)
        assert {one.index for one in found.mistakes} <= {index for index, _, _ in found.chances}
    assert peaks[2] < 2 * peaks[1]
