"""Undo, redo and the score sheet."""

from random import Random

import pytest

from tests.helpers import bots_for, expect, given, new_match, next_move, play_out, snapshot, when
from uno_tui import load, save
from uno_tui.core.history import CHECKPOINT_EVERY
from uno_tui.core.scorer import sheet_of


def look(match):
    return match.position(), match.view(0), match.view(1)


def recorded(moves=300):
    """A match of several rounds, and how it looked after each move."""
    match = new_match(seed=3, target=5000)
    bots, looks = bots_for(match), [look(match)]
    for _ in range(moves):
        match.play(*next_move(match, bots))
        looks.append(look(match))
    assert match.view(0).round > 2
    return match, looks


def test_undo_goes_back_to_the_first_deal_and_redo_comes_all_the_way_forward():
    match, looks = recorded()
    for earlier in reversed(looks[:-1]):
        assert match.undo()
        assert look(match) == earlier
    assert not match.undo()
    for later in looks[1:]:
        assert match.redo()
        assert look(match) == later
    assert not match.redo()


def test_a_replay_can_jump_anywhere_without_counting_as_an_undo():
    match, looks = recorded()
    for index in Random(1).choices(range(len(looks)), k=100):
        match.go_to(index)
        assert look(match) == looks[index]
    assert not match.notes.undone


def test_doing_the_same_again_gives_the_same_cards_and_replies():
    match, looks = recorded()
    match.take_back_to(10)
    assert look(play_out(match, moves=290)) == looks[-1]


def test_a_new_move_drops_the_old_future_with_its_rounds_and_checkpoints():
    for index in (0, CHECKPOINT_EVERY - 1, CHECKPOINT_EVERY, CHECKPOINT_EVERY + 1):
        match, _ = recorded()
        match.go_to(index)
        straight = play_out(new_match(seed=3, target=5000), moves=index)
        for each in (match, straight):
            play_out(each, bots_for(each, "random"), moves=200)
        assert not match.redo()
        for place in (index + 200, 130, 64, 5):
            match.go_to(place)
            straight.go_to(place)
            assert (look(match), snapshot(match)) == (look(straight), snapshot(straight))


def test_undoing_a_draw_does_not_roll_the_reshuffle_again():
    match = given(["blue-1", "*"], top="red-1 red-2 red-3 red-4 red-6 red-5")
    first = when(match, "0: draw")
    match.undo()
    assert when(match, "0: draw") == first


def test_a_copy_goes_its_own_way():
    match, looks = recorded()
    twin = match.copy()
    twin.take_back_to(70)
    play_out(twin, bots_for(twin, "random"), moves=100)
    assert look(match) == looks[-1]
    match.go_to(130)
    assert look(match) == looks[130]


def test_undoing_a_win_takes_its_points_back_and_marks_the_next_win():
    match = given(["red-1", "wild blue-9"], "red-5", scores=[450, 7])
    when(match, "0: play red-1")
    assert (match.winners(), sheet_of(match).won_with_undo) == ((0,), False)
    match.undo()
    expect(match, scores=[450, 7], phase="play")
    assert (match.winners(), sheet_of(match).rounds) == ((), ())
    match.redo()
    sheet = sheet_of(match)
    assert (sheet.rounds[0].points, sheet.totals, sheet.used_undo(1)) == (59, (509, 7), True)
    assert sheet.won_with_undo


def test_the_score_sheet_has_a_row_for_each_round_up_to_where_the_match_stands():
    match = play_out(new_match(seats=3))
    sheet = sheet_of(match)
    assert (len(sheet.rounds), sheet.totals) == (match.view(0).round, match.view(0).scores)
    match.go_to(match.history.round_starts[2])
    assert sheet_of(match).rounds == sheet.rounds[:2]


@pytest.mark.parametrize(("undoes", "marked"), [(0, True), (1, False)])
def test_a_win_is_marked_only_for_the_winners_own_undo(undoes, marked, tmp_path):
    match = given(["red-1 red-2", "red-6 red-7 red-8"], "red-5", target=1)
    for seat, move in [(0, "play red-1 uno"), (1, "play red-6")]:
        match.play(seat, move)
        if seat == undoes:
            assert match.undo() and match.redo()
    match.play(0, "play red-2")
    save(match, tmp_path / "ours.jsonl")
    for sheet in (sheet_of(match), sheet_of(load(tmp_path / "ours.jsonl"))):
        assert (sheet.winners, sheet.used_undo(1), sheet.won_with_undo) == ((0,), marked, marked)
