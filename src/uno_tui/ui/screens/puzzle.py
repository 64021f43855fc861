"""A past position: the player chooses first, and then hears what the coach makes of it."""

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult

from uno_tui.art.look import Look
from uno_tui.bots.coach import grade
from uno_tui.bots.findings import Mistake
from uno_tui.core.moves import Move
from uno_tui.language import marked, tr, trp
from uno_tui.present import acting, review
from uno_tui.present.actions import TableAction
from uno_tui.present.choosing import Chosen, forms_due
from uno_tui.present.keys import Do
from uno_tui.table.protocol import Play, Replayed
from uno_tui.ui.actions import Action, Browse
from uno_tui.ui.any_screen import is_for_any_screen
from uno_tui.ui.keys import key_name
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.frame import Frame
from uno_tui.ui.paint.hand import Hand
from uno_tui.ui.paint.replay import paint_note
from uno_tui.ui.paint.table import paint_table
from uno_tui.ui.paint.words import Button
from uno_tui.ui.table.cursor import Cursor
from uno_tui.ui.table.frames import hand_of
from uno_tui.ui.table.guard import KeyGuard
from uno_tui.ui.widgets.base import FullScreen
from uno_tui.ui.widgets.painting import Painting


class PuzzleScreen(FullScreen[bool]):
    """One puzzle. It closes with whether the player goes on; `is_good` tells how they did."""

    KEYS = [
        ("← →", marked("choose")),
        ("enter", marked("play it")),
        ("h", marked("be told the answer")),
        ("esc", marked("go back")),
    ]

    def __init__(self, now: Replayed, mistake: Mistake, tag: str) -> None:
        super().__init__()
        self._now = now
        self._mistake = mistake
        self._tag = tag
        seat = now.view.seat
        self._cursor = Cursor(now.view, self.uno.style.settings.hand_order)
        self._chosen = Chosen(viewer=seat, anchor=seat, player=seat, forms=forms_due(now.view, ()))
        self._cursor.show_question(now.view, self._chosen.forms)
        self._painting = Painting(self._paint)
        self.is_good: bool | None = None
        self._verdict = self._refusal = ""
        self.guard = KeyGuard()
        self.guard.come_back()

    def compose(self) -> ComposeResult:
        self.uno.restyle(self._now.view.game.edition)
        yield self._painting

    def _paint(self, canvas: Canvas, look: Look) -> None:
        cursor = self._cursor
        shown = self.uno.style.keymap.shown
        scene = review.puzzle_scene(self._now, self.uno.style.settings, self._chosen.forms)
        scene.heading.tag = self._tag
        if self._refusal:
            scene.status = [self._refusal]
        scene.refused = bool(self._refusal)
        back = Button(trp("beside a key", "back"), Do.MENU, note="esc")
        frame = Frame(
            scene=scene,
            hand=hand_of(scene, cursor.at),
            progress=0,
            buttons=[Button(offer.label, offer.action) for offer in scene.buttons],
            chosen_button=cursor.at - len(cursor.cards),
            chosen_answer=cursor.answer,
            keys=[
                Button(
                    trp("beside a key", "choose"),
                    Browse.RIGHT,
                    note=shown(Browse.LEFT) + shown(Browse.RIGHT),
                ),
                Button(trp("beside a key", "play"), Do.PLAY, note=shown(Do.PLAY)),
                Button(trp("beside a key", "tell me"), Do.HINT, note=shown(Do.HINT)),
                back,
            ],
        )
        if self._verdict:
            frame.hand = Hand(scene.hand.cards)
            scene.status = []
            scene.log = []
            frame.keys = [back]
            frame.buttons = [Button(tr("Go on"), Do.GO_ON)]
            frame.chosen_button = 0
        layout = paint_table(canvas, look, frame)
        if self._verdict:
            paint_note(canvas, layout.log, look, self._verdict)

    def on_key(self, event: events.Key) -> None:
        action = self.uno.style.keymap.action(key_name(event.key, event.character))
        if is_for_any_screen(event.character) and action in (None, Do.HELP):
            return
        event.stop()
        if action:
            self._do(action, event.time)

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        if isinstance(event.action, Action):
            self._do(event.action)

    def _do(self, action: Action, pressed_at: float | None = None) -> None:
        self._refusal = ""
        # A held Enter must neither answer, nor skip the verdict.
        if pressed_at and self.guard.judge(action, pressed_at) == "dropped" and action is Do.PLAY:
            return
        if action is Do.MENU and self._chosen.can_put_back:
            self._act(Do.CANCEL)
        elif action is Do.MENU:
            self.close(False)
        elif self._verdict:
            if action in (Do.PLAY, Do.GO_ON):
                self.close(True)
        elif action is Do.HINT:
            self._tell(False, self._mistake.told)
        elif action in (Do.CALL, Do.CATCH):
            pass  # a puzzle asks only what to play
        elif meant := self._cursor.press(action):
            self._act(meant)
        self._painting.repaint()

    def _act(self, action: TableAction) -> None:
        view = self._now.view
        chosen = replace(self._chosen, card=self._cursor.card)
        decision = acting.act_with_hand(view, chosen, action)
        if isinstance(decision.command, Play):
            self._answer(decision.command.move)
        elif decision.chosen.forms != chosen.forms:
            self._chosen = decision.chosen
            self._cursor.show_question(view, decision.chosen.forms)

    def _answer(self, move: Move) -> None:
        """Have the coach grade the player's move."""
        view = self._now.view
        if move in view.legal_moves:
            self._tell(*grade(view, move, self._mistake.played, review.names_in(self._now)))
        else:
            self._refusal = tr("That is not one of the moves.")

    def _tell(self, is_good: bool, verdict: str) -> None:
        """Show the coach's verdict, which ends the puzzle."""
        self.is_good = is_good
        self._verdict = verdict
        self._chosen = replace(self._chosen, forms=())
