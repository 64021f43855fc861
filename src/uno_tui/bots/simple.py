"""The bots that need no memory of the round."""

from collections import Counter

from uno_tui.bots.base import (
    CARD,
    COLOR,
    RISK,
    BaseBot,
    hand_after,
    honest_plays,
    keeping_a_finish,
    play_nothing,
    silent_plays,
)
from uno_tui.core import house_rules as house
from uno_tui.core import moves
from uno_tui.core.cards import COLOR_OF, EFFECT_OF, holds_color
from uno_tui.core.moves import Move
from uno_tui.core.view import View


class RandomBot(BaseBot):
    """The measuring baseline: any playable card, any colour, no bluffs and no challenges."""

    def decide(self, view: View) -> Move:
        legal = view.legal_moves
        if len(legal) == 2 and legal[0].card and not legal[1].card and not view.rules:
            return legal[0]  # the commonest choice by far: one coloured card, or none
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
        held = Counter(COLOR_OF[card] for card in view.hand)
        if view.phase == "color":
            return max(moves.NAME_COLOR, key=lambda move: held[move.color])
        plays = keeping_a_finish(view, honest_plays(view))
        if (
            not plays
            and house.NO_STICKERS in view.rules
            and self.roll(view, RISK) < self.mismatches
        ):
            plays = silent_plays(view)
        if view.extras and _can_wait(view):
            plays = [move for move in plays if not _is_a_bad_trade(view, move)]
        if not plays:
            return moves.CHALLENGE if self._doubts(view) else play_nothing(view)
        if len(plays) == 1:
            return plays[0]

        def appeal(move: Move) -> tuple[int, ...]:
            assert move.card
            rank = EFFECT_OF[move.card]
            return (
                -hand_after(view, move),
                not rank.wild,
                not rank.challengeable,
                rank.stops_the_next or rank.reverses or rank.again,
                held[move.color or COLOR_OF[move.card]],
                rank.points,
            )

        # Equal plays are chosen by chance, so that two such bots cannot repeat each other for ever.
        appeals = {move: appeal(move) for move in plays}
        best = max(appeals.values())
        return self.pick(view, CARD, [move for move in plays if appeals[move] == best])

    def _doubts(self, view: View) -> bool:
        if not view.attack or moves.CHALLENGE not in view.legal_moves:
            return False
        return view.sizes[view.attack.seat] >= 5 and self.roll(view, RISK) < self.challenges


def _can_wait(view: View) -> bool:
    return moves.DRAW in view.legal_moves or moves.PASS in view.legal_moves


def _is_a_bad_trade(view: View, move: Move) -> bool:
    """A wild that moves hands, and leaves more cards than drawing would."""
    return bool(move.color) and hand_after(view, move) > len(view.hand) + 1


class EasyBot(BaseBot):
    """For children: it plays loosely, overlooks a card now and then, and often forgets."""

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
        forms = [m for m in plays if m.card == move.card and m.color and m.swap == move.swap]
        held = [m for m in forms if holds_color(view.hand, m.color)]
        return self.pick(view, COLOR, held or [move])
