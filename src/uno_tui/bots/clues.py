"""What everybody at the table has seen of a round, kept as rows of numbers for `expert`."""

from array import array
from copy import copy
from functools import cache

from uno_tui.bots.stakes import stakes_of
from uno_tui.core import events as ev
from uno_tui.core.cards import ANIMALS, COLOR_OF, COLORS, NUMBERS, RANK_OF, Card
from uno_tui.core.editions import EDITIONS
from uno_tui.core.view import View

WILD, SUITS, RANKS = 4, 5, 14
SKIP, REVERSE, DRAW2, BOOMERANG = range(10, 14)
# Pieces that play alike share a place, so that one network serves every edition.
_RANK_PLACES = {
    **{rank: place for ranks in (NUMBERS, ANIMALS) for place, rank in enumerate(ranks)},
    **{"skip": SKIP, "reverse": REVERSE, "draw2": DRAW2, "skunk": DRAW2, "boomerang": BOOMERANG},
    **{"wild": 0, "angry-birds": 0, "farmer": 0, "wild4": 1, "king-pig": 2},
}
SUIT_OF = {color: suit for suit, color in enumerate((*COLORS, None))}
PLACE_OF = {
    card: (SUIT_OF[COLOR_OF[card]], _RANK_PLACES[rank])
    for card, rank in RANK_OF.items()
    if rank in _RANK_PLACES
}
SLOT_OF = {card: suit * RANKS + rank for card, (suit, rank) in PLACE_OF.items()}

# A hand's row. GOT counts the cards that have come into it. LACKED holds, for each suit and then
# each rank, what GOT was when its owner last drew rather than play one: only later cards can be.
GOT, BLUFFED, DREW, LEANS = 0, 1, 2, 3
LACKED = LEANS + len(COLORS)
LACKED_RANK = LACKED + SUITS
HAND_ROW = LACKED_RANK + RANKS
_FADE = 0.7  # of an older lean, at each play


class Clues:
    """It reads only what is public, so one serves every seat of a round."""

    def __init__(self, view: View) -> None:
        self.stakes = stakes_of(view)
        self._deck = _deck(view.edition, view.rules)
        self.in_play = self._deck[:]  # all but the discards
        self.hands: list[array[float]] = []
        self.before_wild4 = (0.0, 0.0, 0.0)  # how many could have followed; the lean; just drawn
        self._read = self._color = self._covered = 0
        self._top: Card = "wild"
        self._just_drew = False
        self.exposed: int | None = None  # the seat that could be caught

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
                hand[GOT] += len(event.cards)
            elif type(event) is ev.Passed:
                # A wild that has just been drawn may well be kept.
                self._lacks(self.hands[event.seat], wilds=False)
            elif type(event) in _RARE:
                self._see_rare(event)
        self._read = len(view.events)
        return self

    def copy(self) -> "Clues":
        twin = copy(self)
        twin.in_play, twin.hands = self.in_play[:], [hand[:] for hand in self.hands]
        return twin

    def _lacks(self, hand: "array[float]", wilds: bool = True) -> None:
        suit, rank = PLACE_OF[self._top]
        hand[LACKED + self._color] = hand[GOT]
        if wilds:
            hand[LACKED + WILD] = hand[GOT]
        if suit != WILD:
            hand[LACKED_RANK + rank] = hand[GOT]

    def _see_play(self, event: ev.Played) -> None:
        hand, old, suit = self.hands[event.seat], self._color, PLACE_OF[event.card][0]
        if event.card == "wild4":
            self.before_wild4 = hand[GOT] - hand[LACKED + old], hand[LEANS + old], self._just_drew
        for place in range(DREW, LACKED):
            hand[place] *= _FADE
        self._covered, self._color = old, SUIT_OF[event.color]
        if suit == WILD:
            hand[LEANS + self._color] += 1
        if self._just_drew:
            hand[GOT] -= 1
        else:
            hand[LACKED + suit] = min(hand[GOT], hand[LACKED + suit] + 1)
            hand[LEANS + old] -= 0.7 if suit == WILD else 0.15 if suit == old else 0.3
            if suit not in (old, WILD):
                hand[LEANS + suit] += 0.3
        self._lay(event.card)

    def _see_rare(self, event: ev.Event) -> None:
        match event:
            case ev.Dealt(hands=hands):
                self.hands = [array("f", [len(hand)] + [0] * (HAND_ROW - 1)) for hand in hands]
            case ev.Arranged(discard, color):
                for card in discard:
                    self._lay(card)
                self._color = SUIT_OF[color]
            case ev.TurnedUp(card):
                self._lay(card)
                self._color = PLACE_OF[card][0] % WILD
            case ev.ColorNamed(seat, color):
                self._color = SUIT_OF[color]
                self.hands[seat][LEANS + self._color] += 1
            case ev.PutBack(card):
                self.in_play[SLOT_OF[card]] += 1
            case ev.Reshuffled():
                self.in_play = self._deck[:]
                self._lay(self._top)
            case ev.TookBack(seat, card, restored, color):
                self.in_play[SLOT_OF[card]] += 1
                self.hands[seat][GOT] += 1
                self._lay(restored)
                self._color = SUIT_OF[color]
            case ev.Challenged(seat, accused, guilty):
                hand = self.hands[accused]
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
            case ev.PigDealt(color, int(stopper)):
                self.hands[stopper][LEANS + SUIT_OF[color]] += 1

    def _lay(self, card: Card) -> None:
        self._top = card
        self.in_play[SLOT_OF[card]] -= 1


_RARE = {ev.Dealt, ev.Arranged, ev.TurnedUp, ev.ColorNamed, ev.PutBack, ev.Reshuffled}
_RARE |= {ev.TookBack, ev.Challenged, ev.HandsChanged, ev.PigDealt}
_RARE |= {ev.Exposed, ev.Escaped, ev.Caught, ev.Called}


def counted(cards: "list[Card] | tuple[Card, ...]") -> "array[float]":
    counts = _NONE[:]
    for card in cards:
        counts[SLOT_OF[card]] += 1
    return counts


_NONE = array("f", [0] * SUITS * RANKS)


@cache
def _deck(edition: str, rules: tuple[str, ...]) -> "array[float]":
    return counted(EDITIONS[edition].full_deck(rules))
