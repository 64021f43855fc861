"""An app's stay in a room: it follows the room, and puts up the lobby or the table."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from textual.app import App

from uno_tui.room import protocol
from uno_tui.table.protocol import Connection, Save
from uno_tui.ui.screens.table import Follower
from uno_tui.ui.services import Services

if TYPE_CHECKING:
    from uno_tui.present.choices import Choice, Go, Show
    from uno_tui.ui.room_screens import RoomScreens


class InRoom:
    """One app's place in a room, private or hosted."""

    def __init__(self, app: App[Any], connection: protocol.RoomConnection, resumed: bool) -> None:
        self._app = app
        self._uno = cast(Services, app)
        self.connection = connection
        self.now = connection.snapshot()
        self.shown: Show | None = None
        self.table: Connection | None = None  # the one that is on the screen
        self._is_resumed = resumed
        self._role: protocol.Role | None = None

    @cached_property
    def _screens(self) -> "RoomScreens":
        from uno_tui.ui.room_screens import RoomScreens  # a private room's table does without

        return RoomScreens(self._app, self)

    async def follow(self) -> None:
        """Keep the screens in step with the room, until it sends this app away."""
        async for self.now in self.connection.snapshots():  # noqa: B020
            if self._uno.room is self:
                self.arrange()
                if not self.now.is_private:
                    self._screens.ask_or_tell()
                for screen in self._app.screen_stack:
                    if isinstance(screen, Follower):
                        screen.follow()
        if not self._uno.tables:
            self._app.exit()

    def arrange(self) -> None:
        """Put up the table, the lobby or the question of a name, if that has changed."""
        now = self.now
        role_before = self._role
        self._role = now.role
        waits_for_own_start = now.leads and now.match and now.match.stage == "dealt"
        table = None if waits_for_own_start else self.connection.table()
        if (table, now.role) == (self.table, role_before):
            return
        self.table = table
        self._uno.close_screens()
        if now.role == "newcomer":
            self._screens.welcome()
            return
        if table:
            self._uno.take_seat(table, self._is_resumed)
            self._is_resumed = False
        # A newcomer is shown their code, and a host who has just opened the room its invitation.
        has_just_opened = role_before is None and now.role == "host" and not now.is_private
        if not table or role_before == "newcomer" or has_just_opened:
            self.show_lobby()

    # What the screens ask of it

    @property
    def has_table(self) -> bool:
        return self.table is not None

    def trouble(self) -> str | None:
        """Say why the match is not all on disk, or return None if it is."""
        if not (table := self.connection.table()):
            return None
        table.send(Save(), 0)
        return table.snapshot().trouble

    def closing_question(self) -> str:
        """Return what to ask before the room is closed, or "" if nobody would miss it."""
        return self._screens.closing_question()

    def show_lobby(self) -> None:
        self._screens.show_lobby()

    def rematch(self) -> None:
        from uno_tui.present.room_menu import rematch

        self.choose(rematch(self.now))

    def take_up(self, save: Path) -> None:
        if refusal := self.connection.send(protocol.TakeUpSave(save)):
            self._screens.tell(refusal.reason)

    def choose(self, choice: "Choice", path: Sequence[str] = ()) -> None:
        self._screens.choose(choice, path)

    def go(self, where: "Go") -> None:
        self._screens.go(where)
