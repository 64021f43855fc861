"""Every small store follows the same four rules."""

import os
import stat
import sys
from collections.abc import Callable
from datetime import datetime
from functools import cache
from types import SimpleNamespace
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from tests.helpers import new_lineup
from tests.storage.samples import three_plays
from uno_tui.core.errors import SetupError
from uno_tui.core.setup import Player
from uno_tui.room.files import RoomFile
from uno_tui.room.opening import named_room
from uno_tui.room.protocol import RoomError
from uno_tui.storage.days import DailyDeals
from uno_tui.storage.judged import Judgement, Judgements
from uno_tui.storage.library import Entry, Library
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.storage.paths import Folders
from uno_tui.storage.settings import OwnSettings
from uno_tui.storage.store import MEGABYTE, Json, Store, write_waiting
from uno_tui.storage.summarize import summarize
from uno_tui.storage.tips import SeenTips
from uno_tui.table.last_lineup import LastLineup
from uno_tui.table.practice import Practice


def note_a_day(folders, word):
    days = DailyDeals(folders)
    days.note(f"2020-01-{len(word):02}", word, word, (1, 0))
    return days.fault


def solve_a_position(folders, word):
    practice = Practice(Library(folders), OwnProfile(None).now)
    practice.due = [SimpleNamespace(slip=SimpleNamespace(position=word))]
    practice.answer(True)
    return practice.fault


def see_a_tip(folders, word):
    tips = SeenTips(folders.data / "seen-tips.txt")
    tips.is_new(word)
    return tips.fault


def take_a_name(folders, word):
    try:
        return OwnProfile(folders).change(lambda profile: replace(profile, name=word))
    except SetupError as error:
        return str(error)


def choose_a_theme(folders, word):
    return OwnSettings(folders.settings).change(lambda settings: replace(settings, theme=word))


def choose_a_lineup(folders, word):
    last = LastLineup(folders)
    last.keep(new_lineup([Player(word), Player("Bo")]))
    return last.warning


def index_a_save(folders, word):
    library = Library(folders)
    library.save_index([Entry(word, 1, 1, summary=summarize(three_plays()))])
    return library.index_fault


def judge_a_save(folders, word):
    judged = Judgements(Library(folders))
    judged._known[word] = Judgement(("1", 1, 1), [], [], [], 0)
    judged._save()
    return " ".join(judged.faults)


@cache
def a_room(folders):
    room = named_room("den", Library(Folders.at(folders.data / "other")), None, has_host=False)
    room.close()
    return room.record


def rename_a_room(folders, word):
    file = RoomFile(folders, "den")
    try:
        file.keep(replace(a_room(folders), name=word))
    except RoomError as error:
        return str(error)
    finally:
        file._lock.release()  # closing it would give up the write that waits
    return ""


class Kind(NamedTuple):
    pattern: str  # finds its file in the home folder
    change: Callable  # puts a word into the store, and returns what the player is told
    is_cache: bool = False


KINDS = [
    Kind("daily.json", note_a_day),
    Kind("practice.json", solve_a_position),
    Kind("seen-tips.txt", see_a_tip),
    Kind("profile.toml", take_a_name),
    Kind("settings.toml", choose_a_theme),
    Kind("last-lineup.json", choose_a_lineup),
    Kind("hosting/room-*.json", rename_a_room),
    Kind("summaries.json", index_a_save, is_cache=True),
    Kind("judged.json", judge_a_save, is_cache=True),
]


@pytest.fixture(params=KINDS, ids=lambda kind: kind.pattern)
def kind(request):
    yield request.param
    write_waiting()


@pytest.fixture
def change(kind, library):
    return lambda word: kind.change(library.folders, word)


@pytest.fixture
def path(kind, change, home):
    """The store's file, with one change in it."""
    assert not change("first")
    (found,) = home.glob(kind.pattern)
    assert "first" in found.read_text()
    return found


def fill_the_disk(patch):
    def refuse(_):
        raise OSError(28, "No space left on device")

    patch.setattr("uno_tui.storage.files.sync", refuse)


def test_a_file_over_the_limit_is_named_and_left_alone(path, change):
    os.truncate(path, size := 129 * MEGABYTE)
    assert path.name in change("second")
    assert path.stat().st_size == size


def test_a_damaged_file_is_named_and_left_alone_unless_it_is_a_cache(kind, path, change):
    path.write_bytes(junk := b"{\xff\xfe oops")
    told = change("second")
    if kind.is_cache:
        assert not told and "second" in path.read_text()
    else:
        assert path.name in told
        write_waiting()
        assert path.read_bytes() == junk


def test_a_failed_write_is_named_spoils_nothing_and_is_made_on_leaving(path, change, monkeypatch):
    before = path.read_bytes()
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        told = change("second")
    assert path.name in told and "no space left" in told
    assert path.read_bytes() == before and not list(path.parent.glob("*.tmp"))
    assert write_waiting() == []
    assert "second" in path.read_text()


def test_nothing_is_written_if_nothing_has_changed(path, change, monkeypatch):
    fill_the_disk(monkeypatch)
    assert not change("first")


@pytest.fixture
def numbers(tmp_path):
    yield lambda **options: Store(tmp_path / "a" / "n.json", Json(list[int]), [], "", **options)
    write_waiting()


def test_a_change_that_waits_is_in_force_and_is_written_with_the_next(numbers, monkeypatch):
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        numbers().update(lambda old: [*old, 1])
    assert (numbers().load(), numbers().read()) == ([], [1])
    numbers().update(lambda old: [*old, 2])
    assert numbers().load() == numbers().read() == [1, 2]


def test_a_value_over_the_limit_is_not_written_and_is_named_on_leaving(numbers):
    numbers().put([1])
    numbers().put([0] * MEGABYTE)
    assert write_waiting() == ["n.json cannot be written: it would be over the limit of 1 MB."]
    assert numbers().read() == [1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_a_private_store_is_its_owners_alone(numbers):
    (private := numbers(private=True)).put([1])
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (private.path, private.path.parent)]
    assert modes == [0o600, 0o700]


def test_a_daily_deal_that_is_written_late_is_still_on_time(library, monkeypatch):
    monkeypatch.setattr("uno_tui.storage.days.now", lambda: datetime(2027, 3, 1, 23))
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        DailyDeals(library.folders).note("2027-03-01", "a.jsonl", None, (1, 0))
    monkeypatch.setattr("uno_tui.storage.days.now", lambda: datetime(2027, 3, 2, 9))
    assert write_waiting() == []
    assert DailyDeals(library.folders).streak() == 1
