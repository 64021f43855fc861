"""From a View to the networks' inputs, for training and for play alike.

There is a row for each move, and it describes the table that the move leaves. An input says what
cards and rules do, never which they are. Its name is stored with the weights, so no name here can
change without training anew. Colours are put in order, the one left in play first and then by
length, so that their names teach nothing. The numbers that inputs are capped at or divided by only
keep them near 1.

The words for the arrays' shapes are explained in outlook.py.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from uno_tui.bots import traits
from uno_tui.bots.clues import BLUFFED, DREW, LACKED, LEANS, Clues
from uno_tui.bots.facts import Decision
from uno_tui.bots.memory import SUITS, WILD
from uno_tui.bots.outlook import MOVER, NEXT, PREVIOUS, Outlook
from uno_tui.bots.traits import BURDEN, IS_WILD, PLAIN, Array
from uno_tui.core.house_rules import MERCY_LIMIT, OUT_POINTS
from uno_tui.core.match import Match
from uno_tui.core.moves import Move
from uno_tui.core.view import View

WAIT = Move("wait")  # its row describes the table as it stands
Columns = dict[str, Array]  # under each name one column, [move], or several, [move, column]
Describer = Callable[["Description"], Columns]
IN_PLAY = 0  # the first of the colours, once they are in order

_IS_ACTION = (1 - PLAIN) * (1 - IS_WILD)  # [slot]
# What a hand is summed up by. Each sum is given up to its limit, above which more tells little.
_SUMS = {
    "wilds": (IS_WILD, 4),
    "plain cards": (PLAIN, 12),
    "skips": (_IS_ACTION * (traits.STOPS + traits.AGAIN) * (BURDEN == 0), 3),
    "coloured draw cards": (_IS_ACTION * (BURDEN > 0), 3),
    "reverses": (traits.REVERSES, 3),
    "cards that send back": (traits.SENDS_BACK, 2),
    "wilds that stop": (IS_WILD * traits.STOPS, 3),
    "wilds that stack": (IS_WILD * traits.STACKS, 3),
    "challengeable cards": (traits.CHALLENGEABLE, 2),
    "wilds that hit all": (traits.TO_EACH + traits.SHARED_OUT > 0, 2),
    "fours dealt by wilds": (IS_WILD * BURDEN / 4, 5),
    "wilds that go again": (IS_WILD * traits.AGAIN, 2),
    "wilds that shed": (IS_WILD * traits.SHEDS, 2),
    "wilds that swap": (IS_WILD * traits.SWAPS, 2),
    "wilds that shuffle": (traits.SHUFFLES, 2),
    "numbers that move hands": (PLAIN * (traits.SWAPS + traits.PASSES), 3),
    "coloured cards that shed": (_IS_ACTION * traits.SHEDS, 3),
    "coloured cards that go again": (_IS_ACTION * traits.AGAIN, 3),
    "cards that turn and hit": (traits.REVERSES * traits.STOPS, 3),
    "roulettes": (traits.SPINS, 3),
}
_IN_SUM = np.stack([trait for trait, _ in _SUMS.values()], 1, dtype=np.float32)  # [slot, sum]
_SUM_LIMITS = np.array([limit for _, limit in _SUMS.values()], np.float32)
_SWAPS_OR_SHUFFLES = IS_WILD * traits.SWAPS + traits.SHUFFLES  # [slot]
_WILD_AND_BURDEN = np.stack([IS_WILD, BURDEN / 4], 1)  # [slot, 2]
_IN_COLOR = traits.IN_SUIT[:, :WILD]  # [slot, colour]
_ACTION_IN_COLOR = _IN_COLOR * _IS_ACTION[:, None]
_BY_COLOR = np.hstack([_IN_COLOR, _ACTION_IN_COLOR, _ACTION_IN_COLOR * BURDEN[:, None] / 2])
_PLAIN_OF_RANK = traits.OF_RANK * PLAIN[:, None]  # [slot, rank]
_SHED_IN_COLOR = _IN_COLOR * traits.SHEDS[:, None]
_SWAPS_AND_PASSES = np.stack([PLAIN * traits.SWAPS, PLAIN * traits.PASSES], 1)  # [slot, 2]
_RARE_EFFECTS = np.stack(  # [slot, 3]
    [traits.SPINS, traits.REVERSES * traits.STOPS, _IS_ACTION * traits.SHEDS], 1
)
_HITS_HARD_OR_BACK = (traits.ADDS_TO_A_STACK > 4) + traits.REVERSES * traits.STOPS  # [slot]
_ROOMS = np.array([MERCY_LIMIT, 10, 4], np.float32)  # in cards below the limit: far, near, close
_USUAL_RESULTS = np.repeat([1, 0], 4)


class InputLayout(NamedTuple):
    """What the columns of the inputs are."""

    names: tuple[str, ...]
    parts: dict[str, slice]  # what each run of columns is about, for the coach


def inputs(decisions: Sequence[Decision]) -> Array:
    """Return the networks' inputs, [move, column], for all the moves of some decisions."""
    return Description(Outlook(decisions)).rows()


@cache
def layout() -> InputLayout:
    """Find the columns' names, by describing one table."""
    described = _any_table()
    names: list[str] = []
    parts = {}
    for part, columns in described.parts().items():
        start = len(names)
        for name, values in columns.items():
            numbers = [f" {number}" for number in range(values.size)] if values.ndim > 1 else [""]
            names += [f"{part}: {name}{number}" for number in numbers]
        parts[part] = slice(start, len(names))
    return InputLayout(tuple(names), parts)


@cache
def _any_table() -> "Description":
    view = Match.new("classic", ["A", "B"], seed=0).view(0)
    return Description(Outlook([Decision(view, Clues(view).read(view), [WAIT])]))


@lru_cache(maxsize=256)
def _zeros(describe: Describer, moves: int) -> Columns:
    """Return the columns that a method of Description gives, with 0 for so many moves."""
    return {
        name: np.broadcast_to(np.float32(0), (moves, *values.shape[1:]))
        for name, values in describe(_any_table()).items()
    }


def choices(view: View) -> list[Move]:
    """Return what a seat in turn weighs: every move but a catch, and each play with its call."""
    found: list[Move] = []
    for move in view.legal_moves:
        if move.uno:
            found[-1] = move  # the core lists a call just after its silent form
        elif move.kind not in ("catch", "uno"):
            found.append(move)
    return found


def side_by_side(columns: Sequence[Array]) -> Array:
    """Join columns into one array, [move, column]. Each is written as a row, which is quicker."""
    lines = [column.T if column.ndim > 1 else column[None] for column in columns]
    return np.concatenate(lines, dtype=np.float32).T


def overlap(cards: Array, others: Array) -> Array:
    """Multiply two arrays of [move, slot], and sum each move's row."""
    sums: Array = np.einsum("ij,ij->i", cards, others)
    return sums


def _at_most(sizes: Array, *limits: int) -> Array:
    """Return a column for each limit: 1 up to it, falling to 0 at one more.

    It falls gradually because an expected size need not be whole.
    """
    return np.clip(np.array(limits, np.float32)[:, None] + 1 - sizes, 0, 1).T


def beyond(counts: Array, cap: Array | int) -> Array:
    """Return what an input that stops at a cap leaves untold: 0 up to it, and about 1 at 8 more."""
    more: Array = np.log1p(np.maximum(counts - cap, 0)) / 2
    return more


def nearness(sizes: Array, has_limit: Array) -> Array:
    """Return a column for each of _ROOMS: 0 with that much room, rising to 1 at the limit."""
    near: Array = np.clip(1 - (MERCY_LIMIT - sizes[:, None]) / _ROOMS, 0, 1) * has_limit[:, None]
    return near


def strongest(cards: Array) -> Array:
    """Return the most that one card of [move, slot] adds to a stack."""
    amounts: Array = (np.minimum(cards, 1) * traits.ADDS_TO_A_STACK).max(1)
    return amounts


def largest_shed(hands: Array) -> Array:
    """Return the most cards that one coloured card of [move, slot] could lay down, with itself."""
    laid: Array = (np.minimum(hands @ _SHED_IN_COLOR, 1) * (hands @ _IN_COLOR)).max(1)
    return laid


class Description:
    """The named inputs for each move of an Outlook.

    lengths, actions, draw_cards   [move, colour]   in the hand that the move leaves
    sums                           [move] each      of that hand, by the names in _SUMS
    top_rank_slots                 [move, colour]   the cards of the rank that it leaves on top
    top_rank_share                 [move]           of the unseen cards: that rank, other colours
    follower_may_hold              [move, suit]     a chance
    follower_likely                [move, suit]     an expected number of cards
    follower_known_top_rank        [move]           a number of cards
    may_be_answered                [move]           a chance
    """

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        by_color = (outlook.hand @ _BY_COLOR).reshape(-1, 3, WILD)
        self.lengths, self.actions, self.draw_cards = by_color.swapaxes(0, 1)
        self._whole_sums = outlook.hand @ _IN_SUM
        sums = np.minimum(self._whole_sums, _SUM_LIMITS)
        self.sums = dict(zip(_SUMS, sums.T, strict=True))
        self.top_rank_slots = traits.SLOTS_OF_RANK[outlook.rank]
        shares = outlook.others.share[outlook.decision[:, None], self.top_rank_slots]
        self.top_rank_share = self._in_other_colors(shares)
        self._read_the_follower()
        self._read_the_victim()
        self._put_colors_in_order()

    def rows(self) -> Array:
        """Return all the inputs, [move, column]."""
        return side_by_side([column for part in self.parts().values() for column in part.values()])

    def parts(self) -> dict[str, Columns]:
        """Return the inputs by what they are about."""
        outlook = self.outlook
        has_stacks = (outlook.tables["in_play"] @ _HITS_HARD_OR_BACK).any()
        stacks = self._if(has_stacks or outlook.to_victim.max() > 16, Description._stacks)
        searches = self._if(outlook.searches.any(), Description._searches)
        limit = self._if(outlook.has_limit.any(), Description._limit)
        return {
            "card": self._card() | stacks | self._big_hand(),
            "bluff": self._bluff(),
            "own colours": self._own_colors(),
            "their colours": self._their_colors(),
            "unseen": self._unseen(),
            "points": self._points(),
            "sizes": self._sizes() | searches | limit,
            "table": self._table(),
        }

    def in_color_order(self, values: Array) -> Array:
        """Put the colours of a [move, colour] or [move, suit] array in each move's own order."""
        return values[:, :WILD].take(self._color_order)

    def of_top_rank(self, hands: Array) -> Array:
        """Take from [move, slot] the cards of the rank left on top, as [move, colour]."""
        cards: Array = hands[self.outlook.move[:, None], self.top_rank_slots]
        return cards

    def _if(self, applies: bool | np.bool_, describe: Describer) -> Columns:
        """Return some columns, without the work where they would all be 0."""
        return describe(self) if applies else _zeros(describe, len(self.outlook.move))

    def _in_other_colors(self, values: Array) -> Array:
        """Sum [move, colour] over the colours that the move does not leave in play."""
        sums: Array = values.sum(1) - values[self.outlook.move, self.outlook.color]
        return sums

    def _read_the_follower(self) -> None:
        outlook, others = self.outlook, self.outlook.others
        follower = outlook.decision, outlook.follower
        self.follower_may_hold = others.may_hold[follower]
        self.follower_likely = others.likely[follower]
        self.follower_known_top_rank = self.of_top_rank(others.known[follower]).sum(1)
        if (giving := np.flatnonzero(outlook.gives_to_next)).size:
            given = outlook.hand_before_moving
            self.follower_likely[giving] = given[giving] @ traits.IN_SUIT
            self.follower_may_hold[giving] = self.follower_likely[giving] > 0
            self.follower_known_top_rank[giving] = self.of_top_rank(given)[giving].sum(1)

    def _read_the_victim(self) -> None:
        outlook, others = self.outlook, self.outlook.others
        victim = outlook.decision, outlook.victim
        answer_share = overlap(others.share[outlook.decision], outlook.answers)
        may_answer = 1 - np.maximum(1 - answer_share, 0) ** others.unknown[victim]
        has_known_answer = overlap(others.known[victim], outlook.answers) > 0
        self.may_be_answered = np.maximum(may_answer, has_known_answer)

    def _put_colors_in_order(self) -> None:
        outlook = self.outlook
        weight = self.lengths + 0.1 * self.actions + 0.01 * self.follower_may_hold[:, :WILD]
        weight[outlook.move, outlook.color] = np.inf
        order = np.argsort(-weight, 1, kind="stable")
        self._color_order = order + WILD * outlook.move[:, None]  # as `take` counts: row by row

    def _card(self) -> Columns:
        """Describe what the move does, and what kinds of card it keeps."""
        outlook, sums, moves = self.outlook, self.sums, self.outlook.moves
        is_wild, keeps_hand = IS_WILD[outlook.card], ~outlook.moves_hands
        changes_color = outlook.color != outlook.color_before
        changes_rank = outlook.rank != traits.RANK[outlook.top_before]
        must_match = outlook.is_play & (is_wild == 0) & ~outlook.is_attacked
        leaves_one = outlook.is_play & (outlook.cards_left == 1)
        leaves_a_wild = outlook.rank == traits.NO_RANK
        stoppers = sums["skips"] + sums["coloured draw cards"] + sums["wilds that stop"]
        free_plays = sums["wilds that go again"] + outlook.is_duel * (stoppers + sums["reverses"])
        runs_out = moves["runs_out"] * keeps_hand
        kept = dict(sums)
        kept["plain cards"] = sums["plain cards"] / 4
        kept["numbers that move hands"] = (
            sums["numbers that move hands"] * outlook.rule["numbers move hands"]
        )
        return {
            **{f"is a {kind}": is_it for kind, is_it in outlook.is_kind.items()},
            "wild": is_wild,
            "stops the next": outlook.stops,
            "turns the play": outlook.reverses,
            "keeps the turn": outlook.keeps_turn,
            "sends cards": np.minimum(outlook.to_victim, 16) / 4,
            "gives each": outlook.to_each / 3,
            "moves hands": outlook.moves_hands,
            "leaves an action on top": _IS_ACTION[self.top_rank_slots[:, 0]] * ~leaves_a_wild,
            "leaves a wild on top": leaves_a_wild,
            "changes colour": changes_color,
            "mismatch": must_match & changes_color & changes_rank,
            "silent": leaves_one & (moves["uno"] == 0) & keeps_hand,
            "goes on to run out": runs_out * outlook.keeps_turn,
            "could run out": runs_out,
            "colours to run out from": moves["runs_from"] * keeps_hand / 4,
            **{f"keeps {name}": count for name, count in kept.items()},
            "keeps a wild": np.minimum(sums["wilds"], 1),
            "keeps few plain cards": _at_most(sums["plain cards"], 0, 1, 2, 3),
            "keeps few turns' play": _at_most(outlook.sizes[:, MOVER] - free_plays, 1, 2, 3),
            "keeps answers": np.minimum(overlap(outlook.hand, outlook.answers), 2),
        }

    def _stacks(self) -> Columns:
        """Describe large attacks, those that hit their own player, and what could meet one."""
        outlook = self.outlook
        own_answer = strongest(outlook.hand * outlook.answers)
        takes_it = outlook.hits_itself & (own_answer == 0)
        return {
            "sends many": beyond(outlook.to_victim, 16),
            "hits itself": outlook.hits_itself,
            "hits itself and must draw": takes_it * np.log1p(outlook.to_victim) / 2,
            "hits itself and can answer": outlook.hits_itself * own_answer / 6,
            "goes out and is not hit": outlook.escapes_itself,
            "spends a large draw card": beyond(traits.ADDS_TO_A_STACK[outlook.card], 4),
            "keeps a large draw card": beyond(strongest(outlook.hand), 4),
            "keeps a large answer": beyond(own_answer, 4),
        }

    def _big_hand(self) -> Columns:
        """Describe what a big hand has too much of for the other inputs, and its ways out."""
        outlook = self.outlook
        more = dict(zip(_SUMS, beyond(self._whole_sums, _SUM_LIMITS).T, strict=True))
        many = ("wilds", "plain cards", "skips", "coloured draw cards", "fours dealt by wilds")
        movers = np.minimum(outlook.hand @ _SWAPS_AND_PASSES, 2)
        return {
            **{f"keeps many {name}": more[name] for name in many},
            "could shed": np.log1p(largest_shed(outlook.hand)) / 2,
            "keeps numbers that swap or pass": movers * outlook.rule["numbers move hands"][:, None],
        }

    def _bluff(self) -> Columns:
        outlook = self.outlook
        can_be_challenged = outlook.moves["can_be_challenged"] > 0
        lengths_before = outlook.hand_before @ _IN_COLOR
        could_follow = lengths_before[outlook.decision, outlook.color_before] > 0
        return {
            "can be challenged": can_be_challenged,
            "is a bluff": can_be_challenged & could_follow,
        }

    def _own_colors(self) -> Columns:
        """Describe the colours of the hand that the move leaves."""
        outlook, lengths = self.outlook, self.in_color_order(self.lengths)
        of_top_rank = self.of_top_rank(outlook.hand)
        can_follow = np.minimum(lengths[:, IN_PLAY] + self._in_other_colors(of_top_rank), 1)
        is_held = np.minimum(outlook.hand, 1)  # [move, slot]
        colors_of_rank = is_held @ traits.OF_RANK  # [move, rank]
        # A link is a card whose rank is held in another colour too.
        has_other_color = np.clip(colors_of_rank - 1, 0, 1) @ traits.OF_RANK.T  # [move, slot]
        links = (is_held * has_other_color) @ _IN_COLOR
        numbers = np.minimum(outlook.hand @ _PLAIN_OF_RANK, 1).sum(1)  # different ones
        spare_numbers = np.clip(self.sums["plain cards"] - numbers, 0, 4)
        # For each card that another seat could leave on top: whether the hand has one to go on it.
        matches_color = np.minimum(self.lengths, 1) @ _IN_COLOR.T
        matches_rank = np.minimum(colors_of_rank, 1) @ traits.OF_RANK.T
        matches = np.maximum(matches_color, matches_rank)
        return {
            "length": np.minimum(lengths, 6) / 3,
            "long": beyond(lengths, 6),
            "held": np.minimum(lengths, 1),
            "two held": np.clip(lengths - 1, 0, 1),
            "actions": np.minimum(self.in_color_order(self.actions), 3) / 2,
            "draw cards": np.minimum(self.in_color_order(self.draw_cards), 2),
            "links": np.minimum(self.in_color_order(links), 4) / 2,
            "of the top's rank": np.minimum(self.in_color_order(of_top_rank), 1),
            "can follow": can_follow,
            "can follow itself": can_follow * outlook.keeps_turn,
            "covers": overlap(matches, outlook.others.share[outlook.decision]),
            "numbers": numbers / 4,
            "numbers to lay together": spare_numbers * outlook.rule["numbers go together"] / 2,
        }

    def _their_colors(self) -> Columns:
        """Describe what the near seats may hold."""
        outlook, others = self.outlook, self.outlook.others
        # Indexes into the arrays of [decision, near].
        follower = outlook.decision, outlook.follower
        last = outlook.decision, outlook.last
        leans = outlook.tables["clues"][:, :, LEANS:LACKED]

        # To switch is to change the colour with a card of the top's rank.
        could_switch = others.could_be[(*follower, SUITS + outlook.rank)] * ~outlook.gives_to_next
        may_switch = np.maximum(
            1 - (1 - self.top_rank_share) ** could_switch, self.follower_known_top_rank > 0
        )
        may_hold = self.in_color_order(self.follower_may_hold)
        lacks_color = 1 - may_hold[:, IN_PLAY]
        is_stuck = lacks_color * (1 - may_switch) * ~outlook.keeps_turn
        size = np.maximum(outlook.size_at(outlook.place_of(outlook.follower)), 1)
        return {
            "follower may hold": may_hold,
            "follower's share": self.in_color_order(self.follower_likely) / size[:, None] * 2,
            "follower leans": self.in_color_order(leans[follower]),
            "follower may hold a wild": self.follower_may_hold[:, WILD],
            "follower may switch": may_switch,
            "follower is stuck": is_stuck,
            "follower is stuck near the end": is_stuck / size,
            "follower must switch": lacks_color * may_switch,
            "last may hold": self.in_color_order(others.may_hold[last]),
            "last leans": self.in_color_order(leans[last]),
            "may be answered": self.may_be_answered,
        }

    def _unseen(self) -> Columns:
        """Describe the cards that are in no known place."""
        others, decision = self.outlook.others, self.outlook.decision
        shares = self.in_color_order(others.suit_share[decision])
        of_top_rank = others.unseen[decision[:, None], self.top_rank_slots]
        actions = (others.share @ _ACTION_IN_COLOR)[decision]
        fitting = shares[:, IN_PLAY] + self.top_rank_share + others.suit_share[decision, WILD]
        return {
            "of the top's rank": np.minimum(self.in_color_order(of_top_rank), 2) / 2,
            "share": shares * 8 - 2,
            "actions": self.in_color_order(actions) * 16 - 1,
            "a draw fits": fitting * 4 - 1.5,
        }

    def _points(self) -> Columns:
        """Describe the points in the hands. All is 0 where points do not count."""
        outlook, points_count = self.outlook, self.outlook.points_count
        usual_card = outlook.worth(outlook.others.share)[outlook.decision]
        own_points = outlook.worth(outlook.hand, outlook.decision) + outlook.to_mover * usual_card
        held = np.minimum(own_points, 400) * points_count / 100
        rivals_cards = (outlook.sizes * outlook.tables["is_rival"][outlook.decision]).sum(1)
        of_those_out = outlook.tables["seats_out"][outlook.decision] * np.float32(OUT_POINTS)
        rivals_points = rivals_cards * usual_card + of_those_out
        return {
            "held": held,
            "many held": beyond(own_points / 50, 8) * points_count,
            "held at stake": held * np.minimum(outlook.at_stake, 4) / 2,
            "laid": np.minimum(outlook.points_laid, 100) * points_count / 50,
            "rivals hold": np.log1p(rivals_points * points_count / 100),
        }

    def _sizes(self) -> Columns:
        """Describe the sizes of the hands after the move."""
        outlook, move = self.outlook, self.outlook.move
        is_rival = outlook.tables["is_rival"][outlook.decision]  # [move, place]
        # The nearest rival is the one nearest to going out.
        nearest = np.where(is_rival > 0, outlook.sizes, np.inf).argmin(1)
        places = {
            "follower": outlook.place_of(outlook.follower),
            "victim": outlook.place_of(outlook.victim),
            "last": outlook.place_of(outlook.last),
            "nearest rival": nearest,
        }
        opposite = outlook.seats // 2
        has_partner = is_rival[move, opposite] == 0
        takes_a_hand = outlook.source != MOVER
        own_size = outlook.sizes[:, MOVER]
        columns = {
            "own at most": _at_most(own_size, 0, 1, 2, 3, 4, 6),
            "own": np.log1p(own_size) - 1.5,
            "follower at most": _at_most(outlook.size_at(places["follower"]), 1, 2, 3, 5),
            "victim had": 1 / np.maximum(outlook.sizes_before_drawing[move, places["victim"]], 1),
            "nearest rival at most": _at_most(outlook.size_at(nearest), 1, 2),
            "nearest rival's place": nearest / outlook.seats,
            "partner": has_partner / np.maximum(outlook.size_at(opposite), 1),
            "lays more": np.clip(outlook.cards_laid - 1, 0, 6) / 2,
            "draws": np.minimum(outlook.to_mover, 16) / 4,
            "lays many": beyond(outlook.cards_laid, 7),
            "draws many": beyond(outlook.to_mover, 16),
            "takes a partner's hand": takes_a_hand & (is_rival[move, outlook.source] == 0),
        }
        if_out = outlook.tables["if_out"]
        for name, place in places.items():
            size = outlook.size_at(place)
            columns[name] = np.log1p(size) - 1.5
            columns[f"{name}'s threat"] = 1 / np.maximum(size, 1)
            columns[f"if {name} goes out"] = if_out[outlook.decision, place]
        return columns

    def _searches(self) -> Columns:
        """Describe a draw that goes on until a colour comes, or a card that fits."""
        outlook = self.outlook
        length = np.log1p(1 / outlook.finds)
        likeliest = outlook.others.suit_share[outlook.decision, :WILD].max(1)
        falls_short = np.maximum(likeliest - outlook.finds, 0)
        return {
            "leaves no colour": outlook.leaves_no_color,
            "a roulette's victim draws": length * outlook.leaves_no_color,
            "draws for the colour named": length * outlook.names_for_roulette,
            "names a scarcer colour": falls_short * outlook.names_for_roulette * 10,
            "draws until a fit": length * outlook.draws_until_fit,
        }

    def _limit(self) -> Columns:
        """Describe how near the hands are to the limit. All is 0 where they have none."""
        outlook, move, has_limit = self.outlook, self.outlook.move, self.outlook.has_limit
        before = outlook.tables["sizes"].astype(np.float32)[outlook.decision]  # [move, place]
        is_rival = outlook.tables["is_rival"][outlook.decision]
        places = {
            "own": np.full_like(move, MOVER),
            "follower": outlook.place_of(outlook.follower),
            "victim": outlook.place_of(outlook.victim),
            "last": outlook.place_of(outlook.last),
            "fullest rival": (outlook.final_sizes * is_rival).argmax(1),
        }
        columns = {}
        for name, place in places.items():
            columns[f"{name} was near the limit"] = nearness(before[move, place], has_limit)
            after = outlook.final_sizes[move, place]
            columns[f"{name} is near the limit"] = nearness(after, has_limit)
            columns[f"{name} is knocked out"] = outlook.chance_out[move, place]
        rivals_out = (outlook.chance_out * is_rival).sum(1)
        victim_out = columns["victim is knocked out"] * ~outlook.hits_itself
        # An answer adds at least as much as the card that it answers, under most rules.
        comes_back = outlook.to_victim + traits.ADDS_TO_A_STACK[outlook.card]
        if_answered = outlook.sizes_before_drawing[:, MOVER] + comes_back
        return columns | {
            "rivals knocked out": rivals_out,
            "is the last one in": np.clip(rivals_out - is_rival.sum(1) + 1, 0, 1) * has_limit,
            "knocks out unanswered": victim_out * (1 - self.may_be_answered),
            "near the limit if answered": nearness(if_answered, has_limit * self.may_be_answered),
        }

    def _table(self) -> Columns:
        """Describe what is the same for every move of a decision. It is worked out once."""
        outlook, tables, others = self.outlook, self.outlook.tables, self.outlook.others
        seats, turn, clues = tables["seats"].astype(int), tables["turn"], tables["clues"]
        could_follow, lean, was_just_drawn = tables["suspicion"].T
        could_follow = np.clip(could_follow, 0, others.unknown[:, PREVIOUS])
        next_size = np.maximum(tables["sizes"][:, 1], 1)
        columns = {
            **dict(zip(outlook.rule, tables["rules"].T, strict=True)),
            "seats are": seats[:, None] == np.arange(2, 5),
            "seats": 2 / seats,
            "results": tables["pictured"] - _USUAL_RESULTS,  # beyond a usual win or loss
            "own turn": turn == MOVER,
            "the turn is next": turn == 1,
            "the turn is previous": turn == seats - 1,
            "has drawn": tables["drawn"],
            "attack": tables["attacked"],
            "attack total": np.minimum(tables["attack_total"], 16) / 4,
            "attack is large": beyond(tables["attack_total"], 16),
            "attack hit its own player": tables["own_attack"],
            "roulette": tables["spinning"],
            "seats out": tables["seats_out"] / 2,
            "attacker could follow": 1 - 0.75**could_follow,
            "attacker leaned": lean,
            "attacker had drawn": was_just_drawn,
            "draw pile": np.minimum(tables["draw_size"], 30) / 30,
            "can be caught": tables["exposed"],
            "drew lately": np.minimum(clues[:, :, DREW], 4) / 2,
            "bluffed or challenged": clues[:, :, BLUFFED],
            "next hand is known": 1 - others.unknown[:, NEXT] / next_size,
            "next is known to hold": np.minimum(others.known[:, NEXT] @ _WILD_AND_BURDEN, 3),
            "unseen wilds": others.suit_share[:, WILD] * 8,
            "unseen cards deal": others.share @ BURDEN * 2,
            "unseen cards move hands": others.share @ _SWAPS_OR_SHUFFLES * 20,
            "unseen cards send back": others.share @ traits.SENDS_BACK * 20,
            "unseen cards spin, turn and hit, or shed": others.share @ _RARE_EFFECTS * 15,
        }
        return {name: values[outlook.decision] for name, values in columns.items()}
