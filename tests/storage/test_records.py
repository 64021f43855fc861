from tests.helpers import new_pad, scored
from uno_tui.storage.library import Entry
from uno_tui.storage.profile import Profile
from uno_tui.storage.records import records
from uno_tui.storage.summarize import summarize
from uno_tui.storage.summary import SeatSummary, Summary


def played(scoring="standard", **scores):
    """A finished match. A name in small letters is a bot's level."""
    seats = [
        SeatSummary(name, name if name.islower() else None, score, 3, 1, score, 2, seat=seat)
        for seat, (name, score) in enumerate(scores.items())
    ]
    best = (min if scoring == "lowest" else max)(scores.values())
    winners = tuple(n for n, seat in enumerate(seats) if seat.score == best)
    return Summary("classic", "Classic UNO", "classic", None, seats, 3, 3, winners, False, scoring)


def page(name, *summaries, merged=()):
    entries = [Entry(f"{n}.jsonl", 1, 1, summary=one) for n, one in enumerate(summaries)]
    record = next(
        record for record in records(entries, Profile(merged=merged)) if record.name == name
    )
    return {f.label: (f.value, "".join(o.entry.id for o in f.matches)) for f in record.stats()}


def test_a_page_gives_each_figure_with_its_matches():
    assert page(
        "Ann",
        played(Ann=510, Bo=20),
        played(ANN=40, Bo=30, hard=600),
        played("lowest", Ann=5, hard=500),
        played(Ann=700, Bo=0),
        summarize(new_pad(2, scored(1, 1, "900", ""))),
    ) == {
        "Matches won": ("3 of 4", "0123"),
        "Rounds won": ("4 of 12", "0123"),
        "Lately, newest first": ("won, lost, won, won", "0123"),
        "Longest streak": ("2 in a row", "23"),
        "Best round": ("700 points", "3"),
        "Against Bo": ("ahead in 3 of 3", "013"),
        "Against hard bots": ("ahead in 1 of 2", "12"),
        "With real cards: matches won": ("0 of 1", "4"),
        "With real cards: rounds won": ("0 of 1", "4"),
        "With real cards: lately, newest first": ("lost", "4"),
        "With real cards: against Bo": ("ahead in 0 of 1", "4"),
    }


def test_a_partner_wins_too_and_is_no_rival():
    figures = page("Cy", played("partners", Ann=500, Bo=9, Cy=500, Dee=9))
    assert figures["Matches won"][0] == "1 of 1"
    assert [label for label in figures if "Against" in label] == ["Against Bo", "Against Dee"]


def test_merged_names_are_one_player_and_one_rival():
    matches = played(You=500, Bo=0), played(MUM=0, Bo=500), played(Mum=500, Bo=0)
    merged = (("Mum", "you"),)
    assert page("Mum", *matches, merged=merged)["Matches won"] == ("2 of 3", "012")
    assert page("Bo", *matches, merged=merged)["Against Mum"] == ("ahead in 1 of 3", "012")


def test_merged_names_stay_apart_where_they_played_each_other():
    matches, merged = (played(You=500, Mum=0), played(You=500, Bo=0)), (("Mum", "You"),)
    assert page("Mum", *matches, merged=merged)["Matches won"] == ("1 of 2", "01")
    assert page("You", *matches, merged=merged)["Matches won"] == ("1 of 1", "0")


def test_namesakes_stay_two_and_somebody_elses_you_is_not_me():
    matches = played(You=500, Bo=0), played(You=500, Bo=0)
    for seat, id in zip(matches[0].seats, "ab", strict=True):
        seat.person = id
    entries = [Entry(f"{n}.jsonl", 1, 1, summary=one) for n, one in enumerate(matches)]
    names = {record.name for record in records(entries, Profile())}
    assert names == {"You", "Somebody else", "Bo", "Bo (2)"}


def test_a_bot_is_never_merged_with_a_person():
    figures = page("Mum", played(Mum=500, hard=0), merged=(("Mum", "hard"),))
    assert figures["Against hard bots"] == ("ahead in 1 of 1", "0")
