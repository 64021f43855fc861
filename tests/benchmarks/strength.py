"""The table of strengths, as `uno simulate` measures each row. Takes half an hour on two cores.

Run: python -m tests.benchmarks.strength [WORDS of the rows wanted]
"""

import os
import sys

from uno_tui.bots.trained import TRAINED_RULES

from uno_tui.bots.tournament import Contest, run

SEED = 2026


def row(title, games, first="expert", others="hard", seats=2, edition="classic", rules=(), **terms):
    bots = (first, *[others] * (seats - 1))
    contest = Contest(bots, edition, rules, True, SEED, **terms)
    named = [f"`{bot.rpartition(':')[2]}`" for bot in (first, others)]
    return f"{' | '.join(named)} | {title}", contest, games


BIRDS = {"edition": "angry-birds", "rules": ("bonus-cards",)}
ROWS = [
    row("classic, 2 seats", 1500),
    row("Angry Birds with bonus cards, 3 seats", 600, seats=3, **BIRDS),
    row("classic, 2 seats, a single round", 16_000, target=1),
    row("Moo, 2 seats", 5000, edition="moo"),
    row("Moo, 4 seats", 20_000, seats=4, edition="moo"),
    row("classic, 4 seats", 1000, seats=4),
    row("classic, 6 seats", 5000, seats=6),
    row("classic, 3 seats, `lowest`", 150, seats=3, scoring="lowest"),
    row("classic, 4 seats, `partners` with a `hard`", 500, seats=4, scoring="partners"),
    row("Angry Birds, 2 seats, `bonus-cards`", 120, **BIRDS),
    *(
        row(f"classic, 2 seats, `{rule}`", 120, rules=(rule,))
        for rule in TRAINED_RULES
        if rule not in ("bonus-cards", "no-stickers")
    ),
    row("Moo, 2 seats, `no-stickers`", 2000, edition="moo", rules=("no-stickers",)),
    *(
        row("classic, 2 seats", 300, first, f"training.rivals:{rival}")
        for rival in ("Challenger", "Bluffer")
        for first in ("expert", "hard")
    ),
    row("classic, 2 seats", 300, "hard", "normal"),
    row("classic, 2 seats", 300, "normal", "easy"),
    row("classic, 2 seats", 300, "normal", "random"),
]

if __name__ == "__main__":
    print("| One | Among | Table | Matches | Won | 95% interval | Even |\n" + "|---" * 7 + "|")
    for title, contest, games in ROWS:
        if " ".join(sys.argv[1:]) in title:
            *_, tally = run(contest, games, os.cpu_count())
            low, high = tally.interval(0)
            even = sum(tally.wins) / games / len(contest.bots)
            figures = f"{tally.wins[0] / games:.1%} | {low:.1%} to {high:.1%} | {even:.0%}"
            print(f"| {title} | {games:,} | {figures} |", flush=True)
