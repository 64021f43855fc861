"""A page's side of a table: it follows the Snapshots, and holds what the person has chosen."""

import asyncio
from collections.abc import Callable
from time import monotonic

from msgspec.structs import replace

from uno_tui.core.view import View
from uno_tui.page.hand import answer_words
from uno_tui.page.messages import TabState
from uno_tui.present import acting, choosing, keeping, news, status
from uno_tui.present.actions import GiveAnswer, TableAction, TakeHint
from uno_tui.present.choosing import Chosen
from uno_tui.present.keys import Do
from uno_tui.present.storyboard import Beat, storyboard
from uno_tui.table import protocol
from uno_tui.text.tinted import plain

_MOST_BEHIND = 4.0  # seconds of motion that may still be due when more comes
_TIMER_SLACK = 0.02  # seconds by which a timer may ring early
_MOST_NEWS = 40  # sentences that wait to be sent


class AtTable:
    """One page's seat at a table. The choice is kept in the tab, so it outlasts a reload."""

    def __init__(
        self,
        connection: protocol.Connection,
        number: int,
        tab: TabState,
        changed: Callable[[], None],
    ) -> None:
        """Sit down at the room's match with this `number`."""
        self.connection = connection
        self.number = number
        self._tab = tab
        self._changed = changed
        self.now = connection.snapshot()
        self._received_at = monotonic()
        self.beats: list[Beat] = []  # these two wait to be sent
        self.news = news.recap(self.now, self.now.view)
        self._note = ""
        self._refused = False
        self.on_rest: Callable[[], None] = lambda: None  # called when all motion has been shown
        self._motion_ends_at = 0.0
        self._holds = False
        if self.now.is_fresh:
            self._add_motion(None)
        self._keep(self.chosen)

    @property
    def view(self) -> View:
        return self.now.view

    @property
    def with_the_time(self) -> protocol.Snapshot:
        """The latest Snapshot, with its clock moved on to the present."""
        return replace(self.now, time=self.now.time + monotonic() - self._received_at)

    @property
    def chosen(self) -> Chosen:
        """The choice that the tab holds, as far as the table allows it."""
        tab = self._tab
        home = self.now.home
        forms = tuple(move for move in self.view.legal_moves if str(move) in tab.forms)
        is_question = len(forms) > 1 and len(forms) == len(tab.forms)
        kept = Chosen(
            viewer=home,
            anchor=home,
            player=home,
            card=tab.card,
            forms=forms if is_question else (),
            calling=tab.calling,
            awaits_verdict=tab.has_verdict,
            note=self._note,
            refused=self._refused,
        )
        return keeping.still_possible(self.now, kept)

    def _keep(self, chosen: Chosen) -> None:
        """Put a choice into the tab's state."""
        tab = self._tab
        tab.card = chosen.card
        tab.forms = [str(move) for move in chosen.forms] if chosen.can_put_back else []
        tab.calling = chosen.calling
        tab.has_verdict = bool(chosen.verdict) or chosen.awaits_verdict
        self._note = chosen.note
        self._refused = chosen.refused

    # Following

    async def follow(self) -> None:
        """Show each Snapshot, until the table sends this page away. Bots wait for its motion."""
        async for snapshot in self.connection.snapshots():
            self._receive(snapshot)
            if (left := self._motion_ends_at - monotonic()) > 0:
                await self.connection.linger(left)
            if monotonic() >= self._motion_ends_at - _TIMER_SLACK:
                self.on_rest()

    def _receive(self, now: protocol.Snapshot) -> None:
        """Take in a Snapshot, if it is newer, and queue its news and its motion."""
        if now.revision <= self.now.revision:
            return
        was, self.now = self.now, now
        self._received_at = monotonic()
        self.news = [*self.news, *news.news(was, now, now.view)][-_MOST_NEWS:]
        self._keep(keeping.what_stands(was, now, self.chosen))
        has_jumped = now.jump_count != was.jump_count
        is_dealt = now.view.round != was.view.round
        has_new_events = len(now.view.events) != len(was.view.events)
        if has_jumped or is_dealt or has_new_events:
            if status.whose_turn_it_is(now) is not None:
                self.news.append(plain(status.status(now, self.chosen)))
            if not has_jumped:
                self._add_motion(was.view)
        self._changed()

    def reword(self) -> None:
        """Look at the table again, in a new language. What is chosen stays."""
        now = self.connection.snapshot()
        self._receive(now)
        self.now = now
        self._received_at = monotonic()
        self._note = ""
        self._refused = False

    def _add_motion(self, before: View | None) -> None:
        """Queue the motion from `before` to now, unless the page is too far behind."""
        slowness = self.now.slowness
        start = max(self._motion_ends_at, monotonic())
        if slowness and start < monotonic() + _MOST_BEHIND:
            beats = storyboard(before, self.view, self.now.names)
            self.beats += [replace(beat, seconds=beat.seconds * slowness) for beat in beats]
            self._motion_ends_at = start + slowness * sum(beat.seconds for beat in beats)

    # Acting. `seen` is the revision that was showing.

    def act(self, action: TableAction, seen: int) -> acting.Decision:
        """Carry out an action."""
        chosen = self.chosen
        decision = acting.act(self.now, chosen, action)
        if isinstance(decision.command, protocol.Hurry):
            self._motion_ends_at = 0.0
        if decision.command:
            self.send(decision.command, seen, decision.chosen)
        else:
            self._keep(decision.chosen)
        if decision.chosen.note:
            self.news.append(decision.chosen.note)
        if chosen.verdict and not decision.chosen.verdict:
            self.on_rest()
        return decision

    def answer(self, words: tuple[str, ...], seen: int) -> None:
        """Give the answer that a button's words stand for, if the question is still open."""
        question = choosing.next_question(self.view, self.chosen.forms, self.now.names)
        for answer in question.answers if question else ():
            if answer_words(answer) == words:
                self.act(GiveAnswer(answer.forms), seen)

    async def give_hint(self) -> None:
        """Show the coach's advice, and choose its card unless the person has chosen meanwhile."""
        from uno_tui.bots.coach import hint  # NumPy comes with it

        if self.act(Do.HINT, 0).asks_the_coach:
            view = self.view
            before = self.chosen
            move, words = await asyncio.to_thread(hint, view, self.now.names)
            self.act(TakeHint(view, move, words, chooses=self.chosen == before), 0)
        self._changed()

    def send(self, command: protocol.Command, seen: int, if_accepted: Chosen | None = None) -> bool:
        """Send a command. Return False, with the reason noted, if the table refuses."""
        refusal = self.connection.send(command, seen)
        if if_accepted and not refusal:
            self._keep(if_accepted)
        self._receive(self.connection.snapshot())
        if refusal:
            self._keep(self.chosen.with_note(refusal.reason, refused=True))
            self.news.append(refusal.reason)
        return not refusal

    def hold(self, is_busy: bool) -> None:
        """Tell the table whether something stands between the person and the game."""
        holds = is_busy or self._tab.has_verdict
        if holds != self._holds:
            self._holds = holds
            self.send(protocol.Hold(holds), 0)
