"""How fast saves are. Run: python tests/benchmarks/saves.py"""

import os
import random
import shutil
import tempfile
from statistics import median
from time import perf_counter

from uno_tui import Match, load, save
from uno_tui.bots import create_bot
from uno_tui.bots.turns import next_move
from uno_tui.core.setup import Player
from uno_tui.host.host import Host
from uno_tui.host.replay import Replay
from uno_tui.storage import library, paths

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
    path = paths.data_folder() / f"{moves}.jsonl"
    save(long_match(moves), path)
    resume = median(milliseconds(lambda: Host.resume(path).close(), 7))
    host, places = Host.resume(path), random.Random(1)
    append = median(milliseconds(lambda: host.play(*next_move(host.match, BOTS)), 200))
    undo = max(milliseconds(lambda: (host.go_to(host.undo_point()), host.match.view(0)), 20))
    replay = Replay(load(path))
    seek = max(milliseconds(lambda: (replay.seek(places.randrange(moves)), replay.view()), 200))
    host.close()
    print(
        f"{moves:>6} moves: resume {resume:.0f} ms, move and append {append:.2f} ms (medians); "
        f"undo {undo:.1f} ms, seek {seek:.1f} ms (worst)"
    )


def with_saves(count):
    """All but the oldest are finished: the worst case for the menu's Continue."""
    folder = paths.saves_folder()
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    save(long_match(500), folder / "unfinished.jsonl")
    os.utime(folder / "unfinished.jsonl", (1e9, 1e9))
    for number in range(count - 1):
        shutil.copy(library.find("angry-birds"), folder / f"copy-{number}.jsonl")
    menu = median(milliseconds(library.latest_unfinished, 7))
    first, *cached = milliseconds(library.entries, 8)
    print(
        f"{count:>6} saves: Continue found in {menu:.0f} ms; "
        f"list {median(cached):.0f} ms cached, {first:.0f} ms the first time"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["UNO_TUI_HOME"] = home
        for length in (500, 5_000, 50_000):
            at_length(length)
        for number in (1, 1_000):
            with_saves(number)
