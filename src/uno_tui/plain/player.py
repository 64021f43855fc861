"""A person, or several, playing in plain text."""

import asyncio
import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from msgspec.structs import replace

from uno_tui.core.errors import IllegalMove
from uno_tui.core.view import ONLOOKER, View
from uno_tui.language import tr, translated
from uno_tui.plain.commands import read_command, seat_named
from uno_tui.plain.dialogue import QUIT, Dialogue, Leave, is_yes, tidied, yes_or_no
from uno_tui.plain.numbers import Numbers, OutOfDate
from uno_tui.plain.review import tell_review
from uno_tui.present import acting, in_words, news, offers, replay, review, sheet, status
from uno_tui.present.actions import GiveMove, TableAction, TakeHint
from uno_tui.present.choosing import Chosen
from uno_tui.present.first_times import FirstTimes
from uno_tui.present.keys import Do
from uno_tui.present.scene import WATCHING
from uno_tui.table import protocol
from uno_tui.table.hints import wake_the_coach
from uno_tui.text import spoken
from uno_tui.text.daily import FOR_FUN
from uno_tui.text.names import listing, standings
from uno_tui.text.rulebook import rulebook_of

_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the scrollback too: a hand lies there
_MOST_LEFT_OVER = 10_000  # piped lines after the match, so that an endless pipe ends too


class _MovedOn(Exception):
    """The game has changed, so whatever was being asked is out of date."""


class PlainPlayer:
    """The plain-text front end of one table: it tells the news, asks, and obeys typed lines."""

    def __init__(
        self,
        connection: protocol.Connection,
        dialogue: Dialogue,
        on_result: Callable[[], None] = lambda: None,
        rematch: Callable[[], protocol.Refusal | None] | None = None,
    ) -> None:
        """Join a table.

        `on_result` is called once the end of a hosted match has been told. `rematch` asks a private
        room for the same match again.
        """
        self._rematch = rematch
        self._connection = connection
        self._dialogue = dialogue
        self._on_result = on_result
        self.now = self._told = connection.snapshot()
        self._viewer = self.now.view.seat
        self._ahead: str | None = None  # a piped line that is meant for a later question
        self._numbers = Numbers()
        self._first_times = FirstTimes()
        self._news = asyncio.Event()
        self._asked_about: object = None
        self._offered_to_skip: tuple[int, int] | None = None  # a `_this_round`, as is the next
        self._skipped: tuple[int, int] | None = None

    async def play(self) -> None:
        """Play until the input ends, the person quits, or the table sends the player away."""
        self._say([spoken.introduction(self.now.names, self.now.sheet)])
        if self.now.is_for_fun:
            self._dialogue.say(translated(FOR_FUN))
        self._say([*news.recap(self.now, self._view), *news.faults(None, self.now)])
        if self.now.is_hosted and self._view.turn != self._viewer:
            self._show_the_table()
        self._following = asyncio.ensure_future(self._follow())
        # A pipe does not stop to think, so loading ahead would gain it nothing.
        waking = (
            None if self._dialogue.is_piped else asyncio.ensure_future(wake_the_coach(self.now))
        )
        try:
            await self._hear_news()
            while True:
                self._asked_about = self._situation()
                with suppress(_MovedOn):
                    self._tell()
                    await self._attend()
        except Leave:
            self._dialogue.say()
        finally:
            self._following.cancel()
            if waking:
                waking.cancel()
            self._connection.leave()

    async def _follow(self) -> None:
        try:
            async for _ in self._connection.snapshots():
                self._news.set()
        finally:
            self._news.set()

    @property
    def _view(self) -> View:
        return self.now.view_of(self._viewer)

    @property
    def _this_round(self) -> tuple[int, int]:
        """A value that changes with the round, and with an undo."""
        return self.now.jump_count, self.now.view.round

    def _situation(self) -> object:
        """Return a value that changes whenever an open question goes out of date."""
        now = self.now
        waiting: object = now.waiting
        if isinstance(waiting, protocol.Vote):
            waiting = waiting.number, waiting.awaits_you
        elif isinstance(waiting, protocol.Over):
            waiting = None
        return (
            now.jump_count,
            now.view.round,
            len(now.view.events),
            waiting,
            list(now.own),
        )

    def _tell(self) -> None:
        """Say what has happened since the last telling."""
        if len(self.now.own) < 2 or self._viewer not in self.now.own:
            self._viewer = self.now.view.seat
        was, self._told = self._told, self.now
        if self._skipped == self._this_round:
            self._say(news.faults(was, self.now))
            if self.now.is_over:
                self._skipped = None
                self._say([tr("The round ends like this:"), *news.recap(self.now, self._view)])
            return
        self._say(news.news(was, self.now, self._view))
        self._say(self._first_times.all(self._view, self.now.names))

    def _say(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._dialogue.say(line)

    # Asking. Each of these ends with _MovedOn or Leave.

    async def _attend(self) -> None:
        """Ask for whatever the table is waiting for, and then wait for it to move on."""
        now = self.now
        say = self._dialogue.say
        others_need_the_screen = now.view.turn != self._viewer or isinstance(
            now.waiting, protocol.Vote
        )
        if now.has_curtain and others_need_the_screen:
            await self._look_from(ONLOOKER)
        match now.waiting:
            case protocol.Over():
                await self._between_rounds()
            case protocol.Vote() as vote:
                await self._vote(vote)
            case _ if now.is_out and self._offered_to_skip != self._this_round:
                await self._be_out()
            case protocol.TimeToReact(until_key) if now.still_in:
                say(in_words.time_to_react(self._view, now.names, len(now.own) > 1, until_key))
                if self._view.turn != self._viewer:
                    self._numbers.show(self._view)
                if until_key:
                    await self._interlude("", "go")
                    self._act(Do.GO_ON)
            case protocol.ToMove(seat, asked=True) if seat in now.own:
                await self._turn(seat)
        await self._idle()

    async def _be_out(self) -> None:
        """Tell those who are out that they watch. Alone against bots, offer to skip the rest."""
        self._offered_to_skip = self._this_round
        self._dialogue.say(f"{tr('You are out of this round.')} {translated(WATCHING)}")
        if not self.now.is_alone:
            return
        # The bots wait for the answer. That is no news, so it must not close the question.
        self._connection.send(protocol.Hold(True), self.now.revision)
        self.now = self._connection.snapshot()
        self._asked_about = self._situation()
        try:
            # Translators: "skip" is a command, and stays English.
            self._dialogue.say(tr("Press Enter to watch, or type skip to go to the round's end."))
            answer = await self._interlude("", "watch", "skip")
        finally:
            self._connection.send(protocol.Hold(False), self.now.revision)
        if answer == "skip":
            self._skipped = self._this_round
            self._send(protocol.Hurry())

    async def _between_rounds(self) -> None:
        now = self.now
        self._say(sheet.in_sentences(now))
        if review.is_reported(now):
            with suppress(protocol.NoReplay):  # the others have taken the round back
                found = await self._connection.report()
                self._say(review.report(found, now.sheet, now.names))
                if line := review.line_to_send(found, now.sheet):
                    self._say([tr("A line to send to the family:"), line])
        if now.sheet.winners:
            if now.is_hosted:
                return self._on_result()
            await self._after_the_match()
        if now.own:
            self._dialogue.say(tr("Press Enter to deal."))
            await self._interlude("", "deal")
        if offers.can_deal(now):
            self._send(protocol.Deal())
            self._dialogue.say(tr("The deal waits for the others."))

    async def _after_the_match(self) -> None:
        """Obey commands after the end, but skip the moves that a pipe has left over."""
        if not self.now.own:
            raise Leave
        commands = ["review", "replay", "scores", "again" if self.now.is_daily else "undo", "quit"]
        self._dialogue.say(tr("Type {commands}.", commands=listing(commands, "or")))
        prompt = True
        for _ in range(_MOST_LEFT_OVER):
            line = await self._read(prompt)
            is_left_over = not line or line[0].isdigit() or spoken.is_a_turn(line)
            prompt = not (is_left_over and self._dialogue.is_piped)
            if prompt:
                await self._obey(line)
        raise Leave

    async def _vote(self, vote: protocol.Vote) -> None:
        now = self.now
        say = self._dialogue.say
        question = " ".join([vote.question, *status.vote_notes(now, vote)])
        if not vote.awaits_you:
            say(f"{question} {tr('Type no to call it off.')}" if now.own else question)
            return
        while True:
            say(yes_or_no(question))
            line = await self._read()
            if now.is_hosted:  # the line may have been typed before the question came
                await self._obey(line)
            else:
                self._send(protocol.Reply(is_yes(line)))

    def _show_the_table(self) -> None:
        self._say(self._first_times.all(self._view, self.now.names))
        self._dialogue.say(in_words.table(self._view, self.now.names))
        self._numbers.show(self._view)

    async def _turn(self, seat: int) -> None:
        if self._viewer != seat:
            if self.now.has_curtain:
                player = self.now.names.name(seat)
                # Translators: "go" is a command, and stays English.
                self._dialogue.say(tr("Pass the keyboard to {player}, and type go.", player=player))
                await self._interlude("go")
            await self._look_from(seat)
        self._show_the_table()
        while True:
            await self._obey(await self._read())

    async def _idle(self) -> None:
        """Wait for the game to move on. Alone, a typed line is left for its question."""
        while True:
            if not self.now.is_hosted:
                await self._hear_news()
            elif line := await self._read(prompt=False):
                await self._obey(line)

    async def _interlude(self, *go_on: str) -> str:
        """Wait for a word to go on, and return it."""
        while (line := await self._read()).lower() not in go_on:
            if self._dialogue.is_piped and spoken.is_a_turn(line) and not self._can_jump_in(line):
                self._ahead = line  # a script cannot know when it will be stopped here
                return ""
            is_listed = any(move.card for move in self._view.legal_moves)
            if line and (is_listed or not line.isdigit()):
                await self._obey(line)
            if "" in go_on:
                self._dialogue.say(tr("Press Enter to go on."))
            else:
                # Translators: the first "go" is a command, and stays English.
                self._dialogue.say(tr("Type go to go on."))
        return line.lower()

    def _can_jump_in(self, line: str) -> bool:
        view = self._view
        return view.turn != view.seat and line.lower() in map(str, view.legal_moves)

    async def _look_from(self, seat: int) -> None:
        """Change whose hand is told, and clear the last person's from a shared screen."""
        was, self._viewer = self._viewer, seat
        leaves_a_hand = was not in (seat, ONLOOKER, *self.now.public.out)
        if leaves_a_hand and self.now.has_curtain and not self._dialogue.is_piped:
            self._dialogue.say(tr("Press Enter to hide your hand."))
            await self._dialogue.hear()
            self._dialogue.say(_CLEAR, end="")
            self._say(news.recap(self.now, self._view))

    # Listening

    async def _read(self, prompt: bool = True) -> str:
        """Return the next line: one that was read ahead, or else a new one."""
        line, self._ahead = self._ahead, None
        if line is None:
            line = await self._hear(prompt)
        self._numbers.hear()
        return line

    async def _hear(self, prompt: bool) -> str:
        """Wait for a line. At a hosted table, tell the news that comes meanwhile."""
        self._dialogue.say("> " if prompt else "", end="")
        if not self.now.is_hosted:
            return tidied(await self._dialogue.hear())
        hearing = asyncio.ensure_future(self._dialogue.hear())
        try:
            while not hearing.done():
                news = asyncio.ensure_future(self._news.wait())
                await asyncio.wait([hearing, news], return_when=asyncio.FIRST_COMPLETED)
                news.cancel()
                if not hearing.done():
                    await self._hear_news()
            return tidied(hearing.result())
        finally:
            hearing.cancel()

    async def _hear_news(self) -> None:
        """Wait for a new Snapshot, and catch up with it. Raises Leave if no more will come."""
        await self._news.wait()
        self._news.clear()
        if self._following.done():
            self._following.result()
            raise Leave
        self._catch_up()

    def _catch_up(self) -> None:
        """Tell what is new, or raise _MovedOn if the open question is out of date."""
        self.now = self._connection.snapshot()
        if self._asked_about and self._situation() != self._asked_about:
            raise _MovedOn
        self._tell()

    def _act(self, action: TableAction) -> acting.Decision:
        """Carry out an action. A line gives a move whole, so no choice is kept between lines."""
        seat = self._viewer
        decision = acting.act(self.now, Chosen(viewer=seat, anchor=seat, player=seat), action)
        if decision.chosen.note:
            self._dialogue.say(decision.chosen.note)
        if decision.command:
            self._send(decision.command)
        return decision

    def _send(self, command: protocol.Command) -> None:
        if refusal := self._connection.send(command, self.now.revision):
            self._dialogue.say(refusal.reason)
        self._catch_up()

    async def _obey(self, line: str) -> None:
        """Carry out a typed line, or say what is wrong with it."""
        now = self.now
        view = self._view
        say = self._dialogue.say
        match line.lower():
            case word if word in QUIT:
                raise Leave
            case "help" | "?" | "":
                say(spoken.help_text(now.is_owner, now.is_hosted))
            case "hand" | "table":
                self._show_the_table()
            case "hint":
                self._hint()
            case "review":
                await self._review(view.seat)
            case "review every move":
                await self._review(view.seat, in_full=True)
            case words if words.startswith("review "):
                try:
                    seat = seat_named(line[len("review ") :], now)
                except IllegalMove as error:
                    say(spoken.full_stop(str(error)))
                else:
                    await self._review(seat)
            case "again" if now.is_daily and self._rematch:
                if not (refusal := self._rematch()):
                    raise Leave  # for the new table
                say(refusal.reason)
            case "scores":
                say(standings(now.names.players, view.scores))
            case "players":
                say("\n".join(f"{spoken.who_sits(s.name, s.bot, s.away)}." for s in now.seats))
            case "rules":
                say(spoken.rules(rulebook_of(now.sheet)))
            case words if wanted := re.fullmatch(r"replay(?: ([0-9]{1,6}))?", words):
                self._replay(int(wanted[1] or len(now.sheet.rounds)))
            case _:
                try:
                    order = read_command(line, now, self._viewer, self._numbers)
                except IllegalMove as error:
                    say(spoken.full_stop(str(error)))
                    if isinstance(error, OutOfDate):
                        self._show_the_table()
                else:
                    if isinstance(order, Do | GiveMove):
                        self._act(order)
                    else:
                        self._send(order)

    def _replay(self, number: int) -> None:
        finished = len(self._connection.snapshot().sheet.rounds)
        if not 1 <= number <= finished:
            there_are = tr("The finished rounds are 1 to {last}.", last=finished)
            self._dialogue.say(there_are if finished else translated(replay.NO_ROUND))
            return
        at = replace(replay.start_of(self._connection.outline(), number), open_hands=True)
        self._say(replay.round_in_sentences(self._connection.replay(at)))

    def _hint(self) -> None:
        from uno_tui.bots.coach import hint  # NumPy comes with it

        if self._act(Do.HINT).asks_the_coach:
            self._act(TakeHint(self._view, *hint(self._view, self.now.names)))

    async def _review(self, seat: int, in_full: bool = False) -> None:
        if not self._connection.snapshot().sheet.rounds:
            self._dialogue.say(translated(replay.NO_ROUND))
        elif seat == ONLOOKER:
            # Translators: "review" is a command, and stays English.
            self._dialogue.say(tr('Say whose moves, as in "review Ann".'))
        else:
            with suppress(protocol.NoReplay):  # the others have taken the round back
                at = protocol.Viewpoint(0, seat)
                await tell_review(self._connection, at, self._dialogue, self._read, in_full)
