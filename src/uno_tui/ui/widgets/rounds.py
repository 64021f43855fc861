"""The score sheet's table of rounds. Names give way before a total is cut."""

from rich.cells import cell_len
from rich.text import Text
from textual.widgets import DataTable

from uno_tui.core.sheet import ScoreSheet
from uno_tui.language import tr
from uno_tui.text.names import shown_name
from uno_tui.text.short_names import clip, short_names
from uno_tui.ui.sizes import is_upright

# Widths, in columns.
_WON_BY = 13
_LONGEST_NAME = 20
_SCROLLBAR = 1


class Rounds(DataTable[Text]):
    """A row for each round, with its winner and the totals after it."""

    def __init__(self, sheet: ScoreSheet) -> None:
        super().__init__(cursor_type="row", cell_padding=0)
        self._sheet = sheet

    @property
    def least_width(self) -> int:
        return self._number_width + len(self._sheet.teams()) * self._total_width + _SCROLLBAR

    @property
    def _number_width(self) -> int:
        return 1 + max(2, len(str(len(self._sheet.rounds))))

    @property
    def _total_width(self) -> int:
        return 1 + max(3, len(str(max(self._sheet.totals))))

    def on_resize(self) -> None:
        self.show(self._sheet, self.cursor_row + 1)

    def show(self, sheet: ScoreSheet, number: int) -> None:
        """Fill the table from a sheet, with the cursor on round `number`."""
        self._sheet = sheet
        teams = [team[0] for team in sheet.teams()]
        race = sheet.race()
        names = tuple(shown_name(player.name) for player in sheet.players)
        spare = self.size.width - self.least_width
        won_by = _WON_BY if spare >= _WON_BY else 0
        widest = self._total_width + max(0, spare - won_by) // len(teams)
        headings = short_names(names, min(_LONGEST_NAME, widest - 1))
        winners = short_names(names, _WON_BY - 2 - len(str(max(sheet.totals))))
        self.clear(columns=True).add_column(Text(" #"), width=self._number_width)
        if won_by:
            # Translators: over each round's winner. At most 12 letters.
            self.add_column(Text(" " + tr("Won by")), width=won_by)
        for seat in teams:
            name = headings[seat]
            width = max(min(widest, self._total_width + 1), cell_len(name) + 1)
            self.add_column(Text(name, justify="right"), width=width)
        height = 2 if is_upright(self.app.size.width) else 1
        for n, round_ in enumerate(sheet.rounds, start=1):
            cells = [Text(f" {n}")]
            if won_by:
                points = f"* {round_.points}" if sheet.used_undo(n) else f" {round_.points}"
                winner = clip(winners[round_.winner], _WON_BY - 1 - len(points))
                cells.append(Text(f" {winner}{points}"))
            for seat in teams:
                total = str(race[n][seat]) if n > sheet.players[seat].missed else ""
                is_marked = not won_by and round_.winner in sheet.team(seat)
                cells.append(Text(total, "bold underline" if is_marked else "", justify="right"))
            self.add_row(*cells, height=height)
        self.move_cursor(row=number - 1)
