"""The rules: what follows from a legal move, told as events."""

from uno_tui.core import events as ev
from uno_tui.core import house_rules as house
from uno_tui.core import legal
from uno_tui.core.cards import ACTIONS, COLOR_OF, EFFECT_OF, RANK_OF, Card, Color, is_bluff, points
from uno_tui.core.chance import Dice, dice, shuffled
from uno_tui.core.moves import Move
from uno_tui.core.state import State, evolve

CATCH_PENALTY = 2
MISMATCH_PENALTY = 1
WRONG_CHALLENGE_PENALTY = 2
BLOCKED_AFTER = 50  # reshuffles


class Referee:
    """Carries out moves. Each event is folded as it is emitted, so the next rule sees it."""

    __slots__ = ("events", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[ev.Event] = []

    def emit(self, event: ev.Event) -> None:
        self.events.append(event)
        evolve(self.state, event)

    def carry_out(self, seat: int, move: Move) -> tuple[ev.Event, ...]:
        state, kind, self.events = self.state, move.kind, []
        if state.exposed and kind not in ("uno", "catch"):
            self.emit(ev.Escaped(state.exposed.seat))
        match kind:
            case "play":
                self._play(seat, move)
            case "draw" if state.idle >= BLOCKED_AFTER:
                self._end_blocked(seat)
            case "draw":
                self._draw_on_turn(seat)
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
                self.emit(ev.ColorNamed(seat, move.color))
                self.emit(ev.Turn(seat))
            case "deal":
                self._deal((state.dealer + 1) % len(state.hands))
        return tuple(self.events)

    # Starting a round

    def open_match(self) -> None:
        last_seat = len(self.state.hands) - 1
        self._deal(last_seat if self.state.edition.youngest_starts else self._draw_for_dealer())

    def _draw_for_dealer(self) -> int:
        state = self.state
        seats, roll = list(range(len(state.hands))), dice(state.seed, 0, 0)
        while len(seats) > 1:
            deck = state.edition.full_deck(state.rules)
            draws = tuple((seat, deck.pop(int(roll() * len(deck)))) for seat in seats)
            self.emit(ev.DrewForDealer(draws))
            numbers = {seat: EFFECT_OF[card].number or 0 for seat, card in draws}
            seats = [seat for seat in seats if numbers[seat] == max(numbers.values())]
        return seats[0]

    def _deal(self, dealer: int) -> None:
        state = self.state
        number, size, seats = state.round + 1, state.edition.hand_size, len(state.hands)
        deck = shuffled(state.edition.full_deck(state.rules), dice(state.seed, number, 0))
        hands = tuple(tuple(deck[seat * size : (seat + 1) * size]) for seat in range(seats))
        self.emit(ev.Dealt(number, dealer, hands, tuple(deck[seats * size :])))
        while not EFFECT_OF[state.draw[-1]].opens:
            self.emit(ev.TurnedUp(state.draw[-1]))
            self._put_back(state.discard[-1], least_depth=1)
        self.emit(ev.TurnedUp(state.draw[-1]))

        first, rank = state.after(dealer), EFFECT_OF[state.discard[-1]]
        if rank.wild:
            self.emit(ev.Turn(first, "color"))
        elif rank.reverses:
            self._reverse()
            self.emit(ev.Turn(dealer))
        elif rank.attack is not None and state.edition.opening_attack:
            self._draw_and_skip(first, rank.attack)
        else:
            self.emit(ev.Turn(first))

    # Playing a card

    def _play(self, seat: int, move: Move) -> None:
        state, card = self.state, move.card
        assert card
        color = move.color or COLOR_OF[card]
        assert color
        hand, covered, old_color = state.hands[seat], state.discard[-1], state.color
        mismatch = house.NO_STICKERS in state.rules and card not in legal.fitting(state)
        bluff = EFFECT_OF[card].challengeable and is_bluff(card, hand, old_color)
        moves_hands = EFFECT_OF[card].moves_hands and legal.moves_hands(
            state.rules, card, len(hand)
        )

        self.emit(ev.Played(seat, card, color, seat != state.turn))
        if state.edition.has_barn:
            self._put_back(covered)
        if move.uno:
            self.emit(ev.Called(seat))
        left = len(state.hands[seat])
        if mismatch:
            self.emit(ev.Exposed(seat, covered, old_color))
        elif left == 1 and not move.uno and not moves_hands:
            self.emit(ev.Exposed(seat))

        if not left:
            self._go_out(seat, card)
        elif moves_hands:
            self._move_hands(seat, move.swap)
        elif card in ACTIONS:
            self._take_effect(seat, card, color, bluff)
        else:
            self.emit(ev.Turn((seat + state.direction) % len(state.hands)))

    def _take_effect(self, seat: int, card: Card, color: Color, bluff: bool) -> None:
        state, rank, attack = self.state, EFFECT_OF[card], self.state.attack
        if attack and rank.sends_back:
            self._reverse()
            self.emit(ev.Attacked(seat, attack.seat, attack.rank, attack.total, returned=True))
            self.emit(ev.Turn(attack.seat, "respond"))
        elif rank.attack is not None:
            self._attack(seat, RANK_OF[card], rank.attack + (attack.total if attack else 0), bluff)
        elif rank.reverses:
            self._reverse()
            self.emit(ev.Turn(seat if len(state.hands) == 2 else state.after(seat)))
        elif rank.deals:
            self._deal_out(seat, color)
            self.emit(ev.Turn(state.after(seat)))

    def _reverse(self) -> None:
        self.emit(ev.Reversed(-1 if self.state.direction == 1 else 1))

    def _attack(self, seat: int, rank: str, total: int, bluff: bool) -> None:
        state, victim = self.state, self.state.after(seat)
        if legal.can_be_challenged(state.rules, rank):
            hand = tuple(state.hands[seat])
            self.emit(ev.Attacked(seat, victim, rank, total, bluff=bluff, hand=hand))
        elif legal.answer_ranks(state.rules, rank):
            self.emit(ev.Attacked(seat, victim, rank, total))
        else:
            self._draw_and_skip(victim, total)
            return
        self.emit(ev.Turn(victim, "respond"))

    def _draw_and_skip(self, victim: int, total: int, cause: ev.Cause = "attack") -> None:
        self._draw(victim, total, cause)
        self.emit(ev.Skipped(victim))
        self.emit(ev.Turn(self.state.after(victim)))

    def _deal_out(self, seat: int, color: Color) -> None:
        state, receiver = self.state, seat
        while state.can_draw():
            receiver = (receiver + 1) % len(state.hands)
            if receiver != seat:
                self._draw(receiver, 1, ev.DEALT_OUT)
                if COLOR_OF[state.hands[receiver][-1]] == color:
                    self.emit(ev.PigDealt(color, receiver))
                    return
        self.emit(ev.PigDealt(color, None))

    def _move_hands(self, seat: int, partner: int | None) -> None:
        state, seats = self.state, range(len(self.state.hands))
        if partner is None:
            origins = tuple((other - state.direction) % len(seats) for other in seats)
        else:
            origins = tuple({seat: partner, partner: seat}.get(other, other) for other in seats)
        hands = tuple(tuple(state.hands[origin]) for origin in origins)
        self.emit(ev.HandsChanged(seat, partner, origins, hands))
        self.emit(ev.Turn(state.after(seat)))

    def _go_out(self, seat: int, card: Card) -> None:
        state, attack = self.state, self.state.attack
        waiting = attack.total if attack else 0
        if attack and EFFECT_OF[card].sends_back:
            self._reverse()
            self._draw(attack.seat, waiting, "attack")
        else:
            self._draw(state.after(seat), waiting + (EFFECT_OF[card].attack or 0), "attack")
        self._win_round(seat)

    def _end_blocked(self, seat: int) -> None:
        hands = self.state.hands
        clockwise = ((seat + step) % len(hands) for step in range(len(hands)))
        self.emit(ev.Blocked())
        self._win_round(min(clockwise, key=lambda other: points(hands[other])))

    def _win_round(self, seat: int) -> None:
        state = self.state
        won, gains = state.terms.score(state.edition, seat, list(map(points, state.hands)))
        listed = () if gains[seat] == won == sum(gains) else gains
        self.emit(ev.RoundWon(seat, won, tuple(map(tuple, state.hands)), listed))
        if winners := state.terms.winners(state.scores, state.round):
            self.emit(ev.MatchWon(winners[0], winners[1:]))

    # Disputes

    def _challenge(self, seat: int) -> None:
        attack = self.state.attack
        assert attack
        self.emit(ev.Challenged(seat, attack.seat, attack.bluff, attack.hand))
        if attack.bluff:
            self._draw(attack.seat, attack.total, "bluff")
            self.emit(ev.Turn(seat))
        else:
            self._draw_and_skip(seat, attack.total + WRONG_CHALLENGE_PENALTY, "challenge")

    def _catch(self, seat: int) -> None:
        exposed = self.state.exposed
        assert exposed
        self.emit(ev.Caught(seat, exposed.seat, mismatch=bool(exposed.covered)))
        if exposed.covered and exposed.color:
            wrong = self.state.discard[-1]
            self.emit(ev.TookBack(exposed.seat, wrong, exposed.covered, exposed.color))
            self._draw(exposed.seat, MISMATCH_PENALTY, "caught")
        else:
            self._draw(exposed.seat, CATCH_PENALTY, "caught")

    # The piles

    def _draw_on_turn(self, seat: int) -> None:
        state = self.state
        if state.draw:
            self.emit(ev.Drew(seat, (state.draw[-1],)))
        else:
            self._draw(seat, 1, "turn")
        while house.DRAW_TO_MATCH in state.rules and state.can_draw():
            card = state.hands[seat][-1]
            if card in legal.fitting(state) and not legal.is_barred_bluff(state, seat, card):
                break
            self._draw(seat, 1, "turn")
        self.emit(ev.Turn(seat, "drawn"))

    def _draw(self, seat: int, count: int, cause: ev.Cause) -> None:
        """Draw `count` cards, or as many as there are."""
        state = self.state
        while count and state.can_draw():
            if not state.draw:
                self.emit(ev.Reshuffled(tuple(shuffled(state.discard[:-1], self._dice()))))
            cards = tuple(state.draw[: -count - 1 : -1])
            self.emit(ev.Drew(seat, cards, cause))
            count -= len(cards)

    def _put_back(self, card: Card, least_depth: int = 0) -> None:
        places = len(self.state.draw) + 1 - least_depth
        self.emit(ev.PutBack(card, least_depth + int(self._dice()() * places)))

    def _dice(self) -> Dice:
        return dice(self.state.seed, self.state.round, self.state.shuffles)
