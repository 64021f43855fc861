"""How everybody plays in a play-out: as well as can be had in a few microseconds a turn.

A search is only as good as this. The numbers are scores, tuned by self-play in two-player classic.
"""

from collections.abc import Callable

from uno_tui.bots.memory import WILD
from uno_tui.bots.sketch import Sketch
from uno_tui.core import house_rules as house
from uno_tui.core.cards import COLORS
from uno_tui.core.editions import EDITIONS
from uno_tui.core.moves import Move
from uno_tui.core.view import View

MOST_TURNS = 400  # a play-out that is still going by then goes to the smallest hand


def saves_wilds(view: View) -> bool:
    """Whether good players at this table will draw rather than spend a wild early."""
    costly = house.DRAW_TO_MATCH in view.rules or house.FORCE_PLAY in view.rules
    return len(view.sizes) == 2 and EDITIONS[view.edition].draw_by_choice and not costly


def to_go(own: int, theirs: int) -> int:
    """How far a two-player round seems from its end, by the sizes of the hands."""
    return own * theirs if theirs < 5 else own * 5


class PlayOut(Sketch):
    def __init__(self, view: View, piles: list[list[int]], roll: Callable[[], float]) -> None:
        super().__init__(view, piles, roll)
        self.saves_wilds = saves_wilds(view)

    def make(self, move: Move) -> None:
        """The first move, for the seat in turn."""
        suit = COLORS.index(move.color) if move.color else WILD
        if move.card:
            held = self.hands[self.turn] & self.bits.of_card[move.card]
            self._lay(held & -held, suit, move.swap)
        elif move.kind == "draw":
            self._draw_and_play()
        elif move.kind == "accept":
            self.accept()
        elif move.kind == "color":
            self.suit = suit
        else:
            self.pass_turn()

    def finish(self) -> int:
        """Play until the round ends, and return the winner."""
        hands, bits, lacks = self.hands, self.bits, self.lacks
        of_suit, same_rank, colored = bits.of_suit, bits.same_rank, bits.colored
        for _ in range(MOST_TURNS):
            if self.winner is not None:
                return self.winner
            seat = self.turn
            hand = hands[seat]
            if self.attack:
                self._answer(self.honest(hand & bits.answers[self.attack[0]]))
            elif plain := hand & colored & (of_suit[self.suit] | same_rank[self.discard[-1]]):
                card = self._best(hand, plain) if plain & (plain - 1) else plain
                suit = bits.suit[card]
                if lacks[seat] == suit:
                    lacks[seat] = WILD
                self.play(card, suit)
            elif (wilds := hand & of_suit[WILD]) and (wild := self._wild(wilds, drawn=False)):
                lacks[seat] = self.suit
                self._lay(wild)
            else:
                self._draw_and_play()
        return min(range(self.seats), key=lambda seat: hands[seat].bit_count())

    def _best(self, hand: int, options: int) -> int:
        """Which of several coloured cards to play."""
        bits, follower = self.bits, (self.turn + self.direction) % self.seats
        lacks, threat = self.lacks[follower], 1 / self.hands[follower].bit_count()
        best, best_score = 0, -999.0
        while options:
            card = options & -options
            options ^= card
            suit, rest = bits.suit[card], hand ^ card
            own = rest & bits.of_suit[suit]
            twins = rest & bits.same_rank[card] & ~own
            if not card & bits.actions:
                score = 8 * own.bit_count() / rest.bit_count() - (8.5 if twins else 0)
                if suit == lacks:
                    score += 15.5 + 25.5 * threat
                if own & bits.actions and self.seats == 2:
                    score -= 18.5  # the action goes first, while it has something to follow it
            elif self.seats > 2:
                score = 8 * own.bit_count() / rest.bit_count() + 40 * threat - 10
            else:
                score = 33.5 * threat - 22.5 - 3.5 * min(3, own.bit_count())
                if own or twins:
                    score += 17 if (rest & ~bits.actions).bit_count() < 2 else 11.5
                if twins:
                    score -= 26  # a pair of actions is worth more at the end
                if suit == lacks:
                    score += 20.5
                if card & bits.hits:
                    score += 43.5 * threat - 7
            if score > best_score:
                best, best_score = card, score
        return best

    def _wild(self, wilds: int, drawn: bool) -> int:
        """Which of these wilds to play, or 0 to save them."""
        bits, hand = self.bits, self.hands[self.turn]
        theirs = self.hands[(self.turn + self.direction) % self.seats].bit_count()
        fours, others = wilds & bits.wild4, wilds & ~bits.wild4
        if not self.saves_wilds or not self.pile or hand.bit_count() == 1:
            wilds = (fours if theirs <= 5 else others) or wilds
            return wilds & -wilds
        far = min(24, to_go((hand & bits.colored).bit_count(), theirs))
        spare = 15 if (hand & bits.of_suit[WILD]).bit_count() > 1 else 0
        best, best_score = 0, 1 - 10 / theirs if drawn else -7.5
        if others and (score := 4.5 + 12 / theirs + spare - 0.93 * far) > best_score:
            best, best_score = others, score
        if fours:
            goes_out = 5.5 if (hand & ~bits.actions).bit_count() < 2 else 0
            if 62 / theirs - 5.5 + spare + goes_out - 1.12 * far > best_score:
                best = fours
        return best & -best

    def _draw_and_play(self) -> None:
        card = self.draw()
        if card & self.bits.colored or (card and self._wild(card, drawn=True)):
            self._lay(card)
        else:
            self.pass_turn()

    def _answer(self, answers: int) -> None:
        if answers:
            self._lay(answers & -answers)
        else:
            self.accept()

    def _lay(self, card: int, named: int = WILD, swap: int | None = None) -> None:
        suit = self.bits.suit[card]
        if suit == WILD:
            suit = self._suit_to_name() if named == WILD else named
        self.play(card, suit, swap)

    def _suit_to_name(self) -> int:
        hand, lacks = self.hands[self.turn], self.lacks[(self.turn + self.direction) % self.seats]
        counts = [(hand & mask).bit_count() * 2 for mask in self.bits.of_suit]
        counts[lacks] += 4 if counts[lacks] else 1
        return counts.index(max(counts[:WILD]))
