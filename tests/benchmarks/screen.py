"""How fast the screen is, in a real pty, beside a minimal Textual app. Linux only.

Run: python tests/benchmarks/screen.py
"""

import fcntl
import os
import pty
import select
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter, sleep

from uno_tui import Match, save
from uno_tui.cli.finding import find
from uno_tui.core.editions import EDITIONS
from uno_tui.core.setup import Player

UNO = ["-m", "uno_tui"]
MINIMAL = [
    "-c",
    "from textual.app import App\nfrom textual.widgets import Static\n"
    "class Minimal(App):\n def compose(self): yield Static('Quick game')\nMinimal().run()",
]


class Terminal:
    def __init__(self, fd, process):
        self.fd, self.process = fd, process

    def until(self, words):
        seen = b""
        while words not in seen:
            if not select.select([self.fd], [], [], 60)[0]:
                raise TimeoutError(words)
            seen = seen[-100:] + os.read(self.fd, 1 << 20)

    def last_byte(self, silence):
        """When the output stopped."""
        last = perf_counter()
        while select.select([self.fd], [], [], silence)[0]:
            os.read(self.fd, 1 << 20)
            last = perf_counter()
        return last

    def press(self, key):
        os.write(self.fd, key)

    def megabytes(self):
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    def cpu_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def terminal(arguments, columns=80, rows=24, python=sys.executable):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
    process = subprocess.Popen([python, *arguments], stdin=theirs, stdout=theirs, stderr=theirs)
    try:
        yield Terminal(ours, process)
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


def to_first_frame(arguments, python=sys.executable):
    start = perf_counter()
    with terminal(arguments, python=python) as screen:
        screen.until(b"Quick game")
        return perf_counter() - start


def first_frame():
    pairs = ((to_first_frame(UNO), to_first_frame(MINIMAL)) for _ in range(31))
    ours, theirs = map(median, zip(*pairs, strict=True))
    print(f"first frame: {ours:.3f} s, minimal app {theirs:.3f} s, ratio {ours / theirs:.2f}")


@contextmanager
def with_thirty_cards(home, columns, rows, python=sys.executable):
    hand = [card for card in EDITIONS["angry-birds"].deck[::3] if card != "red-5"][:30]
    position = {"edition": "angry-birds", "hands": [hand, ["wild"]], "discard": ["red-5"]}
    save(Match.from_position(position, ["Ann", Player("Bo", "normal")]), home / "thirty.jsonl")
    with terminal([*UNO, "resume", home / "thirty.jsonl"], columns, rows, python) as screen:
        screen.until(b"Play on")
        screen.press(b"\r")
        screen.last_byte(0.5)
        yield screen


def key_to_frame(screen, presses=150, key=b"\x1b[C"):
    """The median and the 95th percentile, in milliseconds."""
    taken = []
    for _ in range(presses):
        start = perf_counter()
        screen.press(key)
        taken.append((screen.last_byte(0.08) - start) * 1000)
    return median(taken), quantiles(taken, n=20)[-1]


def keys(home, columns, rows):
    with with_thirty_cards(home, columns, rows) as screen:
        middle, high = key_to_frame(screen)
        busy = screen.cpu_seconds()
        sleep(10)
        idle = (screen.cpu_seconds() - busy) * 10
        print(
            f"{columns}x{rows}, 30 cards: key to frame {middle:.0f} ms, 95th percentile "
            f"{high:.0f} ms; {idle:.1f}% CPU waiting; {screen.megabytes():.0f} MB"
        )


@contextmanager
def scratch_home():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(UNO_TUI_HOME=folder, TERM="xterm-256color", COLORTERM="truecolor")
        # An installed program has its bytecode compiled, as Textual has.
        for name in ("NO_COLOR", "PYTHONDONTWRITEBYTECODE"):
            os.environ.pop(name, None)
        yield Path(folder)


def hints(home):
    """NumPy loads while the cards are dealt, so the first should be like the rest."""
    firsts, later = [], []
    for _ in range(7):
        with with_thirty_cards(home, 80, 24) as screen:
            for taken in (firsts, later):
                start = perf_counter()
                screen.press(b"h")
                screen.until(b"best")
                taken.append((perf_counter() - start) * 1000)
                screen.press(b"\x1b[C")
                screen.last_byte(0.3)
    print(f"key to hint: {median(later):.0f} ms, and {median(firsts):.0f} ms the first time")


def many_saves(home, count=1000):
    """From Enter on "Saved matches", after half a second at the menu, until a screenful shows."""
    shutil.rmtree(home / "saves", ignore_errors=True)
    (home / "saves").mkdir()
    for number in range(count):
        shutil.copy(find("angry-birds"), home / "saves" / f"copy-{number}.jsonl")
    for when in ("the first time", "cached"):
        with terminal(UNO) as screen:
            screen.until(b"Quick game")
            screen.press(b"\t" * 4)
            screen.last_byte(0.5)
            start, seen = perf_counter(), b""
            screen.press(b"\r")
            while seen.count(b"finished") < 7:
                seen += os.read(screen.fd, 1 << 20)
            print(f"{count} saves, {when}: a screenful after {perf_counter() - start:.2f} s")
            screen.last_byte(4)
            middle, high = key_to_frame(screen, 40, b"\x1b[B")
            print(f"  the next preview: {middle:.0f} ms, 95th percentile {high:.0f} ms")
    shutil.rmtree(home / "saves")


def hundred_rounds(home):
    (home / "settings.toml").write_text('pace = "instant"')
    with terminal([*UNO, "play", "--watch", "--target", "1000000", "--seed", "1"]) as screen:
        for number in range(1, 101):
            screen.until(b"Deal the next round")
            screen.last_byte(0.35)
            if number in (1, 10, 25, 50, 75, 100):
                print(f"after round {number}: {screen.megabytes():.1f} MB")
            screen.press(b"\r")


if __name__ == "__main__":
    with scratch_home() as home:
        first_frame()
        for size in ((80, 24), (120, 36), (200, 55)):
            keys(home, *size)
        hints(home)
        many_saves(home)
        hundred_rounds(home)
