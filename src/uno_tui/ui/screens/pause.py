"""The pause: how the match stands, the last few moves, and the way out."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from uno_tui.host.host import Host
from uno_tui.text.names import Names
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas, Rect, clip
from uno_tui.ui.paint.look import Look
from uno_tui.ui.paint.words import Button
from uno_tui.ui.table.projector import recent_log
from uno_tui.ui.widgets.dialogs import Dialog
from uno_tui.ui.widgets.menu_list import MenuList
from uno_tui.ui.widgets.painting import Painting

_MOVES_SHOWN = 5


class PauseScreen(Dialog[str]):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host

    def compose(self) -> ComposeResult:
        match = self._host.match
        labels = {"play on": "Play on", "scores": "Score sheet", "help": "Keys and rules"}
        if match.notes.undo != "off" and self._host.people:
            labels |= {"undo": "Undo"} | ({"redo": "Redo"} if self._host.can_redo else {})
        labels |= {
            "players": "Players",
            "settings": "Settings",
            "leave": "Main menu",
            "quit": "Quit",
        }
        standing = Painting(self._paint)
        with Vertical(classes="dialog") as box:
            box.border_title = "Paused"
            with Horizontal() as row:
                row.styles.height = max(len(labels), len(match.players) + _MOVES_SHOWN + 5)
                yield MenuList([Button(label, action) for action, label in labels.items()], 20)
                yield standing

    def _paint(self, canvas: Canvas, look: Look) -> None:
        match, palette, area = self._host.match, look.palette, canvas.area.inset(2)
        view, names = match.onlooker_view(), Names.of(match)
        heading = f"Round {view.round} · {names.goal(view.target)}"
        canvas.write(area.x, 0, heading, palette.accent, bold=True)
        ranking = sorted(range(len(match.players)), key=lambda seat: -view.scores[seat])
        for y, seat in enumerate(ranking, start=1):
            canvas.write(area.x, y, clip(names.players[seat], 20), palette.text, bold=True)
            facts = f"{names.score(view.scores[seat]):>11}   holds {view.sizes[seat]}"
            canvas.write(area.x + 21, y, facts, palette.muted)
        log = Rect(area.x, len(ranking) + 2, area.width, _MOVES_SHOWN)
        words.paint_log(canvas, log, look, recent_log(view.events, names))
        trouble = self._host.journal.trouble
        saved = f"Not saved: {trouble}." if trouble else "Every move is saved."
        canvas.write(area.x, area.bottom - 1, saved, palette.alert if trouble else palette.muted)

    def on_menu_list_chosen(self, event: MenuList.Chosen) -> None:
        if self.app.screen is not self:
            return
        if event.action == "players":
            from uno_tui.ui.screens.reseat import ReseatScreen

            self.app.push_screen(ReseatScreen(self._host), self._reseated)
        elif event.action == "settings":
            from uno_tui.ui.screens.settings import SettingsScreen

            self.app.push_screen(SettingsScreen(), self._restyled)
        else:
            self.close(None if event.action == "play on" else event.action)

    def _reseated(self, changed: bool | None) -> None:
        if changed:
            self.call_later(self.close, "reseated")

    def _restyled(self, _: None) -> None:
        self.call_later(self.close, "menu")
