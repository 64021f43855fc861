"""What the coach has found in the finished saves. Each is judged once, and kept in a cache."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from time import monotonic

import msgspec
from msgspec import Struct

from uno_tui._version import VERSION
from uno_tui.bots.findings import Mistake, Rating
from uno_tui.core.scorer import sheet_of
from uno_tui.storage import savefile
from uno_tui.storage.errors import SaveError
from uno_tui.storage.files import write_with_folders
from uno_tui.storage.library import Entry, Library

_BETWEEN_SHOWINGS = 1.0  # seconds


class Judgement(Struct, frozen=True):
    made_of: tuple[str, int, int]  # the release, and the file's size and time
    ratings: list[Rating]  # by seat; none for little ones
    mistakes: list[list[Mistake]]  # of people, where there is something to choose


class Judged:
    def __init__(self, library: Library) -> None:
        self._library, self._path = library, library.folders.cache / "judged.json"
        self._known: dict[str, Judgement] = {}  # by file
        self.faults: list[str] = []

    def of(self, entry: Entry) -> Judgement | None:
        known = self._known.get(entry.file)
        return known if known and known.made_of == _mark(entry) else None

    async def judge(self, entries: Sequence[Entry]) -> AsyncIterator[int]:
        """Every finished match of a person's, in order. Now and then it says how many are left."""
        self._known = await asyncio.to_thread(self._load, entries)
        left = [entry for entry in entries if _is_to_be_judged(entry) and not self.of(entry)]
        yield len(left)
        show_at = monotonic()
        for done, entry in enumerate(left, start=1):
            try:
                self._known[entry.file] = await self._judge(entry)
            except SaveError as error:
                self.faults.append(str(error))
            if done == len(left) or monotonic() > show_at:
                await asyncio.to_thread(self._save)
                yield len(left) - done
                show_at = monotonic() + _BETWEEN_SHOWINGS

    async def _judge(self, entry: Entry) -> Judgement:
        from uno_tui.bots.review import reviews  # NumPy comes with it

        match = await asyncio.to_thread(savefile.load, self._library.path(entry))
        if match.notes.little_ones:
            return Judgement(_mark(entry), [], [])
        sheet = sheet_of(match)
        found = await reviews(match, sheet, [len(sheet.rounds)] * len(sheet.players))
        mistakes = [
            [m for m in one.mistakes if m.setting and m.round > match.notes.inherited and not p.bot]
            for one, p in zip(found, sheet.players, strict=True)
        ]
        return Judgement(_mark(entry), [one.rating for one in found], mistakes)

    def _load(self, entries: Sequence[Entry]) -> dict[str, Judgement]:
        with suppress(OSError, ValueError, RecursionError):  # a cache is made again
            known = msgspec.json.decode(self._path.read_bytes(), type=dict[str, Judgement])
            return {entry.file: known[entry.file] for entry in entries if entry.file in known}
        return {}

    def _save(self) -> None:
        with suppress(OSError, UnicodeError):  # then it is only slower next time
            write_with_folders(self._path, msgspec.json.encode(self._known))


def _mark(entry: Entry) -> tuple[str, int, int]:
    return VERSION, entry.size, entry.modified


def _is_to_be_judged(entry: Entry) -> bool:
    if not (summary := entry.summary) or summary.is_pad or not summary.winners:
        return False
    return not summary.for_fun and not all(seat.bot for seat in summary.seats)
