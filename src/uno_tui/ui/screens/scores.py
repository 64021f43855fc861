"""The score sheet: the hands left over, a row a round, and the race to the target."""

import asyncio
from time import monotonic

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Button, DataTable

from uno_tui.core.match import Match
from uno_tui.core.results import round_results, winner, won_with_undo
from uno_tui.text.names import Names
from uno_tui.ui.paint.canvas import Canvas, Rect, clip
from uno_tui.ui.paint.cards import Deck
from uno_tui.ui.paint.look import Look
from uno_tui.ui.paint.overlays import paint_celebration
from uno_tui.ui.paint.scores import paint_players, paint_race
from uno_tui.ui.table.flow import SLOWNESS
from uno_tui.ui.table.guard import KeyGuard
from uno_tui.ui.table.projector import FRAME
from uno_tui.ui.widgets.base import Page, work_on
from uno_tui.ui.widgets.controls import buttons, text
from uno_tui.ui.widgets.painting import Painting

_COUNTING = 1.2  # seconds, at the normal pace


class ScoreScreen(Page[str]):
    AUTO_FOCUS = "Button"

    def __init__(self, match: Match, counting: bool = False) -> None:
        super().__init__()
        self._match, self._names = match, Names.of(match)
        self._results, self._winner = round_results(match), winner(match)
        self._shown = self._results[-1] if self._results else None
        settings = self.uno.settings
        self._seconds = _COUNTING * SLOWNESS[settings.pace] if settings.motion and counting else 0
        self._counted = 0.0 if self._seconds else 1.0
        self._sheet = Painting(self._paint_sheet, id="sheet")
        self.on_resize()
        # The key that played the last card may still be down.
        self.guard = KeyGuard()
        if counting:
            self.guard.come_back()

    def compose(self) -> ComposeResult:
        match = self._match
        yield text(
            f"Score sheet · {match.edition.title} · {self._names.goal(match.target)}", "title"
        )
        yield self._sheet
        with Horizontal(id="lower"):
            if self._results:
                yield self._rounds()
            if self._results and match.target > 1:
                yield Painting(self._paint_race, id="chart")
        labels = {"back": "Back to the table"}
        if match.phase == "round-over":
            labels = {"deal": "Deal the next round", "back": "Look at the table"}
        elif match.phase == "match-over":
            labels = {"rematch": "Rematch", "back": "Look at the table"}
        if self._results:
            labels["replay"] = "Replay round"
        yield buttons(**labels, leave="Main menu")

    def _rounds(self) -> DataTable[Text]:
        table: DataTable[Text] = DataTable(cursor_type="row", zebra_stripes=False)
        names = [Text(clip(name, 7)) for name in self._names.players]
        table.add_columns("#", "Won by", "", *names)
        for result in self._results:
            name = clip(self._names.players[result.winner], 9) + ("*" if result.used_undo else "")
            numbers = [Text(str(total), justify="right") for total in result.totals]
            table.add_row(Text(str(result.number)), Text(name), Text(f"+{result.points}"), *numbers)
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
        seats, spare = len(self._match.players), self.app.size.height - 13
        self._cup_rows = 0
        if self._winner is not None:
            cups = (rows for rows in (15, 9, 5) if spare - rows >= seats * (1 + rows // 5) - 3)
            self._cup_rows = next(cups, 0)
        each = max(1, (spare - self._cup_rows) // seats)
        each = 7 if each >= 7 else min(each, 4)
        self._sheet.styles.height = max(self._cup_rows, 2) + 2 + seats * each

    async def _count(self) -> None:
        start = monotonic()
        while self._counted < 1:
            await asyncio.sleep(FRAME)
            self._counted = max(self._counted, min(1.0, (monotonic() - start) / self._seconds))
            self._sheet.repaint()

    def _headline(self) -> str:
        names, shown = self._names, self._shown
        if self._winner is not None:
            with_undo = " (with undo)" if won_with_undo(self._match) else ""
            return names.does(self._winner, "win the match!") + with_undo
        if not shown:
            return "No round has been finished yet."
        worth = f", worth {names.score(shown.points)}" if names.edition.scores_hands else ""
        return names.does(shown.winner, f"win round {shown.number}") + worth

    def _paint_sheet(self, canvas: Canvas, look: Look) -> None:
        area, top = canvas.area.inset(1), max(self._cup_rows, 2)
        if self._cup_rows:
            cup = area._replace(height=top)
            paint_celebration(canvas, cup, look, self._headline(), self._counted)
        else:
            canvas.center(area.row(1), self._headline(), look.palette.accent, bold=True)
        shown, view = self._shown, self._match.onlooker_view()
        rows = Rect(area.x, top, area.width, area.height - top - 1)
        deck, totals = Deck.of(look, self._names), shown.totals if shown else view.scores
        paint_players(canvas, rows, deck, self._names, shown, totals, view.target, self._counted)

    def _paint_race(self, canvas: Canvas, look: Look) -> None:
        paint_race(canvas, look, self._names, self._results, self._match.target)

    def on_key(self, event: events.Key) -> None:
        held = self.guard.judge(event.key, event.time) == "dropped" and event.key == "enter"
        if self._counted < 1 or held:
            self._counted = 1.0
            event.stop()
            event.prevent_default()
        elif self.uno.keymap.action(event.character or "") == "scores":
            self.close()

    def on_data_table_row_highlighted(self, event: DataTable.RowHighlighted) -> None:
        self._shown = self._results[event.data_table.cursor_row]
        self._sheet.repaint()

    def on_data_table_row_selected(self) -> None:
        self._replay()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "replay":
            self._replay()
        else:
            self.close(None if event.button.id == "back" else event.button.id)

    def _replay(self) -> None:
        from uno_tui.ui.screens.replay import ReplayScreen

        if self._shown and self.app.screen is self:
            self.app.push_screen(ReplayScreen(self._match, self._shown.number))
