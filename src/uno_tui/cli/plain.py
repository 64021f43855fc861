"""A match as lines of text with typed moves, for screen readers and pipes."""

import sys

import click
from msgspec.structs import replace

from uno_tui.bots.coach import can_advise, hint
from uno_tui.cli.printed import print_rules
from uno_tui.core import events as ev
from uno_tui.core import moves
from uno_tui.core.errors import IllegalMove
from uno_tui.core.results import round_results
from uno_tui.core.view import ONLOOKER, View
from uno_tui.host.catching import LapLocks
from uno_tui.host.host import Host, lone_move
from uno_tui.storage.settings import Settings, read_settings
from uno_tui.storage.tomlfile import BadFile
from uno_tui.text import spoken
from uno_tui.text.export import round_ending
from uno_tui.text.names import Names, standings
from uno_tui.text.narrate import narrate, plain

_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the scrollback too: a hand lies there
_RECAP = 5


class _Leave(Exception):
    pass


def agrees(question: str) -> bool:
    click.echo(f"{question} (yes/no)")
    return (sys.stdin.readline() if sys.stdin else "").strip().lower() in ("y", "yes")


def play_plain(host: Host) -> int:
    try:
        settings = read_settings()
    except BadFile as fault:
        click.echo(fault, err=True)
        settings = Settings()
    table = PlainTable(host, settings.automatic_call)
    try:
        table.play()
    except (_Leave, KeyboardInterrupt):
        click.echo()
    finally:
        host.close()
    if host.journal.trouble:
        raise click.ClickException(f"the last moves were not saved: {host.journal.trouble}")
    if host.match.phase != "match-over":
        click.echo("Your match is saved. `uno resume --plain` goes on with it.")
    return 0


class PlainTable:
    def __init__(self, host: Host, automatic_call: bool) -> None:
        self.host, self.match = host, host.match
        self._calls = automatic_call or host.match.notes.little_ones
        self._piped = not (sys.stdin and sys.stdin.isatty())
        self._locks = LapLocks()
        self._viewer = host.people[0] if len(host.people) == 1 else ONLOOKER
        self._told = (0, 0)  # the round, and how many of its events
        self._ahead: str | None = None  # a piped line that is meant for a later question
        self._moment_given = -1
        self._trouble: str | None = None

    @property
    def names(self) -> Names:
        return Names.of(self.match, self.host.addressee)

    def play(self) -> None:
        host, match = self.host, self.match
        click.echo(spoken.introduction(self.names, match.target))
        self._recap()
        while True:
            self._tell()
            seat = match.turn
            if match.phase in ev.OVER:
                click.echo("\n".join(round_ending(round_results(match)[-1], self.names)))
                if match.phase == "match-over":
                    return
                self._between_rounds()
                continue
            bot = host.bot(seat)
            if host.has_curtain and seat != self._viewer:
                self._look_from(ONLOOKER)
            lone = None if bot or host.has_curtain else lone_move(match.view(seat))
            reaction = host.bot_reaction()
            if (bot or lone or reaction) and self._moment_is_due():
                self._moment()
            elif reaction:
                host.play(*reaction)
            elif move := lone or (bot and bot.choose(match.view(seat))):
                host.play(seat, move)
            else:
                self._turn(seat)

    # Asking

    def _moment_is_due(self) -> bool:
        return self._moment_given != self.match.history.at and self.host.invites_reflexes()

    def _moment(self) -> None:
        self._moment_given, several = self.match.history.at, len(self.host.people) > 1
        click.echo(spoken.moment(self._view(), self.names, several))
        self._interlude("", "go")

    def _between_rounds(self) -> None:
        if self.host.people:
            click.echo("Press Enter to deal.")
        if not self.host.people or self._interlude("", "deal"):
            self.host.play(self.match.turn, moves.DEAL)

    def _turn(self, seat: int) -> None:
        if self._viewer != seat:
            if self.host.has_curtain:
                click.echo(f"Pass the keyboard to {self.names.players[seat]}, and type go.")
                if not self._interlude("go"):
                    return
            self._look_from(seat)
        click.echo(spoken.table(self._view(), self.names))
        while not self._obey(self._read(), seat):
            pass

    def _interlude(self, *go_on: str) -> bool:
        """Wait for a word to go on. False if something else changed the game meanwhile."""
        while (line := self._read()) not in go_on:
            if self._piped and spoken.is_a_turn(line) and not self._can_jump_in(line):
                self._ahead = line  # a script cannot know when it will be stopped here
                break
            if line.isdigit() and not any(move.card for move in self._view().legal_moves):
                line = ""  # no list is on show
            if line and self._obey(line, self._viewer):
                return False
            click.echo("Press Enter to go on." if "" in go_on else "Type go to go on.")
        return True

    def _can_jump_in(self, line: str) -> bool:
        view = self._view()
        return view.turn != view.seat and line in map(str, view.legal_moves)

    def _read(self) -> str:
        line, self._ahead = self._ahead, None
        if line is None:
            click.echo("> ", nl=False)
            line = sys.stdin.readline(1000) if sys.stdin else ""
            if not line:
                raise _Leave
            click.echo(nl=self._piped)
        return " ".join(line.lstrip("\ufeff").casefold().split())

    # Obeying. These return whether the game has changed.

    def _obey(self, line: str, seat: int) -> bool:
        match line:
            case "quit" | "exit" | "q":
                raise _Leave
            case "undo" | "redo":
                return self._take_back(line)
            case "help" | "?" | "":
                click.echo(spoken.HELP)
            case "hand" | "table":
                click.echo(spoken.table(self._view(), self.names))
            case "hint":
                view = self._view()
                click.echo(hint(view, self.names)[1] if can_advise(view) else "Ask on your turn.")
            case "scores":
                click.echo(standings(self.names.players, self._view().scores))
            case "rules":
                print_rules(self.match.edition, self.match.rules, pictures=False)
            case _:
                return self._move(line, seat)
        return False

    def _move(self, line: str, seat: int) -> bool:
        name, colon, rest = line.rpartition(":")
        people = {self.names.players[n].casefold(): n for n in self.host.people}
        mover = people.get(name.strip(), ONLOOKER) if colon else seat
        try:
            if mover == ONLOOKER:
                raise IllegalMove('Say who moves, as in "Ann: catch"')
            view = self.match.view(mover)
            move = spoken.read_move(rest.strip(), view, self.names)
            # The reason for a refusal would tell the room what somebody holds.
            if mover != seat and move != moves.CATCH and move not in view.legal_moves:
                raise IllegalMove("That is not possible now")
            if move == moves.CATCH and (refusal := self._locks.refusal(view)):
                raise IllegalMove(refusal.removesuffix("."))
            calling = replace(move, uno=True)
            self.host.play(mover, calling if self._calls and calling in view.legal_moves else move)
        except IllegalMove as error:
            click.echo(f"{error}.")
            return False
        return True

    def _take_back(self, action: str) -> bool:
        host = self.host
        try:
            index, question = host.plan(action, self.names)
        except IllegalMove as error:
            click.echo(f"{error}.")
            return False
        if question and not agrees(question):
            return False
        if host.has_curtain:
            self._look_from(ONLOOKER)
        click.echo(f"{host.take_back(index, self.names)}.")
        self._told = (self._view().round, len(self._view().events))
        return True

    # Telling

    def _view(self) -> View:
        match, viewer = self.match, self._viewer
        return match.onlooker_view() if viewer == ONLOOKER else match.view(viewer)

    def _look_from(self, seat: int) -> None:
        was, self._viewer = self._viewer, seat
        if was not in (seat, ONLOOKER) and self.host.has_curtain and not self._piped:
            click.echo("Press Enter to hide your hand.")
            self._read()
            click.echo(_CLEAR, nl=False)
            self._recap()

    def _recap(self) -> None:
        view = self._view()
        for line in narrate(view.events, self.names)[-_RECAP:]:
            click.echo(f"{plain(line).rstrip('!')}.")
        self._told = (view.round, len(view.events))

    def _tell(self) -> None:
        view, names = self._view(), self.names
        new = view.events[self._told[1] if self._told[0] == view.round else 0 :]
        self._told = (view.round, len(view.events))
        for line in map(plain, narrate(new, names)):
            click.echo(line if line.endswith("!") else f"{line}.")
        for event in new:
            if isinstance(event, ev.Challenged) and event.seat == view.seat:
                click.echo(spoken.shown_hand(event, names))
        if (trouble := self.host.journal.trouble) != self._trouble:
            self._trouble = trouble
            click.echo(
                f"Not saved: {trouble}. Play on." if trouble else "Every move is saved again."
            )
