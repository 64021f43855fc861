"""A score pad with its journal."""

from msgspec.structs import replace

from uno_tui.core.pad import Change, Pad
from uno_tui.core.sheet import ScoreSheet
from uno_tui.storage.journal import Journal
from uno_tui.storage.times import AWAY_FROM_A_PAD, time_played


class OpenPad:
    def __init__(self, pad: Pad, journal: Journal) -> None:
        self.pad, self.journal = pad, journal

    @property
    def sheet(self) -> ScoreSheet:
        times = (change.time for change in self.pad.changes)
        return replace(self.pad.sheet(), time=time_played(times, AWAY_FROM_A_PAD))

    def write(self, change: Change) -> None:
        """Raises SetupError."""
        self.pad.apply(change)
        self.journal.append(change)

    def warning(self) -> str:
        """What there is to say about the file, after a look at it."""
        self.journal.flush()
        trouble = self.journal.trouble
        return f"Not saved: {trouble}." if trouble else self.journal.notice or ""

    def who_is_next(self) -> str:
        name = self.sheet.players[self.pad.dealer].name
        return f"{name} {'starts' if self.pad.edition.youngest_starts else 'deals'} next"

    def usual_start(self) -> int:
        """For a latecomer: nothing, or where the lowest wins, the worst total so far."""
        sheet = self.sheet
        return max(sheet.totals) if sheet.terms.way.lowest_wins else 0
