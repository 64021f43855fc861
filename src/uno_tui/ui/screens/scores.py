"""The score sheet: the hands left over, a row a round, and the race to the target."""

import asyncio
from time import monotonic

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Button, DataTable

from uno_tui.table import seam
from uno_tui.text.cast import characters
from uno_tui.text.names import Names
from uno_tui.ui.actions import Do
from uno_tui.ui.paint.canvas import Canvas, Rect, clip
from uno_tui.ui.paint.cards import Deck
from uno_tui.ui.paint.effects import paint_party
from uno_tui.ui.paint.look import Look
from uno_tui.ui.paint.scores import paint_players, paint_race
from uno_tui.ui.table.front_end import FrontEnd
from uno_tui.ui.table.guard import KeyGuard
from uno_tui.ui.widgets.base import Page, work_on
from uno_tui.ui.widgets.controls import buttons, text
from uno_tui.ui.widgets.painting import Painting

_COUNTING = 1.2  # seconds, at the normal pace


class ScoreScreen(Page[Do]):
    AUTO_FOCUS = "Button"

    def __init__(self, front: FrontEnd, counting: bool = False) -> None:
        super().__init__()
        self._front, self._scores = front, front.now.sheet
        self._names, self._results = Names.of(self._scores), self._scores.rounds
        self._shown = len(self._results)  # the round, from 1
        moving = self.uno.style.settings.motion and counting
        self._seconds = _COUNTING * front.now.slowness if moving else 0
        self._counted = 0.0 if self._seconds else 1.0
        self._sheet = Painting(self._paint_sheet, id="sheet")
        self.on_resize()
        # The key that played the last card may still be down.
        self.guard = KeyGuard()
        if counting:
            self.guard.come_back()

    def compose(self) -> ComposeResult:
        sheet, phase = self._scores, self._front.view.phase
        yield text(
            f"Score sheet · {sheet.edition.title} · {self._names.goal(sheet.terms)}", "title"
        )
        yield self._sheet
        with Horizontal(id="lower"):
            if self._results:
                yield self._rounds()
            if self._results and sheet.terms.target > 1:
                yield Painting(self._paint_race, id="chart")
        labels = {"back": "Back to the table"}
        if phase == "round-over":
            labels = {"deal": "Deal the next round", "back": "Look at the table"}
        elif phase == "match-over":
            labels = {"rematch": "Rematch", "back": "Look at the table"}
        if self._results:
            labels["replay"] = "Replay round"
        yield buttons(**labels, leave="Main menu")

    def _rounds(self) -> DataTable[Text]:
        table: DataTable[Text] = DataTable(cursor_type="row", zebra_stripes=False)
        names = [Text(clip(name, 7)) for name in self._names.players]
        table.add_columns("#", "Won by", "", *names)
        race = self._scores.race()
        for number, result in enumerate(self._results, start=1):
            name = clip(self._names.players[result.winner], 9) + "*" * self._scores.used_undo(
                number
            )
            numbers = [Text(str(total), justify="right") for total in race[number]]
            table.add_row(Text(str(number)), Text(name), Text(f"+{result.points}"), *numbers)
        table.styles.width = min(23 + sum(max(4, name.cell_len) + 2 for name in names), 54)
        return table

    def on_mount(self) -> None:
        for table in self.query(DataTable):
            table.move_cursor(row=len(self._results) - 1)
            table.call_after_refresh(table.scroll_end, animate=False, x_axis=False)
        if self._counted < 1:
            work_on(self, self._count)

    def on_resize(self) -> None:
        """The players' rows grow with the room, and the winner's cup comes if there is any left."""
        seats, spare = len(self._scores.players), self.app.size.height - 13
        self._cup_rows = 0
        if self._scores.winners:
            cups = (rows for rows in (15, 9, 5) if spare - rows >= seats * (1 + rows // 5) - 3)
            self._cup_rows = next(cups, 0)
        each = max(1, (spare - self._cup_rows) // seats)
        each = 7 if each >= 7 else min(each, 4)
        self._sheet.styles.height = max(self._cup_rows, 2) + 2 + seats * each

    async def _count(self) -> None:
        start = monotonic()
        while self._counted < 1:
            await asyncio.sleep(1 / 30)
            self._counted = max(self._counted, min(1.0, (monotonic() - start) / self._seconds))
            self._sheet.repaint()

    def _headline(self) -> str:
        names, shown = self._names, self._results[self._shown - 1] if self._shown else None
        if self._scores.winners:
            with_undo = " (with undo)" if self._scores.won_with_undo else ""
            return names.together(self._scores.winners, "win the match!") + with_undo
        if not shown:
            return "No round has been finished yet."
        worth = f", worth {names.score(shown.points)}" if names.edition.scores_hands else ""
        return names.does(shown.winner, f"win round {self._shown}") + worth

    def _paint_sheet(self, canvas: Canvas, look: Look) -> None:
        area, top = canvas.area.inset(1), max(self._cup_rows, 2)
        if self._cup_rows:
            cup = area._replace(height=top)
            paint_party(
                canvas,
                cup,
                look,
                [characters(self._scores.edition.id, self._scores.players)[0]],
                self._headline(),
                self._counted,
            )
        else:
            canvas.center(area.row(1), self._headline(), look.palette.accent, bold=True)
        sheet, shown = self._scores, self._results[self._shown - 1] if self._shown else None
        undone = bool(shown) and sheet.used_undo(self._shown)
        rows = Rect(area.x, top, area.width, area.height - top - 1)
        deck, totals = Deck.of(look, self._names), sheet.race()[self._shown]
        paint_players(
            canvas,
            rows,
            deck,
            self._names,
            shown,
            undone,
            totals,
            sheet.terms.target,
            self._counted,
        )

    def _paint_race(self, canvas: Canvas, look: Look) -> None:
        paint_race(canvas, look, self._names, self._scores.race(), self._scores.terms.target)

    def on_key(self, event: events.Key) -> None:
        held = self.guard.judge(event.key, event.time) == "dropped" and event.key == "enter"
        if self._counted < 1 or held:
            self._counted = 1.0
            event.stop()
            event.prevent_default()
        elif self.uno.style.keymap.action(event.character or "") is Do.SCORES:
            self.close()

    def on_data_table_row_highlighted(self, event: DataTable.RowHighlighted) -> None:
        self._shown = event.data_table.cursor_row + 1
        self._sheet.repaint()

    def on_data_table_row_selected(self) -> None:
        self._replay()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        match event.button.id if self.app.screen is self else None:
            case "replay":
                self._replay()
            case "deal":
                self.close()
                self._front.is_in_front = True
                self._front.send(seam.Deal())
            case "rematch":
                self.uno.leave_for(self._rematch)
            case "leave":
                self.uno.leave_for(self.uno.to_menu)
            case "back":
                self.close()

    def _rematch(self) -> None:
        self.close()
        self._front.is_in_front = True
        self._front.send(seam.Rematch())

    def _replay(self) -> None:
        if self._shown and self.app.screen is self:
            self.uno.show_replay(self._front.seat.replay(self._shown))
