"""A Scene: everything that one frame of the table shows."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from uno_tui.core.cards import Card, Color
from uno_tui.core.sheet import Entrant
from uno_tui.core.view import View
from uno_tui.text.banter import Mood
from uno_tui.text.cast import Character
from uno_tui.text.names import Names
from uno_tui.text.narrate import Line
from uno_tui.ui.paint.hand import Hand
from uno_tui.ui.paint.words import Button

Place = int | Literal["draw", "top", "beside"]  # a seat, a pile, or beside the top card


class Flight(Struct, frozen=True):
    card: Card
    start: Place
    end: Place
    way: Literal["slide", "drop", "tumble"] = "slide"


class Shot(Struct, frozen=True):
    """An attack, or a Boomerang, on its way to a victim."""

    rank: str
    color: Color | None
    start: Place
    end: Place


class Shout(Struct, frozen=True):
    """Large letters at a place."""

    words: str
    at: Place
    tone: Literal["alert", "accent"] | Color = "accent"
    start: Place | None = None  # from where they come
    burst: bool = False
    weight: int = 2  # the greatest size of its letters


class Dealer(Struct, frozen=True):
    """King Pig sits on the pile, and deals until somebody gets the colour."""

    color: Color | None


class Party(Struct, frozen=True):
    seats: tuple[int, ...]
    words: str


Effect = Flight | Shot | Shout | Dealer | Party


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
    cast: Sequence[Character]
    moods: Sequence[Mood]
    anchor: int  # the seat at the bottom
    hand: Hand
    away: Collection[int] = ()
    speech: Mapping[int, str] = {}
    log: Sequence[Line] = ()
    log_back: int = 0  # painting brings it within bounds
    to_you: str = ""
    status: Line = []
    alert: bool = False  # the status is a refusal
    warning: str = ""  # in place of the heading
    tip: str = ""  # likewise
    tag: str = ""  # before the heading
    standing: Sequence[str] = ()  # for the heading, the most telling first
    buttons: Sequence[Button] = ()
    chosen_button: int | None = None
    keys: Sequence[Button] = ()
    armed: bool = False
    open_hands: Sequence[Sequence[Card]] = ()  # for little ones, each in its own lane
    all_hands: Sequence[Sequence[Card]] = ()  # shown in place of the hand
    pile_lit: bool = False
    curtain: Curtain | None = None
    question: Question | None = None
    showing: Showing | None = None
    banner: str = ""
    effects: Sequence[Effect] = ()
    progress: float = 0.0  # of the effects
