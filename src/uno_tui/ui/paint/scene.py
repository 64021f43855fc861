"""A Scene: everything that one frame of the table shows."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from uno_tui.core.cards import Card
from uno_tui.core.sheet import Entrant
from uno_tui.core.view import View
from uno_tui.text.names import Names
from uno_tui.text.narrate import Line
from uno_tui.ui.paint.hand import Hand
from uno_tui.ui.paint.words import Button

Place = int | str  # a seat, "draw" or "top"


class Flight(Struct, frozen=True):
    card: Card
    start: Place
    end: Place


class Showing(Struct, frozen=True):
    """Cards laid open in the middle of the table."""

    title: str
    cards: Sequence[Card]
    owners: Sequence[str] = ()


class Question(Struct, frozen=True):
    """A colour or a seat to choose."""

    title: str
    answers: Sequence[Button]
    chosen: int


class Curtain(Struct, frozen=True):
    title: str
    advice: str
    own_keys: Sequence[Button]


class Scene(Struct, kw_only=True):
    view: View
    names: Names
    players: Sequence[Entrant]
    anchor: int  # the seat at the bottom
    hand: Hand
    log: Sequence[Line] = ()
    status: Line = []
    alert: bool = False  # the status is a refusal
    warning: str = ""  # in place of the title
    tag: str = ""  # before the title
    buttons: Sequence[Button] = ()
    chosen_button: int | None = None
    keys: Sequence[Button] = ()
    armed: bool = False
    open_hands: Mapping[int, Sequence[Card]] = {}  # shown on the seats
    all_hands: Sequence[Sequence[Card]] = ()  # shown in place of the hand
    little_ones: bool = False
    pile_lit: bool = False
    curtain: Curtain | None = None
    question: Question | None = None
    showing: Showing | None = None
    banner: str = ""
    celebration: str = ""
    flights: Sequence[Flight] = ()
    progress: float = 0.0  # of the flights or the celebration
