"""The invitations of release 1.1, and a room's file: read as other files are, and never lost."""

import json

import pytest

from tests.helpers import drives, own_library, resume
from tests.net.hosting import JOIN, WATCH, hosting
from tests.net.test_guests import table
from tests.net.test_lobby import HOST, hospitable, in_the_lobby
from tests.ui.driving import running
from uno_tui.core.match import Notes
from uno_tui.room.record import key_of
from uno_tui.storage import times
from uno_tui.table.saved_match import SavedMatch

CODE, TO_WATCH = "abcd-efghj-kmnp", "qrst-uvwxy-z234"


def saved_with(data):
    match = table()
    match.notes = Notes(created=times.now())
    game = SavedMatch.start(match, own_library())
    game.journal.close()
    path = own_library().folders.data / "hosting" / f"{key_of(match)}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return game.journal.path, path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@drives
async def test_old_codes_work_in_a_room_whose_door_is_shut(encoding):
    save, path = saved_with(data := f'{{"1": "{CODE}", "-1": "{TO_WATCH}"}}\r\n'.encode(encoding))
    async with hosting(resume(save)) as party:
        assert (party.invitation(1).code, party.invitation(WATCH).code) == (CODE, TO_WATCH)
        assert JOIN not in [one.whose for one in party.invitations]
        watcher = await party.by_ssh(WATCH, term=None)
        watcher.type("name Zed\n")
        await watcher.sees("You are watching")
    assert path.read_bytes() == data


@pytest.mark.parametrize(
    "data", [b"", b'{"1": "abc', b"\xff\xfe\x00", b"[]", b'{"1": "abc"}', b'{"7": "abcdefghjkmnp"}']
)
def test_a_damaged_file_is_named_and_left_alone(data, uno, monkeypatch):
    monkeypatch.delattr("uno_tui.cli.hosting._serve")  # it would serve for ever
    save, path = saved_with(data)
    status, _, said = uno(*HOST, "--headless", "--resume", save, "--new-code", "watch")
    assert (status, said.count("\n"), path.read_bytes()) == (1, 1, data)
    assert str(path) in said and "damaged" in said and save.exists()


@drives
async def test_a_damaged_file_is_named_on_the_screen():
    saved_with(b"{")
    async with running(app=hospitable()) as person:
        await person.click("Saved matches")
        await person.click("Host")
        await person.until("Cannot read")


@pytest.mark.parametrize(
    "damage",
    [
        lambda kept: "{",
        lambda kept: json.dumps(kept | {"join_code": "abc"}),
        lambda kept: json.dumps(kept | {"version": 99}),
        lambda kept: json.dumps(kept | {"people": [{"id": 1, "name": "\x1b[2J", "code": CODE}]}),
    ],
)
def test_a_rooms_damaged_file_is_named_and_left_alone(damage, uno, monkeypatch):
    @drives
    async def make():
        async with hosting():
            pass

    make()
    monkeypatch.delattr("uno_tui.cli.hosting._serve")
    [path] = own_library().folders.data.glob("hosting/room-*.json")
    path.write_text(damaged := damage(json.loads(path.read_text())))
    status, _, said = uno(*HOST, "--headless", "--room", "den")
    assert (status, said.count("\n"), path.read_text()) == (1, 1, damaged) and str(path) in said


@drives
async def test_a_room_that_cannot_be_kept_says_so_and_is_kept_when_it_can_be():
    async with in_the_lobby() as (person, party):
        (path := party.room._file.path).write_text("{")
        party.replace_code(JOIN)
        await person.until("The room is not saved")
        assert path.read_text() == "{"
        path.unlink()
        await person.until(lambda: not party.room.unsaved)
        assert json.loads(path.read_text())["join_code"] == party.invitation(JOIN).code
