"""What all bots share: repeatable dice, and how alert they are."""

import struct
from collections.abc import Sequence
from typing import Protocol, TypeVar
from zlib import crc32

from uno_tui.core import house_rules as house
from uno_tui.core import moves
from uno_tui.core.cards import (
    CHALLENGEABLE,
    EFFECT_OF,
    FITTING,
    ORDER_OF,
    RANK_OF,
    Card,
    holds_color,
)
from uno_tui.core.errors import IllegalMove
from uno_tui.core.events import Exposed
from uno_tui.core.legal import moves_hands
from uno_tui.core.moves import Move, split_hand
from uno_tui.core.scoring import STANDARD
from uno_tui.core.view import View, partner_of

T = TypeVar("T")
_PACK = struct.Struct("<6i").pack

# Each question gets its own roll, so that forgetting to call says nothing about the card chosen.
CARD, COLOR, CALL, CATCH, LATE_CALL, JUMP, RISK, LOOP = range(8)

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
        self._salt = crc32(str(seed).encode())

    def decide(self, view: View) -> Move:
        """The move in turn, in its silent form."""
        raise NotImplementedError

    def choose(self, view: View) -> Move:
        legal = view.legal_moves
        if len(legal) == 1:
            return legal[0]
        if not legal or (view.turn != view.seat and view.phase != "round-over"):
            raise IllegalMove("This seat is not in turn")
        if legal[-1].kind in ("catch", "uno") and (move := self.react(view)):
            return move
        if view.draw_size < 2 and self._breaks_a_loop(view) and (plays := honest_plays(view)):
            move = self.any_play(view, plays)
        else:
            move = self.decide(view)
        if view.scoring != STANDARD:
            move = self.for_the_team(view, move)
        return (
            self._with_call(view, move) if len(view.hand) == 2 or move.all or view.extras else move
        )

    def react(self, view: View) -> Move | None:
        legal = view.legal_moves
        notices = moves.CATCH in legal and self.roll(view, CATCH) < self.catches
        if notices and not _partner_is_exposed(view):
            return moves.CATCH
        if moves.UNO in legal and self.roll(view, LATE_CALL) < self.calls_late:
            return moves.UNO
        jumps = silent_plays(view) if view.turn != view.seat else []
        if jumps and self.roll(view, JUMP) < self.jumps_in:
            return self._with_call(view, min(jumps, key=lambda move: hand_after(view, move)))
        return None

    def for_the_team(self, view: View, move: Move) -> Move:
        """It never challenges a partner, nor takes a partner's hand."""
        partner = partner_of(view)
        if move == moves.CHALLENGE and view.attack and view.attack.seat == partner:
            return moves.ACCEPT
        if partner is not None and move.swap == partner:
            others = [
                m
                for m in silent_plays(view)
                if m.card == move.card and m.color == move.color and m != move
            ]
            return min(others, key=lambda other: hand_after(view, other))
        return move

    def roll(self, view: View, question: int) -> float:
        """A number from 0 to 1 that depends only on the seed, the moment and the question."""
        moment = _PACK(
            view.round, len(view.events), view.draw_size, ORDER_OF[view.top], view.seat, question
        )
        x = crc32(moment, self._salt) * 0x9E3779B1 & 0xFFFFFFFF  # a checksum alone is too regular
        return ((x ^ x >> 15) * 0x85EBCA6B & 0xFFFFFFFF) / 2**32

    def pick(self, view: View, question: int, options: Sequence[T]) -> T:
        return options[int(self.roll(view, question) * len(options)) if len(options) > 1 else 0]

    def any_play(self, view: View, plays: list[Move]) -> Move:
        """Each card in the hand is as likely as another, and then each way to play it."""
        one_way = {move.card: move for move in plays}
        if len(one_way) == 1:
            return self.pick(view, COLOR, plays)
        card = self.pick(view, CARD, [card for card in view.hand if card in one_way])
        if len(one_way) == len(plays):
            return one_way[card]
        return self.pick(view, COLOR, [move for move in plays if move.card == card])

    def _breaks_a_loop(self, view: View) -> bool:
        """Whether to play at random for once.

        With the piles dry, an attack hands its victim the attack card that it covered, and bots
        that prefer to attack would pass the same few cards round for ever.
        """
        return len(view.events) > LONG_ROUND and self.roll(view, LOOP) < 0.5

    def _with_call(self, view: View, move: Move) -> Move:
        if move.card and (self.calls == 1 or self.roll(view, CALL) < self.calls):
            calling = Move("play", move.card, move.color, move.swap, True, move.all)
            if calling in view.legal_moves:
                return calling
        return move


def _partner_is_exposed(view: View) -> bool:
    exposed = next(event for event in reversed(view.events) if type(event) is Exposed)
    return exposed.seat == partner_of(view)


def silent_plays(view: View) -> list[Move]:
    return [move for move in view.legal_moves if move.card and not move.uno]


def honest_plays(view: View) -> list[Move]:
    """The silent plays that are neither a bluff nor a mismatch."""
    plays = [move for move in view.legal_moves if move.card and not move.uno]
    if not CHALLENGEABLE.isdisjoint(view.hand) and holds_color(view.hand, view.color):
        return [move for move in plays if move.card not in CHALLENGEABLE]
    if house.NO_STICKERS in view.rules:
        return [move for move in plays if fits(view, move.card)]
    return plays


def fits(view: View, card: Card | None) -> bool:
    """Whether a card truly matches; without stickers, others are legal too."""
    return card in FITTING[RANK_OF[view.top], view.color]


def hand_after(view: View, move: Move) -> int:
    """How many cards a play leaves, with any swap or shuffle."""
    assert move.card
    if move.swap is not None:
        return view.sizes[move.swap]
    if not (view.extras or move.all):
        return len(view.hand) - 1
    if EFFECT_OF[move.card].moves_hands == "shuffle" and len(view.hand) > 1:
        return (sum(view.sizes) - 1) // len(view.sizes)  # its player is dealt to last
    return len(split_hand(view.hand, move)[1])


def keeping_a_finish(view: View, options: list[Move]) -> list[Move]:
    """Under a clean finish, without the plays that leave no number, if another play does."""
    if house.CLEAN_FINISH not in view.rules:
        return options

    def strands(move: Move) -> bool:
        if not move.card or moves_hands(view.rules, move.card, len(view.hand)):
            return False
        rest = split_hand(view.hand, move)[1]
        return bool(rest) and all(EFFECT_OF[card].number is None for card in rest)

    kept = [move for move in options if not strands(move)]
    return kept if any(move.card for move in kept) else options


def play_nothing(view: View) -> Move:
    """The move that plays nothing: draw, pass or accept."""
    for move in view.legal_moves:
        if move.kind in ("draw", "pass", "accept"):
            return move
    return silent_plays(view)[0]
