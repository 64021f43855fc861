"""This checkout beside another release, turn and turn about, by the public surface alone.

Run: python tests/benchmarks/beside.py PYTHON_OF_THE_OTHER_RELEASE
"""

import subprocess
import sys
from statistics import median

from screen import UNO, key_to_frame, scratch_home, to_first_frame, with_thirty_cards

from saves import long_match
from uno_tui import save

# Each is run once to have its imports done, and then timed.
COMMAND = """
import contextlib, io, sys, time
from uno_tui.cli import main
sys.stdin = io.StringIO()
with contextlib.redirect_stdout(io.StringIO()):
    main(sys.argv[1:])
    start = time.process_time()
    main(sys.argv[1:])
print(time.process_time() - start)
"""
SIMULATE = "simulate --edition classic --bot random --bot random --rounds 500 --jobs 1 --json"


def command(python, *arguments):
    return 1000 * float(subprocess.check_output([python, "-c", COMMAND, *arguments]))


def key(python, home):
    with with_thirty_cards(home, 120, 36, python) as screen:
        return key_to_frame(screen, 40)[0]


if __name__ == "__main__":
    with scratch_home() as home:
        save(long_match(5000), home / "long.jsonl")
        for name, times, measure in [
            ("first frame", 21, lambda python: 1000 * to_first_frame(UNO, python)),
            ("key to frame, 120x36", 5, lambda python: key(python, home)),
            (
                "resume, 5,000 moves",
                15,
                lambda p: command(p, "resume", home / "long.jsonl", "--plain"),
            ),
            ("500 simulated rounds", 11, lambda python: command(python, *SIMULATE.split())),
        ]:
            pairs = [(measure(sys.executable), measure(sys.argv[1])) for _ in range(times)]
            ours, theirs = map(median, zip(*pairs, strict=True))
            print(f"{name}: {ours:.1f} ms beside {theirs:.1f} ms, {ours / theirs:.2f} times")
