"""Records: who has won what."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from uno_tui.core.editions import EDITIONS
from uno_tui.storage.errors import SaveError
from uno_tui.storage.library import Library
from uno_tui.storage.records import Record, records
from uno_tui.ui.widgets.base import Page, work_on
from uno_tui.ui.widgets.controls import buttons, text
from uno_tui.ui.widgets.listing import listed
from uno_tui.ui.widgets.row_list import RowList

_COLUMNS = {
    "Player": 0,
    "Edition": 11,
    "Matches": 11,
    "Rounds": 9,
    "Best": 4,
    "Streak": 7,
    "Bluffs": 7,
    "Catches": 7,
}
_LEGEND = (
    "Won/played; * wins that used undo. Best: points in one round. "
    "Streak: most matches won in a row (and now). Bluffs: made (and found out)."
)


class RecordsScreen(Page[None]):
    AUTO_FOCUS = "RowList"

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library, self._list = library, RowList(_COLUMNS)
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
            async for entries in listed(self._library):
                self._list.offer([_row(record) for record in records(entries)])
            told = _LEGEND if self._list.row_count else "Play a round, and it shows here."
        except SaveError as error:
            told = f"The folder of saves {error.reason}."
        self._detail.update(Content(told))

    def on_button_pressed(self) -> None:
        self.close()


def _row(record: Record) -> tuple[str, ...]:
    edition = EDITIONS[record.edition]
    undone = f" {record.won_with_undo}*" if record.won_with_undo else ""
    return (
        record.name + (f" ({record.bot})" if record.bot else ""),
        edition.title.replace("UNO", "").strip(),
        f"{record.matches_won}/{record.matches}{undone}",
        f"{record.rounds_won}/{record.rounds}",
        str(record.best_round) if edition.scores_hands else "-",
        f"{record.best_streak} ({record.streak})",
        f"{record.bluffs} ({record.bluffs_caught})" if "wild4" in edition.deck else "-",
        str(record.catches),
    )
