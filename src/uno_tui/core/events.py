"""Events: the past-tense facts that a move leads to. They are also the save format.

An event that holds a secret says so in `seen_by`, and nowhere else.
"""

from collections.abc import Sequence
from itertools import islice
from typing import Annotated, Final, Literal, Self, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from uno_tui.core.cards import HIDDEN, Card, Color

Seat = Annotated[int, Meta(ge=0, le=9)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Cards = tuple[Card, ...]
Hands = tuple[Cards, ...]
Phase = Literal["color", "play", "drawn", "respond", "round-over", "match-over"]
OVER: tuple[Phase, ...] = ("round-over", "match-over")  # no round is being played
Cause = Literal["turn", "attack", "caught", "bluff", "challenge", "king-pig", "roulette"]
ROULETTE: Final = "roulette"  # the cause of a draw that everybody sees
DEALT_OUT: Final = "king-pig"  # the cause of a draw that a card deals, as saves spell it


def _hide(cards: Cards) -> Cards:
    return (HIDDEN,) * len(cards)


def _hide_others(hands: Hands, seat: int) -> Hands:
    return tuple(hand if owner == seat else _hide(hand) for owner, hand in enumerate(hands))


def _tag(name: str) -> str:
    """An event's name in a save: "round-won" for RoundWon."""
    return "".join(f"-{c.lower()}" if c.isupper() else c for c in name)[1:]


class _Event(Struct, frozen=True, gc=False, omit_defaults=True, tag_field="event", tag=_tag):
    def seen_by(self, seat: int) -> Self:
        """Return this event as one seat may know it."""
        return self


class DrewForDealer(_Event, frozen=True):
    """One round of the draw for dealer; those tied draw again."""

    draws: tuple[tuple[Seat, Card], ...]


class Dealt(_Event, frozen=True):
    """A round began: the hands were dealt, and the other cards are the draw pile."""

    round: Count
    dealer: Seat
    hands: Hands
    draw: Cards  # top first

    def seen_by(self, seat: int) -> Self:
        return replace(self, hands=_hide_others(self.hands, seat), draw=_hide(self.draw))


class Arranged(_Event, frozen=True):
    """A match that starts from a position got its discards, direction and scores."""

    discard: Cards  # top last
    color: Color
    direction: Literal[1, -1]
    scores: tuple[Count, ...]
    out: tuple[Seat, ...] = ()


class TurnedUp(_Event, frozen=True):
    """The top card of the draw pile was turned up to open the round."""

    card: Card


class PutBack(_Event, frozen=True):
    """A covered figure returns to the barn, or a card that cannot open a round to the deck."""

    card: Card
    place: Count | None  # how many lie above it

    def seen_by(self, seat: int) -> Self:
        return replace(self, place=None)


class Reshuffled(_Event, frozen=True):
    """The discards, less the top one, were shuffled into a new draw pile."""

    draw: Cards

    def seen_by(self, seat: int) -> Self:
        return replace(self, draw=_hide(self.draw))


class Turn(_Event, frozen=True):
    """The game now waits for this seat."""

    seat: Seat
    phase: Literal["color", "play", "drawn", "respond"] = "play"


class ColorNamed(_Event, frozen=True):
    """The first player named the colour for an opening wild, or a victim that for a roulette."""

    seat: Seat
    color: Color


class Played(_Event, frozen=True):
    """A seat played a card. It `jumped` if that was out of turn."""

    seat: Seat
    card: Card
    color: Color | None  # the colour that is now in play; a roulette leaves none
    jumped: bool = False
    beneath: Cards = ()  # the cards laid down with it, which have no effect


class Drew(_Event, frozen=True):
    """A seat took cards from the draw pile."""

    seat: Seat
    cards: Cards
    cause: Cause = "turn"

    def seen_by(self, seat: int) -> Self:
        if seat == self.seat or self.cause == ROULETTE:
            return self
        return type(self)(self.seat, (HIDDEN,) * len(self.cards), self.cause)


class Passed(_Event, frozen=True):
    """A seat ended its turn without playing."""

    seat: Seat


class Reversed(_Event, frozen=True):
    """The direction of play turned: 1 is now clockwise, and -1 anticlockwise."""

    direction: Literal[1, -1]


class Skipped(_Event, frozen=True):
    """A seat lost its turn."""

    seat: Seat


class Attacked(_Event, frozen=True):
    """An attack waits for its victim's answer."""

    seat: Seat
    victim: Seat
    rank: str
    total: Count
    returned: bool = False  # whether a Boomerang or a Reverse sent it back
    bluff: bool = False
    hand: Cards = ()  # the attacker's hand at the moment of play, kept for a challenge

    def seen_by(self, seat: int) -> Self:
        return self if seat == self.seat else replace(self, bluff=False, hand=())


class Spun(_Event, frozen=True):
    """A roulette waits for its victim to name the colour that they will draw for."""

    seat: Seat
    victim: Seat


class KnockedOut(_Event, frozen=True):
    """A seat is out of the round, and its cards went face up beneath the discards."""

    seat: Seat
    cards: Cards  # sorted, as the order in which they came is their owner's secret


class Challenged(_Event, frozen=True):
    """A victim disputed an attack, and was shown the attacker's hand."""

    seat: Seat
    accused: Seat
    guilty: bool
    hand: Cards

    def seen_by(self, seat: int) -> Self:
        return self if seat in (self.seat, self.accused) else replace(self, hand=_hide(self.hand))


class PigDealt(_Event, frozen=True):
    """King Pig's deal is over: `stopper` was dealt the colour, or the cards ran out."""

    color: Color
    stopper: Seat | None


class HandsChanged(_Event, frozen=True):
    """Two hands were swapped (with `partner`), or all were passed on."""

    seat: Seat
    partner: Seat | None
    origins: tuple[Seat, ...]  # whose hand each seat now holds
    hands: Hands

    def seen_by(self, seat: int) -> Self:
        return replace(self, hands=_hide_others(self.hands, seat))


class HandsShuffled(_Event, frozen=True):
    """All the hands were gathered, shuffled and dealt out again."""

    seat: Seat
    hands: Hands

    def seen_by(self, seat: int) -> Self:
        return replace(self, hands=_hide_others(self.hands, seat))


class Called(_Event, frozen=True):
    """A seat called UNO: with its play, or `late`."""

    seat: Seat
    late: bool = False


class Exposed(_Event, frozen=True):
    """A seat can be caught: for a missed call, or for a mismatch put on `covered`."""

    seat: Seat
    covered: Card | None = None
    color: Color | None = None  # the colour that was in play before the mismatch


class Escaped(_Event, frozen=True):
    """The chance to catch is over."""

    seat: Seat


class Caught(_Event, frozen=True):
    """A seat caught `culprit`, for a missed call or a mismatch."""

    seat: Seat
    culprit: Seat
    mismatch: bool = False


class TookBack(_Event, frozen=True):
    """A caught mismatch returns to its owner, and `restored` to the door."""

    seat: Seat
    card: Card
    restored: Card
    color: Color


class Blocked(_Event, frozen=True):
    """The round is going nowhere, so the hand worth least counts as having gone out."""


class RoundWon(_Event, frozen=True):
    """A seat won the round, and every hand was shown."""

    seat: Seat
    points: Count
    hands: Hands
    gains: tuple[Count, ...] = ()  # each seat's, unless `seat` alone gains the points

    def each(self) -> tuple[int, ...]:
        """The points that each seat gains."""
        seats = range(len(self.hands))
        return self.gains or tuple([self.points if n == self.seat else 0 for n in seats])


class MatchWon(_Event, frozen=True):
    """A seat won the match, with its partners if it has any."""

    seat: Seat
    partners: tuple[Seat, ...] = ()


Event = (
    DrewForDealer
    | Dealt
    | Arranged
    | TurnedUp
    | PutBack
    | Reshuffled
    | Turn
    | ColorNamed
    | Played
    | Drew
    | Passed
    | Reversed
    | Skipped
    | Attacked
    | Spun
    | KnockedOut
    | Challenged
    | PigDealt
    | HandsChanged
    | HandsShuffled
    | Called
    | Exposed
    | Escaped
    | Caught
    | TookBack
    | Blocked
    | RoundWon
    | MatchWon
)
# Most kinds hide nothing, and a View is made sooner for not asking them.
WITH_SECRETS = frozenset(kind for kind in get_args(Event) if kind.seen_by is not _Event.seen_by)


def last_plays_start(events: Sequence[Event], count: int) -> int:
    """The index of the earliest of the last `count` plays, or 0 if there are fewer."""
    plays = (at for at in range(len(events) - 1, -1, -1) if type(events[at]) is Played)
    return next(islice(plays, count - 1, None), 0)
