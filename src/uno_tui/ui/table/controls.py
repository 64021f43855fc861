"""What people's keys and clicks do at the table."""

import asyncio

from uno_tui.core import moves
from uno_tui.core.view import ONLOOKER, reactions
from uno_tui.present import offers
from uno_tui.present.offers import Do
from uno_tui.table import protocol
from uno_tui.ui.actions import Action, Browse, Digit, OwnKey, PickAnswer, PickCard
from uno_tui.ui.keys import own_key
from uno_tui.ui.table.front_end import FrontEnd
from uno_tui.ui.table.picker import Picker


class Controls:
    def __init__(self, front: FrontEnd) -> None:
        self.front = front

    def do(self, action: Action) -> None:
        front, now = self.front, self.front.now
        goes_on = action is Do.GO_ON or (action is Do.PLAY and not front.curtain_down)
        if front.verdict:
            if goes_on:
                front.dismiss_verdict()
        elif (
            now.waiting == protocol.TimeToReact(until_key=True)
            and goes_on
            and not self._jumps_in(action)
        ):
            front.send(protocol.GoOn())
        elif front.curtain_down and not front.picker.forms:
            self._behind_the_curtain(action)
        elif now.own:
            front.say("")
            self._with_the_hand(action)

    def do_if_racing(self, action: Action) -> None:
        """A call, a catch or a hurry cannot wait for cards to stop moving, as other keys must."""
        front = self.front
        is_own_key = front.curtain_down and isinstance(action, OwnKey | Digit)
        if (is_own_key or action in (Do.CALL, Do.CATCH, Do.HURRY)) and not front.now.is_over:
            front.catch_up()
            self.do(action)

    def would_commit(self, action: Action) -> bool:
        """Whether it makes a move, so that the key guard must let it through."""
        picker = self.front.picker
        if isinstance(action, PickCard):
            return not picker.forms and action.index == picker.at
        return action is Do.PLAY or action in offers.MOVES or isinstance(action, PickAnswer)

    async def wake_the_coach(self) -> None:
        """While the cards are dealt, as NumPy takes longer to load than a hint to find."""

        def wake() -> None:
            from uno_tui.bots.coach import get_ready

            get_ready()

        if self.front.now.hints and self.front.now.own and not self.front.now.little_ones:
            await asyncio.to_thread(wake)

    async def give_hint(self) -> None:
        from uno_tui.bots.coach import hint

        front, view = self.front, self.front.view
        if why_not := offers.no_hint(front.now, ONLOOKER if front.verdict else front.viewer):
            front.say(why_not)
        else:
            presses = front.guard.presses
            move, words = await asyncio.to_thread(hint, view, front.now.names)
            if view == front.view == front.picker.view:
                front.send(protocol.Hinted(view.seat))
                front.say(words)
                if presses == front.guard.presses:  # else the person has begun to choose
                    front.picker.point_at_move(move)
                    front.guard.new_question()
        front.repaint()

    def _jumps_in(self, action: Action) -> bool:
        picker = self.front.picker
        return action is Do.PLAY and picker.card in (offers.playable(picker.view) or ())

    def _behind_the_curtain(self, action: Action) -> None:
        front, now = self.front, self.front.now
        match action:
            case OwnKey(seat):
                self._react(seat)
            case Digit(place):
                for seat in now.own:
                    if own_key(seat, len(now.seats)) == place:
                        self._react(seat)
            case Do.GO_ON:
                front.lift_curtain()
            case Do.DRAW | Do.ACCEPT if now.view.attack and now.view.turn in now.own:
                front.play(now.view.turn, moves.ACCEPT)

    def _with_the_hand(self, action: Action) -> None:
        front, picker = self.front, self.front.picker
        seat = picker.view.seat
        match action:
            case Browse.LEFT | Browse.RIGHT if front.now.little_ones:
                picker.step_among_figures(1 if action is Browse.RIGHT else -1)
            case Do.HURRY if not front.now.is_alone or offers.can_hurry(front.now):
                front.send(protocol.Hurry())
            case Do() if action in offers.MOVES and picker.forms:
                pass
            case Do() if move := offers.move_for(action, picker.view):
                front.play(seat, move)
            case Do.CALL:
                picker.calling = True
            case _ if picker.point(action):
                self._confirm()

    def _confirm(self) -> None:
        front, picker = self.front, self.front.picker
        if not (move := picker.confirm()):
            front.guard.new_question()
        elif front.play(picker.view.seat, move) and picker.view != front.view:
            picker.forms, picker.calling = (), False

    def _react(self, seat: int) -> None:
        front = self.front
        if front.now.is_over:
            return
        view = front.now.own[seat]
        if front.send(protocol.React(seat)) and (move := reactions(view)[0]).swap is not None:
            front.picker = Picker(view, front.style.settings.hand_order)
            front.picker.point_at_move(move)
            self._confirm()
