"""A lean model of a round, for play-outs. The tests hold it against the real rules.

Each card is one bit and each hand one number. Everybody calls, and nobody jumps in or challenges.
"""

from collections.abc import Callable, Iterable
from functools import cache

from uno_tui.bots.beliefs import SUIT_OF, WILD
from uno_tui.core import house_rules as house
from uno_tui.core.cards import COLORS, POINTS_OF, RANK_OF, RANKS, Card
from uno_tui.core.editions import EDITIONS
from uno_tui.core.legal import answer_ranks
from uno_tui.core.moves import Move
from uno_tui.core.view import View

WILD_IS_SAVED_FROM, DRAWN_WILD_IS_KEPT_FROM = 16, 9  # see `_to_go`
MOST_TURNS = 400  # a play-out that is still going by then goes to the smallest hand


class Bits:
    """One deck as bits, and the masks that pick its cards out."""

    def __init__(self, edition: str, rules: tuple[str, ...]) -> None:
        self.card = {1 << n: card for n, card in enumerate(EDITIONS[edition].full_deck(rules))}
        self.of_card = {card: self._mask(card.__eq__) for card in self.card.values()}
        self.of_suit = [self._mask(lambda c, s=suit: SUIT_OF[c] == s) for suit in range(5)]
        of_rank = {rank: self._mask(lambda c, r=rank: RANK_OF[c] == r) for rank in RANKS}
        self.colored = sum(self.of_suit[:WILD])
        self.wild4 = of_rank["wild4"]
        self.actions = self._mask(lambda c: RANKS[RANK_OF[c]].attack is not None) | self._mask(
            lambda c: RANKS[RANK_OF[c]].reverses
        )
        self.hits = self._mask(lambda card: bool(RANKS[RANK_OF[card]].attack))
        self.special = self.actions | of_rank["king-pig"]
        self.special |= (of_rank["7"] | of_rank["0"]) * (house.SEVEN_ZERO in rules)
        self.answers = {r: sum(of_rank[a] for a in answer_ranks(rules, r)) for r in RANKS}
        self.answers["skunk"] = 0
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


class Sketch:
    def __init__(self, view: View, piles: list[list[int]], roll: Callable[[], float]) -> None:
        """`piles` are the hands, then the draw pile and the discards, both top last."""
        self.bits, self.roll, self.rules = bits_of(view.edition, view.rules), roll, view.rules
        self.has_barn = EDITIONS[view.edition].has_barn
        self.draws_to_match = house.DRAW_TO_MATCH in view.rules
        self.hands = [sum(hand) for hand in piles[:-2]]
        self.seats = len(self.hands)
        limits = self.has_barn or self.draws_to_match or house.FORCE_PLAY in view.rules
        self.saves_wilds = self.seats == 2 and not limits
        self.ends = [-1] * self.seats  # of the pile, that each seat draws from
        self.pile, self.discard = piles[-2][:], piles[-1][:]
        self.suit = COLORS.index(view.color) if view.color else WILD
        self.turn, self.direction = view.turn, view.direction
        attack = view.attack
        self.attack = (attack.rank, attack.total, attack.seat) if attack else None
        self.lacks = [WILD] * self.seats  # the suit that each seat last drew on
        self.winner: int | None = None

    def make(self, move: Move) -> None:
        """The first move of a play-out, for the seat in turn."""
        suit = COLORS.index(move.color) if move.color else WILD
        if move.card:
            held = self.hands[self.turn] & self.bits.of_card[move.card]
            self.play(held & -held, suit, move.swap)
        elif move.kind == "draw":
            self.draw_and_play()
        elif move.kind == "accept":
            self.accept()
        elif move.kind == "color":
            self.suit = suit
        else:
            self.turn = (self.turn + self.direction) % self.seats

    def fitting(self) -> int:
        bits = self.bits
        return bits.of_suit[self.suit] | bits.of_suit[WILD] | bits.same_rank[self.discard[-1]]

    def play_out(self) -> int:
        """Play sensibly for everybody until the round ends, and return the winner."""
        hands, bits = self.hands, self.bits
        of_suit, same_rank, colored = bits.of_suit, bits.same_rank, bits.colored
        for _ in range(MOST_TURNS):
            if self.winner is not None:
                return self.winner
            hand = hands[self.turn]
            if self.attack:
                self._answer(hand, self.attack[0])
            elif plain := hand & colored & (of_suit[self.suit] | same_rank[self.discard[-1]]):
                self.play(self._best(hand, plain) if plain & (plain - 1) else plain)
            elif (wilds := hand & of_suit[WILD]) and self._to_go(hand) < WILD_IS_SAVED_FROM:
                self.lacks[self.turn] = self.suit
                threatened = hands[(self.turn + self.direction) % self.seats].bit_count() <= 5
                wilds = (wilds & bits.wild4 if threatened else wilds & ~bits.wild4) or wilds
                self.play(wilds & -wilds)
            else:
                self.draw_and_play()
        return min(range(self.seats), key=lambda seat: hands[seat].bit_count())

    def _to_go(self, hand: int) -> int:
        """How far the round seems from its end; 0 where saving a wild is not worth a draw."""
        if not self.saves_wilds or not self.pile:
            return 0
        return (hand & self.bits.colored).bit_count() * min(
            self.hands[1 - self.turn].bit_count(), 5
        )

    def _best(self, hand: int, options: int) -> int:
        """The numbers were tuned by letting sketches play each other."""
        bits, follower = self.bits, (self.turn + self.direction) % self.seats
        lacks, threat = self.lacks[follower], 1 / self.hands[follower].bit_count()
        best, best_score = 0, -99.0
        while options:
            card = options & -options
            options ^= card
            suit = bits.suit[card]
            own = hand & bits.of_suit[suit]
            twins = hand & bits.same_rank[card] & ~own
            score = 1.3 if own == card else 0.25 * own.bit_count() - 0.25
            if twins:
                score -= 1.4
            if suit != self.suit:
                score -= 1
            if not card & bits.actions:
                if suit == lacks:
                    score += 2.9 + 4.7 * threat
            elif self.seats > 2:
                score += 8 * threat - 2
            else:
                score += 6.2 if twins or own != card else -2.8
                if card & bits.hits:
                    score += 4.4 * threat - 1.1
            if score > best_score:
                best, best_score = card, score
        return best

    def _answer(self, hand: int, rank: str) -> None:
        answers = hand & self.bits.answers[rank]
        if hand & self.bits.of_suit[self.suit]:
            answers &= ~self.bits.wild4
        if answers:
            self.play(answers & -answers)
        else:
            self.accept()

    def _longest_suit(self, hand: int) -> int:
        lacks = self.lacks[(self.turn + self.direction) % self.seats]
        counts = [(hand & mask).bit_count() * 2 for mask in self.bits.of_suit]
        counts[lacks] += 4 if counts[lacks] else 1
        return counts.index(max(counts[:WILD]))

    # The rules

    def play(self, card: int, named: int = WILD, swap: int | None = None) -> None:
        seat, bits = self.turn, self.bits
        hand = self.hands[seat] = self.hands[seat] ^ card
        suit = bits.suit[card]
        if suit == WILD:
            suit = self._longest_suit(hand) if named == WILD else named
        self.suit = suit
        if self.has_barn:
            self.pile.insert(int(self.roll() * (len(self.pile) + 1)), self.discard.pop())
        self.discard.append(card)
        if not hand:
            self.winner = seat
        if card & bits.special:
            self._take_effect(seat, RANK_OF[bits.card[card]], swap)
        else:
            self.turn = (seat + self.direction) % self.seats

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

    def draw_and_play(self) -> None:
        seat, fitting = self.turn, self.fitting()
        self.lacks[seat] = self.suit
        honest = (
            fitting & ~self.bits.wild4
            if self.hands[seat] & self.bits.of_suit[self.suit]
            else fitting
        )
        if self._to_go(self.hands[seat]) >= DRAWN_WILD_IS_KEPT_FROM:
            honest &= self.bits.colored
        card = self._draw(seat)
        if self.draws_to_match:
            wanted = honest if house.NO_BLUFFING in self.rules else fitting
            while card and not card & wanted:
                card = self._draw(seat)
        if card & honest:
            self.play(card)
        else:
            self.turn = (seat + self.direction) % self.seats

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
            self.pile = sorted(self.discard[:-1], key=lambda _: self.roll())
            del self.discard[:-1]
        card = self.pile.pop(self.ends[seat]) if self.pile else 0
        self.hands[seat] |= card
        return card
