"""Trying moves out, over guesses at the hidden cards that agree with what has been seen."""

from collections.abc import Sequence
from math import sqrt
from random import Random

from uno_tui.bots.base import DARE, fits
from uno_tui.bots.beliefs import Beliefs
from uno_tui.bots.guesses import Guesses
from uno_tui.bots.hard import HardBot, appeal
from uno_tui.bots.playout import PlayOut
from uno_tui.core.cards import COLORS, holds_color
from uno_tui.core.moves import Move
from uno_tui.core.view import View

PLAY_OUTS = 3500  # a move, at most
BATCH = 60  # guesses between two looks at the standings
MOST_CANDIDATES = 5
HOPELESS = 12.0  # this far behind in the hard bot's scores, a move is not tried
CHALLENGED = 0.3  # how often a bluff is taken to be found out
POINT = 0.0005  # what a point left in the hand costs, beside 1 for winning the round
TRUST = 0.004  # in the hard bot's opinion: so much of a win for each unit of its score


class Trials:
    """Every move meets the same guesses and the same cards, so that luck cancels out."""

    def __init__(self, view: View, seed: int) -> None:
        self.view, self.guesses = view, Guesses(view)
        self._roll = Random(seed).random
        self.wins: dict[Move, list[bool]] = {}
        self.worth: dict[Move, list[float]] = {}

    def run(self, options: list[Move], guesses: int) -> None:
        bluffing = holds_color(self.view.hand, self.view.color)
        for _ in range(guesses):
            piles = self.guesses.deal(self._roll)
            found_out = self._roll() < CHALLENGED and bluffing
            for move in options:
                self._try(move, piles, found_out)

    def _try(self, move: Move, piles: list[list[int]], found_out: bool) -> None:
        seat, trial = self.view.seat, PlayOut(self.view, piles, self._roll)
        trial.lacks = self.guesses.lacks[:]
        # Drawing from our own end of the pile, we get the same cards whatever others draw.
        trial.ends[seat] = 0
        if move.card == "wild4" and move.color and found_out:
            held = trial.hands[seat] & trial.bits.wild4
            trial.be_found_out(held & -held, COLORS.index(move.color))
        else:
            trial.make(move)
        won = trial.finish() == seat
        self.wins.setdefault(move, []).append(won)
        self.worth.setdefault(move, []).append(won or -POINT * trial.bits.points(trial.hands[seat]))

    def chance(self, move: Move) -> float:
        return sum(self.wins[move]) / len(self.wins[move])


def lead(these: Sequence[float], those: Sequence[float]) -> tuple[float, float]:
    """How far one move's results are ahead of another's, and the standard error of that."""
    gaps = [this - that for this, that in zip(these, those, strict=True)]
    mean = sum(gaps) / len(gaps)
    return mean, sqrt(sum((gap - mean) ** 2 for gap in gaps)) / len(gaps)


def can_be_sketched(view: View, move: Move) -> bool:
    """All but a mismatch without stickers, whose fate lies in how sharp the others' eyes are."""
    return not move.card or bool(view.attack) or fits(view, move.card)


def search(view: View, beliefs: Beliefs, options: list[Move], seed: int, play_outs: int) -> Move:
    """A race: moves that have clearly fallen behind drop out, and leave the rest more tries."""
    prior = dict(zip(options, appeal(view, beliefs, options), strict=True))
    racing = sorted(options, key=lambda move: -prior[move])
    if len(view.hand) == 1 or not can_be_sketched(view, racing[0]):
        return racing[0]
    hopeful = (move for move in racing if prior[racing[0]] - prior[move] < HOPELESS)
    racing = [move for move in hopeful if can_be_sketched(view, move)][:MOST_CANDIDATES]
    if len(racing) == 1:
        return racing[0]
    trials = Trials(view, seed)

    def standing(move: Move) -> float:
        return sum(trials.worth[move]) / len(trials.worth[move]) + TRUST * prior[move]

    while len(racing) > 1 and play_outs > 0:
        trials.run(racing, BATCH)
        play_outs -= BATCH * len(racing)
        racing.sort(key=standing, reverse=True)
        first = racing[0]
        racing = [
            move
            for move in racing
            if standing(first) - standing(move)
            <= 2.5 * lead(trials.worth[first], trials.worth[move])[1]
        ]
    return racing[0]


class ExpertBot(HardBot):
    """Its budget is a count of play-outs, not a time, so that it is repeatable."""

    calls = 0.99
    catches = 0.95

    def best(self, view: View, beliefs: Beliefs, options: list[Move]) -> Move:
        return search(view, beliefs, options, int(self.roll(view, DARE) * 2**32), PLAY_OUTS)
