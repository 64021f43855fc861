"""This release beside another, turn and turn about, by their commands alone. Linux only.

Run: python -m tests.benchmarks.beside OUR_PYTHON THEIR_PYTHON [MEASURE]...
Each is the Python of an environment in which a release is installed.
"""

import asyncio
import os
import shutil
import subprocess
import sys
from contextlib import AsyncExitStack
from functools import partial
from statistics import median
from time import perf_counter

from tests.benchmarks import page
from tests.benchmarks.screen import UNO, key_to_frame, scratch_home, terminal, to_first_frame

# Each release writes its own saves, as an older one cannot read a newer one's.
SAVES = """
import sys
from pathlib import Path
from uno_tui import Match, save
from uno_tui.bots import create_bot
from uno_tui.bots.turns import next_move
from uno_tui.core.setup import Player
home, players = Path(sys.argv[1]), ["Ann", Player("Bo", "normal"), Player("Cy", "normal")]
for name, target in [("long", 10**6), ("whole", 500)]:
    match = Match.new("angry-birds", players, 1, ["bonus-cards"], target=target)
    bots, moves = [create_bot("normal", seed) for seed in range(3)], 0
    while not match.winners() and (moves < 5000 or match.turn):
        match.play(*next_move(match, bots))
        moves += 1
    save(match, home / f"{name}.jsonl")
hand = [card for card in match.edition.deck[::3] if card != "red-5"][:30]
position = {"edition": "angry-birds", "hands": [hand, ["wild"]], "discard": ["red-5"]}
save(Match.from_position(position, players[:2]), home / "thirty.jsonl")
"""
# It is run once to have its imports done, and then timed.
COMMAND = """
import contextlib, io, sys, time
from uno_tui.cli import main
sys.stdin = io.StringIO()
with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
    main()
    start = time.perf_counter()
    assert not main()
print(time.perf_counter() - start)
"""


def command(words, python, home):
    arguments = [word.format(home=home) for word in words.split()]
    return 1000 * float(subprocess.check_output([python, "-c", COMMAND, *arguments]))


def simulating(level, rounds):
    words = f"simulate --edition classic --bot {level} --bot {level} --rounds {rounds}"
    return partial(command, f"{words} --seed 1 --jobs 1")


def first_frame(python, home):
    return 1000 * to_first_frame(UNO, python)


def to_the_table(python, home):
    start = perf_counter()
    with terminal([*UNO, "resume", home / "thirty.jsonl"], python=python) as screen:
        screen.until(b"Play on")
        return 1000 * (perf_counter() - start)


def key(letters, python, home):
    with terminal([*UNO, "resume", home / "thirty.jsonl"], 120, 36, python) as screen:
        screen.until(b"Play on")
        screen.press(b"\r")
        screen.last_byte(0.5)
        return key_to_frame(screen, 30, letters)[0]


def listing(python, home):
    """Of 200 saves, with no index."""
    (fresh := home / "fresh" / "saves").mkdir(parents=True)
    for number in range(200):
        shutil.copy(home / "whole.jsonl", fresh / f"{number}.jsonl")
    own, start = os.environ | {"UNO_TUI_HOME": str(fresh.parent)}, perf_counter()
    subprocess.run([python, *UNO, "saves"], env=own, stdout=subprocess.DEVNULL, check=True)
    taken = perf_counter() - start
    shutil.rmtree(fresh.parent)
    return 1000 * taken


def on_the_page(python, home):
    async def play(links):
        async with AsyncExitStack() as stack:
            guests = [page.Guest() for _ in links]
            for guest, link in zip(guests, links, strict=True):
                await guest.come(stack, link)
            return median(await page.timed_moves(guests, 100))

    with page.nine_guests(python) as (_, links):
        return asyncio.run(play(links))


MEASURES = {  # each with the times that it is taken
    "menu": (21, first_frame),
    "table": (41, to_the_table),
    "key": (7, partial(key, b"\x1b[C")),
    "hint": (5, partial(key, b"h\x1b[C")),
    "resume": (15, partial(command, "resume {home}/long.jsonl --plain")),
    "review": (15, partial(command, "review {home}/whole.jsonl")),
    "list": (7, listing),
    "random": (31, simulating("random", 300)),
    "hard": (7, simulating("hard", 50)),
    "expert": (7, simulating("expert", 10)),
    "page": (5, on_the_page),
}


def main(ours, theirs, *wanted):
    with scratch_home() as folder:
        homes = {ours: folder / "ours", theirs: folder / "theirs"}
        for python, home in homes.items():
            home.mkdir()
            subprocess.run([python, "-c", SAVES, home], check=True)

        def taken(measure, python):
            os.environ["UNO_TUI_HOME"] = str(homes[python])
            return measure(python, homes[python])

        for name in wanted or MEASURES:
            times, measure = MEASURES[name]
            pairs = [(taken(measure, ours), taken(measure, theirs)) for _ in range(times)]
            new, old = map(median, zip(*pairs, strict=True))
            ratio = median(one / other for one, other in pairs)
            print(f"{name}: {new:.1f} ms beside {old:.1f} ms; {ratio:.2f} times", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
