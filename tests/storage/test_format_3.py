"""A pad has format 3 only once it holds what release 1.1 would get wrong."""

import errno
import json
from contextlib import closing
from pathlib import Path

import pytest

from tests.helpers import new_pad, scored
from uno_tui.core.pad import Renamed
from uno_tui.storage import journal, lines, savefile
from uno_tui.table.open_pad import OpenPad

RELEASED = (Path(__file__).parent / "version_2/pad.jsonl").read_bytes()


def version(path):
    return json.loads(path.read_bytes().splitlines()[0])["version"]


@pytest.fixture
def opened(tmp_path):
    pads = []

    def open_pad(data=RELEASED):
        (path := tmp_path / "pad.jsonl").write_bytes(data)
        pads.append(OpenPad(*savefile.reopen(path)))
        return pads[-1], path

    yield open_pad
    for pad in pads:
        pad.journal.close()


def test_it_is_rewritten_once_and_nothing_else_changes(opened, monkeypatch):
    old = RELEASED.replace(b'"pad":true', b'"pad":true,"later":[1.50]')
    (pad, path), rewrites, write = opened(old), [], journal.write_atomically
    monkeypatch.setattr(journal, "write_atomically", lambda *a: rewrites.append(write(*a)))
    pad.join("Dee 5")
    assert (version(path), len(rewrites)) == (2, 0)
    pad.rename(1, "Bea")
    pad.rename(0, "Amy")
    assert pad.undo() == (None, "Amy is Ann again.")
    assert path.read_bytes().startswith(old.replace(b'"version":2', b'"version":3'))
    assert len(rewrites) == 1 and savefile.read(path).sheet() == pad.pad.sheet()


@pytest.mark.parametrize(
    ("joins", "hand", "wanted"),
    [("Cy", "30", 3), ("Cy", "50", 2), ("Cy 5", "30", 2), ("Cy 0", "500", 3)],
)
def test_a_correction_needs_it_only_if_it_touches_a_latecomer(opened, joins, hand, wanted):
    rounds = scored(1, 0, "", "50"), scored(2, 1, "9", "")
    pad, path = opened(lines.encode_pad(new_pad(2, *rounds, scoring="lowest")))
    pad.join(joins)
    pad.score(scored(1, 0, "", hand, ""))
    assert version(path) == wanted and savefile.read(path).sheet() == pad.pad.sheet()
    assert json.loads(lines.encode_pad(pad.pad).splitlines()[0])["version"] == wanted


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
    assert (pad.warning(), version(path)) == ("", 3)


def test_what_another_program_added_is_not_overwritten(opened):
    pad, path = opened()
    path.write_bytes(theirs := RELEASED + lines.encode(lines.Retitled("Theirs")))
    pad.rename(1, "Bea")
    assert "both are kept" in pad.warning()
    assert path.read_bytes() == theirs and version(pad.journal.path) == 3


def test_a_pad_in_format_3_is_only_appended_to(tmp_path):
    (path := tmp_path / "pad.jsonl").write_bytes(lines.encode_pad(new_pad(2, Renamed(0, "Amy"))))
    before, pad = path.stat().st_ino, OpenPad(*savefile.reopen(path))
    with closing(pad.journal):
        pad.rename(1, "Bea")
    assert (path.stat().st_ino, version(path)) == (before, 3)
