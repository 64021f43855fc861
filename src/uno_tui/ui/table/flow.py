"""The flow of play: show what happened, give people their moment, let the bots move."""

import asyncio
from collections.abc import Callable

from msgspec.structs import replace

from uno_tui.core import events as ev
from uno_tui.core.errors import IllegalMove
from uno_tui.core.moves import Move
from uno_tui.core.view import ONLOOKER, View
from uno_tui.host.host import Host, lone_move
from uno_tui.storage.settings import Settings
from uno_tui.text.names import Names
from uno_tui.ui.table.guard import KeyGuard
from uno_tui.ui.table.motion import storyboard
from uno_tui.ui.table.picker import Picker
from uno_tui.ui.table.projector import Projector

SLOWNESS = {"slow": 2.0, "normal": 1.0, "fast": 0.5, "instant": 0.0}
# Seconds at the normal pace. A bot takes the same time whatever it holds.
BOT_BEAT = 0.42
BOT_SECOND_BEAT = 0.1  # after its draw, or to react
LONE_MOVE_BEAT = 0.9
USUAL_TIME_TO_CATCH = 1.5


class Flow:
    """`run` goes on until a person is needed. It is cancelled, and run anew, whenever one acts."""

    def __init__(self, host: Host, settings: Settings, repaint: Callable[[], None]) -> None:
        self.host, self.match, self.settings, self.repaint = host, host.match, settings, repaint
        self.projector, self.guard = Projector(repaint), KeyGuard()
        self.viewer = self.anchor = (host.people or [0])[0]  # whose hand shows; who sits below
        self.note, self.refused = "", False  # in place of the usual status
        self.aside = (0, 0, "")  # a line for the log: in which round, and after how many events
        self.verdict: ev.Challenged | None = None  # a shown hand, until it is dismissed
        self.waiting_for_key = False
        self._moment_given: object = None
        self._shown: View | None = None
        self.lower_curtain()
        self.picker = Picker(self.view(), settings.hand_order)

    @property
    def names(self) -> Names:
        return Names.of(self.match, self.host.addressee)

    @property
    def curtain_down(self) -> bool:
        return self.viewer == ONLOOKER

    @property
    def is_over(self) -> bool:
        return self.match.phase in ev.OVER

    @property
    def slowness(self) -> float:
        return SLOWNESS["slow" if self.match.notes.little_ones else self.settings.pace]

    def view(self) -> View:
        return self.match.onlooker_view() if self.curtain_down else self.match.view(self.viewer)

    def play(self, seat: int, move: Move) -> bool:
        """A person's move. False, with the reason noted, if the rules refuse it."""
        calling = replace(move, uno=True)
        automatic = self.settings.automatic_call or self.match.notes.little_ones
        armed = self.picker.armed and self.picker.view.seat == seat
        if (armed or automatic) and calling in self.match.legal_moves(seat):
            move = calling
        try:
            self._make(seat, move)
        except IllegalMove as refusal:
            self.say(f"{refusal}.", refused=True)
            return False
        self.say("")
        return True

    async def give_hint(self) -> None:
        from uno_tui.bots.coach import can_advise, hint  # brings in the search

        view = self.view()
        if self.viewer not in self.host.people or not can_advise(view) or self.verdict:
            self.say("The coach helps on your turn.")
        else:
            self.say("The coach is thinking…")
            self.repaint()
            move, words = await asyncio.to_thread(hint, view, self.names)
            if view == self.view() == self.picker.view:
                self.picker.point_at_move(move)
                self.guard.new_question()
                self.say(words)
        self.repaint()

    def say(self, note: str, refused: bool = False) -> None:
        self.note, self.refused = note, refused

    def skip_motion(self) -> None:
        self.projector.beat, self._shown = None, self.view()

    def catch_up(self) -> None:
        """Let the person choose from the table as it is now."""
        if self.view() != self.picker.view and not (self.curtain_down and self._jump_prompt()):
            self.picker.follow(self.view())
            self.guard.new_question()

    def end_moment(self) -> None:
        self.waiting_for_key, self._moment_given = False, self._moment()

    def take_back(self, index: int) -> None:
        told = self.host.take_back(index, self.names)
        self.start_afresh()
        self.aside = (self.view().round, len(self.view().events), told)
        self.say("")

    def start_afresh(self) -> None:
        """After an undo, a change of seats, or a resume."""
        self.verdict = None
        self.lower_curtain()
        self.picker = Picker(self.view(), self.settings.hand_order)
        self.skip_motion()

    def lower_curtain(self) -> None:
        people = self.host.people
        if self.host.has_curtain:
            self._look_from(ONLOOKER)
        elif people and self.viewer not in people:
            self._look_from(people[0])
        elif self.curtain_down:
            self._look_from(self.anchor)

    def lift_curtain(self) -> None:
        if self.curtain_down and self.match.turn in self.host.people and not self.is_over:
            self._look_from(self.match.turn)

    async def run(self) -> None:
        self.waiting_for_key = False
        while True:
            await self._show_what_happened()
            if self.verdict or self.is_over:
                return
            seat = self.match.turn
            bot = self.host.bot(seat)
            lone = None if bot or self.host.has_curtain else lone_move(self.match.view(seat))
            if self._moment_given is not self._moment() and self.host.invites_reflexes():
                seconds = self.settings.time_to_catch
                if seconds == "key" and (bot or lone):
                    self.waiting_for_key = True
                    self.repaint()
                    return
                await asyncio.sleep(USUAL_TIME_TO_CATCH if seconds == "key" else seconds)
                self.end_moment()
            if reaction := self.host.bot_reaction():
                await self._beat(BOT_SECOND_BEAT)
                self._make(*reaction)
            elif bot:
                beat = self._beat(BOT_SECOND_BEAT if self.match.phase == "drawn" else BOT_BEAT)
                thought = asyncio.to_thread(bot.choose, self.match.view(seat))
                move, _ = await asyncio.gather(thought, beat)
                self._make(seat, move)
            elif lone:
                await self._beat(LONE_MOVE_BEAT)
                self._make(seat, lone)
            else:
                return

    def _make(self, seat: int, move: Move) -> None:
        self.host.play(seat, move)
        self.say("")
        if move.kind == "challenge" and seat == self.viewer and seat in self.host.people:
            seen = reversed(self.view().events)
            self.verdict = next(event for event in seen if isinstance(event, ev.Challenged))

    async def _show_what_happened(self) -> None:
        before, view = self._shown, self.view()
        if view != before:
            self._shown = view
            if self.settings.motion and self.slowness:
                await self.projector.play(storyboard(before, view, self.names), self.slowness)
        self._pass_the_keyboard()
        self.catch_up()
        self.repaint()

    def _jump_prompt(self) -> bool:
        """Whether somebody is jumping in with a 7 from behind the curtain, and still may."""
        picker = self.picker
        return bool(picker.prompt) and picker.prompt[0] in self.match.legal_moves(picker.view.seat)

    def _pass_the_keyboard(self) -> None:
        turn = self.match.turn
        if self.verdict or (turn == self.viewer and not self.is_over):
            return
        if self.host.has_curtain:
            self._look_from(ONLOOKER)
        elif turn in self.host.people:
            self._look_from(turn)

    def _look_from(self, seat: int) -> None:
        if seat != self.viewer:
            self.viewer, self.anchor = seat, self.anchor if seat == ONLOOKER else seat
            self.picker = Picker(self.view(), self.settings.hand_order)
            self.projector.beat, self._shown = None, self._shown and self.view()
            self.verdict = None
            self.say("")
            self.guard.new_question()

    def _moment(self) -> object:
        return self.match.history.steps[self.match.history.at]

    async def _beat(self, seconds: float) -> None:
        await asyncio.sleep(seconds * self.slowness)
