"""What the networks were not trained on. There `expert` and the coach go by `hard`'s judgement."""

from collections.abc import Sequence

from msgspec.structs import replace

from uno_tui.bots.beliefs import Beliefs
from uno_tui.bots.features import Situation, candidates
from uno_tui.bots.hard import score, should_challenge, weights_for
from uno_tui.bots.roulette import draws_for_colors
from uno_tui.core import moves
from uno_tui.core.cards import EFFECT_OF
from uno_tui.core.house_rules import MERCY
from uno_tui.core.moves import Move
from uno_tui.core.view import View, is_spinning

_NEVER_MET = frozenset(
    card for card, rank in EFFECT_OF.items() if rank.roulette or (rank.reverses and rank.attack)
)
_NEAR_THE_LIMIT = 18  # cards, in a hand and in the attack that waits
_RULED_OUT = -1000.0  # the appeal of a move that `hard` does not weigh


def is_untrained(view: View) -> bool:
    """Whether the choice in turn depends on a card or on a limit that the networks never met."""
    if is_spinning(view) or any(move.card in _NEVER_MET for move in view.legal_moves):
        return True
    if MERCY not in view.rules:
        return False
    waiting = view.attack.total if view.attack else 0
    is_near_the_limit = max(view.sizes) + waiting >= _NEAR_THE_LIMIT
    return is_near_the_limit or not _NEVER_MET.isdisjoint(view.game.deck)


def hards_appeals(view: View, beliefs: Beliefs, options: Sequence[Move]) -> list[float]:
    """Return how much `hard` likes each of some moves in turn, with or without their calls."""
    if is_spinning(view):
        draws = draws_for_colors(view, beliefs)
        return [-draws[move.color] for move in options]
    weights, situation = weights_for(view), Situation(view, beliefs)
    appeals = {move: score(situation.features(move), weights) for move in candidates(view)}
    if should_challenge(view, beliefs):
        appeals[moves.CHALLENGE] = appeals.pop(moves.ACCEPT)
    return [appeals.get(replace(move, uno=False), _RULED_OUT) for move in options]
