"""What else the hard bot looks at under `mercy`: the limit, stacks, and hands that change owner."""

from collections.abc import Sequence

from uno_tui.bots.beliefs import Beliefs
from uno_tui.bots.plays import cards_left, is_fatal, seat_ahead, victim_of
from uno_tui.core import house_rules as house
from uno_tui.core import legal, moves
from uno_tui.core.cards import COLOR_OF, EFFECT_OF, FITTING, RANK_OF, RANKS, Card, Color
from uno_tui.core.moves import Move
from uno_tui.core.view import View, is_duel

Features = dict[str, float]
OF_THE_LIMIT = ("wins", "knocks_out", "knocked_out", "draw_near_limit")
_MISSES_A_COLOR = 0.79  # the chance that a card drawn is not of a given colour, about
_MISSES_A_FIT = 0.6  # and that it does not go on the top card
_NUMBERS_THAT_MOVE_HANDS = frozenset(
    card for card, rank in EFFECT_OF.items() if rank.moves_hands and not rank.wild
)


class Dangers:
    """One decision under `mercy`, ready to give these features of each of its moves.

    A "trade" is a number that swaps or passes hands. Cards to draw are counted in fours.
    """

    def __init__(self, view: View, beliefs: Beliefs) -> None:
        self.view, self.beliefs = view, beliefs
        self.rival = seat_ahead(view, 1)
        self.trades = _NUMBERS_THAT_MOVE_HANDS if house.SEVEN_ZERO in view.rules else frozenset()

    def features(self, move: Move) -> Features:
        view, card = self.view, move.card
        if not card:
            draws = move == moves.DRAW
            return {
                "knocked_out": is_fatal(view, move),
                "draw_near_limit": draws * _nearness(len(view.hand)),
                **self._of_hand_kept(view.hand),
            }
        left = cards_left(view, move)
        if not left:
            return {"wins": 1}
        color = move.color or COLOR_OF[card]
        if card in self.trades:
            return self._of_trade(move, card, left)
        if legal.moves_hands(view.rules, card, len(view.hand)):
            return {}
        return self._of_effect(card, color, left) | self._of_hand_kept(left)

    def _of_effect(self, card: Card, color: Color | None, left: list[Card]) -> Features:
        view, rank = self.view, EFFECT_OF[card]
        room = house.MERCY_LIMIT - view.sizes[self.rival]
        if rank.stacks or (view.attack and view.attack.total):
            return self._of_stack(card, color, left)
        if rank.roulette or rank.until_color:
            return {
                "draws_for_color": 1,
                "draws_for_color_threat": 1 / view.sizes[self.rival],
                "knocks_out": _MISSES_A_COLOR ** (room - 1),
            }
        if rank.sheds:
            laid = len(view.hand) - len(left) - 1
            return {"sheds": 1, "sheds_cards": laid / 3, "sheds_near_own_end": 1 / len(left)}
        if rank.again or (is_duel(view) and (rank.stops_the_next or rank.reverses)):
            return {"free_play": 1, **self._of_next_play(RANK_OF[card], color, left)}
        fits = FITTING[RANK_OF[card], color]
        stuck = 1 - self.beliefs.holds_any(self.rival, fits)
        may_trade = self.beliefs.holds_any(self.rival, fits & self.trades)
        return {
            "rival_draws": stuck * (house.DRAW_TO_MATCH in view.rules),
            "knocks_out": stuck * _MISSES_A_FIT ** (room - 1),
            "rival_may_trade": may_trade * _lead(len(left), view.sizes[self.rival]),
        }

    def _of_next_play(self, rank: str, color: Color | None, left: list[Card]) -> Features:
        """Describe what the bot can, or must, play next when it keeps the turn."""
        fitting = FITTING[rank, color].intersection(left)
        lead = _lead(len(left), self.view.sizes[self.rival])
        can_trade = not fitting.isdisjoint(self.trades) and len(left) > 1
        return {
            "then_trades_up": can_trade * max(0, -lead),
            "then_trades_down": (can_trade and fitting <= self.trades) * max(0, lead),
        }

    def _of_stack(self, card: Card, color: Color | None, left: list[Card]) -> Features:
        """Describe a draw card: whether it lands, and what happens if it comes back."""
        view, rank = self.view, EFFECT_OF[card]
        total = (rank.attack or 0) + (view.attack.total if view.attack else 0)
        sent = view.attack.rank if view.attack and rank.only_reverses else RANK_OF[card]
        answers = legal.answers(view.rules, sent, color)
        victim = victim_of(view, card)
        if victim == view.seat:
            onward = [one for one in left if one in answers and victim_of(view, one) != victim]
            if not (onward := [one for one in onward if EFFECT_OF[one].stacks]):
                return {"knocked_out": len(left) + total >= house.MERCY_LIMIT}
            card = min(onward, key=_amount)
            left = left[:]
            left.remove(card)
            if not left:
                return {"wins": 1}
            total, sent = total + _amount(card), RANK_OF[card]
            answers, victim = legal.answers(view.rules, sent, COLOR_OF[card]), self.rival
        useful = frozenset(one for one in answers if not _hits_its_player(view, one))
        answered = self.beliefs.holds_any(victim, useful)
        lands, size = 1 - answered, view.sizes[victim]
        # In a duel it comes straight back, and may then be answered with a card as strong or more.
        least = RANKS[sent].attack or 0
        strongest = max((_amount(one) for one in left if one in useful), default=0)
        comes_back = answered * is_duel(view) * (1 if not strongest else least / strongest / 2)
        return {
            "stack": 1,
            "stack_spends": _amount(card) / 4,
            "stack_lands": lands * min(total, 16) / 4,
            "stack_lands_threat": lands / size,
            "stack_lands_near_limit": lands * _nearness(size + total),
            "stack_comes_back": comes_back * min(total + least, 16) / 4,
            "knocks_out": lands * (size + total >= house.MERCY_LIMIT),
            "knocked_out": comes_back * (len(left) + total + least >= house.MERCY_LIMIT),
        }

    def _of_trade(self, move: Move, card: Card, given: list[Card]) -> Features:
        """Describe a play that gives the hand away."""
        view = self.view
        source = seat_ahead(view, -1) if move.swap is None else move.swap
        gain = -_lead(len(given), view.sizes[source])
        trades = self.trades.intersection(given)
        may_be_undone = not FITTING[RANK_OF[card], COLOR_OF[card]].isdisjoint(trades)
        taken = self.beliefs.known[source]
        return {
            "trade": 1,
            "trade_gain": gain,
            "trade_gain_undone": max(0, gain) * may_be_undone,
            "trade_gain_gives_trades": max(0, gain) * bool(trades),
            "trade_takes_few": 1 / view.sizes[source],
            "trade_gives_few": 1 / len(given),
            "trade_gives_near_limit": _nearness(len(given)),
            "trade_gives_draws": min(4, (sum(map(_amount, given)) - sum(map(_amount, taken))) / 8),
        }

    def _of_hand_kept(self, hand: Sequence[Card]) -> Features:
        """Describe the answers and the trades that a move keeps."""
        view = self.view
        answers = [
            _amount(card)
            for card in hand
            if EFFECT_OF[card].stacks
            and legal.answer_ranks(view.rules, RANK_OF[card])
            and not _hits_its_player(view, card)
        ]
        strongest = max(answers, default=0)
        return {
            "keeps_an_answer": bool(answers),
            "keeps_strongest": strongest / 4,
            "keeps_strongest_near_limit": strongest / 4 * _nearness(len(hand)),
        }


def _amount(card: Card) -> int:
    return EFFECT_OF[card].attack or 0


def _hits_its_player(view: View, card: Card) -> bool:
    return victim_of(view, card) == view.seat


def _nearness(size: int) -> float:
    """Return how near a hand is to the limit: 0 up to ten cards, and 1 at the limit."""
    return max(0, min(size, house.MERCY_LIMIT) - 10) / (house.MERCY_LIMIT - 10)


def _lead(own: int, other: int) -> float:
    """Return how much smaller a hand is than another, from -1 to 1."""
    return (other - own) / (other + own)
