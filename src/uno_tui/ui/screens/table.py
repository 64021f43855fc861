"""The table: it routes keys and clicks, and opens the other screens."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol, runtime_checkable

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from uno_tui.art.look import Look
from uno_tui.core.view import seat_after
from uno_tui.language import tr, translated, trp
from uno_tui.present import offers, status
from uno_tui.present.keys import Do
from uno_tui.table import protocol
from uno_tui.table.hints import wake_the_coach
from uno_tui.ui.actions import Action, Browse, PickSeat
from uno_tui.ui.any_screen import is_for_any_screen
from uno_tui.ui.keys import key_name
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.table import paint_table
from uno_tui.ui.screens.pause import PauseScreen
from uno_tui.ui.screens.too_small import TooSmallScreen
from uno_tui.ui.screens.vote import VoteScreen
from uno_tui.ui.services import services_of
from uno_tui.ui.table import guard
from uno_tui.ui.table.controls import Controls
from uno_tui.ui.table.frames import table_frame
from uno_tui.ui.table.front_end import FrontEnd
from uno_tui.ui.widgets.base import work_on
from uno_tui.ui.widgets.dialogs import Pick
from uno_tui.ui.widgets.painting import Painting

_FOR_LITTLE_ONES = (Browse.LEFT, Browse.RIGHT, Do.PLAY, Do.MENU, Do.GO_ON, Do.HELP)
_TO_THE_FIRST_FRAME = 0.1  # seconds


@runtime_checkable
class Follower(Protocol):
    """A screen that shows a table or a room, which others may change meanwhile."""

    def follow(self) -> None: ...


class TableScreen(Screen[None], inherit_bindings=False):
    """The screen on which a match is played."""

    def __init__(self, connection: protocol.Connection, resumed: bool = False) -> None:
        super().__init__()
        self.uno = services_of(self)
        self.painting = Painting(self._paint)
        self.front = front = FrontEnd(connection, self.uno.style, self.painting.repaint)
        self.controls = Controls(front)
        front.on_rest = self._rest
        self._opens_paused = resumed and not (front.now.is_over or front.now.is_hosted)
        self._rung_for: int | None = None
        self._counted: object = None  # the end of the round whose score sheet has opened
        # The screens opened from here, each with a test of whether it is still up to date.
        self._opened_for: list[tuple[Screen[Any], Callable[[], bool]]] = []
        if resumed or not front.now.is_fresh:
            front.start_afresh()

    def compose(self) -> ComposeResult:
        yield self.painting

    def _paint(self, canvas: Canvas, look: Look) -> None:
        frame = table_frame(self.front)
        paint_table(canvas, look, frame)
        self.front.log_back = frame.log_back

    def on_mount(self) -> None:
        self._come_to_front(self.app.screen is self and not self._opens_paused)
        work_on(self, self.front.follow, "follow")
        # Not call_after_refresh, which a pause that is closed at once would take with it.
        wake = partial(wake_the_coach, self.front.now)
        self.set_timer(_TO_THE_FIRST_FRAME, partial(work_on, self, wake, "coach"))
        if self.front.now.is_hosted:
            self.set_interval(0.5, self._count_down)

    def _count_down(self) -> None:
        if self.front.now.turn_ends_at is not None:
            self.painting.repaint()

    def on_screen_resume(self) -> None:
        if self.app.screen is not self:
            return
        front = self.front
        self.uno.restyle(front.now.sheet.edition)
        if front.cursor.order != (order := self.uno.style.settings.hand_order):
            front.cursor.order = order
            front.cursor.follow(front.cursor.view)
        front.guard.come_back()
        if self._opens_paused:
            self._opens_paused = False
            self._pause()
        else:
            self._come_to_front(True)

    def on_screen_suspend(self) -> None:
        if self.app.screen is not self:
            self.front.skip_motion()
            self._come_to_front(False)

    def _come_to_front(self, is_in_front: bool) -> None:
        """Tell the table whether this screen is in front, and the owner's pace."""
        self.front.is_in_front = is_in_front
        if self.front.now.is_owner:
            self.front.connection.send(protocol.Pace.of(self.uno.style.settings), 0)
        self.front.hold()

    def reword(self) -> None:
        self.front.reword()
        self._show_the_followers()

    def on_unmount(self) -> None:
        self.front.connection.leave()

    # What the table's state opens and closes

    def _rest(self) -> None:
        """Open and close other screens as the table's state asks, once all motion is over."""
        front = self.front
        now = self.front.now
        self._close_the_outdated()
        self._ring_for_a_new_turn()
        self._show_the_followers()
        if self not in self.app.screen_stack or isinstance(self.app.screen, TooSmallScreen):
            return
        if isinstance(vote := now.waiting, protocol.Vote):
            is_asked = any(isinstance(screen, VoteScreen) for screen, _ in self._opened_for)
            if status.has_a_say(now, vote) and not is_asked:
                self._open_vote(vote)
        elif front.now.is_over and self.app.screen is self and not front.verdict:
            end = (now.view.round, now.view.events)
            if self._counted != end:
                self._counted = end
                self._open_scores(counting=True)
        elif not front.now.is_over:
            self._counted = None

    def _show_the_followers(self) -> None:
        for screen in self.app.screen_stack:
            if isinstance(screen, Follower):
                screen.follow()

    def _ring_for_a_new_turn(self) -> None:
        asked = status.whose_turn_it_is(self.front.now)
        if asked not in (None, self._rung_for) and self.uno.style.settings.bell:
            self.app.bell()
        self._rung_for = asked

    def _close_the_outdated(self) -> None:
        """Close a question or a score sheet that others have left behind by moving on."""
        stack = self.app.screen_stack
        self._opened_for = [(screen, test) for screen, test in self._opened_for if screen in stack]
        for screen, is_current in self._opened_for[::-1]:
            if not is_current() and self.app.screen is screen:
                self.app.pop_screen()
                self._opened_for.pop()

    def _open_vote(self, vote: protocol.Vote) -> None:
        def is_open() -> bool:
            now = self.front.now.waiting
            if not isinstance(now, protocol.Vote):
                return False
            return (now.number, now.awaits_you) == (vote.number, vote.awaits_you)

        def answer(choice: str | None) -> None:
            if is_open():
                self.front.send(protocol.Reply(choice == "yes"))

        if not self.front.verdict:
            self.front.lower_curtain()
        dialog = VoteScreen(self.front.connection, vote)
        self._opened_for.append((dialog, is_open))
        self.app.push_screen(dialog, answer)

    # Keys and clicks

    def on_key(self, event: events.Key) -> None:
        key = key_name(event.key, event.character)
        action = self.uno.style.keymap.action(key)
        # The app takes these two. A small child's `q` would end the game.
        if is_for_any_screen(event.character) and not action and not self.front.now.little_ones:
            return
        event.stop()  # else the same key would reach the screen that it opens
        if self.front.now.little_ones and action not in _FOR_LITTLE_ONES:
            return
        self._receive(action or Browse.NOTHING, event.time)
        if not action and key.isalpha() and not key.isascii():
            self.front.say(
                tr(
                    "{key} is no key here: type Latin letters, or change the keys in Settings.",
                    key=key,
                )
            )
            self.painting.repaint()

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        action = event.action if isinstance(event.action, Action) else Browse.NOTHING
        self._receive(action, event.time, clicked=True)

    def on_mouse_scroll_up(self) -> None:
        self._scroll(1)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(-1)

    def _scroll(self, rows: int) -> None:
        self.front.log_back = max(0, self.front.log_back + rows)
        self.painting.repaint()

    def _receive(self, action: Action, at: float, clicked: bool = False) -> None:
        """Pass a key or a click through the key guard. During motion, it skips the motion."""
        if self.app.screen is not self:
            return
        front = self.front
        committing = self.controls.would_commit(action)
        # A click that only chooses is not the first of two, so a double click plays.
        press = "click" if clicked else action
        verdict = front.guard.judge(press if committing else Browse.NOTHING, at)
        if front.animation.beat:
            front.skip_motion()
            self.controls.do_if_racing(action)
        elif not committing or verdict == "counts":
            self._do(action)
        elif verdict == "doubtful":
            settle = partial(self._do_if_last, action, front.guard.presses, front.view)
            self.set_timer(guard.REPEAT, settle)

    def _do_if_last(self, action: Action, presses: int, view: object) -> None:
        """Carry out a doubtful press, if no other has followed and nothing has changed."""
        front = self.front
        if presses == front.guard.presses and view == front.view and self.app.screen is self:
            self._do(action)

    def _do(self, action: Action) -> None:
        match action:
            case Browse.NOTHING:
                return
            case Do.MENU if self.front.chosen.can_put_back:
                self.front.act(Do.CANCEL)
            case Do.MENU:
                self._pause()
            case Do.SCORES:
                self._open_scores()
            case Do.PLAY | Do.GO_ON if self.front.now.is_over and not self.front.verdict:
                self._open_scores()
            case Browse.EARLIER | Browse.LATER:
                page = max(1, (self.painting.canvas.find(Browse.EARLIER) or self.size).height - 1)
                self._scroll(page if action is Browse.EARLIER else -page)
            case Do.SAY if offers.can_say(self.front.now):
                self._pick_a_reaction()
            case Do.HELP:
                self.show_help()
            case PickSeat(seat) if not self.front.now.little_ones:
                self._open_player(seat)
            case Browse.PLAYERS:
                self._open_player(seat_after(self.front.now.view, self.front.chosen.anchor))
            case Do.HINT:
                work_on(self, self.controls.give_hint, "hint")
            case _:
                self.controls.do(action)
        self.painting.repaint()

    # Other screens

    def _pause(self) -> None:
        if not self.front.verdict:
            self.front.lower_curtain()
        self.front.send(protocol.Save())
        self.painting.repaint()
        self.app.push_screen(PauseScreen(self.front), self._do_on_return)

    def _open_scores(self, counting: bool = False) -> None:
        from uno_tui.ui.screens.scores import ScoreScreen

        def moment() -> object:
            now = self.front.now
            return now.jump_count, now.view.round

        screen = ScoreScreen(self.front, counting)
        opened_at = moment()
        if self.front.now.is_over:
            self._opened_for.append((screen, lambda: moment() == opened_at))
        self.app.push_screen(screen, self._do_on_return)

    def _pick_a_reaction(self) -> None:
        front = self.front
        reactions = {translated(words, "reaction"): words for words in protocol.REACTIONS}

        def chosen(label: str | None) -> None:
            if label:
                seat = front.viewer if front.has_hand else front.now.home
                front.send(protocol.Say(seat, reactions[label]))

        # Translators: the title of a list of things to say to the other players.
        self.app.push_screen(Pick(trp("title", "Say"), list(reactions)), chosen)

    def _open_player(self, seat: int) -> None:
        from uno_tui.ui.screens.player_card import PlayerCardScreen

        self.app.push_screen(PlayerCardScreen(self.front, seat))

    def show_help(self) -> None:
        from uno_tui.text.rulebook import rulebook_of
        from uno_tui.ui.screens.rules import RulesScreen

        sheet = self.front.now.sheet
        self.app.push_screen(RulesScreen(rulebook_of(sheet), "keys"))

    def _do_on_return(self, action: Action | None) -> None:
        """Carry out the action that another screen has closed with."""
        if action:
            self.call_later(self._do, action)
