"""The bots that make no guesses about the other hands."""

from collections import Counter

from uno_tui.bots.base import CARD, COLOR, RISK, BaseBot
from uno_tui.bots.plays import (
    backfires,
    hand_size_after,
    honest_plays,
    keeping_a_finish,
    play_nothing,
    silent_plays,
)
from uno_tui.bots.roulette import soonest_color
from uno_tui.bots.tracker import CardTracker
from uno_tui.core import house_rules as house
from uno_tui.core import moves
from uno_tui.core.cards import COLOR_OF, EFFECT_OF, Color, holds_color
from uno_tui.core.moves import Move
from uno_tui.core.view import View, is_spinning

_WILDS_THAT_MOVE_HANDS = frozenset(
    card for card, rank in EFFECT_OF.items() if rank.wild and rank.moves_hands
)
_MAY_BACKFIRE = frozenset(card for card, rank in EFFECT_OF.items() if rank.reverses and rank.attack)


class RandomBot(BaseBot):
    """The measuring baseline: any playable card, any colour, no bluffs and no challenges."""

    def decide(self, view: View) -> Move:
        legal = view.legal_moves
        is_one_card_or_none = len(legal) == 2 and legal[0].card and not legal[1].card
        if is_one_card_or_none and not view.game.rules:
            return legal[0]  # the commonest choice by far
        if view.phase == "color":
            return self.pick(view, COLOR, moves.NAME_COLOR)
        plays = honest_plays(view)
        if len(plays) < 2:
            return plays[0] if plays else play_nothing(view)
        return self.any_play(view, plays)


class NormalBot(BaseBot):
    """A sensible person: keeps wilds, follows its longest colour, gets rid of actions first."""

    calls = 0.85
    calls_late = 0.25
    catches = 0.65
    jumps_in = 0.6
    challenges = 0.2  # of the Wild Draw Fours played from a big hand
    mismatches = 0.25  # of the chances to slip a mismatch in

    def decide(self, view: View) -> Move:
        if view.phase == "color":
            if is_spinning(view):
                return soonest_color(view, CardTracker(view))
            held = _count_colors(view)
            return max(moves.NAME_COLOR, key=lambda move: held[move.color])
        plays = keeping_a_finish(view, honest_plays(view))
        may_mismatch = not plays and house.NO_STICKERS in view.rules
        if may_mismatch and self.roll(view, RISK) < self.mismatches:
            plays = silent_plays(view)
        if not _WILDS_THAT_MOVE_HANDS.isdisjoint(view.hand) and _can_wait(view):
            plays = [move for move in plays if not _is_a_bad_trade(view, move)]
        if not _MAY_BACKFIRE.isdisjoint(view.hand):
            plays = [move for move in plays if not backfires(view, move)]
        if not plays:
            return moves.CHALLENGE if self._doubts(view) else play_nothing(view)
        if len(plays) == 1:
            return plays[0]
        held, points_of = _count_colors(view), view.game.edition.points_of

        def appeal(move: Move) -> tuple[int, ...]:
            """Rank a play. Each item counts only between plays that are equal in those above."""
            assert move.card
            rank = EFFECT_OF[move.card]
            return (
                -hand_size_after(view, move),
                not rank.wild,
                not rank.challengeable,
                rank.stops_the_next or rank.reverses or rank.again,
                held[move.color or COLOR_OF[move.card]],
                points_of[move.card],
            )

        # Equal plays are chosen by chance, so that two such bots cannot repeat each other for ever.
        appeals = {move: appeal(move) for move in plays}
        best = max(appeals.values())
        return self.pick(view, CARD, [move for move in plays if appeals[move] == best])

    def _doubts(self, view: View) -> bool:
        """Whether it challenges. It suspects only a big hand."""
        if not view.attack or moves.CHALLENGE not in view.legal_moves:
            return False
        return view.sizes[view.attack.seat] >= 5 and self.roll(view, RISK) < self.challenges


def _count_colors(view: View) -> Counter[Color | None]:
    return Counter(map(COLOR_OF.__getitem__, view.hand))


def _can_wait(view: View) -> bool:
    return moves.DRAW in view.legal_moves or moves.PASS in view.legal_moves


def _is_a_bad_trade(view: View, move: Move) -> bool:
    """Whether a wild that moves hands would leave more cards than drawing would."""
    return bool(move.color) and hand_size_after(view, move) > len(view.hand) + 1


class EasyBot(BaseBot):
    """A bot for children: it plays loosely, overlooks a card now and then, and often forgets."""

    calls = 0.55
    calls_late = 0.1
    catches = 0.15
    jumps_in = 0.15
    overlooks = 0.08

    def decide(self, view: View) -> Move:
        if view.phase == "color":
            return self.pick(view, COLOR, moves.NAME_COLOR)
        plays = honest_plays(view)
        overlooked = moves.DRAW in view.legal_moves and self.roll(view, RISK) < self.overlooks
        if not plays or (overlooked and len(view.hand) > 1):
            return play_nothing(view)
        move = self.any_play(view, plays)
        # It does know to name a colour that it holds.
        ways = [
            play
            for play in plays
            if play.card == move.card and play.color and play.swap == move.swap
        ]
        held = [play for play in ways if holds_color(view.hand, play.color)]
        return self.pick(view, COLOR, held or [move])
