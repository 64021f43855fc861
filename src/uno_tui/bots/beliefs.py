"""What a seat can work out about the hidden cards from its View of the round."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from operator import mul

from uno_tui.core import events as ev
from uno_tui.core.cards import COLOR_OF, COLORS, FITTING, HIDDEN, RANK_OF, Card, Color
from uno_tui.core.editions import EDITIONS
from uno_tui.core.view import View

WILD = 4
SUIT_OF = {card: COLORS.index(color) if color else WILD for card, color in COLOR_OF.items()}

# How much likelier each deed makes it that a card held at the time is of some suit.
DREW_ON_ITS_COLOR = 0.05
DREW_HOLDING_A_WILD = 0.25
WILD_ON_ITS_COLOR = 0.3
WILD4_ON_ITS_COLOR = 0.12
LEFT_ITS_COLOR = 0.6
NAMED_ITS_COLOR = 2.2
_LEAST, _MOST = 1e-4, 5.0


class Held:
    """One card in somebody's hand: known, or with odds for each suit."""

    __slots__ = ("card", "not_ranks", "odds")

    def __init__(self, card: Card) -> None:
        self.card = None if card == HIDDEN else card
        self.odds = [1.0] * 5
        self.not_ranks: tuple[str, ...] = ()  # its owner drew rather than match these

    def weight(self, card: Card) -> float:
        unlikely = RANK_OF[card] in self.not_ranks
        return self.odds[SUIT_OF[card]] * (DREW_ON_ITS_COLOR if unlikely else 1)


class Beliefs:
    def __init__(self, view: View) -> None:
        self.view = view
        self.hands: list[list[Held]] = []
        self.discard: list[Card] = []
        self.drew_on: list[Counter[Color]] = [Counter() for _ in view.sizes]
        self.bluffers: set[int] = set()  # found out in this round
        self._before_wild4: tuple[list[list[float]], int] = ([], 0)
        self._color: Color | None = None
        self._just_drew = False
        self._drawing: int | None = None  # the seat, so that drawing to match counts as one draw
        for event in view.events:
            self._see(event)
        self.unseen = dict(_deck(view.edition, view.rules))
        for card in (*self.discard, *(held.card for hand in self.hands for held in hand)):
            if card:
                self.unseen[card] -= 1
        self.in_suit = [0] * 5
        for card, count in self.unseen.items():
            self.in_suit[SUIT_OF[card]] += count
        self._chances: dict[int, list[tuple[Held, list[float]]]] = {}

    # Questions

    def holds(self, seat: int, color: Color) -> float:
        """The chance that a seat holds a colour."""
        lacks, suit = 1.0, COLORS.index(color)
        for held, per_card in self._per_card(seat):
            lacks *= 1 - (
                SUIT_OF[held.card] == suit if held.card else per_card[suit] * self.in_suit[suit]
            )
        return 1 - lacks

    def can_match(self, seat: int, rank: str, color: Color) -> float:
        """The chance that a seat holds anything to go on this rank and colour."""
        lacks, fitting = 1.0, FITTING[rank, color]
        suit, unseen = COLORS.index(color), self.unseen
        twins = [(n, unseen.get(f"{c}-{rank}", 0)) for n, c in enumerate(COLORS) if n != suit]
        for held, per_card in self._per_card(seat):
            if held.card:
                lacks *= held.card not in fitting
                continue
            chance = per_card[suit] * self.in_suit[suit] + per_card[WILD] * self.in_suit[WILD]
            if rank not in held.not_ranks:
                for other, count in twins:
                    chance += per_card[other] * count
            lacks *= 1 - chance
        return 1 - lacks

    def could_have_followed(self) -> float:
        """The chance that the latest Wild Draw Four's player held the colour, as it seemed."""
        (hand, suit), lacks = self._before_wild4, 1.0
        for odds in hand:
            weights = [o * max(n, _LEAST) for o, n in zip(odds, self.in_suit, strict=True)]
            lacks *= 1 - weights[suit] / sum(weights)
        return 1 - lacks

    def deal(self, roll: Callable[[], float]) -> tuple[list[list[Card]], list[Card]]:
        """One guess at every hand and the draw pile that agrees with all that has been seen."""
        pool = [card for card, count in self.unseen.items() for _ in range(count)]
        hands = []
        for hand in self.hands:
            cards = []
            for held in hand:
                if held.card:
                    cards.append(held.card)
                    continue
                best = max(held.odds)
                for _ in range(60):
                    place = int(roll() * len(pool))
                    if roll() * best <= held.weight(pool[place]):
                        break
                cards.append(pool.pop(place))
            hands.append(cards)
        pool.sort(key=lambda _: roll())
        return hands, pool

    def _per_card(self, seat: int) -> list[tuple[Held, list[float]]]:
        """For each held card, the chance that it is one given unseen card of each suit."""
        if seat not in self._chances:
            self._chances[seat] = found = []
            for held in self.hands[seat]:
                total = sum(map(mul, held.odds, self.in_suit)) or 1
                found.append((held, [odds / total for odds in held.odds]))
        return self._chances[seat]

    # Remembering

    def _see(self, event: ev.Event) -> None:
        if type(event) is ev.Turn:
            self._just_drew = event.phase == "drawn"
        elif type(event) is ev.Played:
            self._see_play(event)
        elif type(event) is ev.Drew:
            if event.cause == "turn" and self._color:
                self._see_no_match(event.seat)
                self.drew_on[event.seat][self._color] += self._drawing != event.seat
                self._drawing = event.seat
            self.hands[event.seat] += map(Held, event.cards)
        elif type(event) is ev.Skipped or type(event) is ev.Attacked:
            pass  # common, and they tell nothing
        elif type(event) is ev.Passed:
            self._see_no_match(event.seat, only_last=self._just_drew)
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
                self._weigh(self.hands[seat], color, NAMED_ITS_COLOR)
            case ev.PutBack(card):
                self.discard.remove(card)
            case ev.Reshuffled():
                del self.discard[:-1]
            case ev.TookBack(seat, card, restored, color):
                self.hands[seat].append(Held(card))
                self.discard[-1], self._color = restored, color
            case ev.Challenged(_, accused, guilty, hand):
                self.bluffers |= {accused} if guilty else set()
                if HIDDEN not in hand and accused != self.view.seat:
                    self.hands[accused][: len(hand)] = map(Held, hand)
            case ev.HandsChanged(origins=origins, hands=hands):
                self.hands = [self.hands[origin] for origin in origins]
                self.drew_on = [Counter() for _ in origins]
                self.hands[self.view.seat] = list(map(Held, hands[self.view.seat]))
            case ev.PigDealt(color, int(stopper)):
                for other in (*COLORS, None):
                    self._weigh(self.hands[stopper][-1:], other, 1 if other == color else _LEAST)

    def _see_play(self, event: ev.Played) -> None:
        hand, card, old = self.hands[event.seat], event.card, self._color
        if self._just_drew:
            hand.pop()
        else:
            hand.remove(_likeliest(hand, card))
        if old and event.seat != self.view.seat:
            if card == "wild4":
                self._before_wild4 = ([_odds(held) for held in hand], COLORS.index(old))
            if not COLOR_OF[card]:
                self._weigh(hand, old, WILD4_ON_ITS_COLOR if card == "wild4" else WILD_ON_ITS_COLOR)
                self._weigh(hand, event.color, NAMED_ITS_COLOR)
            elif event.color != old:
                self._weigh(hand, old, LEFT_ITS_COLOR)
        self.drew_on[event.seat][event.color] *= not COLOR_OF[card] or self._just_drew
        self.discard.append(card)
        self._color, self._drawing = event.color, None

    def _see_no_match(self, seat: int, only_last: bool = False) -> None:
        if seat == self.view.seat:
            return
        hand, rank = self.hands[seat][-1 if only_last else 0 :], RANK_OF[self.discard[-1]]
        self._weigh(hand, self._color, DREW_ON_ITS_COLOR)
        self._weigh(hand, None, DREW_HOLDING_A_WILD)
        for held in hand:
            held.not_ranks += (rank,) * (
                rank not in held.not_ranks and bool(COLOR_OF[self.discard[-1]])
            )

    def _weigh(self, hand: list[Held], color: Color | None, factor: float) -> None:
        suit = COLORS.index(color) if color else WILD
        for held in hand:
            odds = held.odds[suit] * factor
            held.odds[suit] = _LEAST if odds < _LEAST else _MOST if odds > _MOST else odds


def _likeliest(hand: list[Held], card: Card) -> Held:
    """Which of the cards held was the one played. A known one beats any guess."""
    likeliest, best = hand[0], -1.0
    for held in hand:
        if held.card == card:
            return held
        if not held.card and (chance := held.weight(card) / sum(held.odds)) > best:
            likeliest, best = held, chance
    return likeliest


def _odds(held: Held) -> list[float]:
    return [float(n == SUIT_OF[held.card]) for n in range(5)] if held.card else held.odds[:]


@cache
def _deck(edition: str, rules: tuple[str, ...]) -> Counter[Card]:
    return Counter(EDITIONS[edition].full_deck(rules))
