"""Setting up a match: from names and choices, or from a position."""

import msgspec
import pytest

from tests.helpers import NAMES, expect, given, new_match, play_out
from uno_tui import Match, SetupError
from uno_tui.core.setup import Player


@pytest.mark.parametrize("name", ["[/]", "Zoë", "山田", "=1+1", "x" * 20, "山" * 10, "👩‍👩‍👧"])
def test_a_name_is_kept_as_typed(name):
    assert Match.new("classic", [name, "Bo"]).players[0].name == name


@pytest.mark.parametrize(
    ("player", "reason"),
    [
        ("", "cannot be empty"),
        (" \u200b", "cannot be empty"),
        ("x" * 21, "room for 20 letters"),
        ("山" * 11, "room for 20 letters"),
        ("a\nb", "cannot be shown"),
        ("\x1b[2J", "cannot be shown"),
        ("a\u202eb", "cannot be shown"),
        ("a\udc80", "cannot be shown"),
        (" ZOE\u0308", "two players are called"),
        (7, "must be text"),
        (Player("Bo", "\x1b[2J"), "cannot be shown"),
        (Player("Bo", "normal", 2**63), "fits in 64 bits"),
    ],
    ids=ascii,
)
def test_a_bad_player_is_refused(player, reason):
    with pytest.raises(SetupError, match=reason):
        Match.new("classic", ["Zoë", player])


@pytest.mark.parametrize(
    ("choice", "reason"),
    [
        ({"edition": "flip"}, "no edition 'flip'; there are angry-birds, classic, moo"),
        ({"players": ["Ann"]}, "2 to 10 players, not 1"),
        ({"players": [*NAMES, "Kit"]}, "2 to 10 players, not 11"),
        ({"edition": "moo", "players": NAMES[:5]}, "2 to 4 players, not 5"),
        ({"players": "Ann"}, "a list of names"),
        ({"rules": ["bonus-cards"]}, "Classic UNO has no house rule 'bonus-cards'"),
        ({"target": 0}, "from 1 to"),
        ({"target": True}, "whole number"),
        ({"seed": True}, "whole number"),
        ({"seed": 1.5}, "whole number"),
    ],
)
def test_a_bad_choice_is_refused(choice, reason):
    with pytest.raises(SetupError, match=reason):
        Match.new(**{"edition": "classic", "players": NAMES[:2], **choice})


def test_rules_are_off_unless_named_and_their_order_does_not_matter():
    expect(new_match("angry-birds"), rules=[], target=500)
    expect(new_match("moo"), rules=[], target=1)
    expect(new_match(rules=["jump-in", "stacking", "jump-in"]), rules=["stacking", "jump-in"])


def test_a_position_has_defaults_and_a_whole_deck():
    match = given(["red-5 wild", "blue-1"], "red-9", "green-2", edition="classic")
    position = msgspec.to_builtins(match.position())
    draw = position.pop("draw")
    assert (draw[0], len(draw)) == ("green-2", 104)
    assert position == {
        "edition": "classic",
        "rules": [],
        "hands": [["red-5", "wild"], ["blue-1"]],
        "discard": ["red-9"],
        "color": "red",
        "turn": 0,
        "direction": 1,
        "dealer": 1,
        "scores": [0, 0],
        "target": 500,
        "phase": "play",
        "scoring": "standard",
        "extras": {},
        "hand_sizes": [7, 7],
        "out": [],
    }


def test_a_star_stands_for_the_cards_not_named():
    expect(given(["red-1", "blue-1 *"], "red-5"), sizes=[1, 110], draw=[])
    assert given(["red-1", "blue-1"], "red-5", "* red-0").position().draw[-1] == "red-0"


def test_the_position_of_a_match_starts_another_in_the_same_place():
    match = play_out(new_match("angry-birds", 4, rules=["bonus-cards"]), moves=40)
    position = msgspec.structs.replace(match.position(), phase="play")
    assert Match.from_position(match.position()).position() == position


def test_changing_a_position_does_not_change_the_match():
    match = given(["red-1", "blue-1"], "red-5")
    position = match.position()
    for pile in (position.hands[0], position.draw, position.discard, match.legal_moves(0)):
        pile.clear()
    expect(match, sizes=[1, 1], draw_size=109, top="red-5")
    assert len(match.legal_moves(0)) == 2


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"hands": [["red-0", "red-0"], ["blue-1"]]}, "has 1 of 'red-0', not 2"),
        ({"hands": [["king-pig"], ["blue-1"]]}, "has 0 of 'king-pig'"),
        ({"hands": [[], ["blue-1"]]}, "no hand can be empty"),
        ({"hands": [["*"], ["*"]]}, "only one"),
        ({"discard": ["wild"]}, "needs a color"),
        ({"color": "blue"}, "cannot be blue with red-5 on top"),
        ({"turn": 2}, "seats from 0 to 1"),
        ({"direction": 0}, "1 or -1"),
        ({"scores": [500, 0]}, "below the target"),
        ({"scores": [1]}, "each seat"),
        ({"colour": "red"}, "unknown field `colour`"),
    ],
)
def test_an_impossible_position_is_refused(change, reason):
    position = {"edition": "classic", "hands": [["red-1"], ["blue-1"]], "discard": ["red-5"]}
    with pytest.raises(SetupError, match=reason):
        Match.from_position({**position, **change})
