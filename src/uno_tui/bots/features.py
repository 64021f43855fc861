"""What the hard bot looks at in a move. scripts/tune_bots.py gives each feature its weight.

An extra wild has no weights of its own: it is told in the features of the cards that do the like.
"""

from collections import Counter

from uno_tui.bots.base import fits, hand_after, keeping_a_finish, silent_plays
from uno_tui.bots.beliefs import Beliefs
from uno_tui.bots.runs import KEEPERS, LONGEST, can_run_out
from uno_tui.core import house_rules as house
from uno_tui.core.cards import COLOR_OF, COLORS, EFFECT_OF, FITTING, RANK_OF, Card, Color, Rank
from uno_tui.core.legal import moves_hands
from uno_tui.core.moves import Move, split_hand
from uno_tui.core.view import View

Features = dict[str, float]


def candidates(view: View) -> list[Move]:
    """The moves worth weighing. Whether to challenge is a matter of odds, and settled apart."""
    others = ("color", "draw", "pass", "accept")
    options = silent_plays(view) + [move for move in view.legal_moves if move.kind in others]
    return keeping_a_finish(view, options)


def keeps_the_turn(view: View, card: Card) -> bool:
    return card in KEEPERS[len(view.sizes) == 2]


def follower_of(view: View, card: Card | None) -> int:
    """The next other seat to play a card, if no attack is answered."""
    steps = 1
    if card and len(view.sizes) > 2:
        if EFFECT_OF[card].reverses:
            steps = -1
        elif EFFECT_OF[card].stops_the_next:
            steps = 2
    return (view.seat + view.direction * steps) % len(view.sizes)


def _main_effect(rank: Rank) -> str | None:
    if rank.wild:
        return "challengeable" if rank.challengeable else "wild"
    if rank.attack is not None:
        return "forces_draw" if rank.attack else "skips"
    return "reverses" if rank.reverses else None


def _fewer(cards: int) -> float:
    """Cards that leave the hand besides the one played: swapped away, shed or laid with it."""
    return max(-6, min(6, cards)) / 3


class Situation:
    def __init__(self, view: View, beliefs: Beliefs) -> None:
        self.view, self.beliefs = view, beliefs
        self.held = Counter(COLOR_OF[card] for card in view.hand)
        self.ranks = Counter(RANK_OF[card] for card in view.hand)
        self.fewest = min(size for seat, size in enumerate(view.sizes) if seat != view.seat)

    def _seat(self, steps: int) -> int:
        return (self.view.seat + self.view.direction * steps) % len(self.view.sizes)

    def of(self, move: Move) -> Features:
        view = self.view
        if move.card:
            return self._of_play(move, move.card)
        if move.color:
            return self._of_color(list(view.hand), RANK_OF[view.top], move.color, self._seat(1))
        if view.attack:
            return {"accept": 1, "accept_total": view.attack.total / 4}
        if move.kind == "pass":
            return {"keep": 1, "keep_near_end": 1 / self.fewest}
        return {
            "draw": 1,
            "draw_near_end": 1 / self.fewest,
            "draw_near_own_end": 1 / len(view.hand),
            "draw_to_match": house.DRAW_TO_MATCH in view.rules,
        }

    def _of_play(self, move: Move, card: Card) -> Features:
        view, name = self.view, RANK_OF[card]
        rank, color = EFFECT_OF[card], move.color or COLOR_OF[card]
        assert color
        beneath, rest = split_hand(view.hand, move)
        if not rest:
            return {"goes_out": 1}
        if rank.wild and rank.moves_hands:
            return self._of_new_hand(move, rest, name, color)
        if keeps_the_turn(view, card):
            found = self._of_another_turn(rest, name, color)
        else:
            found = self._of_color(rest, name, color, follower_of(view, card))
        threat, own_end = 1 / view.sizes[self._seat(1)], 1 / len(rest)
        if kind := _main_effect(rank):
            found |= {kind: 1, f"{kind}_threat": threat, f"{kind}_near_own_end": own_end}
        if rank.wild:
            found["spare_wild"] = self.held[None] > 1
            found["deals"] = 1 + 2 * threat if rank.deals or rank.hits_all else 0
            if rank.stops_the_next and not rank.challengeable:
                found |= {"forces_draw": 1, "forces_draw_threat": threat}
            found["bluff"] = rank.challengeable and self.held[view.color] > 0
        else:
            found["same_rank_held"] = self.ranks[name] > 1
            found["twin_held"] = card in rest
            found["last_of_color"] = self.held[color] == 1
            found["changes_color"] = color != view.color
            found["sends_back"] = rank.sends_back or (
                rank.reverses and house.REVERSE_BACK in view.rules
            )
            found["mismatch"] = not view.attack and not fits(view, card)
        found["points"] = rank.points / 50
        found["points_near_end"] = rank.points / 50 / self.fewest
        if moves_hands(view.rules, card, len(view.hand)):
            taken = view.sizes[self._seat(-1) if move.swap is None else move.swap]
            found["cards_swapped_away"] = _fewer(len(rest) - taken)
        elif beneath:
            found["cards_swapped_away"] = _fewer(len(beneath))
        return found

    def _of_new_hand(self, move: Move, rest: list[Card], rank: str, color: Color) -> Features:
        """A wild that gives the hand away: the colour is for the one that comes in its place."""
        follower = self._seat(1)
        if move.swap is None:
            found = self._of_color(rest, rank, color, follower)
        else:
            lacks = 1 - self.beliefs.holds(follower, color)
            if move.swap == follower:
                lacks = self.held[color] == 0
            held = self.beliefs.holds(move.swap, color)
            found = {"color_can_follow": held, "lacks": lacks, "stuck": lacks}
        return found | {
            "wild": 1,
            "cards_swapped_away": _fewer(len(rest) - hand_after(self.view, move)),
        }

    def _of_color(self, rest: list[Card], rank: str, color: Color, follower: int) -> Features:
        """What leaving this rank and colour on top does for us, and to whoever plays next."""
        beliefs, threat = self.beliefs, 1 / self.view.sizes[follower]
        own = [card for card in rest if COLOR_OF[card] == color]
        stuck = 1 - beliefs.can_match(follower, rank, color)
        lacks = 1 - beliefs.holds(follower, color)
        twins = sum(beliefs.unseen.get(f"{other}-{rank}", 0) for other in COLORS if other != color)
        return {
            "color_held": min(len(own), 4) / 2,
            "color_share": len(own) / len(rest),
            "color_can_follow": bool(own),
            "color_actions": any(EFFECT_OF[card].points == 20 for card in own),
            "color_unseen": 4 * beliefs.in_suit[COLORS.index(color)] / max(1, sum(beliefs.in_suit)),
            "rank_unseen": twins / 6,
            "rank_unseen_if_lacks": twins / 6 * lacks,
            "stuck": stuck,
            "stuck_threat": stuck * threat,
            "lacks": lacks,
            "lacks_and_held": lacks * min(len(own), 3) / 2,
            "follower_threat": threat,
        }

    def _of_another_turn(self, rest: list[Card], rank: str, color: Color) -> Features:
        follow_ups = [card for card in rest if card in FITTING[rank, color]]
        plain = [card for card in follow_ups if COLOR_OF[card]]
        return {
            "again": 1,
            "again_follows": bool(plain),
            "again_follows_wild": bool(follow_ups) and not plain,
            "again_chains": any(keeps_the_turn(self.view, card) for card in plain),
            "again_color_held": min(3, sum(COLOR_OF[card] == color for card in rest)) / 2,
            "again_goes_out": len(rest) <= LONGEST and can_run_out(self.view, rest, rank, color),
        }
