"""Seats that leave a round, beyond the worked examples."""

import pytest

from tests.helpers import NAMES, expect, given, legal, refusal, when
from uno_tui import Match, SetupError
from uno_tui.core import events as ev
from uno_tui.core.scorer import sheet_of

HAND_OF_24 = " ".join(f"{color}-{n}" for color in ("green", "yellow") for n in "112233445566")


def test_no_mercy_is_as_its_sheet_says():
    match = Match.new("no-mercy", NAMES[:6], 1, rules=["mercy", "jump-in"])
    assert (len(match.game.deck), match.view(0).target) == (168, 1000)
    always = {"stack-up", "seven-zero", "draw-to-match", "force-play", "number-start", "mercy"}
    assert (
        set(match.position().rules) == set(match.view(0).rules) == always | {"must-play", "jump-in"}
    )
    assert match.edition.points(["wild-draw6", "red-draw4", "red-7"]) == 77


@pytest.mark.parametrize(
    ("edition", "game", "why"),
    [
        ("no-mercy", {"scoring": "partners"}, "partners cannot"),
        ("classic", {"scoring": "partners", "rules": ["mercy"]}, "partners cannot"),
        ("no-mercy", {"extras": {"wild-swap": 1}}, "no extra wilds"),
        ("moo", {"rules": ["mercy"]}, "no house rule"),
    ],
)
def test_what_does_not_go_with_mercy_is_refused(edition, game, why):
    with pytest.raises(SetupError, match=why):
        Match.new(edition, NAMES[:4], 1, **game)


@pytest.mark.parametrize(
    ("hands", "rest", "why"),
    [
        (["red-1", "", "red-2"], {"out": [1]}, "only under the rule mercy"),
        (["red-1", ""], {"out": [1], "rules": "mercy"}, "two seats"),
        (["", "red-1", "red-2"], {"out": [0], "rules": "mercy"}, "in turn"),
        (["red-1", "red-3", "red-2"], {"out": [1], "rules": "mercy"}, "has no cards"),
        (["red-1", "", "red-2"], {"out": [1, 1], "rules": "mercy"}, "each once"),
        (["red-1", f"{HAND_OF_24} red-2"], {"rules": "mercy"}, "hold 25"),
    ],
)
def test_a_position_that_cannot_be_is_refused(hands, rest, why):
    with pytest.raises(SetupError, match=why):
        given(hands, "red-5", edition="classic", **rest)


def test_the_last_one_in_wins_at_once_though_they_forgot_to_call():
    match = given(["red-draw2 red-1", HAND_OF_24], "red-5", edition="classic", rules="mercy")
    when(match, "0: play red-draw2")
    expect(match, phase="round-over", scores=[250, 0], out=[1], sizes=[1, 0])
    assert legal(match, 1) == ["deal"] and not match.history.state.exposed
    assert (sheet_of(match).rounds[0].worths, sheet_of(match).rounds[0].out) == ((1, 250), (1,))
    when(match, "1: deal")
    assert match.position().out == [] and match.view(0).out == ()


def test_undo_brings_a_seat_back_with_its_hand():
    match = given([HAND_OF_24, "red-1", "red-2"], "red-9", edition="classic", rules="mercy")
    when(match, "0: draw")
    expect(match, out=[0], turn=1)
    assert refusal(match, "0: draw") == "You are out of this round"
    match.undo()
    expect(match, out=[], turn=0, sizes=[24, 1, 1])


def test_king_pig_deals_on_to_the_others():
    hands = ["king-pig red-1 red-2", HAND_OF_24, "red-3"]
    match = given(hands, "red-5", "green-9 green-8 blue-1", rules="mercy")
    when(match, "0: play king-pig blue")
    expect(match, out=[1], sizes=[2, 0, 3], turn=2)


def test_everybody_sees_what_a_roulette_turns_up():
    hands = ["wild-roulette red-1 red-2", "red-3", "red-4"]
    match = given(hands, "red-5", "green-9 blue-1", "no-mercy")
    when(match, "0: play wild-roulette")
    expect(match, color=None, phase="color", turn=1)
    when(match, "1: color blue")
    assert ev.Drew(1, ("green-9", "blue-1"), "roulette") in match.view(2).events
