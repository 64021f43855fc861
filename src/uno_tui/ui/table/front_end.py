"""The screen's side of a connection: it follows the table's Snapshots, and holds what is its own.

That is the choice, the cursor and the motion. What an action does is up to `present.acting`;
who moves, and when, is up to the table.
"""

import asyncio
from collections.abc import Callable
from time import monotonic

from msgspec.structs import replace

from uno_tui.core import events as ev
from uno_tui.core.view import ONLOOKER, View
from uno_tui.language import translated
from uno_tui.present import acting, keeping
from uno_tui.present.actions import TableAction
from uno_tui.present.choosing import Chosen
from uno_tui.present.first_times import FirstTimes
from uno_tui.present.keys import Do
from uno_tui.present.scene import REACTION_LASTS
from uno_tui.present.storyboard import storyboard
from uno_tui.table import protocol
from uno_tui.text.daily import FOR_FUN
from uno_tui.text.tips import tips_for
from uno_tui.ui.style import Style
from uno_tui.ui.table.animation import Animation
from uno_tui.ui.table.cursor import Cursor
from uno_tui.ui.table.guard import KeyGuard

_ANNOUNCEMENT_LASTS = 15  # seconds


class FrontEnd:
    """One terminal's place at a table."""

    def __init__(
        self, connection: protocol.Connection, style: Style, repaint: Callable[[], None]
    ) -> None:
        self.connection = connection
        self.style = style
        self.repaint = repaint
        self.now = connection.snapshot()
        self.animation = Animation(repaint, style.terminal.frame)
        self.guard = KeyGuard()
        home = self.now.home
        self.chosen = Chosen(viewer=home, anchor=home, player=home)
        self.tip = translated(FOR_FUN) if self.now.is_for_fun else ""
        self._first_times = FirstTimes()
        self.notice = " ".join(self.now.stand_ins)  # shown until the next own move or round
        self.log_back = 0  # rows that the log is scrolled back
        self._received_at = monotonic()
        self.is_in_front = True
        self.on_rest: Callable[[], None] = lambda: None  # called when all motion is over
        self._shown: View | None = None
        self.cursor = Cursor(self.view, style.settings.hand_order)
        self._choose(keeping.start_afresh(self.now, self.chosen))

    @property
    def viewer(self) -> int:
        """The seat whose hand shows."""
        return self.chosen.viewer

    @property
    def verdict(self) -> ev.Challenged | None:
        """How the person's challenge ended, until they go on."""
        return self.chosen.verdict

    @property
    def view(self) -> View:
        return self.now.view_of(self.viewer)

    @property
    def curtain_down(self) -> bool:
        return self.viewer == ONLOOKER

    @property
    def has_hand(self) -> bool:
        """Whether the hand that shows is played from this terminal."""
        return self.viewer in self.now.own

    @property
    def time(self) -> float:
        """The time by the table's clock."""
        return self.now.time + monotonic() - self._received_at

    def say(self, note: str, refused: bool = False) -> None:
        """Show a sentence in place of the status."""
        self.chosen = self.chosen.with_note(note, refused)

    def announce(self, words: str) -> None:
        """Show a sentence in place of the title, for a while or until the person's next move."""

        def withdraw() -> None:
            if self.notice == words:
                self.notice = ""
                self.repaint()

        self.notice = words
        self.repaint()
        asyncio.get_running_loop().call_later(_ANNOUNCEMENT_LASTS, withdraw)

    # Acting

    def act(self, action: TableAction) -> acting.Decision:
        """Carry out an action. In a terminal, the chosen card is the one under the cursor."""
        had_verdict = bool(self.verdict)
        decision = acting.act(self.now, replace(self.chosen, card=self.cursor.card), action)
        if isinstance(decision.command, protocol.Play):
            self.tip = self.notice = ""
            self.log_back = 0
        if decision.command:
            is_accepted = self.send(decision.command, decision.chosen)
            if is_accepted and decision.next_action:
                self.act(decision.next_action)
        else:
            self._choose(decision.chosen)
            if had_verdict and not self.verdict:
                self.hold()
                self._rest()
        return decision

    def send(self, command: protocol.Command, if_accepted: Chosen | None = None) -> bool:
        """Send a command. Return False, with the reason noted, if the table refuses."""
        refusal = self.connection.send(command, self.now.revision)
        if if_accepted and not refusal:
            self._choose(if_accepted)
        self._receive(self.connection.snapshot())
        if refusal:
            self.say(refusal.reason, refused=True)
        return not refusal

    def hold(self) -> None:
        """Tell the table whether something stands between the person and the game."""
        self.send(protocol.Hold(not self.is_in_front or bool(self.verdict)))

    def lower_curtain(self) -> None:
        """Hide the hand, if several people share the keyboard."""
        self._choose(keeping.lower_curtain(self.now, self.chosen))

    def _choose(self, chosen: Chosen) -> None:
        """Take on a new choice, and bring the cursor and the key guard in line with it."""
        was = self.chosen
        self.chosen = chosen
        if chosen.viewer != was.viewer:
            self.tip = ""
            self.animation.stop()
            self._shown = self._shown and self.view
            self._reset_cursor()
        elif chosen.forms != was.forms:
            self.cursor.show_question(self.now.view_of(chosen.player), chosen.forms)
            if chosen.forms:
                self.guard.new_question()

    def _reset_cursor(self) -> None:
        self.cursor = Cursor(self.view, self.style.settings.hand_order)
        self.cursor.show_question(self.view, self.chosen.forms)
        self.guard.new_question()

    # Following

    async def follow(self) -> None:
        """Show each Snapshot, until the table sends this front end away."""
        async for snapshot in self.connection.snapshots():
            self._receive(snapshot)
            await self.animation.run()
            self._rest()

    def reword(self) -> None:
        """Take on another language. The choice stays; a note or a tip in the old one goes."""
        self._receive(self.connection.snapshot())
        self.say("")
        self.tip = ""
        self.notice = self.notice and " ".join(self.now.stand_ins)
        self.repaint()

    def _receive(self, snapshot: protocol.Snapshot) -> None:
        """Take on a Snapshot, unless it is older than the one that is held."""
        if snapshot.revision < self.now.revision:
            return
        was = self.now
        self.now = snapshot
        self._received_at = monotonic()
        if snapshot.said != was.said:
            asyncio.get_running_loop().call_later(REACTION_LASTS, self.repaint)
        if snapshot.view.round != was.view.round:
            self.notice = ""
        if new := snapshot.stand_ins[len(was.stand_ins) :]:
            self.notice = " ".join(new)
        had_verdict = bool(self.verdict)
        self._choose(keeping.what_stands(was, snapshot, self.chosen))
        if keeping.has_jumped(was, snapshot):
            self.start_afresh()
        self._show_what_happened()
        if bool(self.verdict) != had_verdict:
            self.hold()

    def _show_what_happened(self) -> None:
        """Animate the change from the View last shown to the present one."""
        before = self._shown
        view = self.view
        snapshot = self.now
        if view == before:
            return
        self._shown = view
        if self.is_in_front and self.style.settings.motion and snapshot.slowness:
            self.animation.load(storyboard(before, view, snapshot.names), snapshot.slowness)
        if not self.animation.beat:
            self._rest()

    def _rest(self) -> None:
        """Settle down once all motion is over: pass the keyboard, find a tip, and repaint."""
        self._choose(keeping.pass_the_keyboard(self.now, self.chosen))
        self.catch_up()
        if self.now.is_out:
            self.tip = ""  # no move will come to clear it
        elif self.has_hand and self.is_in_front and not self.now.little_ones:
            self._offer_a_tip()
        self.repaint()
        self.on_rest()

    def _offer_a_tip(self) -> None:
        """Find a tip, which stays until the person's next move."""
        if self.notice:  # that is shown in a tip's place
            return
        self.tip = self.tip or self._first_times.next(self.view, self.now.names)
        if not self.tip and self.view.turn == self.viewer and not self.now.is_over:
            tips = tips_for(self.view, self.now.names, self.style.keymap.shown(Do.CALL))
            self.tip = next((tip for name, tip in tips if self.style.tips.is_new(name)), "")

    def skip_motion(self) -> None:
        """Stop any animation, and show the table as it is."""
        self.animation.stop()
        self._shown = self.view

    def catch_up(self) -> None:
        """Let the person choose from the table as it is now."""
        if self.view != self.cursor.view:
            self.cursor.follow(self.view)
            self.guard.new_question()

    def start_afresh(self) -> None:
        """Forget the choice and the motion, after an undo, a change of seats, or a resume."""
        self._choose(keeping.start_afresh(self.now, self.chosen))
        self._reset_cursor()
        self.skip_motion()
