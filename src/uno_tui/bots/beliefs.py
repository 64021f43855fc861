"""The chances that `hard` works out from its memory: who holds a colour, and who can play."""

from operator import mul

from uno_tui.bots.memory import RULED_OUT, SUIT_OF, SUIT_OF_COLOR, SUITS, WILD, Memory, UnknownCard
from uno_tui.core.cards import COLORS, FITTING, Card, Color, holds_color
from uno_tui.core.view import View


class Beliefs(Memory):
    """A Memory that answers questions about the other hands, as of the latest View read."""

    def read(self, view: View) -> None:
        super().read(view)
        self.view = view
        self.unseen = self.count_unseen()
        self.unseen_in_suit = [0] * SUITS
        for card, count in self.unseen.items():
            self.unseen_in_suit[SUIT_OF[card]] += count
        self._chances_by_seat: dict[int, list[tuple[UnknownCard, list[float]]]] = {}

    def holds(self, seat: int, color: Color) -> float:
        """Return the chance that a seat holds a colour."""
        if holds_color(self.known[seat], color):
            return 1.0
        suit = SUIT_OF_COLOR[color]
        lacks = 1.0
        for _, per_card in self._chances(seat):
            lacks *= 1 - per_card[suit] * self.unseen_in_suit[suit]
        return 1 - lacks

    def can_match(self, seat: int, rank: str, color: Color) -> float:
        """Return the chance that a seat holds anything that goes on this rank and colour."""
        if not FITTING[rank, color].isdisjoint(self.known[seat]):
            return 1.0
        suit, in_suit = SUIT_OF_COLOR[color], self.unseen_in_suit
        same_rank = [
            (other_suit, self.unseen.get(f"{other}-{rank}", 0))
            for other_suit, other in enumerate(COLORS)
            if other != color
        ]
        lacks = 1.0
        for unknown, per_card in self._chances(seat):
            fits = per_card[suit] * in_suit[suit] + per_card[WILD] * in_suit[WILD]
            if rank not in unknown.unlikely_ranks:
                for other_suit, count in same_rank:
                    fits += per_card[other_suit] * count
            lacks *= 1 - fits
        return 1 - lacks

    def holds_any(self, seat: int, cards: frozenset[Card]) -> float:
        """Return the chance that a seat holds one of these cards. It goes by their suits alone."""
        if not cards.isdisjoint(self.known[seat]):
            return 1.0
        in_suit = [0] * SUITS
        for card in cards:
            in_suit[SUIT_OF[card]] += self.unseen.get(card, 0)
        lacks = 1.0
        for _, per_card in self._chances(seat):
            lacks *= 1 - sum(map(mul, per_card, in_suit))
        return 1 - lacks

    def could_have_followed(self) -> float:
        """Return the chance that the latest challengeable card's player held the colour in play."""
        counts = [max(count, RULED_OUT) for count in self.unseen_in_suit]
        lacks = 1.0
        for odds in self.odds_at_challengeable:
            weights = list(map(mul, odds, counts))
            lacks *= 1 - weights[self.covered_suit] / sum(weights)
        return 1 - lacks

    def _chances(self, seat: int) -> list[tuple[UnknownCard, list[float]]]:
        """Pair each unknown card with its chance of being one given unseen card of each suit."""
        if seat not in self._chances_by_seat:
            self._chances_by_seat[seat] = found = []
            for unknown in self.unknown[seat]:
                total = sum(map(mul, unknown.odds, self.unseen_in_suit)) or 1
                found.append((unknown, [odds / total for odds in unknown.odds]))
        return self._chances_by_seat[seat]
