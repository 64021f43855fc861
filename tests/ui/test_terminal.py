"""The real program in a pty: how it starts, stops and ends."""

import os
import signal

import pytest

pytest.importorskip("termios")

from tests.glass import UNO
from tests.helpers import given, made, with_bots
from tests.terminals import in_a_pty
from uno_tui import load, save
from uno_tui.storage.savefile import reopen


@pytest.fixture
def path(tmp_path):
    save(with_bots(given(["wild green-1 green-2", "blue-1 blue-2"], "red-5"), 1), tmp_path / "m")
    return tmp_path / "m"


@pytest.mark.parametrize(("ending", "status"), [(signal.SIGTERM, 143), (signal.SIGHUP, 129)])
def test_a_kill_leaves_the_terminal_sound_and_the_match_free(path, ending, status):
    with in_a_pty(*UNO, "resume", path) as terminal:
        terminal.until("Play on")
        terminal.process.send_signal(ending)
        assert terminal.ends() == status
        assert terminal.is_as_found and b"Your match is saved" in terminal.output


def test_when_the_terminal_goes_with_no_signal_the_game_ends(path):
    with in_a_pty(*UNO, "resume", path) as terminal:
        terminal.until("Play on")
        os.close(terminal.ours)
        assert terminal.process.wait(60)
    reopen(path)[1].close()


def test_odd_bytes_make_no_move_and_errors_sent_elsewhere_blank_nothing(path, tmp_path):
    with (
        (tmp_path / "log").open("wb") as log,
        in_a_pty(*UNO, "resume", path, stderr=log) as terminal,
    ):
        terminal.until("Play on")
        terminal.type(b"\x1b[MC\x84*\x1b")
        terminal.until(lambda: "Play on" not in terminal.text)
        terminal.type(b"[D\x1b[200~d\x1b[201~?")
        terminal.until("turn the page")
        path.unlink()
        terminal.type(b"\x1b[1089;5u")
        assert terminal.ends() == 0 and terminal.is_as_found
    assert (made(load(path)), (tmp_path / "log").read_bytes()) == ([], b"")


def test_ctrl_z_hands_the_terminal_back_and_fg_takes_it_again(path):
    with in_a_pty("setsid", "-wc", "bash", "--norc", "-i", PS1="ready$ ", HISTFILE="") as terminal:
        terminal.type(f"{' '.join(UNO)} resume {path}\n".encode())
        terminal.until("Play on")
        terminal.type(b"\x1a")
        terminal.until(lambda: b"Stopped" in terminal.output)
        assert b"\x1b[?1049l" in terminal.output
        terminal.output = b""
        terminal.type(b"fg\n")
        terminal.until(lambda: b"Play on" in terminal.output)
        terminal.type(b"\x03")
        terminal.until(lambda: b"Your match is saved" in terminal.output)
        terminal.type(b"exit\n")
        terminal.ends()


@pytest.mark.parametrize(
    ("environment", "used", "unused"),
    [
        ({"COLORTERM": "", "NO_COLOR": ""}, b"38;5;", b"38;2;"),
        ({"LC_ALL": "C"}, b"38;2;", b"\xe2"),
        ({"COLORTERM": "", "TERM": "xterm"}, b"\x1b[1;9", b"38;"),
    ],
)
def test_it_sends_only_what_the_terminal_can_show(environment, used, unused):
    with in_a_pty(*UNO, **environment) as terminal:
        terminal.until("Quit")
        assert used in terminal.output and unused not in terminal.output
