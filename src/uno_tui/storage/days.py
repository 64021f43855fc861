"""The daily deals that have been played: which try counts for each day, and the streak."""

from datetime import date, datetime, time, timedelta

from msgspec import Struct

from uno_tui.core.match import Notes
from uno_tui.storage import savefile
from uno_tui.storage.errors import SaveError
from uno_tui.storage.ledger import Ledger
from uno_tui.storage.paths import Folders
from uno_tui.storage.times import timestamp

_DAY = timedelta(days=1)
_FINISH_BY = time(1)  # on the next day, for a match that runs over midnight
_MOST_DAYS_APART = 2  # between the dates of two time zones


class Day(Struct, frozen=True, omit_defaults=True):
    """The first try at a date's deal."""

    file: str
    created: str | None  # it finds the try again after a rescue, or under another file name
    on_time: bool
    totals: tuple[int, int] | None = None  # once it is over: the player's and the bot's
    # When it must be over, in seconds since 1970, so that it means the same in every time zone.
    # It is 0 for a try that was begun late. Release 1.2 did not keep it.
    due: float | None = None


def now() -> datetime:
    """The local date and time."""
    return datetime.now()


class Days(Ledger[Day]):
    """The file daily.json. A day is named by its date, as in "2027-03-01"."""

    def __init__(self, folders: Folders) -> None:
        super().__init__(folders.data / "daily.json", dict[str, Day])
        self._saves = folders.saves

    def first(self, day: str) -> Day | None:
        """The try that counts for a day, if one has been begun."""
        entry = self.entries.get(day)
        return None if entry and _was_played_early(day, entry) else entry

    def is_first(self, day: str, file: str, created: str | None) -> bool:
        """Whether a save holds the try that counts for a day, or may yet become it."""
        if not (first := self.first(day)):
            early = self.entries.get(day)
            return not (early and early.created == created)
        if first.file == file:
            return True
        # Two windows may deal in the same second, so a copy counts only in place of a lost save.
        return first.created == created and not self._opens(first.file)

    def is_for_fun(self, notes: Notes, file: str) -> bool:
        """Whether a match is a try at a daily deal that does not count."""
        if not notes.daily:
            return False
        return notes.for_fun or not self.is_first(notes.daily, file, notes.created)

    def note(
        self, day: str, file: str, created: str | None, totals: tuple[int, int] | None
    ) -> None:
        """Record that somebody has played in a try. Once the first is over, nothing changes it."""

        def updated() -> Day | None:
            first = self.first(day)
            if (first and first.totals) or not self.is_first(day, file, created):
                return None
            if not first and day > str(now().date()):
                return None
            was_on_time = first.on_time if first else day == str(now().date())
            due = _due(day, first) if was_on_time else 0
            is_late = totals is not None and now().timestamp() >= due
            entry = Day(file, created, was_on_time and not is_late, totals, due)
            return None if entry == first else entry

        if updated():
            self.update(day, updated)

    def streak(self) -> int:
        """How many days in a row were played on time. It stands while it can still be added to."""
        today = now().date()
        # After a journey west, the last day that was played may not have come yet.
        lasts = [today + ahead * _DAY for ahead in range(-1, _MOST_DAYS_APART + 1)]
        if self._is_still_in_time(today - _DAY):
            lasts.append(today - 2 * _DAY)
        return max(map(self._run_up_to, lasts))

    def _run_up_to(self, last: date) -> int:
        count, day = 0, last
        while self._is_kept(day) or self._was_flown_over(day):
            count += self._is_kept(day)
            day -= _DAY
        return count

    def _was_flown_over(self, day: date) -> bool:
        """Whether a journey over the date line took most of a day away. That breaks no streak."""
        before, after = self.first(str(day - _DAY)), self.first(str(day + _DAY))
        if not (before and before.due):
            return False
        due_after = (after and after.due) or _due(str(day + _DAY), None)
        return due_after - before.due < (1.5 * _DAY).total_seconds()

    def _is_kept(self, day: date) -> bool:
        first = self.first(str(day))
        return bool(first and first.on_time and first.totals)

    def _is_still_in_time(self, day: date) -> bool:
        first = self.first(str(day))
        return bool(first and first.on_time and now().timestamp() < _due(str(day), first))

    def _opens(self, file: str) -> bool:
        try:
            savefile.read(self._saves / file)
        except SaveError:
            return False
        return True


def _due(day: str, first: Day | None) -> float:
    """When a day's try must be over: by the kindest clock that it has been played under."""
    here = datetime.combine(date.fromisoformat(day) + _DAY, _FINISH_BY, now().tzinfo)
    return max(here.timestamp(), (first and first.due) or 0)


def _was_played_early(day: str, entry: Day) -> bool:
    """Whether release 1.2 took a try at a day to come for that day's first. It was for fun."""
    if entry.on_time or entry.due is not None or not (dealt := timestamp(entry.created)):
        return False
    return str(date.fromtimestamp(dealt)) < day
