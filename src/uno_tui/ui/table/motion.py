"""Motion: the events between two Views, as a row of short beats."""

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core import events as ev
from uno_tui.core.cards import COLOR_OF, HIDDEN, Card
from uno_tui.core.view import View
from uno_tui.text.names import Names
from uno_tui.text.narrate import direction_name
from uno_tui.ui.paint.scene import Flight, Showing

FLIGHT = 0.2  # seconds, at the normal pace
BANNER = 0.6
LONGEST_DRAW = 1.5


class Beat(Struct, frozen=True):
    view: View  # the table while it lasts
    seconds: float
    flights: tuple[Flight, ...] = ()
    banner: str = ""
    showing: Showing | None = None
    celebration: str = ""


def storyboard(before: View | None, after: View, names: Names) -> list[Beat]:
    """With no `before`, or one from another round, it starts at the deal."""
    if not before or before.round != after.round:
        nobody = (0,) * len(after.sizes)
        before = replace(
            after, hand=(), sizes=nobody, top=HIDDEN, color=None, direction=1, events=()
        )
    board = _Storyboard(replace(before, legal_moves=()), names)
    new = after.events[len(before.events) :]
    drawn = sum(len(event.cards) for event in new if isinstance(event, ev.Drew))
    for told, event in enumerate(new, start=len(before.events) + 1):
        board.add(event, min(FLIGHT, LONGEST_DRAW / max(1, drawn)))
        board.now = replace(board.now, events=after.events[:told])
    return board.beats


class _Storyboard:
    def __init__(self, start: View, names: Names) -> None:
        self.now, self.names = start, names
        self.beats: list[Beat] = []

    def add(self, event: ev.Event, draw_seconds: float) -> None:
        names, now = self.names, self.now
        match event:
            case ev.DrewForDealer(draws):
                owners = [names.players[seat] for seat, _ in draws]
                showing = Showing("The highest number deals", [card for _, card in draws], owners)
                self.beats.append(Beat(now, 1.3, showing=showing))
            case ev.Dealt(hands=hands, draw=draw):
                self.now = replace(now, draw_size=len(draw) + sum(map(len, hands)))
                for turn in range(max(map(len, hands))):
                    cards = {
                        seat: hand[turn] for seat, hand in enumerate(hands) if turn < len(hand)
                    }
                    self._deal(cards, 0.12)
            case ev.TurnedUp(card):
                self._fly(FLIGHT, Flight(card, "draw", "top"))
                self.now = replace(now, top=card, color=COLOR_OF[card], draw_size=now.draw_size - 1)
            case ev.Played(seat, card, color):
                self._give(seat, card, -1)
                self._fly(FLIGHT, Flight(card, seat, "top"))
                self.now = replace(self.now, top=card, color=color)
            case ev.PutBack(card):
                self._fly(FLIGHT * 0.75, Flight(card, "top", "draw"))
                self.now = replace(now, draw_size=now.draw_size + 1)
            case ev.Reshuffled(draw):
                self._fly(FLIGHT, Flight(HIDDEN, "top", "draw"))
                self.now = replace(now, draw_size=len(draw))
            case ev.Drew(seat, cards):
                for card in cards:
                    self._deal({seat: card}, draw_seconds)
            case ev.Attacked(seat, victim, returned=True):
                self._fly(FLIGHT * 1.5, Flight(now.top, "top", victim))
                self._fly(FLIGHT * 1.5, Flight(now.top, victim, "top"))
            case ev.HandsChanged(origins=origins):
                flights = (
                    Flight(HIDDEN, old, new) for new, old in enumerate(origins) if old != new
                )
                self._fly(FLIGHT * 2, *flights)
            case ev.TookBack(seat, card, restored, color):
                self.now = replace(now, top=restored, color=color)
                self._fly(FLIGHT, Flight(card, "top", seat))
                self._give(seat, card, 1)
            case ev.Reversed(direction):
                self.now = replace(now, direction=direction)
                arrow = "»»»" if direction == 1 else "«««"
                self._say(f"{arrow} {direction_name(direction)} {arrow}", BANNER / 2)
            case ev.Called(seat):
                self._say(f"{names.players[seat]}: {names.edition.words.call}", BANNER / 2)
            case ev.Caught(seat, culprit):
                self._say(f"{names.does(seat, 'catch')} {names.who(culprit)}!")
            case ev.Challenged(guilty=guilty):
                self._say("Challenged: a bluff!" if guilty else "Challenged: no bluff!")
            case ev.RoundWon(seat):
                self._say(names.does(seat, "go out!"), BANNER * 2)
            case ev.MatchWon(seat):
                self.beats.append(Beat(now, 2.5, celebration=names.does(seat, "win the match!")))

    def _deal(self, cards: dict[int, Card], seconds: float) -> None:
        self.now = replace(self.now, draw_size=self.now.draw_size - len(cards))
        self._fly(seconds, *(Flight(HIDDEN, "draw", seat) for seat in cards))
        for seat, card in cards.items():
            self._give(seat, card, 1)

    def _give(self, seat: int, card: Card, change: int) -> None:
        sizes, hand = list(self.now.sizes), list(self.now.hand)
        sizes[seat] += change
        if seat == self.now.seat and change > 0:
            hand.append(card)
        elif seat == self.now.seat and card in hand:
            hand.remove(card)
        self.now = replace(self.now, sizes=tuple(sizes), hand=tuple(hand))

    def _fly(self, seconds: float, *flights: Flight) -> None:
        self.beats.append(Beat(self.now, seconds, flights))

    def _say(self, text: str, seconds: float = BANNER) -> None:
        self.beats.append(Beat(self.now, seconds, banner=text))
