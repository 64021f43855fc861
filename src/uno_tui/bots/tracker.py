"""The one account of which cards a seat has seen in a round, and where they lie now.

It holds only what is certain. `hard` adds guesses to it (memory.py), and the networks are given it
as arrays (facts.py).
"""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from typing import Self

from uno_tui.core import events as ev
from uno_tui.core.cards import COLOR_OF, HIDDEN, Card, Color
from uno_tui.core.view import View

# These are common, and say nothing about any card.
_TELL_NOTHING = frozenset({ev.Skipped, ev.Attacked, ev.Reversed, ev.Called, ev.Exposed, ev.Escaped})


class CardTracker:
    """Follows one seat's events through one round. A subclass may extend the `_see` methods."""

    # Whether a card that another seat draws and plays at once is told from a twin known there.
    # If not, the twin is forgotten. That loses a fact, but never makes a false one.
    tells_twins_apart = True

    def __init__(self, view: View) -> None:
        self.seat = view.seat
        self.deck = view.game.deck
        self.discard: list[Card] = []  # top last
        self.color: Color | None = None  # in play
        # For each hand, the cards known to be in it: all of the seat's own, and of the others
        # those that were shown in a challenge, drawn face up, taken back, or once its own.
        self.known: list[list[Card]] = []
        self._just_drew = False  # whether the seat in turn may only play the card that it drew
        self._events_read = 0
        self.read(view)

    def read(self, view: View) -> None:
        """Catch up with a later View of the same seat and round."""
        for event in view.events[self._events_read :]:
            if type(event) is ev.Turn:
                self._just_drew = event.phase == "drawn"
            elif type(event) is ev.Played:
                self._see_play(event)
            elif type(event) is ev.Drew:
                self._see_draw(event)
            elif type(event) is ev.Passed:
                self._see_pass(event)
            elif type(event) not in _TELL_NOTHING:
                self._see_rare(event)
        self._events_read = len(view.events)

    def count_unseen(self) -> dict[Card, int]:
        """Count the cards whose place is not known: each is in the draw pile or another hand."""
        unseen = dict(_count_deck(self.deck))
        for pile in (self.discard, *self.known):
            for card in pile:
                unseen[card] -= 1
        return unseen

    def copy(self) -> Self:
        """Return a tracker that can read on without changing this one's cards."""
        twin = copy(self)
        twin.discard = self.discard[:]
        twin.known = [hand[:] for hand in self.known]
        return twin

    def _see_play(self, event: ev.Played) -> None:
        known = self.known[event.seat]
        is_new = self._just_drew and event.seat != self.seat and self.tells_twins_apart
        if event.card in known and not is_new:
            known.remove(event.card)
        else:
            self._see_unknown_card_laid(event.seat, event.card, is_new)
        for card in event.beneath:
            if card in known:
                known.remove(card)
            else:
                self._see_unknown_card_laid(event.seat, card, False)
            self.discard.append(card)
        self.discard.append(event.card)
        self.color = event.color

    def _see_unknown_card_laid(self, seat: int, card: Card, was_just_drawn: bool) -> None:
        """Note that a card left a hand where it was not known to be. No known card moves."""

    def _see_draw(self, event: ev.Drew) -> None:
        if HIDDEN not in event.cards:
            self.known[event.seat] += event.cards

    def _see_pass(self, event: ev.Passed) -> None:
        """Note that a seat passed. No card moves."""

    def _see_rare(self, event: ev.Event) -> None:
        match event:
            case ev.PutBack(card):
                self.discard.remove(card)
            case ev.Dealt(hands=hands):
                self.known = [_face_up(hand) for hand in hands]
            case ev.TurnedUp(card):
                self.discard.append(card)
                self.color = COLOR_OF[card]
            case ev.Arranged(discard, color):
                self.discard = list(discard)
                self.color = color
            case ev.ColorNamed(color=color):
                self.color = color
            case ev.Reshuffled():
                del self.discard[:-1]
            case ev.KnockedOut(seat, cards):
                self.known[seat] = []
                self.discard[:0] = cards
            case ev.TookBack(seat, card, restored, color):
                self.known[seat].append(card)
                self.discard[-1] = restored
                self.color = color
            case ev.Challenged(seat=challenger, accused=accused, hand=hand):
                if challenger == self.seat:
                    # The hand is shown as it was at the play: a catch has only added to it since.
                    self.known[accused] = list(hand)
            case ev.HandsChanged(origins=origins, hands=hands):
                self.known = [self.known[origin] for origin in origins]
                self.known[self.seat] = _face_up(hands[self.seat])
            case ev.HandsShuffled(hands=hands):
                self._see_shuffle(hands)

    def _see_shuffle(self, hands: ev.Hands) -> None:
        known_before = Counter(card for hand in self.known for card in hand)
        self.known = [_face_up(hand) for hand in hands]
        others = [seat for seat, hand in enumerate(hands) if hand and seat != self.seat]
        if len(others) == 1:  # what did not come back can be in one place only
            gone = known_before - Counter(self.known[self.seat])
            self.known[others[0]] = list(gone.elements())


def _face_up(hand: Iterable[Card]) -> list[Card]:
    return [card for card in hand if card != HIDDEN]


@lru_cache(maxsize=64)
def _count_deck(deck: tuple[Card, ...]) -> Counter[Card]:
    return Counter(deck)
