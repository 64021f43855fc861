"""The host: where undo and redo stop, who sits where, and when people get a moment to react."""

import pytest

from tests.helpers import given, new_match, play_out, refusal, snapshot, when
from uno_tui import SetupError, load
from uno_tui.core.setup import Player
from uno_tui.host.host import Host, branch, lone_move

HANDS = ["red-1 red-2 red-3 red-4", "red-6 red-7 red-8 red-9"]


@pytest.fixture
def hosting():
    """Starts a host whose seat 1 is a bot, and closes it afterwards."""
    hosts = []

    def start(match, bot="normal"):
        match.reseat([match.players[0], Player("Bo", bot), *match.players[2:]])
        hosts.append(Host.start(match))
        return hosts[-1]

    yield start
    for host in hosts:
        host.close()


def make(host, *moves):
    for move in moves:
        host.play(int(move[0]), move[3:])


def test_undo_and_redo_step_over_the_bots_moves_to_the_persons_decisions(hosting):
    host = hosting(given(HANDS, "red-5"))
    assert (host.undo_point(), host.redo_point()) == (None, None)
    make(host, "0: play red-1", "1: play red-6", "0: play red-2", "1: play red-7")
    stops = []
    for point in (host.undo_point, host.redo_point):
        while (index := point()) is not None:
            host.go_to(index)
            stops.append(index)
    assert stops == [2, 0, 2, 4]


@pytest.mark.parametrize(("drawn", "point"), [("blue-9", 0), ("red-0", 1)])
def test_a_pass_is_a_decision_only_if_the_drawn_card_fitted(drawn, point, hosting):
    host = hosting(given(HANDS, "red-5", drawn))
    make(host, "0: draw", "0: pass", "1: play red-6")
    assert host.undo_point() == point


def test_a_catch_and_a_lone_accept_are_not_decisions(hosting):
    host = hosting(given([HANDS[0], "red-draw2 red-9"], "red-5", rules="stacking"))
    make(host, "0: play red-1", "1: play red-draw2")
    assert str(lone_move(host.match.view(0))) == "accept"
    make(host, "0: catch", "0: accept")
    assert host.undo_point() == 0


def test_undo_reaches_into_a_finished_round_and_says_so(hosting):
    host = hosting(given(["red-1 red-2 red-3", "red-6"], "red-5"))
    make(host, "0: play red-1")
    assert not host.reopens_a_round(0)
    for move in ("1: play red-6", "0: deal"):
        make(host, move)
        assert (host.undo_point(), host.reopens_a_round(0)) == (0, True)


def test_undo_and_redo_outlast_a_resume(hosting):
    host = hosting(new_match())
    play_out(host.match, moves=30, through=host)
    host.go_to(host.undo_point())
    host.close()
    resumed = Host.resume(host.journal.path)
    resumed.close()
    assert snapshot(resumed.match) == snapshot(host.match)
    assert (resumed.undo_point(), resumed.redo_point()) == (host.undo_point(), 30)


def test_a_refused_move_or_name_is_not_written_down(hosting):
    host = hosting(given(HANDS, "red-5"))
    before = host.journal.path.read_bytes()
    with pytest.raises(ValueError, match=refusal(host.match, "1: draw")):
        host.play(1, "draw")
    with pytest.raises(SetupError, match="two players"):
        host.reseat([Player("Ann"), Player("Ann")])
    assert host.journal.path.read_bytes() == before


def test_a_bot_takes_a_guests_seat_and_the_guest_takes_it_back(hosting):
    host = hosting(given(HANDS, "red-5"), bot=None)
    assert (host.people, host.has_curtain, host.bot(1)) == ([0, 1], True, None)
    host.reseat([Player("Ann"), Player("Bo", "random")])
    assert (host.people, host.has_curtain) == ([0], False)
    assert load(host.journal.path).players[1].bot == "random"
    host.reseat([Player("Ann"), Player("Bea")])
    assert load(host.journal.path).players[1] == Player("Bea")


def test_a_level_from_a_later_version_still_plays(hosting):
    host = hosting(given(HANDS, "red-5", turn=1), bot="grandmaster")
    assert host.bot(1).choose(host.match.view(1)) in host.match.legal_moves(1)


@pytest.mark.parametrize("move", ["0: play red-1", "0: play red-1 uno"])
def test_the_moment_to_catch_comes_whether_or_not_there_was_a_call(move, hosting):
    host = hosting(given(["red-1 red-2", HANDS[1]], "red-5"))
    assert not host.invites_reflexes()
    make(host, move)
    assert host.invites_reflexes()


def test_a_branch_leaves_the_later_moves_and_the_original_behind():
    match = given(HANDS, "red-5")
    when(match, "0: play red-1", "1: play red-6")
    match.go_to(1)
    before, twin = snapshot(match), branch(match, 0)
    assert not twin.redo()
    when(twin, "1: play red-9")
    assert snapshot(match) == before
