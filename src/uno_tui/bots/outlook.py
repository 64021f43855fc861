"""The table that each move would leave, as far as its maker can tell.

The shape of each array is given in these words:

    decision   one of the decisions asked about
    move       one of their moves, all in one run
    place      a seat that is in, counted from the mover's (0) in the order of play before the move
    near       NEXT, SECOND or PREVIOUS: the three seats that are looked at closely
    slot       a card, as in traits.py
    suit       a colour, or WILD
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from uno_tui.bots import traits
from uno_tui.bots.clues import GOT, LACKED
from uno_tui.bots.facts import KINDS, NEAR, RULES, Decision, facts
from uno_tui.bots.memory import SUITS, WILD
from uno_tui.bots.traits import Array
from uno_tui.core.house_rules import MERCY_LIMIT
from uno_tui.core.setup import MOST_SEATS
from uno_tui.core.view import in_order_of_play

NEXT, SECOND, PREVIOUS = range(len(NEAR))
MOVER = 0  # a place
_PLACES = np.arange(MOST_SEATS)
_EVERY = slice(None)


class OtherHands:
    """What the deciding seat can tell of the cards that it does not hold, before it moves.

    unseen       [decision, slot]         how many are in no known place
    share        [decision, slot]         their share of all the unseen cards
    suit_share   [decision, suit]
    known        [decision, near, slot]   how many that seat is known to hold
    unknown      [decision, near]         how many of its cards are not known
    could_be     [decision, near, suit and then rank]   how many of those could be of it
    may_hold     [decision, near, suit]   the chance that it holds one
    likely       [decision, near, suit]   how many it is expected to hold
    """

    def __init__(self, tables: Array, own_hands: Array) -> None:
        known = tables["known"].astype(np.float32)
        self.known, known_in_all = known[:, : len(NEAR)], known[:, -1]
        self.unseen = tables["in_play"] - own_hands - known_in_all
        self.share = self.unseen / np.maximum(self.unseen.sum(1, keepdims=True), 1)
        self.suit_share = self.share @ traits.IN_SUIT
        near_places = np.array(NEAR) % tables["seats"].astype(int)[:, None]
        self.unknown = np.take_along_axis(tables["sizes"], near_places, 1) - self.known.sum(2)
        came_since_lacking = tables["clues"][:, :, GOT, None] - tables["clues"][:, :, LACKED:]
        self.could_be = np.clip(came_since_lacking, 0, self.unknown[:, :, None])

        # A card that cannot be of one suit is the likelier to be of another.
        could_be, share = self.could_be[:, :, :SUITS], self.suit_share[:, None]
        expected = (could_be * share).sum(2)
        scale = np.minimum(self.unknown / np.maximum(expected, 1e-3), 3)[:, :, None]
        chance = np.minimum(share * scale, 0.95)
        known_suits = self.known @ traits.IN_SUIT
        self.may_hold = np.maximum(1 - (1 - chance) ** could_be, known_suits > 0)
        self.likely = chance * could_be + known_suits


class Outlook:
    """What each move does. An array is [move] unless its comment gives another shape."""

    def __init__(self, decisions: Sequence[Decision]) -> None:
        self.tables, self.moves = facts(decisions)  # records: [decision] and [move]
        # Two indexes: `by_decision[decision]` has a row for each move, and
        # `by_move[move, columns]` takes from each move's row a column of its own.
        move_counts = [len(decision.moves) for decision in decisions]
        self.decision = np.repeat(np.arange(len(decisions)), move_counts)
        self.move = np.arange(len(self.decision))
        self.hand_before = self.tables["hand"].astype(np.float32)  # [decision, slot]
        self.others = OtherHands(self.tables, self.hand_before)
        self._read_the_table()
        self._read_the_moves()
        self._find_who_plays_next()
        self._lay_down()
        self._move_hands(decisions)
        self._deal()
        self._find_who_searches()

    def size_at(self, places: Array) -> Array:
        """Return the size of one hand after each move, given a place for each move."""
        sizes: Array = self.sizes[self.move, places]
        return sizes

    def place_of(self, near: Array) -> Array:
        """Turn NEXT, SECOND or PREVIOUS for each move into a place for each move."""
        places: Array = self.near_places[self.move, near]
        return places

    def worth(self, cards: Array, decision: Array | slice = _EVERY) -> Array:
        """Return the points of [decision, slot] cards, or of [move, slot] given `self.decision`."""
        extra = np.einsum("ij,ij->i", cards, self.tables["extra_points"][decision])
        points: Array = cards @ traits.USUAL_POINTS + extra
        return points

    def _read_the_table(self) -> None:
        tables, decision = self.tables, self.decision
        self.rule = dict(zip(RULES, tables["rules"][decision].T, strict=True))
        self.has_limit = self.rule["hands have a limit"]
        self.seats = tables["seats"].astype(int)[decision]
        self.is_duel = self.seats == 2
        self.near_places = np.array(NEAR) % self.seats[:, None]  # [move, near]
        self.is_attacked = tables["attacked"][decision] > 0
        self.attack_total = tables["attack_total"][decision]
        self.color_before = tables["color"].astype(int)[decision]
        self.top_before = tables["top"].astype(int)[decision]
        # How much more a large win is worth than a small one, and a small loss than a large one.
        wins, losses = tables["pictured"].reshape(len(tables), 2, -1).swapaxes(0, 1)
        self.at_stake = (wins[:, -1] - wins[:, 0] + losses[:, 0] - losses[:, -1])[decision]
        self.points_count = self.at_stake > 1e-3

    def _read_the_moves(self) -> None:
        moves = self.moves
        self.card = card = moves["card"].astype(int)  # a slot
        self.is_play = card != traits.NO_CARD
        self.is_kind = {kind: moves["kind"] == number for number, kind in enumerate(KINDS)}
        # The colour in play and the rank on top, after the move.
        self.color = np.where(moves["color"] == WILD, self.color_before, moves["color"])
        self.rank = traits.RANK[np.where(self.is_play, card, self.top_before)]
        self.answers = moves["answers"].astype(np.float32)  # [move, slot]
        self.reverses = traits.REVERSES[card] > 0
        self.stops = (traits.STOPS[card] > 0) | (self.is_attacked & self.reverses)
        self.turns_and_hits = self.reverses & (traits.STOPS[card] > 0)
        comes_straight_back = self.is_duel & (self.stops | self.reverses) & ~self.turns_and_hits
        self.keeps_turn = (traits.AGAIN[card] > 0) | comes_straight_back

    def _find_who_plays_next(self) -> None:
        """Name three near seats for each move.

        The follower is the next other seat to play a card, and the victim is whom an attack hits.
        The last is the last to play before the mover does again. With two seats that is the mover,
        and so shows what the rival can tell of the mover's hand.
        """
        ahead = np.where(self.reverses, PREVIOUS, np.where(self.stops, SECOND, NEXT))
        # The seat two back is near only among three or four. SECOND stands in for it among more.
        ahead = np.where(self.turns_and_hits, np.where(self.seats == 3, NEXT, SECOND), ahead)
        self.follower = np.where(self.is_duel, NEXT, ahead)
        self.victim = np.where(self.reverses, PREVIOUS, NEXT)
        self.victim[self.turns_and_hits & self.is_duel] = SECOND  # that is the mover
        self.last = np.where(self.is_duel, SECOND, np.where(self.reverses, NEXT, PREVIOUS))

    def _lay_down(self) -> None:
        """Take the card played, and any that go with it, out of the mover's hand."""
        self.hand = hand = self.hand_before[self.decision]  # [move, slot]
        hand[self.move, self.card] -= self.is_play
        if (together := np.flatnonzero(self.moves["all"])).size:
            hand[together[:, None], traits.SLOTS_OF_RANK[self.rank[together]]] = 0
        if (shedding := np.flatnonzero(traits.SHEDS[self.card])).size:
            hand[shedding] *= self.color[shedding, None] != traits.SUIT
        self.cards_left = hand.sum(1)
        would_hit_itself = self.turns_and_hits & self.is_duel
        self.hits_itself = would_hit_itself & (self.cards_left > 0)
        self.escapes_itself = would_hit_itself & (self.cards_left == 0)  # a last card hits nobody
        self.sizes = self.tables["sizes"].astype(np.float32)[self.decision]  # [move, place]
        self.cards_laid = self.sizes[:, MOVER] - self.cards_left
        self.points_laid = self.worth(self.hand_before)[self.decision] - self.worth(
            hand, self.decision
        )
        self.sizes[:, MOVER] = self.cards_left

    def _move_hands(self, decisions: Sequence[Decision]) -> None:
        """Swap, pass or shuffle the hands, for the moves that do."""
        self.moves_hands = (self.moves["moves_hands"] > 0) & (self.cards_left > 0)
        self.source = np.zeros(len(self.move), int)  # the place whose hand the mover takes
        self.gives_to_next = np.zeros(len(self.move), bool)  # whether the next gets the mover's
        self.hand_before_moving = self.hand  # [move, slot]
        if not (moving := np.flatnonzero(self.moves_hands)).size:
            return
        views = [decisions[number].view for number in self.decision[moving]]
        swaps = traits.SWAPS[self.card[moving]] > 0
        shuffles = traits.SHUFFLES[self.card[moving]] > 0
        places = [
            in_order_of_play(view, view.seat).index(partner) if is_a_swap else -1
            for view, partner, is_a_swap in zip(
                views, self.moves["swap"][moving], swaps, strict=True
            )
        ]
        source = np.array(places) % self.seats[moving]

        self.hand = self.hand_before_moving.copy()
        self.hand[moving] = np.where(
            shuffles[:, None], self._hand_from_shuffle(moving), self._hand_taken(moving, source)
        )
        self.sizes[moving] = self._sizes_after_moving(moving, source, swaps, shuffles)
        self.source[moving] = source * ~shuffles
        self.gives_to_next[moving] = ~shuffles & (~swaps | (source == 1))

    def _hand_taken(self, moving: Array, source: Array) -> Array:
        """Guess the hand at a place, for some moves: its known cards, and average ones besides."""
        decision = self.decision[moving]
        is_source = self.near_places[moving] == source[:, None]
        known = self.others.known[decision, is_source.argmax(1)] * is_source.any(1)[:, None]
        unknown = self.sizes[moving, source] - known.sum(1)
        hand: Array = known + unknown[:, None] * self.others.share[decision]
        return hand

    def _hand_from_shuffle(self, moving: Array) -> Array:
        """Guess the hand that a shuffle deals, for some moves: an even share of all the hands."""
        in_all = self.sizes[moving].sum(1)
        in_others = in_all - self.sizes[moving, MOVER]
        share = self.others.share[self.decision[moving]]
        hand: Array = self.hand_before_moving[moving] + in_others[:, None] * share
        hand *= (in_all // self.seats[moving] / in_all)[:, None]
        return hand

    def _sizes_after_moving(
        self, moving: Array, source: Array, swaps: Array, shuffles: Array
    ) -> Array:
        """Return every hand's size, [move, place], after some moves that move hands."""
        sizes, seats, place = self.sizes[moving], self.seats[moving, None], _PLACES[None]
        # The place from which each place gets its hand.
        if_swapped = np.where(place == MOVER, source[:, None], place * (place != source[:, None]))
        if_passed = (place - 1) % seats
        moved = np.take_along_axis(sizes, np.where(swaps[:, None], if_swapped, if_passed), 1)
        dealt = (sizes.sum(1)[:, None] + (-place) % seats) // seats
        after: Array = np.where(shuffles[:, None], dealt, moved) * (place < seats)
        return after

    def _deal(self) -> None:
        """Add the cards that the move makes anybody draw, if it is not answered."""
        card, is_kind = self.card, self.is_kind
        self.to_victim = traits.TO_THE_NEXT[card] + self.attack_total * self.is_play
        shared_out = traits.SHARED_OUT[card] / (self.seats - 1) * (self.cards_left > 0)
        self.to_each = traits.TO_EACH[card] + shared_out
        takes_the_attack = is_kind["accept"] | is_kind["challenge"]
        self.to_mover = is_kind["draw"] + self.attack_total * takes_the_attack
        if (spun := np.flatnonzero(is_kind["color"] & self.tables["spinning"][self.decision])).size:
            share = self.others.suit_share[self.decision[spun], self.color[spun]]
            self.to_mover[spun] = 1 / np.maximum(share, 1 / MERCY_LIMIT)
        self.sizes_before_drawing = self.sizes.copy()  # [move, place]
        self.sizes[:, 1:] += self.to_each[:, None] * (_PLACES[1:] < self.seats[:, None])
        self.sizes[self.move, self.place_of(self.victim)] += self.to_victim
        self.sizes[:, MOVER] += self.to_mover

    def _find_who_searches(self) -> None:
        """Find the moves after which a seat draws until a colour comes, or until a card fits."""
        was_spinning = self.tables["spinning"][self.decision] > 0
        goes_on = self.cards_left > 0
        spins = (traits.SPINS[self.card] > 0) & goes_on
        self.leaves_no_color = spins | (was_spinning & self.is_kind["wait"])
        self.names_for_roulette = was_spinning & self.is_kind["color"]
        self.draws_until_fit = self.is_kind["draw"] & (self.rule["draws until a fit"] > 0)
        self._victim_searches = spins | ((traits.DRAWS_TO_COLOR[self.card] > 0) & goes_on)
        self.searches = self._victim_searches | was_spinning | self.draws_until_fit

    # Most games need none of the rest, so each is worked out only when it is asked for.

    @cached_property
    def finds(self) -> Array:
        """The chance that one card ends the search, for the moves that start one."""
        share = self.others.suit_share[self.decision]  # [move, suit]
        of_top_rank = self.others.share[self.decision[:, None], traits.SLOTS_OF_RANK[self.rank]]
        fits_otherwise = share[:, WILD] + of_top_rank.sum(1) - of_top_rank[self.move, self.color]
        finds = share[self.move, self.color] + fits_otherwise * self.draws_until_fit
        # A roulette's victim will name the likeliest colour.
        finds = np.where(self.leaves_no_color, share[:, :WILD].max(1), finds)
        chances: Array = np.clip(finds, 1 / MERCY_LIMIT, 1)
        return chances

    @cached_property
    def final_sizes(self) -> Array:
        """Each hand's expected size, [move, place], once all that waits has been drawn."""
        sizes = self.sizes.copy()
        sizes[self.escapes_itself, MOVER] = 0
        sizes[self.move, self._turn] += self.attack_total * self.is_kind["wait"]
        searcher = self._searcher
        sizes[searcher] = self.sizes_before_drawing[searcher] + 1 / self.finds[self.searches]
        return sizes

    @cached_property
    def chance_out(self) -> Array:
        """Each hand's chance of reaching the limit, [move, place], if no attack is answered."""
        chances: Array = (self.final_sizes >= MERCY_LIMIT).astype(np.float32)
        # The card that reaches the limit puts its holder out, even if it is the one sought.
        misses = np.maximum(MERCY_LIMIT - 1 - self.sizes_before_drawing[self._searcher], 0)
        chances[self._searcher] = (1 - self.finds[self.searches]) ** misses
        chances *= self.has_limit[:, None]
        return chances

    @cached_property
    def _turn(self) -> Array:
        """The place of the seat in turn."""
        places: Array = self.tables["turn"].astype(int)[self.decision]
        return places

    @cached_property
    def _searcher(self) -> tuple[Array, Array]:
        """An index into [move, place], of each seat that searches."""
        places = np.where(self._victim_searches, self.place_of(self.victim), self._turn)
        return self.move[self.searches], places[self.searches]
