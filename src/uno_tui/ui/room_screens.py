"""The screens and dialogs of a hosted room, and what choosing from its menus does."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Protocol, cast

from textual.app import App
from textual.widgets import Input

from uno_tui.core.errors import SetupError
from uno_tui.core.rule_set import RuleSet
from uno_tui.language import tr, translated, trp
from uno_tui.present import lobby
from uno_tui.present.choices import AskForText, Choice, Edit, Go, Menu, MenuAction, Show
from uno_tui.present.game_menu import EDITOR, command_for, command_to_adopt
from uno_tui.present.room_menu import request_to_answer, room_menu, seat_to_give
from uno_tui.present.rule_editor import to_start_from
from uno_tui.room import protocol
from uno_tui.storage.own_editions import OwnEditions
from uno_tui.table.protocol import Connection, Refusal
from uno_tui.text.names import in_a_sentence, shown_name
from uno_tui.ui.screens.choices import ChoicesScreen
from uno_tui.ui.screens.lobby import LobbyScreen
from uno_tui.ui.screens.rule_editor import RuleEditorScreen
from uno_tui.ui.screens.rules import RulesScreen
from uno_tui.ui.screens.saves import SavesScreen
from uno_tui.ui.screens.table import TableScreen
from uno_tui.ui.screens.who import WhoScreen
from uno_tui.ui.services import RoomServices, Services
from uno_tui.ui.widgets.dialogs import AskText, Confirm
from uno_tui.ui.widgets.faces import Faces
from uno_tui.ui.widgets.languages import LanguageButton

_GIVE_KEY = "k"


class _Room(RoomServices, Protocol):
    connection: protocol.RoomConnection
    table: Connection | None


class RoomScreens:
    """Opens a room's screens in one app."""

    def __init__(self, app: App[Any], room: _Room) -> None:
        self._app = app
        self._uno = cast(Services, app)
        self._room = room
        self._request: protocol.Request | None = None
        self._claim: int | None = None
        self._trouble = ""
        self._was = room.now

    def ask_or_tell(self) -> None:
        """Put a new request, a latecomer or new trouble before the person."""
        was, now = self._was, self._room.now
        self._was = now
        if now.role == "newcomer":
            self._follow_own_claim(was, now)
        if words := lobby.latecomer(was, now):
            for screen in self._app.screen_stack:
                if isinstance(screen, TableScreen):
                    screen.front.announce(words)
        if now.seat_claim != self._claim and (claim := seat_to_give(now)):
            self._ask_about_a_seat(claim)
        elif now.request != self._request and request_to_answer(now):
            self._app.push_screen(ChoicesScreen(self._room, request_to_answer))
        if now.trouble and now.trouble != self._trouble:
            self.tell(now.trouble)
        self._request = now.request
        self._claim = now.seat_claim
        self._trouble = now.trouble

    def _follow_own_claim(self, was: protocol.RoomSnapshot, now: protocol.RoomSnapshot) -> None:
        person = now.person(was.seat_claim)
        if now.granted_code:
            self._try(protocol.TakeSeat())
        elif person and now.seat_claim is None:
            self._say_at_the_door(lobby.way_back_in(now, person))

    def _offer_the_way_back(self, person: protocol.PersonInfo) -> None:
        """Ask a newcomer whose name is taken whether they are that person."""

        def ask_the_host() -> None:
            self._try(protocol.AskForSeat(person.id))
            self._say_at_the_door(lobby.way_back_in(self._room.connection.snapshot(), person))

        claim = tr("I am {player}", player=shown_name(person.name))
        Confirm(lobby.way_back_in(self._room.now, person), claim).then(ask_the_host)

    def _say_at_the_door(self, words: str) -> None:
        for screen in self._app.screen_stack:
            if isinstance(screen, WhoScreen):
                screen.say(words)

    def _ask_about_a_seat(self, claim: Menu) -> None:
        """Ask with a key of its own, as an Enter that was meant for a card must open no hand."""
        give, refuse = claim.choices
        question = Confirm(claim.title, f"{give.label} ({_GIVE_KEY})", refuse.label, key=_GIVE_KEY)
        self._app.push_screen(
            question, lambda yes: self.choose(give if yes == "yes" else refuse, ())
        )

    def tell(self, words: str) -> None:
        self._app.push_screen(Confirm(words))

    def closing_question(self) -> str:
        now = self._room.now
        return translated(lobby.CLOSING) if now.role == "host" and lobby.has_guests(now) else ""

    def show_lobby(self) -> None:
        self._app.push_screen(LobbyScreen(self._room))

    def welcome(self, name: str = "", face: str | None = None) -> None:
        """Ask a newcomer who they are. In another language, ask again with what they had given."""
        form = self._ask_who(translated(lobby.WELCOME), trp("button", "Join"), name, face)

        def ask_again() -> None:
            if self._app.screen is form:
                given = form.query_one(Input).value, form.query_one(Faces).face
                self._app.pop_screen()
                self.welcome(*given)

        def offer_languages() -> None:
            for row in form.query(".buttons"):
                row.mount(LanguageButton(partial(self._app.call_later, ask_again)))

        form.call_later(offer_languages)

    def choose(self, choice: Choice, path: Sequence[str]) -> None:
        """Carry out a menu's choice. `path` leads to the menu that it is in."""
        room = self._room
        room.now = room.connection.snapshot()  # a rule set's file may be new
        match choice.does:
            case Menu() if (*path, choice.word) == EDITOR:
                self._edit_the_rules()
            case AskForText(key, title, value):
                self._app.push_screen(
                    AskText(title, value, lambda text: self._insist(Edit(key, text)))
                )
            case Menu():
                way = [*path, choice.word]
                self._app.push_screen(ChoicesScreen(room, lambda now: room_menu(now).at(way), way))
            case Show() as shown:
                room.shown = shown
            case Go() as where if choice.asks:
                Confirm(choice.asks, choice.label, eager=True).then(partial(self.go, where))
            case Go() as where:
                self.go(where)
            case action if choice.asks:
                Confirm(choice.asks, choice.yes or choice.label).then(partial(self._try, action))
            case action:
                self._try(action)

    def go(self, where: Go) -> None:
        app, uno, table = self._app, self._uno, self._room.table
        match where:
            case Go.TABLE if table and isinstance(app.screen, LobbyScreen):
                app.pop_screen()
            case Go.NAME:
                me = self._room.now.person(self._room.now.me)
                name, face = (me.name, me.face) if me else ("", None)
                self._ask_who(translated(lobby.OWN_NAME), tr("OK"), name, face)
            case Go.RULES:
                book = lobby.rules_of(self._room.now, table.snapshot() if table else None)
                app.push_screen(RulesScreen(book, "rules"))
            case Go.SAVES if uno.tables:
                app.push_screen(SavesScreen(uno.tables.library))
            case Go.OWN_EDITION if uno.tables:
                self._start_an_edition(OwnEditions(uno.tables.library.folders.editions))
            case Go.LEAVE:
                uno.leave_for(uno.to_menu if uno.tables else app.exit)

    def _start_an_edition(self, editions: OwnEditions) -> None:
        game = self._room.now.game
        try:
            path, edition = editions.start_from(game.edition)
        except SetupError as error:
            self.tell(in_a_sentence(error))
            return
        self._try(protocol.Choose(game.with_rule_set(RuleSet.usual(edition))))
        self._app.push_screen(RulesScreen.of_a_new_edition(edition, path))

    def _send(self, action: MenuAction) -> Refusal | None:
        connection = self._room.connection
        return connection.send(command_for(connection.snapshot(), action))

    def _try(self, action: MenuAction) -> None:
        if refusal := self._send(action):
            self.tell(refusal.reason)

    def _insist(self, action: MenuAction) -> None:
        """Carry out an action, or raise SetupError, which keeps the dialog that asked open."""
        if refusal := self._send(action):
            raise SetupError(refusal.reason.removesuffix("."))

    def _edit_the_rules(self) -> None:
        def accept(rule_set: RuleSet) -> None:
            self._insist(command_to_adopt(self._room.now, rule_set))

        now = self._room.now
        start = to_start_from(now.game.rule_set, now.rule_sets)
        self._app.push_screen(RuleEditorScreen(start, now.game.players, accept, now.rule_sets))

    def _ask_who(self, title: str, ok: str, name: str, face: str | None) -> WhoScreen:
        now = self._room.now
        me = now.person(now.me)

        def accept(name: str, face: str) -> None:
            if me and name == shown_name(me.name):
                name = me.name
            if not me and (namesake := lobby.namesake(self._room.now, name)):
                if lobby.can_ask_for_a_seat(self._room.now):
                    self._offer_the_way_back(namesake)
                raise SetupError(lobby.way_back_in(self._room.now, namesake).removesuffix("."))
            self._insist(protocol.Introduce(name, face))
            profile = self._uno.profile
            if me and me.is_local and me.name == protocol.as_host(profile).name:
                own_name = "" if name == protocol.HOST else name
                if warning := profile.change(lambda kept: kept.renamed(own_name, face)):
                    self._app.call_later(self.tell, warning)

        def closed(is_done: bool | None) -> None:
            if not is_done and not me:
                self._app.exit()

        taken = [one.face for one in now.people if one.face and one is not me]
        screen = WhoScreen(title, shown_name(name), face, accept, taken, ok)
        self._app.push_screen(screen, closed)
        return screen
