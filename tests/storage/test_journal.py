"""Writing as the match goes, on a disk that may fail."""

import errno
import io
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.helpers import new_match, own_library, play_out, resume, snapshot
from uno_tui import SaveError, load, save
from uno_tui.core.setup import Player
from uno_tui.storage import files, library
from uno_tui.storage.verify import verify
from uno_tui.table.saved_match import SavedMatch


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
        if mode not in ("wb", "ab"):
            return real_open(path, mode, buffering, *args, **kwargs)
        if disk.read_only:
            raise OSError(errno.EROFS, "Read-only file system")
        return io.BufferedWriter(File(path, mode)) if buffering else File(path, mode)

    monkeypatch.setattr(Path, "open", open_on_disk)
    return disk


@pytest.fixture
def game():
    game = SavedMatch.start(new_match(), own_library())
    yield game
    game.journal.close()


def play(game, moves):
    play_out(game.match, moves=moves, through=game)


def assert_saved(game):
    assert game.journal.trouble is None
    assert snapshot(verify(game.journal.path)) == snapshot(game.match)


def test_each_move_is_one_line_added_and_synced_before_play_returns(game, monkeypatch):
    path, synced = game.journal.path, []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_size))
    for _ in range(5):
        before = path.read_bytes()
        play(game, 1)
        after = path.read_bytes()
        assert after.startswith(before)
        assert (after.count(b"\n"), synced[-1]) == (before.count(b"\n") + 1, len(after))


def test_undo_redo_and_seat_changes_are_lines_too(game):
    play(game, 9)
    game.go_to(2)
    game.reseat([game.match.players[0], Player("Robot", "random"), *game.match.players[2:]])
    game.go_to(5)
    assert_saved(game)
    play(game, 1)
    assert_saved(game)
    assert len(game.journal.path.read_bytes().splitlines()) == 2 + 9 + 3 + 1


@pytest.mark.parametrize("room", [0, 1, 60, 300])
def test_on_a_full_disk_play_goes_on_and_the_file_catches_up(room, disk, game):
    play(game, 3)
    disk.room = room
    play(game, 6)
    game.go_to(7)
    assert game.journal.trouble == "no space left on device"
    assert load(game.journal.path).history.at == 3 + (room == 300)
    disk.room = 25
    game.journal.flush()
    disk.room = None
    play(game, 1)
    assert_saved(game)


def test_a_failed_sync_is_reported_and_the_move_is_not_written_twice(game, monkeypatch):
    def fail(_):
        raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        play(game, 2)
    assert game.journal.trouble == "input/output error"
    game.journal.flush()
    assert_saved(game)


def test_a_match_begun_in_a_read_only_folder_is_written_as_soon_as_it_can_be(disk):
    disk.read_only = True
    game = SavedMatch.start(new_match(), own_library())
    play(game, 4)
    assert game.journal.trouble == "read-only file system"
    assert not game.journal.path.exists()
    disk.read_only = False
    game.journal.close()
    assert_saved(game)


def test_a_file_in_place_of_the_saves_folder_does_not_stop_play(home):
    home.touch()
    game = SavedMatch.start(new_match(), own_library())
    play(game, 4)
    assert game.journal.trouble
    home.unlink()
    game.journal.close()
    assert_saved(game)


def test_a_torn_save_on_a_full_disk_is_left_alone_until_it_can_be_mended(disk, path):
    save(play_out(new_match(), moves=5), path)
    path.write_bytes(torn := path.read_bytes()[:-20])
    disk.room = 100
    game = resume(path)
    play(game, 3)
    assert path.read_bytes() == torn
    disk.room = None
    game.journal.close()
    assert_saved(game)


@pytest.mark.parametrize("moves", [0, 1], ids=["quit", "move"])
@pytest.mark.parametrize("meddle", [Path.unlink, lambda path: os.truncate(path, 50)])
def test_a_file_that_is_deleted_or_rolled_back_is_written_again(meddle, moves, game):
    play(game, 3)
    meddle(path := game.journal.path)
    play(game, moves)
    game.journal.close()
    assert_saved(game)
    assert (game.journal.path, game.journal.notice) == (path, None)


def further(path):
    match = load(path)
    match.play(match.turn, match.legal_moves(match.turn)[-1])
    save(play_out(match, moves=40), path)


@pytest.mark.parametrize(
    "meddle",
    [
        further,
        lambda path: path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n")),
        lambda path: save(new_match(seed=9), path),
    ],
    ids=["played further", "edited", "another match"],
)
def test_a_file_that_we_did_not_write_is_kept_beside_ours(meddle, game):
    play(game, 3)
    meddle(path := game.journal.path)
    theirs = path.read_bytes()
    play(game, 2)
    assert_saved(game)
    assert path.read_bytes() == theirs
    assert game.journal.path.stem in game.journal.notice and game.journal.path != path


def test_leaving_a_match_that_was_played_further_elsewhere_makes_no_copy(game):
    further(game.journal.path)
    game.journal.close()
    assert (len(own_library().entries()), game.journal.trouble) == (1, None)


@pytest.mark.skipif(os.name != "posix", reason="needs flock")
@pytest.mark.parametrize("refusal", [errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOSYS])
def test_where_locks_are_refused_two_windows_both_keep_their_moves(refusal, monkeypatch):
    def refuse(*_):
        raise OSError(refusal, os.strerror(refusal))

    monkeypatch.setattr("fcntl.flock", refuse)
    one = SavedMatch.start(new_match(), own_library())
    other = resume(one.journal.path)
    other.play(other.match.turn, "draw")
    for game, moves in ((one, 9), (other, 12), (one, 1)):
        play(game, moves)
    for game in (one, other):
        game.journal.close()
        assert_saved(game)


def test_a_save_stops_growing_at_what_can_be_opened(game, monkeypatch):
    for module in ("lines", "reader"):
        limit = game.journal.path.stat().st_size + 1000
        monkeypatch.setattr(f"uno_tui.storage.{module}.FILE_LIMIT", limit)
    play(game, 30)
    assert game.journal.trouble.startswith("a save holds at most")
    assert 0 < load(game.journal.path).history.at < 30


def test_on_macos_the_drive_is_told_to_empty_its_cache(monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda *given: asked.append(given))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    files.sync(7)
    assert asked == [(7, 51)]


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
