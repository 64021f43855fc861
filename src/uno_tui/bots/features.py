"""What the hard bot looks at in a move. scripts/tune_bots.py gives each feature its weight.

An extra wild has no weights of its own: it is given the features of the cards that do the same.
"""

from collections import Counter
from functools import lru_cache

from uno_tui.bots.beliefs import Beliefs
from uno_tui.bots.dangers import Dangers
from uno_tui.bots.dangers import Features as Features
from uno_tui.bots.plays import (
    backfires,
    fits,
    hand_size_after,
    keeping_a_finish,
    seat_ahead,
    silent_plays,
    victim_of,
)
from uno_tui.bots.runs import KEEP_THE_TURN, LONGEST_RUN, can_run_out
from uno_tui.core import house_rules as house
from uno_tui.core.cards import COLOR_OF, COLORS, EFFECT_OF, FITTING, RANK_OF, Card, Color, Rank
from uno_tui.core.edition import Edition
from uno_tui.core.legal import moves_hands
from uno_tui.core.moves import Move, split_hand
from uno_tui.core.view import View, is_duel, seat_after

_ACTION_POINTS = 20  # the weights were tuned with a coloured action card told by its points
_WILD_POINTS = 50  # and with no card worth more
_MOST_OF_A_RANK = 6  # and with no more of a rank than this in three colours


def candidates(view: View) -> list[Move]:
    """Return the moves worth weighing. Whether to challenge is settled apart, by its odds."""
    others = ("color", "draw", "pass", "accept")
    options = silent_plays(view) + [move for move in view.legal_moves if move.kind in others]
    return keeping_a_finish(view, options)


def keeps_the_turn(view: View, card: Card) -> bool:
    return card in KEEP_THE_TURN[is_duel(view)]


def follower_of(view: View, card: Card | None) -> int:
    """Return the next other seat to play after this card, if no attack is answered."""
    if not card or is_duel(view):
        return seat_after(view, view.seat)
    steps = 2 if EFFECT_OF[card].stops_the_next else 1
    return seat_ahead(view, -steps if EFFECT_OF[card].reverses else steps)


@lru_cache(maxsize=64)
def _dearest(edition: Edition) -> int:
    """Return the points that a card's are measured against."""
    return max(_WILD_POINTS, *(edition.points_of[card] for card in edition.deck))


def _main_effect(rank: Rank) -> str | None:
    """Return the name that a rank's features go by, or None for a plain card."""
    if rank.wild:
        return "challengeable" if rank.challengeable else "wild"
    if rank.attack is not None:
        return "forces_draw" if rank.attack else "skips"
    if rank.again:
        return "skips"
    return "reverses" if rank.reverses else None


def _cards_lost(cards: int) -> float:
    """Scale the number of cards that leave the hand besides the one played, to a feature."""
    return max(-6, min(6, cards)) / 3


class Situation:
    """One decision, ready to give the features of each of its moves."""

    def __init__(self, view: View, beliefs: Beliefs) -> None:
        self.view, self.beliefs = view, beliefs
        self.held = Counter(COLOR_OF[card] for card in view.hand)
        self.ranks = Counter(RANK_OF[card] for card in view.hand)
        self.smallest_other_hand = min(
            size for seat, size in enumerate(view.sizes) if size and seat != view.seat
        )
        self._edition = view.game.edition
        self._dearest = _dearest(self._edition)
        self._dangers = Dangers(view, beliefs) if house.MERCY in view.rules else None

    def features(self, move: Move) -> Features:
        """Return the features of a move. A threat is 1 divided by the size of a hand."""
        found = self._of_play(move, move.card) if move.card else self._of_no_play(move)
        return found | self._dangers.features(move) if self._dangers else found

    def _of_no_play(self, move: Move) -> Features:
        view = self.view
        if move.color:
            return self._of_color(
                list(view.hand), RANK_OF[view.top], move.color, seat_ahead(self.view, 1)
            )
        if view.attack:
            return {"accept": 1, "accept_total": view.attack.total / 4}
        if move.kind == "pass":
            return {"keep": 1, "keep_near_end": 1 / self.smallest_other_hand}
        return {
            "draw": 1,
            "draw_near_end": 1 / self.smallest_other_hand,
            "draw_near_own_end": 1 / len(view.hand),
            "draw_to_match": house.DRAW_TO_MATCH in view.rules,
        }

    def _of_play(self, move: Move, card: Card) -> Features:
        view, rank_id = self.view, RANK_OF[card]
        rank, color = EFFECT_OF[card], move.color or COLOR_OF[card] or self._least_seen_color()
        beneath, left = split_hand(view.hand, move)
        if not left:
            return {"goes_out": 1}
        if rank.wild and rank.moves_hands:
            return self._of_new_hand(move, left, rank_id, color)
        if keeps_the_turn(view, card):
            found = self._of_another_turn(left, rank_id, color)
        else:
            found = self._of_color(left, rank_id, color, follower_of(view, card))
        victim = victim_of(view, card) if rank.attack else seat_after(view, view.seat)
        threat = 1 / view.sizes[victim]
        own_end = 1 / len(left)
        if kind := _main_effect(rank):
            found |= {kind: 1, f"{kind}_threat": threat, f"{kind}_near_own_end": own_end}
        if rank.wild:
            found["spare_wild"] = self.held[None] > 1
            found["deals"] = 1 + 2 * threat if rank.deals or rank.hits_all else 0
            if rank.stops_the_next and not rank.challengeable:
                found |= {"forces_draw": 1, "forces_draw_threat": threat}
            found["bluff"] = rank.challengeable and self.held[view.color] > 0
        else:
            found["same_rank_held"] = self.ranks[rank_id] > 1
            found["twin_held"] = card in left
            found["last_of_color"] = self.held[color] == 1
            found["changes_color"] = color != view.color
            returns_by_rule = rank.only_reverses and house.REVERSE_BACK in view.rules
            found["sends_back"] = rank.sends_back or returns_by_rule
            found["mismatch"] = not view.attack and not fits(view, card)
        if victim == view.seat and backfires(view, move):
            total = (rank.attack or 0) + (view.attack.total if view.attack else 0)
            return {"wild": 1, "accept": 1, "accept_total": total / 4}
        found["points"] = points = self._edition.points_of[card] / self._dearest
        found["points_near_end"] = points / self.smallest_other_hand
        if moves_hands(view.rules, card, len(view.hand)):
            taken = view.sizes[seat_ahead(self.view, -1) if move.swap is None else move.swap]
            found["cards_swapped_away"] = _cards_lost(len(left) - taken)
        elif beneath:
            found["cards_swapped_away"] = _cards_lost(len(beneath))
        return found

    def _least_seen_color(self) -> Color:
        """Return the colour that a roulette's victim is likely to name."""
        return max(COLORS, key=lambda color: self.beliefs.unseen_in_suit[COLORS.index(color)])

    def _of_new_hand(self, move: Move, left: list[Card], rank: str, color: Color) -> Features:
        """Describe a wild that gives the hand away. Its colour is for the hand that comes."""
        follower = seat_ahead(self.view, 1)
        if move.swap is None:
            found = self._of_color(left, rank, color, follower)
        else:
            lacks = 1 - self.beliefs.holds(follower, color)
            if move.swap == follower:
                lacks = self.held[color] == 0
            held = self.beliefs.holds(move.swap, color)
            found = {"color_can_follow": held, "lacks": lacks, "stuck": lacks}
        return found | {
            "wild": 1,
            "cards_swapped_away": _cards_lost(len(left) - hand_size_after(self.view, move)),
        }

    def _of_color(self, left: list[Card], rank: str, color: Color, follower: int) -> Features:
        """Describe what this rank and colour on top do for the bot, and to the follower."""
        beliefs, threat = self.beliefs, 1 / self.view.sizes[follower]
        own = [card for card in left if COLOR_OF[card] == color]
        stuck = 1 - beliefs.can_match(follower, rank, color)
        lacks = 1 - beliefs.holds(follower, color)
        same_rank = sum(
            beliefs.unseen.get(f"{other}-{rank}", 0) for other in COLORS if other != color
        )
        same_rank = min(same_rank, _MOST_OF_A_RANK)
        unseen_of_color = beliefs.unseen_in_suit[COLORS.index(color)]
        return {
            "color_held": min(len(own), 4) / 2,
            "color_share": len(own) / len(left),
            "color_can_follow": bool(own),
            "color_actions": any(EFFECT_OF[card].points == _ACTION_POINTS for card in own),
            "color_unseen": 4 * unseen_of_color / max(1, sum(beliefs.unseen_in_suit)),
            "rank_unseen": same_rank / 6,
            "rank_unseen_if_lacks": same_rank / 6 * lacks,
            "stuck": stuck,
            "stuck_threat": stuck * threat,
            "lacks": lacks,
            "lacks_and_held": lacks * min(len(own), 3) / 2,
            "follower_threat": threat,
        }

    def _of_another_turn(self, left: list[Card], rank: str, color: Color) -> Features:
        """Describe a play after which the bot plays again."""
        follow_ups = [card for card in left if card in FITTING[rank, color]]
        colored = [card for card in follow_ups if COLOR_OF[card]]
        return {
            "goes_again": 1,
            "again_follows": bool(colored),
            "again_follows_wild": bool(follow_ups) and not colored,
            "again_chains": any(keeps_the_turn(self.view, card) for card in colored),
            "again_color_held": min(3, sum(COLOR_OF[card] == color for card in left)) / 2,
            "again_goes_out": len(left) <= LONGEST_RUN
            and can_run_out(self.view, left, rank, color),
        }
