"""A lean model of a round's rules, for play-outs. The tests hold it against the real ones.

Everybody calls, and nobody jumps in or challenges.
"""

from collections.abc import Callable

from uno_tui.bots.bits import bits_of
from uno_tui.bots.memory import WILD
from uno_tui.core import house_rules as house
from uno_tui.core.cards import COLORS, RANK_OF, RANKS
from uno_tui.core.chance import shuffled
from uno_tui.core.editions import EDITIONS
from uno_tui.core.view import View


class Sketch:
    def __init__(self, view: View, piles: list[list[int]], roll: Callable[[], float]) -> None:
        """`piles` are the hands, then the draw pile and the discards, both top last."""
        self.bits, self.roll, self.rules = bits_of(view.edition, view.rules), roll, view.rules
        self.has_barn = EDITIONS[view.edition].has_barn
        self.draws_to_match = house.DRAW_TO_MATCH in view.rules
        self.hands = [sum(hand) for hand in piles[:-2]]
        self.seats = len(self.hands)
        self.ends = [-1] * self.seats  # of the pile, that each seat draws from
        self.pile, self.discard = piles[-2][:], piles[-1][:]
        self.suit = COLORS.index(view.color) if view.color else WILD
        self.turn, self.direction = view.turn, view.direction
        attack = view.attack
        self.attack = (attack.rank, attack.total, attack.seat) if attack else None
        self.lacks = [WILD] * self.seats  # the suit that each seat has shown it lacks, if any
        self.winner: int | None = None

    def fitting(self) -> int:
        bits = self.bits
        return bits.of_suit[self.suit] | bits.of_suit[WILD] | bits.same_rank[self.discard[-1]]

    def honest(self, cards: int) -> int:
        """Those of the cards that would be no bluff from the seat in turn."""
        bits = self.bits
        return cards & ~bits.wild4 if self.hands[self.turn] & bits.of_suit[self.suit] else cards

    def play(self, card: int, suit: int, swap: int | None = None) -> None:
        seat = self.turn
        hand = self.hands[seat] = self.hands[seat] ^ card
        self.suit = suit
        if self.has_barn:
            self.pile.insert(int(self.roll() * (len(self.pile) + 1)), self.discard.pop())
        self.discard.append(card)
        if not hand:
            self.winner = seat
        if card & self.bits.special:
            self._take_effect(seat, RANK_OF[self.bits.card[card]], swap)
        else:
            self.turn = (seat + self.direction) % self.seats

    def draw(self) -> int:
        """Draw in turn. Returns the card if it may honestly be played, or else 0."""
        seat, fitting = self.turn, self.fitting()
        self.lacks[seat], honest = self.suit, self.honest(fitting)
        card = self._draw(seat)
        if self.draws_to_match:
            wanted = honest if house.NO_BLUFFING in self.rules else fitting
            while card and not card & wanted:
                card = self._draw(seat)
        return card & honest

    def pass_turn(self) -> None:
        self.turn = (self.turn + self.direction) % self.seats

    def _take_effect(self, seat: int, name: str, swap: int | None) -> None:
        rank, attack = RANKS[name], self.attack
        if rank.reverses:
            self.direction = -self.direction
        self.turn = (seat + self.direction) % self.seats
        if attack and name == "boomerang":
            self.attack, self.turn = (attack[0], attack[1], seat), attack[2]
        elif rank.attack is not None:
            self.attack = (name, rank.attack + (attack[1] if attack else 0), seat)
        elif rank.reverses and self.seats == 2:
            self.turn = seat
        elif self.winner is None and name == "king-pig":
            self._king_pig(seat)
        elif self.winner is None and name in ("7", "0"):
            self._move_hands(seat, name, swap)
        if self.attack and (self.winner is not None or not self.bits.answers[self.attack[0]]):
            self.accept()

    def accept(self) -> None:
        assert self.attack
        for _ in range(self.attack[1]):
            self._draw(self.turn)
            self.lacks[self.turn] = WILD
        self.attack, self.turn = None, (self.turn + self.direction) % self.seats

    def be_found_out(self, card: int, suit: int) -> None:
        """Bluff with a Wild Draw Four, and be challenged."""
        seat, total = self.turn, 4 + (self.attack[1] if self.attack else 0)
        self.hands[seat] ^= card
        self.discard.append(card)
        for _ in range(total):
            self._draw(seat)
        self.attack, self.suit, self.turn = None, suit, (seat + self.direction) % self.seats

    def _king_pig(self, seat: int) -> None:
        fed = seat
        while True:
            fed = (fed + 1) % self.seats
            if fed != seat and (not (card := self._draw(fed)) or self.bits.suit[card] == self.suit):
                return

    def _move_hands(self, seat: int, name: str, swap: int | None) -> None:
        hands = self.hands
        if name == "0":
            hands[:] = hands[-self.direction :] + hands[: -self.direction]
            return
        if swap is None:
            others = (other for other in range(self.seats) if other != seat)
            swap = min(others, key=lambda other: hands[other].bit_count())
        hands[seat], hands[swap] = hands[swap], hands[seat]

    def _draw(self, seat: int) -> int:
        if not self.pile:
            self.pile = shuffled(self.discard[:-1], self.roll)
            del self.discard[:-1]
        card = self.pile.pop(self.ends[seat]) if self.pile else 0
        self.hands[seat] |= card
        return card
