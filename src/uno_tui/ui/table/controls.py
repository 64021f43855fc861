"""Turns keys and clicks at the table into actions. `present.acting` decides what those do."""

import asyncio

from uno_tui.present import offers
from uno_tui.present.actions import TableAction, TakeHint
from uno_tui.present.keys import Do, OwnKey
from uno_tui.ui.actions import Action, Browse, Digit, PickAnswer, PickCard
from uno_tui.ui.keys import own_key
from uno_tui.ui.table.front_end import FrontEnd


class Controls:
    """The keyboard and the mouse of one table screen."""

    def __init__(self, front: FrontEnd) -> None:
        self.front = front

    def do(self, key: Action) -> None:
        """Move the cursor, or act, as a key or a click asks."""
        if action := self._action_for(key):
            self.front.act(action)

    def do_if_racing(self, key: Action) -> None:
        """Let a call, a catch or a hurry through while cards move. Other keys must wait."""
        front = self.front
        is_own_key = front.curtain_down and isinstance(key, OwnKey | Digit)
        is_racing = is_own_key or key in (Do.CALL, Do.CATCH, Do.HURRY)
        if is_racing and not front.now.is_over:
            front.catch_up()
            self.do(key)

    def would_commit(self, key: Action) -> bool:
        """Whether a key makes a move, so that the key guard must judge it first."""
        if isinstance(key, PickCard):
            return self.front.cursor.is_second_click(key.index)
        return key is Do.PLAY or key in offers.MOVES or isinstance(key, PickAnswer)

    async def give_hint(self) -> None:
        """Show the coach's advice, and put the cursor on it unless a key was pressed meanwhile."""
        from uno_tui.bots.coach import hint

        front = self.front
        if front.act(Do.HINT).asks_the_coach:
            view = front.view
            presses = front.guard.presses
            move, words = await asyncio.to_thread(hint, view, front.now.names)
            chooses = presses == front.guard.presses and view == front.cursor.view
            if front.act(TakeHint(view, move, words, chooses)).command and chooses:
                front.cursor.point_at_move(move)
                front.guard.new_question()
        front.repaint()

    def _action_for(self, key: Action) -> TableAction | None:
        """Move the cursor as a key asks, and return the action that it stands for, if any."""
        front = self.front
        if key is Do.PLAY and self._enter_goes_on():
            return Do.GO_ON
        has_cursor = front.chosen.player in front.now.own and not front.verdict
        if not has_cursor:
            if isinstance(key, Digit):
                return self._own_key_at(key.place)
            return key if isinstance(key, Do | OwnKey) else None
        front.say("")
        if front.now.little_ones and key in (Browse.LEFT, Browse.RIGHT):
            front.cursor.step_among_figures(1 if key is Browse.RIGHT else -1)
            return None
        return front.cursor.press(key)

    def _enter_goes_on(self) -> bool:
        """Whether Enter stands for Go on. It never lifts the curtain, as it may still be held."""
        front = self.front
        cursor = self.front.cursor
        if front.curtain_down:
            return False
        if front.verdict:
            return True
        jumps_in = cursor.card in (offers.playable(cursor.view) or ())
        return offers.waits_for_a_key(front.now) and not jumps_in

    def _own_key_at(self, place: int) -> OwnKey | None:
        """Return the own key at this place on the number row, if a seat here has it."""
        now = self.front.now
        seats = (seat for seat in now.own if own_key(seat, len(now.seats)) == place)
        return next(map(OwnKey, seats), None)
