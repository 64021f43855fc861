"""The table: it routes keys and clicks, runs the flow of play, and opens the other screens."""

from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.timer import Timer

from uno_tui.core import moves
from uno_tui.core.errors import IllegalMove
from uno_tui.host.host import Host
from uno_tui.host.lineup import Lineup
from uno_tui.ui.keys import key_name
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.look import Look
from uno_tui.ui.paint.table import paint_table
from uno_tui.ui.screens.pause import PauseScreen
from uno_tui.ui.table import guard
from uno_tui.ui.table.actions import Actions
from uno_tui.ui.table.flow import Flow
from uno_tui.ui.table.staging import stage
from uno_tui.ui.widgets.base import uno_app, work_on
from uno_tui.ui.widgets.dialogs import Confirm
from uno_tui.ui.widgets.painting import Painting

_FOR_LITTLE_ONES = ("left", "right", "play", "menu", "go on")
_RETRY_SAVING = 2.0


class TableScreen(Screen[None], inherit_bindings=False):
    def __init__(self, host: Host, resumed: bool = False) -> None:
        super().__init__()
        self.host, self.uno = host, uno_app(self)
        self.painting = Painting(self._paint)
        self.flow = Flow(host, self.uno.settings, self._repaint)
        self.actions = Actions(self.flow)
        self._opens_paused = resumed
        self._sheet_shown: object = None  # the last move of the round whose score sheet has opened
        self._retry: Timer | None = None
        if resumed or host.match.history.steps[0].move == "position":
            self.flow.start_afresh()

    def compose(self) -> ComposeResult:
        yield self.painting

    def _paint(self, canvas: Canvas, look: Look) -> None:
        paint_table(canvas, look, stage(self.flow, self.uno.keymap))

    def _repaint(self) -> None:
        self.painting.repaint()
        if self.host.journal.trouble and not self._retry:
            self._retry = self.set_timer(_RETRY_SAVING, self._save_again)

    def _save_again(self) -> None:
        self._retry = None
        self.host.journal.flush()
        self._repaint()

    # The game runs only while this screen is in front.

    def on_screen_resume(self) -> None:
        if self.app.screen is not self:
            return
        self.uno.dress_for(self.host.match.edition.id)
        self.flow.settings = self.uno.settings
        self.flow.picker.order = self.uno.settings.hand_order
        self.flow.picker.follow(self.flow.picker.view, fresh=True)
        self.flow.guard.come_back()
        self.flow.say("")
        if self._opens_paused and not self.flow.is_over:
            self._pause()
        else:
            self._run()
        self._opens_paused = False

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, "flow")
        if self.flow.projector.beat:
            self.flow.skip_motion()

    def on_unmount(self) -> None:
        self.host.close()

    def _run(self) -> None:
        work_on(self, self._play_on, "flow")

    async def _play_on(self) -> None:
        if self.app.screen is not self:
            return
        await self.flow.run()
        last = self.host.match.history.steps[self.host.match.history.at]
        if self.flow.is_over and self._sheet_shown is not last:
            self._sheet_shown = last
            self._scores(counting=True)

    # Keys and clicks

    def on_key(self, event: events.Key) -> None:
        event.stop()  # else the same key would reach the screen that it opens
        action = self.uno.keymap.action(key_name(event.key, event.character))
        if self.host.match.notes.little_ones and action not in _FOR_LITTLE_ONES:
            return
        self._receive(action or "", event.time)

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        self._receive(event.action or "", event.time, clicked=True)

    def _receive(self, action: str, at: float, clicked: bool = False) -> None:
        if self.app.screen is not self:
            return
        flow, committing = self.flow, self.actions.would_commit(action)
        # A click that only chooses is not the first of two, so a double click plays.
        press = "click" if clicked else action
        verdict = flow.guard.judge(press if committing else "", at)
        if flow.projector.beat:
            flow.skip_motion()
            self.actions.do_if_racing(action)
            self._run()
        elif action and (not committing or verdict == "counts"):
            self._do(action)
        elif action and verdict == "doubtful":
            settle = partial(self._do_if_last, action, flow.guard.presses, flow.view())
            self.set_timer(guard.REPEAT, settle)

    def _do_if_last(self, action: str, presses: int, view: object) -> None:
        flow = self.flow
        if presses == flow.guard.presses and view == flow.view() and self.app.screen is self:
            self._do(action)

    def _do(self, action: str) -> None:
        match action:
            case "menu" if not self.flow.picker.cancel():
                self._pause()
            case "menu":
                pass
            case "scores":
                self._scores()
            case "play" | "go on" if self.flow.is_over:
                self._scores()
            case "help":
                self._help()
            case "hint":
                work_on(self, self.flow.give_hint, "hint")
            case "undo" | "redo":
                self._take_back(action)
            case _ if self.actions.do(action):
                self._run()
                return
        self._repaint()

    # Undo

    def _take_back(self, action: str) -> None:
        try:
            index, question = self.host.plan(action, self.flow.names)
        except IllegalMove as refusal:
            self.flow.say(f"{refusal}.", refused=True)
            return
        if question:
            self.flow.lower_curtain()
            Confirm(question, "Undo").then(partial(self.flow.take_back, index))
        else:
            self.flow.take_back(index)
            self._run()

    # Other screens

    def _pause(self) -> None:
        if not self.flow.verdict:
            self.flow.lower_curtain()
        self._repaint()
        self.app.push_screen(PauseScreen(self.host), self._chosen)

    def _scores(self, counting: bool = False) -> None:
        from uno_tui.ui.screens.scores import ScoreScreen

        self.app.push_screen(ScoreScreen(self.host.match, counting), self._chosen)

    def _help(self) -> None:
        from uno_tui.ui.screens.rules import RulesScreen

        self.app.push_screen(RulesScreen(self.host.match.edition, self.host.match.rules))

    def _chosen(self, choice: str | None) -> None:
        match choice:
            case "deal":
                self.host.play(self.host.match.turn, moves.DEAL)
            case "rematch":
                self.uno.leave_for(partial(self.uno.start, Lineup.of(self.host.match)))
            case "leave":
                self.uno.leave_for(self.uno.to_menu)
            case "quit":
                self.uno.leave_for(self.app.exit)
            case "reseated":
                self.flow.start_afresh()
            case str():
                self.call_later(self._do, choice)
