"""Getting better: a person's accuracy and habits over their last matches, and practice."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Button

from uno_tui.art.look import Look
from uno_tui.bots.findings import HabitId
from uno_tui.language import phrase, tr, translated, trn, trp
from uno_tui.present import habits
from uno_tui.present.review import REVIEWING
from uno_tui.storage.errors import SaveError
from uno_tui.storage.library import Library
from uno_tui.table.practice import Practice
from uno_tui.table.progress import Progress
from uno_tui.text.names import shown_name
from uno_tui.ui.paint.accuracy import paint_accuracy
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.screens.puzzle import PuzzleScreen
from uno_tui.ui.widgets.base import FullScreen, work_on
from uno_tui.ui.widgets.controls import buttons, text
from uno_tui.ui.widgets.painting import Painting
from uno_tui.ui.widgets.read_saves import read_gradually
from uno_tui.ui.widgets.row_list import RowList

_NOTHING = phrase(
    "There is nothing to practise. Finish a match, and any position in which you clearly went "
    "wrong will be here."
)


class PracticeScreen(FullScreen[None]):
    """The place for getting better: of whoever is playing or, only to look at, of somebody else."""

    AUTO_FOCUS = "#back"

    def __init__(self, library: Library, of_another: tuple[str, Progress] | None = None) -> None:
        super().__init__()
        self._library = library
        self._is_own = of_another is None
        self._whose, self._progress = of_another or (
            self.uno.profile.now.me.name,
            Progress([], 0, []),
        )
        self._practice = Practice(library, self.uno.profile.now)
        self._chart = Painting(self._paint_chart, id="accuracy")
        columns = {
            tr("Habit"): 0,
            # Translators: a column that says whether a habit grows or fades. At most 16 letters.
            tr("Lately"): 16,
            # Translators: a column that says what a habit has cost. At most 20 letters.
            tr("It cost"): 20,
            # Translators: a column that says how often. At most 5 letters.
            trp("how often", "Times"): 5,
        }
        self._list = RowList(columns, upright=2)
        self._advised: HabitId | None = None  # the habit that was last spoken of
        self._told = text(translated(REVIEWING), id="told")

    def compose(self) -> ComposeResult:
        yield text(" · ".join([tr("Getting better"), shown_name(self._whose)]), "title")
        yield Vertical(self._chart, self._list, self._told, classes="body")
        yield buttons(
            practise=trp("button", "Practise"), review=tr("Last review"), back=trp("button", "Back")
        )

    def on_mount(self) -> None:
        self._show(translated(REVIEWING) if self._is_own else "")
        if self._is_own:
            work_on(self, self._gather)

    async def _gather(self) -> None:
        try:
            *_, entries = [some async for some in read_gradually(self._library, 0)]
            await self._practice.gather(entries)
        except SaveError as error:
            self._show(str(error))
            return
        self._progress = self._practice.progress
        self._show("" if self._practice.due or self._progress.habits else str(_NOTHING))
        if self._practice.due and not self._progress.habits:
            self.query_one("#practise").focus()

    def _show(self, news: str) -> None:
        found = self._progress
        self._chart.display = bool(found.accuracies)
        self._chart.repaint()
        self._list.display = bool(found.habits)
        self._list.offer([habits.row_of(habit) for habit in found.habits])
        self.query_one("#practise").display = bool(self._practice.due)
        self.query_one("#review").display = bool(self._practice.latest)
        if found.habits:
            self._list.focus()
        self._advised = self._habit
        self._say(news or self._advice())

    @property
    def _habit(self) -> HabitId | None:
        found = self._progress.habits
        return found[self._list.cursor_row].id if found else None

    def _advice(self) -> str:
        if not self._habit:
            return tr("The coach has found no habit that costs anything.")
        count = self._progress.matches
        source = trn(
            "These are the habits of the last match.",
            "These are the habits of the last {count} matches.",
            count,
        )
        name, advice = map(translated, habits.WORDS[self._habit])
        # Translators: "Lately" is the heading of a column.
        compared = tr("Lately compares what a habit cost in the later half and in the earlier.")
        return f"{name}. {advice}\n{source} {compared}"

    def _say(self, words: str) -> None:
        self._told.update(Content(f"{words}\n{self._practice.fault}".strip()))

    def _paint_chart(self, canvas: Canvas, look: Look) -> None:
        if self._progress.accuracies:
            paint_accuracy(canvas, look, self._progress.accuracies)

    def on_data_table_row_highlighted(self) -> None:
        if self._habit != self._advised:
            self._advised = self._habit
            self._say(self._advice())

    def on_data_table_row_selected(self) -> None:
        self._begin()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "practise":
            self._begin()
        elif event.button.id == "back":
            self.close()
        elif self.app.screen is self and (latest := self._practice.latest):
            entry, holder = latest
            self.uno.review_save(self._library.path(entry), holder)

    def _begin(self) -> None:
        if self._is_own and self.app.screen is self:
            self._practice.choose(self._habit)
            work_on(self, self._practise, "practice")

    async def _practise(self) -> None:
        try:
            news = await self._ask_the_puzzles() if self._practice.due else str(_NOTHING)
        except SaveError as error:
            news = str(error)
        self._practice.choose(self._habit)
        self._show(news)

    async def _ask_the_puzzles(self) -> str:
        """Open each puzzle until none is due or the player stops. Return a summary."""
        practice = self._practice
        tries: list[bool] = []  # whether each was answered well
        count = len(practice.due)
        while practice.due:
            puzzle = practice.due[0]
            if len(tries) < count:
                tag = tr("Practice {number} of {count}", number=len(tries) + 1, count=count)
            else:
                tag = tr("Once more")
            screen = PuzzleScreen(puzzle.replayed, puzzle.mistake, tag)
            goes_on = await self.app.push_screen_wait(screen)
            if screen.is_good is not None:
                tries.append(screen.is_good)
                practice.answer(screen.is_good)
            if not goes_on:
                break
        return _summary(tries[:count])


def _summary(first_tries: Sequence[bool]) -> str:
    if not first_tries:
        return ""
    good, count = sum(first_tries), len(first_tries)
    # Translators: both are numbers of puzzles.
    found = tr("You found a good move in {good} of {count}.", good=good, count=count)
    if good == count:
        return found
    return " ".join([found, tr("Those that you missed will come back.")])
