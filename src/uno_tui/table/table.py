"""The table: it owns the match, its journal, its bots and the clock, and runs the game."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import Context
from functools import partial
from typing import Any

from msgspec.structs import replace

from uno_tui.core import events as ev
from uno_tui.core import moves
from uno_tui.core.errors import IllegalMove, SetupError
from uno_tui.core.match import Match
from uno_tui.core.moves import Move
from uno_tui.storage.library import Library
from uno_tui.table import pacing, protocol, races, snapshots, undo
from uno_tui.table.bots import Bots
from uno_tui.table.client import Place
from uno_tui.table.clock import Clock, Stopwatch
from uno_tui.table.game import Game
from uno_tui.table.lineup import Lineup
from uno_tui.table.presence import Company, Hosting
from uno_tui.table.protocol import Refusal, Snapshot
from uno_tui.table.replay import Replay
from uno_tui.text.names import Names, sentence

# In seconds.
MOST_DELAY = 1.0  # of a guest's line, that the moment to catch allows for
MOST_MOTION = 8.0  # that one front end can keep the others waiting
DEAL_ANYWAY = 30.0  # after the first person is ready
RETRY_SAVING = 2.0

_MOVED_ON = Refusal("The table has moved on.")


class Table:
    """With no front end at it, it waits."""

    def __init__(self, game: Game, library: Library, clock: Clock | None = None) -> None:
        self.game, self._library, self._clock = game, library, clock or Clock()
        self.pace = protocol.Pace()
        self.on_change: Callable[[], None] = lambda: None
        self.is_open = True
        self._company, self._course = Company(), snapshots.Course()
        self._moved_at = 0  # the revision of the last change to the game
        self._chance_at = 0  # of the last that began a new chance to call, catch or jump in
        self.bots = Bots(self._clock)
        self._turn_time = Stopwatch()
        self._moment_over = False
        self._overdue: int | None = None  # the seat whose turn a bot is finishing
        self._lap_locks, self._key_locks = races.LapLocks(), races.Locks()
        self._task: asyncio.Task[None] | None = None
        self._saving: asyncio.Task[None] | None = None
        self._shown: asyncio.Future[None] | None = None

    @property
    def match(self) -> Match:
        return self.game.match

    @property
    def hosting(self) -> Hosting | None:
        return self._company.hosting

    @property
    def places(self) -> list[Place]:
        return self._company.places

    @property
    def revision(self) -> int:
        return self._course.revision

    # Coming and going

    def owner(self) -> Place:
        return Place(self, None, True, float)

    def guest(self, seat: int | None, delay: Callable[[], float] = float) -> Place:
        """With no seat, a watcher. `delay` gives its line's seconds, there and back."""
        return Place(self, seat, False, delay)

    def host(self, hosting: Hosting | None) -> None:
        self._company.hosting = hosting
        for place in self._company.uninvited():
            place.leave()
        self._changed()

    def arrive(self, place: Place) -> None:
        older = [p for p in self.places if p.seat == place.seat and place.seat is not None]
        self.places.append(place)
        for other in older:
            other.leave()
        self._changed()

    def depart(self, place: Place) -> None:
        if place in self.places:
            self._company.remove(place)
            asked = self._company.proposal
            if asked and asked.askers == self._company.voices_of(place, self.match):
                self._company.proposal = None
            self._count_heads()
            self._changed()
            self.note_shown()

    def close(self) -> None:
        if self.is_open:
            self.is_open, self._company.proposal, self._company.ready = False, None, []
            for place in self.places[:]:
                place.leave()
            if self._saving:
                self._saving.cancel()
            self.game.journal.close()

    def _seats_of(self, place: Place) -> list[int]:
        return self._company.seats_of(place, self.match)

    # What a front end may know

    def snapshot(self, place: Place) -> Snapshot:
        now, stand_ins = self._clock.now(), tuple(self.bots.notices.values())
        return snapshots.snapshot(
            place, self.game, self._company, self._course, self.pace, now, stand_ins
        )

    def replay(self, place: Place, round_number: int) -> Replay:
        # With guests, not even the host may look into the round being played.
        finished_only = bool(self.hosting) or not place.is_owner
        return Replay(self.match, round_number, finished_only, self.game.sheet.rounds)

    # Commands

    def obey(self, place: Place, command: protocol.Command, seen: int) -> Refusal | None:
        if isinstance(command, protocol.ForOwners) and not place.is_owner:
            return Refusal("Only the host can do that.")
        for_a_seat = isinstance(
            command, protocol.Play | protocol.React | protocol.Rename | protocol.Say
        )
        if for_a_seat and getattr(command, "seat", None) not in self._seats_of(place):
            return Refusal("That is not your seat.")
        changes_the_game = (
            protocol.Play | protocol.React | protocol.Deal | protocol.Undo | protocol.Redo
        )
        if self._company.proposal and isinstance(command, changes_the_game):
            return Refusal("The question of the undo is still open.")
        if self._company.is_in_lobby and isinstance(command, changes_the_game):
            return Refusal("The host has not started yet.")
        try:
            return self._obey(place, command, seen)
        except (IllegalMove, SetupError) as refusal:
            return Refusal(f"{sentence(str(refusal))}.")

    def _obey(self, place: Place, command: protocol.Command, seen: int) -> Refusal | None:
        match command:
            case protocol.Play(seat, move):
                return self._play(seat, move, seen)
            case protocol.React(seat):
                return self._pounce(seat, seen)
            case protocol.GoOn() | protocol.Deal() | protocol.Undo() | protocol.Redo() if (
                seen < self._moved_at
            ):
                return _MOVED_ON
            case protocol.GoOn():
                self._moment_over |= self._course.step == pacing.GiveMoment(None)
            case protocol.Deal():
                return self._get_ready(place)
            case protocol.Undo() | protocol.Redo():
                return self._propose(place, isinstance(command, protocol.Undo))
            case protocol.Reply(yes):
                return self._answer(place, yes, seen)
            case protocol.Hold(on):
                place.holds = on
            case protocol.Save():
                self.game.journal.flush()
            case protocol.Rename(_, name) if self.hosting and name.strip().lower() == "you":
                return Refusal("The others could not tell who that is.")
            case protocol.Rename(seat, name):
                players = enumerate(self.match.players)
                self.game.reseat([replace(p, name=name) if n == seat else p for n, p in players])
            case protocol.Say(_, words) if words not in protocol.REACTIONS:
                return Refusal("That is not one of the reactions.")
            case protocol.Say(seat) if self._company.has_just_spoken(seat, self._clock.now()):
                return Refusal("One at a time.")
            case protocol.Say(seat, words):
                self._say(seat, words)
            case protocol.Reseat(players, guests):
                self.game.reseat(players)
                if self.hosting and guests is not None:
                    # A guest whose seat a bot is minding stays invited.
                    minded = {seat for seat in self.hosting.guests if players[seat].bot}
                    self.host(replace(self.hosting, guests=guests | minded))
                self._cut()
            case protocol.Rematch():
                return self._rematch()
            case protocol.Pace():
                self.pace = command
        self._changed()
        return None

    def _play(self, seat: int, move: Move, seen: int) -> Refusal | None:
        view = self.match.view(seat)
        is_a_race = move in (moves.CATCH, moves.UNO) or (move.card and seat != view.turn)
        if seen < (self._chance_at if is_a_race else self._moved_at):
            return _MOVED_ON
        if move == moves.DEAL:
            return (
                Refusal("The round is still being played.")
                if view.phase not in ev.OVER
                else _MOVED_ON
            )
        if move == moves.CATCH and view.phase not in ev.OVER:
            if self._was_settled():
                return Refusal("Too late: somebody was quicker.")
            if refusal := self._lap_locks.refusal(view):
                return Refusal(refusal)
        self._overdue = None
        self._make(seat, move)
        return None

    def _was_settled(self) -> bool:
        """Whoever loses the race to a catch or a late call has made no wrong catch."""
        return self.match.history.steps[self.match.history.at].move in ("catch", "uno")

    def _pounce(self, seat: int, seen: int) -> Refusal | None:
        if seen < self._chance_at or self.match.phase in ev.OVER:
            return _MOVED_ON
        options, now = races.pounces(self.match.view(seat)), self._clock.now()
        if not self._key_locks.admits(seat, bool(options), now, races.OWN_KEY_LOCK):
            return Refusal(f"A miss: {self.match.players[seat].name}'s key is locked for a moment.")
        if options[0].swap is None:
            self._make(seat, options[0])
        return None

    def _get_ready(self, place: Place) -> Refusal | None:
        if self.match.phase != "round-over":
            return Refusal("There is no round to deal.")
        if not place.is_owner and not self._seats_of(place):
            return Refusal("The players deal.")
        if place not in self._company.ready:
            self._company.ready.append(place)
        self._count_heads()
        self._changed(anew=len(self._company.ready) == 1)
        return None

    def _propose(self, place: Place, back: bool) -> Refusal | None:
        match, company, askers = self.match, self._company, self._seats_of(place)
        if match.notes.undo == "off":
            return Refusal("Undo is off in this match.")
        people, is_shared = pacing.people_of(match), bool(self.hosting) or len(self.places) > 1
        private = match.notes.little_ones or (len(people) == 1 and not is_shared)
        if back:
            index = undo.undo_point(match, askers, private)
        else:
            index = undo.redo_point(match, people, private)
        if index is None or not askers:
            return Refusal(f"There is nothing to {'undo' if back else 'redo'}.")
        present, reopens = company.present(match), undo.reopens_a_round(match, index)
        if reopens and (away := sorted(company.everybody(match) - present - {*askers})):
            who = Names.of(match).together(away, "are")
            return Refusal(f"{who} away, and a finished round reopens only if everybody agrees.")
        awaited = (present if reopens else present.intersection(people)) - {*askers}
        if not awaited and back and (reopens or match.notes.undo == "ask"):
            awaited = {*askers}
        company.proposal = undo.Proposal(
            number=self.revision + 1,
            index=index,
            askers=askers,
            awaited=awaited,
            lapses_at=self._clock.now() + undo.TIME_TO_ANSWER if is_shared else None,
        )
        self._count_heads()
        self._changed()
        return None

    def _answer(self, place: Place, yes: bool, seen: int) -> Refusal | None:
        asked, voices = self._company.proposal, self._company.voices_of(place, self.match)
        if not asked or seen < asked.number:
            return Refusal("That question is no longer open.")
        if not voices:
            return Refusal("The players decide.")
        if yes:
            asked.awaited -= {*voices}
        else:
            self._company.proposal = None
            if voices != asked.askers:
                self._say(voices[0], "No, play on.")
        self._count_heads()
        self._changed()
        return None

    def _count_heads(self) -> None:
        if (asked := self._company.proposal) and not asked.awaited:
            self._go_to(asked.index)
        elif self._company.is_ready(self.match):
            self._make(self.match.turn, moves.DEAL)

    def _say(self, seat: int, words: str) -> None:
        self._company.said[seat] = self._clock.now(), protocol.Said(self.revision + 1, seat, words)

    def _rematch(self) -> Refusal | None:
        if self.match.phase != "match-over":
            return Refusal("The match is still being played.")
        self.game.journal.close()
        self.game = Game.start(Lineup.of(self.match).deal(), self._library)
        self._course.matches += 1
        self._course.undone, self._lap_locks = None, races.LapLocks()
        self._company.proposal = None
        self._moved(new_chance=True)
        return None

    # Changing the game

    def _make(self, seat: int, move: Move) -> None:
        match, calling = self.match, replace(move, uno=True)
        is_helped = self.pace.automatic_call or match.notes.little_ones
        if is_helped and not match.players[seat].bot and calling in match.legal_moves(seat):
            move = calling
        self.game.play(seat, move)
        if self._overdue != match.turn or match.phase != "drawn":
            self._overdue = None
        self._moved(new_chance=move not in (moves.CATCH, moves.UNO))

    def _go_to(self, index: int) -> None:
        history = self.match.history
        steps = history.steps[index + 1 : history.at + 1]
        self.game.go_to(index)
        view = self.match.onlooker_view()
        what = (steps[0].seat, Move.parse(steps[0].move), len(steps) - 1) if steps else None
        self._course.undone = snapshots.Undone(view.round, len(view.events), what)
        self._cut()

    def _cut(self) -> None:
        self._course.cuts += 1
        self._company.proposal = self._overdue = None
        self._moved(new_chance=True)

    def _moved(self, new_chance: bool) -> None:
        self._moved_at = self.revision + 1
        self._chance_at = self._moved_at if new_chance else self._chance_at
        self._moment_over, self._company.ready, self._turn_time = False, [], Stopwatch()
        self._changed(anew=True)

    def _changed(self, anew: bool = False) -> None:
        """Tell the front ends, and go on with what is being done unless it is out of date."""
        self._course.revision += 1
        places, asked, step = self.places, self._company.proposal, self._next_step()
        if anew or step != self._course.step:
            # Whoever asks in their own turn gains no time by it.
            if not (asked and self.match.turn in asked.askers):
                self._turn_time.stop(self._clock.now())
            if self._task:
                self._task.cancel()
            self._course.step, self._task = (
                step,
                self._start(partial(self._take, step)) if step else None,
            )
        is_running = self.is_open and (places or self.hosting)
        if self.game.journal.trouble and is_running and not self._saving:
            self._saving = self._start(self._save_again)
        for place in places:
            place.wake()
        self.on_change()

    def _next_step(self) -> pacing.Next | None:
        if (asked := self._company.proposal) and asked.lapses_at is not None:
            return pacing.AwaitAnswers(asked.lapses_at)
        if not self.is_open or not self.places or self._company.is_holding:
            return None
        bots, watched = self.bots.of(self.match.players), len(self.places) > 1
        return pacing.what_next(self.match, bots, self.pace, self._moment_over, watched)

    # The table's own task

    def _start(self, job: Callable[[], Coroutine[Any, Any, None]]) -> asyncio.Task[None]:
        async def run() -> None:
            await asyncio.sleep(0)  # Textual's loop would start it here and now
            try:
                await job()
            except Exception as fault:
                for place in self.places:
                    place.fault = fault
                    place.wake()

        # In a context of its own, so as not to hold on to the app whose command began it.
        return asyncio.create_task(run(), context=Context())

    async def _take(self, step: pacing.Next) -> None:
        await self._until_shown()
        limit = self.hosting and self.hosting.turn_limit
        match step:
            case pacing.GiveMoment(seconds) if seconds is not None:
                delay = max(
                    (place.delay() for place in self._company.playing(self.match)), default=0.0
                )
                await self._clock.sleep(seconds + min(delay, MOST_DELAY))
                self._moment_over = True
                self._changed()
            case pacing.MakeMove(seat, move, seconds):
                await self._clock.sleep(seconds)
                self._make(seat, move)
            case pacing.AskBot(seat, seconds):
                await self._let_move(seat, seconds)
            case pacing.AskPerson(seat) if limit:
                if self._overdue != seat:
                    self._turn_time.start(now := self._clock.now())
                    await self._clock.sleep(max(0, limit - self._turn_time.seconds(now)))
                    self._say(seat, "Out of time: a bot moves.")
                self._overdue = seat
                await self._let_move(seat, pacing.BOT_SECOND_BEAT)
            case pacing.AwaitAnswers(until) if asked := self._company.proposal:
                await self._clock.sleep(max(0, until - self._clock.now()))
                self._company.proposal = None
                self._say(asked.askers[0], "No answer: play on.")
                self._changed()
            case pacing.AwaitDeal() if self._company.ready:
                await self._clock.sleep(DEAL_ANYWAY)
                self._make(self.match.turn, moves.DEAL)

    async def _let_move(self, seat: int, seconds: float) -> None:
        player, view = self.match.players[seat], self.match.view(seat)
        self._make(seat, await self.bots.move(player, view, seconds))

    async def _until_shown(self) -> None:
        self._shown = shown = asyncio.get_running_loop().create_future()
        self.note_shown()
        if len(self.places) == 1:
            await shown
        elif not shown.done():
            await self._clock.wait(shown, MOST_MOTION)

    def note_shown(self) -> None:
        waited_for = self._shown and not self._shown.done()
        if self._shown and waited_for and all(p.shown >= self._moved_at for p in self.places):
            self._shown.set_result(None)

    async def _save_again(self) -> None:
        await self._clock.sleep(RETRY_SAVING)
        self._saving = None
        self.game.journal.flush()
        self._changed()
