"""What a seat remembers of the round: the discards, and each held card since it was drawn."""

from collections import Counter
from functools import lru_cache

from uno_tui.core import events as ev
from uno_tui.core.cards import COLOR_OF, COLORS, EFFECT_OF, HIDDEN, RANK_OF, Card, Color
from uno_tui.core.editions import EDITIONS
from uno_tui.core.extras import Extras
from uno_tui.core.view import View

WILD = 4
SUIT_OF = {card: COLORS.index(color) if color else WILD for card, color in COLOR_OF.items()}

# How much likelier each move makes it that a card held at the time is of some suit.
DREW_ON_ITS_COLOR = 0.05
DREW_HOLDING_A_WILD = 0.25
WILD_ON_ITS_COLOR = 0.3
CHALLENGEABLE_ON_ITS_COLOR = 0.12
LEFT_ITS_COLOR = 0.6
BEST_ODDS = 5.0
NAMED_ITS_COLOR = 2.2
RULED_OUT = 1e-4  # never 0, so that there is always something to guess


class Held:
    """One card in somebody's hand: known, or else with the odds of each suit."""

    __slots__ = ("card", "not_ranks", "odds")

    def __init__(self, card: Card) -> None:
        self.card = None if card == HIDDEN else card
        self.odds = [1.0] * 5
        self.not_ranks: tuple[str, ...] = ()  # its owner drew rather than match these

    def chance(self, card: Card) -> float:
        """How likely it is to be this card, on a scale that compares one Held with another."""
        unlikely = RANK_OF[card] in self.not_ranks
        return self.odds[SUIT_OF[card]] * (DREW_ON_ITS_COLOR if unlikely else 1) / sum(self.odds)

    def copy_of_odds(self) -> list[float]:
        if not self.card:
            return self.odds[:]
        return [1.0 if suit == SUIT_OF[self.card] else 0.0 for suit in range(5)]


class Memory:
    def __init__(self, view: View) -> None:
        self.deck = _deck(view.edition, view.rules, view.extras)
        self.hands: list[list[Held]] = []
        self.discard: list[Card] = []
        self.drew_on: list[Counter[Color]] = [Counter() for _ in view.sizes]
        self.bluffers: set[int] = set()  # found out in this round
        self._color: Color | None = None
        self._just_drew = False
        self._drawing: int | None = None  # the seat, so that drawing to match counts as one draw
        self._before_challengeable: tuple[list[list[float]], int] = ([], 0)
        self._events_read = 0
        self.read(view)

    def read(self, view: View) -> None:
        """Catch up with a later View of the same seat and round."""
        self.view = view
        for event in view.events[self._events_read :]:
            self._see(event)
        self._events_read = len(view.events)
        self.unseen = dict(self.deck)
        for card in (*self.discard, *(held.card for hand in self.hands for held in hand)):
            if card:
                self.unseen[card] -= 1

    def _see(self, event: ev.Event) -> None:
        if type(event) is ev.Turn:
            self._just_drew = event.phase == "drawn"
        elif type(event) is ev.Played:
            self._see_play(event)
        elif type(event) is ev.Drew:
            if event.cause == "turn" and self._color:
                self._read_no_match(event.seat, self.hands[event.seat])
                if self._drawing != event.seat:
                    self.drew_on[event.seat][self._color] += 1
                self._drawing = event.seat
            self.hands[event.seat] += map(Held, event.cards)
            if event.cause == "attack" and EFFECT_OF[self.discard[-1]].until_color:
                self._read_until(self.hands[event.seat][-len(event.cards) :])
        elif type(event) is ev.Skipped or type(event) is ev.Attacked:
            pass  # common, and they tell nothing
        elif type(event) is ev.Passed:
            self._read_no_match(event.seat, self.hands[event.seat][-1 if self._just_drew else 0 :])
            self._drawing = None
        else:
            self._see_rare(event)

    def _see_rare(self, event: ev.Event) -> None:
        match event:
            case ev.Dealt(hands=hands):
                self.hands = [list(map(Held, hand)) for hand in hands]
            case ev.Arranged(discard, color):
                self.discard, self._color = list(discard), color
            case ev.TurnedUp(card):
                self.discard.append(card)
                self._color = COLOR_OF[card]
            case ev.ColorNamed(seat, color):
                self._color = color
                self._scale_odds(self.hands[seat], color, NAMED_ITS_COLOR)
            case ev.PutBack(card):
                self.discard.remove(card)
            case ev.Reshuffled():
                del self.discard[:-1]
            case ev.TookBack(seat, card, restored, color):
                self.hands[seat].append(Held(card))
                self.discard[-1], self._color = restored, color
            case ev.Challenged(_, accused, guilty, hand):
                if guilty:
                    self.bluffers.add(accused)
                if HIDDEN not in hand and accused != self.view.seat:
                    self.hands[accused][: len(hand)] = map(Held, hand)
            case ev.HandsChanged(origins=origins, hands=hands):
                self.hands = [self.hands[origin] for origin in origins]
                self.drew_on = [Counter() for _ in origins]
                self.hands[self.view.seat] = list(map(Held, hands[self.view.seat]))
            case ev.HandsShuffled(_, hands):
                self._see_shuffle(hands)
            case ev.PigDealt(color, int(stopper)):
                self._must_be(self.hands[stopper][-1], color)

    def _see_shuffle(self, hands: ev.Hands) -> None:
        known = Counter(held.card for hand in self.hands for held in hand if held.card)
        self.hands = [list(map(Held, hand)) for hand in hands]
        self.drew_on = [Counter() for _ in hands]
        if len(hands) == 2:  # what did not come back to us can be in one place only
            gone = list((known - Counter(hands[self.view.seat])).elements())
            self.hands[1 - self.view.seat][: len(gone)] = map(Held, gone)

    def _read_until(self, drawn: list[Held]) -> None:
        """Only the last can be of the colour, and is, unless the pile ran out with it."""
        self._scale_odds(drawn[:-1], self._color, RULED_OUT)
        placed = len(self.discard) + sum(map(len, self.hands))
        if placed < self.deck.total():
            self._must_be(drawn[-1], self._color)

    def _must_be(self, held: Held, color: Color | None) -> None:
        for other in (*COLORS, None):
            if other != color:
                self._scale_odds([held], other, RULED_OUT)

    def _see_play(self, event: ev.Played) -> None:
        hand, card = self.hands[event.seat], event.card
        if self._just_drew:
            hand.pop()
        else:
            hand.remove(_likeliest(hand, card))
        for laid in event.beneath:
            hand.remove(_likeliest(hand, laid))
            self.discard.append(laid)
        if self._color:
            self._read_play(event, self._color)
        if COLOR_OF[card] and not self._just_drew:
            self.drew_on[event.seat][event.color] = 0
        self.discard.append(card)
        self._color, self._drawing = event.color, None

    def _read_play(self, event: ev.Played, old: Color) -> None:
        if event.seat == self.view.seat:
            return
        hand, rank = self.hands[event.seat], EFFECT_OF[event.card]
        if rank.challengeable:
            self._before_challengeable = ([held.copy_of_odds() for held in hand], COLORS.index(old))
        if rank.sheds:
            self._scale_odds(hand, event.color, RULED_OUT)
        elif rank.wild and rank.moves_hands:
            pass  # the colour was named for another hand
        elif rank.wild:
            factor = CHALLENGEABLE_ON_ITS_COLOR if rank.challengeable else WILD_ON_ITS_COLOR
            self._scale_odds(hand, old, factor)
            self._scale_odds(hand, event.color, NAMED_ITS_COLOR)
        elif event.beneath:
            for held in hand:
                held.not_ranks += (RANK_OF[event.card],)
        elif event.color != old:
            self._scale_odds(hand, old, LEFT_ITS_COLOR)

    def _read_no_match(self, seat: int, hand: list[Held]) -> None:
        if seat == self.view.seat:
            return
        self._scale_odds(hand, self._color, DREW_ON_ITS_COLOR)
        self._scale_odds(hand, None, DREW_HOLDING_A_WILD)
        if COLOR_OF[top := self.discard[-1]]:
            for held in hand:
                held.not_ranks += (RANK_OF[top],)

    def _scale_odds(self, hand: list[Held], color: Color | None, factor: float) -> None:
        suit = COLORS.index(color) if color else WILD
        for held in hand:
            held.odds[suit] = max(RULED_OUT, min(BEST_ODDS, held.odds[suit] * factor))


def _likeliest(hand: list[Held], card: Card) -> Held:
    """Which of the cards held was the one played. A known one beats any guess."""
    likeliest, best = hand[0], -1.0
    for held in hand:
        if held.card == card:
            return held
        if not held.card and (chance := held.chance(card)) > best:
            likeliest, best = held, chance
    return likeliest


@lru_cache(maxsize=64)
def _deck(edition: str, rules: tuple[str, ...], extras: Extras) -> Counter[Card]:
    return Counter([*EDITIONS[edition].full_deck(rules), *extras.cards()])
