"""A page's side of a table: it follows the Snapshots, and holds what the person has chosen."""

import asyncio
from collections.abc import Callable
from time import monotonic

from msgspec.structs import replace

from uno_tui.core import events as ev
from uno_tui.core import moves
from uno_tui.core.moves import Move
from uno_tui.core.view import View
from uno_tui.page.messages import TabState
from uno_tui.page.table import answer_words
from uno_tui.present import choosing, news, offers, status
from uno_tui.present.choosing import Chosen, Forms
from uno_tui.present.offers import Do
from uno_tui.present.storyboard import Beat, storyboard
from uno_tui.table import protocol
from uno_tui.text.narrate import plain

_MOST_BEHIND = 4.0  # seconds of motion that may still be due when more comes
_MOST_NEWS = 40


class AtTable:
    def __init__(
        self,
        connection: protocol.Connection,
        number: int,
        place: TabState,
        changed: Callable[[], None],
    ) -> None:
        """`number` is that of the match."""
        self.connection, self.number = connection, number
        self._place, self._changed = place, changed
        self.now, self._received_at = connection.snapshot(), monotonic()
        self.beats: list[Beat] = []  # these two wait to be sent
        self.news = news.recap(self.now, self.now.view)
        self.note, self.refused = "", False
        self.on_rest: Callable[[], None] = lambda: None  # all that has happened is shown
        self._still_at = 0.0
        self._holds = False
        if self.now.is_fresh:
            self._add_motion(None)
        self._keep_what_stands()

    @property
    def view(self) -> View:
        return self.now.view

    @property
    def with_the_time(self) -> protocol.Snapshot:
        return replace(self.now, time=self.now.time + monotonic() - self._received_at)

    @property
    def forms(self) -> Forms:
        wanted = self._place.forms
        forms = (
            tuple(move for move in self.view.legal_moves if str(move) in wanted) if wanted else ()
        )
        return choosing.forms_due(self.view, forms if len(forms) == len(wanted) > 1 else ())

    @property
    def verdict(self) -> ev.Challenged | None:
        events = reversed(self.view.events if self._place.has_verdict else ())
        challenges = (event for event in events if isinstance(event, ev.Challenged))
        return next((event for event in challenges if event.seat == self.view.seat), None)

    @property
    def chosen(self) -> Chosen:
        return Chosen(
            viewer=self.now.home,
            anchor=self.now.home,
            player=self.now.home,
            forms=self.forms,
            calling=self._place.calling,
            verdict=self.verdict,
            note=self.note,
            refused=self.refused,
        )

    # Following

    async def follow(self) -> None:
        """Until the table sends this page away. The bots wait for its motion."""
        async for snapshot in self.connection.snapshots():
            self._receive(snapshot)
            if (left := self._still_at - monotonic()) > 0:
                await self.connection.linger(left)
            if monotonic() >= self._still_at - 0.02:  # a timer may ring a little early
                self.on_rest()

    def _receive(self, now: protocol.Snapshot) -> None:
        if now.revision <= self.now.revision:
            return
        was, self.now, self._received_at = self.now, now, monotonic()
        self.news = [*self.news, *news.news(was, now, now.view)][-_MOST_NEWS:]
        is_cut, is_dealt = now.jump_count != was.jump_count, now.view.round != was.view.round
        if is_cut or is_dealt:
            self._place.card, self._place.has_verdict = None, False
        if is_cut or is_dealt or len(now.view.events) != len(was.view.events):
            self.say("")
            self._keep_what_stands()
            if status.whose_turn_it_is(now) is not None:
                self.news.append(plain(status.status(now, self.chosen)))
            if not is_cut:
                self._add_motion(was.view)
        self._changed()

    def _add_motion(self, before: View | None) -> None:
        slowness, start = self.now.slowness, max(self._still_at, monotonic())
        if slowness and start < monotonic() + _MOST_BEHIND:
            beats = storyboard(before, self.view, self.now.names)
            self.beats += [replace(beat, seconds=beat.seconds * slowness) for beat in beats]
            self._still_at = start + slowness * sum(beat.seconds for beat in beats)

    def _keep_what_stands(self) -> None:
        place, view = self._place, self.view
        place.card = place.card if place.card in view.hand else None
        place.forms = [str(move) for move in self.forms if move.card]
        place.calling = place.calling and bool(view.hand) and not offers.move_for(Do.CALL, view)
        place.has_verdict = bool(self.verdict)

    # Acting. `seen` is the revision that was showing.

    def say(self, note: str, refused: bool = False) -> None:
        self.note, self.refused = note, refused
        if note:
            self.news.append(note)

    def send(self, command: protocol.Command, seen: int) -> bool:
        """False, with the reason noted, if the table refuses."""
        refusal = self.connection.send(command, seen)
        self._receive(self.connection.snapshot())
        if refusal:
            self.say(refusal.reason, refused=True)
        return not refusal

    def hold(self, is_busy: bool) -> None:
        if self._holds != (is_busy := is_busy or self._place.has_verdict):
            self._holds = is_busy
            self.send(protocol.Hold(is_busy), 0)

    def choose(self, card: str) -> None:
        if card in self.view.hand:
            self.say("")
            self._place.card = card

    def play(self, card: str, seen: int) -> None:
        if card == self._place.card and not self.forms:
            self._go_on_with(choosing.forms_of(self.view, card), seen)

    def answer(self, words: tuple[str, ...], seen: int) -> None:
        question = choosing.next_question(self.view, self.forms, self.now.names)
        for answer in question.answers if question else ():
            if answer_words(answer) == words:
                self._go_on_with(answer.forms, seen)

    def do(self, action: Do, seen: int) -> None:
        place = self._place
        self.say("")
        match action:
            case Do.GO_ON if place.has_verdict:
                place.has_verdict = False
                self.on_rest()
            case Do.GO_ON:
                self.send(protocol.GoOn(), seen)
            case Do.HURRY:
                if self.send(protocol.Hurry(), seen):
                    self._still_at = 0.0
            case Do.CANCEL:
                place.forms = []
            case Do.UNDO | Do.REDO:
                self.send(protocol.Undo() if action is Do.UNDO else protocol.Redo(), seen)
            case _ if move := offers.MOVES.get(action) or offers.move_for(action, self.view):
                if self._make(move, seen) and move == moves.CHALLENGE:
                    place.has_verdict = True
            case Do.CALL:
                place.calling = not place.calling

    async def give_hint(self) -> None:
        from uno_tui.bots.coach import hint  # NumPy comes with it

        view = self.view
        if why_not := offers.no_hint(self.now, self.now.home):
            self.say(why_not)
        else:
            move, words = await asyncio.to_thread(hint, view, self.now.names)
            if view == self.view:
                self.send(protocol.Hinted(view.seat), 0)
                self.say(words)
                self._place.card = move.card or self._place.card
        self._changed()

    def _go_on_with(self, forms: Forms, seen: int) -> None:
        place = self._place
        if len(forms) > 1:
            place.forms = [str(move) for move in forms]
        elif self._make(
            choosing.with_call(self.view, forms[0]) if place.calling else forms[0], seen
        ):
            place.card, place.forms, place.calling = None, [], False

    def _make(self, move: Move, seen: int) -> bool:
        return self.send(protocol.Play(self.now.home, move), seen)
