"""The file of codes is read as the other files are, and never lost."""

import json

import pytest
from msgspec.structs import replace

from tests.helpers import drives, own_library
from tests.net.hosting import hosting
from tests.net.test_guests import table
from tests.net.test_lobby import HOST, hospitable, in_the_lobby
from tests.ui.driving import running
from uno_tui.core.match import Notes
from uno_tui.net.invitations import Invitations
from uno_tui.storage import times
from uno_tui.table.game import Game

CODE = "abcd-efghj-kmnp"


def kept(folder, match, data):
    folder.mkdir(parents=True, exist_ok=True)
    path = Invitations._path_of(folder, match)
    path.write_bytes(data)
    return path


def saved_with(data):
    match = table()
    match.notes = Notes(created=times.now())
    game = Game.start(match, own_library())
    game.journal.close()
    return game.journal.path, kept(own_library().folders.data / "hosting", game.match, data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_that_an_editor_has_saved_keeps_its_codes(encoding, tmp_path):
    kept(tmp_path, match := table(), f'{{"1": "{CODE}"}}\r\n'.encode(encoding))
    assert Invitations(tmp_path, match).codes == {1: CODE}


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


@drives
async def test_codes_that_cannot_be_kept_are_told_of_once_and_kept_when_they_can_be():
    async with hosting(table()) as party:
        path, told = party.host._invitations._path, []
        party.host.on_trouble = told.append
        path.write_text("{")
        for _ in range(2):
            party.table.host(replace(party.table.presence.hosting, guests=frozenset({0, 1, 2})))
        assert len(told) == 1 and str(path) in told[0] and path.read_text() == "{"
        path.unlink()
        party.table.host(party.table.presence.hosting)
        assert party.invitation(2).link.endswith(json.loads(path.read_text())["2"])


@drives
async def test_the_host_is_told_on_the_screen_too():
    async with in_the_lobby() as (person, party):
        party.host._invitations._path.write_text("{")
        party.table.host(replace(party.table.presence.hosting, guests=frozenset()))
        await person.until("only until a restart")
