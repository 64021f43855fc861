"""Writing as the match goes, on a disk that may fail."""

import errno
import io
import os
from pathlib import Path

import pytest

from tests.helpers import new_match, play_out, snapshot
from uno_tui import SaveError, load, save
from uno_tui.core.setup import Player
from uno_tui.host.host import Host
from uno_tui.storage import library
from uno_tui.storage.verify import verify


class Disk:
    """Stands between the program and its files: a test cannot fill a real disk."""

    room = None  # in bytes
    read_only = False


@pytest.fixture
def disk(monkeypatch):
    disk, real_open = Disk(), Path.open

    class File(io.FileIO):
        def write(self, data):
            if disk.room is None:
                return super().write(data)
            if not disk.room:
                raise OSError(errno.ENOSPC, "No space left on device")
            written = super().write(data[: disk.room])
            disk.room -= written
            return written

    def open_on_disk(path, mode="r", buffering=-1, *args, **kwargs):
        if mode not in ("wb", "r+b"):
            return real_open(path, mode, buffering, *args, **kwargs)
        if disk.read_only:
            raise OSError(errno.EROFS, "Read-only file system")
        return io.BufferedWriter(File(path, mode)) if buffering else File(path, mode)

    monkeypatch.setattr(Path, "open", open_on_disk)
    return disk


@pytest.fixture
def host():
    host = Host.start(new_match())
    yield host
    host.close()


def play(host, moves):
    play_out(host.match, moves=moves, through=host)


def assert_saved(host):
    reading = verify(host.journal.path)
    assert (host.journal.trouble, reading.repair) == (None, None)
    assert snapshot(reading.match) == snapshot(host.match)


def test_each_move_is_one_line_added_and_synced_before_play_returns(host, monkeypatch):
    path, synced = host.journal.path, []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_size))
    for _ in range(5):
        before = path.read_bytes()
        play(host, 1)
        after = path.read_bytes()
        assert after.startswith(before)
        assert (after.count(b"\n"), synced[-1]) == (before.count(b"\n") + 1, len(after))


def test_undo_redo_and_seat_changes_are_lines_too(host):
    play(host, 9)
    host.go_to(2)
    host.reseat([host.match.players[0], Player("Robot", "random"), *host.match.players[2:]])
    host.go_to(5)
    assert_saved(host)
    play(host, 1)
    assert_saved(host)
    assert len(host.journal.path.read_bytes().splitlines()) == 2 + 9 + 3 + 1


@pytest.mark.parametrize("room", [0, 1, 60, 300])
def test_on_a_full_disk_play_goes_on_and_the_file_catches_up(room, disk, host):
    play(host, 3)
    disk.room = room
    play(host, 6)
    host.go_to(7)
    assert host.journal.trouble == "no space left on device"
    assert load(host.journal.path).history.at == 3 + (room == 300)
    disk.room = 25
    host.journal.flush()
    disk.room = None
    play(host, 1)
    assert_saved(host)


def test_a_failed_sync_is_reported_and_the_move_is_not_written_twice(host, monkeypatch):
    def fail(_):
        raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        play(host, 2)
    assert host.journal.trouble == "input/output error"
    host.journal.flush()
    assert_saved(host)


def test_a_match_begun_in_a_read_only_folder_is_written_as_soon_as_it_can_be(disk):
    disk.read_only = True
    host = Host.start(new_match())
    play(host, 4)
    assert host.journal.trouble == "read-only file system"
    assert not host.journal.path.exists()
    disk.read_only = False
    host.close()
    assert_saved(host)


def test_a_file_in_place_of_the_saves_folder_does_not_stop_play(home):
    home.touch()
    host = Host.start(new_match())
    play(host, 4)
    assert host.journal.trouble
    home.unlink()
    host.close()
    assert_saved(host)


def test_a_torn_save_on_a_full_disk_is_left_alone_until_it_can_be_mended(disk, path):
    save(play_out(new_match(), moves=5), path)
    path.write_bytes(torn := path.read_bytes()[:-20])
    disk.room = 100
    host = Host.resume(path)
    play(host, 3)
    assert path.read_bytes() == torn
    disk.room = None
    host.close()
    assert_saved(host)


@pytest.mark.parametrize(
    "meddle",
    [
        Path.unlink,
        lambda path: os.truncate(path, 50),
        lambda path: path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n")),
        lambda path: path.write_bytes(path.read_bytes() + b"\0" * 9),
    ],
    ids=["deleted", "cut", "edited", "padded"],
)
def test_a_file_that_changes_under_the_match_is_written_anew(meddle, host):
    play(host, 3)
    meddle(host.journal.path)
    play(host, 1)
    assert_saved(host)


def test_a_save_or_rename_that_fails_spoils_nothing_and_leaves_no_draft(disk, path):
    save(new_match(), path)
    before = path.read_bytes()
    disk.room = 100
    with pytest.raises(SaveError, match="cannot be written: no space left on device"):
        save(new_match(seed=2), path)
    assert list(path.parent.iterdir()) == [path]
    with pytest.raises(SaveError, match="cannot be renamed: no space left on device"):
        library.rename(path, "Friday")
    assert path.read_bytes() == before
