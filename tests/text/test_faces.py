"""Whoever can meet at a table can be told apart there."""

from itertools import combinations
from math import dist
from typing import get_args

import pytest

from uno_tui.art.portraits import SIDES, portrait_letters, portrait_pixels
from uno_tui.core.editions import EDITIONS
from uno_tui.core.sheet import Entrant
from uno_tui.text.banter import Mood
from uno_tui.text.cast import cast_of, characters, faces, own_face

CLEARLY = 80  # apart in RGB, whose longest diagonal is 441


def everybody(edition):
    return [*faces().values(), *cast_of(edition)]


def colours(who, side):
    rows = portrait_pixels(who, "calm", side)
    return [pixel and bytes.fromhex(pixel[1:]) for row in rows for pixel in row]


def differ(one, other):
    return dist(one, other) > CLEARLY if one and other else one != other


@pytest.mark.parametrize("side", [6, 8, 12])
@pytest.mark.parametrize("edition", EDITIONS)
def test_any_two_faces_differ_clearly_in_a_third_of_their_pixels(edition, side):
    drawn = {who.name: colours(who, side) for who in everybody(edition)}
    shares = {
        (a, b): sum(map(differ, drawn[a], drawn[b])) / side**2 for a, b in combinations(drawn, 2)
    }
    assert {pair: share for pair, share in shares.items() if share < 1 / 3} == {}


@pytest.mark.parametrize("edition", EDITIONS)
def test_without_colour_no_two_faces_are_the_same(edition):
    cast = everybody(edition)
    assert len({tuple(portrait_letters(who, "calm")) for who in cast}) == len(cast)


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_face_is_square_in_every_mood_and_size(edition):
    for who in everybody(edition):
        for side in SIDES:
            for mood in get_args(Mood):
                assert [len(row) for row in portrait_pixels(who, mood, side)] == [side] * side


def test_a_picked_face_is_kept_and_whoever_has_none_gets_one_that_is_free():
    liked = own_face("Bo")
    players = (Entrant("Bo"), Entrant("Ann", face=liked), Entrant("Cy", face="from-a-later-one"))
    pictures = [who.picture for who in characters("classic", players)]
    assert pictures[1] == liked and len(set(pictures)) == 3
