"""The menu."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.screen import Screen

from uno_tui.core.editions import EDITIONS
from uno_tui.host.lineup import Lineup, last_lineup
from uno_tui.storage import library
from uno_tui.storage.listing import brief
from uno_tui.text.narrate import Line
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.paint.look import Look
from uno_tui.ui.paint.title import paint_title
from uno_tui.ui.paint.words import Button
from uno_tui.ui.widgets.base import uno_app
from uno_tui.ui.widgets.menu_list import MenuList
from uno_tui.ui.widgets.painting import Painting

_WIDTH = 76


class MenuScreen(Screen[None]):
    def __init__(self) -> None:
        super().__init__()
        self.uno = uno_app(self)
        self._menu = MenuList(self._items(), _WIDTH)
        self._has_been_left = False

    def compose(self) -> ComposeResult:
        yield Painting(paint_title, id="art")
        yield Horizontal(self._menu, id="menu")
        if self.uno.faults:
            yield Painting(self._paint_faults, id="notices")

    def on_screen_suspend(self) -> None:
        self._has_been_left = True

    def on_screen_resume(self) -> None:
        if self._has_been_left and self.app.screen is self:
            if (items := self._items()) != self._menu.items:
                self._menu.offer(items)
            for painting in self.query(Painting):
                painting.repaint()

    def _items(self) -> list[Button]:
        self._latest, usual = library.latest_unfinished(), Lineup.usual()
        quick = f"{EDITIONS[usual.edition].title} against two bots, to {usual.target}"
        items = [
            Button("Quick game", "quick", note=quick),
            Button("New match", "new", note="Choose the edition, the players and the rules"),
            Button("Saved matches", "saves", note="Resume, replay, or watch a sample"),
            Button("Records", "records"),
            Button("Rules", "rules"),
            Button("Settings", "settings"),
            Button("Quit", "quit"),
        ]
        if self._latest:
            items.insert(0, Button("Continue", "continue", note=brief(self._latest)))
        return items

    def _paint_faults(self, canvas: Canvas, look: Look) -> None:
        faults = self.uno.faults
        more = f" ({len(faults) - 1} more: see Settings)" if len(faults) > 1 else ""
        rows: list[Line] = words.wrap([faults[0] + more], _WIDTH)
        for y, row in enumerate(rows):
            words.paint_line(
                canvas, canvas.area.middle(_WIDTH, 1).x, y, look, row, look.palette.alert
            )

    def on_menu_list_chosen(self, event: MenuList.Chosen) -> None:
        if self.app.screen is not self:
            return
        match event.action:
            case "continue" if self._latest:
                self.uno.resume(self._latest.path)
            case "quick":
                self.uno.start(Lineup.usual())
            case "new":
                from uno_tui.ui.screens.new_match import NewMatchScreen

                self.app.push_screen(NewMatchScreen(last_lineup()))
            case "saves":
                from uno_tui.ui.screens.saves import SavesScreen

                self.app.push_screen(SavesScreen())
            case "records":
                from uno_tui.ui.screens.records import RecordsScreen

                self.app.push_screen(RecordsScreen())
            case "rules":
                from uno_tui.ui.screens.rules import RulesScreen

                self.app.push_screen(RulesScreen(EDITIONS[last_lineup().edition], None))
            case "settings":
                from uno_tui.ui.screens.settings import SettingsScreen

                self.app.push_screen(SettingsScreen())
            case "quit":
                self.app.exit()
