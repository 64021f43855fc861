"""The screen's side of a connection: it follows the table's Snapshots, and holds what is its own.

That is the curtain, the picker and the motion. Who moves, and when, is up to the table.
"""

import asyncio
from collections.abc import Callable
from time import monotonic

from uno_tui.core import events as ev
from uno_tui.core import moves
from uno_tui.core.moves import Move
from uno_tui.core.view import ONLOOKER, View
from uno_tui.present.choosing import Chosen, with_call
from uno_tui.present.first_times import FirstTimes
from uno_tui.present.offers import Do
from uno_tui.present.scene import REACTION_LASTS
from uno_tui.present.storyboard import storyboard
from uno_tui.table import protocol
from uno_tui.text.tips import tips_for
from uno_tui.ui.style import Style
from uno_tui.ui.table.animation import Animation
from uno_tui.ui.table.guard import KeyGuard
from uno_tui.ui.table.picker import Picker


class FrontEnd:
    def __init__(
        self, connection: protocol.Connection, style: Style, repaint: Callable[[], None]
    ) -> None:
        self.connection, self.style, self.repaint = connection, style, repaint
        self.now = connection.snapshot()
        self.animation, self.guard = Animation(repaint, style.terminal.frame), KeyGuard()
        self.viewer = self.anchor = self.now.home  # whose hand shows; who sits below
        self.note, self.refused = "", False  # in place of the usual status
        self.verdict: ev.Challenged | None = None  # a shown hand, until it is dismissed
        self.tip, self._first_times = "", FirstTimes()
        self.stand_in = " ".join(self.now.stand_ins)  # until the next own move or round
        self.log_back = 0  # rows
        self._received_at = monotonic()
        self.is_in_front = True
        self.on_rest: Callable[[], None] = lambda: None  # all that has happened is shown
        self._shown: View | None = None
        self.picker = Picker(self.view, style.settings.hand_order)
        self.lower_curtain()

    @property
    def view(self) -> View:
        return self.now.view_of(self.viewer)

    @property
    def curtain_down(self) -> bool:
        return self.viewer == ONLOOKER

    @property
    def has_hand(self) -> bool:
        return self.viewer in self.now.own

    @property
    def chosen(self) -> Chosen:
        return Chosen(
            viewer=self.viewer,
            anchor=self.anchor,
            player=self.picker.view.seat,
            forms=self.picker.forms,
            calling=self.picker.calling,
            verdict=self.verdict,
            note=self.note,
            refused=self.refused,
        )

    @property
    def time(self) -> float:
        """By the table's clock."""
        return self.now.time + monotonic() - self._received_at

    def say(self, note: str, refused: bool = False) -> None:
        self.note, self.refused = note, refused

    # Sending

    def send(self, command: protocol.Command) -> bool:
        """False, with the reason noted, if the table refuses."""
        refusal = self.connection.send(command, self.now.revision)
        self._receive(self.connection.snapshot())
        if refusal:
            self.say(refusal.reason, refused=True)
        return not refusal

    def play(self, seat: int, move: Move) -> bool:
        self.tip, self.stand_in, self.log_back = "", "", 0
        if self.picker.calling:
            move = with_call(self.picker.view, move)
        if move != moves.CHALLENGE:
            return self.send(protocol.Play(seat, move))
        if refusal := self.connection.send(protocol.Play(seat, move), self.now.revision):
            self.say(refusal.reason, refused=True)
            return False
        seen = reversed(self.connection.snapshot().own[seat].events)
        self.verdict = next(event for event in seen if isinstance(event, ev.Challenged))
        self.hold()
        return True

    def hold(self) -> None:
        """Tell the table whether something stands between the person and the game."""
        self.send(protocol.Hold(not self.is_in_front or bool(self.verdict)))

    def dismiss_verdict(self) -> None:
        self.verdict = None
        self.hold()
        self._rest()

    # Following

    async def follow(self) -> None:
        """Until the table sends this front end away."""
        async for snapshot in self.connection.snapshots():
            self._receive(snapshot)
            await self.animation.run()
            self._rest()

    def _receive(self, snapshot: protocol.Snapshot) -> None:
        if snapshot.revision < self.now.revision:
            return
        was, self.now, self._received_at = self.now, snapshot, monotonic()
        if snapshot.said != was.said:
            asyncio.get_running_loop().call_later(REACTION_LASTS, self.repaint)
        if snapshot.view.round != was.view.round:
            self.stand_in = ""
        if new := snapshot.stand_ins[len(was.stand_ins) :]:
            self.stand_in = " ".join(new)
        if snapshot.matches != was.matches:
            self._shown = None
        if snapshot.jump_count != was.jump_count or snapshot.own.keys() != was.own.keys():
            self.start_afresh()
        before, view = self._shown, self.view
        if view == before:
            return
        self._shown = view
        self.say("")
        if before and view.round != before.round:
            self.verdict = None
        if self.is_in_front and self.style.settings.motion and snapshot.slowness:
            self.animation.load(storyboard(before, view, snapshot.names), snapshot.slowness)
        if not self.animation.beat:
            self._rest()

    def _rest(self) -> None:
        self._pass_the_keyboard()
        self.catch_up()
        if self.has_hand and self.is_in_front and not self.now.little_ones:
            self._offer_a_tip()
        self.repaint()
        self.on_rest()

    def _offer_a_tip(self) -> None:
        """It stays until the person's next move."""
        if self.stand_in:  # that is shown in a tip's place
            return
        self.tip = self.tip or self._first_times.next(self.view, self.now.names)
        if not self.tip and self.view.turn == self.viewer and not self.now.is_over:
            tips = tips_for(self.view, self.now.names, self.style.keymap.shown(Do.CALL))
            self.tip = next((tip for name, tip in tips if self.style.tips.is_new(name)), "")

    def skip_motion(self) -> None:
        self.animation.stop()
        self._shown = self.view

    def catch_up(self) -> None:
        """Let the person choose from the table as it is now."""
        if self.view != self.picker.view and not (self.curtain_down and self._is_jumping()):
            self.picker.follow(self.view)
            self.guard.new_question()

    def start_afresh(self) -> None:
        """After an undo, a change of seats, or a resume."""
        had_verdict, self.verdict = self.verdict, None
        self.lower_curtain()
        self.picker = Picker(self.view, self.style.settings.hand_order)
        self.guard.new_question()
        self.skip_motion()
        self.say("")
        if had_verdict:
            self.hold()

    def _is_jumping(self) -> bool:
        """Whether somebody is jumping in with a 7 from behind the curtain, and still may."""
        picker = self.picker
        legal = self.now.view_of(picker.view.seat).legal_moves
        return bool(picker.forms) and picker.forms[0] in legal

    # The curtain

    def lower_curtain(self) -> None:
        if self.now.has_curtain:
            self._look_from(ONLOOKER)
        elif not self.has_hand:
            self._look_from(self.now.home if self.now.own or self.curtain_down else self.viewer)

    def lift_curtain(self) -> None:
        if self.curtain_down and self.now.view.turn in self.now.own and not self.now.is_over:
            self._look_from(self.now.view.turn)

    def _pass_the_keyboard(self) -> None:
        turn = self.now.view.turn
        if self.verdict or (turn == self.viewer and not self.now.is_over):
            return
        if self.now.has_curtain:
            self._look_from(ONLOOKER)
        elif turn in self.now.own:
            self._look_from(turn)

    def _look_from(self, seat: int) -> None:
        if seat != self.viewer:
            self.viewer, self.tip = seat, ""
            if seat != ONLOOKER and not self.now.little_ones:
                self.anchor = seat
            self.picker = Picker(self.view, self.style.settings.hand_order)
            self.animation.stop()
            self._shown = self._shown and self.view
            self.say("")
            self.guard.new_question()
