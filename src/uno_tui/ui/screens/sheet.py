"""The score sheet, for a match at the table and for one on the pad."""

import asyncio
from time import monotonic

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Button

from uno_tui.art.look import Look
from uno_tui.core.cards import COLOR_OF
from uno_tui.core.sheet import ScoreSheet
from uno_tui.present.sheet import headlines, title
from uno_tui.text import story
from uno_tui.text.cast import characters
from uno_tui.text.names import Names
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.effects import paint_party
from uno_tui.ui.paint.layout import is_upright
from uno_tui.ui.paint.race import paint_race
from uno_tui.ui.paint.scores import ROW_HEIGHTS, paint_players
from uno_tui.ui.table.guard import KeyGuard
from uno_tui.ui.widgets.base import FullScreen, T, work_on
from uno_tui.ui.widgets.controls import button, text
from uno_tui.ui.widgets.painting import Painting
from uno_tui.ui.widgets.rounds import Rounds

_COUNTING = 1.2  # seconds, at the normal pace
_PANEL = 38  # columns
_WIDEST = 150


class SheetScreen(FullScreen[T]):
    """A subclass says which buttons it has, and what they do."""

    AUTO_FOCUS = "Button"
    BUTTONS: dict[str, str] = {"back": "Back"}  # all that it may offer, by id

    def __init__(self, sheet: ScoreSheet, counting: float = 0, little_ones: bool = False) -> None:
        """`counting` is the slowness at which the last round is counted up, if it is."""
        super().__init__()
        self.sheet, self.shown = sheet, len(sheet.rounds)  # the round, from 1
        self._seconds, self._little = _COUNTING * counting, little_ones
        self._counted = 0.0 if counting else 1.0
        self._party_rows = self._first_panel = 0
        self._top = Painting(self._paint_top, id="top")
        self._rounds, self._report = Rounds(sheet), Painting(self._paint_report)
        self._story, self._chart = Painting(self._paint_story), Painting(self._paint_chart)
        self._buttons = {
            id: button(label, id) for id, label in {**self.BUTTONS, "more": "More"}.items()
        }
        self.guard = KeyGuard()

    def offered(self) -> dict[str, str]:
        """The buttons of the moment, with their labels."""
        return self.BUTTONS

    def press(self, id: str) -> None:
        self.close()

    def open_round(self) -> None:
        """Enter on a row of the rounds."""

    def remark(self) -> str:
        return ""

    def report(self) -> list[str]:
        """How well it was played: lines under the players."""
        return []

    def compose(self) -> ComposeResult:
        yield text(title(self.sheet), "title")
        with Horizontal(classes="sheet"), Vertical():
            yield self._top
            yield self._report
            yield Container(self._story, self._rounds, self._chart, id="lower")
        yield Container(*self._buttons.values(), id="choices")

    def on_mount(self) -> None:
        self.show(self.sheet)
        if self._counted < 1:
            work_on(self, self._count)

    def show(self, sheet: ScoreSheet, number: int | None = None) -> None:
        self.sheet, self.shown = sheet, number or len(sheet.rounds)
        self._rounds.show(sheet, self.shown)
        self.on_resize()

    # Sharing out the room

    def on_resize(self) -> None:
        (width, height), sheet = self.app.size, self.sheet
        upright, seats = is_upright(width), len(sheet.players)
        is_a_race = len(sheet.rounds) > 1
        has_story = bool(sheet.winners and story.story(sheet, Names.of(sheet)))
        panels: list[Widget] = [self._story] if has_story else []
        if is_a_race:
            panels += [self._chart, self._rounds] if has_story else [self._rounds, self._chart]
        self._rounds.styles.min_width = least = min(self._rounds.least_width, width - 2)
        beside = min(width, _WIDEST) - (max(_PANEL, least) if is_a_race else _PANEL)
        room = 1 + (height >= 52 if upright else beside // _PANEL)
        shown = (panels * 2)[self._first_panel % max(1, len(panels)) :][: min(room, len(panels))]
        for panel in (self._story, self._rounds, self._chart):
            panel.display = panel in shown
        offered = self.offered() | ({"more": "More"} if len(panels) > room else {})
        for id, one in self._buttons.items():
            one.display, one.label = id in offered, offered.get(id, "")
        if not self.focused or not self.focused.display:
            self.set_focus(self._buttons[next(iter(offered))])
        buttons = 2 * -(-len(offered) // 3) if upright else 1
        below = max(7, height * 3 // 10) if is_a_race else 4 if panels else 0
        told = sum(len(words.wrap([line], min(width, _WIDEST) - 2)) for line in self.report())
        self._report.display, self._report.styles.height = bool(told), told + 1
        spare = height - 1 - buttons - 5 - upright - below - (told + 1 if told else 0)
        parties = (
            rows
            for rows in (13, 7)
            if spare - rows >= seats * (7 if rows > 7 else 2) or self._little
        )
        self._party_rows = (
            next((n for n in parties if n < spare - seats), 0) if sheet.winners else 0
        )
        are_cards = any(
            card in COLOR_OF for r in sheet.rounds[-1:] for hand in r.hands for card in hand
        )
        fitting = (
            n for n in ROW_HEIGHTS if n * seats <= spare - self._party_rows and (n < 6 or are_cards)
        )
        self._top.styles.height = self._party_rows + 5 + upright + seats * next(fitting, 1)
        for painting in (self._top, self._report, self._story, self._chart):
            painting.repaint()

    async def _count(self) -> None:
        start = monotonic()
        while self._counted < 1:
            await asyncio.sleep(self.uno.style.terminal.frame)
            self._counted = max(self._counted, min(1.0, (monotonic() - start) / self._seconds))
            self._top.repaint()

    # Painting

    def _paint_top(self, canvas: Canvas, look: Look) -> None:
        area, sheet, palette = canvas.area.inset(1), self.sheet, look.palette
        cast = characters(sheet.edition.id, sheet.players, self._little)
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
        gap, y = int(sum(map(len, told)) + len(told) <= canvas.area.height), 0
        for rows in told:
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
