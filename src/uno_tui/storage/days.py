"""The daily deals that have been played: which try counts for each day, and the streak."""

from __future__ import annotations

from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING

from msgspec import Struct

from uno_tui.core.setup import Player
from uno_tui.language import phrase
from uno_tui.storage.errors import SaveError
from uno_tui.storage.paths import Folders
from uno_tui.storage.profile import Profile
from uno_tui.storage.store import MEGABYTE, Json, Store
from uno_tui.storage.times import timestamp

if TYPE_CHECKING:
    from uno_tui.core.match import Notes

_DAY = timedelta(days=1)
_FINISH_BY = time(1)  # on the next day, for a match that runs over midnight
_MOST_DAYS_APART = 2  # between the dates of two time zones


class FirstTry(Struct, frozen=True, omit_defaults=True):
    """The first try at a date's deal."""

    file: str  # the name of its save
    created: str | None  # it finds the try again after a rescue, or under another file name
    on_time: bool  # it was begun on its day, and not finished late
    totals: tuple[int, int] | None = None  # once it is over: the player's and the bot's
    # When it must be over, in seconds since 1970, so that it means the same in every time zone.
    # It is 0 for a try that was begun late. Release 1.2 did not keep it.
    due: float | None = None


def now() -> datetime:
    """Return the local date and time."""
    return datetime.now()


class DailyDeals:
    """The daily deals that one person has played.

    A day is named by its date, as in "2027-03-01". Only the first try at a day's deal counts.
    """

    def __init__(self, folders: Folders, file: str = "daily.json") -> None:
        self._saves = folders.saves
        self._store: Store[dict[str, FirstTry]] = Store(
            folders.data / file,
            Json(dict[str, FirstTry]),
            default={},
            if_deleted=phrase("the streak then starts again; saved matches stay"),
            limit=16 * MEGABYTE,
            takes_turns=True,
        )
        self.entries = self._store.read()

    @property
    def fault(self) -> str:
        """Why the file cannot be read or written, or "" if it can."""
        return self._store.warning

    def first(self, day: str) -> FirstTry | None:
        """Return the try that counts for a day, if one has been begun."""
        return _first(self.entries, day)

    def is_first(self, day: str, file: str, created: str | None) -> bool:
        """Whether a save holds the try that counts for a day, or may yet become it."""
        return self._counts(self.entries, day, file, created)

    def _counts(
        self, entries: dict[str, FirstTry], day: str, file: str, created: str | None
    ) -> bool:
        """Answer `is_first` for these entries, which may be newer than `self.entries`."""
        if not (first := _first(entries, day)):
            early = entries.get(day)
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
        """Record that somebody has played in a try. `totals` is given once the try is over.

        Once a day's first try is over, nothing changes it.
        """
        moment = now()  # a write that is tried again later must not make the try late
        today = str(moment.date())

        def with_the_try(entries: dict[str, FirstTry]) -> dict[str, FirstTry]:
            first = _first(entries, day)
            is_settled = first and first.totals
            is_too_early = not first and day > today
            if is_settled or is_too_early or not self._counts(entries, day, file, created):
                return entries
            was_on_time = first.on_time if first else day == today
            due = _due(day, first) if was_on_time else 0
            is_late = totals is not None and moment.timestamp() >= due
            return entries | {
                day: FirstTry(file, created, was_on_time and not is_late, totals, due)
            }

        if with_the_try(self.entries) != self.entries:
            self.entries = self._store.update(with_the_try)
        else:
            self._store.retry()

    def streak(self) -> int:
        """Count the days in a row that were played on time, while another can still be added."""
        today = now().date()
        # After a journey west, the last day that was played may not have come yet.
        last_days = [today + ahead * _DAY for ahead in range(-1, _MOST_DAYS_APART + 1)]
        if self._is_still_in_time(today - _DAY):
            last_days.append(today - 2 * _DAY)
        return max(map(self._streak_up_to, last_days))

    def _streak_up_to(self, last: date) -> int:
        count = 0
        day = last
        while self._was_finished_on_time(day) or self._was_flown_over(day):
            count += self._was_finished_on_time(day)
            day -= _DAY
        return count

    def _was_flown_over(self, day: date) -> bool:
        """Whether a journey over the date line took most of a day away. That breaks no streak."""
        before = self.first(str(day - _DAY))
        after = self.first(str(day + _DAY))
        if not (before and before.due):
            return False
        due_after = (after and after.due) or _due(str(day + _DAY), None)
        return due_after - before.due < (1.5 * _DAY).total_seconds()

    def _was_finished_on_time(self, day: date) -> bool:
        first = self.first(str(day))
        return bool(first and first.on_time and first.totals)

    def _is_still_in_time(self, day: date) -> bool:
        """Whether a day's try was begun on time, and may still be finished on time."""
        first = self.first(str(day))
        return bool(first and first.on_time and now().timestamp() < _due(str(day), first))

    def _opens(self, file: str) -> bool:
        """Whether a save is there and can be read."""
        from uno_tui.storage import savefile

        try:
            savefile.read(self._saves / file)
        except SaveError:
            return False
        return True


def deals_of(player: Player, profile: Profile, folders: Folders) -> DailyDeals | None:
    """Return a player's daily deals, or None if they are not one of this computer's people."""
    # Before there were ids, a computer had one streak.
    member = profile.member(player) if player.person else profile.members[0]
    return DailyDeals(folders, profile.own_file("daily", member)) if member else None


def own_deals(profile: Profile, folders: Folders) -> DailyDeals:
    """Return the daily deals of whoever is playing."""
    return DailyDeals(folders, profile.own_file("daily", profile.me))


def _first(entries: dict[str, FirstTry], day: str) -> FirstTry | None:
    entry = entries.get(day)
    return None if entry and _was_played_early(day, entry) else entry


def _due(day: str, first: FirstTry | None) -> float:
    """Return when a day's try must be over, by the latest time zone that it was played in."""
    here = datetime.combine(date.fromisoformat(day) + _DAY, _FINISH_BY, now().tzinfo)
    return max(here.timestamp(), (first and first.due) or 0)


def _was_played_early(day: str, entry: FirstTry) -> bool:
    """Whether release 1.2 took a try at a day to come for that day's first. It was for fun."""
    if entry.on_time or entry.due is not None or not (dealt := timestamp(entry.created)):
        return False
    return str(date.fromtimestamp(dealt)) < day
