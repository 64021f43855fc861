"""Playing alone is a room with no door, no file and no server."""

import subprocess
import sys

from tests.helpers import drives, given, new_lineup, when, with_bots
from uno_tui.room.protocol import Start
from uno_tui.room.tables import Tables

PLAY_AND_LOOK = """
import sys
from uno_tui.cli import main

def no_network(event, arguments):
    assert event not in ("socket.bind", "socket.connect") or sys.platform == "win32", event

sys.addaudithook(no_network)
assert main(["play", "--plain", "--seed", "1"]) == 0
servers = ("uno_tui.net", "uno_tui.page", "uno_tui.room.files", "asyncssh", "aiohttp")
assert not [name for name in sys.modules if name.startswith(servers)]
"""


def test_it_opens_no_socket_writes_no_room_file_and_says_nothing_of_rooms(home):
    command = [sys.executable, "-c", PLAY_AND_LOOK]
    done = subprocess.run(command, input=b"1\nhelp\nquit\n", capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert b"room" not in done.stdout.lower() and not (home / "hosting").exists()


@drives
async def test_a_rematch_has_the_same_players_and_leaves_no_save_unless_it_is_played(library):
    when(match := with_bots(given(["red-1", "blue-2"], "red-5", target=1), 1), "0: play red-1")
    room = (tables := Tables(library)).begin(match)
    assert room.send(Start(rematch=True)) is None
    now = room.table().snapshot()
    assert now.is_fresh and not now.is_hosted
    assert [(seat.name, seat.bot) for seat in now.seats] == [("Ann", None), ("Bo", "random")]
    tables.close()
    assert len(library.paths()) == 1


@drives
async def test_no_code_lets_anybody_in_and_an_unfinished_match_has_no_rematch(library):
    room = (tables := Tables(library)).start(new_lineup(2))
    assert not room.snapshot().join_code
    assert "being played" in room.send(Start(rematch=True)).reason
    tables.close()
