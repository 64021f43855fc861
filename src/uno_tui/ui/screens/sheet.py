"""The score sheet, for a match at the table and for one on the pad."""

import asyncio
from time import monotonic

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button

from uno_tui.art.look import Look
from uno_tui.core.cards import COLOR_OF
from uno_tui.core.sheet import ScoreSheet
from uno_tui.language import trp
from uno_tui.present.sheet import headlines, title
from uno_tui.text import story
from uno_tui.text.cast import characters
from uno_tui.text.names import Names
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.effects import paint_party
from uno_tui.ui.paint.race import paint_race
from uno_tui.ui.paint.scores import ROW_HEIGHTS, paint_players
from uno_tui.ui.sizes import is_upright
from uno_tui.ui.table.guard import KeyGuard
from uno_tui.ui.widgets.base import FullScreen, T, work_on
from uno_tui.ui.widgets.controls import ButtonGrid, button, text
from uno_tui.ui.widgets.painting import Painting
from uno_tui.ui.widgets.rounds import Rounds

_COUNTING = 1.2  # seconds, at the normal pace
_PANEL_WIDTH = 38  # columns
_WIDEST = 190  # columns
_HEADLINE_ROWS = 5  # with the gaps and the column headings; one more on a phone


class SheetScreen(FullScreen[T]):
    """A score sheet. A subclass says which buttons it has, and what they do."""

    AUTO_FOCUS = "Button"
    BUTTONS: tuple[str, ...] = ("back",)  # the ids of all that it may offer

    def __init__(self, sheet: ScoreSheet, counting: float = 0, little_ones: bool = False) -> None:
        """Show a sheet. The last round is counted up at the slowness `counting`, unless 0."""
        super().__init__()
        self.sheet = sheet
        self.shown = len(sheet.rounds)  # the number of the round, from 1
        self._seconds = _COUNTING * counting
        self._for_little_ones = little_ones
        self._counted = 0.0 if counting else 1.0
        self._party_rows = self._first_panel = 0
        self._top = Painting(self._paint_top, id="top")
        self._rounds = Rounds(sheet)
        self._report = Painting(self._paint_report)
        self._story = Painting(self._paint_story)
        self._chart = Painting(self._paint_chart)
        self._buttons = {id: button("", id) for id in (*self.BUTTONS, "more")}
        self._grid = ButtonGrid(*self._buttons.values())
        self.guard = KeyGuard()

    def offered(self) -> dict[str, str]:
        """Return the buttons to show now, as labels by id."""
        return {"back": trp("button", "Back")}

    def press(self, id: str) -> None:
        """Do what the button with this id stands for."""
        self.close()

    def open_round(self) -> None:
        """Open the round that is shown, at Enter on its row. A plain sheet does nothing."""

    def remark(self) -> str:
        """Return a sentence to add under the headline."""
        return ""

    def report(self) -> list[str]:
        """Return lines on how well the match was played, to stand under the players."""
        return []

    def compose(self) -> ComposeResult:
        yield text(title(self.sheet), "title")
        with Horizontal(classes="sheet"), Vertical():
            yield self._top
            yield self._report
            yield Container(self._story, self._rounds, self._chart, id="lower")
        yield self._grid

    def on_mount(self) -> None:
        self.show(self.sheet)
        if self._counted < 1:
            work_on(self, self._count)

    def show(self, sheet: ScoreSheet, number: int | None = None) -> None:
        """Show a sheet as it stood after round `number`, or else after the last."""
        self.sheet = sheet
        self.shown = number or len(sheet.rounds)
        self._rounds.show(sheet, self.shown)
        self.on_resize()

    # Sharing out the room

    def on_resize(self) -> None:
        width, height = self.app.size
        upright = is_upright(width)
        panels = self._panels()
        panel_count = self._show_panels(panels)
        button_rows = self._show_buttons(has_more=panel_count < len(panels))
        if self._has_many_rounds:
            panel_rows = max(7, height * 3 // 10)
        elif panels:
            panel_rows = 4
        else:
            panel_rows = 0
        report_rows = self._show_report()
        headline_rows = _HEADLINE_ROWS + 1 if upright else _HEADLINE_ROWS
        spare = height - 1 - headline_rows - report_rows - panel_rows - button_rows
        self._party_rows = self._rows_for_the_party(spare)
        player_rows = self._rows_for_the_players(spare - self._party_rows)
        self._top.styles.height = self._party_rows + headline_rows + player_rows
        for painting in (self._top, self._report, self._story, self._chart):
            painting.repaint()

    @property
    def _has_many_rounds(self) -> bool:
        return len(self.sheet.rounds) > 1

    def _panels(self) -> list[Widget]:
        """Return the lower panels that have something to show, the most wanted first."""
        sheet = self.sheet
        has_story = bool(sheet.winners and story.story(sheet, Names.of(sheet)))
        if not self._has_many_rounds:
            return [self._story] if has_story else []
        if has_story:
            return [self._story, self._chart, self._rounds]
        return [self._rounds, self._chart]

    def _show_panels(self, panels: list[Widget]) -> int:
        """Show as many panels as fit, from the one that More has reached. Return how many."""
        width, height = self.app.size
        rounds_width = min(self._rounds.least_width, width - 2)
        self._rounds.styles.min_width = rounds_width
        if is_upright(width):
            room = 2 if height >= 52 else 1
        else:
            widest = max(_PANEL_WIDTH, rounds_width) if self._has_many_rounds else _PANEL_WIDTH
            room = 1 + (min(width, _WIDEST) - widest) // _PANEL_WIDTH
        first = self._first_panel % max(1, len(panels))
        shown = (panels[first:] + panels[:first])[:room]
        for panel in (self._story, self._rounds, self._chart):
            panel.display = panel in shown
        return len(shown)

    def _show_buttons(self, has_more: bool) -> int:
        """Show the buttons that are offered now, and return the rows that they take."""
        offered = self.offered() | ({"more": trp("button", "More")} if has_more else {})
        for id, one in self._buttons.items():
            one.display = id in offered
            one.label = Content(offered.get(id, ""))
        if not self.focused or not self.focused.display:
            self.set_focus(self._buttons[next(iter(offered))])
        return self._grid.fit()

    def _show_report(self) -> int:
        """Show the report if there is one, and return the rows that it takes."""
        width = min(self.app.size.width, _WIDEST) - 2
        lines = sum(len(words.wrap([line], width)) for line in self.report())
        self._report.display = bool(lines)
        self._report.styles.height = lines + 1
        return lines + 1 if lines else 0

    def _rows_for_the_party(self, spare: int) -> int:
        """Return the height of the winners' celebration, which must leave the players room."""
        if not self.sheet.winners:
            return 0
        seats = len(self.sheet.players)
        for rows, rows_for_each_player in ((13, 7), (7, 2)):
            left = spare - rows
            is_enough = left >= seats * rows_for_each_player or self._for_little_ones
            if is_enough and left > seats:
                return rows
        return 0

    def _rows_for_the_players(self, spare: int) -> int:
        """Return the height of all the players' rows. The tallest are only for showing cards."""
        seats = len(self.sheet.players)
        hands = self.sheet.rounds[-1].hands if self.sheet.rounds else ()
        are_cards = any(card in COLOR_OF for hand in hands for card in hand)
        heights = [rows for rows in ROW_HEIGHTS if rows < 6 or are_cards]
        return seats * next((rows for rows in heights if rows * seats <= spare), 1)

    async def _count(self) -> None:
        """Animate the counting of the last round's score."""
        start = monotonic()
        while self._counted < 1:
            await asyncio.sleep(self.uno.style.terminal.frame)
            self._counted = max(self._counted, min(1.0, (monotonic() - start) / self._seconds))
            self._top.repaint()

    # Painting

    def _paint_top(self, canvas: Canvas, look: Look) -> None:
        area = canvas.area.inset(1)
        sheet = self.sheet
        palette = look.palette
        cast = characters(sheet.edition.cast, sheet.players, self._for_little_ones)
        headline, more = headlines(sheet, self.shown, self.remark())
        y = self._party_rows + 1
        if self._party_rows and self.shown == len(sheet.rounds):
            winners = [cast[seat] for seat in sheet.winners]
            paint_party(canvas, area._replace(height=y + 1), look, winners, headline, self._counted)
        else:
            canvas.center(area.row(y), headline, palette.accent, bold=True)
        rows = 3 if is_upright(canvas.area.width) else 2
        remarks = words.wrap([more], area.width)[:rows]
        words.center_rows(canvas, area.row(y + 1), look, remarks, palette.text)
        below = Rect(area.x, y + rows, area.width, area.height - y - rows - 1)
        paint_players(canvas, below, look, sheet, cast, self.shown, self._counted)

    def _paint_report(self, canvas: Canvas, look: Look) -> None:
        area = canvas.area.inset(1)
        rows = [row for line in self.report() for row in words.wrap([line], area.width)]
        words.center_rows(canvas, area, look, rows, look.palette.accent)

    def _paint_story(self, canvas: Canvas, look: Look) -> None:
        told = [
            words.wrap([line], canvas.area.width - 3)
            for line in story.story(self.sheet, Names.of(self.sheet))
        ]
        gap = 1 if sum(map(len, told)) + len(told) <= canvas.area.height else 0
        y = 0
        for rows in told:
            if y and y + len(rows) > canvas.area.height:
                break  # half a sentence is worse than none
            canvas.write(0, y, "•", look.palette.accent)
            y = words.paint_rows(canvas, 2, y, look, rows, look.palette.text) + gap

    def _paint_chart(self, canvas: Canvas, look: Look) -> None:
        paint_race(canvas, look, self.sheet)

    # Keys

    def on_key(self, event: events.Key) -> None:
        held = self.guard.judge(event.key, event.time) == "dropped" and event.key == "enter"
        if self._counted < 1 or held:
            self._counted = 1.0
            event.stop()
            event.prevent_default()

    def on_data_table_row_highlighted(self) -> None:
        self.shown = min(self._rounds.cursor_row + 1, len(self.sheet.rounds))
        self._top.repaint()

    def on_data_table_row_selected(self) -> None:
        if self.app.screen is self:
            self.open_round()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "more":
            self._first_panel += 1
            self.on_resize()
        elif self.app.screen is self and event.button.id in self.offered():
            self.press(str(event.button.id))
