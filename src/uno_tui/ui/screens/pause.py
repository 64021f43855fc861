"""The pause: how the match stands, the last few moves, and the way out."""

from collections.abc import Callable
from functools import partial

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content

from uno_tui.art.look import Look
from uno_tui.language import tr, trp
from uno_tui.present import offers, status
from uno_tui.present.choices import Go
from uno_tui.present.keys import Do
from uno_tui.present.news import deal_start, log
from uno_tui.table.protocol import Snapshot
from uno_tui.text.names import Names, shown_name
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
        labels = {Do.SCORES: tr("Score sheet"), Do.HELP: tr("Keys and rules")}
        if offers.can_undo(now):
            labels[Do.UNDO] = trp("button", "Undo")
            if now.can_redo:
                labels[Do.REDO] = trp("button", "Redo")
        # Translators: ends the pause. Keep each row of this menu to about 20 letters.
        items = [Item(tr("Play on"), self.close)]
        items += [Item(label, partial(self.close, action)) for action, label in labels.items()]
        if room := uno.hosted_room:
            items.append(Item(tr("The room"), partial(self._go_to, room.show_lobby)))
            if room.now.me is not None:
                items.append(Item(tr("My name"), partial(self._go_to, partial(room.go, Go.NAME))))
        else:
            items.append(Item(tr("Players"), self._players))
        items.append(Item(tr("Settings"), self._settings))
        if not now.is_owner:
            return [*items, Item(trp("button", "Leave"), self.app.exit)]
        return [
            *items,
            Item(tr("Main menu"), partial(uno.leave_for, uno.to_menu)),
            Item(trp("button", "Quit"), partial(uno.leave_for, self.app.exit)),
        ]

    def compose(self) -> ComposeResult:
        now, standing = self._front.now, Painting(self._paint, id="standing")
        standing.styles.min_height = min(len(now.seats), 6) + 3
        with Vertical(classes="dialog") as box:
            box.border_title = Content(tr("Menu") if now.is_hosted else tr("Paused"))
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
        heading = " · ".join([tr("Round {number}", number=view.round), names.goal(terms)])
        canvas.write(area.x, 0, clip(heading, area.width), palette.accent, bold=True)
        rows = words.wrap([status.saving(now)], area.width)
        ink = palette.alert if now.trouble else palette.muted
        words.paint_rows(canvas, area.x, area.bottom - len(rows), look, rows, ink)
        ranking = sorted(
            range(len(now.seats)), key=view.scores.__getitem__, reverse=not terms.way.lowest_wins
        )
        ranking = ranking[: area.height - len(rows) - 1]
        facts = _facts(now, names)
        width = cell_len(facts[0])
        short = short_names(tuple(map(shown_name, names.players)), area.width - width - 1)
        for y, seat in enumerate(ranking, start=1):
            canvas.write(area.x, y, short[seat], palette.text, bold=True)
            canvas.write(min(area.x + 21, area.right - width), y, facts[seat], palette.muted)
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


def _facts(now: Snapshot, names: Names) -> list[str]:
    """Return each seat's score and what it holds, in two columns and all of one width."""
    view = now.public
    seats = range(len(now.seats))
    scores = [
        "" if now.sheet.terms.is_one_round else names.score(view.scores[seat]) for seat in seats
    ]
    holds = [
        # Translators: after a player's name and score. At most 12 letters.
        tr("is out") if seat in view.out else tr("holds {count}", count=view.sizes[seat])
        for seat in seats
    ]
    left, right = max(11, *map(len, scores)), max(8, *map(len, holds))
    return [f"{scores[seat]:>{left}}  {holds[seat]:<{right}}" for seat in seats]
