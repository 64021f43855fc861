"""Rounds to learn from: any edition, table and score, played through the real core."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from training.rivals import Bluffer, Challenger
from uno_tui import Match
from uno_tui.bots.beliefs import Beliefs
from uno_tui.bots.clues import Clues
from uno_tui.bots.expert import ExpertBot
from uno_tui.bots.hard import HardBot
from uno_tui.bots.inputs import Decision, choices
from uno_tui.bots.simple import NormalBot
from uno_tui.bots.trained import TRAINED_RULES
from uno_tui.bots.turns import who_acts
from uno_tui.core import events as ev
from uno_tui.core.cards import points
from uno_tui.core.editions import EDITIONS
from uno_tui.core.scoring import team_of
from uno_tui.core.view import View

# How often each comes up.
TABLES = {
    ("classic", 2): 34,
    ("angry-birds", 2): 6,
    ("angry-birds", 3): 15,
    ("classic", 3): 3,
    ("angry-birds", 4): 6,
    ("classic", 4): 7,
    ("angry-birds", 5): 1,
    ("classic", 6): 3,
    ("angry-birds", 8): 0.5,
    ("classic", 10): 0.5,
    ("moo", 2): 10,
    ("moo", 3): 5,
    ("moo", 4): 9,
}
MOST_MOVES = 1000  # a round that goes on longer is given up


class Remembering(HardBot):
    """For one round only. It plays the same, but does not read the round anew for each move."""

    _beliefs: Beliefs | None = None

    def beliefs(self, view: View) -> Beliefs:
        self._beliefs = self._beliefs or Beliefs(view)
        self._beliefs.read(view)
        return self._beliefs


class QuickChallenger(Remembering, Challenger):
    pass


class QuickBluffer(Remembering, Bluffer):
    pass


# None: the learner itself.
RIVALS = {None: 55, Remembering: 25, QuickChallenger: 10, QuickBluffer: 7, NormalBot: 3}


class Mix(NamedTuple):
    tables: dict[tuple[str, int], float]
    rivals: dict[type | None, int]
    is_one_round: bool = False


MATCHES = Mix(TABLES, RIVALS)
SPRINTS = Mix(
    {table: weight / 4 for table, weight in TABLES.items()} | {("classic", 2): 45, ("moo", 4): 50},
    {None: 30, Remembering: 60, QuickChallenger: 5, QuickBluffer: 5},
    is_one_round=True,
)
CROWDS = Mix(
    {("classic", 4): 14, ("classic", 5): 8, ("classic", 6): 45, ("classic", 8): 3}
    | {("angry-birds", 4): 14, ("angry-birds", 5): 7, ("angry-birds", 6): 6}
    | {("angry-birds", 7): 2, ("classic", 10): 1},
    {None: 50, Remembering: 40, QuickChallenger: 5, QuickBluffer: 5},
)


class Learner(ExpertBot):
    """It reacts as `expert` does. Its turns are decided by whoever runs the round."""


class Round:
    def __init__(self, seed: int, mix: Mix = MATCHES) -> None:
        """`uno simulate` takes no seed below 0, so training uses no others."""
        self.dice = dice = Random(str(seed))
        self.match = match = any_match(dice, seed, mix)
        seats = range(len(match.players))
        (rival,) = dice.choices(list(mix.rivals), list(mix.rivals.values()))
        self.first = dice.choice(seats)  # always a learner
        self.bots = [
            rival(seed * 16 + n)
            if rival and n != self.first and (len(seats) == 2 or dice.random() < 0.75)
            else Learner(seed * 16 + n)
            for n in seats
        ]
        self.clues = Clues(match.view(0))

    def next_decision(self, after_a_move: Callable[[], None] | None = None) -> Decision | None:
        """Play on until a learner has a choice; None if the round ends first."""
        match = self.match
        while match.phase not in ev.OVER and match.history.at < MOST_MOVES:
            if after_a_move:
                after_a_move()
            seat, move = who_acts(match, self.bots)
            if not move:
                view = match.view(seat)
                if type(self.bots[seat]) is not Learner:
                    move = self.bots[seat].choose(view)
                elif len(moves := choices(view)) > 1:
                    return Decision(view, self.clues.read(view), moves)
                else:
                    move = moves[0]
            match.play(seat, move)
        return None

    def result(self) -> tuple[list[float], tuple[int, ...]] | None:
        """Its value to each seat, and the team that won it; None if it was given up."""
        for event in self.match.history.steps[-1].events:
            if isinstance(event, ev.RoundWon):
                values = self.clues.stakes.values(event.seat, list(map(points, event.hands)))
                return values, team_of(self.match.terms.scoring, event.seat, len(values))
        return None


def any_match(dice: Random, seed: int, mix: Mix = MATCHES) -> Match:
    ((name, seats),) = dice.choices(list(mix.tables), list(mix.tables.values()))
    edition = EDITIONS[name]
    rules = [rule for rule in edition.usual_rules if dice.random() < 0.85]
    offered = [rule for rule in edition.house_rules if rule in TRAINED_RULES]
    if (roll := dice.random()) < 0.22:
        rules.append(dice.choice(offered))
    elif roll < 0.28:
        rules += [rule for rule in offered if dice.random() < 0.5]
    scoring = "standard"
    if seats >= 4 and seats % 2 == 0 and dice.random() < 0.35:
        scoring = "partners"
    elif edition.scores_hands and dice.random() < 0.08:
        scoring = "lowest"
    targets = (
        [1] * 4 + [500] * 8 + [100, 200, 1000] if edition.scores_hands else [1] * 4 + [2, 3, 5]
    )
    target = dice.choice(targets)
    rounds = dice.randint(1, 6) if dice.random() < 0.05 else None
    if mix.is_one_round:
        target, rounds = 1, None
    match = Match.new(name, list("ABCDEFGHIJ"[:seats]), seed, rules, target, scoring, rounds)
    # As if some rounds had been played already.
    reach = min(1.0, dice.random() * 1.4) * target
    scores = [int(dice.random() * reach) for _ in range(seats)]
    match.history.state.scores = tuple(scores[team_of(scoring, n, seats)[0]] for n in range(seats))
    return match
