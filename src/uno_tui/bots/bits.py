"""A deck for play-outs: each card is one bit, and each hand one number."""

from collections.abc import Callable, Iterable
from functools import cache

from uno_tui.bots.memory import SUIT_OF, WILD
from uno_tui.core import house_rules as house
from uno_tui.core.cards import ACTIONS, POINTS_OF, RANK_OF, RANKS, Card
from uno_tui.core.editions import EDITIONS
from uno_tui.core.legal import answer_ranks


class Bits:
    """The masks that pick one deck's cards out."""

    def __init__(self, edition: str, rules: tuple[str, ...]) -> None:
        self.card = {1 << n: card for n, card in enumerate(EDITIONS[edition].full_deck(rules))}
        self.of_card = {card: self._mask(card.__eq__) for card in self.card.values()}
        self.of_suit = [self._mask(lambda c, s=suit: SUIT_OF[c] == s) for suit in range(5)]
        of_rank = {rank: self._mask(lambda c, r=rank: RANK_OF[c] == r) for rank in RANKS}
        self.colored = sum(self.of_suit[:WILD])
        self.wild4 = of_rank["wild4"]
        self.special = self._mask(ACTIONS.__contains__)
        self.actions = self.special & ~of_rank["king-pig"]
        self.hits = self._mask(lambda card: bool(RANKS[RANK_OF[card]].attack))
        if house.SEVEN_ZERO in rules:
            self.special |= of_rank["7"] | of_rank["0"]
        self.answers = {r: sum(of_rank[a] for a in answer_ranks(rules, r)) for r in RANKS}
        self.suit = {bit: SUIT_OF[card] for bit, card in self.card.items()}
        self.same_rank = {bit: of_rank[RANK_OF[card]] for bit, card in self.card.items()}

    def _mask(self, wanted: Callable[..., object]) -> int:
        return sum(bit for bit, card in self.card.items() if wanted(card))

    def lay_out(self, piles: Iterable[Iterable[Card]]) -> list[list[int]]:
        """Give every card in the piles a bit of its own."""
        free, laid = dict(self.of_card), []
        for pile in piles:
            bits = []
            for card in pile:
                bits.append(free[card] & -free[card])
                free[card] ^= bits[-1]
            laid.append(bits)
        return laid

    def points(self, hand: int) -> int:
        total = 0
        while hand:
            total += POINTS_OF[self.card[hand & -hand]]
            hand &= hand - 1
        return total


bits_of = cache(Bits)
