"""What one seat may know."""

import pytest

from tests.helpers import given, when
from uno_tui.core import events as ev


def seen(match, seat, kind):
    return [event for event in match.view(seat).events if isinstance(event, kind)]


def test_a_bluff_looks_just_like_an_honest_play_until_it_is_challenged():
    honest, bluff = (
        given([f"wild4 {card} green-1", "blue-1", "yellow-1"], "red-5")
        for card in ("green-2", "red-2")
    )
    for match in (honest, bluff):
        when(match, "0: play wild4 green")
    assert honest.view(1) == bluff.view(1)
    assert honest.onlooker_view() == bluff.onlooker_view()
    assert honest.view(0) != bluff.view(0)


def test_only_the_challenger_is_shown_the_hand_as_it_was_at_the_play():
    match = given(["wild4 red-2", "blue-1", "yellow-1"], "red-5")
    when(match, "0: play wild4 green", "2: catch", "1: challenge")
    assert seen(match, 1, ev.Challenged) == [ev.Challenged(1, 0, True, ("red-2",))]
    assert seen(match, 2, ev.Challenged) == [ev.Challenged(1, 0, True, ("?",))]


def test_a_draw_that_fits_looks_just_like_one_that_does_not():
    fits, useless = (given(["green-1", "blue-1"], "red-5", card) for card in ("red-1", "blue-9"))
    for match in (fits, useless):
        when(match, "0: draw")
    assert fits.view(1) == useless.view(1)


def test_king_pigs_player_sees_the_count_and_the_stopper_but_no_faces():
    match = given(["king-pig red-1 red-2", "blue-1", "yellow-1"], "red-5", "wild blue-2")
    when(match, "0: play king-pig blue")
    assert [(e.seat, e.cards) for e in seen(match, 0, ev.Drew)] == [(1, ("?",)), (2, ("?",))]
    assert seen(match, 0, ev.PigDealt) == [ev.PigDealt("blue", 2)]


def test_a_view_cannot_be_changed_and_does_not_follow_the_match():
    match = given(["red-1 red-2 red-3", "blue-1"], "red-5")
    view = match.view(0)
    before = repr(view), hash(view)
    with pytest.raises(AttributeError):
        view.turn = 1
    when(match, "0: play red-1")
    match.view(0)
    assert (repr(view), hash(view)) == before
    assert not hasattr(view, "seed")
