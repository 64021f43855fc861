"""How long a rule set's rounds are, by a quick simulation that always gives the same answer."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.bots.simple import NormalBot
from uno_tui.bots.turns import next_move
from uno_tui.core import events as ev
from uno_tui.core.game import Game
from uno_tui.core.match import Match
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.scoring import STANDARD

# Whichever comes first ends the simulation.
MOST_ROUNDS, MOST_MOVES = 80, 8000


class RoundLength(Struct, frozen=True):
    """How long simulated rounds took."""

    moves: float  # the mean
    blocked: float  # the share of rounds in which nobody went out


def round_length(rule_set: RuleSet, hand_sizes: Sequence[int]) -> RoundLength:
    """Among `normal` bots, one for each hand. Raises SetupError."""
    names = [f"Seat {seat}" for seat in range(len(hand_sizes))]
    bots = [NormalBot(seat) for seat in range(len(names))]
    # Only single rounds are played, so the way to score need not suit these seats.
    game = Game.for_seats(replace(rule_set, scoring=STANDARD), len(names), hand_sizes)
    rounds = moves = blocked = 0
    while rounds < MOST_ROUNDS and moves < MOST_MOVES:
        match = Match.dealt(game, names, seed=rounds)
        while match.phase not in ev.OVER and match.history.at < MOST_MOVES:
            events = match.play(*next_move(match, bots))
        rounds, moves = rounds + 1, moves + match.history.at
        blocked += ev.Blocked() in events
    return RoundLength(moves / rounds, blocked / rounds)
