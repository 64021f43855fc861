"""Which try at a daily deal counts, and the streak, at home and on a journey."""

import json
from datetime import date, datetime
from threading import Barrier, Thread

import pytest
from msgspec.structs import replace

from tests.helpers import drives, play_out
from uno_tui import save
from uno_tui.core.setup import Player
from uno_tui.storage.days import DailyDeals
from uno_tui.storage.judged import Judgements
from uno_tui.storage.profile import Profile
from uno_tui.storage.records import records
from uno_tui.table import daily
from uno_tui.table.practice import Practice

WON = (90, 10)
CREATED = "2027-03-02T12:00:00Z"


@pytest.fixture
def it_is(monkeypatch):
    """Sets the local time: a day of March 2027, the time, and the zone."""

    def set_to(moment):
        day, time, zone = moment.split()
        now = datetime.fromisoformat(f"2027-03-{day}T{time}{zone}")
        monkeypatch.setattr("uno_tui.storage.days.now", lambda: now)

    return set_to


@pytest.fixture
def play(library, it_is):
    """Makes a move in a day's first try, which ends it if there are totals. Gives the streak."""

    def move(day, moment, totals=None):
        it_is(moment)
        DailyDeals(library.folders).note(f"2027-03-{day}", f"{day}.jsonl", day, totals)
        return DailyDeals(library.folders).streak()

    return move


def keep(library, file, created=CREATED, for_fun=False):
    """A finished try at the deal of 2 March."""
    match = play_out(daily.deal(date(2027, 3, 2), Player("You"), for_fun))
    match.notes = replace(match.notes, created=created)
    library.folders.saves.mkdir(parents=True, exist_ok=True)
    save(match, library.folders.saves / file)


def from_release_1_2(home, entries):
    home.mkdir(exist_ok=True)
    (home / "daily.json").write_text(json.dumps(entries))


@pytest.mark.parametrize(
    "moves",
    [
        pytest.param(["02 00:20 +01", "01 23:20 -05", "02 09:00 -05"], id="west, to the eve"),
        pytest.param(["02 00:20 +01", "01 23:20 -05"], id="west, and over on the eve"),
        pytest.param(["02 22:00 +01", "02 23:50 -08"], id="west, when it is late at home"),
        pytest.param(["02 12:00 -05", "03 05:30 +01"], id="east, in time at home"),
        pytest.param(["02 12:00 -11", "04 01:30 +14"], id="east, over the date line"),
        pytest.param(["02 09:00 +01", "02 12:00 -05", "03 06:00 +01"], id="there and back"),
    ],
)
def test_no_journey_costs_a_day_that_was_played_on_time(play, moves):
    play("01", "01 08:00 +01", WON)
    for moment in moves[:-1]:
        play("02", moment)
    assert play("02", moves[-1], WON) == 2


@pytest.mark.parametrize(("zone", "streak"), [("+11", 2), ("-05", 1), ("-08", 1)])
def test_only_a_day_lost_at_the_date_line_may_be_left_out(play, zone, streak):
    play("01", "01 20:00 -08", WON)
    assert play("03", f"03 09:00 {zone}", WON) == streak


def test_a_deal_that_is_late_by_every_clock_keeps_no_streak(play):
    play("02", "02 12:00 -05")
    assert play("02", "03 07:30 +01", WON) == 0


def test_the_streak_stands_while_yesterdays_deal_can_still_be_finished(play):
    play("01", "01 08:00 +01", WON)
    play("02", "02 23:50 +01")
    assert (play("02", "03 00:30 +01"), play("02", "03 01:30 +01")) == (1, 0)


def test_the_days_of_release_1_2_keep_their_streak(home, library, it_is, play):
    done = {"file": "a.jsonl", "created": "2027-03-01T12:00:00Z", "on_time": True, "totals": WON}
    begun = {"file": "02.jsonl", "created": "02", "on_time": True}
    from_release_1_2(home, {"2027-02-28": done, "2027-03-01": done, "2027-03-02": begun})
    it_is("02 12:00 +01")
    assert DailyDeals(library.folders).streak() == 2
    assert play("02", "03 00:30 +01", WON) == 3
    assert json.loads((home / "daily.json").read_text())["2027-03-01"]["totals"] == list(WON)


def test_a_day_that_release_1_2_played_early_still_has_its_real_try(home, library, it_is, play):
    early = {"file": "early.jsonl", "created": "2027-02-27T12:00:00Z", "on_time": False}
    from_release_1_2(home, {"2027-03-02": early})
    it_is("02 12:00 +01")
    assert not DailyDeals(library.folders).is_first("2027-03-02", early["file"], early["created"])
    assert play("02", "02 12:00 +01", WON) == 1


def test_two_windows_that_dealt_in_the_same_second_agree_on_the_first_try(library, it_is):
    it_is("02 12:00 +01")
    keep(library, "one.jsonl")
    one, other = DailyDeals(library.folders), DailyDeals(library.folders)
    one.note("2027-03-02", "one.jsonl", CREATED, None)
    other.note("2027-03-02", "other.jsonl", CREATED, WON)
    for days in (one, other, DailyDeals(library.folders)):
        assert (days.first("2027-03-02").file, days.streak()) == ("one.jsonl", 0)
        assert not days.is_first("2027-03-02", "other.jsonl", CREATED)


def test_windows_that_move_at_the_same_moment_agree_too(home, library, it_is):
    it_is("02 12:00 +01")
    home.mkdir()
    windows, together = [DailyDeals(library.folders) for _ in range(4)], Barrier(4)

    def move(number):
        together.wait()
        windows[number].note("2027-03-02", f"{number}.jsonl", str(number), None)

    threads = [Thread(target=move, args=[number]) for number in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert {days.first("2027-03-02") for days in windows} == {
        *DailyDeals(library.folders).entries.values()
    }


def test_a_rescued_copy_counts_in_place_of_a_damaged_first_try(library, it_is):
    it_is("02 12:00 +01")
    keep(library, "one.jsonl")
    days = DailyDeals(library.folders)
    days.note("2027-03-02", "one.jsonl", CREATED, None)
    with (library.folders.saves / "one.jsonl").open("a") as file:
        file.write("oops\noops\n")
    days.note("2027-03-02", "copy.jsonl", CREATED, WON)
    assert days.streak() == 1


@drives
async def test_tries_for_fun_are_left_out_of_records_accuracy_and_practice(library, it_is):
    it_is("02 12:00 +01")
    keep(library, "first.jsonl")
    DailyDeals(library.folders).note("2027-03-02", "first.jsonl", CREATED, WON)
    keep(library, "again.jsonl", for_fun=True)
    keep(library, "again-in-1.2.jsonl", created="2027-03-02T13:00:00Z")
    entries, judged = library.entries(), Judgements(library)
    assert len(entries) == 3
    person = records(entries, Profile())[0]
    assert [match.entry.file for match in person.played] == ["first.jsonl"]
    async for _ in judged.judge(entries):
        pass
    assert [entry.file for entry in entries if judged.of(entry)] == ["first.jsonl"]
    await (practice := Practice(library, Profile())).gather(entries)
    assert {puzzle.entry.file for puzzle in practice.due} == {"first.jsonl"}
