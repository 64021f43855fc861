"""The coach's review of a match: the chances as it went, and the decisions that cost most."""

from textual import events
from textual.app import ComposeResult

from uno_tui.art.look import Look
from uno_tui.bots.review import NO_MISTAKE, Review
from uno_tui.present.offers import Do
from uno_tui.present.replay import REVIEWING, review_title
from uno_tui.table.protocol import NoReplay, Replayed, Replays
from uno_tui.ui.actions import Seek
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas, Rect, clip
from uno_tui.ui.paint.layout import is_upright
from uno_tui.ui.paint.review import paint_review
from uno_tui.ui.paint.words import Button
from uno_tui.ui.widgets.base import Page, work_on
from uno_tui.ui.widgets.painting import Painting

_WIDEST = 130


class ReviewScreen(Page[int]):
    """Closes with the move to look at, if one is chosen."""

    def __init__(self, replays: Replays, now: Replayed, reviews: dict[int, Review]) -> None:
        """`reviews` are by seat. This one's is added, and saves doing it again."""
        super().__init__()
        self._replays, self._now, self._seat = replays, now, now.at.seat
        self._reviews, found = reviews, reviews.get(self._seat)
        moments = [mistake.index for mistake in found.mistakes] if found else []
        self._chosen = moments.index(now.at.index) if now.at.index in moments else 0
        self._painting = Painting(self._paint)

    def compose(self) -> ComposeResult:
        yield self._painting

    def on_mount(self) -> None:
        work_on(self, self._work)

    async def _work(self) -> None:
        if self._seat not in self._reviews:
            try:
                self._reviews[self._seat] = await self._replays.review(self._now.at)
            except NoReplay:  # the others have taken the round back
                self.close()
            self._painting.repaint()

    def on_key(self, event: events.Key) -> None:
        found = self._reviews.get(self._seat)
        if not found or not (mistakes := found.mistakes):
            return
        if event.key in ("up", "down"):
            self._chosen = (self._chosen + (1 if event.key == "down" else -1)) % len(mistakes)
            self._painting.repaint()
        for number, mistake in enumerate(mistakes):
            if event.key == str(number + 1) or (event.key == "enter" and number == self._chosen):
                self.close(mistake.index)

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        if event.action:
            self.close(event.action.index if isinstance(event.action, Seek) else None)

    def _paint(self, canvas: Canvas, look: Look) -> None:
        palette, found = look.palette, self._reviews.get(self._seat)
        foot = 2 if is_upright(canvas.area.width) else 1
        area = canvas.area.middle(min(_WIDEST, canvas.area.width - 2), canvas.area.height)
        canvas.fill(canvas.area.row(0), palette.panel)
        title = review_title(self._now.outline.sheet, self._seat)
        canvas.write(1, 0, clip(title, area.width), palette.accent, bold=True)
        keys = [Button("back", Do.CANCEL, note="esc")]
        if not found:
            canvas.center(area.row(area.height // 2), REVIEWING, palette.muted)
        else:
            self._paint_found(
                canvas, Rect(area.x, 1, area.width, area.height - foot - 1), look, found
            )
        if found and found.mistakes:
            at = Seek(found.mistakes[self._chosen].index)
            keys.insert(0, Button("see that moment", at, note="↑↓ enter"))
        words.paint_keys(canvas, Rect(0, area.height - foot, canvas.area.width, foot), look, keys)

    def _paint_found(self, canvas: Canvas, rect: Rect, look: Look, found: Review) -> None:
        palette, is_long = look.palette, len(self._now.outline.round_starts) > 1
        texts = [
            f"Round {one.round}. {one.told}" if is_long else one.told for one in found.mistakes
        ]
        notes = [words.wrap([text], rect.width - 5) for text in texts or [NO_MISTAKE]]
        gap = int(sum(map(len, notes)) + len(notes) + 8 <= rect.height)
        height = min(18, rect.height - sum(map(len, notes)) - gap * len(notes) - 1)
        if found.notice:
            notice = words.wrap([found.notice], rect.width)
            height = len(notice) + 1
            for y, row in enumerate(notice, start=rect.y + 1):
                words.paint_line(canvas, rect.x, y, look, row, palette.muted)
        elif height >= 4:
            paint_review(canvas, rect._replace(height=height), look, found)
        y = rect.y + max(0, height) + 1
        for number, rows in enumerate(notes):
            is_chosen = number == self._chosen
            if texts:
                note = Rect(rect.x, y, rect.width, len(rows))
                canvas.fill(note, palette.felt if is_chosen else palette.panel)
                canvas.write(
                    rect.x, y, f"{'▶' if is_chosen else ' '} {number + 1}", palette.alert, bold=True
                )
                canvas.spot(note, Seek(found.mistakes[number].index))
            for row in rows:
                words.paint_line(canvas, rect.x + 4, y, look, row, palette.text)
                y += 1
            y += gap
