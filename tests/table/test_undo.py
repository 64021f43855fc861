"""Where undo and redo stop, and who sits where."""

import pytest

from tests.helpers import given, new_match, play_out, refusal, resume, snapshot, when
from uno_tui import SetupError, load
from uno_tui.core.setup import Player
from uno_tui.table.pacing import lone_move
from uno_tui.table.protocol import Viewpoint
from uno_tui.table.replay import Replay
from uno_tui.table.saved_match import SavedMatch
from uno_tui.table.undo import redo_point, reopens_a_round, undo_point

HANDS = ["red-1 red-2 red-3 red-4", "red-6 red-7 red-8 red-9"]


@pytest.fixture
def start(library):
    """Starts a game whose seat 1 is a bot, and closes it afterwards."""
    games = []

    def start(match, bot="normal"):
        match.reseat([match.players[0], Player("Bo", bot), *match.players[2:]])
        games.append(SavedMatch.start(match, library))
        return games[-1]

    yield start
    for game in games:
        game.journal.close()


def test_undo_and_redo_step_over_the_bots_moves_to_the_persons_decisions(start):
    game = start(match := given(HANDS, "red-5"))
    assert (undo_point(match, [0], private=True), redo_point(match, [0], private=True)) == (
        None,
        None,
    )
    when(match, "0: play red-1", "1: play red-6", "0: play red-2", "1: play red-7")
    stops = []
    for point in (undo_point, redo_point):
        while (index := point(match, [0], private=True)) is not None:
            game.go_to(index)
            stops.append(index)
    assert stops == [2, 0, 2, 4]


@pytest.mark.parametrize(("drawn", "point"), [("blue-9", 0), ("red-0", 1)])
def test_a_pass_is_a_decision_only_if_the_drawn_card_fitted(drawn, point, start):
    start(match := given(HANDS, "red-5", drawn))
    when(match, "0: draw", "0: pass", "1: play red-6")
    assert undo_point(match, [0], private=True) == point


def test_a_catch_and_a_lone_accept_are_not_decisions(start):
    start(match := given([HANDS[0], "red-draw2 red-9"], "red-5", rules="stacking"))
    when(match, "0: play red-1", "1: play red-draw2")
    assert str(lone_move(match.view(0))) == "accept"
    when(match, "0: catch", "0: accept")
    assert undo_point(match, [0], private=True) == 0


def test_undo_reaches_into_a_finished_round_and_says_so(start):
    start(match := given(["red-1 red-2 red-3", "red-6"], "red-5"))
    when(match, "0: play red-1")
    assert not reopens_a_round(match, 0)
    for move in ("1: play red-6", "0: deal"):
        when(match, move)
        assert (undo_point(match, [0], private=True), reopens_a_round(match, 0)) == (0, True)


def test_undo_and_redo_outlast_a_resume(start):
    game = start(new_match())
    play_out(game.match, moves=30, through=game)
    game.go_to(undo_point(game.match, [0], private=True))
    game.journal.close()
    resumed = resume(game.journal.path)
    resumed.journal.close()
    assert snapshot(resumed.match) == snapshot(game.match)
    assert (
        undo_point(resumed.match, [0], private=True),
        redo_point(resumed.match, [0], private=True),
    ) == (undo_point(game.match, [0], private=True), 30)


def test_the_score_sheet_follows_an_undo_across_rounds(start):
    game = start(given(["red-1 red-2", "red-6"], "red-5"))
    for seat, move in [(0, "play red-1"), (1, "play red-6"), (0, "deal")]:
        game.play(seat, move)
    assert game.sheet.totals == (0, 2)
    game.go_to(0)
    for seat, move in [(0, "play red-2"), (1, "play red-6")]:
        game.play(seat, move)
    assert game.sheet.totals == (0, 1)


def test_a_refused_move_or_name_is_not_written_down(start):
    game = start(given(HANDS, "red-5"))
    before = game.journal.path.read_bytes()
    with pytest.raises(ValueError, match=refusal(game.match, "1: draw")):
        game.play(1, "draw")
    with pytest.raises(SetupError, match="two players"):
        game.reseat([Player("Ann"), Player("Ann")])
    assert game.journal.path.read_bytes() == before


def test_a_bot_takes_a_seat_and_a_person_takes_it_back(start):
    game = start(given(HANDS, "red-5"), bot=None)
    game.reseat([Player("Ann"), Player("Bo", "random")])
    assert load(game.journal.path).players[1].bot == game.sheet.players[1].bot == "random"
    game.reseat([Player("Ann"), Player("Bea")])
    assert load(game.journal.path).players[1] == Player("Bea")


def test_a_branch_leaves_the_later_moves_and_the_original_behind():
    match = given(HANDS, "red-5")
    when(match, "0: play red-1", "1: play red-6")
    before, replay = snapshot(match), Replay(match)
    twin = replay.branch(Viewpoint(1, 0))
    assert not twin.redo()
    when(twin, "1: play red-9")
    assert snapshot(match) == before
