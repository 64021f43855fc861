"""The ways to score, and the round that cannot end."""

import pytest
from msgspec.structs import replace

from tests.helpers import NAMES, bots_for, expect, given, new_match, play_out, snapshot, when
from uno_tui import IllegalMove, Match, Move, SetupError, load, save
from uno_tui.bots import create_bot
from uno_tui.bots.levels import LEVELS
from uno_tui.core import events as ev
from uno_tui.core.scorer import sheet_of
from uno_tui.storage.verify import verify

FOUR = ["red-1", "blue-2", "wild", "green-skip blue-4"]


@pytest.mark.parametrize(
    ("scoring", "scores"),
    [("standard", [76, 0, 0, 0]), ("lowest", [0, 2, 50, 24]), ("partners", [26, 0, 26, 0])],
)
def test_what_a_round_scores(scoring, scores):
    match = given(FOUR, "red-5", scoring=scoring)
    when(match, "0: play red-1")
    expect(match, scores=scores, phase="round-over", scoring=scoring)
    assert (match.winners(), list(sheet_of(match).totals)) == ((), scores)


@pytest.mark.parametrize(
    ("scoring", "before", "winners"),
    [
        ("partners", [490, 499, 490, 499], (0, 2)),
        ("lowest", [300, 100, 460, 90], (1,)),
        ("lowest", [102, 100, 460, 90], ()),
    ],
)
def test_who_wins_once_a_total_reaches_the_target(scoring, before, winners):
    match = given(FOUR, "red-5", scoring=scoring, scores=before)
    when(match, "0: play red-1")
    assert match.winners() == winners
    expect(match, phase="match-over" if winners else "round-over")
    assert match.undo() and match.winners() == ()


def test_partners_in_moo_score_a_round_each():
    hands = ["red-cow", "blue-pig", "farmer", "green-dog"]
    match = given(hands, "red-pig", edition="moo", scoring="partners")
    when(match, "0: play red-cow")
    assert (match.position().scores, match.winners()) == ([1, 0, 1, 0], (0, 2))


def test_a_number_of_rounds_ignores_the_target_and_goes_on_while_the_lead_is_shared():
    lengths = set()
    for seed in range(12):
        match = play_out(Match.new("moo", NAMES[:2], seed, target=1, rounds=2))
        lengths.add((match.view(0).round, tuple(sorted(match.position().scores))))
    assert lengths == {(2, (0, 2)), (3, (1, 2))}


@pytest.mark.parametrize(
    ("edition", "seats", "terms", "why"),
    [
        ("moo", 2, {"scoring": "lowest"}, "counts no hands"),
        ("classic", 2, {"scoring": "partners"}, "even number of players from 4 up, not 2"),
        ("classic", 5, {"scoring": "partners"}, "not 5"),
        ("classic", 2, {"scoring": ["golf"]}, "no way to score"),
        ("classic", 2, {"rounds": 0}, "rounds must be"),
        ("classic", 2, {"rounds": True}, "rounds must be"),
    ],
)
def test_terms_that_do_not_fit_are_refused(edition, seats, terms, why):
    with pytest.raises(SetupError, match=why):
        Match.new(edition, NAMES[:seats], **terms)


@pytest.mark.parametrize("terms", [{"scoring": "lowest"}, {"scoring": "partners"}, {"rounds": 2}])
def test_a_save_keeps_the_way_to_score_and_the_length(terms, tmp_path):
    match = play_out(Match.new("classic", NAMES[:4], 1, target=150, **terms))
    save(match, tmp_path / "m")
    assert snapshot(verify(tmp_path / "m")) == snapshot(match)


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_catches_a_partner(level):
    for seed in range(40):
        hands = ["wild4 red-1", "blue-1 blue-2", "green-1 green-2", "red-2 red-3"]
        match = given(hands, "red-5", scoring="partners")
        when(match, "0: play wild4 blue")
        assert create_bot(level, seed).react(match.view(2)) is None


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_challenges_a_partner(level, monkeypatch):
    bot = create_bot(level)
    monkeypatch.setattr(bot, "decide", lambda _: Move("challenge"))
    hands = ["wild4 red-1 red-2", "blue-1 blue-2", "green-1 green-2", "red-2 red-3"]
    match = given(hands, "red-5", scoring="partners")
    when(match, "0: play wild4 blue")
    view = match.view(1)
    assert str(bot.choose(view)) == "challenge"
    assert str(bot.choose(replace(view, attack=replace(view.attack, seat=3)))) == "accept"


def two_reverses(**more):
    hands = ["green-1 green-3", "green-2 green-4", "*"]
    position = {"edition": "classic", "rules": "force-play", "direction": -1} | more
    return given(hands, "blue-reverse yellow-reverse", **position)


def test_a_round_that_goes_nowhere_is_won_by_the_hand_worth_least(tmp_path):
    match = two_reverses(target=1)
    play_out(match, bots_for(match, "random"), moves=200)
    events = match.view(0).events
    assert sum(isinstance(event, ev.Reshuffled) for event in events) == 50
    assert (type(events[-3]), match.winners(), match.position().scores) == (
        ev.Blocked,
        (0,),
        [1196, 0, 0],
    )
    save(match, tmp_path / "m")
    assert snapshot(verify(tmp_path / "m")) == snapshot(match)


def test_a_card_from_the_hand_starts_the_count_again():
    match = new_match()
    match.history.state.idle = 50
    when(match, f"{match.turn}: {match.legal_moves(match.turn)[0]}")
    assert match.history.state.idle == 0


@pytest.mark.parametrize("swap", [1.0, True, "1", [1]])
def test_a_seat_that_only_looks_like_one_is_refused_and_changes_nothing(swap, tmp_path):
    match = given(["red-7 red-1 red-2", "blue-1"], "red-5", rules="seven-zero")
    before, odd = snapshot(match), Move("play", "red-7", swap=swap)
    with pytest.raises(IllegalMove):
        match.play(0, odd)
    assert str(odd) and snapshot(match) == before
    match.play(0, Move("play", "red-7", swap=1, uno=0))
    save(match, tmp_path / "m")
    assert load(tmp_path / "m").history.steps[1].move == "play red-7 swap 1"
