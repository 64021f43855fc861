"""An app's stay in a room: it follows the room, and puts up the lobby or the table."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, cast

from msgspec.structs import replace
from textual.app import App

from uno_tui.core.errors import SetupError
from uno_tui.core.rule_set import RuleSet
from uno_tui.present import lobby
from uno_tui.present.choices import AskForText, Choice, Edit, Go, Menu, MenuAction, Show
from uno_tui.present.game_menu import EDITOR, carry_out, command_to_adopt
from uno_tui.present.room_menu import request_to_answer, room_menu
from uno_tui.present.rule_editor import to_start_from
from uno_tui.room import protocol
from uno_tui.table.protocol import Connection, Save
from uno_tui.ui.screens.choices import ChoicesScreen
from uno_tui.ui.screens.lobby import LobbyScreen
from uno_tui.ui.screens.rule_editor import RuleEditorScreen
from uno_tui.ui.screens.rules import RulesScreen
from uno_tui.ui.screens.saves import SavesScreen
from uno_tui.ui.screens.table import Follower
from uno_tui.ui.screens.who import WhoScreen
from uno_tui.ui.services import Services
from uno_tui.ui.widgets.dialogs import AskText, Confirm


class InRoom:
    def __init__(self, app: App[Any], connection: protocol.RoomConnection) -> None:
        self._app, self._uno, self._connection = app, cast(Services, app), connection
        self.now = connection.snapshot()
        self.shown: Show | None = None
        self._table: Connection | None = None
        self._role: protocol.Role | None = None
        self._request: protocol.Request | None = None
        self._trouble = ""

    async def follow(self) -> None:
        async for self.now in self._connection.snapshots():  # noqa: B020
            if self._uno.room is self:
                self._arrange()
                self._ask_or_tell()
                for screen in self._app.screen_stack:
                    if isinstance(screen, Follower):
                        screen.follow()
        if not self._uno.tables:
            self._app.exit()

    def _arrange(self) -> None:
        now, was = self.now, self._role
        self._role, stage = now.role, now.match and now.match.stage
        table = None if stage == "dealt" and now.leads else self._connection.table()
        if (table, now.role) == (self._table, was):
            return
        self._table = table
        self._uno.close_screens()
        if now.role == "newcomer":
            self._ask_who(lobby.WELCOME, "Join")
            return
        if table:
            self._uno.take_seat(table, resumed=not table.snapshot().is_fresh)
        # A newcomer is shown their code, and a host who has just opened the room its invitation.
        if not table or was == "newcomer" or (was is None and now.role == "host"):
            self.show_lobby()

    def _ask_or_tell(self) -> None:
        now = self.now
        if now.request != self._request and request_to_answer(now):
            self._app.push_screen(ChoicesScreen(self, request_to_answer))
        if now.trouble and now.trouble != self._trouble:
            self._app.push_screen(Confirm(now.trouble))
        self._request, self._trouble = now.request, now.trouble

    # What the screens ask of it

    @property
    def has_table(self) -> bool:
        return self._table is not None

    def trouble(self) -> str | None:
        """Why the match is not all on disk, if it is not."""
        if not (table := self._connection.table()):
            return None
        table.send(Save(), 0)
        return table.snapshot().trouble

    def closing_question(self) -> str:
        return lobby.CLOSING if self.now.role == "host" and lobby.has_guests(self.now) else ""

    def show_lobby(self) -> None:
        self._app.push_screen(LobbyScreen(self))

    def send(self, deed: MenuAction) -> None:
        if why_not := carry_out(self._connection, deed):
            self._app.push_screen(Confirm(why_not))

    def _insist(self, deed: MenuAction) -> None:
        """For a screen that stays open on a SetupError."""
        if why_not := carry_out(self._connection, deed):
            raise SetupError(why_not.removesuffix("."))

    def take_up(self, save: Path) -> None:
        self.send(protocol.TakeUpSave(save))

    def choose(self, choice: Choice, path: Sequence[str] = ()) -> None:
        match choice.does:
            case Menu() if (*path, choice.word) == EDITOR:
                self._edit_the_rules()
            case AskForText(key, title, value):
                self._app.push_screen(
                    AskText(title, value, lambda text: self._insist(Edit(key, text)))
                )
            case Menu():
                way = [*path, choice.word]
                self._app.push_screen(ChoicesScreen(self, lambda now: room_menu(now).at(way), way))
            case Show() as shown:
                self.shown = shown
            case Go() as where:
                self.go(where)
            case command if choice.asks:
                Confirm(choice.asks, choice.label).then(partial(self.send, command))
            case command:
                self.send(command)

    def go(self, where: Go) -> None:
        app, uno = self._app, self._uno
        match where:
            case Go.TABLE if self.has_table and isinstance(app.screen, LobbyScreen):
                app.pop_screen()
            case Go.NAME:
                self._ask_who(lobby.OWN_NAME, "OK")
            case Go.RULES:
                book = lobby.rules_of(self.now, self._table.snapshot() if self._table else None)
                app.push_screen(RulesScreen(book, "rules"))
            case Go.SAVES if uno.tables:
                app.push_screen(SavesScreen(uno.tables.library))
            case Go.LEAVE:
                uno.leave_for(uno.to_menu if uno.tables else app.exit)

    def _edit_the_rules(self) -> None:
        def accept(rule_set: RuleSet) -> None:
            self._insist(command_to_adopt(self.now, rule_set))

        game = self.now.game
        start = to_start_from(game.rule_set, self.now.rule_sets)
        self._app.push_screen(RuleEditorScreen(start, game.players, accept))

    def _ask_who(self, title: str, ok: str) -> None:
        def accept(name: str, face: str) -> None:
            self._insist(protocol.Introduce(name, face))
            profile = self._uno.profile
            if me and me.is_local and me.name == protocol.as_host(profile.now).name:
                own_name = None if name == protocol.HOST else name
                profile.change(lambda kept: replace(kept, name=own_name, face=face))

        def closed(is_done: bool | None) -> None:
            if not is_done and not me:
                self._app.exit()

        me = self.now.person(self.now.me)
        taken = [one.face for one in self.now.people if one.face and one is not me]
        screen = WhoScreen(title, me.name if me else "", me.face if me else None, accept, taken, ok)
        self._app.push_screen(screen, closed)
