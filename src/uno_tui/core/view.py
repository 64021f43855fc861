"""A View: all that one seat may know."""

from msgspec import Struct

from uno_tui.core import events as ev
from uno_tui.core.cards import Card, Color
from uno_tui.core.extras import Extras
from uno_tui.core.game import Game
from uno_tui.core.moves import Move
from uno_tui.core.scoring import Team, team_of
from uno_tui.core.seats import next_in, still_in

ONLOOKER = -1  # the seat of a View that holds no hand


class View(Struct, frozen=True, gc=False):
    """All that one seat may know. It is immutable, and has no way back to the match."""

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
    round: int
    dealer: int
    scores: tuple[int, ...]
    game: Game
    out: tuple[int, ...] = ()  # the seats that have left this round, in that order

    # The public API shows the game field by field.

    @property
    def edition(self) -> str:
        return self.game.rule_set.edition

    @property
    def rules(self) -> tuple[str, ...]:
        return self.game.rules

    @property
    def target(self) -> int:
        return self.game.terms.target

    @property
    def scoring(self) -> str:
        return self.game.terms.scoring

    @property
    def rounds(self) -> int | None:
        return self.game.terms.rounds

    @property
    def extras(self) -> Extras:
        return self.game.edition.extras

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return self.game.hand_sizes


def own_team(view: View) -> Team:
    """Return the View's seat, with its partner if it has one."""
    return team_of(view.scoring, view.seat, len(view.sizes))


def partner_of(view: View) -> int | None:
    team = own_team(view) if view.seat != ONLOOKER else ()
    return next((seat for seat in team if seat != view.seat), None)


def seat_after(view: View, seat: int) -> int:
    """Return who plays after a seat, passing by those who are out."""
    return next_in(seat, view.direction, len(view.sizes), view.out)


def in_order_of_play(view: View, first: int) -> list[int]:
    """Return the seats that are still in the round, from `first` onwards."""
    return still_in(len(view.sizes), view.out, first, view.direction)


def is_duel(view: View) -> bool:
    """Whether only two are in the round."""
    return len(view.sizes) - len(view.out) == 2


def is_spinning(view: View) -> bool:
    """Whether the colour to be named is that of a roulette, and not of an opening wild."""
    return view.phase == "color" and any(type(event) is ev.Spun for event in view.events)


def may_call(view: View) -> bool:
    """Whether the seat's next play may be one to call with."""
    return len(view.hand) == 2 or any(move.uno for move in view.legal_moves)


def reactions(view: View) -> list[Move]:
    """What a seat could do without waiting for its turn: catch, call late, or jump in."""
    legal = view.legal_moves
    jumps = [move for move in legal if move.card and not move.uno and view.seat != view.turn]
    return [move for move in legal if move.kind in ("catch", "uno")] + jumps
