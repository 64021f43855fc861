"""`uno daily` and `uno review`."""

import json
from datetime import date, datetime

import pytest

from tests.helpers import given, when, with_bots
from uno_tui import load, save
from uno_tui.cli.finding import find
from uno_tui.cli.typed import Console
from uno_tui.core.setup import Player
from uno_tui.storage.days import DailyDeals
from uno_tui.table import daily

TO_THE_END = "1\n\n" * 600


@pytest.fixture
def today(monkeypatch):
    def it_is(day, hour=12):
        monkeypatch.setattr("uno_tui.storage.days.now", lambda: datetime(2027, 3, day, hour, 30))

    it_is(1)
    return it_is


def test_a_dates_deal_is_the_same_for_everybody_and_in_every_release():
    one, other = (daily.deal(date(2027, 3, 1), Player(name)) for name in ("Mum", "You"))
    assert one.position() == other.position() and one.seed == 6371267876191705592
    assert one.position() != daily.deal(date(2027, 3, 3), Player("You")).position()


def test_the_result_and_only_the_first_try_counts(uno, today, library):
    status, out, _ = uno("daily", "--plain", typed=TO_THE_END)
    assert status == 0 and "With your cards, the expert bot " in out and "Streak: 1 day." in out
    line, first = (
        out[out.index("UNO daily 2027-03-01") :].split("\n")[0],
        DailyDeals(library.folders).entries,
    )
    assert line.isascii() and line in uno("daily", "--plain")[1]
    out = uno("daily", "--plain", typed="again\n" + "2\n1\n\n" * 600)[1]
    assert "Only the first try counts, in which you" in out and "not my first try" in out
    assert DailyDeals(library.folders).entries == first and len(library.paths()) == 2


def test_it_is_resumed_and_has_no_hint_undo_or_way_to_look_ahead(uno, today, library):
    uno("daily", "--plain")
    assert library.paths() == [] and not DailyDeals(library.folders).entries
    uno("daily", "--plain", typed="1\n")
    (path,) = library.paths()
    moves = load(path).history.at
    out = uno("daily", "--plain", typed="hint\nundo\nseat You expert\n")[1]
    assert "has no hints" in out and "The players of the daily deal" in out
    assert library.paths() == [path] and load(path).history.at >= moves
    assert uno("replay", path, "--plain")[0] == 1 and uno("verify", path)[0] == 0


def test_only_a_deal_played_on_its_day_keeps_the_streak(today, library):
    days = DailyDeals(library.folders)

    def play(day, totals=(1, 0)):
        days.note(f"2027-03-0{day}", f"{day}.jsonl", str(day), totals)
        return days.streak()

    assert play(1) == 1
    today(2, hour=23)
    assert play(2, None) == 1
    today(3, hour=0)
    assert play(2) == 2
    assert play(3, None) == 2
    today(4)
    assert (play(3), play(5), play(4)) == (0, 0, 1)


def test_a_broken_record_of_days_is_named_and_left_alone(uno, today, home):
    home.mkdir()
    (home / "daily.json").write_text("{oops")
    out = uno("daily", "--plain", typed=TO_THE_END)[1]
    assert "daily.json cannot be read" in out and (home / "daily.json").read_text() == "{oops"


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("daily --plain --date 2027-02-30", 2, "2027-02-30"),
        ("daily", 2, "uno daily --plain"),
        ("review", 1, "no saved match"),
        ("review classic --player Nobody", 2, "there is no player"),
    ],
)
def test_wrong_use_is_one_line(uno, arguments, status, words):
    found, _, error = uno(*arguments.split())
    assert found == status and words in error and error.count("\n") == 1


def test_a_review_as_json_of_any_player(uno):
    name = load(find("classic")).players[1].name
    found = json.loads(uno("review", "classic", "--player", name.upper(), "--json")[1])
    assert found["player"] == name and 0 <= found["accuracy"] <= 100 and abs(found["luck"]) < 5
    assert all(one["played"] != one["better"] for one in found["mistakes"])


def test_somebody_who_types_is_asked_before_being_told(uno, tmp_path, monkeypatch):
    match = with_bots(given(["red-skip red-1", "red-7"], "red-9", edition="classic"), 1)
    when(match, "0: play red-1 uno", "1: play red-7")
    save(match, tmp_path / "m.jsonl")
    monkeypatch.setattr(Console, "__init__", lambda console: setattr(console, "is_piped", False))
    out = uno("review", tmp_path / "m.jsonl", typed="blue 3\n9\nred skip\n")[1]
    assert "Too few choices (1)" in out and "Better to" not in out
    assert out.count("What would you do?") == 3 and "Yes, the best move" in out


def test_a_broken_record_of_days_is_named_before_the_first_move(uno, today, home):
    uno("daily", "--plain", typed="1\n")
    (home / "daily.json").write_text("{oops")
    for command in ("resume", "daily"):
        assert "daily.json cannot be read" in uno(command, "--plain")[2]


def test_a_day_to_come_is_for_fun_even_if_it_is_finished_on_that_day(uno, today, library):
    uno("daily", "--plain", "--date", "2027-03-02", typed="1\n")
    today(2)
    out = uno("resume", "--plain", typed=TO_THE_END)[1]
    assert "This try was for fun" in out and not DailyDeals(library.folders).entries
    assert "Streak: 1 day." in uno("daily", "--plain", typed=TO_THE_END)[1]
    assert [entry.summary.for_fun for entry in library.entries()] == [False, True]
    assert uno("saves")[1].count("for fun") == 1


def test_a_day_to_come_says_that_it_is_for_fun_and_is_resumed_until_that_day(uno, today, library):
    tomorrow = ("daily", "--plain", "--date", "2027-03-02")
    assert "for fun" in uno(*tomorrow)[1] and not library.paths()
    for _ in range(2):
        uno(*tomorrow, typed="1\n")
    assert len(library.paths()) == 1
    today(2)
    assert "for fun" not in uno(*tomorrow, typed="1\n")[1] and len(library.paths()) == 2
