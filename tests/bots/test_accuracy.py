import asyncio

import pytest
from msgspec.structs import replace

from tests.helpers import bots_for, given, new_match, play_out, when, with_bots
from uno_tui import Move
from uno_tui.bots import create_bot
from uno_tui.bots.coach import grade
from uno_tui.bots.costs import costs
from uno_tui.bots.findings import FEWEST_CHOICES, Rating
from uno_tui.bots.review import CLEAR_LOSS
from uno_tui.table.protocol import Viewpoint
from uno_tui.table.replay import Replay
from uno_tui.text.names import Names


def reviews(match):
    async def of_every_seat(replay):
        return [await replay.review(Viewpoint(0, seat), True) for seat in range(len(match.players))]

    return asyncio.run(of_every_seat(Replay(match)))


def kinds(match, seat=0):
    found = asyncio.run(Replay(match).review(Viewpoint(0, seat, spoiled=True)))
    return [one.kind for one in found.mistakes]


@pytest.fixture(scope="module")
def uneven():
    return play_out(new_match(target=300), [create_bot("easy", 1), create_bot("expert", 2)])


def test_the_stronger_player_is_the_more_accurate_and_one_seats_luck_is_the_others_loss(uneven):
    easy, expert = (one.rating for one in reviews(uneven))
    assert 0 <= easy.accuracy < expert.accuracy <= 100
    assert easy.luck == pytest.approx(-expert.luck)


def test_every_costly_move_is_named_and_is_on_the_chart(uneven):
    found, rounds = reviews(uneven)[0], uneven.history.state.round
    faults = (fault for cost in costs(uneven, 0, rounds) for fault in cost.faults())
    costly = {fault.made.index for fault in faults if fault.loss >= CLEAR_LOSS}
    named = {mistake.index for mistake in found.mistakes}
    assert len(costly) > 1 and costly <= named <= {index for index, _, _ in found.chances}


def test_the_habits_and_the_rest_add_up_to_the_loss_that_the_accuracy_is_made_of(uneven):
    easy, expert = reviews(uneven)
    explained = sum(habit.loss for habit in easy.habits)
    # The other moves can add up to a gain, where the judge likes them better than `expert`'s.
    assert easy.other_loss == pytest.approx(max(0, easy.rating.loss - explained))
    assert easy.other_loss < explained < 1.2 * easy.rating.loss
    assert all(0 < len(easy.examples(habit.id)) <= habit.count for habit in easy.habits)
    assert not expert.habits


def test_too_few_choices_give_no_accuracy():
    assert Rating(FEWEST_CHOICES - 1, 0, 0).accuracy is None
    assert Rating(FEWEST_CHOICES, 0, 0).accuracy == 100


@pytest.mark.parametrize("mark", ["by_bot", "hinted"])
def test_a_move_that_was_not_ones_own_is_neither_judged_nor_luck(mark):
    match = given(["red-skip red-1", "red-7"], "red-9", edition="classic")
    when(match, "0: play red-1 uno", "1: play red-7")
    own = reviews(match)[0]
    match.history.steps[1] = replace(match.history.steps[1], **{mark: True})
    helped = reviews(match)[0]
    assert (own.rating.choices, len(own.mistakes)) == (1, 1)
    assert (helped.rating.choices, helped.mistakes, helped.rating.luck) == (0, [], own.rating.luck)


def test_what_a_bot_did_before_a_person_took_its_seat_is_not_theirs():
    match = play_out(with_bots(new_match(target=1), 0, 1))
    assert reviews(match)[0].rating.choices
    assert not reviews(with_bots(match, 1))[0].rating.choices


def test_a_move_with_no_other_is_no_choice():
    match = given(["blue-1 blue-2", "red-7"], "red-9", "green-3", edition="classic")
    when(match, "0: draw", "0: pass", "1: play red-7")
    assert reviews(match)[0].rating.choices == 0


@pytest.mark.parametrize(
    ("then", "missed"),
    [("0: catch", []), ("3: catch", []), ("2: uno", []), ("3: draw", ["catch"])],
)
def test_a_catch_is_missed_only_if_no_catch_or_late_call_came_first(then, missed):
    hands = ["green-1 green-2", "green-3 green-4", "red-1 red-2", "blue-1 blue-2"]
    match = given(hands, "red-9", edition="classic", turn=2)
    when(match, "2: play red-1", then)
    lost = [cost.loss for cost in costs(match, 0, 1) if cost.loss]
    assert len(lost) == len(missed) and all(loss > 0 for loss in lost)


def test_a_partner_is_not_to_be_caught():
    hands = ["green-1 green-2", "green-3 green-4", "red-1 red-2", "blue-1 blue-2"]
    match = given(hands, "red-9", edition="classic", turn=2, scoring="partners")
    when(match, "2: play red-1", "3: draw")
    assert list(costs(match, 0, 1)) == [] and kinds(match, 1) == ["catch"]


def test_a_choice_costs_the_same_whatever_was_hidden():
    losses = []
    for theirs in ("green-1 green-2", "red-7 wild"):
        match = given(["red-skip red-1 blue-2", theirs], "red-9", edition="classic")
        when(match, "0: play red-1")
        losses.append([cost.loss for cost in costs(match, 0, 1)])
    assert losses[0] == losses[1] != []


def test_a_second_try_is_graded():
    match = given(["red-skip red-1", "green-1"], "red-9", edition="classic")
    view, earlier, names = match.view(0), Move.parse("play red-1 uno"), Names.of(match, 0)
    best, same, worse = (
        grade(view, Move.parse(move), earlier, names)
        for move in ("play red-skip", "play red-1", "draw")
    )
    assert best[0] and "the best move" in best[1]
    assert not same[0] and "what you did then. Better to play red Skip" in same[1]
    assert not worse[0] and "clearly worse" in worse[1]


def test_rounds_that_were_copied_from_another_match_are_not_rated():
    match = play_out(new_match(target=10**6), bots_for(new_match()), moves=150)
    twin = Replay(match).branch(Viewpoint(150, 0))
    assert reviews(match)[0].rating.choices and reviews(twin)[0].rating == Rating(0, 0, 0)
