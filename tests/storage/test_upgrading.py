"""A save in an older format is left alone until it is played on, and then upgraded once."""

import errno
import json
from contextlib import closing
from pathlib import Path

import pytest

from tests.helpers import new_pad, scored
from uno_tui.core.pad import Renamed
from uno_tui.storage import journal, lines, savefile
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.table.open_pad import OpenPad
from uno_tui.table.saved_match import SavedMatch

FIXTURES = Path(__file__).parent
RELEASED = (FIXTURES / "version_2/pad.jsonl").read_bytes()
MATCHES = ["version_1/house-rules.jsonl", "version_2/lowest.jsonl", "version_3/own-table.jsonl"]


def version(path):
    return json.loads(path.read_bytes().splitlines()[0])["version"]


@pytest.fixture
def opened(tmp_path):
    pads = []

    def open_pad(data=RELEASED):
        (path := tmp_path / "pad.jsonl").write_bytes(data)
        pads.append(OpenPad(*savefile.reopen(path), OwnProfile(None)))
        return pads[-1], path

    yield open_pad
    for pad in pads:
        pad.journal.close()


def test_it_is_rewritten_once_and_nothing_else_changes(opened, monkeypatch):
    old = RELEASED.replace(b'"pad":true', b'"pad":true,"later":[1.50]')
    (pad, path), rewrites, write = opened(old), [], journal.write_atomically
    monkeypatch.setattr(journal, "write_atomically", lambda *a: rewrites.append(write(*a)))
    assert (pad.warning(), path.read_bytes(), rewrites) == ("", old, [])
    pad.join("Dee 5")
    pad.rename(1, "Bea")
    pad.rename(0, "Amy")
    assert pad.undo() == (None, "Amy is Ann again.")
    assert path.read_bytes().startswith(old.replace(b'"version":2', b'"version":4'))
    assert len(rewrites) == 1 and savefile.read(path).sheet() == pad.pad.sheet()


@pytest.mark.parametrize("name", MATCHES)
def test_a_match_of_any_release_is_upgraded_by_its_next_line_and_loses_nothing(tmp_path, name):
    (path := tmp_path / "old.jsonl").write_bytes(old := (FIXTURES / name).read_bytes())
    SavedMatch(*savefile.reopen(path)).journal.close()
    assert path.read_bytes() == old
    game = SavedMatch(*savefile.reopen(path))
    with closing(game.journal):
        game.go_to(game.match.history.at - 1)
    was, now = old.splitlines(), path.read_bytes().splitlines()
    assert json.loads(now[0]) == json.loads(was[0]) | {"version": lines.FORMAT_VERSION}
    assert now[1:-1] == was[1:] and savefile.load(path).position() == game.match.position()


@pytest.mark.parametrize(
    ("joins", "hand"), [("Cy", "30"), ("Cy", "50"), ("Cy 5", "30"), ("Cy 0", "500")]
)
def test_a_correction_that_touches_a_latecomer_is_read_back_whole(opened, joins, hand):
    rounds = scored(1, 0, "", "50"), scored(2, 1, "9", "")
    pad, path = opened(lines.encode_pad(new_pad(2, *rounds, scoring="lowest")))
    pad.join(joins)
    pad.score(scored(1, 0, "", hand, ""))
    assert savefile.read(path).sheet() == pad.pad.sheet()


def test_a_rewrite_that_fails_leaves_the_old_file_and_is_tried_again(opened, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    pad, path = opened()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", full)
        pad.rename(1, "Bea")
        pad.join("Dee")
        assert "no space" in pad.warning() and path.read_bytes() == RELEASED
    assert pad.warning() == "" and savefile.read(path).sheet() == pad.pad.sheet()


@pytest.mark.parametrize("data", [RELEASED, b"\xef\xbb\xbf" + RELEASED.replace(b"\n", b"\r\n")])
def test_a_file_that_is_rolled_back_to_the_old_format_is_written_again(opened, data):
    pad, path = opened(data)
    pad.rename(1, "Bea")
    path.write_bytes(data)
    assert (pad.warning(), version(path)) == ("", 4)


def test_what_another_program_added_is_not_overwritten(opened):
    pad, path = opened()
    path.write_bytes(theirs := RELEASED + lines.encode(lines.Retitled("Theirs")))
    pad.rename(1, "Bea")
    assert "both are kept" in pad.warning()
    assert path.read_bytes() == theirs and version(pad.journal.path) == 4


def test_a_pad_in_the_newest_format_is_only_appended_to(tmp_path):
    (path := tmp_path / "pad.jsonl").write_bytes(lines.encode_pad(new_pad(2, Renamed(0, "Amy"))))
    before, pad = path.stat().st_ino, OpenPad(*savefile.reopen(path), OwnProfile(None))
    with closing(pad.journal):
        pad.rename(1, "Bea")
    assert (path.stat().st_ino, version(path)) == (before, 4)
