"""The hard bot's quick reading of the other hands, from what it remembers."""

from operator import mul

from uno_tui.bots.memory import RULED_OUT, SUIT_OF, WILD, Held, Memory
from uno_tui.core.cards import COLORS, FITTING, Color
from uno_tui.core.view import View


class Beliefs(Memory):
    def read(self, view: View) -> None:
        super().read(view)
        self.in_suit = [0] * 5
        for card, count in self.unseen.items():
            self.in_suit[SUIT_OF[card]] += count
        self._chances: dict[int, list[tuple[Held, list[float]]]] = {}

    def holds(self, seat: int, color: Color) -> float:
        """The chance that a seat holds a colour."""
        lacks, suit = 1.0, COLORS.index(color)
        for held, per_card in self._per_card(seat):
            if not held.card:
                lacks *= 1 - per_card[suit] * self.in_suit[suit]
            elif SUIT_OF[held.card] == suit:
                return 1.0
        return 1 - lacks

    def can_match(self, seat: int, rank: str, color: Color) -> float:
        """The chance that a seat holds anything to go on this rank and colour."""
        lacks, fitting = 1.0, FITTING[rank, color]
        suit, unseen = COLORS.index(color), self.unseen
        twins = [(n, unseen.get(f"{c}-{rank}", 0)) for n, c in enumerate(COLORS) if n != suit]
        for held, per_card in self._per_card(seat):
            if held.card in fitting:
                return 1.0
            if held.card:
                continue
            chance = per_card[suit] * self.in_suit[suit] + per_card[WILD] * self.in_suit[WILD]
            if rank not in held.not_ranks:
                for other, count in twins:
                    chance += per_card[other] * count
            lacks *= 1 - chance
        return 1 - lacks

    def could_have_followed(self) -> float:
        """The chance that the latest challengeable card's player held the colour, as it seemed."""
        (hand, suit), lacks = self._before_challengeable, 1.0
        for odds in hand:
            weights = [o * max(n, RULED_OUT) for o, n in zip(odds, self.in_suit, strict=True)]
            lacks *= 1 - weights[suit] / sum(weights)
        return 1 - lacks

    def _per_card(self, seat: int) -> list[tuple[Held, list[float]]]:
        """For each held card, the chance that it is one given unseen card of each suit."""
        if seat not in self._chances:
            self._chances[seat] = found = []
            for held in self.hands[seat]:
                total = sum(map(mul, held.odds, self.in_suit)) or 1
                found.append((held, [odds / total for odds in held.odds]))
        return self._chances[seat]
