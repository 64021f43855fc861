"""The hard bot's quick reading of the other hands: for each held card, the odds of each suit."""

from operator import mul

from uno_tui.bots.memory import NAMED_ITS_COLOR, RULED_OUT, SUIT_OF, WILD, Held, Memory
from uno_tui.core import events as ev
from uno_tui.core.cards import COLOR_OF, COLORS, FITTING, RANK_OF, Card, Color
from uno_tui.core.view import View

# How much likelier each deed makes it that a card held at the time is of some suit.
DREW_ON_ITS_COLOR = 0.05
DREW_HOLDING_A_WILD = 0.25
WILD_ON_ITS_COLOR = 0.3
WILD4_ON_ITS_COLOR = 0.12
LEFT_ITS_COLOR = 0.6
BEST_ODDS = 5.0


class SuitOdds(Held):
    __slots__ = ("not_ranks", "odds")

    def __init__(self, card: Card) -> None:
        super().__init__(card)
        self.odds = [1.0] * 5
        self.not_ranks: tuple[str, ...] = ()  # its owner drew rather than match these

    def chance(self, card: Card) -> float:
        unlikely = RANK_OF[card] in self.not_ranks
        return self.odds[SUIT_OF[card]] * (DREW_ON_ITS_COLOR if unlikely else 1) / sum(self.odds)

    def copy_of_odds(self) -> list[float]:
        return [float(n == SUIT_OF[self.card]) for n in range(5)] if self.card else self.odds[:]


class Beliefs(Memory[SuitOdds]):
    def __init__(self, view: View) -> None:
        self._before_wild4: tuple[list[list[float]], int] = ([], 0)
        super().__init__(view)

    def read(self, view: View) -> None:
        super().read(view)
        self.in_suit = [0] * 5
        for card, count in self.unseen.items():
            self.in_suit[SUIT_OF[card]] += count
        self._chances: dict[int, list[tuple[SuitOdds, list[float]]]] = {}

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
            weights = [o * max(n, RULED_OUT) for o, n in zip(odds, self.in_suit, strict=True)]
            lacks *= 1 - weights[suit] / sum(weights)
        return 1 - lacks

    def _per_card(self, seat: int) -> list[tuple[SuitOdds, list[float]]]:
        """For each held card, the chance that it is one given unseen card of each suit."""
        if seat not in self._chances:
            self._chances[seat] = found = []
            for held in self.hands[seat]:
                total = sum(map(mul, held.odds, self.in_suit)) or 1
                found.append((held, [odds / total for odds in held.odds]))
        return self._chances[seat]

    # Reading deeds

    def _hold(self, card: Card) -> SuitOdds:
        return SuitOdds(card)

    def _read_play(self, event: ev.Played, old: Color) -> None:
        if event.seat == self.view.seat:
            return
        hand, card = self.hands[event.seat], event.card
        if card == "wild4":
            self._before_wild4 = ([held.copy_of_odds() for held in hand], COLORS.index(old))
        if not COLOR_OF[card]:
            self._weigh(hand, old, WILD4_ON_ITS_COLOR if card == "wild4" else WILD_ON_ITS_COLOR)
            self._weigh(hand, event.color, NAMED_ITS_COLOR)
        elif event.color != old:
            self._weigh(hand, old, LEFT_ITS_COLOR)

    def _read_no_match(self, seat: int, hand: list[SuitOdds]) -> None:
        if seat == self.view.seat:
            return
        self._weigh(hand, self._color, DREW_ON_ITS_COLOR)
        self._weigh(hand, None, DREW_HOLDING_A_WILD)
        if COLOR_OF[top := self.discard[-1]]:
            for held in hand:
                held.not_ranks += (RANK_OF[top],)

    def _weigh(self, hand: list[SuitOdds], color: Color | None, factor: float) -> None:
        suit = COLORS.index(color) if color else WILD
        for held in hand:
            held.odds[suit] = max(RULED_OUT, min(BEST_ODDS, held.odds[suit] * factor))
