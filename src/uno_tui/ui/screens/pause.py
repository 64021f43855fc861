"""The pause: how the match stands, the last few moves, and the way out."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Container, Vertical

from uno_tui.art.look import Look
from uno_tui.present import offers, status
from uno_tui.present.choices import Go
from uno_tui.present.keys import Do
from uno_tui.present.news import deal_start, log
from uno_tui.text.names import Names
from uno_tui.text.short_names import clip, short_names
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.log import paint_log
from uno_tui.ui.paint.race import paint_race
from uno_tui.ui.table.front_end import FrontEnd
from uno_tui.ui.widgets.dialogs import Dialog
from uno_tui.ui.widgets.menu_list import Item, MenuList
from uno_tui.ui.widgets.painting import Painting

_CHART_ROWS = 8  # in a large window


class PauseScreen(Dialog[Do]):
    """Closes with what the table is to do next, if anything."""

    def __init__(self, front: FrontEnd) -> None:
        super().__init__()
        self._front = front

    def _items(self) -> list[Item]:
        now, uno = self._front.now, self.uno
        labels = {Do.SCORES: "Score sheet", Do.HELP: "Keys and rules"}
        if offers.can_undo(now):
            labels |= {Do.UNDO: "Undo"} | ({Do.REDO: "Redo"} if now.can_redo else {})
        items = [Item("Play on", self.close)]
        items += [Item(label, partial(self.close, action)) for action, label in labels.items()]
        if room := uno.hosted_room:
            items.append(Item("The room", partial(self._go_to, room.show_lobby)))
            if room.now.me is not None:
                items.append(Item("My name", partial(self._go_to, partial(room.go, Go.NAME))))
        else:
            items.append(Item("Players", self._players))
        if not now.is_owner:
            return [*items, Item("Settings", self._settings), Item("Leave", self.app.exit)]
        return [
            *items,
            Item("Settings", self._settings),
            Item("Main menu", partial(uno.leave_for, uno.to_menu)),
            Item("Quit", partial(uno.leave_for, self.app.exit)),
        ]

    def compose(self) -> ComposeResult:
        now, standing = self._front.now, Painting(self._paint, id="standing")
        standing.styles.min_height = min(len(now.seats), 6) + 3
        with Vertical(classes="dialog") as box:
            box.border_title = "Menu" if now.is_hosted else "Paused"
            with Container(id="both"):
                yield MenuList(self._items())
                yield standing

    def follow(self) -> None:
        for menu in self.query(MenuList):
            menu.offer(self._items())
        for painting in self.query(Painting):
            painting.repaint()

    def _paint(self, canvas: Canvas, look: Look) -> None:
        now, palette, area = self._front.now, look.palette, canvas.area.inset(2)
        view, names, terms = now.public, Names.of(now.sheet), now.sheet.terms
        canvas.write(
            area.x,
            0,
            clip(f"Round {view.round} · {names.goal(terms)}", area.width),
            palette.accent,
            bold=True,
        )
        rows = words.wrap([status.saving(now)], area.width)
        ink = palette.alert if now.trouble else palette.muted
        words.paint_rows(canvas, area.x, area.bottom - len(rows), look, rows, ink)
        ranking = sorted(
            range(len(now.seats)), key=view.scores.__getitem__, reverse=not terms.way.lowest_wins
        )
        ranking = ranking[: area.height - len(rows) - 1]
        short = short_names(names.players, area.width - 22)
        for y, seat in enumerate(ranking, start=1):
            score = "" if terms.is_one_round else names.score(view.scores[seat])
            holds = "is out" if seat in view.out else f"holds {view.sizes[seat]}"
            facts = f"{score:>11}  {holds:<8}"
            canvas.write(area.x, y, short[seat], palette.text, bold=True)
            canvas.write(min(area.x + 21, area.right - len(facts)), y, facts, palette.muted)
        below = Rect(
            area.x, len(ranking) + 2, area.width, area.height - len(ranking) - len(rows) - 3
        )
        if below.height > 2 * _CHART_ROWS and len(now.sheet.rounds) > 1:
            chart = Canvas(below.width, _CHART_ROWS)
            paint_race(chart, look, now.sheet)
            canvas.paste(chart, below.x, below.y)
            below = Rect(
                below.x, below.y + _CHART_ROWS + 1, below.width, below.height - _CHART_ROWS - 1
            )
        if below.height > 0:
            paint_log(canvas, below, look, log(now, view, deal_start(view)))

    def _players(self) -> None:
        from uno_tui.ui.screens.reseat import ReseatScreen

        self.app.push_screen(ReseatScreen(self._front.connection), self._reseated)

    def _go_to(self, show: Callable[[], None]) -> None:
        self.close()
        show()

    def _settings(self) -> None:
        from uno_tui.ui.screens.settings import SettingsScreen

        self.app.push_screen(SettingsScreen(), self._restyled)

    def _restyled(self, _: object) -> None:
        self.call_later(self.close, Do.MENU)

    def _reseated(self, changed: bool | None) -> None:
        if changed:
            self.call_later(self.close)
