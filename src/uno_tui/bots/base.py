"""What all bots share: repeatable dice, and how alert they are."""

import struct
from collections.abc import Sequence
from typing import Protocol, TypeVar
from zlib import crc32

from uno_tui.bots.numbering import NUMBER_OF
from uno_tui.bots.plays import hand_size_after, honest_plays, silent_plays
from uno_tui.core import moves
from uno_tui.core.cards import EFFECT_OF
from uno_tui.core.errors import IllegalMove
from uno_tui.core.events import Exposed
from uno_tui.core.moves import Move
from uno_tui.core.scoring import STANDARD
from uno_tui.core.view import View, partner_of

T = TypeVar("T")
_pack_moment = struct.Struct("<6i").pack

# Each question gets its own roll, so that forgetting to call says nothing about the card chosen.
CARD, COLOR, CALL, CATCH, LATE_CALL, JUMP, RISK, LOOP = range(8)

LONG_ROUND = 150  # events
_SHEDDING = frozenset(card for card, rank in EFFECT_OF.items() if rank.sheds)


class Bot(Protocol):
    """What a table asks of a computer player."""

    def choose(self, view: View) -> Move:
        """Return the move to make in turn."""

    def react(self, view: View) -> Move | None:
        """Return a catch, a late call or a jump-in, or None to let the moment pass."""


class BaseBot:
    """The base of every level. It keeps no memory: the same seed and View give the same move."""

    # How often it takes each kind of chance.
    calls = 1.0  # with the play
    calls_late = 0.0
    catches = 0.5
    jumps_in = 0.5

    def __init__(self, seed: int = 0) -> None:
        self._salt = crc32(str(seed).encode())

    def decide(self, view: View) -> Move:
        """Return the move in turn, without its call. Each level has its own way to decide."""
        raise NotImplementedError

    def choose(self, view: View) -> Move:
        legal = view.legal_moves
        if len(legal) == 1:
            return legal[0]
        if not legal or (view.turn != view.seat and view.phase != "round-over"):
            raise IllegalMove("This seat is not in turn")
        # The core lists a catch or a late call last.
        if legal[-1].kind in ("catch", "uno") and (move := self.react(view)):
            return move
        if view.draw_size < 2 and self._breaks_a_loop(view) and (plays := honest_plays(view)):
            move = self.any_play(view, plays)
        else:
            move = self.decide(view)
        if view.game.terms.scoring != STANDARD:
            move = self.for_the_team(view, move)
        may_leave_one_card = len(view.hand) == 2 or move.all or move.card in _SHEDDING
        return self._with_call(view, move) if may_leave_one_card else move

    def react(self, view: View) -> Move | None:
        legal = view.legal_moves
        notices = moves.CATCH in legal and self.roll(view, CATCH) < self.catches
        if notices and not _partner_is_exposed(view):
            return moves.CATCH
        if moves.UNO in legal and self.roll(view, LATE_CALL) < self.calls_late:
            return moves.UNO
        jumps = silent_plays(view) if view.turn != view.seat else []
        if jumps and self.roll(view, JUMP) < self.jumps_in:
            return self._with_call(view, min(jumps, key=lambda move: hand_size_after(view, move)))
        return None

    def for_the_team(self, view: View, move: Move) -> Move:
        """Replace a move that would challenge a partner or take a partner's hand."""
        partner = partner_of(view)
        if move == moves.CHALLENGE and view.attack and view.attack.seat == partner:
            return moves.ACCEPT
        if partner is not None and move.swap == partner:
            others = [
                other
                for other in silent_plays(view)
                if other.card == move.card and other.color == move.color and other != move
            ]
            return min(others, key=lambda other: hand_size_after(view, other))
        return move

    def roll(self, view: View, question: int) -> float:
        """Return a number from 0 to 1 that depends only on the seed, moment and question."""
        moment = _pack_moment(
            view.round, len(view.events), view.draw_size, NUMBER_OF[view.top], view.seat, question
        )
        # A checksum alone is too regular, so its bits are stirred.
        mixed = crc32(moment, self._salt) * 0x9E3779B1 & 0xFFFFFFFF
        return ((mixed ^ mixed >> 15) * 0x85EBCA6B & 0xFFFFFFFF) / 2**32

    def pick(self, view: View, question: int, options: Sequence[T]) -> T:
        """Choose one of the options by a roll."""
        return options[int(self.roll(view, question) * len(options)) if len(options) > 1 else 0]

    def any_play(self, view: View, plays: list[Move]) -> Move:
        """Choose a play at random: first a card of the hand, and then a way to play it."""
        play_of_card = {move.card: move for move in plays}
        if len(play_of_card) == 1:
            return self.pick(view, COLOR, plays)
        card = self.pick(view, CARD, [card for card in view.hand if card in play_of_card])
        if len(play_of_card) == len(plays):
            return play_of_card[card]
        return self.pick(view, COLOR, [move for move in plays if move.card == card])

    def _breaks_a_loop(self, view: View) -> bool:
        """Whether to play at random for once.

        With the piles dry, an attack hands its victim the attack card that it covered, and bots
        that prefer to attack would pass the same few cards round for ever.
        """
        return len(view.events) > LONG_ROUND and self.roll(view, LOOP) < 0.5

    def _with_call(self, view: View, move: Move) -> Move:
        """Add the call to a play, if that is legal and the bot remembers to."""
        if move.card and (self.calls == 1 or self.roll(view, CALL) < self.calls):
            calling = Move("play", move.card, move.color, move.swap, True, move.all)
            if calling in view.legal_moves:
                return calling
        return move


def _partner_is_exposed(view: View) -> bool:
    exposed = next(event for event in reversed(view.events) if type(event) is Exposed)
    return exposed.seat == partner_of(view)
