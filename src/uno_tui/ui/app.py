"""The app. It is handed all that it uses, so that several can run in one process."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Sequence
from operator import call
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual import events
from textual.binding import Binding
from textual.filter import LineFilter
from textual.screen import Screen
from textual.theme import Theme

from uno_tui.art import themes
from uno_tui.art.colors import BLACK, ink_on
from uno_tui.core.edition import Edition
from uno_tui.language import tr, translated, trp
from uno_tui.language.choosing import AUTO, of_this_computer
from uno_tui.language.readers import current_reader
from uno_tui.room.tables import RESCUE, Tables
from uno_tui.storage.errors import DamagedSave, SaveError
from uno_tui.storage.files import printable
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.text.names import in_a_sentence
from uno_tui.ui import textual_private
from uno_tui.ui.any_screen import HELP_KEY, QUIT_KEY, HasOwnHelp, keys_of
from uno_tui.ui.filters import filters_for
from uno_tui.ui.keyboard import Keyboard
from uno_tui.ui.screens.menu import MenuScreen
from uno_tui.ui.screens.too_small import TooSmallScreen
from uno_tui.ui.services import HasWords, Hosts
from uno_tui.ui.sizes import LEAST_WIDE, TALL, fits, is_large
from uno_tui.ui.style import Style
from uno_tui.ui.terminal import Terminal
from uno_tui.ui.widgets.base import work_on

if TYPE_CHECKING:
    from uno_tui.room.protocol import RoomConnection
    from uno_tui.table.lineup import Lineup
    from uno_tui.table.open_pad import OpenPad
    from uno_tui.table.protocol import Connection, Replays, Viewpoint
    from uno_tui.ui.in_room import InRoom
    from uno_tui.ui.widgets.dialogs import Confirm

# Screens other than the menu are imported when they open, so that the first frame comes sooner.


class UnoApp(textual_private.DiscreetApp, inherit_bindings=False):
    """The terminal app, of the host or of one ssh guest."""

    # Only what the menu and the table need: the other screens bring styles.tcss with them.
    CSS = """
    Screen { background: $background; color: $foreground; overflow: hidden; }
    Painting { width: 1fr; height: 1fr; }
    MenuScreen { align: center middle; }
    MenuList { height: auto; max-width: 76; }
    MenuTiles { max-width: 96; margin-left: 1; }
    .-large MenuTiles { max-width: 168; }
    #art { max-height: 30; }
    #menu { width: 100%; height: auto; align-horizontal: center; }
    #notices { max-height: 3; }
    """
    HORIZONTAL_BREAKPOINTS = [(0, "-upright"), (LEAST_WIDE.columns, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-low"), (TALL, "-tall")]
    TITLE = "UNO"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("ctrl+c,ctrl+q", "quit", show=False, priority=True),
        Binding("ctrl+z", "stop_for_now", show=False, priority=True),
    ]

    def __init__(
        self,
        style: Style,
        tables: Tables | None,
        opening: Callable[[UnoApp], object] | None = None,
    ) -> None:
        """Make the app. `opening` runs once it is up, to go straight to a match or a replay."""
        super().__init__()
        self.style = style
        self.tables = tables
        self.reader = current_reader()
        self._automatic_language = (
            of_this_computer(AUTO, os.environ) if tables else self.reader.language
        )
        self.reader.language = self._wanted_language()
        self._keyboard = Keyboard()
        self._opening = opening
        self.profile = tables.library.profile if tables else OwnProfile(None)
        if fault := self.profile.fault:
            style.faults.append(fault)
        # Asked for only when somebody hosts, as the servers are slow to import.
        self.make_hosts: Callable[[], Hosts] | None = None
        self.when_ready: Callable[[], None] | None = None  # runs after the first frame
        self.hosts: Hosts | None = None
        self.room: InRoom | None = None
        self._leaving_question: Confirm | None = None
        self.paint_queue: Callable[[Callable[[], None]], object] = call
        self._filtered_for: Terminal | None = None
        textual_private.render_in_true_color(self)
        self.restyle()

    @property
    def hosted_room(self) -> InRoom | None:
        """The room, unless it is a private one."""
        return None if self.room and self.room.now.is_private else self.room

    def restyle(self, edition: Edition | None = None) -> None:
        self.style.edition = edition or self.style.edition
        if self._filtered_for != (terminal := self.style.terminal):
            self._filtered_for, self._line_filters = terminal, filters_for(terminal)
            for widget in (w for screen in self.screen_stack for w in screen.query("*")):
                widget.refresh()
        theme = _textual_theme(self.style.look.palette)
        self.register_theme(theme)
        if self.is_running:
            self.theme = theme.name
        else:  # setting it in the usual way would parse every style a second time
            self.set_reactive(UnoApp.theme, theme.name)
            self.stylesheet.set_variables(self.get_css_variables())

    def _wanted_language(self) -> str:
        setting = self.style.settings.language
        return self._automatic_language if setting == AUTO else of_this_computer(setting, {})

    def follow_the_language(self) -> None:
        if self.reader.language == (language := self._wanted_language()):
            return
        self.reader.language = language
        if self.room:
            self.room.now = self.room.connection.snapshot()
        for screen in self.screen_stack:
            if isinstance(screen, HasWords):
                screen.reword()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self._line_filters

    def get_default_screen(self) -> Screen[Any]:
        return MenuScreen(self.tables) if self.tables else super().get_default_screen()

    def on_mount(self) -> None:
        if self._opening:
            self._opening(self)
        self.screen_change_signal.subscribe(self, lambda _: self._check_size())
        self._check_size()

    def on_ready(self) -> None:
        if self.when_ready:
            self.when_ready()

    def on_resize(self, event: events.Resize) -> None:
        self.call_later(self._check_size)

    def _check_size(self) -> None:
        for screen in self.screen_stack:
            screen.set_class(is_large(*self.size), "-large")
        small = not fits(*self.size)
        is_up = self.tables or len(self.screen_stack) > 1
        if is_up and small != isinstance(self.screen, TooSmallScreen):
            if small:
                self.push_screen(TooSmallScreen())
            else:
                self.pop_screen()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            self._put_into_latin(event)
        await super().on_event(event)

    def _put_into_latin(self, event: events.Key) -> None:
        """Make a key act by its place, unless it types text or the settings name it as it is."""
        typed = event.character or ""
        latin = self._keyboard.in_latin(typed)
        if latin == typed or typed.lower() in self.style.keymap.keys.values():
            return
        if self.focused and self.focused.check_consume_key(event.key, typed):
            return
        if isinstance(same_place := textual_private.parse(latin), events.Key):
            event.key, event.character = same_place.key, same_place.character

    async def on_key(self, event: events.Key) -> None:
        """Quit or explain, unless the key has been typed into something or has another use."""
        character = (event.character or "").lower()
        if character == QUIT_KEY and not self._is_asked_to_leave:
            self._quit_by_key()
        elif character == HELP_KEY and not isinstance(self.screen, TooSmallScreen):
            self.show_help()

    def _quit_by_key(self) -> None:
        from uno_tui.ui.widgets.dialogs import Confirm

        if self.hosted_room and not self.tables:
            self._leaving_question = Confirm(
                tr("Leave the room? You can come back at any time."), trp("button", "Leave")
            )
            self._leaving_question.then(self.exit)
        elif any(getattr(screen, "has_unsaved_changes", False) for screen in self.screen_stack):
            question = Confirm(
                tr("Quit, and lose these changes?"), trp("button", "Quit"), tr("Stay")
            )
            if not isinstance(self.screen, Confirm):
                question.then(lambda: self.leave_for(self.exit))
        else:
            self.leave_for(self.exit)

    def show_help(self) -> None:
        from uno_tui.text.rulebook import rulebook_of
        from uno_tui.ui.screens.rules import RulesScreen

        if isinstance(screen := self.screen, HasOwnHelp):
            screen.show_help()
        elif sheet := getattr(screen, "sheet", None):
            self.push_screen(RulesScreen(rulebook_of(sheet), "keys", keys_of(screen)))
        else:
            self.push_screen(RulesScreen(self.style.edition, "keys", keys_of(screen)))

    async def action_quit(self) -> None:
        if not self.hosted_room or self._is_asked_to_leave:  # a second Ctrl+C is a yes
            self.exit()
        else:
            self.leave_for(self.exit)

    def action_stop_for_now(self) -> None:
        # A guest must not stop the host, nor the host the guests.
        if not self.hosted_room and sys.platform != "win32" and not self.is_headless:
            os.kill(os.getpid(), signal.SIGTSTP)

    def leave_for(self, go: Callable[[], object]) -> None:
        from uno_tui.ui.widgets.dialogs import Confirm

        trouble = self.tables and (self.hosted_room or self.tables).trouble()
        if trouble:
            warning = tr(
                "The last moves are not saved ({reason}), and will be lost.", reason=trouble
            )
            question = Confirm(warning, tr("Leave anyway"), tr("Stay"))
        elif self.hosted_room and (closing := self.hosted_room.closing_question()):
            question = Confirm(closing, tr("Close the room"), tr("Stay"))
        else:
            go()
            return
        self._leaving_question = question
        question.then(go)

    @property
    def _is_asked_to_leave(self) -> bool:
        """Whether the question is open. A room that moves on closes it without an answer."""
        return self._leaving_question in self.screen_stack

    def to_menu(self) -> None:
        self.close_screens()
        if self.tables:
            self.tables.close()
        self._leave_the_room()

    def _leave_the_room(self) -> None:
        self.room = None
        if self.hosts:
            self.call_later(self.hosts.stop)

    async def on_unmount(self) -> None:
        if self.hosts:
            await self.hosts.stop()

    def close_screens(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def sit_down(
        self,
        connect: Callable[[Tables], RoomConnection | OpenPad],
        resumed: bool = False,
    ) -> None:
        def go() -> None:
            try:
                if self.tables:
                    opened = connect(self.tables)
                    self._leave_the_room()
                    self.enter(opened, resumed)
            except SaveError as error:
                self.explain(error)

        self.leave_for(go)

    def resume(self, save: Path) -> None:
        from uno_tui.present import guests as words
        from uno_tui.room.guests_of import guests_of_save
        from uno_tui.ui.widgets.dialogs import ButtonDialog

        def go_on(answer: str | None) -> None:
            if answer == "room":
                self.host(save)
            elif answer == "here":
                self.sit_down(lambda tables: tables.resume(save), resumed=True)

        if not self.tables:
            return
        try:
            guests = guests_of_save(save, self.tables.library.folders)
        except SaveError as error:
            self.explain(error)
            return
        if guests:
            answers = {id: translated(label) for id, label in words.ANSWERS.items()}
            self.push_screen(ButtonDialog(words.how_to_go_on(guests), answers), go_on)
        else:
            go_on("here")

    def _rescue(self, damage: DamagedSave) -> None:
        from uno_tui.room.guests_of import guests_of_save

        if not self.tables:
            return
        try:
            if guests_of_save(damage, self.tables.library.folders):
                self.resume(self.tables.save_rescued(damage))
            else:
                self.sit_down(lambda tables: tables.rescue(damage), resumed=True)
        except SaveError as error:
            self.explain(error)

    def take_seat(self, connection: Connection, resumed: bool = False) -> None:
        from uno_tui.ui.screens.table import TableScreen

        self.close_screens()
        self.restyle(connection.snapshot().sheet.edition)
        self.push_screen(TableScreen(connection, resumed))

    def host(self, save: Path | None = None) -> None:
        if self.hosted_room and save:
            self.hosted_room.take_up(save)
        else:
            self.call_later(self._open_room, save)

    async def _open_room(self, save: Path | None) -> None:
        from uno_tui.room.protocol import RoomError, as_host
        from uno_tui.ui.widgets.dialogs import Confirm

        if not self.make_hosts or self.hosted_room:
            return
        self.hosts = self.hosts or self.make_hosts()
        try:
            self.enter(await self.hosts.open(as_host(self.profile), save))
        except SaveError as error:
            self.explain(error)
        except RoomError as error:
            self.close_screens()
            self.push_screen(Confirm(in_a_sentence(error)))

    def enter(self, opened: RoomConnection | OpenPad, resumed: bool = False) -> None:
        """Go into a room, or to a pad. A match that is `resumed` opens paused."""
        from uno_tui.table.open_pad import OpenPad

        if isinstance(opened, OpenPad):
            from uno_tui.ui.screens.pad import PadScreen

            self.close_screens()
            self.push_screen(PadScreen(opened))
            return
        from uno_tui.ui.in_room import InRoom

        self.room = InRoom(self, opened, resumed)
        self.room.arrange()
        work_on(self, self.room.follow, "follow")

    def set_up_pad(self, lineup: Lineup) -> None:
        from uno_tui.ui.screens.new_match import NewMatchScreen

        def start(chosen: Lineup) -> None:
            self.sit_down(lambda tables: tables.start_pad(chosen))

        self.push_screen(
            NewMatchScreen(lineup, start, tr("Keep score · the first player deals first"), ())
        )

    def show_replay(
        self, replays: Replays, at: Viewpoint, review: bool = False, path: Path | None = None
    ) -> None:
        from uno_tui.ui.screens.replay import ReplayScreen

        self.push_screen(ReplayScreen(replays, at, review, path))

    def watch_save(self, path: Path, round_number: int = 1, seat: int | None = None) -> None:
        from uno_tui.core.sheet import ScoreSheet
        from uno_tui.present.replay import start_of
        from uno_tui.room.look_back import look_back
        from uno_tui.ui.screens.sheet import SheetScreen

        try:
            found = look_back(path, self.tables.library.folders if self.tables else None)
        except SaveError as error:
            self.explain(error)
            return
        if isinstance(found, ScoreSheet):
            self.push_screen(SheetScreen(found))
        else:
            self.show_replay(found, start_of(found.outline(), round_number, seat), path=path)

    def review_save(self, path: Path, holder: int) -> None:
        """Open the review of a match's save, for one of those who held a seat in it."""
        from uno_tui.core.sheet import ScoreSheet
        from uno_tui.present.review import viewpoint_of
        from uno_tui.room.look_back import look_back

        try:
            found = look_back(path, self.tables.library.folders if self.tables else None)
        except SaveError as error:
            self.explain(error)
            return
        if not isinstance(found, ScoreSheet):
            self.show_replay(found, viewpoint_of(found.outline(), holder), review=True, path=path)

    def explain(self, error: SaveError) -> None:
        """Say why a save does not open, and offer to go on in a copy where that is possible."""
        from uno_tui.ui.widgets.dialogs import Confirm

        told = f"{printable(error.path.name)}:\n{error.reason}"
        if isinstance(error, DamagedSave) and error.can_go_on:
            confirm = Confirm(f"{told}\n\n{translated(RESCUE)}", tr("Go on in a copy"))
            confirm.then(lambda: self._rescue(error))
        else:
            self.push_screen(Confirm(told))


def _textual_theme(palette: themes.Palette) -> Theme:
    variables = {
        "felt": palette.felt,
        "muted": palette.muted,
        "alert": palette.alert,
        "chosen": palette.accent,
        "chosen-text": ink_on(palette.accent),
        "block-cursor-background": palette.accent,
        "block-cursor-foreground": ink_on(palette.accent),
        "block-cursor-blurred-background": palette.felt,
        "block-cursor-blurred-foreground": palette.text,
        "block-cursor-blurred-text-style": "bold",
        "input-cursor-background": palette.accent,
        "input-cursor-foreground": ink_on(palette.accent),
        "scrollbar": palette.muted,
        "scrollbar-background": palette.panel,
    }
    return Theme(
        name=f"uno-{hash(palette) % 2**32}",
        primary=palette.accent,
        foreground=palette.text,
        background=palette.background,
        surface=palette.panel,
        panel=palette.felt,
        dark=ink_on(palette.background) != BLACK,
        variables=variables,
    )
