"""The table of strengths, as `uno simulate` measures each row. Takes half an hour on two cores.

Run: python -m tests.benchmarks.strength [WORDS of the rows wanted]
"""

import sys
from functools import partial

from tests.benchmarks.in_step import figures, on_every_core, play_matches
from tests.helpers import new_contest, random_mix
from training.tables import KEPT_OUT
from uno_tui.bots.tournament import Contest

SEED = 2411
RULES = ("stacking", "no-bluffing", "seven-zero", "jump-in", "draw-to-match", "force-play")


class Mixes(Contest, frozen=True):
    """Each match has its own edition, house rules and extra wilds."""

    def deal(self, seed):
        mix = random_mix(seed, len(self.bots))
        table = {"edition": mix.edition.id, "rules": mix.rules, "extras": dict(mix.edition.extras)}
        return new_contest(self.bots, **table).deal(seed)


def row(title, games, first="expert", others="hard", seats=2, edition="classic", rules=(), **terms):
    bots = (first, *[others] * (seats - 1))
    contest = new_contest(bots, True, SEED, edition=edition, rules=rules, **terms)
    named = [f"`{bot.rpartition(':')[2]}`" for bot in (first, others)]
    return f"{' | '.join(named)} | {title}", contest, games


BIRDS = {"edition": "angry-birds", "rules": ("bonus-cards",)}
ROWS = [
    row("classic, 2 seats", 2000),
    row("Angry Birds with bonus cards, 3 seats", 1200, seats=3, **BIRDS),
    (
        "`expert` | `hard` | a random mix of rules and extra wilds for each match, 2 seats",
        new_contest(("expert", "hard"), True, SEED, kind=Mixes),
        1200,
    ),
    row(
        "classic, 2 seats, four each of the wilds kept out", 1200, extras=dict.fromkeys(KEPT_OUT, 4)
    ),
    row("classic, 2 seats, a single round", 16_000, target=1),
    row("Moo, 2 seats", 5000, edition="moo"),
    row("Moo, 4 seats", 20_000, seats=4, edition="moo"),
    row("classic, 4 seats", 1000, seats=4),
    row("classic, 6 seats", 3000, seats=6),
    row("classic, 3 seats, `lowest`", 300, seats=3, scoring="lowest"),
    row("classic, 4 seats, `partners` with a `hard`", 500, seats=4, scoring="partners"),
    row("Angry Birds, 2 seats, `bonus-cards`", 300, **BIRDS),
    *(row(f"classic, 2 seats, `{rule}`", 300, rules=(rule,)) for rule in RULES),
    row("Moo, 2 seats, `no-stickers`", 20_000, edition="moo", rules=("no-stickers",)),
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
            tally = on_every_core(partial(play_matches, contest), games)
            even = sum(tally.wins) / games / len(contest.bots)
            print(f"| {title} | {figures(tally)} | {even:.0%} |", flush=True)
