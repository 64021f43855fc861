import pytest

from tests.bots.test_strong import any_match, small_budget  # noqa: F401
from tests.helpers import bots_for, given, when
from uno_tui import Move
from uno_tui.bots.coach import hint, reason
from uno_tui.bots.features import candidates
from uno_tui.bots.review import judge
from uno_tui.bots.turns import next_move
from uno_tui.text.names import Names


def why(match, move):
    return reason(match.view(0), Move.parse(move), Names.of(match, 0))


def test_the_reason_counts_what_was_really_drawn_on():
    match = given(
        ["green-1 green-2 red-1 red-2", "blue-3 blue-4"], "green-5", "red-8 red-9", turn=1
    )
    when(match, "1: draw", "1: pass")
    assert why(match, "play green-1") == "Bo drew on green, and may have none"
    when(match, "0: play green-1", "1: draw", "1: pass")
    assert why(match, "play green-2") == "Bo drew on green twice, and may have none"
    assert "drew" not in why(match, "play red-1")


def test_a_reason_to_prefer_a_move_is_not_true_of_the_other():
    match = given(
        ["green-1 green-draw2 red-1 red-2", "blue-3 blue-4 blue-6"], "green-5", "red-8 red-9"
    )
    when(match, "0: draw", "0: pass", "1: draw", "1: pass")
    view, names, better = match.view(0), Names.of(match, 0), Move.parse("play green-1")
    assert "drew on green" in reason(view, better, names)
    assert "drew" not in reason(view, better, names, Move.parse("play green-draw2"))


def test_a_hint_never_points_out_a_catch():
    match = given(["red-1 green-2 green-3", "red-7 blue-4"], "red-5", turn=1)
    when(match, "1: play red-7")
    move, words = hint(match.view(0), Names.of(match, 0))
    assert move.kind != "catch" and "catch" not in words.lower()


@pytest.mark.parametrize("seed", range(9))
def test_there_is_a_reason_for_any_move(seed):
    match = any_match(seed)
    bots = bots_for(match)
    while match.phase not in ("round-over", "match-over") and match.history.at < 80:
        view = match.view(match.turn)
        assert all(reason(view, move, Names.of(match)) for move in candidates(view))
        match.play(*next_move(match, bots))


def test_a_review_marks_a_blunder_and_not_a_toss_up(monkeypatch):
    monkeypatch.setattr("uno_tui.bots.search.BATCH", 60)
    sure_win = given(["red-skip red-1", "green-1"], "red-9", edition="classic").view(0)
    blunder = judge(0, sure_win, Move.parse("play red-1 uno"))
    assert str(blunder.better) == "play red-skip"
    assert blunder.cost == pytest.approx(1 - blunder.chance)
    even = given(["red-1 red-2 blue-7 blue-8", "green-1 green-3 green-4"], "red-9").view(0)
    assert [judge(n, even, Move.parse(f"play red-{n}")).better for n in (1, 2)] == [None, None]
