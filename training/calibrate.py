"""The last step: making the judge's chances true of ordinary tables.

It has learned mostly among experts, and so is too gloomy about a seat's chances among others.
One number is added to its log-odds, such that the chances add up to the rounds that were won.
"""

from pathlib import Path
from random import Random

import numpy as np

from training.rounds import MOST_MOVES, any_match
from uno_tui.bots import create_bot, network
from uno_tui.bots.review import chances
from uno_tui.bots.turns import next_move
from uno_tui.core.events import OVER

ROUNDS, LEVELS, LOOKS = 1200, ("normal", "hard", "expert"), 0.1


def calibrate(file: Path) -> float:
    """Rewrites the file, and returns what was added."""
    network.WEIGHTS_FILE = file
    said, won = np.array([pair for seed in range(-ROUNDS, 0) for pair in _foretold(seed)]).T
    odds, shift = said / np.maximum(1 - said, 1e-9), 0.0
    for _ in range(10):  # Newton's method
        chance = 1 - 1 / (1 + odds * np.exp(shift))
        shift += float((won - chance).sum() / (chance * (1 - chance)).sum())
    with np.load(file) as kept:
        weights = dict(kept)
    weights["judge.4.bias"][0] += shift
    np.savez_compressed(file, **weights)
    return round(shift, 4)


def _foretold(seed: int) -> list[tuple[float, float]]:
    """Every seat's chance at some moments of a round, each with how the round ended for it."""
    match = any_match(dice := Random(str(seed)), seed)
    seats = range(len(match.players))
    bots, looks = [create_bot(dice.choice(LEVELS), seed * 16 + n) for n in seats], []
    while match.phase not in OVER:
        if match.history.at > MOST_MOVES:
            return []
        if dice.random() < LOOKS:
            looks.append([match.view(seat) for seat in seats])
        match.play(*next_move(match, bots))
    lines = (chances([*(look[seat] for look in looks), match.view(seat)]) for seat in seats)
    return [(chance, line[-1]) for line in lines for chance in line[:-1]]
