"""The worked examples in the TOML files beside this one."""

import tomllib
from pathlib import Path

import pytest

from tests.helpers import expect, legal, refusal, seat_and_move, when
from uno_tui import Match

FILES = sorted(Path(__file__).parent.glob("*.toml"))
CASES = [case for path in FILES for case in tomllib.loads(path.read_text("utf-8"))["case"]]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_example(case):
    assert set(case) <= {"name", "position", "moves", "expect", "allowed", "refused"}
    match = Match.from_position(case["position"])
    when(match, *case.get("moves", []))
    expect(match, **case.get("expect", {}))
    for seat, move in map(seat_and_move, case.get("allowed", [])):
        assert move in legal(match, seat)
    for move in case.get("refused", []):
        assert refusal(match, move)
