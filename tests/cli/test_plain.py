import pytest

from tests.helpers import given, own_library, when, with_bots
from tests.mercy import merciless, with_ann_out
from uno_tui import load, save
from uno_tui.core.editions import EDITIONS


@pytest.fixture
def resume(uno, tmp_path):
    """Plays typed lines from a position, and gives the output and the moves that were saved."""

    def run(match, *lines):
        save(match, tmp_path / "m.jsonl")
        status, out, _ = uno("resume", tmp_path / "m.jsonl", "--plain", typed="\n".join(lines))
        assert status == 0
        history = load(tmp_path / "m.jsonl").history
        return out, [f"{step.seat}: {step.move}" for step in history.steps[1 : history.at + 1]]

    return run


def facing(hand, other="blue-1 blue-2 blue-3", **position):
    return with_bots(given([hand, other], "red-5", **position), 1)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_whole_match_is_played_from_a_pipe(uno, edition):
    arguments = ("play", "--plain", "--edition", edition, "--seed", 1, "--target", 2)
    status, out, _ = uno(*arguments, typed="1\n\n" * 500)
    assert status == 0 and "the match!" in out and out.isascii()
    assert uno("verify", own_library().entries()[0].id)[0] == 0


@pytest.mark.parametrize(
    "typed",
    ["play wild4 blue uno", "WILD4  Blue UNO\r", "wild draw four blue uno", "4 uno",
     "play Wild Draw Four and name blue uno"],
)  # fmt: skip
def test_a_move_can_be_typed_in_many_ways(resume, typed):
    assert resume(facing("wild4 green-1"), typed)[1][0] == "0: play wild4 blue uno"


def test_nonsense_is_explained_and_the_end_of_input_leaves_the_match_saved(resume):
    out, moves = resume(facing("red-1 green-7"), "frob", "99", "green 7")
    assert all(
        words in out for words in ("not a move", "no move 99", "neither red nor 5", "is saved")
    )
    assert moves == []


def test_undo_and_redo(resume):
    match = facing("red-1 red-2 red-3", "red-7 red-8 red-9")
    assert resume(match, "red 1", "undo")[1] == []
    assert len(resume(match, "red 1", "undo", "redo")[1]) == 2


def test_a_missed_call_can_be_caught(resume, monkeypatch):
    monkeypatch.setattr("uno_tui.bots.simple.RandomBot.calls", 0)
    assert "0: catch" in resume(facing("red-1 red-2 red-3", "red-7 blue-2"), "red 1", "catch")[1]


def test_several_people_take_turns_and_name_themselves_out_of_turn(resume):
    match = given(["red-1 red-2", "blue-8 blue-9", "green-3 green-4"], "red-5")
    out, moves = resume(match, "go", "red 1", "hand", "Bo: red 9", "cy: catch")
    assert moves == ["0: play red-1", "2: catch"]
    assert "blue 8" not in out and "You hold no" not in out


def test_a_damaged_save_goes_on_in_a_copy_if_wanted(uno, tmp_path):
    path = tmp_path / "m.jsonl"
    save(facing("red-1 red-2 red-3"), path)
    path.write_bytes(path.read_bytes() + b"what?\n")
    assert (uno("resume", path, "--plain", typed="no\n")[0], own_library().entries()) == (1, [])
    status, out, _ = uno("resume", path, "--plain", typed="yes\n")
    assert status == 0 and "line 3 is damaged" in out and len(own_library().entries()) == 1


@pytest.mark.parametrize("calls", [0, 1])
def test_the_stop_to_catch_comes_whether_or_not_the_call_was_made(resume, monkeypatch, calls):
    monkeypatch.setattr("uno_tui.bots.simple.RandomBot.calls", calls)
    monkeypatch.setattr("uno_tui.bots.simple.RandomBot.catches", 1)
    hands = ["red-1 red-2 red-3", "blue-1 blue-2 blue-3", "red-7 blue-4"]
    out, moves = resume(with_bots(given(hands, "red-5", turn=2), 1, 2))
    assert len(moves) == 1 and "Cy has 1 left. Press Enter to go on" in out


def test_a_finished_round_is_replayed_with_its_draws(resume, uno):
    match = with_bots(given(["red-1", "blue-9"], "red-5", "green-4", turn=1), 1)
    out, _ = resume(match, "replay", "red 1", "replay 2", "replay")
    assert "No round has been finished" in out and "The finished rounds are 1 to 1" in out
    assert out.index("Bo draws green 4") > out.index("Press Enter to deal")
    assert "wins the match!" in uno("replay", "moo", "--plain")[1]


def test_seats_and_names_are_changed_by_typing(resume):
    match = given(["red-1 red-2 red-3", "red-7 blue-1 blue-2"], "red-5", turn=1)
    out, moves = resume(match, "seat bo genius", "rename bo to Bea", "seat bea hard", "players")
    assert "random, easy" in out and "Ann, a person.\nBea, hard bot." in out
    assert moves == ["1: play red-7"]


@pytest.mark.parametrize("first", ["hand", "hint"])
def test_the_coach_hints_and_reviews_but_not_a_move_after_a_hint(resume, first):
    out, _ = resume(facing("red-skip red-1", "red-7"), first, "red 1 uno", "", "review")
    assert ("Round 1. You chose to play red 1. Better to" in out) == (first == "hand")
    assert first == "hand" or "Play red Block: " in out


def test_a_match_can_be_reviewed_after_its_end_whatever_is_left_in_the_pipe(resume):
    match = facing("red-skip red-1", "red-7", target=1)
    out, _ = resume(match, "red 1 uno", "", "1", "draw", "review", "review bo", "review cy")
    after = out[out.index("wins the match!") :]
    assert "Round 1. You chose to play red 1" in after and "No move was clearly worse" in after
    assert "The players are Ann, Bo" in after and "The match is over" not in after


def test_a_number_is_never_read_from_another_persons_list(resume):
    match = given(["red-1 red-2", "red-5 blue-9"], "red-5", rules="jump-in")
    out, moves = resume(match, "Bo: 1")
    assert moves == [] and "Name the move" in out


def test_whoever_is_out_can_watch_the_rest_of_the_round_or_skip_it(resume):
    watched, _ = resume(with_bots(with_ann_out(), 1, 2), "hand", "watch")
    skipped, moves = resume(with_bots(with_ann_out(), 1, 2), "skip")
    for out in (watched, skipped):
        assert "You are out of this round. You watch" in out and "wins the round" in out
        assert "You are out, and count 250 points" in out and "Your hand" not in out
    assert "The round ends like this" in skipped and skipped.count(" plays ") < 7 < len(moves)
    assert watched.count(" plays ") > skipped.count(" plays ")


def test_whoever_is_out_can_undo_and_play_on(resume):
    match = merciless(["wild-draw10 19", "9", "wild-draw6 9"], turn=2)
    when(match, "2: play wild-draw6 red")
    _, moves = resume(with_bots(match, 1, 2), "accept", "undo", "wild draw ten red")
    assert moves[1] == "0: play wild-draw10 red" and len(moves) > 2
