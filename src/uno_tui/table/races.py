"""Whether a move still counts when it arrives, and keeping the catch a fair game."""

from uno_tui.core import events as ev
from uno_tui.core import moves
from uno_tui.core.errors import IllegalMove
from uno_tui.core.match import Match
from uno_tui.core.moves import Move
from uno_tui.core.view import View, in_order_of_play, reactions
from uno_tui.language import phrase
from uno_tui.text.names import shown_name

OWN_KEY_LOCK = 3.0  # seconds
MOVED_ON = phrase("too late: the game has moved on")


class _Locks:
    """Locks on people's keys. A miss locks a key, and so does pressing it while it is locked."""

    def __init__(self) -> None:
        self._until: dict[int, float] = {}

    def is_locked(self, seat: int, now: float) -> bool:
        return now < self._until.get(seat, float("-inf"))

    def admits(self, seat: int, hit: bool, now: float, span: float) -> bool:
        if hit and not self.is_locked(seat, now):
            return True
        self._until[seat] = now + span
        return False


class Races:
    """The checks on moves that arrive late. Each raises IllegalMove.

    `seen` is the revision that a person was looking at.
    """

    def __init__(self) -> None:
        self.moved_at = 0  # the revision of the last change to the game
        self._chance_at = 0  # of the last that began a new chance to call, catch or jump in
        self._key_locks = _Locks()
        self._round, self._lap_locks = 0, _Locks()  # these count turns, and end with the round

    def note_move(self, revision: int, new_chance: bool) -> None:
        self.moved_at = revision
        if new_chance:
            self._chance_at = revision

    def check_fresh(self, seen: int) -> None:
        if seen < self.moved_at:
            raise IllegalMove(MOVED_ON)

    def check_move(self, match: Match, seat: int, move: Move, seen: int) -> None:
        view = match.view(seat)
        is_a_race = move in (moves.CATCH, moves.UNO) or (move.card and seat != view.turn)
        if seen < (self._chance_at if is_a_race else self.moved_at) or (
            move == moves.DEAL and view.phase in ev.OVER  # it takes a Deal, from everybody
        ):
            raise IllegalMove(MOVED_ON)
        if move == moves.CATCH and view.phase not in ev.OVER and seat not in view.out:
            # Whoever loses the race to a catch or a late call has made no wrong catch.
            if match.history.steps[match.history.at].move in ("catch", "uno"):
                raise IllegalMove(phrase("too late: somebody was quicker"))
            self._check_catch(view)

    def reaction(self, match: Match, seat: int, seen: int, now: float) -> Move:
        """What a person's own key does."""
        if seen < self._chance_at or match.phase in ev.OVER:
            raise IllegalMove(MOVED_ON)
        options = reactions(match.view(seat))
        if not self._key_locks.admits(seat, bool(options), now, OWN_KEY_LOCK):
            name = shown_name(match.players[seat].name)
            raise IllegalMove(
                phrase("wrong moment: {player}'s key is locked for a bit", player=name)
            )
        return options[0]

    def _check_catch(self, view: View) -> None:
        if view.round != self._round:
            self._round, self._lap_locks = view.round, _Locks()
        turns = sum(isinstance(e, ev.Turn) and e.phase != "drawn" for e in view.events)
        locked, hit = self._lap_locks.is_locked(view.seat, turns), moves.CATCH in view.legal_moves
        lap = len(in_order_of_play(view, view.seat))
        if not self._lap_locks.admits(view.seat, hit, turns, lap):
            raise IllegalMove(
                phrase("your last catch was wrong, so you must wait a turn to catch again")
                if locked
                else phrase("nobody to catch, so you must wait a turn to catch again")
            )
