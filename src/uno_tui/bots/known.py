"""The cards that one seat knows to be in each hand: shown in a challenge, or once its own."""

from collections import Counter

from uno_tui.core import events as ev
from uno_tui.core.cards import HIDDEN, Card
from uno_tui.core.view import View


class Known:
    def __init__(self) -> None:
        self.hands: list[list[Card]] = []
        self._read = 0

    def read(self, view: View) -> "Known":
        """Catch up with a later View of the same seat and round."""
        for event in view.events[self._read :]:
            if type(event) is ev.Played:
                hand = self.hands[event.seat]
                for card in (event.card, *event.beneath):
                    if card in hand:
                        hand.remove(card)
            elif type(event) is ev.Drew:
                if event.seat == view.seat:
                    self.hands[event.seat] += event.cards
            elif type(event) is not ev.Turn:
                self._see_rare(event, view.seat)
        self._read = len(view.events)
        return self

    def copy(self) -> "Known":
        twin = Known()
        twin.hands, twin._read = [hand[:] for hand in self.hands], self._read
        return twin

    def _see_rare(self, event: ev.Event, seat: int) -> None:
        if type(event) is ev.Dealt:
            self.hands = _faces(event.hands)
        elif type(event) is ev.TookBack:
            self.hands[event.seat].append(event.card)
        elif type(event) is ev.Challenged and event.seat == seat:
            # The hand shown is as at the play: a catch since then has only added to it.
            self.hands[event.accused] = list(event.hand)
        elif type(event) is ev.HandsChanged:
            self.hands = [self.hands[origin] for origin in event.origins]
            self.hands[seat] = list(event.hands[seat])
        elif type(event) is ev.HandsShuffled:
            before = Counter(card for hand in self.hands for card in hand)
            self.hands = _faces(event.hands)
            if len(self.hands) == 2:  # what did not come back can be in one place only
                self.hands[1 - seat] = list((before - Counter(self.hands[seat])).elements())


def _faces(hands: ev.Hands) -> list[list[Card]]:
    return [[card for card in hand if card != HIDDEN] for hand in hands]
