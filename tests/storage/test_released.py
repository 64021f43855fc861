"""Saves in the released format must open, whole, for ever. Never write these files again."""

import typing
from pathlib import Path

import pytest

from uno_tui import load
from uno_tui.core import events
from uno_tui.storage import library

FOLDER = Path(__file__).with_name("version_1")


@pytest.mark.parametrize(
    ("name", "scores"), [("house-rules", [350, 0, 0, 0, 0, 0]), ("position", [0, 1])]
)
def test_a_version_1_save_opens_whole(name, scores):
    match = load(FOLDER / f"{name}.jsonl")
    assert (match.position().scores, match.phase) == (scores, "match-over")
    assert (match.notes.title, match.notes.undone) == ("Friday", (1,))
    assert (match.players[0].name, match.players[1].bot) == ("Zoë", "normal")


def test_the_fixtures_hold_every_kind_of_event():
    matches = map(load, [*FOLDER.glob("*.jsonl"), *library.samples()])
    seen = {
        type(event) for match in matches for step in match.history.steps for event in step.events
    }
    assert seen == set(typing.get_args(events.Event)) - {events.Blocked}
