"""Whole saves: written, read back, and read after a trip through other programs."""

import json
import os
import pickle
import stat
from functools import partial

import pytest

from tests.helpers import new_match, play_out, snapshot
from tests.storage.samples import as_json, short_match, three_plays, write_json
from uno_tui import SaveError, load, save
from uno_tui.core.editions import EDITIONS
from uno_tui.core.match import Notes
from uno_tui.core.setup import Player
from uno_tui.storage import reader
from uno_tui.storage.errors import DamagedSave, OpenElsewhere
from uno_tui.storage.lines import FILE_LIMIT, LINE_LIMIT
from uno_tui.storage.savefile import reopen
from uno_tui.storage.verify import verify

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs pipes, links and modes")


def reason(path):
    with pytest.raises(SaveError) as failure:
        load(path)
    assert str(failure.value).isprintable()
    return failure.value.reason


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_a_finished_match_with_every_rule_comes_back_the_same_and_verifies(edition, path):
    match = play_out(new_match(edition.id, 4, rules=edition.house_rules))
    save(match, path)
    assert snapshot(load(str(path))) == snapshot(verify(path)) == snapshot(match)


def test_redo_history_notes_and_seat_changes_come_back(path):
    match = play_out(new_match(), moves=150)
    end = match.position()
    match.notes = Notes(title="Friday 山", undo="ask", little_ones=True)
    match.reseat([Player("Ann"), Player("Robot", "random", 9)])
    match.take_back_to(20)
    save(match, path)
    loaded = load(path)
    assert snapshot(loaded) == snapshot(match)
    assert sum(iter(loaded.redo, False)) == 130
    assert loaded.position() == end


def test_a_loaded_match_goes_on_with_the_same_shuffles(path):
    match = short_match()
    save(match, path)
    assert snapshot(play_out(load(path))) == snapshot(play_out(match))


def test_a_person_can_read_the_file(path):
    save(three_plays(), path)
    header, _, first, *_ = path.read_text(encoding="utf-8").splitlines()
    assert header.startswith('{"format":"uno-tui","version":4,"edition":"classic"')
    assert {**json.loads(first), "time": "T"} == {
        "line": "move",
        "seat": 0,
        "move": "play red-1",
        "time": "T",
        "events": [
            {"event": "played", "seat": 0, "card": "red-1", "color": "red"},
            {"event": "turn", "seat": 1},
        ],
    }


VARIANTS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "utf-16, torn": lambda text: (text + '{"line":"mo').encode("utf-16")[:-1],
    "blank lines": lambda text: ("\n" + text.replace("\n", " \n\t\n")).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "dos end mark": lambda text: text.encode() + b"\x1a",
    "nul tail": lambda text: text.encode() + b"\0" * 4096,
    "nul line": lambda text: text.encode() + b"\0" * 90 + b'"seat":1}]}\n',
    "torn, then edited": lambda text: text.encode() + b'{"line":"mo\n',
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_save_in_another_form_opens_the_same_and_is_tidied_before_it_grows(variant, path):
    match = short_match()
    save(match, path)
    clean = path.read_bytes()
    path.write_bytes(changed := VARIANTS[variant](clean.decode()))
    assert snapshot(load(path)) == snapshot(match)
    assert path.read_bytes() == changed
    reopen(path)[1].close()
    assert path.read_bytes() == clean


def test_notation_that_was_retyped_is_given_in_its_one_form(path):
    values = as_json(three_plays())
    values[2]["move"] = " PLAY\x1c Red-1\n"
    assert load(write_json(path, values)).history.steps[1].move == "play red-1"


def test_fields_that_a_later_version_adds_are_passed_over(path):
    values = [{**value, "later": [1]} for value in as_json(three_plays())]
    assert snapshot(load(write_json(path, values))) == snapshot(three_plays())


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "is empty"),
        (b"\0" * 99, "is empty"),
        (b"Dear diary\n", "is not an uno-tui save"),
        (b"\x89PNG\r\n\x1a\n\xff", "is not an uno-tui save"),
        (b"[" * 100_000, "is not an uno-tui save"),
        (b'{"format":"other","version":1}', "is not an uno-tui save"),
        (b'{"format":"uno-tui","version":5}', "needs a newer uno-tui (it has save format 5)"),
        (b"x" * (LINE_LIMIT + 1), "its first line is over the limit of 1 MB"),
    ],
    ids=range(8),
)
def test_a_file_that_is_no_save_gets_one_clear_line(content, why, path):
    path.write_bytes(content)
    assert reason(path) == why


def test_a_header_alone_is_no_match(path):
    assert reason(write_json(path, as_json(three_plays())[:1])) == "ends before the first deal"


def test_files_and_lines_over_the_limits_are_refused(path):
    save(three_plays(), path)
    with path.open("ab") as file:
        file.write(b"x" * (LINE_LIMIT + 1))
    assert reason(path) == "line 6 is impossible: it is over the limit of 1 MB a line"
    os.truncate(path, FILE_LIMIT + 1)
    assert reason(path) == "cannot be read: it is over the limit of 64 MB"


@pytest.mark.parametrize("name", ["", "missing/match.jsonl", "nul\0.jsonl", "\x1b" * 300], ids=len)
def test_a_path_that_cannot_be_a_save_is_only_a_save_error(name, tmp_path):
    assert reason(tmp_path / name).startswith("cannot be read: ")
    with pytest.raises(SaveError, match="cannot be read"):
        reopen(tmp_path / name)
    with pytest.raises(SaveError, match="cannot be written"):
        save(three_plays(), tmp_path / name)
    assert list(tmp_path.iterdir()) == []


@posix_only
def test_a_pipe_is_neither_waited_for_nor_replaced(path):
    os.mkfifo(path)
    assert reason(path) == "cannot be read: it is not a file"
    with pytest.raises(SaveError, match="it is not a file"):
        save(three_plays(), path)
    assert path.is_fifo()


@posix_only
def test_saving_goes_through_a_link_and_keeps_a_private_file_private(path):
    path.touch(mode=0o600)
    link = path.with_name("link.jsonl")
    link.symlink_to(path)
    save(three_plays(), link)
    assert (link.is_symlink(), stat.S_IMODE(path.stat().st_mode)) == (True, 0o600)
    assert load(path).history.at == 3


@posix_only
def test_a_link_to_itself_is_only_a_save_error(path):
    path.symlink_to(path)
    assert reason(path).startswith("cannot be read")
    with pytest.raises(SaveError, match="cannot be written"):
        save(three_plays(), path)


@pytest.mark.parametrize(("name", "encoding"), [("Иван", "cp1251"), ("Zoë", "cp1252")])
def test_a_save_in_a_code_page_is_refused_and_left_alone(name, encoding, path):
    save(three_plays(), path)
    path.write_bytes(data := path.read_text().replace("Ann", name).encode(encoding))
    with pytest.raises(SaveError, match=r"is not UTF-8 \(see line 1\)"):
        reopen(path)
    assert path.read_bytes() == data


@pytest.mark.parametrize("start", [0, 2], ids=["no header", "a header"])
@pytest.mark.parametrize("junk", [b"1\n", b"x", "😀\n".encode(), b"\xff"])
def test_junk_is_decoded_no_further_than_its_first_line(junk, start, path, monkeypatch):
    save(three_plays(), path)
    path.write_bytes(b"".join(path.read_bytes().splitlines(True)[:start]) + junk * 8 * LINE_LIMIT)
    decoded, real = [], reader.getincrementaldecoder

    class Counting:
        def __init__(self, encoding, errors):
            self.decoder = real(encoding)(errors)

        def decode(self, data, final=False):
            decoded.append(len(data))
            return self.decoder.decode(data, final)

    monkeypatch.setattr(reader, "getincrementaldecoder", lambda name: partial(Counting, name))
    assert reason(path)
    assert sum(decoded) <= 2 * LINE_LIMIT


def test_lines_are_counted_right_through_a_long_file(path):
    save(three_plays(), path)
    path.write_bytes(path.read_bytes() + b"\r\n" * LINE_LIMIT + b"junk\n")
    assert reason(path).startswith(f"line {LINE_LIMIT + 6} is damaged")


def test_a_match_too_long_to_be_opened_is_not_written(path, monkeypatch):
    monkeypatch.setattr("uno_tui.storage.lines.FILE_LIMIT", 1000)
    with pytest.raises(SaveError, match="a save holds at most"):
        save(three_plays(), path)
    assert not path.exists()


def test_errors_survive_pickling(path):
    for error in (
        SaveError(path, "is odd"),
        DamagedSave(path, 3, "is odd", True),
        OpenElsewhere(path),
    ):
        twin = pickle.loads(pickle.dumps(error))
        assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))
