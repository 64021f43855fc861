"""A choice that is made again, after an undo has shown cards, is not judged."""

import json

import pytest

from tests.bots.test_accuracy import reviews
from tests.helpers import given, when, with_bots
from uno_tui import load, save
from uno_tui.bots.costs import moves_made
from uno_tui.table.saved_match import SavedMatch

HANDS = ["red-1 red-2 red-3 red-4 blue-5", "red-6 red-7 red-8 red-9 blue-6"]


def dealt(hands=HANDS):
    return given(hands, "red-5", "green-1 green-2 green-3", edition="classic")


def judged(match, seat=0):
    """For each of a seat's turns, whether it counts."""
    return [made.is_own for made in moves_made(match, seat, 1)]


def test_a_second_try_is_no_choice_and_no_mistake_but_the_luck_is_the_same():
    straight, undone = (dealt(["red-skip red-1", "red-7"]) for _ in range(2))
    when(undone, "0: draw")
    undone.undo()
    for match in (straight, undone):
        when(match, "0: play red-1 uno", "1: play red-7")
    first, second = reviews(straight)[0], reviews(undone)[0]
    assert (first.rating.choices, len(first.mistakes)) == (1, 1)
    assert (second.rating.choices, second.mistakes) == (0, [])
    assert second.rating.luck == first.rating.luck


@pytest.mark.parametrize(
    ("undone", "counts"),
    [
        (["0: play red-4"], [True, True, True]),
        (["0: draw"], [False, True, True]),
        (["0: play red-4", "1: draw"], [True, True, True]),
        (["0: play red-4", "1: play red-9"], [False, True, True]),
        (["0: play red-4", "1: play red-9", "0: play red-3"], [False, True, True]),
        (["0: play red-4", "1: play red-9", "0: draw"], [False, False, True]),
    ],
)
def test_turns_are_second_tries_as_far_as_cards_had_been_shown(undone, counts):
    when(match := dealt(), *undone)
    while match.undo():
        pass
    when(match, "0: play red-1", "1: play red-6", "0: play red-2", "1: play red-7", "0: play red-3")
    assert judged(match) == counts


def test_an_undo_that_is_redone_changes_nothing():
    when(match := dealt(), "0: play red-1", "1: play red-6")
    match.take_back_to(0)
    match.take_back_to(2)
    when(match, "0: play red-2")
    assert judged(match) == [True, True]


def test_a_second_undo_does_not_make_a_card_unseen():
    match = dealt()
    for move in ("0: draw", "0: play red-1"):
        when(match, move)
        match.undo()
    when(match, "0: play red-2")
    assert judged(match) == [False]


def test_a_bot_remembers_nothing():
    when(match := with_bots(dealt(), 1), "0: play red-1", "1: draw")
    match.take_back_to(0)
    when(match, "0: play red-2", "1: play red-6")
    assert judged(match, 1) == [True]


@pytest.mark.parametrize("kept_as", ["journal", "old journal", "whole"])
def test_it_outlasts_saving_even_between_two_second_tries(kept_as, library):
    game = SavedMatch.start(dealt(), library)
    for seat, move in [(0, "play red-4"), (1, "play red-9"), (0, "draw")]:
        game.play(seat, move)
    game.go_to(0)
    game.play(0, "play red-1")
    game.journal.close()
    path = game.journal.path
    if kept_as == "whole":
        save(game.match, path)
    elif kept_as == "old journal":
        lines = [json.loads(line) for line in path.read_text().splitlines()]
        lines[0]["version"] = 1
        del lines[-1]["retries"]
        path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    when(match := load(path), "1: play red-6", "0: play red-2", "1: play red-7", "0: play red-3")
    assert judged(match) == [False, False, True]
