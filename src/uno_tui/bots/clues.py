"""What everybody at the table has seen of a round, kept as rows of numbers for `expert`."""

from array import array
from copy import copy

from uno_tui.bots.known import Known
from uno_tui.bots.stakes import stakes_of
from uno_tui.bots.traits import NO_RANK, PLACE_OF, SUIT_OF_COLOR, WILD, counted
from uno_tui.core import events as ev
from uno_tui.core.cards import COLORS, EFFECT_OF, ORDER_OF, Card
from uno_tui.core.editions import EDITIONS
from uno_tui.core.view import View

# A hand's row. GOT counts the cards that have come into it. LACKED holds, for each suit and then
# each rank, what GOT was when its owner last drew rather than play one: only later cards can be.
GOT, BLUFFED, DREW, LEANS = 0, 1, 2, 3
LACKED = LEANS + len(COLORS)
LACKED_RANK = LACKED + WILD + 1
HAND_ROW = LACKED_RANK + NO_RANK + 1
_FADE = 0.7  # of an older lean, at each play


class Clues:
    """One serves every seat of a round: all is public but `known`, which is kept by seat."""

    def __init__(self, view: View) -> None:
        self.stakes = stakes_of(view)
        self._deck = counted([*EDITIONS[view.edition].full_deck(view.rules), *view.extras.cards()])
        self.in_play = self._deck[:]  # all but the discards
        self.hands: list[array[float]] = []
        # Of the latest challengeable play: how many could have followed; the lean; just drawn.
        self.suspicion = (0.0, 0.0, 0.0)
        self._read = self._color = self._covered = 0
        self._top: Card = "wild"
        self._just_drew = False
        self.exposed: int | None = None  # the seat that could be caught
        self._were_shown = False
        self._known: dict[int, Known] = {}

    def read(self, view: View) -> "Clues":
        """Catch up with a later View of the same round."""
        for event in view.events[self._read :]:
            if type(event) is ev.Turn:
                self._just_drew = event.phase == "drawn"
            elif type(event) is ev.Played:
                self._see_play(event)
            elif type(event) is ev.Drew:
                hand = self.hands[event.seat]
                if event.cause == "turn":
                    self._lacks(hand)
                    hand[DREW] += 1
                elif event.cause == "attack" and EFFECT_OF[self._top].until_color:
                    hand[LACKED + self._color] += len(event.cards) - 1
                    hand[LEANS + self._color] += 1
                hand[GOT] += len(event.cards)
            elif type(event) is ev.Passed:
                # A wild that has just been drawn may well be kept.
                self._lacks(self.hands[event.seat], wilds=False)
            elif type(event) in _RARE:
                self._see_rare(event)
        self._read = len(view.events)
        return self

    def known(self, view: View) -> list[list[Card]] | None:
        """The cards that this seat knows in each hand. None while no hand has been seen."""
        if not self._were_shown:
            return None
        if view.seat not in self._known:
            self._known[view.seat] = Known()
        return self._known[view.seat].read(view).hands

    def copy(self) -> "Clues":
        twin = copy(self)
        twin.in_play, twin.hands = self.in_play[:], [hand[:] for hand in self.hands]
        twin._known = {seat: known.copy() for seat, known in self._known.items()}
        return twin

    def _lacks(self, hand: "array[float]", wilds: bool = True) -> None:
        hand[LACKED + self._color] = hand[LACKED_RANK + PLACE_OF[self._top][1]] = hand[GOT]
        if wilds:
            hand[LACKED + WILD] = hand[GOT]

    def _see_play(self, event: ev.Played) -> None:
        hand, old, suit = self.hands[event.seat], self._color, PLACE_OF[event.card][0]
        rank = EFFECT_OF[event.card]
        if rank.challengeable:
            self.suspicion = hand[GOT] - hand[LACKED + old], hand[LEANS + old], self._just_drew
        for place in range(DREW, LACKED):
            hand[place] *= _FADE
        self._covered, self._color = old, SUIT_OF_COLOR[event.color]
        if suit == WILD and not (rank.sheds or rank.moves_hands):
            hand[LEANS + self._color] += 1
        if self._just_drew:
            hand[GOT] -= 1
        else:
            hand[LACKED + suit] = min(hand[GOT], hand[LACKED + suit] + 1)
            hand[LEANS + old] -= 0.7 if suit == WILD else 0.15 if suit == old else 0.3
            if suit not in (old, WILD):
                hand[LEANS + suit] += 0.3
        if rank.sheds:
            hand[LACKED + self._color] = hand[GOT]
        elif event.beneath:
            hand[LACKED_RANK + PLACE_OF[event.card][1]] = hand[GOT]
        for card in event.beneath:
            self._lay(card)
        self._lay(event.card)

    def _see_rare(self, event: ev.Event) -> None:
        match event:
            case ev.Dealt(hands=hands):
                self.hands = _fresh(hands)
            case ev.Arranged(discard, color):
                for card in discard:
                    self._lay(card)
                self._color = SUIT_OF_COLOR[color]
            case ev.TurnedUp(card):
                self._lay(card)
                self._color = PLACE_OF[card][0] % WILD
            case ev.ColorNamed(seat, color):
                self._color = SUIT_OF_COLOR[color]
                self.hands[seat][LEANS + self._color] += 1
            case ev.PutBack(card):
                self.in_play[ORDER_OF[card]] += 1
            case ev.Reshuffled():
                self.in_play = self._deck[:]
                self._lay(self._top)
            case ev.TookBack(seat, card, restored, color):
                self.in_play[ORDER_OF[card]] += 1
                self.hands[seat][GOT] += 1
                self._lay(restored)
                self._color = SUIT_OF_COLOR[color]
            case ev.Challenged(seat, accused, guilty):
                hand, self._were_shown = self.hands[accused], True
                if guilty:
                    hand[BLUFFED], hand[LACKED + self._covered] = 1, 0
                    hand[LEANS + self._covered] = 1
                else:
                    hand[LACKED + self._covered] = hand[GOT]
                # Below nothing marks one who has challenged, and so may again.
                self.hands[seat][BLUFFED] = self.hands[seat][BLUFFED] or -1
            case ev.Exposed(seat):
                self.exposed = seat
            case ev.Escaped() | ev.Caught() | ev.Called():
                self.exposed = None
            case ev.HandsChanged(origins=origins):
                self.hands = [self.hands[origin] for origin in origins]
                self._were_shown = True
            case ev.HandsShuffled(_, hands):
                self.hands, self._were_shown = _fresh(hands), True
            case ev.PigDealt(color, int(stopper)):
                self.hands[stopper][LEANS + SUIT_OF_COLOR[color]] += 1

    def _lay(self, card: Card) -> None:
        self._top = card
        self.in_play[ORDER_OF[card]] -= 1


_RARE = {ev.Dealt, ev.Arranged, ev.TurnedUp, ev.ColorNamed, ev.PutBack, ev.Reshuffled}
_RARE |= {ev.TookBack, ev.Challenged, ev.HandsChanged, ev.HandsShuffled, ev.PigDealt}
_RARE |= {ev.Exposed, ev.Escaped, ev.Caught, ev.Called}


def _fresh(hands: ev.Hands) -> "list[array[float]]":
    return [array("f", [len(hand)] + [0] * (HAND_ROW - 1)) for hand in hands]
