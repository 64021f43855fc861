"""The daily deals that have been played, and the streak."""

from datetime import date, datetime, timedelta

from msgspec import Struct

from uno_tui.storage.ledger import Ledger
from uno_tui.storage.paths import Folders

_DAY = timedelta(days=1)
_GRACE = timedelta(hours=1)  # for a match that runs over midnight


class Day(Struct, frozen=True, omit_defaults=True):
    """The first try at a date's deal."""

    file: str
    created: str | None  # it tells the try from later ones, even in a rescued copy
    on_time: bool
    totals: tuple[int, int] | None = None  # once it is over: the player's and the bot's


def now() -> datetime:
    return datetime.now()


class Days(Ledger[Day]):
    def __init__(self, folders: Folders) -> None:
        super().__init__(folders.data / "daily.json", dict[str, Day])

    def is_first(self, day: str, file: str, created: str | None) -> bool:
        first = self.entries.get(day)
        return not first or first.file == file or (first.created == created and not first.totals)

    def note(
        self, day: str, file: str, created: str | None, totals: tuple[int, int] | None
    ) -> None:
        """Of a try that somebody has played in. Once the first is over, nothing changes it."""
        first = self.entries.get(day)
        if not self.is_first(day, file, created) or (first and first.totals):
            return
        on_time = day == str(now().date())
        if first:
            on_time = first.on_time and (on_time or day == str((now() - _GRACE).date()))
        if (entry := Day(file, created, on_time, totals)) != first:
            self.put(day, entry)

    def streak(self) -> int:
        """It stands until today is over."""
        today, count = now().date(), 0
        last = today if self._is_kept(today) else today - _DAY
        while self._is_kept(last - count * _DAY):
            count += 1
        return count

    def _is_kept(self, day: date) -> bool:
        first = self.entries.get(str(day))
        return bool(first and first.on_time and first.totals)
