"""The table: it takes the front ends' commands, makes the moves, and keeps the game going."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from uno_tui.core import events as ev
from uno_tui.core import moves
from uno_tui.core.errors import IllegalMove, SetupError
from uno_tui.core.match import Match
from uno_tui.core.moves import Move
from uno_tui.core.setup import Player
from uno_tui.language import marked, phrase
from uno_tui.storage.library import Library
from uno_tui.table import daily, pacing, protocol, snapshots, vote
from uno_tui.table.bots import Bots
from uno_tui.table.client import Client
from uno_tui.table.clock import Clock, Stopwatch
from uno_tui.table.owner import newly_seated
from uno_tui.table.presence import Hosting, Presence
from uno_tui.table.protocol import Refusal, Snapshot
from uno_tui.table.races import Races
from uno_tui.table.replay import Replay
from uno_tui.table.runner import Runner
from uno_tui.table.saved_match import SavedMatch
from uno_tui.text.names import in_a_sentence

# In seconds.
MOST_DELAY = 1.0  # of a guest's line, that the moment to catch allows for
DEAL_ANYWAY = 30.0  # after the first person is ready
BETWEEN_REACTIONS = 2.0


class Table:
    """A match being played. With no front end at it, it waits."""

    def __init__(self, saved: SavedMatch, library: Library, clock: Clock | None = None) -> None:
        self._library, self._clock = library, clock or Clock()
        self.presence, self.bots = Presence(saved), Bots(self._clock)
        self.on_change: Callable[[], None] = lambda: None
        self.is_open = True
        self.state, self._races = snapshots.TableState(), Races()
        self._runner = Runner(self.presence, self._clock)
        self._askings = vote.UndoRequests()
        self._turn_time = Stopwatch()
        self._moment_over = False
        self._overdue: int | None = None  # the seat whose turn a bot is finishing

    @property
    def saved(self) -> SavedMatch:
        return self.presence.saved

    @property
    def match(self) -> Match:
        return self.saved.match

    @property
    def revision(self) -> int:
        return self.state.revision

    # Coming and going

    def owner(self) -> Client:
        return Client(self, None, is_owner=True)

    def guest(self, seat: int | None, delay: Callable[[], float] = lambda: 0) -> Client:
        """Connect a guest, or with no seat a watcher. `delay` gives their round trip in seconds."""
        return Client(self, seat, is_owner=False, delay=delay)

    def host(self, hosting: Hosting) -> None:
        self.presence.hosting = hosting
        for client in self.presence.uninvited():
            client.leave()
        self._drop_a_deserted_question()
        self._changed()

    def reseat(self, players: Sequence[Player]) -> None:
        """Change the players. Only a change of bots interrupts the game. Raises SetupError."""
        same_bots = [one.bot for one in self.match.players] == [one.bot for one in players]
        if self.match.notes.daily and not same_bots:
            raise SetupError(phrase("the players of the daily deal cannot be changed"))
        self.saved.reseat(players)
        if same_bots:
            self._changed()
        else:
            self._cut()

    def arrive(self, client: Client) -> None:
        older = [c for c in self.presence.clients if c.seat == client.seat and c.seat is not None]
        self.presence.clients.append(client)
        for other in older:
            other.leave()
        self._changed()

    def depart(self, client: Client) -> None:
        if client in self.presence.clients:
            self.presence.remove(client)
            self._drop_a_deserted_question()
            self._settle()
            self._changed()
            self.note_shown()

    def _drop_a_deserted_question(self) -> None:
        """Drop a question whose asker has gone. Somebody who reloads a page is still here."""
        if (asked := self.state.proposal) and self.presence.present().isdisjoint(asked.askers):
            self.state.proposal = None

    def close(self) -> None:
        if self.is_open:
            self.is_open, self.state.proposal, self.presence.ready = False, None, []
            for client in self.presence.clients[:]:
                client.leave()
            self._runner.stop()
            self.saved.journal.close()
            if self.saved.is_spare:
                self.saved.drop_if_unplayed()

    # What a front end may know

    def snapshot(self, client: Client) -> Snapshot:
        stand_ins = self.bots.notices()
        return snapshots.snapshot(client, self.presence, self.state, self._clock.now(), stand_ins)

    def replay(self, client: Client) -> Replay | None:
        # With guests, not even the host may look into the round being played.
        is_guarded = self.presence.hosting or not client.is_owner or daily.is_running(self.match)
        return self.saved.replay(bool(is_guarded))

    def daily(self) -> protocol.Daily | None:
        is_over = self.match.notes.daily and self.match.winners()
        return daily.result(self.saved, self._library) if is_over else None

    def note_shown(self) -> None:
        self._runner.note_shown()

    # Commands

    def obey(self, client: Client, command: protocol.Command, seen: int) -> Refusal | None:
        was_ready = bool(self.presence.ready)
        try:
            self._allow(client, command)
            self._obey(client, command, seen)
        except (IllegalMove, SetupError) as refusal:
            return Refusal(in_a_sentence(refusal))
        if not isinstance(command, protocol.Play | protocol.React):
            self._settle()
            self._changed(anew=bool(self.presence.ready) and not was_ready)
        return None

    def _allow(self, client: Client, command: protocol.Command) -> None:
        if isinstance(command, protocol.ForOwners) and not client.is_owner:
            raise IllegalMove(phrase("only the host can do that"))
        if isinstance(command, protocol.Rename) and self.presence.hosting:
            raise IllegalMove(phrase("that is done in the room"))
        seats = self.presence.seats_of(client)
        if isinstance(command, protocol.ForASeat) and command.seat not in seats:
            raise IllegalMove(phrase("that is not your seat"))
        if isinstance(command, protocol.ForTheGame) and self.state.proposal:
            raise IllegalMove(phrase("the undo has not been answered yet"))
        if isinstance(command, protocol.ForTheGame) and self.presence.is_in_lobby:
            raise IllegalMove(phrase("the host has not started yet"))

    def _obey(self, client: Client, command: protocol.Command, seen: int) -> None:
        state, presence, now = self.state, self.presence, self._clock.now()
        if isinstance(command, protocol.GoOn | protocol.Deal | protocol.Undo | protocol.Redo):
            self._races.check_fresh(seen)
        match command:
            case protocol.Play(seat, move):
                self._races.check_move(self.match, seat, move, seen)
                self._make(seat, move)
                self._note_played()
            case protocol.Hinted(seat) if seat == self.match.turn:
                self.saved.note_hint()
            case protocol.Hurry():
                if not presence.is_alone:
                    raise IllegalMove(phrase("you can hurry only when you play alone against bots"))
                state.is_hurried = True
            case protocol.React(seat):
                if (move := self._races.reaction(self.match, seat, seen, now)).swap is None:
                    self._make(seat, move)
                    self._note_played()
            case protocol.GoOn():
                self._moment_over |= state.next == pacing.GiveTimeToReact(None)
            case protocol.Deal():
                self._get_ready(client)
            case protocol.Undo() | protocol.Redo():
                back, askers = isinstance(command, protocol.Undo), presence.seats_of(client)
                asked = vote.propose(presence, askers, back, self.revision + 1, now)
                self._askings.admit(asked)
                state.proposal = asked
            case protocol.Reply(yes):
                self._reply(presence.voices_of(client), yes, seen)
            case protocol.Hold(on):
                client.holds = on
            case protocol.Save():
                self.saved.journal.flush()
            case protocol.Rename(seat, name):
                players = enumerate(self.match.players)
                self.saved.reseat([replace(p, name=name) if n == seat else p for n, p in players])
            case protocol.Say(_, words) if words not in protocol.REACTIONS:
                raise IllegalMove(phrase("that is not one of the reactions"))
            case protocol.Say(seat, words):
                if seat in state.said and now < state.said[seat].time + BETWEEN_REACTIONS:
                    raise IllegalMove(phrase("wait a moment before you say more"))
                self._say(seat, words)
            case protocol.Reseat():
                self.reseat(newly_seated(self.match, command, self._library.profile))
            case protocol.Pace():
                state.pace = command

    def _get_ready(self, client: Client) -> None:
        if self.match.phase != "round-over":
            raise IllegalMove(phrase("there is no round to deal"))
        if not client.is_owner and not self.presence.seats_of(client):
            raise IllegalMove(phrase("only a player can deal"))
        if client not in self.presence.ready:
            self.presence.ready.append(client)

    def _reply(self, voices: list[int], yes: bool, seen: int) -> None:
        if not (asked := self.state.proposal) or seen < asked.number:
            raise IllegalMove(phrase("that question is no longer open"))
        if not voices:
            raise IllegalMove(phrase("only the players can answer"))
        if yes:
            asked.awaited -= {*voices}
            return
        self.state.proposal = None
        if voices != asked.askers:
            self._askings.refuse(asked)
            self._say(voices[0], marked("No, play on.", "reaction"))

    def _say(self, seat: int, words: str) -> None:
        self.state.said[seat] = protocol.Said(self.revision + 1, self._clock.now(), seat, words)

    # Changing the game

    def _settle(self) -> None:
        """Do what everybody has agreed to."""
        if asked := self.state.proposal:
            if not asked.awaited:
                self.state.undone = snapshots.LastUndo.at(self.match, asked.index)
                self.saved.go_to(asked.index)
                self._askings = vote.UndoRequests()
                self._cut()
        elif self.presence.ready and not self.presence.unready():
            self._make(self.match.turn, moves.DEAL)

    def _make(self, seat: int, move: Move, by_bot: bool = False) -> None:
        match, calling = self.match, replace(move, uno=True)
        is_helped = self.state.pace.automatic_call or match.notes.little_ones
        if is_helped and not match.players[seat].bot and calling in match.legal_moves(seat):
            move = calling
        self.saved.play(seat, move, by_bot)
        if pacing.has_put_a_person_out(match):
            self.state.is_hurried = False  # they should see it, and have not asked to skip the rest
        if match.phase in ev.OVER or not pacing.people_of(match):
            self._note_played()
        self._overdue = seat if by_bot and match.phase == "drawn" else None
        self._moved(new_chance=move not in (moves.CATCH, moves.UNO))

    def _note_played(self) -> None:
        self.saved.is_spare = False
        if self.match.notes.daily:
            daily.note(self.saved, self._library)  # a fault is told with the result

    def _cut(self) -> None:
        self.state.jump_count += 1
        self.state.proposal = self._overdue = None
        self._moved(new_chance=True)

    def _moved(self, new_chance: bool) -> None:
        self._races.note_move(self.revision + 1, new_chance)
        self._moment_over, self.presence.ready, self._turn_time = False, [], Stopwatch()
        self._changed(anew=True)

    def _changed(self, anew: bool = False) -> None:
        """Tell the front ends, and go on with what is being done unless it is out of date."""
        state, presence, due = self.state, self.presence, self._next()
        if state.is_hurried and not (presence.is_alone and isinstance(due, pacing.Unasked)):
            state.is_hurried = False
            due = self._next()
        state.revision += 1
        if anew or due != state.next:
            # Whoever asks in their own turn gains no time by it.
            if not (state.proposal and self.match.turn in state.proposal.askers):
                self._turn_time.stop(self._clock.now())
            state.next, state.turn_ends_at = due, None
            self._runner.do_next(partial(self._do, due) if due else None, self._races.moved_at)
        if self.saved.journal.trouble and self.is_open and (presence.clients or presence.hosting):
            self._runner.save_again(self._changed)
        for client in presence.clients:
            client.wake()
        self.on_change()

    def _next(self) -> pacing.Next | None:
        if asked := self.state.proposal:
            return None if asked.lapses_at is None else pacing.AwaitAnswers(asked.lapses_at)
        if not self.is_open or self.presence.is_paused:
            return None
        bots, watched = self.bots.of(self.match.players), len(self.presence.clients) > 1
        minded, pace = self.presence.minded(), self.state.pace
        if self.state.is_hurried:
            pace = replace(pace, slowness=0, automatic_draw=True)
        due = pacing.what_next(self.match, bots, pace, self._moment_over, watched, minded)
        if isinstance(due, pacing.AskPerson):
            return pacing.AskPerson(due.seat, self.presence.time_for(due.seat))
        return due

    async def _do(self, due: pacing.Next) -> None:
        clock, presence, match = self._clock, self.presence, self.match
        match due:
            case pacing.GiveTimeToReact(seconds) if seconds is not None:
                delay = max((client.delay() for client in presence.playing()), default=0.0)
                await clock.sleep(seconds + min(delay, MOST_DELAY))
                self._moment_over = True
                self._changed()
            case pacing.MakeMove(seat, move, seconds):
                await clock.sleep(seconds)
                self._make(seat, move)
            case pacing.AskBot(seat, seconds):
                await self._let_a_bot_move(seat, seconds)
            case pacing.AskPerson(seat, limit) if limit:
                if self._overdue != seat:
                    self._turn_time.start(now := clock.now())
                    left = max(0, limit - self._turn_time.seconds(now))
                    self.state.turn_ends_at = now + left
                    self._changed()
                    await clock.sleep(left)
                    self._say(seat, marked("Out of time: a bot moves.", "reaction"))
                await self._let_a_bot_move(seat, pacing.BOT_SECOND_BEAT)
            case pacing.AwaitAnswers(until) if asked := self.state.proposal:
                await clock.sleep(max(0, until - clock.now()))
                self.state.proposal = None
                self._askings.refuse(asked)
                self._say(asked.askers[0], marked("No answer: play on.", "reaction"))
                self._changed()
            case pacing.AwaitDeal() if presence.ready:
                await clock.sleep(DEAL_ANYWAY)
                self._make(match.turn, moves.DEAL)

    async def _let_a_bot_move(self, seat: int, seconds: float) -> None:
        player = self.match.players[seat]
        move = await self.bots.move(player, self.match.view(seat), seconds)
        self._make(seat, move, by_bot=not player.bot)
