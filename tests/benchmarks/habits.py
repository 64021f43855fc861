"""Whether the review's habits are true: it must find those that are planted, and explain `normal`.

Run: python -m tests.benchmarks.habits [MATCHES] [FIRST_SEED] [HABIT...]
"""

import asyncio
import sys
from collections import Counter
from math import inf

from tests.benchmarks.planted import PLANTED
from tests.helpers import new_match, play_out
from uno_tui.bots import create_bot, review
from uno_tui.bots.expert import ExpertBot
from uno_tui.bots.simple import NormalBot
from uno_tui.core.scorer import sheet_of

TABLES = (("classic", 2), ("angry-birds", 3))  # in turn


def reviewed(kind, seed, level="normal"):
    """The review of one match to 500, against bots of a level."""
    edition, seats = TABLES[seed % len(TABLES)]
    rivals = [create_bot(level, seed + seat) for seat in range(1, seats)]
    match = play_out(new_match(edition, seats, seed), [kind(seed), *rivals])
    sheet = sheet_of(match)

    async def first_seat():
        rounds = [len(sheet.rounds)] + [0] * (seats - 1)
        return await (await review.judge(match, sheet, rounds)).review(0)

    return asyncio.run(first_seat())


def planted(name, seeds):
    """`name` is a habit, or a habit and the rivals' level, as in catch:easy."""
    habit, _, level = name.partition(":")
    kind = PLANTED.get(habit, ExpertBot)
    reviews = (reviewed(kind, seed, level or "normal") for seed in seeds)
    firsts = Counter(found.habits[0].id if found.habits else "expert" for found in reviews)
    right = firsts.pop(habit, 0)
    named = "no habit is named" if habit == "expert" else "named first"
    print(f"{name}: {named} in {right} of {len(seeds)}; otherwise {dict(firsts)}", flush=True)


def explained(seeds):
    losses = Counter()
    for found in (reviewed(NormalBot, seed) for seed in seeds):
        losses.update({habit.id: habit.loss for habit in found.habits} | {"": found.other_loss})
    shares = {habit: loss / losses.total() for habit, loss in losses.most_common()}
    print(f"normal: habits account for {1 - shares.pop(''):.0%} of its loss")
    print(", ".join(f"{habit} {share:.0%}" for habit, share in shares.items()), flush=True)


if __name__ == "__main__":
    review._WORK = inf  # nobody else is waiting
    count, first = map(int, (sys.argv[1:3] + ["40", "5000"][len(sys.argv[1:3]) :]))
    for name in sys.argv[3:] or ("normal", "expert", *PLANTED, "catch:easy"):
        some = range(first, first + count)
        explained(some) if name == "normal" else planted(name, some)
