"""Bots that play as `expert` does, but for one bad habit. None asks how the review tells habits."""

from collections import Counter

from uno_tui.bots.expert import ExpertBot
from uno_tui.bots.plays import cards_left, honest_plays, silent_plays, victim_of
from uno_tui.bots.weighing import weigh
from uno_tui.core import moves
from uno_tui.core.cards import COLOR_OF, EFFECT_OF


class Planted(ExpertBot):
    """Plays the best of the moves that its habit leaves it, if there are any."""

    def wanted(self, view, usual):
        return []

    def decide(self, view):
        usual = super().decide(view)
        wanted = self.wanted(view, usual)
        if not wanted or usual in wanted:
            return usual
        (weighed,) = weigh([(view, wanted)])
        return max(weighed, key=lambda one: one.appeal).move


def is_somebody_nearly_out(view):
    return any(0 < size <= 3 for seat, size in enumerate(view.sizes) if seat != view.seat)


class NeverCalls(Planted):
    calls = 0


class NeverCatches(Planted):
    catches = 0


class AlwaysChallenges(Planted):
    def wanted(self, view, usual):
        return [move for move in view.legal_moves if move == moves.CHALLENGE]


class SpendsWilds(Planted):
    def wanted(self, view, usual):
        return [move for move in honest_plays(view) if move.color]


class SpendsActionCards(Planted):
    def wanted(self, view, usual):
        plays = silent_plays(view)
        return [move for move in plays if EFFECT_OF[move.card].is_action and not move.color]


class NamesItsRarestColour(Planted):
    def wanted(self, view, usual):
        held = Counter(map(COLOR_OF.get, view.hand))
        ways = [move for move in silent_plays(view) if move.card == usual.card and move.color]
        return sorted(ways, key=lambda move: held[move.color])[:1]


class KeepsHighCards(Planted):
    def wanted(self, view, usual):
        if not usual.card or not is_somebody_nearly_out(view):
            return []
        points = {move: view.game.edition.points([move.card]) for move in honest_plays(view)}
        return [move for move in points if points[move] == min(points.values())]


class SparesWhoeverIsNearlyOut(Planted):
    def wanted(self, view, usual):
        is_an_attack = usual.card and EFFECT_OF[usual.card].stops_the_next
        if not is_an_attack or view.sizes[victim_of(view, usual.card)] > 3:
            return []
        return [move for move in honest_plays(view) if not EFFECT_OF[move.card].stops_the_next]


class LeavesItsLongColour(Planted):
    def wanted(self, view, usual):
        if not usual.card or usual.color:
            return []
        held = {
            move: sum(COLOR_OF[card] == COLOR_OF[move.card] for card in cards_left(view, move))
            for move in silent_plays(view)
            if not move.color
        }
        return [move for move in held if held[move] == min(held.values())]


class KeepsWhatItDraws(Planted):
    def wanted(self, view, usual):
        # With a large hand it does play, or a round might never end.
        return [moves.PASS] if moves.PASS in view.legal_moves and len(view.hand) < 15 else []


PLANTED = {
    "call": NeverCalls,
    "catch": NeverCatches,
    "hunch": AlwaysChallenges,
    "early-wilds": SpendsWilds,
    "early-actions": SpendsActionCards,
    "naming": NamesItsRarestColour,
    "high-cards": KeepsHighCards,
    "no-attack": SparesWhoeverIsNearlyOut,
    "short-colour": LeavesItsLongColour,
    "drawing": KeepsWhatItDraws,
}
