import json
import re

import pytest

from tests.helpers import run_uno
from uno_tui.bots import tournament

PAIR = ("simulate", "--bot", "normal", "--bot", "random")


@pytest.fixture
def own_bot(tmp_path, monkeypatch, request):
    def write(body):
        name = f"bot_{abs(hash(request.node.name))}"
        (tmp_path / f"{name}.py").write_text(f"class Mine:\n def choose(self, view):\n  {body}\n")
        return f"{name}:Mine"

    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    return write


def test_the_result_is_the_same_for_any_number_of_jobs(uno):
    one, two = (uno(*PAIR, "--rounds", 60, "--seed", 5, "--jobs", n, "--json")[1] for n in (1, 2))
    assert one == two
    result = json.loads(one)
    assert result["rounds"] == sum(bot["wins"] for bot in result["bots"]) == 60
    assert one != uno(*PAIR, "--rounds", 60, "--seed", 7, "--jobs", 1, "--json")[1]


def test_the_interval_is_wilsons():
    assert tournament.Standings([81, 182], 263).interval(0) == pytest.approx(
        (0.2553, 0.3662), abs=1e-4
    )


def test_the_seats_rotate():
    for seats in range(2, 11):
        assert [n * tournament.STRIDE % seats for n in range(seats)] == list(range(seats))


def test_a_bot_of_ones_own_takes_part(uno, own_bot):
    mine = own_bot("return view.legal_moves[0]")
    status, out, _ = uno("simulate", "--bot", mine, "--bot", "easy", "--matches", 2, "--jobs", 1)
    assert status == 0 and "2 matches" in out and mine in out


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("return 'pass' if len(view.hand) > 9 else view.legal_moves[0]", "illegal move"),
        ("return view.legal_moves[0 // (len(view.hand) < 10)]", "raised ZeroDivisionError"),
    ],
    ids=["illegal", "raises"],
)
def test_a_faulty_bot_is_reported_with_a_seed_that_repeats_it(uno, own_bot, body, why):
    contest = ("simulate", "--bot", "random", "--bot", own_bot(body))
    status, _, error = uno(*contest, "--rounds", 200, "--jobs", 2)
    assert status == 1 and why in error and error.count("\n") == 1
    assert uno(*contest, *re.search(r"--seed \d+ --rounds 1", error)[0].split())[2] == error


def test_a_bot_that_raises_is_told_its_own_line(uno, own_bot):
    mine = own_bot("return __import__('random').choice([])")
    error = uno("simulate", "--bot", "random", "--bot", mine, "--rounds", 1)[2]
    assert re.search(rf"raised IndexError: .*{mine.partition(':')[0]}\.py, line 3\)", error)


def test_ctrl_c_prints_what_there_is(uno, monkeypatch):
    def interrupted(contest, numbers):
        if numbers.start >= 3:
            raise KeyboardInterrupt
        return tournament.Standings([len(numbers), 0], len(numbers))

    monkeypatch.setattr(tournament, "play_games", interrupted)
    status, out, error = uno(*PAIR, "--rounds", 1000, "--jobs", 1)
    assert status == 130 and "Stopped after" in error and "100.0%" in out


@pytest.mark.parametrize(
    "more", [[], ["--rounds", 1, "--matches", 1], ["--rounds", 1, "--bot", "no.such:Bot"]]
)
def test_wrong_use(uno, more):
    status, _, error = uno(*PAIR, *more)
    assert (status, error.count("\n")) == (2, 1)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bot_that_ends_its_process_ends_the_run(uno, own_bot, jobs):
    mine = own_bot("import os; os._exit(0)")
    status, out, error = uno("simulate", "--bot", mine, *PAIR[3:], "--rounds", 9, "--jobs", jobs)
    assert (status, out, error.count("\n")) == (1, "", 1) and "died" in error


def test_what_a_bot_prints_stays_out_of_the_result(own_bot):
    mine = own_bot("print('hm'); return view.legal_moves[0]")
    done = run_uno("simulate", "--bot", mine, *PAIR[3:], "--rounds", "2", "--jobs", "1", "--json")
    assert json.loads(done.stdout)["rounds"] == 2 and b"hm" in done.stderr
