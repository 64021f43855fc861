"""`hard` against `normal` in two-seat matches to 500: each later rule and extra wild, and mixes.

Run: python -m tests.benchmarks.own_table [MATCHES A ROW] [JOBS] [WORDS of the rows wanted]
"""

import sys

from tests.helpers import new_contest, random_mix
from uno_tui.bots.tournament import run
from uno_tui.core.cards import EXTRA_WILDS
from uno_tui.core.house_rules import FIRST_RULES, HOUSE_RULES

SEED = 2026
MIXES = 20


def contest(edition="classic", rules=(), extras=None):
    return new_contest(
        ("hard", "normal"), True, SEED, edition=edition, rules=rules, extras=dict(extras or {})
    )


def rows():
    for rule in HOUSE_RULES:
        if rule not in FIRST_RULES:
            yield f"`{rule}`", contest(rules=(rule,))
    for card in EXTRA_WILDS:
        yield f"4 `{card}`", contest(extras={card: 4})
    for number in range(MIXES):
        mix = random_mix(SEED + number, seats=2)
        wilds = (f"{card}={count}" for card, count in mix.edition.extras.items())
        title = f"mix {number}: {' '.join([mix.edition.id, *mix.rules, *wilds])}"
        yield title, contest(mix.edition.id, mix.rules, mix.edition.extras)


def main(matches="200", jobs="2", *words):
    print("| Table | Matches | Won | 95% interval |\n" + "|---" * 4 + "|")
    for title, one in rows():
        if " ".join(words) in title:
            *_, tally = run(one, int(matches), int(jobs))
            low, high = tally.interval(0)
            won = tally.wins[0] / tally.games
            print(f"| {title} | {matches} | {won:.1%} | {low:.1%} to {high:.1%} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
