"""The cast, what it says, and what a seat is told of its own fortunes."""

import pytest

from tests.helpers import bots_for, given, new_match, when
from uno_tui.art import sprites
from uno_tui.bots.turns import next_move
from uno_tui.core.editions import EDITIONS
from uno_tui.core.sheet import Entrant
from uno_tui.text import banter
from uno_tui.text.cast import cast_of, characters
from uno_tui.text.names import Names
from uno_tui.text.recent import since_your_turn


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_there_is_a_character_for_every_seat_with_its_picture_and_lines(edition):
    cast = cast_of(edition.id)
    assert len({who.name for who in cast}) == edition.most_players
    for who in cast:
        assert who.picture in sprites.sheet("portraits").pictures
        assert all(0 < len(getattr(who.says, name)) <= 26 for name in who.says.__struct_fields__)


def test_a_bot_of_an_old_save_borrows_a_free_character_and_people_say_nothing():
    players = (Entrant("Bo", "easy"), Entrant("Pip", "hard"), Entrant("Truffle"))
    old, pip, person = characters("angry-birds", players)
    assert (old.name, pip.name, person.says.hit) == ("Truffle", "Pip", "")


@pytest.mark.parametrize("edition", EDITIONS)
def test_faces_and_lines_are_the_same_whatever_is_seen_of_the_hands_and_lines_are_few(edition):
    moves, lines = 0, 0
    for seed in range(6):
        match, last = new_match(edition, 4, seed, target=1), None
        bots, cast = bots_for(match), cast_of(edition)
        while match.phase != "match-over":
            match.play(*next_move(match, bots))
            # Only the onlooker sees no hand, and only each seat its own.
            views = [match.onlooker_view(), *map(match.view, range(4))]
            (reaction,) = {(tuple(banter.moods(v)), banter.remark(v, cast)) for v in views}
            moves, lines, last = moves + 1, lines + (reaction[1] not in (None, last)), reaction[1]
    assert moves / 40 < lines < moves / 8


def test_a_victim_is_cross_and_an_attacker_glad():
    match = given(["red-draw2 red-1 red-2 red-3", "blue-1 blue-2", "blue-3"], "red-5")
    when(match, "0: play red-draw2")
    assert banter.moods(match.view(0)) == ["glad", "cross", "sly"]


def test_what_happened_to_a_seat_stays_until_it_has_had_its_turn():
    hands = ["red-1 red-2", "red-draw2 king-pig red-4 red-6", "red-7 red-8 red-9"]
    match = given(hands, "red-5", "blue-1 blue-2 blue-3 blue-4 blue-5 green-1")
    when(match, "0: play red-1", "2: catch", "1: play red-4", "2: play red-7")
    names = Names.of(match, 0)
    assert since_your_turn(match.view(0), names) == "+2 caught"
    when(match, "0: play red-2", "1: play red-draw2")
    assert since_your_turn(match.view(0), names) == ""
    assert since_your_turn(match.view(2), names) == "+2 from Bo, missed a turn"
