"""How quick and how right the coach is, on seeds that training never uses.

Run: python -m tests.benchmarks.coach [speed] [length] [chances] [mistakes] [hints]
"""

import asyncio
import sys
import tracemalloc
from functools import partial
from itertools import chain
from math import sqrt
from multiprocessing import Pool
from random import Random
from statistics import mean, median, quantiles, stdev
from time import perf_counter

from msgspec.structs import replace

from tests.benchmarks.in_step import game, in_step, quick_bot
from tests.benchmarks.play_outs import gain
from tests.benchmarks.saves import long_match
from tests.helpers import NAMES, play_out, random_mix
from uno_tui import Match, load
from uno_tui.bots import create_bot
from uno_tui.bots.coach import best_two, hint, is_about_as_good
from uno_tui.bots.costs import moves_made
from uno_tui.bots.inputs import choices
from uno_tui.bots.reasons import NO_ONE_REASON
from uno_tui.bots.review import CLEAR_LOSS, chances
from uno_tui.cli.finding import find
from uno_tui.core.editions import EDITIONS
from uno_tui.core.events import OVER, RoundWon
from uno_tui.table.protocol import Viewpoint
from uno_tui.table.replay import Replay
from uno_tui.text.names import Names

FIRST = Viewpoint(0, 0)
TABLES = [("classic", 2), ("angry-birds", 3), ("classic", 4), ("angry-birds", 2), ("moo", 3)]
SEED = 3_000_000
ROUNDS, MATCHES_REVIEWED, DEALS = 6000, 14, 200
LOOKS = 0.15  # the share of a round's moments at which the chances are taken
HINTS, DEALS_A_HINT = 600, 40


def dealt(number, is_mix):
    """A mix has random rules, extra wilds and hand sizes."""
    seed = SEED + number
    edition, seats = TABLES[seed % len(TABLES)]
    rules, extras, sizes = EDITIONS[edition].usual_rules, None, None
    if is_mix:
        mix = random_mix(seed, seats)
        edition, extras = mix.edition.id, mix.edition.extras
        rules, sizes = mix.rules, mix.game.hand_sizes
    target = 3 if edition == "moo" else 500
    return Match.new(edition, NAMES[:seats], seed, rules, target, extras=extras, hand_sizes=sizes)


def played(number, levels):
    """A whole match, with a level drawn from `levels` for each seat. Every other one is a mix."""
    match, dice = dealt(number, number % 2), Random(seed := SEED + number)
    bots = [create_bot(dice.choice(levels), seed + n) for n in range(len(match.players))]
    return play_out(match, bots)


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


def foretold(is_mix, number):
    """Every seat's chance at some moments of one round, each with whether that seat won it."""
    match, dice = dealt(number, is_mix), Random(number)
    seats, state = range(len(match.players)), match.history.state
    state.scores = scores = tuple(dice.randrange(match.game.terms.target) for _ in seats)
    levels = [dice.choice(["normal", "hard", "expert"]) for _ in seats]
    bots = [quick_bot(level, 16 * number + seat, match) for seat, level in enumerate(levels)]
    yield from game(match, bots, OVER)
    won = next(event for event in match.history.steps[-1].events if type(event) is RoundWon)
    asked = [[] for _ in seats]
    for index in [index for index in range(match.history.at) if dice.random() < LOOKS]:
        match.go_to(index)
        for seat in seats:
            asked[seat].append(replace(match.view(seat), scores=scores))
    return [(chance, seat == won.seat) for seat in seats for chance in chances(asked[seat])]


def rounds_foretold(is_mix, numbers):
    return list(in_step(foretold(is_mix, number) for number in numbers))


def calibration(pool):
    """Each round is at a table of its own, and its moments count as one sample in the interval."""
    for is_mix in (False, True):
        print("random mixes:" if is_mix else "as boxed:")
        batches = [range(first, first + 200) for first in range(1000, 1000 + ROUNDS, 200)]
        rounds = list(chain(*pool.map(partial(rounds_foretold, is_mix), batches)))
        for tenth in range(10):
            errors = [[c - won for c, won in one if min(9, int(10 * c)) == tenth] for one in rounds]
            moments = sum(map(len, errors))
            off = sum(map(sum, errors)) / moments
            doubt = 1.96 * sqrt(sum((sum(one) - off * len(one)) ** 2 for one in errors)) / moments
            print(f"from {tenth}0%: off by {100 * off:+.1f} ± {100 * doubt:.1f}")


def checked(seed):
    match = played(seed, ["easy", "normal", "hard"])
    replay, found = Replay(match), []
    for mistake in asyncio.run(replay.review(FIRST)).mistakes:
        if mistake.kind != "catch" and mistake.loss >= CLEAR_LOSS:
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
    return is_about_as_good(best, second), gain(match, best.move, second.move, DEALS_A_HINT)[0]


def hints(pool):
    found = pool.map(gap_of_a_hint, range(HINTS))
    for is_close, words in ((True, "about as good"), (False, "clearly worse")):
        gaps = [gap for said, gap in found if said == is_close]
        loss, doubt = 100 * mean(gaps), 196 * stdev(gaps) / len(gaps) ** 0.5
        print(f"next best is {words}: it loses {loss:.1f} ± {doubt:.1f} in 100 ({len(gaps)} hints)")


if __name__ == "__main__":
    parts = {
        "speed": speed,
        "length": length,
        "chances": calibration,
        "mistakes": mistakes,
        "hints": hints,
    }
    for name in sys.argv[1:] or parts:
        with Pool() as workers:
            parts[name](workers)
