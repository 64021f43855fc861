"""What the coach has found in the finished saves. Each is judged once, and kept in a cache."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from time import monotonic

from msgspec import Struct

from uno_tui._version import VERSION
from uno_tui.bots.findings import CLEARLY_WORSE, Habit, Rating, Slip
from uno_tui.core.scorer import sheet_of
from uno_tui.storage import savefile
from uno_tui.storage.errors import SaveError
from uno_tui.storage.library import Entry, Library
from uno_tui.storage.store import cache

_BETWEEN_SHOWINGS = 1.0  # seconds


class Judgement(Struct, frozen=True):
    """What the coach found in one finished match. It has no words, so it suits any language."""

    made_of: tuple[str, int, int]  # the release, and the file's size and time; see `_mark`
    ratings: list[Rating]  # by holder; none for little ones
    slips: list[list[Slip]]  # by holder; only a person's, and only those to be practised
    habits: list[list[Habit]]  # by holder; only a person's
    points_a_round: float  # as in a Review


class Judgements:
    """The judgements of a library's saves. They are there once `judge` has run."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._cache = cache(library.folders.cache / "judged.json", dict[str, Judgement], {})
        self._known: dict[str, Judgement] = {}  # by file
        self._save_faults: list[SaveError] = []

    @property
    def faults(self) -> list[str]:
        """Why a save was not judged, or a cache cannot be read or written."""
        warnings = [*map(str, self._save_faults), self._cache.warning, self._library.index_fault]
        return [warning for warning in warnings if warning]

    def of(self, entry: Entry) -> Judgement | None:
        """Return a save's judgement, unless it has none or has changed since."""
        known = self._known.get(entry.file)
        return known if known and known.made_of == _mark(entry) else None

    async def judge(self, entries: Sequence[Entry]) -> AsyncIterator[int]:
        """Judge each finished match that a person played. Now and then, yield how many are left."""
        self._known = await asyncio.to_thread(self._load, entries)
        left = [entry for entry in entries if is_to_be_judged(entry) and not self.of(entry)]
        yield len(left)
        show_at = monotonic()
        for done, entry in enumerate(left, start=1):
            try:
                self._known[entry.file] = await self._judge(entry)
            except SaveError as error:
                self._save_faults.append(error)
            if done == len(left) or monotonic() > show_at:
                await asyncio.to_thread(self._save)
                yield len(left) - done
                show_at = monotonic() + _BETWEEN_SHOWINGS

    async def _judge(self, entry: Entry) -> Judgement:
        from uno_tui.bots.review import judge  # NumPy comes with it

        match = await asyncio.to_thread(savefile.load, self._library.path(entry))
        if match.notes.little_ones:
            return Judgement(_mark(entry), [], [], [], 0)
        sheet = sheet_of(match)
        found = await judge(match, sheet, [len(sheet.rounds)] * len(sheet.players))

        def can_be_practised(slip: Slip) -> bool:
            is_clear = slip.can_be_tried and slip.loss >= CLEARLY_WORSE
            return is_clear and slip.round > match.notes.inherited

        holders = list(enumerate(match.holders().all))
        return Judgement(
            made_of=_mark(entry),
            ratings=found.ratings,
            slips=[
                [] if holder.player.bot else list(filter(can_be_practised, found.slips(number)))
                for number, holder in holders
            ],
            habits=[
                [] if holder.player.bot else found.habits(number) for number, holder in holders
            ],
            points_a_round=found.points_a_round,
        )

    def _load(self, entries: Sequence[Entry]) -> dict[str, Judgement]:
        known = self._cache.read()
        return {entry.file: known[entry.file] for entry in entries if entry.file in known}

    def _save(self) -> None:
        # JSON cannot hold a file's name that is not valid text.
        self._cache.put({file: one for file, one in self._known.items() if file.isprintable()})


def _mark(entry: Entry) -> tuple[str, int, int]:
    """Return what must stay the same for a save's judgement to hold."""
    return VERSION, entry.size, entry.modified


def is_to_be_judged(entry: Entry) -> bool:
    """Whether a save is a finished match that counts, with a person in it."""
    if not (summary := entry.summary) or summary.is_pad or not summary.winners:
        return False
    return not summary.for_fun and not all(seat.bot for seat in summary.holders)
