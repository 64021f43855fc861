"""Records: the players, and a page for each."""

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content
from textual.widgets import DataTable

from uno_tui.storage import labels
from uno_tui.storage.errors import SaveError
from uno_tui.storage.library import Library
from uno_tui.storage.records import PlayerMatch, Record, Stat, matches_won, records, rounds_won
from uno_tui.ui.widgets.base import Page, work_on
from uno_tui.ui.widgets.controls import buttons, text
from uno_tui.ui.widgets.read_saves import read_gradually
from uno_tui.ui.widgets.row_list import RowList


class RecordsScreen(Page[None]):
    AUTO_FOCUS = "RowList"

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library, self._records = library, list[Record]()
        self._list = RowList(
            {"Player": 0, "Matches won": 12, "Rounds won": 13, "Won on the pad": 14}, 2
        )
        self._detail = text("Reading the saves…", "muted", "detail")

    def compose(self) -> ComposeResult:
        yield text("Records", "title")
        with Vertical(classes="body"):
            yield self._list
            yield self._detail
        yield buttons(back="Back")

    def on_mount(self) -> None:
        work_on(self, self._read)

    async def _read(self) -> None:
        try:
            async for entries in read_gradually(self._library, 10):
                self._records = records(entries)
                self._list.offer([_player_row(record) for record in self._records])
            told = "Play a round, and it shows here."
            if self._records:
                told = "Enter opens a player's page."
        except SaveError as error:
            told = f"The folder of saves {error.reason}."
        self._detail.update(Content(told))

    def on_data_table_row_selected(self) -> None:
        if self.app.screen is self:
            self.app.push_screen(PlayerScreen(self._records[self._list.cursor_row], self._library))

    def on_button_pressed(self) -> None:
        self.close()


class PlayerScreen(Page[None]):
    AUTO_FOCUS = "RowList"

    def __init__(self, record: Record, library: Library) -> None:
        super().__init__()
        self._record, self._library, self._stats = record, library, record.stats()
        self._list = RowList({"Record": 0, "So far": 0})
        self._matches = RowList(
            {"The matches behind it": 0, "Result": 10, "Played": 10, "Scores": 0}, 3
        )

    def compose(self) -> ComposeResult:
        yield text(f"Records · {self._record.name}", "title")
        with Vertical(classes="body"):
            yield Container(self._list, self._matches, id="both")
            yield text("Enter goes to a record's matches, and then opens one.", "muted", "detail")
        yield buttons(back="Back")

    def on_mount(self) -> None:
        self._list.offer([(stat.label, stat.value) for stat in self._stats])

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


def _player_row(record: Record) -> tuple[str, ...]:
    played = record.played
    return record.name, matches_won(played), rounds_won(played), matches_won(record.on_the_pad)


def _match_row(match: PlayerMatch) -> tuple[str, ...]:
    summary = match.summary
    result = "won" if match.won else "lost" if summary.winners else "unfinished"
    day = labels.last_played(match.entry)[:10]
    return labels.name_of(summary), result, day, labels.scores(summary)
