"""The rules: what follows from a legal move, told as events."""

from collections.abc import Iterable
from itertools import accumulate, pairwise

from uno_tui.core import events as ev
from uno_tui.core import house_rules as house
from uno_tui.core import legal
from uno_tui.core.cards import (
    ACTIONS,
    COLOR_OF,
    EFFECT_OF,
    RANK_OF,
    SENDING_BACK,
    Card,
    Color,
    is_bluff,
)
from uno_tui.core.chance import dice, shuffled
from uno_tui.core.drawing import Drawing
from uno_tui.core.edition import Edition
from uno_tui.core.moves import Move, split_hand
from uno_tui.core.scoring import worths_of
from uno_tui.core.seats import next_in
from uno_tui.core.state import State

MISMATCH_PENALTY = 1
WRONG_CHALLENGE_PENALTY = 2
BLOCKED_AFTER = 50  # reshuffles
MOST_MOVES = 1000  # in a round, where the rules could make it almost endless


def has_move_limit(edition: Edition, rules: Iterable[str]) -> bool:
    """Whether a round ends as blocked after MOST_MOVES moves."""
    is_a_first_game = edition.id in house.FIRST_EDITIONS and house.FIRST_RULES.issuperset(rules)
    return bool(edition.extras) or not is_a_first_game


class Referee(Drawing):
    """Carries out legal moves on a State, and returns what happened as events."""

    __slots__ = ("_deck_sends_back",)

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._deck_sends_back = not SENDING_BACK.isdisjoint(list(state.game.deck))

    def carry_out(self, seat: int, move: Move, is_last: bool = False) -> tuple[ev.Event, ...]:
        """Make a legal move. If it `is_last`, a round that it does not end is ended as blocked."""
        state, kind = self.state, move.kind
        self.events = []
        if state.exposed and kind not in ("uno", "catch"):
            self.emit(ev.Escaped(state.exposed.seat))
        match kind:
            case "play":
                self._play(seat, move)
            case "draw" if state.idle >= BLOCKED_AFTER:
                self._end_blocked(seat)
            case "draw":
                self._draw_on_turn(seat)
                if seat in state.out:
                    self._give_turn(seat)
                else:
                    self.emit(ev.Turn(seat, "drawn"))
            case "pass":
                self.emit(ev.Passed(seat))
                self.emit(ev.Turn(state.after(seat)))
            case "accept":
                assert state.attack
                self._draw_and_skip(seat, state.attack.total)
            case "challenge":
                self._challenge(seat)
            case "uno":
                self.emit(ev.Called(seat, late=True))
            case "catch":
                self._catch(seat)
            case "color":
                assert move.color
                self._name_color(seat, move.color)
            case "deal":
                self._deal((state.dealer + 1) % len(state.hands))
        if is_last and state.phase not in ev.OVER:
            if state.exposed:
                self.emit(ev.Escaped(state.exposed.seat))
            self._end_blocked(state.turn)
        return tuple(self.events)

    # Starting a round

    def open_match(self) -> None:
        """Choose the first dealer, and deal the first round."""
        state = self.state
        # From a deck whose cards all count the same, every draw would be a tie.
        counts = (EFFECT_OF[card].number or 0 for card in state.game.deck)
        first = next(counts)
        draws = any(count != first for count in counts) and not state.edition.youngest_starts
        self._deal(self._draw_for_dealer() if draws else len(state.hands) - 1)

    def _draw_for_dealer(self) -> int:
        state = self.state
        seats = list(range(len(state.hands)))
        roll = dice(state.seed, 0, 0)
        while len(seats) > 1:
            deck = list(state.game.deck)
            draws = tuple((seat, deck.pop(int(roll() * len(deck)))) for seat in seats)
            self.emit(ev.DrewForDealer(draws))
            numbers = {seat: EFFECT_OF[card].number or 0 for seat, card in draws}
            seats = [seat for seat in seats if numbers[seat] == max(numbers.values())]
        return seats[0]

    def _deal(self, dealer: int) -> None:
        state = self.state
        number = state.round + 1
        ends = [0, *accumulate(state.game.hand_sizes)]  # where in the deck each hand ends
        deck = shuffled(state.game.deck, dice(state.seed, number, 0))
        hands = tuple([tuple(deck[start:end]) for start, end in pairwise(ends)])
        self.emit(ev.Dealt(number, dealer, hands, tuple(deck[ends[-1] :])))
        while not legal.can_open(state.rules, state.draw[-1]):
            self.emit(ev.TurnedUp(state.draw[-1]))
            self._put_back(state.discard[-1], least_depth=1)
        self.emit(ev.TurnedUp(state.draw[-1]))
        self._open_round(dealer)

    def _open_round(self, dealer: int) -> None:
        """Let the opening card act on the first player. Nobody played it, so it does no more."""
        state = self.state
        rank = EFFECT_OF[state.discard[-1]]
        first = state.after(dealer)
        if state.color is None:
            self.emit(ev.Turn(first, "color"))
            return
        if rank.reverses:
            self._reverse()
            first = dealer
        if not (rank.stops_the_next and state.edition.opening_attack):
            self.emit(ev.Turn(first))
        elif rank.attack is not None:
            self._draw_and_skip(first, rank.attack)
        else:
            self._draw_until(first, state.color)
            self._skip(first)

    def _name_color(self, seat: int, color: Color) -> None:
        """Name the colour for an opening wild, or for a roulette and then draw for it."""
        is_spinning = self.state.is_spinning
        self.emit(ev.ColorNamed(seat, color))
        if is_spinning:
            self._draw_until(seat, color, ev.ROULETTE)
            self._skip(seat)
        else:
            self.emit(ev.Turn(seat))

    # Playing a card

    def _play(self, seat: int, move: Move) -> None:
        state, card = self.state, move.card
        assert card
        color = move.color or COLOR_OF[card]
        hand = state.hands[seat]
        covered, old_color = state.discard[-1], state.color
        mismatch = house.NO_STICKERS in state.rules and card not in legal.fitting(state)
        rank = EFFECT_OF[card]
        bluff = rank.challengeable and is_bluff(card, hand, old_color)
        moves_hands = rank.moves_hands and legal.moves_hands(state.rules, card, len(hand))
        beneath = tuple(split_hand(hand, move)[0]) if move.all or rank.sheds else ()

        self.emit(ev.Played(seat, card, color, seat != state.turn, beneath))
        if state.edition.has_barn:
            for figure in (*beneath, covered):
                self._put_back(figure)
        if move.uno:
            self.emit(ev.Called(seat))
        left = len(hand)
        if mismatch:
            self.emit(ev.Exposed(seat, covered, old_color))
        elif left == 1 and not move.uno and not moves_hands:
            self.emit(ev.Exposed(seat))

        if not left:
            self._go_out(seat, card, color)
        elif moves_hands and rank.moves_hands == "shuffle":
            self._shuffle_hands(seat)
        elif moves_hands:
            self._move_hands(seat, move.swap)
        elif card in ACTIONS:
            self._take_effect(seat, card, color, bluff)
        else:
            self.emit(ev.Turn(next_in(seat, state.direction, len(state.hands), state.out)))

    def _take_effect(self, seat: int, card: Card, color: Color | None, bluff: bool) -> None:
        """Carry out an action card that neither ends the round nor moves hands."""
        state, rank, attack = self.state, EFFECT_OF[card], self.state.attack
        if attack and rank.only_reverses:
            self._reverse()
            self.emit(ev.Attacked(seat, attack.seat, attack.rank, attack.total, returned=True))
            self.emit(ev.Turn(attack.seat, "respond"))
        elif rank.attack is not None:
            victim = self._reverse_from(seat) if rank.reverses else state.after(seat)
            total = rank.attack + (attack.total if attack else 0)
            self._attack(seat, victim, RANK_OF[card], total, bluff)
        elif rank.reverses:
            self.emit(ev.Turn(self._reverse_from(seat)))
        elif color is None:  # only a roulette is played without one
            self.emit(ev.Spun(seat, state.after(seat)))
            self.emit(ev.Turn(state.after(seat), "color"))
        elif rank.until_color:
            victim = state.after(seat)
            self._draw_until(victim, color)
            self._skip(victim)
        else:
            if rank.deals:
                self._deal_out(seat, color)
            elif rank.hits_all:
                self._hit_all(seat, rank.hits_all)
            self._give_turn(seat if rank.again else state.after(seat))

    def _give_turn(self, seat: int) -> None:
        """Go on after a draw: with this seat, or the next if it is out. The last one in wins."""
        state = self.state
        if state.out:
            seat = state.after(seat) if seat in state.out else seat
            if state.players_in == 1:
                self._win_round(seat)
                return
        self.emit(ev.Turn(seat))

    def _reverse(self) -> None:
        self.emit(ev.Reversed(-1 if self.state.direction == 1 else 1))

    def _reverse_from(self, seat: int) -> int:
        """Turn the direction, and return who is next: with two players, the same seat again."""
        self._reverse()
        return seat if self.state.players_in == 2 else self.state.after(seat)

    def _attack(self, seat: int, victim: int, rank: str, total: int, bluff: bool) -> None:
        """Wait for the victim's answer if the rules and the deck allow one; else land at once."""
        state = self.state
        if legal.can_be_challenged(state.rules, rank):
            hand = tuple(state.hands[seat])
            self.emit(ev.Attacked(seat, victim, rank, total, bluff=bluff, hand=hand))
        elif self._deck_sends_back or legal.answer_ranks(state.rules, rank):
            self.emit(ev.Attacked(seat, victim, rank, total))
        else:
            self._draw_and_skip(victim, total)
            return
        self.emit(ev.Turn(victim, "respond"))

    def _draw_and_skip(self, victim: int, total: int, cause: ev.Cause = "attack") -> None:
        self._draw(victim, total, cause)
        self._skip(victim)

    def _skip(self, victim: int) -> None:
        if victim not in self.state.out:
            self.emit(ev.Skipped(victim))
        self._give_turn(self.state.after(victim))

    def _shuffle_hands(self, seat: int) -> None:
        state = self.state
        cards = shuffled([card for hand in state.hands for card in hand], self._dice())
        order = state.still_in(state.after(seat), state.direction)
        dealt = {other: tuple(cards[place :: len(order)]) for place, other in enumerate(order)}
        hands = tuple(dealt.get(other, ()) for other in range(len(state.hands)))
        self.emit(ev.HandsShuffled(seat, hands))
        self.emit(ev.Turn(state.after(seat)))

    def _move_hands(self, seat: int, partner: int | None) -> None:
        """Swap hands with `partner`; with none, pass every hand on in the direction of play."""
        state = self.state
        if partner is None:
            gets_from = {state.after(giver): giver for giver in state.still_in()}
        else:
            gets_from = {seat: partner, partner: seat}
        origins = tuple(gets_from.get(other, other) for other in range(len(state.hands)))
        hands = tuple(tuple(state.hands[origin]) for origin in origins)
        self.emit(ev.HandsChanged(seat, partner, origins, hands))
        self.emit(ev.Turn(state.after(seat)))

    def _go_out(self, seat: int, card: Card, color: Color | None) -> None:
        """End the round on a last card, after the draws that it causes. Nobody can answer it."""
        state, rank, attack = self.state, EFFECT_OF[card], self.state.attack
        waiting = attack.total if attack else 0
        if attack and rank.only_reverses:
            self._reverse()
            self._draw(attack.seat, waiting, "attack")
        elif rank.reverses and rank.attack:
            victim = self._reverse_from(seat)
            if victim != seat:
                self._draw(victim, waiting + rank.attack, "attack")
        elif rank.until_color and color:
            self._draw_until(state.after(seat), color)
        elif rank.hits_all:
            self._hit_all(seat, rank.hits_all)
        else:
            self._draw(state.after(seat), waiting + (rank.attack or 0), "attack")
        self._win_round(seat)

    def _end_blocked(self, seat: int) -> None:
        """End the round for the hand worth least; on a tie, the first clockwise from `seat`."""
        worths = self._worths()
        self.emit(ev.Blocked())
        self._win_round(min(self.state.still_in(seat), key=worths.__getitem__))

    def _worths(self) -> list[int]:
        return worths_of(self.state.edition, self.state.hands, self.state.out)

    def _win_round(self, seat: int) -> None:
        state = self.state
        if state.exposed:
            self.emit(ev.Escaped(state.exposed.seat))
        won, gains = state.game.terms.score(state.edition, seat, self._worths())
        only_the_winner_gains = gains[seat] == won == sum(gains)
        listed = () if only_the_winner_gains else gains
        self.emit(ev.RoundWon(seat, won, tuple(map(tuple, state.hands)), listed))
        if winners := state.game.terms.winners(state.scores, state.round):
            self.emit(ev.MatchWon(winners[0], winners[1:]))

    # Disputes

    def _challenge(self, seat: int) -> None:
        attack = self.state.attack
        assert attack
        self.emit(ev.Challenged(seat, attack.seat, attack.bluff, attack.hand))
        if attack.bluff:
            self._draw(attack.seat, attack.total, "bluff")
            self._give_turn(seat)
        else:
            self._draw_and_skip(seat, attack.total + WRONG_CHALLENGE_PENALTY, "challenge")

    def _catch(self, seat: int) -> None:
        state, exposed = self.state, self.state.exposed
        assert exposed
        self.emit(ev.Caught(seat, exposed.seat, mismatch=bool(exposed.covered)))
        if exposed.covered and exposed.color:
            wrong = state.discard[-1]
            self.emit(ev.TookBack(exposed.seat, wrong, exposed.covered, exposed.color))
            self._draw(exposed.seat, MISMATCH_PENALTY, "caught")
        else:
            self._draw(exposed.seat, house.catch_penalty(state.rules), "caught")
        if state.turn in state.out or state.players_in == 1:
            self._give_turn(state.turn)
