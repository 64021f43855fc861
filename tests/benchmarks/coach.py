"""How quick and how right the coach is, on seeds that training never uses.

Run: python -m tests.benchmarks.coach [speed] [length] [chances] [mistakes] [hints]
"""

import asyncio
import sys
import tracemalloc
from collections import defaultdict
from functools import partial
from itertools import count, islice
from multiprocessing import Pool
from random import Random
from statistics import mean, median, quantiles, stdev
from time import perf_counter

from tests.benchmarks.play_outs import gain
from tests.benchmarks.saves import long_match
from tests.helpers import NAMES, play_out, random_mix
from uno_tui import Match, load
from uno_tui.bots import create_bot
from uno_tui.bots.coach import GAPS, best_two, closeness, hint
from uno_tui.bots.costs import moves_made
from uno_tui.bots.inputs import choices
from uno_tui.bots.reasons import NO_ONE_REASON
from uno_tui.cli.finding import find
from uno_tui.core.editions import EDITIONS
from uno_tui.table.protocol import Viewpoint
from uno_tui.table.replay import Replay
from uno_tui.text.names import Names

FIRST = Viewpoint(0, 0)
TABLES = [("classic", 2), ("angry-birds", 3), ("classic", 4), ("angry-birds", 2), ("moo", 3)]
SEED = 3_000_000
ROUNDS, MATCHES_REVIEWED, DEALS = 6000, 24, 300
HINTS, DEALS_A_HINT = 600, 40


def played(number, levels, is_mix=None):
    """A whole match, with a level drawn from `levels` for each seat.

    Unless that is said, every other one has a random mix of rules, extra wilds and hand sizes.
    """
    seed = SEED + number
    (edition, seats), dice = TABLES[seed % len(TABLES)], Random(seed)
    rules, extras, sizes = EDITIONS[edition].usual_rules, None, None
    if number % 2 if is_mix is None else is_mix:
        mix = random_mix(seed, seats)
        edition, rules, extras, sizes = (
            mix.edition.id,
            mix.rules,
            mix.edition.extras,
            mix.hand_sizes,
        )
    target = 3 if edition == "moo" else 500
    match = Match.new(edition, NAMES[:seats], seed, rules, target, extras=extras, hand_sizes=sizes)
    return play_out(match, [create_bot(dice.choice(levels), seed + n) for n in range(seats)])


def in_turn(match):
    return [one for one in moves_made(match, 0, match.history.state.round) if not one.if_caught]


def timed(action):
    start = perf_counter()
    action()
    return (perf_counter() - start) * 1000


def speed(_):
    matches = [played(seed, ["normal"]) for seed in range(10)]
    asked = [(one.view, Names.of(match)) for match in matches for one in in_turn(match)]
    asked = [(view, names) for view, names in asked if len(best_two(view)) > 1]
    for what, action in (("move", lambda v, _: create_bot("expert").choose(v)), ("hint", hint)):
        taken = [timed(lambda one=one, act=action: act(*one)) for one in asked]
        high = quantiles(taken, n=20)[-1]
        print(f"{what}: median {median(taken):.1f} ms, 95th percentile {high:.1f} ms")
    sample = Replay(load(find("angry-birds")))
    taken = timed(lambda: asyncio.run(sample.review(FIRST)))
    print(f"review of the sample, {sample.outline().last} moves: {taken:.0f} ms")
    vague = mean(NO_ONE_REASON in hint(*one)[1] for one in asked)
    print(f"{vague:.0%} of {len(asked)} hints with a choice have no one reason")


async def longest_stall(job):
    task, longest = asyncio.ensure_future(job), 0
    while not task.done():
        start = perf_counter()
        await asyncio.sleep(0)
        longest = max(longest, perf_counter() - start)
    return 1000 * longest


def length(_):
    for moves in (500, 5_000, 50_000):
        replay = Replay(long_match(moves))
        tracemalloc.start()
        asyncio.run(replay.review(FIRST))
        peak = tracemalloc.get_traced_memory()[1] / 1e6
        tracemalloc.stop()
        replay = Replay(long_match(moves))  # the first has kept its review
        start = perf_counter()
        stall = asyncio.run(longest_stall(replay.review(FIRST)))
        print(
            f"review of {moves:,} moves: {perf_counter() - start:.2f} s, {peak:.1f} MB, "
            f"and others wait {stall:.0f} ms at the longest"
        )


def foretold(is_mix, seed):
    """For each round, the chances given to seat 0 after each move, and whether it won."""
    replay, found = Replay(played(seed, ["normal", "hard", "expert"], is_mix)), []
    for start in replay.outline().round_starts:
        *line, won = replay.chances(Viewpoint(start, 0))
        found.append((line, won))
    return found


def honesty(pool):
    for is_mix in (False, True):
        print("random mixes:" if is_mix else "as boxed:")
        calibration(pool, is_mix)


def calibration(pool, is_mix):
    rounds, tenths = [], defaultdict(list)
    numbers = count(1000)
    while len(rounds) < ROUNDS:
        for some in pool.map(partial(foretold, is_mix), islice(numbers, 50)):
            rounds += some
    for line, won in rounds[:ROUNDS]:
        for chance in line:
            tenths[min(9, int(chance * 10))].append((chance, won))
    for tenth, pairs in sorted(tenths.items()):
        said, happened = (mean(column) for column in zip(*pairs, strict=True))
        print(
            f"{tenth}0-{tenth + 1}0%: said {said:.1%}, happened {happened:.1%}, "
            f"off by {100 * (said - happened):+.1f} ({len(pairs):,} moments)"
        )


def checked(seed):
    match = played(seed, ["easy", "normal", "hard"])
    replay, found = Replay(match), []
    for mistake in asyncio.run(replay.review(FIRST)).mistakes:
        if mistake.kind != "catch":
            match.go_to(mistake.index)
            found.append(gain(match, mistake.better, mistake.played, DEALS))
    return found


def mistakes(pool):
    gains = [one for some in pool.imap(checked, range(MATCHES_REVIEWED)) for one in some]
    print(
        f"{len(gains)} mistakes named in {MATCHES_REVIEWED} matches, each played out on {DEALS} "
        f"deals: the better move wins in {mean(gap > 0 for gap, _ in gains):.0%}, by two standard "
        f"errors in {mean(gap > 2 * error for gap, error in gains):.0%}, and loses by as much in "
        f"{mean(gap < -2 * error for gap, error in gains):.0%}"
    )


def gap_of_a_hint(seed):
    match = played(seed, ["normal"])
    offered = [one for one in in_turn(match) if len(choices(one.view)) > 1]
    choice = Random(seed).choice(offered)
    best, second = best_two(choice.view)
    match.go_to(choice.index)
    return closeness(best, second), gain(match, best.move, second.move, DEALS_A_HINT)[0]


def hints(pool):
    found = pool.map(gap_of_a_hint, range(HINTS))
    for words in GAPS.values():
        gaps = [gap for said, gap in found if said == words]
        loss, doubt = 100 * mean(gaps), 196 * stdev(gaps) / len(gaps) ** 0.5
        print(f"next best is {words}: it loses {loss:.1f} ± {doubt:.1f} in 100 ({len(gaps)} hints)")


if __name__ == "__main__":
    parts = {
        "speed": speed,
        "length": length,
        "chances": honesty,
        "mistakes": mistakes,
        "hints": hints,
    }
    for name in sys.argv[1:] or parts:
        with Pool() as workers:
            parts[name](workers)
