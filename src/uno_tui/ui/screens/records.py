"""Records: the players, and a page for each."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content
from textual.widgets import Button, DataTable

from uno_tui.art.look import Look
from uno_tui.core.errors import SetupError
from uno_tui.storage import labels
from uno_tui.storage.errors import SaveError
from uno_tui.storage.judged import Judgements
from uno_tui.storage.library import Entry, Library
from uno_tui.storage.profile import Profile
from uno_tui.storage.records import (
    PlayerMatch,
    PlayerRecord,
    Stat,
    matches_won,
    records,
    rounds_won,
)
from uno_tui.text.names import in_a_sentence, listing
from uno_tui.ui.paint.accuracy import paint_accuracy
from uno_tui.ui.paint.canvas import Canvas
from uno_tui.ui.widgets.base import FullScreen, work_on
from uno_tui.ui.widgets.controls import buttons, text
from uno_tui.ui.widgets.painting import Painting
from uno_tui.ui.widgets.read_saves import read_gradually
from uno_tui.ui.widgets.row_list import RowList

_USUAL_DETAIL = "Enter opens a player's page."


class RecordsScreen(FullScreen[None]):
    """The list of players, where two names can be merged into one person, or parted."""

    AUTO_FOCUS = "RowList"

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self._records: list[PlayerRecord] = []
        self._judged = Judgements(library)
        self._entries: Sequence[Entry] = ()
        self._is_quiet = True  # no message is showing, so the coach's progress may be
        self._merging: str | None = None  # the first of two names to merge, once chosen
        self._list = RowList(
            {"Player": 0, "Matches won": 12, "Accuracy": 17, "Rounds won": 12, "On the pad": 10},
            upright=2,
        )
        self._detail = text("Reading the saves…", "muted", "detail")

    def compose(self) -> ComposeResult:
        yield text("Records", "title")
        with Vertical(classes="body"):
            yield self._list
            yield self._detail
        yield buttons(back="Back", merge="Merge names", part="Part names")

    def on_mount(self) -> None:
        work_on(self, self._read)

    async def _read(self) -> None:
        try:
            async for entries in read_gradually(self._library, 10):
                self._entries = entries
                self._show()
        except SaveError as error:
            self._say(f"The folder of saves {error.reason}.")
            return
        async for left in self._judged.judge(self._entries):
            self._show()
            if isinstance(page := self.app.screen, PlayerScreen):
                page.show()
            left_out = _left_out(self._entries)
            if not self._records:
                self._say(" ".join(["Play a round, and it shows here.", *left_out]))
            elif self._is_quiet:
                busy = [f"The coach is judging the matches: {left} to go."] if left else []
                faults = [*left_out, *self._judged.faults][:1]
                self._detail.update(Content(" ".join([_USUAL_DETAIL, *busy, *faults])))

    def _show(self) -> None:
        profile = self.uno.profile.now
        self._records = records(self._entries, profile)
        self._list.offer([_player_row(record, profile, self._judged) for record in self._records])

    def _say(self, words: str) -> None:
        self._is_quiet = words == _USUAL_DETAIL
        self._detail.update(Content(words))

    def on_data_table_row_selected(self) -> None:
        if self.app.screen is not self:
            return
        if self._merging:
            self._merge(self._merging)
        else:
            record = self._records[self._list.cursor_row]
            self.app.push_screen(PlayerScreen(record, self._library, self._judged))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "back":
            self.action_back()
            return
        self._list.focus()
        if event.button.id == "part":
            self._part()
        elif self._merging:
            self._merge(self._merging)
        elif name := self._chosen_person():
            self._merging = name
            self._say(f"Who else is {name}? Choose the name to keep, then Enter. Escape cancels.")

    def action_back(self) -> None:
        if self._merging:
            self._merging = None
            self._say(_USUAL_DETAIL)
        else:
            self.close()

    def _chosen_person(self) -> str | None:
        if self._records and not (record := self._records[self._list.cursor_row]).is_bot:
            return record.name
        self._say("Choose a person in the list.")
        return None

    def _merge(self, name: str) -> None:
        if not (into := self._chosen_person()):
            return
        if into == name:
            self._say(f"Choose {name}'s other name, then Enter. Escape cancels.")
        else:
            news = f"{name} now counts as {into}. Part names undoes that."
            self._change(lambda profile: profile.merging(name, into), into, news)

    def _part(self) -> None:
        if not (name := self._chosen_person()):
            return
        names = self.uno.profile.now.names_of(name)
        if len(names) == 1:
            self._say(f"{name} has no other name.")
        else:
            news = f"{listing(names)} are counted apart again."
            self._change(lambda profile: profile.parting(name), name, news)

    def _change(self, change: Callable[[Profile], Profile], name: str, news: str) -> None:
        """Change the profile and say so. The cursor follows `name`, as the order may change."""
        self._merging = None
        try:
            warning = self.uno.profile.change(change)
        except SetupError as error:
            self._say(in_a_sentence(error))
            return
        self._show()
        rows = (row for row, record in enumerate(self._records) if record.name == name)
        self._list.move_cursor(row=next(rows, 0))
        self._say(warning or news)


class PlayerScreen(FullScreen[None]):
    """One player's records, and the matches behind each."""

    AUTO_FOCUS = "RowList"

    def __init__(self, record: PlayerRecord, library: Library, judged: Judgements) -> None:
        super().__init__()
        self._record = record
        self._library = library
        self._stats = record.stats()
        self._judged = judged
        self._chart = Painting(self._paint_chart, id="accuracy")
        self._accuracies: list[int] = []  # the oldest first
        self._list = RowList({"Record": 0, "So far": 0})
        self._matches = RowList(
            {"The matches behind it": 0, "Result": 10, "Played": 10, "Scores": 0}, upright=3
        )

    def compose(self) -> ComposeResult:
        yield text(f"Records · {self._record.name}", "title")
        with Vertical(classes="body"):
            yield self._chart
            yield Container(self._list, self._matches, id="both")
            yield text("Enter opens the matches behind a record.", "muted", "detail")
        yield buttons(back="Back")

    def on_mount(self) -> None:
        self.show()

    def show(self) -> None:
        """Show the records as they are now. It is called again as more matches are judged."""
        rated = self._record.rated(self._judged)
        lately = self._record.lately(self._judged)
        self._accuracies = [one.accuracy for _, one in rated[::-1] if one.accuracy is not None]
        self._stats = list(self._record.stats())
        if lately:
            self._stats.insert(0, lately)
        self._list.offer([(stat.label, stat.value) for stat in self._stats])
        self._chart.display = bool(self._accuracies)
        self._chart.repaint()

    def _paint_chart(self, canvas: Canvas, look: Look) -> None:
        if self._accuracies:
            paint_accuracy(canvas, look, self._accuracies)

    @property
    def _stat(self) -> Stat:
        return self._stats[self._list.cursor_row]

    def on_data_table_row_highlighted(self, event: DataTable.RowHighlighted) -> None:
        if event.data_table is self._list:
            self._matches.offer([_match_row(match) for match in self._stat.matches])

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        stat = self._stat
        if event.data_table is self._list:
            self._matches.focus()
        elif self.app.screen is self and self._matches.cursor_row < len(stat.matches):
            match = stat.matches[self._matches.cursor_row]
            number = match.own.best_round_number if stat.opens_at_best_round else 1
            self.uno.watch_save(self._library.path(match.entry), number, match.seat)

    def on_button_pressed(self) -> None:
        self.close()


def _left_out(entries: Sequence[Entry]) -> list[str]:
    """Return a sentence about the saves that cannot be read, if there are any."""
    count = sum(bool(entry.fault) for entry in entries)
    saves = "1 unreadable save is" if count == 1 else f"{count} unreadable saves are"
    return [f"{saves} left out: see Saved matches."] if count else []


def _player_row(record: PlayerRecord, profile: Profile, judged: Judgements) -> tuple[str, ...]:
    name = record.name
    played = record.played
    first, *others = profile.names_of(name)
    if others and first == name and not record.is_bot:
        name = f"{name} (also {', '.join(others)})"
    lately = record.lately(judged)
    accuracy = lately.value if lately else ""
    return name, matches_won(played), accuracy, rounds_won(played), matches_won(record.on_the_pad)


def _match_row(match: PlayerMatch) -> tuple[str, ...]:
    summary = match.summary
    if match.won:
        result = "won"
    elif summary.winners:
        result = "lost"
    else:
        result = "unfinished"
    day = labels.last_played(match.entry)[:10]
    return labels.name_of(summary), result, day, labels.scores(summary)
