"""The coach's review of a round: the chance of winning as it went, and what cost most."""

import asyncio

from textual import events
from textual.app import ComposeResult

from uno_tui.bots.coach import deed, reason
from uno_tui.bots.review import Judgement, costliest, judge
from uno_tui.table.replay import Replay
from uno_tui.ui.actions import Do, Seek
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.cards import Deck
from uno_tui.ui.paint.look import Look
from uno_tui.ui.paint.review import paint_chances
from uno_tui.ui.paint.words import Button
from uno_tui.ui.widgets.base import Page, work_on
from uno_tui.ui.widgets.painting import Painting

_LEGEND = "The chance to win after each move, and ░ what a better one adds. Click a bar."
_NOTES_ROWS = 9


class ReviewScreen(Page[int]):
    """Closes with the move to look at, if one is chosen. Leaving early stops the work."""

    def __init__(self, replay: Replay, judged: dict[int, Judgement | None]) -> None:
        """`judged` is filled in as the work goes, and saves doing it again the next time."""
        super().__init__()
        self._names, self._judged = replay.names, judged
        self._title = f"Review · {self._names.whose(replay.seat)} round {replay.round}"
        self._decisions = replay.decisions()
        self._painting = Painting(self._paint)

    def compose(self) -> ComposeResult:
        yield self._painting

    def on_mount(self) -> None:
        work_on(self, self._work)

    async def _work(self) -> None:
        for index, (view, move) in self._decisions.items():
            if index not in self._judged:
                self._judged[index] = await asyncio.to_thread(judge, index, view, move)
                self._painting.repaint()

    @property
    def _judgements(self) -> list[Judgement]:
        return [judgement for judgement in self._judged.values() if judgement]

    def on_key(self, event: events.Key) -> None:
        for number, judgement in enumerate(costliest(self._judgements), start=1):
            if event.key == str(number):
                self.close(judgement.index)

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        if event.action:
            self.close(event.action.index if isinstance(event.action, Seek) else None)

    def _paint(self, canvas: Canvas, look: Look) -> None:
        palette, area, worst = look.palette, canvas.area, costliest(self._judgements)
        canvas.fill(area.row(0), palette.panel)
        canvas.write(1, 0, self._title, palette.accent, bold=True)
        canvas.write(1, 2, _LEGEND, palette.muted)
        chart = Rect(6, 3, area.width - 8, min(20, area.height - _NOTES_ROWS - 7))
        bars = [self._judged.get(index) for index in self._decisions]
        paint_chances(canvas, chart, Deck.of(look, self._names), bars, worst)
        notes = Rect(1, chart.bottom + 3, area.width - 2, _NOTES_ROWS)
        if len(self._judged) < len(self._decisions):
            self._paint_progress(canvas, notes, look)
        else:
            self._paint_notes(canvas, notes, look)
        keys = [Button("back", Do.CANCEL, note="esc")]
        if worst:
            numbers = "1" if len(worst) == 1 else f"1-{len(worst)}"
            keys.insert(0, Button("look at that moment", Seek(worst[0].index), note=numbers))
        words.paint_keys(canvas, area.row(area.height - 1), look, keys)

    def _paint_progress(self, canvas: Canvas, row: Rect, look: Look) -> None:
        done, wanted = len(self._judged), len(self._decisions)
        label = f"Trying the moves out: {done} of {wanted} "
        x = canvas.write(row.x, row.y, label, look.palette.text)
        width = row.right - x
        bar = ("█" * (width * done // wanted)).ljust(width, "░")
        canvas.write(x, row.y, bar, look.palette.accent)

    def _paint_notes(self, canvas: Canvas, rect: Rect, look: Look) -> None:
        names, y, worst = self._names, rect.y, costliest(self._judgements)
        if not worst:
            nothing = "No move was clearly worse than another, on what could be known at the time."
            canvas.write(rect.x, y, nothing, look.palette.text, bold=True)
        for number, judgement in enumerate(worst, start=1):
            assert judgement.better
            view, _ = self._decisions[judgement.index]
            note = (
                f"({number}) Choosing to {deed(view, judgement.played, names)} cost about "
                f"{judgement.cost * 100:.0f} wins in 100. "
                f"Better to {deed(view, judgement.better, names)}: "
                f"{reason(view, judgement.better, names, judgement.played)}."
            )
            for row in words.wrap([note], rect.width, "    ")[:3]:
                words.paint_line(canvas, rect.x, y, look, row, look.palette.text)
                canvas.spot(Rect(rect.x, y, rect.width, 1), Seek(judgement.index))
                y += 1
