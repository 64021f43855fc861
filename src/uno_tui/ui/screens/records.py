"""Records: who has won what."""

import asyncio

from textual.app import ComposeResult
from textual.containers import Vertical

from uno_tui.core.editions import EDITIONS
from uno_tui.storage import library
from uno_tui.storage.records import Record, records
from uno_tui.ui.widgets.base import Page, work_on
from uno_tui.ui.widgets.controls import buttons, text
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

    def __init__(self) -> None:
        super().__init__()
        self._list = RowList(_COLUMNS, "Reading the saves…")

    def compose(self) -> ComposeResult:
        yield text("Records", "title")
        with Vertical(classes="body"):
            yield self._list
            yield text(_LEGEND, "muted", "detail")
        yield buttons(back="Back")

    def on_mount(self) -> None:
        work_on(self, self._read)

    async def _read(self) -> None:
        found = records(await asyncio.to_thread(library.entries))
        self._list.empty = "Play a round, and it shows here."
        self._list.offer([_row(record) for record in found])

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
