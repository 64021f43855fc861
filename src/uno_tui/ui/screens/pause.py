"""The pause: how the match stands, the last few moves, and the way out."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from uno_tui.text.names import Names
from uno_tui.ui.actions import Do
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas, Rect, clip
from uno_tui.ui.paint.look import Look
from uno_tui.ui.table.front_end import FrontEnd
from uno_tui.ui.table.projector import recent_log
from uno_tui.ui.widgets.dialogs import Dialog
from uno_tui.ui.widgets.menu_list import Item, MenuList
from uno_tui.ui.widgets.painting import Painting

_MOVES_SHOWN = 5


class PauseScreen(Dialog[Do]):
    """Closes with what the table is to do next, if anything."""

    def __init__(self, front: FrontEnd) -> None:
        super().__init__()
        self._front = front

    def _items(self) -> list[Item]:
        now, uno = self._front.now, self.uno
        labels = {Do.NOTHING: "Play on", Do.SCORES: "Score sheet", Do.HELP: "Keys and rules"}
        if now.undo != "off" and now.own:
            labels |= {Do.UNDO: "Undo"} | ({Do.REDO: "Redo"} if now.can_redo else {})
        return [
            *(Item(label, partial(self.close, action)) for action, label in labels.items()),
            Item("Players", self._players),
            Item("Settings", self._settings),
            Item("Main menu", partial(uno.leave_for, uno.to_menu)),
            Item("Quit", partial(uno.leave_for, self.app.exit)),
        ]

    def compose(self) -> ComposeResult:
        now, items = self._front.now, self._items()
        standing = Painting(self._paint)
        with Vertical(classes="dialog") as box:
            box.border_title = "Paused"
            with Horizontal() as row:
                row.styles.height = max(
                    len(items), len(now.seats) + _MOVES_SHOWN + 5 + 2 * bool(now.notice)
                )
                yield MenuList(items, 20)
                yield standing

    def _paint(self, canvas: Canvas, look: Look) -> None:
        now, palette, area = self._front.now, look.palette, canvas.area.inset(2)
        view, names = now.public, Names.of(now.sheet)
        heading = f"Round {view.round} · {names.goal(now.sheet.terms)}"
        canvas.write(area.x, 0, heading, palette.accent, bold=True)
        ranking = sorted(range(len(now.seats)), key=lambda seat: -view.scores[seat])
        for y, seat in enumerate(ranking, start=1):
            canvas.write(area.x, y, clip(names.players[seat], 20), palette.text, bold=True)
            facts = f"{names.score(view.scores[seat]):>11}   holds {view.sizes[seat]}"
            canvas.write(area.x + 21, y, facts, palette.muted)
        log = Rect(area.x, len(ranking) + 2, area.width, _MOVES_SHOWN)
        words.paint_log(canvas, log, look, recent_log(view.events, names))
        trouble = now.trouble
        saved = f"Not saved: {trouble}." if trouble else "Every move is saved."
        rows = words.wrap([saved if trouble else now.notice or saved], area.width)
        for y, row in enumerate(rows, start=area.bottom - len(rows)):
            words.paint_line(
                canvas, area.x, y, look, row, palette.alert if trouble else palette.muted
            )

    def _players(self) -> None:
        from uno_tui.ui.screens.reseat import ReseatScreen

        self.app.push_screen(ReseatScreen(self._front), self._reseated)

    def _settings(self) -> None:
        from uno_tui.ui.screens.settings import SettingsScreen

        self.app.push_screen(SettingsScreen(), self._restyled)

    def _restyled(self, _: None) -> None:
        self.call_later(self.close, Do.MENU)

    def _reseated(self, changed: bool | None) -> None:
        if changed:
            self.call_later(self.close)
