"""Reading the saves for a screen, a few at a time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from time import monotonic

from uno_tui.storage.errors import SaveError
from uno_tui.storage.library import Entry, Library

_BETWEEN_SHOWINGS = 0.5  # seconds


async def read_gradually(library: Library, screenful: int) -> AsyncIterator[list[Entry]]:
    """Yield the list of saves again and again, with more of them read. Raise SaveError.

    No thread is ever asked to read more than one, so that quitting need not wait.
    """
    entries = await asyncio.to_thread(library.newest_first)
    show_at = monotonic() + _BETWEEN_SHOWINGS
    for place, entry in enumerate(entries):
        if not entry.is_read:
            entries[place] = await asyncio.to_thread(library.read, entry)
        if place + 1 == screenful or monotonic() > show_at:
            yield entries[:]
            show_at = monotonic() + _BETWEEN_SHOWINGS
    await asyncio.to_thread(library.save_index, entries)
    yield entries


async def read_ahead(library: Library, screenful: int) -> None:
    """Read the newest saves, so that the first screenful is ready before it is asked for."""
    with suppress(SaveError):
        for entry in (await asyncio.to_thread(library.newest_first))[:screenful]:
            await asyncio.to_thread(library.read, entry)
