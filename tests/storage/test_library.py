"""The folder of saves, its cache, and the summary of a match."""

import os

import pytest

from tests.helpers import given, when
from tests.storage.samples import three_plays
from uno_tui import SaveError, SetupError, load, save
from uno_tui.core.match import Notes
from uno_tui.storage import library, paths
from uno_tui.storage.summary import SeatSummary, summarize


def finished():
    match = given(["red-1", "blue-9"], "red-5", target=5)
    when(match, "0: play red-1")
    return match


def keep(name, match, day, spoil=bytes):
    """Put a match in the library, last played on that day."""
    path = paths.saves_folder() / f"{name}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    match.notes = Notes(created="2025-01-01T00:00:00Z")
    match.history.steps[-1].time = f"2025-01-{day:02}T00:00:00Z"
    save(match, path)
    path.write_bytes(spoil(path.read_bytes()))
    os.utime(path, (1735689600 + (day - 1) * 86400,) * 2)
    return path


@pytest.fixture
def loaded(monkeypatch):
    """The names of the files that the library has folded."""
    names = []
    monkeypatch.setattr(library, "load", lambda path: names.append(path.stem) or load(path))
    return names


def test_with_no_folder_there_is_nothing_to_list_or_continue():
    assert (library.entries(), library.latest_unfinished()) == ([], None)


def test_the_list_is_newest_first_and_a_bad_file_only_spoils_its_own_row():
    keep("old", three_plays(), 1)
    keep("new", finished(), 3)
    keep("bad", three_plays(), 2, lambda _: b"junk")
    (paths.saves_folder() / "notes.txt").touch()
    for _ in ("read", "cached"):
        new, bad, old = library.entries()
        assert (new.id, new.summary.winner, old.id, old.summary.winner) == ("new", 0, "old", None)
        assert (bad.summary, bad.fault) == (None, "is not an uno-tui save")


def test_only_files_that_changed_are_read_again(loaded):
    keep("a", three_plays(), 1)
    keep("b", three_plays(), 2)
    library.entries()
    keep("a", finished(), 3)
    assert [entry.summary.winner for entry in library.entries()] == [0, None]
    assert loaded == ["b", "a", "a"]


@pytest.mark.parametrize("junk", [b"", b"\xff", b"[]", b'{"program":"0","entries":[]}'])
def test_a_spoilt_cache_is_rebuilt(junk, home, loaded):
    keep("a", three_plays(), 1)
    before = library.entries()
    (home / "summaries.json").write_bytes(junk)
    assert library.entries() == library.entries() == before
    assert loaded == ["a", "a"]


def test_continue_passes_over_junk_and_finished_matches_without_folding_those(loaded):
    keep("older", three_plays(), 1)
    keep("wanted", three_plays(), 2)
    keep("done", finished(), 3)
    keep("junk", finished(), 4, lambda _: b"junk")
    assert library.latest_unfinished().id == "wanted"
    assert not {"done", "older"} & set(loaded)


def test_continue_offers_a_damaged_match_that_can_be_rescued():
    keep("hurt", three_plays(), 1, lambda data: data.replace(b'"play red-6"', b"?"))
    assert library.latest_unfinished().fault.startswith("line 4 is damaged")


@pytest.mark.parametrize("lost", range(2, 16))
def test_continue_offers_a_match_whose_winning_move_was_torn(lost):
    keep("torn", finished(), 1, lambda data: data[:-lost])
    assert library.latest_unfinished().id == "torn"


def test_a_save_is_found_by_path_id_or_the_end_of_its_id():
    first = keep("moo-20250101-ab12", three_plays(), 1)
    second = keep("moo-20250102-ab12", three_plays(), 2)
    assert library.find(str(first)) == library.find("MOO-20250101-AB12.jsonl") == first
    assert library.find("20250102-ab12") == second
    with pytest.raises(SaveError, match="fits 2 saves"):
        library.find("ab12")
    with pytest.raises(SaveError, match="is no file, id or sample"):
        library.find("b12")


def test_renaming_changes_the_title_but_not_the_file_name_or_the_order():
    path = keep("old", three_plays(), 1)
    keep("new", three_plays(), 2)
    library.entries()
    library.rename(path, "../Friday")
    titles = [(entry.id, entry.summary.title) for entry in library.entries()]
    assert titles == [("new", None), ("old", "../Friday")]
    assert library.latest_unfinished().id == "new"
    with pytest.raises(SetupError, match="control character"):
        library.rename(path, "a\nb")
    library.rename(path, None)
    assert load(path).notes.title is None


def test_deleting_leaves_nothing_behind_even_of_a_bad_file():
    path = keep("bad", three_plays(), 1, lambda _: b"junk")
    library.delete(path)
    assert list(paths.saves_folder().iterdir()) == []
    with pytest.raises(SaveError, match="cannot be deleted"):
        library.delete(path)


def test_a_summary_counts_bluffs_and_catches_only_once_their_round_is_over():
    draw = "blue-1 blue-2 blue-3 blue-4 blue-5 blue-6"
    match = given(["wild4 red-1", "green-1"], "red-5", draw)
    when(match, "0: play wild4 green", "1: catch", "1: challenge")
    assert summarize(match).seats == [SeatSummary("Ann", None, 0), SeatSummary("Bo", None, 0)]
    when(match, "1: play green-1", "0: deal")
    summary = summarize(match)
    assert (summary.round, summary.rounds_done, summary.winner) == (2, 1, None)
    assert summary.seats == [
        SeatSummary("Ann", None, 0, bluffs=1, bluffs_caught=1),
        SeatSummary("Bo", None, 22, rounds_won=1, best_round=22, catches=1),
    ]
