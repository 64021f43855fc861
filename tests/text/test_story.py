import pytest
from msgspec.structs import replace

from tests.helpers import new_pad, scored
from uno_tui.core.sheet import TimePlayed
from uno_tui.storage.times import time_played
from uno_tui.text import story
from uno_tui.text.names import Names


def sheet_of(*rounds, **terms):
    """Each round is the hands' totals, with 0 for whoever went out."""
    changes = (
        scored(number, worths.index(0), *(str(worth or "") for worth in worths))
        for number, worths in enumerate(rounds, start=1)
    )
    return new_pad(len(rounds[0]), *changes, **terms).sheet()


@pytest.mark.parametrize(
    ("sheet", "told"),
    [
        (sheet_of((0, 40, 60)), "Ann leads by 100."),
        (sheet_of((0, 150, 150)), "Ann leads by 300. Ann could win in a round."),
        (sheet_of((0, 5, 5), (5, 0, 5)), "Ann and Bo share the lead."),
        (sheet_of((0, 5), (5, 0)), "All level."),
        (sheet_of((0, 40, 60), scoring="lowest"), "Ann leads by 40."),
        (sheet_of((0, 9, 1, 9), scoring="partners"), "Ann and Cy lead by 18."),
        (sheet_of((0, 9), (5, 0), rounds=3), "Ann leads by 4. Anybody could win in a round."),
    ],
)
def test_who_leads_and_who_is_near(sheet, told):
    assert story.standing(sheet, Names.of(sheet)) == told


def test_the_story_of_a_comeback():
    sheet = sheet_of((0, 300), (68, 0), (0, 100), (537, 0))
    tricky = replace(sheet.rounds[0], bluffs=(0, 0, 1), found_out=(0,), catches=(1,))
    sheet = replace(sheet, rounds=(tricky, *sheet.rounds[1:]), time=TimePlayed(4000, 3))
    assert story.story(sheet, Names.of(sheet)) == [
        "Bo was 332 points behind after round 3, and came back.",
        "Biggest round: 537, won by Bo in round 4.",
        "3 bluffs (2 by Ann), 1 found out. 1 catch (by Bo).",
        "1 h 7 min of play, over 3 sittings.",
    ]


def test_where_the_lowest_wins_being_behind_is_having_more():
    sheet = sheet_of((90, 0), (0, 600), scoring="lowest")
    assert story.story(sheet, Names.of(sheet))[0].startswith("Ann was 90 points behind")


def test_time_away_is_not_time_played():
    times = ["01T10:00", "01T10:01", "01T10:30", "01T10:32", "03T09:00", "03T09:01"]
    assert time_played([None, *(f"2026-01-{time}:00Z" for time in times)]) == TimePlayed(240, 2)


def test_with_nothing_to_tell_there_is_no_story():
    sheet = replace(sheet_of((0, 300), (0, 250)), time=TimePlayed(400, 1))
    assert story.story(sheet, Names.of(sheet)) == []
