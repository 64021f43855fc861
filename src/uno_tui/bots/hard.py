"""The hard bot: it remembers the round, and weighs each move's features."""

from functools import cache
from pathlib import Path

import tomli

from uno_tui.bots.base import BaseBot
from uno_tui.bots.beliefs import Beliefs
from uno_tui.bots.dangers import OF_THE_LIMIT
from uno_tui.bots.features import Features, Situation, candidates
from uno_tui.bots.plays import is_fatal
from uno_tui.bots.roulette import soonest_color
from uno_tui.core import moves
from uno_tui.core.house_rules import MERCY, MERCY_LIMIT
from uno_tui.core.moves import Move
from uno_tui.core.rules import WRONG_CHALLENGE_PENALTY
from uno_tui.core.view import View, in_order_of_play, is_duel, is_spinning

WEIGHTS_FILE = Path(__file__).with_name("weights.toml")

# How often a player who holds the colour plays a Wild Draw Four all the same.
BLUFFS = 0.03
BLUFFS_ONCE_CAUGHT = 0.5
BLUFFS_WHEN_CORNERED = 0.15  # against somebody who is about to go out
CAUTION = 1.5  # the odds must be this much better than even: many players never bluff


@cache
def tuned_weights() -> dict[str, Features]:
    """Read the weight of each feature, for each kind of table, and of those for `mercy`."""
    return tomli.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))


def weights_for(view: View) -> Features:
    """Return the weights for as many as are still in the round, under its rules."""
    tuned = tuned_weights()
    weights = tuned["duel" if is_duel(view) else "table"]
    if MERCY not in view.rules:
        return weights
    if MERCY in view.game.edition.always:
        return weights | tuned["mercy"]
    # Those were tuned for No Mercy. Under the house rule alone, only the limit itself is new.
    return weights | {name: tuned["mercy"].get(name, 0.0) for name in OF_THE_LIMIT}


def chance_of_bluff(view: View, beliefs: Beliefs) -> float:
    """Return the chance that the waiting attack is a bluff, by Bayes' rule."""
    assert view.attack
    if view.attack.seat in beliefs.bluffers:
        bluffs = BLUFFS_ONCE_CAUGHT
    elif len(view.hand) <= 2:
        bluffs = BLUFFS_WHEN_CORNERED
    else:
        bluffs = BLUFFS
    could = beliefs.could_have_followed()
    return could * bluffs / (could * bluffs + 1 - could)


def should_challenge(view: View, beliefs: Beliefs) -> bool:
    if not view.attack or moves.CHALLENGE not in view.legal_moves:
        return False
    if is_fatal(view, moves.ACCEPT):
        return True  # there is nothing to lose
    if_wrong = len(view.hand) + view.attack.total + WRONG_CHALLENGE_PENALTY
    if MERCY in view.rules and if_wrong >= MERCY_LIMIT:
        return False
    rivals = len(in_order_of_play(view, view.seat)) - 1
    # Being right saves the cards and the turn, and loads the bluffer; being wrong costs two.
    gain = view.attack.total * (1 + 1 / rivals) + 1
    chance = chance_of_bluff(view, beliefs)
    return chance * gain > (1 - chance) * 2 * CAUTION


class HardBot(BaseBot):
    """A strong player made by hand, with tuned weights."""

    calls = 0.98
    calls_late = 0.6
    catches = 0.9
    jumps_in = 0.85

    def decide(self, view: View) -> Move:
        options = candidates(view)
        if len(options) == 1 and moves.CHALLENGE not in view.legal_moves:
            return options[0]
        beliefs = self.beliefs(view)
        if is_spinning(view):
            return soonest_color(view, beliefs)
        move = options[0] if len(options) == 1 else self.best(view, beliefs, options)
        if move == moves.ACCEPT and should_challenge(view, beliefs):
            return moves.CHALLENGE
        return move

    def beliefs(self, view: View) -> Beliefs:
        return Beliefs(view)

    def best(self, view: View, beliefs: Beliefs, options: list[Move]) -> Move:
        """Return the option whose features score highest."""
        weights, situation = weights_for(view), Situation(view, beliefs)
        return max(options, key=lambda move: score(situation.features(move), weights))


def score(features: Features, weights: Features) -> float:
    """Return the weighted sum of a move's features."""
    return sum(weights.get(name, 0.0) * value for name, value in features.items())
