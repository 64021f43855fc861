"""What a person can do at the table, whether by a key, a tap or a typed line."""

from msgspec import Struct

from uno_tui.core.cards import Card
from uno_tui.core.moves import Move
from uno_tui.core.view import View
from uno_tui.present.choosing import Forms
from uno_tui.present.keys import Do, OwnKey


class ChooseCard(Struct, frozen=True):
    """Choose a card of the hand, without playing it."""

    card: Card


class PlayCard(Struct, frozen=True):
    """Play the chosen card. It is named, so that a late tap cannot play another."""

    card: Card


class GiveAnswer(Struct, frozen=True):
    """Answer the open question: which colour, whose hand, or all or one."""

    forms: Forms  # the moves that this answer leaves


class GiveMove(Struct, frozen=True):
    """Make a move that is given whole, as in a typed line."""

    seat: int
    move: Move


class TakeHint(Struct, frozen=True):
    """Hear what the coach has found."""

    view: View  # what the coach was asked about
    move: Move
    words: str
    chooses: bool = True  # false if the person has begun to choose meanwhile


TableAction = Do | ChooseCard | PlayCard | GiveAnswer | GiveMove | OwnKey | TakeHint
