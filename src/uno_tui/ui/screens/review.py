"""The coach's review of a match: the chances as it went, and the decisions that cost most."""

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult

from uno_tui.art.look import Look
from uno_tui.bots.findings import Mistake, Review
from uno_tui.present import review
from uno_tui.present.keys import Do
from uno_tui.table.protocol import NoReplay, Replayed, Replays
from uno_tui.text.names import Names
from uno_tui.text.short_names import clip
from uno_tui.ui.actions import Seek
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.review import paint_review
from uno_tui.ui.paint.words import Button
from uno_tui.ui.screens.puzzle import PuzzleScreen
from uno_tui.ui.sizes import is_upright
from uno_tui.ui.widgets.base import FullScreen, work_on
from uno_tui.ui.widgets.painting import Painting

_WIDEST = 190  # columns


class ReviewScreen(FullScreen[int]):
    """One seat's review. It closes with the move to look at, if one is chosen."""

    def __init__(
        self, replays: Replays, now: Replayed, reviews: dict[int, Review], tried: set[int]
    ) -> None:
        """Take the caller's `reviews`, by seat, and the moves `tried`. It adds to both."""
        super().__init__()
        self._replays = replays
        self._now = now
        self._seat = now.at.seat
        self._reviews = reviews
        found = reviews.get(self._seat)
        moments = [mistake.index for mistake in found.mistakes] if found else []
        self._chosen = moments.index(now.at.index) if now.at.index in moments else 0
        self._tried = tried
        self._painting = Painting(self._paint)

    def compose(self) -> ComposeResult:
        yield self._painting

    def on_mount(self) -> None:
        work_on(self, self._fetch_review)

    async def _fetch_review(self) -> None:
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
                self._open(mistake)

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        if isinstance(event.action, Mistake):
            self._open(event.action)
        elif event.action:
            self.close(event.action.index if isinstance(event.action, Seek) else None)

    def _is_a_question(self, mistake: Mistake) -> bool:
        """Whether a mistake can still be tried as a puzzle."""
        return bool(mistake.setting) and mistake.index not in self._tried

    def _open(self, mistake: Mistake) -> None:
        """Open a mistake as a puzzle or, once its answer is known, in the replay."""
        if self.app.screen is not self or not self._is_a_question(mistake):
            self.close(mistake.index)
            return
        try:
            now = self._replays.replay(replace(self._now.at, index=mistake.index))
        except NoReplay:  # the others have taken the round back
            self.close()
            return
        puzzle = PuzzleScreen(now, mistake, "Review")
        mistakes = self._reviews[self._seat].mistakes

        def back(_: object) -> None:
            if puzzle.is_good is not None:
                self._tried.add(mistake.index)
            untried = (n for n, one in enumerate(mistakes) if self._is_a_question(one))
            self._chosen = next(untried, mistakes.index(mistake))
            self._painting.repaint()

        self.app.push_screen(puzzle, back)

    def _paint(self, canvas: Canvas, look: Look) -> None:
        palette = look.palette
        found = self._reviews.get(self._seat)
        foot = 2 if is_upright(canvas.area.width) else 1
        area = canvas.area.middle(min(_WIDEST, canvas.area.width - 2), canvas.area.height)
        canvas.fill(canvas.area.row(0), palette.panel)
        title = review.title(self._now.outline.sheet, self._seat)
        canvas.write(1, 0, clip(title, area.width), palette.accent, bold=True)
        keys = [Button("back", Do.CANCEL, note="esc")]
        if not found:
            canvas.center(area.row(area.height // 2), review.REVIEWING, palette.muted)
        else:
            self._paint_findings(
                canvas, Rect(area.x, 1, area.width, area.height - foot - 1), look, found
            )
        if found and found.mistakes:
            chosen = found.mistakes[self._chosen]
            label = "try it" if self._is_a_question(chosen) else "see that moment"
            keys.insert(0, Button(label, chosen, note="↑↓ enter"))
        words.paint_keys(canvas, Rect(0, area.height - foot, canvas.area.width, foot), look, keys)

    def _paint_findings(self, canvas: Canvas, rect: Rect, look: Look, found: Review) -> None:
        palette = look.palette
        sheet = self._now.outline.sheet
        rated = review.rating_in_words(found.rating, Names.of(sheet), self._seat)
        rows = words.wrap([rated], rect.width) if sheet.rounds else []
        top = words.paint_rows(canvas, rect.x, rect.y, look, rows, palette.text, bold=True)
        rect = rect._replace(y=top, height=rect.bottom - top)
        texts = [
            f"Round {one.round}. {review.heading(one, one.index in self._tried)}"
            for one in found.mistakes
        ]
        notes = [words.wrap([text], rect.width - 5) for text in texts or [review.NO_MISTAKE]]
        note_rows = sum(map(len, notes))
        gap = 1 if note_rows + len(notes) + 9 <= rect.height else 0
        height = min(36, rect.height - note_rows - gap * len(notes) - 1)  # of the chart
        if height >= 5:
            winners = review.round_winners(sheet, self._seat)
            paint_review(canvas, rect._replace(height=height), look, found, winners)
        y = rect.y + max(0, height) + 1
        for number, rows in enumerate(notes):
            is_chosen = number == self._chosen
            if texts:
                note = Rect(rect.x, y, rect.width, len(rows))
                canvas.fill(note, palette.felt if is_chosen else palette.panel)
                canvas.write(
                    rect.x, y, f"{'▶' if is_chosen else ' '} {number + 1}", palette.alert, bold=True
                )
                canvas.spot(note, found.mistakes[number])
            y = words.paint_rows(canvas, rect.x + 4, y, look, rows, palette.text) + gap
