"""The table that each move leaves, as far as its maker can tell. All arrays have a row a move."""

from collections.abc import Sequence

import numpy as np

from uno_tui.bots import clues as c
from uno_tui.bots import traits as t
from uno_tui.bots.facts import KINDS, MOST_SEATS, NEAR, RULES, Decision, facts
from uno_tui.bots.traits import WILD

NEXT, SECOND, PREVIOUS = range(len(NEAR))
_PLACES = np.arange(MOST_SEATS)


class Outlook:
    """Seats are counted from the mover's, in the order of play before the move."""

    def __init__(self, decisions: Sequence[Decision]) -> None:
        self.tables, self.moves = tables, moves = facts(decisions)
        self.of = of = np.repeat(np.arange(len(tables)), [len(one.moves) for one in decisions])
        self.each = np.arange(len(of))
        self.card = card = moves["card"].astype(int)
        self.plays = card != t.NO_CARD
        self.kind = {name: moves["kind"] == number for number, name in enumerate(KINDS)}
        self.rule = dict(zip(RULES, tables["rules"][of].T, strict=True))
        self.seats = tables["seats"].astype(int)[of]
        self.is_duel = self.seats == 2
        self.attacked, self.total = tables["attacked"][of] > 0, tables["total"][of]
        self.old_color, self.old_top = (tables[name].astype(int)[of] for name in ("color", "top"))
        self.color = np.where(moves["color"] == WILD, self.old_color, moves["color"])
        self.rank = t.RANK[np.where(self.plays, card, self.old_top)]
        self.answers = moves["answers"].astype(np.float32)
        self.turns_round = t.REVERSES[card] > 0
        self.stops = (t.STOPS[card] > 0) | (self.attacked & self.turns_round)
        self.keeps_turn = (t.AGAIN[card] > 0) | (self.is_duel & (self.stops | self.turns_round))
        # Of NEAR: the next other seat to play a card, and the last to play before the mover again.
        # With two seats the last is the mover, and so shows what the rival can tell of its hand.
        ahead = np.where(self.turns_round, PREVIOUS, np.where(self.stops, SECOND, NEXT))
        self.follower = np.where(self.is_duel, NEXT, ahead)
        self.last = np.where(self.is_duel, SECOND, np.where(self.turns_round, NEXT, PREVIOUS))
        self.victim = np.where(self.turns_round, PREVIOUS, NEXT)
        self.near = np.array(NEAR) % self.seats[:, None]
        # How much more a large win is worth than a small one, and a small loss than a large one.
        wins, losses = np.hsplit(tables["pictured"], 2)
        self.at_stake = (wins[:, -1] - wins[:, 0] + losses[:, 0] - losses[:, -1])[of]
        self.points_count = self.at_stake > 1e-3
        self._read_the_others()
        self._lay_down()
        self._move_hands(decisions)
        self._deal()

    def _read_the_others(self) -> None:
        """Unlike the rest, these have a row for each decision."""
        tables = self.tables
        self.held, known = tables["hand"].astype(np.float32), tables["known"].astype(np.float32)
        self.known = known[:, : len(NEAR)]
        self.unseen = tables["in_play"] - self.held - known[:, -1]
        self.share = self.unseen / np.maximum(self.unseen.sum(1, keepdims=True), 1)
        self.suit_share = self.share @ t.IN_SUIT
        places = np.array(NEAR) % tables["seats"].astype(int)[:, None]
        self.unknown = np.take_along_axis(tables["sizes"], places, 1) - self.known.sum(2)
        # How many of a seat's cards could be of each suit and then rank.
        lacked = tables["clues"][:, :, c.GOT, None] - tables["clues"][:, :, c.LACKED :]
        self.could_be = np.clip(lacked, 0, self.unknown[:, :, None])
        # A card that cannot be of one suit is the likelier to be of another.
        could_be, share = self.could_be[:, :, : WILD + 1], self.suit_share[:, None]
        expected = (could_be * share).sum(2)
        scale = np.minimum(self.unknown / np.maximum(expected, 1e-3), 3)[:, :, None]
        chance = np.minimum(share * scale, 0.95)
        known_suits = self.known @ t.IN_SUIT
        self.may_hold = np.maximum(1 - (1 - chance) ** could_be, known_suits > 0)
        self.likely = chance * could_be + known_suits

    def _lay_down(self) -> None:
        self.hand = hand = self.held[self.of]
        hand[self.each, self.card] -= self.plays
        if (together := np.flatnonzero(self.moves["all"])).size:
            hand[together[:, None], t.TWINS[self.rank[together]]] = 0
        if (shedding := np.flatnonzero(t.SHEDS[self.card])).size:
            hand[shedding] *= self.color[shedding, None] != t.SUIT
        self.left = hand.sum(1)
        self.sizes = self.tables["sizes"].astype(np.float32)[self.of]
        self.laid = self.sizes[:, 0] - self.left
        self.points_laid = (self.held @ t.POINTS)[self.of] - hand @ t.POINTS
        self.sizes[:, 0] = self.left

    def _move_hands(self, decisions: Sequence[Decision]) -> None:
        """A hand that comes in place of the mover's is an average one, but for its known cards."""
        self.moves_hands = (self.moves["moves_hands"] > 0) & (self.left > 0)
        self.source = np.zeros(len(self.of), int)  # the seat whose hand the mover takes
        self.gives_on = np.zeros(len(self.of), bool)  # whether the next seat gets the mover's
        self.kept = self.hand
        if not (rows := np.flatnonzero(self.moves_hands)).size:
            return
        of, card, seats, sizes = self.of[rows], self.card[rows], self.seats[rows], self.sizes[rows]
        own, way = np.array([(decisions[n].view.seat, decisions[n].view.direction) for n in of]).T
        swaps, shuffles, each = t.SWAPS[card] > 0, t.SHUFFLES[card] > 0, np.arange(len(rows))
        source = np.where(swaps, (self.moves["swap"][rows] - own) * way, -1) % seats
        is_source = self.near[rows] == source[:, None]
        known = self.known[of, is_source.argmax(1)] * is_source.any(1)[:, None]
        taken = known + (sizes[each, source] - known.sum(1))[:, None] * self.share[of]
        everything = sizes.sum(1)
        mixed = self.hand[rows] + (everything - sizes[:, 0])[:, None] * self.share[of]
        mixed *= (everything // seats / everything)[:, None]
        self.hand = self.kept.copy()
        self.hand[rows] = np.where(shuffles[:, None], mixed, taken)

        seats, place = seats[:, None], _PLACES[None]
        swapped = np.where(place == 0, source[:, None], place * (place != source[:, None]))
        moved = np.take_along_axis(sizes, np.where(swaps[:, None], swapped, (place - 1) % seats), 1)
        dealt = (everything[:, None] + (-place) % seats) // seats
        self.sizes[rows] = np.where(shuffles[:, None], dealt, moved) * (place < seats)
        self.source[rows] = source * ~shuffles
        self.gives_on[rows] = ~shuffles & (~swaps | (source == 1))

    def _deal(self) -> None:
        """The cards that the move makes anybody draw, if it is not answered."""
        card = self.card
        self.sent = t.TO_THE_NEXT[card] + self.total * self.plays
        self.to_each = t.TO_EACH[card] + t.SHARED_OUT[card] / (self.seats - 1) * (self.left > 0)
        self.drawn = self.kind["draw"] + self.total * (self.kind["accept"] | self.kind["challenge"])
        self.sizes_before_drawing = self.sizes.copy()
        self.sizes[:, 1:] += self.to_each[:, None] * (_PLACES[1:] < self.seats[:, None])
        self.sizes[self.each, self.near[self.each, self.victim]] += self.sent
        self.sizes[:, 0] += self.drawn
