"""What all bots share: repeatable dice, and how alert they are."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from uno_tui.core import house_rules as house
from uno_tui.core import moves
from uno_tui.core.cards import FITTING, ORDER_OF, RANK_OF, Card, holds_color
from uno_tui.core.moves import Move
from uno_tui.core.view import View

T = TypeVar("T")
_64_BITS = 2**64 - 1

# Each question gets its own roll, so that forgetting to call says nothing about the card chosen.
CARD, COLOR, CALL, CATCH, LATE_CALL, JUMP, DARE, WHIM = range(8)

LONG_ROUND = 150  # events


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """The move to make in turn."""

    def react(self, view: View) -> Move | None:
        """A catch, a late call or a jump-in, or None to let the moment pass."""


class BaseBot:
    """A bot keeps no memory: the same seed and View give the same move."""

    calls = 1.0  # how often it remembers to call with the play
    calls_late = 0.0
    catches = 0.5
    jumps_in = 0.5

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def decide(self, view: View) -> Move:
        """The move in turn, in its silent form."""
        raise NotImplementedError

    def choose(self, view: View) -> Move:
        if view.legal_moves[-1].kind in ("catch", "uno") and (move := self.react(view)):
            return move
        if view.phase == "round-over":
            return moves.DEAL
        if self._is_restless(view) and (plays := honest_plays(view)):
            return self._with_call(view, self.any_play(view, plays))
        return self._with_call(view, self.decide(view))

    def react(self, view: View) -> Move | None:
        legal = view.legal_moves
        if moves.CATCH in legal and self.roll(view, CATCH) < self.catches:
            return moves.CATCH
        if moves.UNO in legal and self.roll(view, LATE_CALL) < self.calls_late:
            return moves.UNO
        jumps = silent_plays(view) if view.turn != view.seat else []
        if jumps and self.roll(view, JUMP) < self.jumps_in:
            return self._with_call(view, min(jumps, key=lambda move: hand_after(view, move)))
        return None

    def roll(self, view: View, question: int) -> float:
        """A number from 0 to 1 that depends only on the seed, the moment and the question."""
        moment = ((view.round * 65536 + len(view.events)) * 128 + view.draw_size) * 128
        moment = ((moment + ORDER_OF[view.top]) * 16 + view.seat) * 16 + question
        x = (self.seed * 0xD1342543DE82EF95 + moment * 0x9E3779B97F4A7C15) & _64_BITS
        x = ((x ^ x >> 30) * 0xBF58476D1CE4E5B9) & _64_BITS
        x = ((x ^ x >> 27) * 0x94D049BB133111EB) & _64_BITS
        return (x >> 11) / 2**53

    def pick(self, view: View, question: int, options: Sequence[T]) -> T:
        if len(options) == 1:
            return options[0]
        return options[int(self.roll(view, question) * len(options))]

    def any_play(self, view: View, plays: list[Move]) -> Move:
        """Each card in the hand is as likely as another, and then each way to play it."""
        playable = {move.card for move in plays}
        card = self.pick(view, CARD, [card for card in view.hand if card in playable])
        return self.pick(view, COLOR, [move for move in plays if move.card == card])

    def _is_restless(self, view: View) -> bool:
        """Whether to play at random for once.

        With the piles dry, an attack hands its victim the attack card that it covered, and bots
        that prefer to attack would pass the same few cards round for ever.
        """
        return view.draw_size < 2 and len(view.events) > LONG_ROUND and self.roll(view, WHIM) < 0.5

    def _with_call(self, view: View, move: Move) -> Move:
        if len(view.hand) == 2 and move.card and self.roll(view, CALL) < self.calls:
            calling = Move("play", move.card, move.color, move.swap, uno=True)
            if calling in view.legal_moves:
                return calling
        return move


def silent_plays(view: View) -> list[Move]:
    return [move for move in view.legal_moves if move.card and not move.uno]


def honest_plays(view: View) -> list[Move]:
    """The silent plays that are neither a bluff nor a mismatch."""
    plays = silent_plays(view)
    if "wild4" in view.hand and holds_color(view.hand, view.color):
        return [move for move in plays if move.card != "wild4"]
    if house.NO_STICKERS in view.rules:
        return [move for move in plays if fits(view, move.card)]
    return plays


def fits(view: View, card: Card | None) -> bool:
    """Whether a card truly matches; without stickers, others are legal too."""
    return card in FITTING[RANK_OF[view.top], view.color]


def hand_after(view: View, move: Move) -> int:
    """How many cards a play leaves, a 7's swap included."""
    return len(view.hand) - 1 if move.swap is None else view.sizes[move.swap]


def give_way(view: View) -> Move:
    """The move that plays nothing: draw, pass or accept."""
    for move in view.legal_moves:
        if move.kind in ("draw", "pass", "accept"):
            return move
    return silent_plays(view)[0]
