"""A match that was played with guests does not show their hands to the host unasked."""

import json

import pytest
from msgspec.structs import replace

from tests.helpers import drives, new_match, own_library, play_out
from tests.ui.driving import running
from uno_tui import Match, load, save
from uno_tui.core.match import Notes
from uno_tui.core.setup import Player
from uno_tui.net.addresses import ServerAddresses
from uno_tui.net.app_host import AppHost
from uno_tui.room import opening
from uno_tui.room.guests_of import guests_of_save
from uno_tui.room.look_back import look_back
from uno_tui.room.protocol import Address
from uno_tui.room.record import key_of
from uno_tui.table.protocol import Viewpoint
from uno_tui.table.saved_match import SavedMatch

SHOWN = "the hands of Bo and Cy"


def dealt(rounds=0):
    """A saved match, two moves into the round after so many finished ones."""
    match = Match.new("classic", ["Ann", "Bo", "Cy", Player("Di", "easy")], seed=3, target=5000)
    match.notes = Notes(created="2027-03-01T12:00:00Z")
    while match.history.state.round <= rounds:
        match.play(match.turn, match.legal_moves(match.turn)[0])
    for _ in range(2):
        match.play(match.turn, match.legal_moves(match.turn)[0])
    return SavedMatch.start(match, own_library())


@drives
async def host(game, guests=(1, 2)):
    """Open the match's room, with no server, and close it again."""
    room = opening.match_room(game, own_library(), guests, "Ann", has_host=True)
    room.open(Address())
    room.close()


@pytest.fixture
def hosted():
    host(game := dealt())
    return game.journal.path


def guests(path):
    found = guests_of_save(path, own_library().folders)
    return found and found.names


def damage(path):
    with path.open("a") as file:
        file.write("oops\noops\n")


def test_the_guests_are_those_who_did_not_sit_at_the_hosts_keyboard():
    host(game := dealt(), guests=[0, 2])
    assert guests(game.journal.path) == ["Ann", "Cy"]


def test_a_match_has_no_guests_if_all_sat_here_or_it_was_never_hosted():
    game = dealt()
    assert not guests(game.journal.path)
    host(game, guests=[])
    assert not guests(game.journal.path)


def test_a_finished_match_has_nothing_to_hide():
    match = play_out(new_match())
    match.notes = Notes(created="2027-03-01T12:00:00Z")
    host(game := SavedMatch.start(match, own_library()), guests=[1])
    assert not guests(game.journal.path)


def test_a_copy_under_another_name_has_the_same_guests(hosted, tmp_path):
    save(load(hosted), tmp_path / "copy.jsonl")
    assert guests(tmp_path / "copy.jsonl") == ["Bo", "Cy"]


def test_guests_are_known_after_the_room_has_forgotten_the_match_or_one_of_them(hosted, home):
    (file,) = (home / "hosting").glob("room-*.json")
    record = json.loads(file.read_text())
    del record["people"][2]
    for match in (record["match"], None):
        file.write_text(json.dumps(record | {"match": match}))
        assert guests(hosted) == ["Bo", "Cy"]


def test_the_invitations_of_release_1_1_name_the_guests(home):
    game = dealt()
    game.journal.close()
    (home / "hosting").mkdir()
    codes = {"2": "abcd-efghj-kmnp", "-1": "qrst-uvwxy-z234"}
    (home / "hosting" / f"{key_of(game.match)}.json").write_text(json.dumps(codes))
    assert guests(game.journal.path) == ["Cy"]


@pytest.mark.parametrize("spoil", [lambda file: file.unlink(), lambda file: file.write_text("{")])
def test_without_its_room_every_person_may_be_a_guest(uno, hosted, home, spoil):
    spoil(*(home / "hosting").glob("room-*.json"))
    status, out, _ = uno("resume", "--plain")
    assert status == 1 and "may be a guest" in out and "the hands of Ann, Bo and Cy" in out


@pytest.mark.parametrize("typed", ["", "no\n", "\n", "1\n"])
@pytest.mark.parametrize("by_name", [False, True])
def test_plain_text_offers_the_room_and_shows_nothing_without_a_yes(uno, hosted, typed, by_name):
    before = hosted.read_bytes()
    status, out, _ = uno("resume", *[hosted] * by_name, "--plain", typed=typed)
    assert status == 1 and SHOWN in out and f"`uno host --plain --resume {hosted.stem}`" in out
    assert out.strip().endswith("(yes/no)") and hosted.read_bytes() == before


def test_plain_text_passes_the_keyboard_round_after_a_yes(uno, hosted):
    status, out, _ = uno("resume", "--plain", typed="yes\n")
    assert status == 0 and "Your match is saved" in out


def test_plain_text_asks_about_a_rescued_copy_too(uno, hosted, library):
    damage(hosted)
    status, out, _ = uno("resume", "--plain", typed="yes\n")
    (copy,) = set(library.paths()) - {hosted}
    assert status == 1 and SHOWN in out and f"--resume {copy.stem}`" in out
    assert uno("resume", hosted, "--plain", typed="yes\nyes\n")[0] == 0


@pytest.mark.parametrize("command", ["replay --plain", "review --player Bo"])
def test_a_first_round_that_is_still_being_played_cannot_be_looked_into(uno, hosted, command):
    status, out, error = uno(*command.split(), hosted)
    assert (status, out) == (1, "") and "is being played with guests" in error


def test_a_replay_ends_with_the_last_finished_round_and_cannot_be_played_on(library):
    host(game := dealt(rounds=1))
    replays = look_back(game.journal.path, library.folders)
    seen = replays.replay(replace(Viewpoint(10**6, 1), open_hands=True, spoiled=True))
    assert seen.view.round == 1 and not seen.outline.can_branch


@pytest.mark.parametrize(
    "way", ["Continue", "Saved matches > Resume", "Continue > Go on in a copy"]
)
def test_the_menu_asks_before_it_shows_the_guests_hands(hosted, way):
    if "copy" in way:
        damage(hosted)

    @drives
    async def go():
        async with running() as person:
            for words in way.split(" > "):
                await person.click(words)
            assert (
                person.screen == "ButtonDialog" and "Bo and Cy" in person.text and not person.table
            )
            await person.click("Play here")
            assert person.screen == "Pause" and len(person.match.players) == 4

    go()


@drives
async def test_the_menu_opens_the_room_again_only_when_that_is_chosen(hosted):
    async with running() as person:
        app, where = person.app, ServerAddresses(listen="127.0.0.1", ssh_port=0, web_port=0)
        app.make_hosts = lambda: AppHost(app.tables, where)
        await person.press("enter", "enter")
        assert person.screen == "Menu" and not app.hosts and not person.table
        await person.click("Continue")
        await person.click("Open the room")
        await person.until(lambda: person.screen == "Lobby")
        assert app.hosts.host.room.matches.table.presence.hosting.guests == {1, 2}


@pytest.mark.parametrize(("host_name", "at_the_keyboard"), [("Bo", ["Bo"]), ("Host", [])])
def test_without_its_room_no_guest_is_seated_at_the_hosts_keyboard(
    hosted, home, host_name, at_the_keyboard
):
    next(home.glob("hosting/room-*.json")).unlink()
    room = opening.match_room(SavedMatch.reopen(hosted), own_library(), None, host_name, True)
    room.close()
    assert [one.name for one in room.record.people if one.is_local] == at_the_keyboard
