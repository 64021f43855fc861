"""The state of the table, and `evolve`: the only code that changes it. It knows no rules."""

from dataclasses import dataclass, field
from operator import add, attrgetter

from uno_tui.core import events as ev
from uno_tui.core.cards import COLOR_OF, Card, Color
from uno_tui.core.edition import Edition
from uno_tui.core.game import Game
from uno_tui.core.seats import next_in, still_in


@dataclass(slots=True)  # quicker to assign to than a Struct
class State:
    """Everything about a table between two moves, hidden cards too."""

    game: Game
    # These two are the game's. Every move reads them several times, so they are kept at hand.
    edition: Edition
    rules: tuple[str, ...]
    seed: int
    hands: list[list[Card]]
    scores: tuple[int, ...]
    draw: list[Card] = field(default_factory=list)  # top last, unlike in events
    discard: list[Card] = field(default_factory=list)  # top last
    color: Color | None = None
    turn: int = 0
    direction: int = 1
    dealer: int = 0
    round: int = 0
    shuffles: int = 0
    phase: ev.Phase = "round-over"
    attack: ev.Attacked | None = None
    exposed: ev.Exposed | None = None
    winners: tuple[int, ...] = ()
    idle: int = 0  # reshuffles since a card was played that had not just been drawn
    fell_at: int = 0  # where in `draw` the last card to be put back went
    out: tuple[int, ...] = ()  # the seats that have left this round, in that order
    is_spinning: bool = False  # whether the colour to be named is that of a roulette

    def copy(self) -> "State":
        hands = [hand[:] for hand in self.hands]
        twin = State(*_FIELDS(self))
        twin.hands, twin.draw, twin.discard = hands, self.draw[:], self.discard[:]
        return twin

    def after(self, seat: int) -> int:
        return next_in(seat, self.direction, len(self.hands), self.out)

    def still_in(self, first: int = 0, direction: int = 1) -> list[int]:
        return still_in(len(self.hands), self.out, first, direction)

    @property
    def players_in(self) -> int:
        return len(self.hands) - len(self.out)

    def can_draw(self) -> bool:
        return bool(self.draw) or len(self.discard) > 1


_FIELDS = attrgetter(*State.__slots__)  # `dataclasses.replace` is slow


def evolve(state: State, event: ev.Event) -> None:
    # The commonest events come first.
    if type(event) is ev.Turn:
        state.turn = event.seat
        state.phase = event.phase
        if event.phase != "respond":
            state.attack = None
    elif type(event) is ev.Played:
        if event.beneath:
            for card in event.beneath:
                state.hands[event.seat].remove(card)
            state.discard += event.beneath
        state.hands[event.seat].remove(event.card)
        state.discard.append(event.card)
        state.color = event.color
        if state.idle and state.phase != "drawn":
            state.idle = 0
    elif type(event) is ev.Drew:
        state.hands[event.seat] += event.cards
        del state.draw[len(state.draw) - len(event.cards) :]
    elif type(event) is ev.Attacked:
        state.attack = event
    elif type(event) is ev.Reversed:
        state.direction = event.direction
    elif type(event) is ev.Called:
        state.exposed = None
    elif type(event) is not ev.Passed and type(event) is not ev.Skipped:
        _evolve_rare(state, event)


def _evolve_rare(state: State, event: ev.Event) -> None:
    match event:
        case ev.Escaped() | ev.Caught():
            state.exposed = None
        case ev.Exposed():
            state.exposed = event
        case ev.PutBack():
            state.discard.remove(event.card)
            state.fell_at = len(state.draw) - (event.place or 0)
            state.draw.insert(state.fell_at, event.card)
            state.shuffles += 1
        case ev.Reshuffled():
            state.draw = list(reversed(event.draw))
            del state.discard[:-1]
            state.idle += 1
            state.shuffles += 1
        case ev.Dealt():
            state.hands = [list(hand) for hand in event.hands]
            state.draw, state.discard = list(reversed(event.draw)), []
            state.round, state.dealer = event.round, event.dealer
            state.direction, state.shuffles, state.idle = 1, 1, 0
            state.out, state.is_spinning = (), False
        case ev.TurnedUp():
            state.discard.append(state.draw.pop())
            state.color = COLOR_OF[event.card]
        case ev.Arranged():
            state.discard, state.scores = list(event.discard), event.scores
            state.color, state.direction, state.out = event.color, event.direction, event.out
        case ev.Spun():
            state.is_spinning = True
        case ev.ColorNamed():
            state.color, state.is_spinning = event.color, False
        case ev.KnockedOut():
            state.hands[event.seat] = []
            state.discard[:0] = event.cards
            state.out += (event.seat,)
        case ev.HandsChanged():
            state.hands = [state.hands[origin] for origin in event.origins]
        case ev.HandsShuffled():
            state.hands = [list(hand) for hand in event.hands]
            state.shuffles += 1
        case ev.TookBack():
            state.hands[event.seat].append(state.discard.pop())
            # That very figure: always taking the lowest farmer would leave the others near the top.
            state.discard.append(state.draw.pop(state.fell_at))
            state.color = event.color
        case ev.RoundWon():
            state.scores = tuple(map(add, state.scores, event.each()))
            state.turn, state.phase, state.attack = event.seat, "round-over", None
        case ev.MatchWon():
            state.phase, state.winners = "match-over", (event.seat, *event.partners)
