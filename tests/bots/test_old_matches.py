"""The same seed gives the same match as it did in release 1.2."""

import pytest

from tests.bots.seeded_matches import RECORDED, play_case, play_daily_deal


@pytest.mark.parametrize("edition", ["classic", "angry-birds", "moo"])
@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
def test_seeded_matches_are_played_as_recorded(level, edition):
    cases = [
        case
        for case in RECORDED["matches"]
        if case["level"] == level and case["match"]["edition"] == edition
    ]
    assert cases
    for case in cases:
        assert play_case(case) == case["result"], case


@pytest.mark.parametrize("day", RECORDED["daily deals"])
def test_daily_deals_are_played_as_recorded(day):
    assert play_daily_deal(day) == RECORDED["daily deals"][day]
