"""The table of strengths, as `uno simulate` measures each cell. Takes some ten minutes.

Run: python tests/benchmarks/strength.py
"""

import os

from uno_tui.bots.tournament import Contest, run
from uno_tui.core.editions import EDITIONS

ROUNDS = 4000
PAIRS = [("easy", "random"), ("normal", "random"), ("hard", "random"), ("hard", "normal")]

if __name__ == "__main__":
    print("| Edition | Players | " + " | ".join(f"`{a}` v `{b}`" for a, b in PAIRS) + " |")
    print("|---" * (2 + len(PAIRS)) + "|")
    for edition in EDITIONS.values():
        for seats in (2, 4):
            cells = []
            for one, others in PAIRS:
                bots = (one, *[others] * (seats - 1))
                contest = Contest(bots, edition.id, edition.usual_rules, False, seed=0)
                *_, tally = run(contest, ROUNDS, os.cpu_count())
                cells.append(f"{tally.wins[0] / ROUNDS:.1%}")
            print(f"| {edition.title} | {seats} | {' | '.join(cells)} |", flush=True)
