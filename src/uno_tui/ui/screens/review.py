"""The coach's review of a match: the chances as it went, the habits, and each costly move."""

from math import ceil
from operator import attrgetter

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult

from uno_tui.art.look import Look
from uno_tui.bots.findings import Mistake, Review
from uno_tui.language import marked, tr, translated, trp
from uno_tui.present import review
from uno_tui.present.habits import HabitLine, habit_lines
from uno_tui.present.keys import Do
from uno_tui.table.protocol import NoReplay, Replayed, Replays
from uno_tui.text.names import Names
from uno_tui.text.short_names import clip
from uno_tui.ui.actions import Seek
from uno_tui.ui.paint import words
from uno_tui.ui.paint.canvas import Canvas, Rect
from uno_tui.ui.paint.habits import paint_habits, rows_for_habits
from uno_tui.ui.paint.review import paint_review
from uno_tui.ui.paint.words import Button
from uno_tui.ui.screens.practice import PracticeScreen
from uno_tui.ui.screens.puzzle import PuzzleScreen
from uno_tui.ui.sizes import is_upright
from uno_tui.ui.widgets.base import FullScreen, work_on
from uno_tui.ui.widgets.painting import Painting

_WIDEST = 190  # columns
_LONGEST_NOTE = 230  # letters, about one move
_LEAST_CHART = 9  # rows
_PRACTICE_KEY = "p"
_STEPS = {"up": -1, "left": -1, "down": 1, "right": 1}


class ReviewScreen(FullScreen[int]):
    """One seat's review. It closes with the move to look at, if one is chosen."""

    KEYS = [
        ("↑ ↓", marked("choose a habit")),
        ("← →", marked("go along the costly moves")),
        ("enter", marked("try that move again, or see it")),
        ("p", marked("see your habits lately, and practise")),
        ("esc", marked("go back")),
    ]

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
        at_this_move = (one for one in found.mistakes if one.index == now.at.index) if found else ()
        self._chosen = next(iter(at_this_move), None)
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
        if not self._chosen and (lines := self._lines):
            self._chosen = self._example_of(lines[0])
        self._painting.repaint()

    @property
    def _lines(self) -> list[HabitLine]:
        found = self._reviews.get(self._seat)
        return habit_lines(found) if found else []

    def _example_of(self, line: HabitLine) -> Mistake | None:
        """Return a habit's clearest example that is still to be tried, or else its clearest."""
        return next(filter(self._is_a_question, line.examples), next(iter(line.examples), None))

    def on_key(self, event: events.Key) -> None:
        if event.key == _PRACTICE_KEY:
            self._practise()
        if not (chosen := self._chosen):
            return
        if event.key in ("up", "down"):
            lines = [line for line in self._lines if line.examples]
            at = [line.habit for line in lines].index(chosen.habit)
            self._chosen = self._example_of(lines[(at + _STEPS[event.key]) % len(lines)])
        elif event.key in ("left", "right"):
            in_order = sorted(self._reviews[self._seat].mistakes, key=attrgetter("index"))
            self._chosen = in_order[(in_order.index(chosen) + _STEPS[event.key]) % len(in_order)]
        elif event.key == "enter":
            self._open(chosen)
        self._painting.repaint()

    def on_painting_clicked(self, event: Painting.Clicked) -> None:
        match event.action:
            case Mistake() as mistake if mistake == self._chosen:
                self._open(mistake)
            case Mistake() as mistake:
                self._chosen = mistake
            case HabitLine() as line:
                self._chosen = self._example_of(line) or self._chosen
            case Seek(index):
                self.close(index)
            case Do.GO_ON:
                self._practise()
            case Do.CANCEL:
                self.close()
        self._painting.repaint()

    @property
    def _leads_to_practice(self) -> bool:
        """Whether Getting better is this computer's to open, and is not open already."""
        is_open = any(isinstance(screen, PracticeScreen) for screen in self.app.screen_stack)
        return bool(self.uno.tables) and not is_open

    def _practise(self) -> None:
        if self.uno.tables and self._leads_to_practice and self.app.screen is self:
            self.app.push_screen(PracticeScreen(self.uno.tables.library))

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
        puzzle = PuzzleScreen(now, mistake, trp("heading", "Review"))

        def back(_: object) -> None:
            if puzzle.is_good is not None:
                self._tried.add(mistake.index)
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
        keys = [Button(trp("beside a key", "back"), Do.CANCEL, note="esc")]
        if not found:
            canvas.center(area.row(area.height // 2), translated(review.REVIEWING), palette.muted)
        else:
            self._paint_findings(
                canvas, Rect(area.x, 1, area.width, area.height - foot - 1), look, found
            )
        if self._leads_to_practice:
            keys.insert(0, Button(trp("beside a key", "all matches"), Do.GO_ON, note=_PRACTICE_KEY))
        if chosen := self._chosen:
            is_a_question = self._is_a_question(chosen)
            label = (
                trp("beside a key", "try it")
                if is_a_question
                else trp("beside a key", "see that moment")
            )
            keys.insert(0, Button(label, chosen, note="enter"))
            if not is_upright(canvas.area.width):
                keys[:0] = [
                    Button(trp("beside a key", "habit"), None, note="↑↓"),
                    # Translators: a noun. The keys go from one costly move to the next.
                    Button(trp("beside a key", "move"), None, note="←→"),
                ]
        words.paint_keys(canvas, Rect(0, area.height - foot, canvas.area.width, foot), look, keys)

    def _paint_findings(self, canvas: Canvas, rect: Rect, look: Look, found: Review) -> None:
        palette = look.palette
        sheet = self._now.outline.sheet
        rated = review.rating_in_words(found.rating, Names.of(sheet), self._seat)
        rows = words.wrap([rated], rect.width) if sheet.rounds else []
        top = words.paint_rows(canvas, rect.x, rect.y, look, rows, palette.text, bold=True)
        rect = rect._replace(y=top, height=rect.bottom - top)
        lines, chosen = self._lines, self._chosen
        if chosen:
            heading = review.heading(chosen, chosen.index in self._tried)
            told = ". ".join([tr("Round {number}", number=chosen.round), heading])
        else:
            told = translated(review.NO_MISTAKE)
        note = words.wrap([told], rect.width - 2)
        # Heights that stay the same whatever is chosen, so that nothing jumps.
        note_rows = min(rect.height // 3, ceil(_LONGEST_NOTE / rect.width))
        wanted = rows_for_habits(lines, rect.width)
        habit_rows = min(wanted, max(4, rect.height - note_rows - _LEAST_CHART))
        height = min(36, rect.height - note_rows - habit_rows)  # of the chart
        if height >= 5:
            winners = review.round_winners(sheet, self._seat)
            paint_review(canvas, rect._replace(height=height), look, found, winners, chosen)
        under = Rect(rect.x, rect.y + max(0, height), rect.width, note_rows)
        canvas.fill(under, palette.felt)
        canvas.spot(under, chosen)
        words.paint_rows(canvas, under.x + 1, under.y, look, note[:note_rows], palette.text)
        listed = Rect(rect.x, under.bottom, rect.width, habit_rows)
        paint_habits(canvas, listed, look, lines, chosen.habit if chosen else None)
