"""Tune the hard bot's weights by natural policy gradient.

    python -m scripts.tune_bots duel --steps 12 --rounds 20000 --out tuned.toml

The learner picks moves at random, favouring those it scores higher, and plays through the real
core against a mix of opponents. Each step regresses the round's outcome on how each chosen move
differed from the learner's average move, and shifts the weights that way. It starts from
bots/weights.toml, or from nothing, and writes to --out. Its seeds are negative: `uno simulate` can
use none of them.

The kind `mercy` tunes only the features of bots/dangers.py, in two-seat rounds of No Mercy.
"""

import argparse
import math
import multiprocessing
from pathlib import Path
from random import Random

import numpy as np

from training.rivals import Remembering
from uno_tui import Match
from uno_tui.bots import hard
from uno_tui.bots.dangers import Dangers
from uno_tui.bots.features import Situation
from uno_tui.bots.plays import silent_plays
from uno_tui.bots.simple import NormalBot, RandomBot
from uno_tui.bots.turns import next_move
from uno_tui.core import moves
from uno_tui.core.cards import CHALLENGEABLE, COLOR_OF
from uno_tui.core.editions import EDITIONS
from uno_tui.core.events import OVER
from uno_tui.core.house_rules import FIRST_RULES, MERCY
from uno_tui.core.scoring import worths_of

POINT = 0.0007  # what a point left in the hand costs, beside 1 for winning the round
STEP = 35.0  # how far the weights move along the regression
RIDGE = 30.0  # keeps the weight of a rare feature from jumping
ROUNDS_A_TASK = 250
MERCY_HEAT = 3.0  # the scores lie further apart there, so more chance is needed to try things
HABIT = 9  # a question for the dice that no shipped bot asks


class Bluffer(NormalBot):
    """A stand-in for a person who bluffs and challenges freely."""

    challenges = 0.7

    def decide(self, view):
        move = super().decide(view)
        bluffs = [play for play in silent_plays(view) if play.card in CHALLENGEABLE]
        if bluffs and self.roll(view, HABIT) < 0.3:
            return max(
                bluffs, key=lambda play: sum(COLOR_OF[card] == play.color for card in view.hand)
            )
        could_challenge = move == moves.ACCEPT and moves.CHALLENGE in view.legal_moves
        if could_challenge and self.roll(view, HABIT) < 0.4:
            return moves.CHALLENGE
        return move


class Learner(Remembering):
    """A `hard` that chooses by chance, and notes how each choice differed from its average."""

    def __init__(self, seed, weights):
        super().__init__(seed)
        self.weights, self.dice, self.decisions = weights, Random(seed), []

    def best(self, view, beliefs, options):
        situation = Situation(view, beliefs)
        features = [situation.features(move) for move in options]
        scores = [hard.score(found, self.weights) for found in features]
        if MERCY in view.rules:
            usual = hard.tuned_weights()["duel"]
            scores = [
                (one + hard.score(found, usual)) / MERCY_HEAT
                for one, found in zip(scores, features, strict=True)
            ]
            features = [Dangers(view, beliefs).features(move) for move in options]
        odds = [math.exp(score - max(scores)) for score in scores]
        (chosen,) = self.dice.choices(range(len(options)), odds)
        if sum(odds) > 1.005:  # else there was no real choice to learn from
            surprise = dict(features[chosen])
            for found, share in zip(features, odds, strict=True):
                for name, value in found.items():
                    surprise[name] = surprise.get(name, 0) - value * share / sum(odds)
            self.decisions.append(surprise | baseline(view, situation))
        return options[chosen]


def baseline(view, situation):
    """Return features of how well things stand, so that no move is credited with that."""
    mine, theirs, fair = len(view.hand), situation.smallest_other_hand, 1 / len(view.sizes)
    wilds, actions = (
        situation.held[None],
        sum(view.game.edition.points([card]) == 20 for card in view.hand),
    )
    facts = [
        1,
        mine / (mine + theirs),
        1 / mine,
        1 / theirs,
        wilds / mine,
        min(wilds, 1),
        actions / mine,
    ]
    return {
        f"_{n}{scale:.0f}": fact * (fair if scale else 1)
        for n, fact in enumerate(facts)
        for scale in (0, 1)
    }


def any_table(kind, dice):
    """Choose an edition, its rules, the number of seats and the rival."""
    if kind == "mercy":
        return EDITIONS["no-mercy"], [], 2, dice.choice([NormalBot, NormalBot, Remembering])
    edition = EDITIONS[dice.choice(["classic"] * 6 + ["angry-birds"] * 3 + ["moo"])]
    often = 0.5 if dice.random() < 0.2 or edition.has_barn else 0
    chances = dict.fromkeys(edition.usual_rules, 0.6)
    offered = [rule for rule in edition.house_rules if rule in FIRST_RULES]
    rules = [rule for rule in offered if dice.random() < chances.get(rule, often)]
    seats = 2 if kind == "duel" else min(edition.most_players, dice.choice([3, 3, 4, 4, 4, 6]))
    rival = dice.choice([RandomBot, RandomBot, NormalBot, NormalBot, Bluffer, hard.HardBot])
    return edition, rules, seats, rival


def play(task):
    """Play some rounds. Return the features' names, their sums of products, and the wins."""
    kind, weights, first = task
    rows, wins = [], 0
    for seed in range(first, first + ROUNDS_A_TASK):
        dice = Random(seed)
        edition, rules, seats, rival = any_table(kind, dice)
        seat, learner = seed % seats, Learner(seed, weights)
        bots = [learner if n == seat else rival(seed * 16 + n) for n in range(seats)]
        match = Match.new(edition.id, [str(n) for n in range(seats)], -seed, rules)
        while match.phase not in OVER and match.history.at < 2000:
            match.play(*next_move(match, bots))
        position = match.position()
        won = int(match.phase in OVER and position.turn == seat)
        wins += won
        outcome = won - POINT * (not won) * worths_of(edition, position.hands, position.out)[seat]
        rows += [
            row | {f"_{rival.__name__}": 1, "outcome": outcome} for row in learner.decisions[:60]
        ]
    names = sorted({name for row in rows for name in row})
    table = np.array([[row.get(name, 0) for name in names] for row in rows], dtype=float)
    return names, table.T @ table, wins


def improve(pool, kind, weights, first, rounds, step):
    """Play so many rounds, and return the weights after one step."""
    tasks = [(kind, weights, seed) for seed in range(first, first + rounds, ROUNDS_A_TASK)]
    results = pool.map(play, tasks, chunksize=1)
    names = sorted({name for found, _, _ in results for name in found} - {"outcome"})
    place = {name: n for n, name in enumerate([*names, "outcome"])}
    moments = np.zeros((len(place), len(place)))
    for found, part, _ in results:
        places = [place[name] for name in found]
        moments[np.ix_(places, places)] += part
    gains = np.linalg.solve(moments[:-1, :-1] + RIDGE * np.eye(len(names)), moments[:-1, -1])
    print(f"{kind}: won {sum(wins for _, _, wins in results) / rounds:.1%}", flush=True)
    moved = {n: weights.get(n, 0) + step * gain for n, gain in zip(names, gains, strict=True)}
    return weights | {name: weight for name, weight in moved.items() if name[0] != "_"}


def write(everything, path):
    """Write the weights of every kind of table as TOML."""
    lines = ["# The hard bot's weights, written by scripts/tune_bots.py."]
    for kind, weights in everything.items():
        lines += ["", f"[{kind}]", *(f"{name} = {weights[name]:.2f}" for name in sorted(weights))]
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["duel", "table", "mercy"])
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--steps", type=int, default=10)
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--step-size", type=float, default=STEP)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--from-nothing", action="store_true")
    parser.add_argument("--out", type=Path, default=Path("tuned.toml"))
    given = parser.parse_args()
    if given.out.resolve() == hard.WEIGHTS_FILE.resolve():
        parser.error("--out is the starting point; write elsewhere, and copy the result over it")
    tuned = hard.tuned_weights() | ({given.kind: {}} if given.from_nothing else {})
    for number in range(given.steps):
        with multiprocessing.Pool(given.jobs) as workers:
            start = given.first_seed + number * given.rounds
            tuned[given.kind] = improve(
                workers, given.kind, tuned[given.kind], start, given.rounds, given.step_size
            )
        write(tuned, given.out)
