"""Habits: which a move is a case of, which explain a match, and whether they fade."""

import pytest

from tests.benchmarks.habits import reviewed
from tests.benchmarks.planted import PLANTED
from tests.helpers import given
from uno_tui import Move
from uno_tui.bots.costs import Cost, MoveMade
from uno_tui.bots.findings import HABITS, Habit, Rating
from uno_tui.bots.habits import Total, explained, signs_of
from uno_tui.bots.weighing import WeighedMove
from uno_tui.present.habits import WORDS, cost
from uno_tui.storage.judged import Judgement
from uno_tui.table.progress import progress

MANY, FEW = "green-1 green-2 green-3 green-4 green-5", "green-1 green-2"
HAND = "red-1 red-9 red-draw2 blue-5 blue-6 blue-7 blue-8 wild wild4"


@pytest.mark.parametrize(
    ("theirs", "played", "best", "signs"),
    [
        (MANY, "play wild blue", "play red-1", {"early-wilds"}),
        (MANY, "play wild4 blue", "play red-1", {"early-wilds", "bluff"}),
        (MANY, "play wild green", "play wild blue", {"naming"}),
        (MANY, "play wild blue", "play wild green", set()),
        (MANY, "play red-draw2", "play red-9", {"early-actions"}),
        (MANY, "play red-1", "play red-9", {"low-first"}),
        (FEW, "play red-1", "play red-9", {"high-cards"}),
        (FEW, "play red-9", "play red-draw2", {"no-attack", "high-cards", "late-actions"}),
        (MANY, "play red-9", "play blue-5", {"short-colour"}),
        (MANY, "draw", "play red-9", {"drawing"}),
    ],
)
def test_a_move_is_a_case_of_the_habits_that_are_true_of_it(theirs, played, best, signs):
    view = given([HAND, theirs], "red-5", edition="classic").view(0)
    best, played = (WeighedMove(Move.parse(move), 0, 0, 0, None) for move in (best, played))
    assert signs_of(Cost(MoveMade(0, view, played.move, True), best, played, True)) == signs


def test_each_move_counts_for_one_habit_and_once_is_no_habit():
    both, wide, once = map(frozenset, ({"no-attack", "high-cards"}, {"high-cards"}, {"call"}))
    totals = {both: Total(3, 0.3), wide: Total(4, 0.2), once: Total(1, 0.9)}
    assert explained(totals) == {"high-cards": [both, wide]}
    assert explained(totals | {wide: Total(1, 0.01)}) == {"no-attack": [both]}


@pytest.mark.parametrize("habit", ["early-wilds", "naming"])
def test_a_planted_habit_is_named_first(habit):
    assert reviewed(PLANTED[habit], 2).habits[0].id == habit


def test_every_habit_has_its_words():
    assert set(WORDS) == set(HABITS)
    assert (cost(0.5, 60.4), cost(0.5, 0)) == ("about 60 points", "about 50% of a round")


@pytest.mark.parametrize(
    ("latest_first", "trend"),
    [
        ([0, 0.1, 0.4, 0.3], "fading"),
        ([0.3] * 4, "steady"),
        ([0.3, 0.3, 0, 0], "growing"),
        ([0.3], "unknown"),
    ],
)
def test_a_habit_fades_if_the_later_matches_lose_clearly_less_by_it(latest_first, trend):
    def judged(loss):
        habits = [Habit("call", 2, loss)] if loss else []
        return Judgement(("", 0, 0), [Rating(100, loss, 0)], [[]], [habits], 120), 0

    (habit,) = progress(list(map(judged, latest_first))).habits
    assert (habit.trend, habit.points) == (trend, pytest.approx(120 * sum(latest_first)))
