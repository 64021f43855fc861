"""A View: all that one seat may know."""

from msgspec import Struct

from uno_tui.core import events as ev
from uno_tui.core.cards import Card, Color
from uno_tui.core.extras import NO_EXTRAS, Extras
from uno_tui.core.moves import Move
from uno_tui.core.scoring import STANDARD, Terms, team_of

ONLOOKER = -1  # the seat of a View that holds no hand


class View(Struct, frozen=True, gc=False):
    """Immutable, compared by value, and with no way back to the match."""

    seat: int
    hand: tuple[Card, ...]  # in the order the cards came, so a drawn card is last
    legal_moves: tuple[Move, ...]
    sizes: tuple[int, ...]  # of every hand
    top: Card
    color: Color | None
    draw_size: int
    turn: int
    direction: int
    phase: ev.Phase
    attack: ev.Attacked | None  # waiting for an answer
    events: tuple[ev.Event, ...]  # of this round, as the seat saw them
    edition: str
    rules: tuple[str, ...]
    round: int
    dealer: int
    scores: tuple[int, ...]
    target: int
    scoring: str = STANDARD
    rounds: int | None = None  # the length of the match, in place of the target
    extras: Extras = NO_EXTRAS
    hand_sizes: tuple[int, ...] = ()  # at each deal


def terms_of(view: View) -> Terms:
    return Terms(view.target, view.scoring, view.rounds)


def partner_of(view: View) -> int | None:
    team = team_of(view.scoring, view.seat, len(view.sizes)) if view.seat != ONLOOKER else ()
    return next((seat for seat in team if seat != view.seat), None)


def may_call(view: View) -> bool:
    """Whether the seat's next play may be one to call with."""
    return len(view.hand) == 2 or any(move.uno for move in view.legal_moves)


def reactions(view: View) -> list[Move]:
    """What a seat could do without waiting for its turn: catch, call late, or jump in."""
    legal = view.legal_moves
    jumps = [move for move in legal if move.card and not move.uno and view.seat != view.turn]
    return [move for move in legal if move.kind in ("catch", "uno")] + jumps
