"""How fast saves are. Run: python tests/benchmarks/saves.py"""

import asyncio
import os
import random
import shutil
import subprocess
import sys
import tempfile
from statistics import median
from time import perf_counter, process_time

from uno_tui import Match, load, save
from uno_tui.bots import create_bot
from uno_tui.bots.turns import next_move
from uno_tui.cli.finding import find, own_library
from uno_tui.core.setup import Player
from uno_tui.storage.savefile import reopen
from uno_tui.table.protocol import Viewpoint
from uno_tui.table.replay import Replay
from uno_tui.table.saved_match import SavedMatch
from uno_tui.table.undo import undo_point
from uno_tui.ui.widgets.read_saves import read_gradually

BOTS = [create_bot("normal", seed) for seed in range(3)]


def milliseconds(action, times):
    taken = []
    for _ in range(times):
        start = perf_counter()
        action()
        taken.append((perf_counter() - start) * 1000)
    return taken


def long_match(moves):
    players = ["Ann", Player("Bo", "normal"), Player("Cy", "normal")]
    match = Match.new("angry-birds", players, 1, ["bonus-cards"], target=1_000_000)
    for _ in range(moves):
        match.play(*next_move(match, BOTS))
    return match


def at_length(moves):
    path = own_library().folders.data / f"{moves}.jsonl"
    save(long_match(moves), path)
    resume = median(milliseconds(lambda: reopen(path)[1].close(), 7))
    game, places = SavedMatch(*reopen(path)), random.Random(1)
    append = median(milliseconds(lambda: game.play(*next_move(game.match, BOTS)), 200))
    undo = max(
        milliseconds(
            lambda: (game.go_to(undo_point(game.match, [0], private=True)), game.match.view(0)), 20
        )
    )
    replay = Replay(load(path))
    seek = max(milliseconds(lambda: replay.replay(Viewpoint(places.randrange(moves), 0)), 200))
    game.journal.close()
    print(
        f"{moves:>6} moves: resume {resume:.0f} ms, move and append {append:.2f} ms (medians); "
        f"undo {undo:.1f} ms, seek {seek:.1f} ms (worst)"
    )


def with_saves(count):
    """All but the oldest are finished: the worst case for the menu's Continue."""
    folder = own_library().folders.saves
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    save(long_match(500), folder / "unfinished.jsonl")
    os.utime(folder / "unfinished.jsonl", (1e9, 1e9))
    for number in range(count - 1):
        shutil.copy(find("angry-birds"), folder / f"copy-{number}.jsonl")
    menu = median(milliseconds(own_library().latest_unfinished, 7))
    in_order = milliseconds(own_library().newest_first, 1)[0]
    first, *cached = milliseconds(own_library().entries, 8)
    print(
        f"{count:>6} saves: Continue found in {menu:.0f} ms; "
        f"list {median(cached):.0f} ms cached, {first:.0f} ms the first time, "
        f"in order after {in_order:.0f}"
    )


def first_index():
    """In CPU time, of the saves that `with_saves` has left."""

    async def as_the_screen_does():
        async for _ in read_gradually(own_library(), 12):
            pass

    for name, build in [
        ("at once", lambda: own_library().entries()),
        ("for the screen", lambda: asyncio.run(as_the_screen_does())),
    ]:
        (own_library().folders.cache / "summaries.json").unlink(missing_ok=True)
        start = process_time()
        build()
        print(f"Index built {name}: {process_time() - start:.2f} s of CPU time")


def junk():
    """In a process of its own, for its peak memory."""
    start = find("moo").read_bytes()
    for name, head, filling in [
        ("lines of 1", b"", b"1\n"),
        ("a save, then lines of 1", start, b"1\n"),
        ("a save, then blank lines", start, b"\r\n "),
        ("a save, then NULs", start, b"\0"),
        ("one line of emoji", b"", "😀".encode()),
    ]:
        path = own_library().folders.data / "junk"
        with path.open("wb") as file:
            file.writelines([head, *[filling * (2**20 // len(filling))] * 63])
        code = f"import uno_tui.cli as c; c.main(['verify', {str(path)!r}])"
        code += "; print(open('/proc/self/status').read())"
        began = perf_counter()
        status = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
        peak = int(status.split("VmHWM:")[1].split()[0]) / 1000
        print(f"63 MB, {name}: {perf_counter() - began:.2f} s, {peak:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["UNO_TUI_HOME"] = home
        junk()
        for length in (500, 5_000, 50_000):
            at_length(length)
        for number in (1, 1_000):
            with_saves(number)
        first_index()
