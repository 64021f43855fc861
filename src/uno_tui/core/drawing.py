"""The referee's handling of the piles: every way in which cards are drawn or put back."""

from uno_tui.core import events as ev
from uno_tui.core import house_rules as house
from uno_tui.core import legal
from uno_tui.core.cards import COLOR_OF, Card, Color
from uno_tui.core.chance import Dice, dice, shuffled
from uno_tui.core.seats import next_in
from uno_tui.core.state import State, evolve


class Drawing:
    """The part of the referee that moves cards to and from the piles."""

    __slots__ = ("_has_mercy", "events", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[ev.Event] = []
        self._has_mercy = house.MERCY in state.rules

    def emit(self, event: ev.Event) -> None:
        """Record an event and fold it into the state at once, so that the next rule sees it."""
        self.events.append(event)
        evolve(self.state, event)

    def _draw_on_turn(self, seat: int) -> None:
        """Draw one card; under draw-to-match, go on until one can be played."""
        state = self.state
        if state.draw and not self._has_mercy:
            self.emit(ev.Drew(seat, (state.draw[-1],)))
        else:
            self._draw(seat, 1, "turn")
        while house.DRAW_TO_MATCH in state.rules and self._can_draw(seat):
            if legal.can_play_drawn(state, seat):
                break
            self._draw(seat, 1, "turn")

    def _can_draw(self, seat: int) -> bool:
        """Whether there is a card left, and both this seat and the round go on."""
        state = self.state
        return state.can_draw() and not (state.out and (seat in state.out or state.players_in == 1))

    def _draw(self, seat: int, count: int, cause: ev.Cause) -> None:
        """Draw `count` cards, or as many as there are, or as many as put the seat out."""
        state = self.state
        while count and self._can_draw(seat):
            if not state.draw:
                self._reshuffle()
            hand = state.hands[seat]
            wanted = min(count, house.MERCY_LIMIT - len(hand)) if self._has_mercy else count
            cards = tuple(state.draw[: -wanted - 1 : -1])
            self.emit(ev.Drew(seat, cards, cause))
            count -= len(cards)
            if self._has_mercy and len(hand) >= house.MERCY_LIMIT:
                self.emit(ev.KnockedOut(seat, tuple(sorted(hand))))

    def _draw_until(self, seat: int, color: Color, cause: ev.Cause = "attack") -> None:
        """Draw until a card of this colour comes, or nothing is left."""
        state = self.state
        while self._can_draw(seat):
            if not state.draw:
                self._reshuffle()
            colors = [COLOR_OF[card] for card in reversed(state.draw)]
            if color in colors:
                self._draw(seat, colors.index(color) + 1, cause)
                return
            self._draw(seat, len(colors), cause)

    def _deal_out(self, seat: int, color: Color) -> None:
        """Deal to the other seats, clockwise, until one gets this colour or nothing is left."""
        state, receiver = self.state, seat
        while self._can_draw(seat):
            receiver = next_in(receiver, 1, len(state.hands), state.out)
            if receiver == seat:
                continue
            if not state.draw:
                self._reshuffle()
            is_the_last = COLOR_OF[state.draw[-1]] == color
            self._draw(receiver, 1, ev.DEALT_OUT)
            if is_the_last:
                self.emit(ev.PigDealt(color, receiver))
                return
        if state.players_in > 1:
            self.emit(ev.PigDealt(color, None))

    def _hit_all(self, seat: int, count: int) -> None:
        """Make every other seat draw, in the direction of play."""
        for victim in self.state.still_in(seat, self.state.direction)[1:]:
            self._draw(victim, count, "attack")

    def _reshuffle(self) -> None:
        self.emit(ev.Reshuffled(tuple(shuffled(self.state.discard[:-1], self._dice()))))

    def _put_back(self, card: Card, least_depth: int = 0) -> None:
        """Put a discard into the draw pile at random, under at least `least_depth` cards."""
        places = len(self.state.draw) + 1 - least_depth
        self.emit(ev.PutBack(card, least_depth + int(self._dice()() * places)))

    def _dice(self) -> Dice:
        return dice(self.state.seed, self.state.round, self.state.shuffles)
