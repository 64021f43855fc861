"""The last step: making the judge's chances true of ordinary tables.

It has learned mostly among experts. Its log-odds are scaled and shifted to fit the rounds that
are won at tables of mixed levels.
"""

from random import Random

import numpy as np

from training.rivals import QuickExpert, Remembering
from training.rounds import MOST_MOVES
from training.tables import any_match
from uno_tui.bots.clues import Clues
from uno_tui.bots.facts import Decision
from uno_tui.bots.inputs import WAIT, inputs
from uno_tui.bots.network import Weights, verdicts
from uno_tui.bots.simple import NormalBot
from uno_tui.bots.turns import next_move
from uno_tui.core.events import OVER, RoundWon
from uno_tui.core.scoring import team_of

LOOKS = 0.2  # how often the table is looked at, between two moves


def calibrate(weights: Weights, rounds: int) -> tuple[float, float]:
    """Change the judge's last layer to fit so many rounds. Return the scale and the shift."""
    pairs = [pair for seed in range(-rounds, 0) for pair in _foretold(seed, weights)]
    said, won = np.array(pairs).T
    said = said.clip(1e-6, 1 - 1e-6)
    terms = np.column_stack([np.log(said / (1 - said)), np.ones(len(said))])  # [pair, 2]
    fit = np.zeros(2)  # the scale and the shift
    for _ in range(10):  # Newton's method; the 1s keep a fit to few rounds finite
        chance = (1 + np.tanh(terms @ fit / 2)) / 2
        curvature = terms.T * (chance * (1 - chance)) @ terms + np.eye(2)
        fit += np.linalg.solve(curvature, terms.T @ (won - chance) - fit)
    scale, shift = fit.round(4).tolist()
    weights["judge.4.weight"][0] *= scale
    weights["judge.4.bias"][0] = weights["judge.4.bias"][0] * scale + shift
    return scale, shift


def _foretold(seed: int, weights: Weights) -> list[tuple[float, bool]]:
    """Play a round, and pair chances that the judge gave with whether they came true."""
    dice = Random(str(seed))
    match = any_match(dice, seed)
    seats = range(len(match.players))
    clues = Clues(match.view(0))
    looks = []
    bots = [
        dice.choice([NormalBot(bot_seed), Remembering(bot_seed), QuickExpert(bot_seed, weights)])
        for bot_seed in range(seed * 16, seed * 16 + len(seats))
    ]
    while match.phase not in OVER and match.history.at < MOST_MOVES:
        if dice.random() < LOOKS:
            clues = clues.copy().read(match.view(0))
            still_in = match.history.state.still_in()
            looks += [Decision(match.view(seat), clues, [WAIT]) for seat in still_in]
        match.play(*next_move(match, bots))
    if not looks or match.phase not in OVER:
        return []
    won = next(event for event in match.history.steps[-1].events if isinstance(event, RoundWon))
    team = team_of(match.game.terms.scoring, won.seat, len(seats))
    chances, _ = verdicts(inputs(looks), weights)
    return [(chance, look.view.seat in team) for chance, look in zip(chances, looks, strict=True)]
