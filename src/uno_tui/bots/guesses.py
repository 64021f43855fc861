"""Guesses at the hidden cards, for the search: a closer reading than the hard bot's, card by card.

It takes the others to play well. The factors say how much likelier a deed makes it that a card
held at the time is of some kind. They were fitted to the hard bot's play, and then blunted, so that
a person who plays otherwise is not ruled out.
"""

from bisect import bisect
from collections.abc import Callable
from itertools import accumulate

from uno_tui.bots.bits import bits_of
from uno_tui.bots.memory import SUIT_OF, WILD, Held, Memory
from uno_tui.bots.playout import saves_wilds, to_go
from uno_tui.core import events as ev
from uno_tui.core.cards import ACTIONS, COLOR_OF, COLORS, FITTING, RANK_OF, Card, Color
from uno_tui.core.chance import shuffled
from uno_tui.core.view import View

# It fitted, and its owner drew, or played a wild or another card.
DREW_INSTEAD = 0.02
WILD_INSTEAD, WILD4_INSTEAD, ACTION_LEFT_FOR_A_WILD = 0.3, 0.15, 0.15
OTHER_INSTEAD, ACTION_LEFT = 0.6, 0.35
# It is a wild, or a Wild Draw Four, and its owner drew: by how far the round seemed from its end.
SAVED_EARLY, SAVED_MIDWAY, SAVED_LATE = (0.8, 0.8), (0.5, 0.1), (0.15, 0.05)
EARLY, MIDWAY = 20, 12
SPARE_WILD = 1.3
NAMED = 2.5
PAIR_BROKEN = 0.4  # it is the twin of an action that was played

MOST_TRIES = 30
LEAST_ODDS = 1e-9


class CardOdds(Held):
    __slots__ = ("deck", "odds")

    def __init__(self, card: Card, deck: dict[Card, int]) -> None:
        super().__init__(card)
        self.deck = deck
        self.odds = {} if self.card else dict.fromkeys(deck, 1.0)

    def chance(self, card: Card) -> float:
        return self.odds[card] / sum(odds * self.deck[c] for c, odds in self.odds.items())

    def weigh(self, factors: dict[Card, float]) -> None:
        if not self.card:
            for card, factor in factors.items():
                self.odds[card] = max(LEAST_ODDS, self.odds[card] * factor)


class Guesses(Memory[CardOdds]):
    def __init__(self, view: View) -> None:
        self.lacks = [WILD] * len(view.sizes)  # as a Sketch keeps it
        super().__init__(view)
        bits = bits_of(view.edition, view.rules)
        pool = [card for card, count in self.unseen.items() for _ in range(count)]
        known = [[held.card for held in hand if held.card] for hand in self.hands]
        *self._known, self._pool, self._discard = bits.lay_out([*known, pool, self.discard])
        self._unknown = [
            (seat, list(accumulate(held.odds[card] for card in pool)))
            for seat, hand in enumerate(self.hands)
            for held in hand
            if not held.card
        ]
        # The least doubtful go first, while what they must be is still to be had.
        self._unknown.sort(key=lambda unknown: unknown[1][-1])

    def deal(self, roll: Callable[[], float]) -> list[list[int]]:
        """One guess that agrees with all that has been seen, as the piles of a Sketch."""
        hands, left = [hand[:] for hand in self._known], self._pool[:]
        for seat, ladder in self._unknown:
            for _ in range(MOST_TRIES):
                if left[place := bisect(ladder, roll() * ladder[-1], hi=len(left) - 1)]:
                    break
            while not left[place]:
                place = int(roll() * len(left))
            hands[seat].append(left[place])
            left[place] = 0
        return [*hands, shuffled(filter(None, left), roll), self._discard]

    # Reading deeds

    def _see(self, event: ev.Event) -> None:
        super()._see(event)
        if type(event) is ev.Drew and event.cause != "turn":
            self.lacks[event.seat] = WILD
        elif type(event) is ev.HandsChanged:
            self.lacks = [self.lacks[origin] for origin in event.origins]

    def _hold(self, card: Card) -> CardOdds:
        return CardOdds(card, self.deck)

    def _read_play(self, event: ev.Played, old: Color) -> None:
        seat, played = event.seat, event.card
        if self._just_drew or self._answering or event.jumped:
            return  # there was no choice to speak of
        if not COLOR_OF[played]:
            self.lacks[seat] = COLORS.index(old)
        if self.lacks[seat] == COLORS.index(event.color):
            self.lacks[seat] = WILD
        self._weigh_each(self.hands[seat], lambda card: self._left_in_hand(card, event))

    def _left_in_hand(self, card: Card, event: ev.Played) -> float:
        played, duel = event.card, len(self.hands) == 2
        eager = duel and card in ACTIONS  # with two players an action gives another turn
        if not COLOR_OF[card]:
            return 1 if COLOR_OF[played] else SPARE_WILD
        if COLOR_OF[played]:
            factor = PAIR_BROKEN if eager and RANK_OF[card] == RANK_OF[played] else 1
            return factor * (1 if not self._fits(card) else ACTION_LEFT if eager else OTHER_INSTEAD)
        if self._fits(card):
            instead = WILD4_INSTEAD if played == "wild4" else WILD_INSTEAD
            return ACTION_LEFT_FOR_A_WILD if eager else instead
        # After a Wild Draw Four the colour named is often used up at once.
        return NAMED if COLOR_OF[card] == event.color and not (duel and played == "wild4") else 1

    def _read_no_match(self, seat: int, hand: list[CardOdds]) -> None:
        if self._color:
            self.lacks[seat] = COLORS.index(self._color)
        far = 0
        if saves_wilds(self.view):
            far = to_go(len(self.hands[seat]), len(self.hands[1 - seat]))
        if far >= (MIDWAY if self._just_drew else EARLY):
            wild, wild4 = SAVED_EARLY
        else:
            wild, wild4 = SAVED_MIDWAY if far >= MIDWAY else SAVED_LATE

        def factor(card: Card) -> float:
            if SUIT_OF[card] == WILD:
                return wild4 if card == "wild4" else wild
            return DREW_INSTEAD if self._fits(card) else 1

        self._weigh_each(hand, factor)

    def _weigh(self, hand: list[CardOdds], color: Color | None, factor: float) -> None:
        self._weigh_each(hand, lambda card: factor if COLOR_OF[card] == color else 1)

    def _weigh_each(self, hand: list[CardOdds], factor_of: Callable[[Card], float]) -> None:
        if not all(held.card for held in hand):
            factors = {card: factor for card in self.deck if (factor := factor_of(card)) != 1}
            for held in hand:
                held.weigh(factors)

    def _fits(self, card: Card) -> bool:
        return card in FITTING[RANK_OF[self.discard[-1]], self._color]
