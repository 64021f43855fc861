"""Keeping the catch a fair game: a miss costs the chance to try again for a while."""

from uno_tui.core import events as ev
from uno_tui.core import moves
from uno_tui.core.moves import Move
from uno_tui.core.view import View

OWN_KEY_LOCK = 3.0  # seconds


class Locks:
    """A miss locks a person's key, and so does pressing it while locked: hammering never pays."""

    def __init__(self) -> None:
        self._until: dict[int, float] = {}

    def is_locked(self, seat: int, now: float) -> bool:
        return now < self._until.get(seat, float("-inf"))

    def admits(self, seat: int, hit: bool, now: float, span: float) -> bool:
        if hit and not self.is_locked(seat, now):
            return True
        self._until[seat] = now + span
        return False


class LapLocks:
    """Locks that last a lap of the table, and never past the round."""

    def __init__(self) -> None:
        self._round, self._locks = 0, Locks()

    def refusal(self, view: View) -> str | None:
        """Why this seat's attempt to catch fails, if it does."""
        if view.round != self._round:
            self._round, self._locks = view.round, Locks()
        turns = sum(isinstance(e, ev.Turn) and e.phase != "drawn" for e in view.events)
        locked = self._locks.is_locked(view.seat, turns)
        if self._locks.admits(view.seat, moves.CATCH in view.legal_moves, turns, len(view.sizes)):
            return None
        reason = "Your last catch was wrong" if locked else "Nobody to catch"
        return f"{reason}: no catching for a lap."


def pounces(view: View) -> list[Move]:
    """What a person's own key could do; the first is what it does."""
    legal = view.legal_moves
    jumps = [move for move in legal if move.card and not move.uno and view.seat != view.turn]
    return [move for move in legal if move in (moves.CATCH, moves.UNO)] + jumps
