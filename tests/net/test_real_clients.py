"""Whole matches through OpenSSH, with the host killed in the middle.

They are skipped where that is missing, unless UNO_TUI_REAL_CLIENTS is set.
"""

import re
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from time import monotonic

import pytest

pytest.importorskip("termios")

from tests.glass import PATIENCE, UNO
from tests.helpers import own_library
from tests.long_tests import long
from tests.net.hosting import NO_KEY
from tests.page.phones import program
from tests.terminals import in_a_pty, wait_for_output
from uno_tui import load

NEW_MATCH = (
    "--edition",
    "classic",
    "--seed",
    183,
    "--target",
    1,
    "--guest",
    "Ann",
    "--guest",
    "Bo",
)


def free_ports():
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        return "--ssh-port", a.getsockname()[1], "--web-port", b.getsockname()[1]


@contextmanager
def headless(*arguments):
    """Gives each guest's ssh line and link. The host is killed at the end."""
    command = [*UNO, "host", "--headless", "--listen", "127.0.0.1", *map(str, arguments)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as host:
        try:
            lines = iter(lambda: host.stdout.readline().split(), [])
            yield [(words[-5:-1], words[-1]) for words, _ in zip(lines, range(2), strict=False)]
        finally:
            host.kill()
            assert host.stderr.read() == ""


def ssh(line, known_hosts, *more, **terminal):
    options = f"-F none -o UserKnownHostsFile={known_hosts} -o StrictHostKeyChecking=accept-new"
    return in_a_pty(program("ssh"), *options.split(), *more, *line[1:], **terminal)


def the_match():
    return load(*own_library().paths())


def play_until(done, players):
    """Each of `players` makes a step towards a move, given a chance."""
    at, end = None, 0
    while not done(match := the_match()):
        if match.history.at != at:
            at, end = match.history.at, monotonic() + PATIENCE
        assert monotonic() < end, "\n".join(glass.text for glass, _ in players)
        for seat, (_, step) in enumerate(players):
            step(seat == match.turn)


def by_keys(terminal):
    def step(is_asked):
        terminal.read(0.1)
        if is_asked:
            terminal.type(f"{NO_KEY}\r".encode())

    return terminal, step


@pytest.fixture(autouse=True)
def no_waiting(home):
    home.mkdir()
    (home / "settings.toml").write_text('pace = "instant"\ntime_to_catch = 0')


def test_through_openssh_with_and_without_a_terminal(tmp_path):
    ports, known = free_ports(), tmp_path / "known_hosts"
    program("ssh")
    for done in (lambda match: match.history.at >= 6, lambda match: match.winners()):
        arguments = ("--resume", *saves) if (saves := own_library().paths()) else NEW_MATCH
        with ExitStack() as stack:
            ann, bo = stack.enter_context(headless(*arguments, *ports))
            screen = stack.enter_context(ssh(ann[0], known))
            screen.until("Bo")
            plain = stack.enter_context(ssh(bo[0], known, "-T"))

            def answer(is_asked, plain=plain):
                plain.read()
                if is_asked and plain.output.endswith(b"> "):
                    plain.type(b"1\n")

            play_until(done, [by_keys(screen), (plain, answer)])
            if the_match().winners():
                screen.until("the match!")
                screen.type(b"\x03")
                assert screen.ends() == 0 and screen.is_as_found
    assert len(known.read_text().splitlines()) == 1


def test_a_wrong_code_is_told_so_and_asked_for_no_password(tmp_path):
    with headless(*NEW_MATCH, *free_ports()) as (ann, _):
        wrong = [*ann[0][:3], "aaaa-aaaaa-aaaa@127.0.0.1"]
        with ssh(wrong, tmp_path / "known_hosts") as screen:
            assert screen.ends() == 255
    assert screen.output.count(b"not the code of an invitation") == 1
    assert b"password" not in screen.output.lower()


def test_through_openssh_at_a_dumb_terminal(tmp_path):
    with (
        headless(*NEW_MATCH, *free_ports()) as (ann, _),
        ssh(ann[0], tmp_path / "known_hosts", "-tt", TERM="dumb") as screen,
    ):
        screen.until("Bo")
        screen.type(b"quix\x7ft\r")
        assert screen.ends() == 0
    assert b"quix\b \bt\r\n" in screen.output
    assert screen.output.count(b"\n") == screen.output.count(b"\r\n")


def test_the_line_for_going_on_has_what_was_chosen_in_the_lobby():
    ports = free_ports()
    flags = ("--listen", "127.0.0.1", *ports, "--address", "uno.test", "--turn-limit", 45)
    with in_a_pty(*UNO, "host", *flags, "--guest", "Bo") as screen:
        for words in ("More", "[ ] Hints"):
            screen.until(words)
            x, y = screen.place_of(words)
            screen.type(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m".encode())
        screen.until(lambda: "Hints" not in screen.text)
        screen.process.terminate()
        screen.ends()
    [save] = own_library().paths()
    line = f"`uno host {' '.join(map(str, flags))} --hints --resume {save.stem}`"
    assert line.encode() in screen.output


def test_a_host_that_closes_with_a_guest_there_says_how_to_open_the_room_again(tmp_path):
    with in_a_pty(*UNO, "host", "--listen", "127.0.0.1", *free_ports(), "--room", "den") as screen:
        screen.until("@127.0.0.1")
        line = re.search(r"ssh -p \d+ \S+", screen.text)[0].split()
        with ssh(line, tmp_path / "known_hosts") as guest:
            # The host's terminal is read too, or the host would wait for room to draw in.
            guest.until(lambda: screen.read(0) or "Who are you?" in guest.text)
            screen.process.terminate()
            screen.ends()
    assert b"--room den` opens it again" in screen.output


class Typist:
    """Somebody who plays over `ssh -T`, and takes the first move of every list."""

    def __init__(self, stack, line, known_hosts):
        self.terminal, self._heard = stack.enter_context(ssh(line, known_hosts, "-T")), 0

    def types(self, line, then):
        self._heard = len(self.terminal.output)
        self.terminal.type(f"{line}\n".encode())
        self.hears(then)

    def hears(self, words):
        self.terminal.until(lambda: words.encode() in self.terminal.output[self._heard :])

    def joins(self, name):
        self.hears("What is your name?")
        self.types(name, "http://")
        self.own_line = re.search(r"it opens your seat: (.*?)  ", self.terminal.output.decode())[
            1
        ].split()
        return self

    def step(self):
        self.terminal.read(0)
        if b"\n> " in self.terminal.output[self._heard :]:
            self._heard = len(self.terminal.output)
            self.terminal.type(b"1\n")


@long
def test_an_evening_of_three_games_with_a_latecomer_a_leader_who_leaves_and_two_kills(tmp_path):
    known, room = tmp_path / "known_hosts", ("--room", "den", *free_ports())
    program("ssh")

    def play(edition, typists, done=lambda match: match.winners()):
        end = monotonic() + PATIENCE
        [path] = [path for path in own_library().paths() if edition in path.name]
        while not done(match := load(path)):
            assert monotonic() < end, "\n".join(one.terminal.text for one in typists)
            wait_for_output(one.terminal for one in typists)
            for one in typists:
                one.step()
        return [player.name for player in match.players]

    with ExitStack() as stack:
        (to_join, _), _ = stack.enter_context(headless(*room, "--edition", "moo", "--seed", 1))
        ann, bo = (Typist(stack, to_join, known).joins(name) for name in ("Ann", "Bo"))
        ann.types("start", "On top")
        cy = Typist(stack, to_join, known).joins("Cy")
        cy.hears("You play in the next match")
        assert play("moo", [ann, bo]) == ["Ann", "Bo"]
        cy.hears("Wins tonight:")
        ann.terminal.type(b"quit\n")
        bo.hears("You lead now.")
        bo.types("game classic\ngame to 1\nstart", "Classic UNO, a single round")
        play("classic", [bo, cy], lambda match: match.history.at >= 4)
        lines = [one.own_line for one in (ann, bo, cy)]
    with ExitStack() as stack:
        assert stack.enter_context(headless(*room))[0][0] == to_join
        assert play("classic", [Typist(stack, line, known) for line in lines[1:]]) == ["Bo", "Cy"]
    with ExitStack() as stack:
        stack.enter_context(headless(*room))
        typists = []
        for line in lines:
            typists.append(Typist(stack, line, known))
            typists[-1].hears("Wins tonight:")
        # Bo led when the room was last open, and still does.
        typists[1].types("game angry-birds\ngame to 1\nstart", "UNO Angry Birds, a single round")
        assert play("angry-birds", typists) == ["Ann", "Bo", "Cy"]
        typists[1].hears("Wins tonight:")
        tally = typists[1].terminal.output.decode().rpartition("Wins tonight:")[2].partition(".")[0]
        assert sum(map(int, re.findall(r"\d+", tally))) == 3
