"""Hosting from the app, and from the command line."""

import re
import shlex
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace

from tests.glass import UNO
from tests.helpers import drives, given, own_library
from tests.net.hosting import JOIN, LOOPBACK, WATCH, Party, hosting, until
from tests.room.evening import SHORT, play_out
from tests.storage.test_released import FOLDER
from tests.ui.driving import app_for, running
from uno_tui.art.colors import WHITE
from uno_tui.art.qr import parts_of
from uno_tui.cli.next_time import host_again
from uno_tui.core.rule_set import RuleSet
from uno_tui.net.addresses import ServerAddresses
from uno_tui.net.app_host import AppHost
from uno_tui.room.opening import match_room
from uno_tui.room.protocol import Introduce, Start
from uno_tui.storage.savefile import save
from uno_tui.table.saved_match import SavedMatch
from uno_tui.ui.paint.qr import qr_code
from uno_tui.ui.terminal import Terminal
from uno_tui.ui.widgets.painting import Painting

HOST = ("host", "--listen", "127.0.0.1", "--ssh-port", "0", "--web-port", "0")


def hospitable(where=LOOPBACK, terminal=None):
    app = app_for(terminal=terminal)
    app.make_hosts = lambda: AppHost(app.tables, where)
    return app


@asynccontextmanager
async def in_the_lobby(*clicks, size=(80, 24), **options):
    async with running(app=hospitable(**options), size=size) as person, AsyncExitStack() as stack:
        for words in clicks or ("Play with friends",):
            await person.click(words)
        await person.until("choose a person")
        yield person, Party(person.app.hosts.host, stack)


@pytest.mark.parametrize("size", [(80, 24), (46, 36)])
@drives
async def test_whoever_comes_by_the_one_invitation_gives_a_name_and_one_enter_starts(size):
    async with in_the_lobby(size=size) as (person, party):
        one, shown = party.invitation(JOIN), "".join(person.text.split())
        for part in (
            one.link,
            one.ssh,
            party.room.full_snapshot.address.fingerprint,
            "web page is not",
        ):
            assert "".join(part.split())[:38] in shown
        await person.press("c")
        assert person.app.clipboard == one.link
        guest = await joined(party, "[b]Bo")
        await person.until("[b]Bo")
        await guest.sees("Waiting for the host to start")
        await guest.sees(party.room.record.people[1].code)
        await person.press("enter")
        await person.until(lambda: person.screen == "Table" and "to start" not in guest.text)
        assert [player.name for player in party.table.match.players] == ["Host", "[b]Bo"]


@drives
async def test_a_tiny_window_does_not_close_the_room():
    async with in_the_lobby() as (person, party):
        await person.shrink_and_grow()
        assert party.room.is_open and person.app.crash is None


async def joined(party, name):
    guest = await party.by_ssh(JOIN)
    await guest.sees("Who are you?")
    await guest.press(f"{name}\r")
    await guest.sees("Only for you")
    return guest


@drives
async def test_the_leader_chooses_the_game_its_rules_the_bots_and_the_seats():
    async with in_the_lobby() as (person, party):
        for words in ("Game", "Classic UNO", "Change the rules", "Jump-in", "Done", "How long"):
            await person.click(words)
        for words in ("3 rounds", "Done", "Add a bot", "Hard", "hard bot", "Move up"):
            await person.click(words)
        await person.press("enter")
        await person.until(lambda: person.screen == "Table")
        match = party.table.match
        assert (match.edition.id, match.rules, match.game.terms.rounds) == (
            "classic",
            ("jump-in",),
            3,
        )
        assert [player.bot for player in match.players] == ["hard", None]


@drives
async def test_after_a_match_everybody_sees_the_tally_and_stays_for_another_game():
    async with in_the_lobby() as (person, party):
        guest = await joined(party, "Bo")
        for words in ("Game", "UNO Moo", "Done", "Start"):
            await person.click(words)
        play_out(party.table)
        await person.until("Wins tonight:")
        await guest.sees("Wins tonight:")
        assert "Rematch" in person.text and "Rematch" not in guest.text
        for words in ("Another game", "Game", "Classic UNO", "Done", "Start"):
            await person.click(words)
        await until(lambda: "Classic UNO" in guest.text and "Start" not in guest.text)
        assert party.table.match.edition.id == "classic" and sorted(party.present, key=str) == [
            1,
            None,
        ]


@drives
async def test_a_match_is_put_aside_and_the_host_takes_it_up_among_the_saved():
    async with in_the_lobby() as (person, party):
        await person.press("enter")
        seed = party.table.match.seed
        await person.press("escape")
        for words in ("The room", "Put aside"):
            await person.click(words)
        await person.press("left", "enter")
        assert person.screen == "Lobby" and not party.table
        for words in ("Resume", "A saved match", "Resume"):
            await person.click(words)
        await person.until(lambda: person.screen == "Table")
        assert party.table.match.seed == seed and not party.room.record.aside


@drives
async def test_the_host_gives_a_name_once_and_is_that_person_in_the_room_and_alone():
    async with in_the_lobby() as (person, party):
        await person.press("down", "enter")
        await person.click("Name and face")
        await person.type("Mum")
        await person.press("enter")
        await person.until("Mum (you)")
        face = party.room.record.people[0].face
    async with running() as person:
        await person.click("Quick game")
        assert person.match.players[0] == party.room.record.people[0].player
        assert (person.match.players[0].name, person.match.players[0].face) == ("Mum", face)


@drives
async def test_a_leader_is_asked_wherever_they_look_when_another_would_lead():
    async with hosting() as party:
        ann, bo = await joined(party, "Ann"), await joined(party, "Bo")
        await bo.click("Ask to lead")
        await ann.click("Let them lead")
        await bo.sees("You lead.")
        await ann.sees("Waiting for Bo to start")


LONGEST_AT_HOME = "http://192.168.100.100:8266"


def shows_a_code(person):
    cells = (
        cell for one in person.app.screen.query(Painting) for row in one.canvas.rows for cell in row
    )
    return sum(cell == (" ", WHITE, WHITE, False) for cell in cells) > 200


def test_the_qr_code_has_a_quiet_zone_of_four_modules():
    code = qr_code(f"{LONGEST_AT_HOME}/abcd-efghj-kmnp", True)
    edge = [*code.rows[0], *code.rows[1], *code.rows[-2], *code.rows[-1]]
    edge += [cell for row in code.rows for cell in (*row[:4], *row[-4:])]
    assert set(edge) == {(" ", WHITE, WHITE, False)} and code.area[2:] == (33, 17)


def test_the_qr_code_keeps_the_letter_case_of_a_proxys_path():
    assert "".join(parts_of("https://a.test/Uno/code")) == "https://a.test/Uno/code"
    assert "".join(parts_of("http://a.test:1/code")) == "http://A.TEST:1/CODE"


@pytest.mark.parametrize("size", [(80, 24), (46, 36), (140, 42)])
@drives
async def test_the_qr_code_of_a_link_at_home_fits(size):
    where = replace(LOOPBACK, address=LONGEST_AT_HOME)
    async with in_the_lobby(size=size, where=where) as (person, party):
        assert shows_a_code(person) and party.invitation(JOIN).link in person.text


@pytest.mark.parametrize(
    "options",
    [
        {"terminal": Terminal(symbols=False)},
        {"where": replace(LOOPBACK, address="https://uno.test/" + "long/" * 12)},
        {"where": replace(LOOPBACK, address="https://uno.test/" + "long/" * 45)},
    ],
    ids=["ascii", "long", "longer"],
)
@drives
async def test_a_qr_code_that_does_not_fit_names_a_window_where_it_does(options):
    async with in_the_lobby(**options) as (person, _):
        size = re.search(r"enlarge the window to (\d+)x(\d+)", " ".join(person.text.split()))
        assert size and not shows_a_code(person)
        await person.pilot.resize_terminal(*map(int, size.groups()))
        await person.until(lambda: shows_a_code(person))


@drives
async def test_without_colours_the_lobby_says_why_there_is_no_qr_code():
    async with in_the_lobby(terminal=Terminal(colors="none")) as (person, _):
        assert "A QR code needs colours" in person.text


@drives
async def test_closing_the_room_asks_first_tells_the_guests_and_frees_the_ports():
    async with in_the_lobby() as (person, party):
        one, guest = party.invitation(JOIN), await joined(party, "Bo")
        for key in ("escape", "ctrl+c"):
            await person.press(key)
            await person.click("Stay")
            assert person.screen == "Lobby" and party.room.is_open
        await person.press("escape")
        await person.click("Close the room")
        await guest.sees("The host has closed the room")
        await person.until(lambda: person.screen == "Menu" and not party.room.is_open)
        await person.until(lambda: not person.app.hosts._one_at_a_time.locked())
        for port in (int(one.ssh.split()[2]), urlsplit(one.link).port):
            socket.create_server(("127.0.0.1", port)).close()


@drives
async def test_the_host_is_asked_again_after_a_deal_has_closed_the_question():
    async with in_the_lobby() as (person, party):
        await joined(party, "Bo")
        await person.press("q")
        assert person.screen == "Confirm"
        assert not person.app.room.connection.send(Start())
        await person.until(lambda: person.screen == "Table")
        await person.press("q")
        assert person.screen == "Confirm" and "Close the room" in person.text


@drives
async def test_playing_on_from_a_replay_asks_only_once_about_closing_the_room(library):
    library.folders.saves.mkdir(parents=True)
    save(given(["red-1 red-2", "red-6 red-7"], "red-5"), path := library.folders.saves / "a.jsonl")
    async with in_the_lobby() as (person, party):
        await joined(party, "Bo")
        person.app.call_later(person.app.watch_save, path)
        await person.until(lambda: person.screen == "Replay")
        await person.press("p")
        await person.click("Play on from here")
        await person.click("Close the room")
        assert not person.app.hosted_room


@drives
async def test_a_save_of_version_1_is_hosted_and_keeps_its_moves(library):
    library.folders.saves.mkdir(parents=True)
    unfinished = b"".join((FOLDER / "house-rules.jsonl").read_bytes().splitlines(True)[:10])
    (path := library.folders.saves / "old.jsonl").write_bytes(unfinished)
    async with in_the_lobby("Saved matches", "Host") as (_, party):
        await (await party.by_web(WATCH)).sees("Waiting for the host")
    assert path.read_bytes().splitlines()[1:10] == unfinished.splitlines()[1:]


@drives
async def test_a_busy_port_is_named_on_the_screen():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        where = replace(LOOPBACK, web_port=busy.getsockname()[1])
        async with running(app=hospitable(where)) as person:
            await person.click("Play with friends")
            await person.until(f"Cannot listen on 127.0.0.1, port {where.web_port}")


def invitations(*arguments):
    """What a headless host prints before it is told to end."""
    command = [*UNO, *HOST, "--headless", *map(str, arguments)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as host:
        printed = []
        while (line := host.stdout.readline()).count("ssh -p"):
            printed.append((line.partition("  ")[0], line.rpartition("/")[2]))
        host.send_signal(signal.SIGTERM)
        rest, errors = host.communicate()
    again = r"`uno host --headless --listen 127.0.0.1 --ssh-port [1-9]\d+ --web-port [1-9]\d+ --r"
    assert (host.returncode, errors) == (0, "") and re.search(again, rest)
    return dict(printed)


@pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGTERM to send")
def test_headless_prints_a_line_a_guest_and_keeps_the_codes_but_for_a_new_one():
    first = invitations("--guest", "Ann", "--guest", "Bo", "--bot", "hard")
    again = invitations("--resume", *own_library().paths(), "--new-code", "bo")
    assert {name: first[name] == again[name] for name in again} == {
        "Ann": True,
        "Bo": False,
        "To watch": True,
    }


@pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGTERM to send")
def test_a_named_room_deals_nothing_and_keeps_its_codes_but_for_a_new_one():
    first = invitations("--room", "Den", "--guest", "Ann", "--edition", "moo")
    again = invitations("--room", "den", "--new-code", "join")
    assert {name: first[name] == again[name] for name in again} == {
        "To join": False,
        "Ann": True,
        "To watch": True,
    }
    assert not own_library().paths()


@pytest.mark.skipif(sys.platform == "win32", reason="its shells quote in another way")
def test_the_line_for_going_on_is_quoted_and_finds_a_save_outside_the_library(library, tmp_path):
    path = shutil.copy(FOLDER / "house-rules.jsonl", tmp_path / "it's $HOME; a.jsonl")
    address = "https://uno.test/a&b"
    room = match_room(SavedMatch.reopen(path), library, None, "Host", has_host=True)
    room.record.turn_limit = 10**7
    line = host_again(room, library.folders, ServerAddresses("::1", web_port=9, address=address))
    room.close()
    assert shlex.split(line) == [
        *["uno", "host", "--listen", "::1", "--web-port", "9", "--address", address],
        *["--turn-limit", "10000000", "--resume", str(path)],
    ]
    assert f"'{address}'" in line


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (("--guest", "Ann"), "--headless"),
        (("--headless", "--listen", "everywhere"), "--listen takes an address"),
        (("--headless", "--guest", "Ann", "--guest", "ann"), "two players"),
        (("--headless", "--guest", "Ann", "--new-code", "Bo"), "--new-code is for"),
        (("--headless", "--room", "den", "--new-code", "Bo"), "no person called"),
        (("--headless", "--room", " "), "room's name"),
        (("--headless", "--room", "den", "--guest", "you"), "choose another name"),
        (("--headless", "--room", "den", "--edition", "moo", "--rule", "stacking"), "stacking"),
        (("--headless", "--resume", "x", "--target", "9"), "none of play's options"),
    ],
)
def test_a_wrong_use_gets_one_line_and_leaves_no_save(uno, arguments, why):
    status, _, said = uno(*HOST, *arguments)
    assert (status, said.count("\n"), own_library().paths()) == (2, 1, []) and why in said


def test_a_busy_port_leaves_no_match_that_was_never_played(uno):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        status, _, said = uno(*HOST, "--headless", "--web-port", busy.getsockname()[1])
    assert (status, said.count("\n"), own_library().paths()) == (1, 1, [])


def test_a_rule_set_extras_and_hands_are_a_rooms_first_choice(uno, monkeypatch):
    async def look(host, _):
        record = host.room.record
        seen.append((record.game.rule_set, [one.hand for one in record.people]))
        host.room.close()

    seen = []
    monkeypatch.setattr("uno_tui.cli.hosting._serve", look)
    game = ("--edition", "classic", "--extra", "wild-swap=2", "--guest", "Bo", "--bot", "easy")
    for room in ((), ("--room", "den")):
        assert uno(*HOST, "--headless", *room, *game, "--hands", "4,9")[0] == 0
    assert seen == [(RuleSet(edition="classic", extras={"wild-swap": 2}), [4, 9])] * 2


@drives
async def test_the_host_gives_a_forgotten_guest_their_seat_with_one_key():
    async with in_the_lobby("Play with friends") as (person, party):
        old = await party.by_web(JOIN)
        await old.tap("introduce", fields={"name": "Bo"})
        bo = party.room.record.people[-1]
        for key, is_given in (("enter", False), ("k", True)):
            new = await party.by_web(JOIN)
            await new.tap("claim", str(bo.id))
            await person.until("on a new device")
            await person.press(key)
            await new.tap()
            assert any(update.get("code") == bo.code for update in new.updates) == is_given


@drives
async def test_two_share_the_keyboard_hear_of_a_latecomer_and_choose_whose_review():
    async with in_the_lobby() as (person, party):
        for words in ("More", "Add somebody at this keyboard"):
            await person.click(words)
        await person.type("Mum")
        await person.press("enter")
        party.room.record.game = SHORT
        await person.click("Start")
        await person.until(lambda: person.screen == "Table")
        party.room.enter(party.room.record.join_code).send(Introduce("Tom"))
        await person.until("Tom has come, and has no seat yet")
        play_out(party.table)
        await person.until("Review")
        await person.click("Review")
        await person.press("down", "enter")
        await person.until("Mum's chance")


@drives
async def test_an_edition_is_made_and_changed_without_closing_the_room():
    async with in_the_lobby() as (person, party):
        for words in ("Game", "Own edition"):
            await person.click(words)
        await person.until("Change it in any text editor")
        (file,) = own_library().folders.editions.iterdir()
        file.write_text('title = "Dino Night', encoding="utf-8")
        await person.press("escape", "escape")
        await person.click("Start")
        assert file.name in person.text and not party.table
        await person.press("escape")
        file.write_text('title = "Dino Night"\nbase = "classic"\n', encoding="utf-8")
        await person.click("Start")
        await person.until(lambda: party.table)
        assert party.table.match.edition.title == "Dino Night"


@pytest.mark.parametrize("term", ["xterm-256color", None])
@drives
async def test_a_guest_who_runs_the_rooms_ssh_line_again_gets_their_seat_from_the_host(term):
    async with in_the_lobby() as (person, party):
        first = party.room.enter(party.room.record.join_code)
        first.send(Introduce("Uncle"))
        first.leave()
        guest = await party.by_ssh(JOIN, term=term)
        await guest.sees("Who are you?" if term else "What is your name?")
        guest.type("Uncle\r" if term else "Uncle\nyes\n")
        if term:
            await guest.click("I am Uncle")
        await guest.sees("The host is being asked")
        await person.until("Somebody says that they are Uncle")
        await person.press("k")
        await guest.sees("Waiting for the host to start")
        _, uncle = party.room.record.people
        await party.host.close()
        await guest.is_gone()
        last_line = guest.output.decode().splitlines()[-1]
        assert last_line.startswith("ssh -p") and uncle.code in last_line


@drives
async def test_a_question_from_a_menu_that_has_closed_is_still_heard():
    async with in_the_lobby() as (person, party):
        for name in ("Bo", "Cy"):
            party.room.enter(party.room.record.join_code).send(Introduce(name))
        await person.until("Cy")
        for words in ("Bo", "Remove"):
            await person.click(words)
        await person.until("Remove Bo?")
        await person.press("left", "enter")
        assert [one.name for one in party.room.record.people] == ["Host", "Cy"]
        for words in ("More", "Close the room"):
            await person.click(words)
        await person.until("Your guests are told")
        await person.press("left", "enter")
        await person.until(lambda: person.screen == "Menu" and not party.room.is_open)
