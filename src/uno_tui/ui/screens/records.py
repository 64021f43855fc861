"""Records: the players, and a page for each."""

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content
from textual.widgets import DataTable

from uno_tui.storage import listing
from uno_tui.storage.errors import SaveError
from uno_tui.storage.library import Library
from uno_tui.storage.records import Figure, Outing, Record, matches_won, records, rounds_won
from uno_tui.ui.widgets.base import Page, work_on
from uno_tui.ui.widgets.controls import buttons, text
from uno_tui.ui.widgets.listing import listed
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
            async for entries in listed(self._library, 10):
                self._records = records(entries)
                self._list.offer(
                    [
                        (
                            r.name,
                            matches_won(r.played),
                            rounds_won(r.played),
                            matches_won(r.on_the_pad),
                        )
                        for r in self._records
                    ]
                )
            told = (
                "Enter opens a player's page."
                if self._records
                else "Play a round, and it shows here."
            )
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
        self._record, self._library, self._figures = record, library, record.figures()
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
        self._list.offer([(figure.label, figure.value) for figure in self._figures])

    @property
    def _figure(self) -> Figure:
        return self._figures[self._list.cursor_row]

    def on_data_table_row_highlighted(self, event: DataTable.RowHighlighted) -> None:
        if event.data_table is self._list:
            self._matches.offer([_row(outing) for outing in self._figure.behind])

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        figure = self._figure
        if event.data_table is self._list:
            self._matches.focus()
        elif self.app.screen is self and self._matches.cursor_row < len(figure.behind):
            outing = figure.behind[self._matches.cursor_row]
            number = outing.own.best_round_number if figure.opens_at_best_round else 1
            self.uno.watch_save(self._library.path(outing.entry), number, outing.seat)

    def on_button_pressed(self) -> None:
        self.close()


def _row(outing: Outing) -> tuple[str, ...]:
    summary = outing.summary
    result = "won" if outing.won else "lost" if summary.winners else "unfinished"
    return (
        listing.name_of(summary),
        result,
        listing.last_played(outing.entry)[:10],
        listing.scores(summary),
    )
