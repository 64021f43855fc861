"""Whether accuracy and luck mean something, and the constants of bots/findings.py.

Run: python -m tests.benchmarks.accuracy [constants] [figures] [tables] [mistakes]
The constants are fitted on other seeds than the figures are measured on. It uses one core.
"""

import asyncio
import sys
from math import inf, log, sqrt
from statistics import fmean, linear_regression, median, stdev
from time import perf_counter
from typing import NamedTuple

from tests.helpers import NAMES, play_out
from uno_tui import Match
from uno_tui.bots import create_bot, findings, review
from uno_tui.bots.costs import costs
from uno_tui.core.editions import EDITIONS
from uno_tui.core.scorer import sheet_of
from uno_tui.table.protocol import Viewpoint
from uno_tui.table.replay import Replay

LEVELS = ("easy", "random", "normal", "hard", "expert")
TO_MEASURE, NORMALS = 30, 100  # matches of each level
# The weak levels' matches are short, and say most about what a mistake really costs.
TO_FIT = {"easy": 150, "random": 150, "normal": 50, "hard": 50, "expert": 30}
HARDS_ACCURACY = 80
TABLES = [("classic", 2), ("angry-birds", 2), ("angry-birds", 3), ("classic", 3), ("classic", 4)]
TABLES += [("angry-birds", 4), ("classic", 6), ("moo", 3)]


class Verdicts(NamedTuple):
    choices: int
    loss: float
    result: float
    lost: float
    rounds: int
    won: bool

    @property
    def accuracy(self):
        return findings.accuracy(self.loss, self.choices)

    @property
    def luck(self):
        return findings.luck(self.result, self.lost, self.rounds, 2)


def played(levels, seed, edition="classic", **terms):
    rules = EDITIONS[edition].usual_rules
    match = Match.new(edition, NAMES[: len(levels)], seed, rules, **terms)
    return play_out(match, [create_bot(level, seed * 16 + n) for n, level in enumerate(levels)])


def judged(match):
    sheet, seats = sheet_of(match), range(len(match.players))
    rated = range(1, len(sheet.rounds) + 1)
    accounts = [asyncio.run(review.account(match, seat, len(rated), rated)) for seat in seats]
    results = review.results(sheet, rated)
    lost = [review.lost_beside_rivals(sheet, accounts, seat, rated) for seat in seats]
    return [
        Verdicts(own.choices, own.loss, results[n], lost[n], len(rated), n in sheet.winners)
        for n, own in enumerate(accounts)
    ]


def against_hard(level, seeds, **terms):
    """The level and `hard`, in two-seat classic matches to 500. They take turns to sit first."""
    orders = ((seed, 1 if seed % 2 else -1) for seed in seeds)
    return [judged(played([level, "hard"][::by], seed, **terms))[::by] for seed, by in orders]


def mean_loss(some):
    return sum(one.loss for one in some) / sum(one.choices for one in some)


def constants():
    pairs = {
        level: against_hard(level, range(4_000_000, 4_000_000 + n)) for level, n in TO_FIT.items()
    }
    own = {level: [one for one, _ in some] for level, some in pairs.items()}
    usual = mean_loss([*own["hard"], *(hard for _, hard in pairs["hard"])])
    usual /= -log(HARDS_ACCURACY / 100)
    means = [(fmean(o.result for o in some), fmean(o.lost for o in some)) for some in own.values()]
    unseen = -sum(result * lost for result, lost in means) / sum(lost**2 for _, lost in means)
    everybody = [one for some in own.values() for one in some]
    spread = stdev((o.result + unseen * o.lost) / (sqrt(o.rounds) / 2) for o in everybody)
    for name, fitted in {"USUAL_LOSS": usual, "UNSEEN": unseen, "SPREAD": spread}.items():
        print(f"{name} = {fitted:.3g} (in use: {getattr(findings, name)})")
    levels = {
        level: round(
            fmean(findings.accuracy(o.loss * findings.USUAL_LOSS / usual, o.choices) for o in some)
        )
        for level, some in own.items()
    }
    print(f"LEVEL_ACCURACY = {levels} (in use: {findings.LEVEL_ACCURACY})")


def above(pairs):
    """A tie is no ranking."""
    share = fmean(hard.accuracy > own.accuracy for own, hard in pairs)
    doubt = 1.96 * sqrt(share * (1 - share) / len(pairs))
    return f"{share:.1%} ± {100 * doubt:.1f} of {len(pairs)}"


def figures():
    for level in LEVELS:
        count = NORMALS if level == "normal" else TO_MEASURE
        pairs = against_hard(level, range(5_000_000, 5_000_000 + count))
        own = [one for one, _ in pairs]
        accuracies, lucks = [one.accuracy for one in own], [one.luck for one in own]
        print(
            f"{level}: wins {fmean(one.won for one in own):.0%} of {count} matches against hard, "
            f"and {fmean(one.result / one.rounds for one in own):+.3f} a round; "
            f"accuracy {fmean(accuracies):.1f} (deviation {stdev(accuracies):.1f}); "
            f"mean luck {fmean(lucks) / stdev(lucks):+.2f} ± {1.96 / sqrt(count):.2f} "
            f"of its deviation, {stdev(lucks):.2f}"
        )
        if level == "normal":
            print(f"  accuracy ranks hard above normal in {above(pairs)} matches")
    for rounds in (2, 5):
        pairs = against_hard("normal", range(6_000_000, 6_000_100), rounds=rounds)
        choices = median(one.choices for one, _ in pairs)
        print(f"{rounds} rounds, {choices:.0f} choices: hard is above normal in {above(pairs)}")
    print(f"FEWEST_CHOICES = {findings.FEWEST_CHOICES}")


def tables():
    """The levels' accuracies should hold at other tables too. This also fits CROWD to them."""
    points = []
    for edition, seats in TABLES:
        found = {"normal": [], "hard": []}
        for seed in range(7_000_000, 7_000_000 + 84 // seats):
            levels = [list(found)[(seed + seat) % 2] for seat in range(seats)]
            for level, one in zip(
                levels, judged(played(levels, seed, edition, rounds=8)), strict=True
            ):
                found[level].append(one)
        losses = {level: mean_loss(some) for level, some in found.items()}
        points.append((log(seats - 1), -log(fmean(losses.values()))))
        told = (
            f"{level} {findings.accuracy(findings.as_between_two(loss, seats), 1)}"
            for level, loss in losses.items()
        )
        print(f"{edition}, {seats} seats: {', '.join(told)}")
    slope = linear_regression(*zip(*points, strict=True)).slope
    print(f"CROWD = {slope:.2f} (in use: {findings.CROWD})")


def mistakes():
    named, clear, seconds = [], [], []
    for seed in range(8_000_000, 8_000_020):
        match = played(["normal"] * 3, seed, "angry-birds")
        start = perf_counter()
        named.append(len(asyncio.run(Replay(match).review(Viewpoint(0, 0))).mistakes))
        seconds.append(perf_counter() - start)
        clear += [c.loss >= review.CLEAR_LOSS for c in costs(match, 0, inf) if c.is_a_choice]
    print(
        f"CLEAR_LOSS = {review.CLEAR_LOSS}: {fmean(clear):.1%} of normal's choices, and "
        f"{fmean(named):.1f} named in a match; tests.benchmarks.coach plays them out"
    )
    print(f"a quick game's review: median {median(seconds):.2f} s, most {max(seconds):.2f}")


if __name__ == "__main__":
    work = review._WORK
    for name in sys.argv[1:] or ("constants", "figures", "tables", "mistakes"):
        review._WORK = work if name == "mistakes" else inf  # nobody else is waiting
        began = perf_counter()
        globals()[name]()
        print(f"({name}: {perf_counter() - began:.0f} s)", flush=True)
