"""A person, or several, playing in plain text."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from uno_tui.core.view import ONLOOKER
from uno_tui.language import tr, translated
from uno_tui.plain.dialogue import Dialogue, Leave, is_yes, yes_or_no
from uno_tui.plain.obeying import Rematch, obey
from uno_tui.plain.table import MovedOn, PlainTable
from uno_tui.present import in_words, news, offers, review, sheet, status
from uno_tui.present.keys import Do
from uno_tui.present.scene import WATCHING
from uno_tui.table import protocol
from uno_tui.table.hints import wake_the_coach
from uno_tui.text import spoken
from uno_tui.text.daily import FOR_FUN
from uno_tui.text.names import listing

_MOST_LEFT_OVER = 10_000  # piped lines after the match, so that an endless pipe ends too


class PlainPlayer:
    """The plain-text front end of one table: it asks for whatever the table waits for."""

    def __init__(
        self,
        connection: protocol.Connection,
        dialogue: Dialogue,
        on_result: Callable[[], None] = lambda: None,
        rematch: Rematch | None = None,
    ) -> None:
        """Join a table. `on_result` is called once the end of a hosted match has been told."""
        self._table = PlainTable(connection, dialogue)
        self._on_result = on_result
        self._rematch = rematch
        self._offered_to_skip: tuple[int, int] | None = None  # a `this_round` of the table

    async def play(self) -> None:
        """Play until the input ends, the person quits, or the table sends the player away."""
        table = self._table
        table.say([spoken.introduction(table.now.names, table.now.sheet)])
        if table.now.is_for_fun:
            table.dialogue.say(translated(FOR_FUN))
        table.say([*news.recap(table.now, table.view), *news.faults(None, table.now)])
        if table.now.is_hosted and table.view.turn != table.viewer:
            table.show_the_table()
        table.arrive()
        # A pipe does not stop to think, so loading ahead would gain it nothing.
        waking = (
            None if table.dialogue.is_piped else asyncio.ensure_future(wake_the_coach(table.now))
        )
        try:
            await table.hear_news()
            while True:
                table.begin_a_question()
                with suppress(MovedOn):
                    table.tell()
                    await self._attend()
        except Leave:
            table.dialogue.say()
        finally:
            if waking:
                waking.cancel()
            table.leave()

    # Asking. Each of these ends with MovedOn or Leave.

    async def _attend(self) -> None:
        """Ask for whatever the table is waiting for, and then wait for it to move on."""
        table = self._table
        now = table.now
        say = table.dialogue.say
        others_need_the_screen = now.view.turn != table.viewer or isinstance(
            now.waiting, protocol.Vote
        )
        if now.has_curtain and others_need_the_screen:
            await table.look_from(ONLOOKER)
        match now.waiting:
            case protocol.Over():
                await self._between_rounds()
            case protocol.Vote() as vote:
                await self._vote(vote)
            case _ if now.is_out and self._offered_to_skip != table.this_round:
                await self._be_out()
            case protocol.TimeToReact(until_key) if now.still_in:
                say(in_words.time_to_react(table.view, now.names, len(now.own) > 1, until_key))
                if table.view.turn != table.viewer:
                    table.numbers.show(table.view)
                if until_key:
                    await self._interlude("", "go")
                    table.act(Do.GO_ON)
            case protocol.ToMove(seat, asked=True) if seat in now.own:
                await self._turn(seat)
        await self._idle()

    async def _be_out(self) -> None:
        """Tell those who are out that they watch. Alone against bots, offer to skip the rest."""
        table = self._table
        self._offered_to_skip = table.this_round
        table.dialogue.say(f"{tr('You are out of this round.')} {translated(WATCHING)}")
        if not table.now.is_alone:
            return
        # The bots wait for the answer. That is no news, so it must not close the question.
        table.connection.send(protocol.Hold(True), table.now.revision)
        table.now = table.connection.snapshot()
        table.begin_a_question()
        try:
            # Translators: "skip" is a command, and stays English.
            table.dialogue.say(tr("Press Enter to watch, or type skip to go to the round's end."))
            answer = await self._interlude("", "watch", "skip")
        finally:
            table.connection.send(protocol.Hold(False), table.now.revision)
        if answer == "skip":
            table.skipped = table.this_round
            table.send(protocol.Hurry())

    async def _between_rounds(self) -> None:
        table = self._table
        now = table.now
        table.say(sheet.in_sentences(now))
        if review.is_reported(now):
            with suppress(protocol.NoReplay):  # the others have taken the round back
                found = await table.connection.report()
                table.say(review.report(found, now.sheet, now.names))
                if line := review.line_to_send(found, now.sheet):
                    table.say([tr("A line to send to the family:"), line])
        if now.sheet.winners:
            if now.is_hosted:
                return self._on_result()
            await self._after_the_match()
        if now.own:
            table.dialogue.say(tr("Press Enter to deal."))
            await self._interlude("", "deal")
        if offers.can_deal(now):
            table.send(protocol.Deal())
            table.dialogue.say(tr("The deal waits for the others."))

    async def _after_the_match(self) -> None:
        """Obey commands after the end, but skip the moves that a pipe has left over."""
        table = self._table
        if not table.now.own:
            raise Leave
        commands = ["review", "replay", "scores", "again" if table.now.is_daily else "undo", "quit"]
        table.dialogue.say(tr("Type {commands}.", commands=listing(commands, "or")))
        prompt = True
        for _ in range(_MOST_LEFT_OVER):
            line = await table.read(prompt)
            is_left_over = not line or line[0].isdigit() or spoken.is_a_turn(line)
            prompt = not (is_left_over and table.dialogue.is_piped)
            if prompt:
                await self._obey(line)
        raise Leave

    async def _vote(self, vote: protocol.Vote) -> None:
        table = self._table
        now = table.now
        say = table.dialogue.say
        question = " ".join([vote.question, *status.vote_notes(now, vote)])
        if not vote.awaits_you:
            say(f"{question} {tr('Type no to call it off.')}" if now.own else question)
            return
        while True:
            say(yes_or_no(question))
            line = await table.read()
            if now.is_hosted:  # the line may have been typed before the question came
                await self._obey(line)
            else:
                table.send(protocol.Reply(is_yes(line)))

    async def _turn(self, seat: int) -> None:
        table = self._table
        if table.viewer != seat:
            if table.now.has_curtain:
                player = table.now.names.name(seat)
                # Translators: "go" is a command, and stays English.
                table.dialogue.say(tr("Pass the keyboard to {player}, and type go.", player=player))
                await self._interlude("go")
            await table.look_from(seat)
        table.show_the_table()
        while True:
            await self._obey(await table.read())

    async def _idle(self) -> None:
        """Wait for the game to move on. Alone, a typed line is left for its question."""
        table = self._table
        while True:
            if not table.now.is_hosted:
                await table.hear_news()
            elif line := await table.read(prompt=False):
                await self._obey(line)

    async def _interlude(self, *go_on: str) -> str:
        """Wait for a word to go on, and return it."""
        table = self._table
        while (line := await table.read()).lower() not in go_on:
            if table.dialogue.is_piped and spoken.is_a_turn(line) and not self._can_jump_in(line):
                table.read_later(line)  # a script cannot know when it will be stopped here
                return ""
            is_listed = any(move.card for move in table.view.legal_moves)
            if line and (is_listed or not line.isdigit()):
                await self._obey(line)
            if "" in go_on:
                table.dialogue.say(tr("Press Enter to go on."))
            else:
                # Translators: the first "go" is a command, and stays English.
                table.dialogue.say(tr("Type go to go on."))
        return line.lower()

    def _can_jump_in(self, line: str) -> bool:
        view = self._table.view
        return view.turn != view.seat and line.lower() in map(str, view.legal_moves)

    async def _obey(self, line: str) -> None:
        await obey(self._table, line, self._rematch)
