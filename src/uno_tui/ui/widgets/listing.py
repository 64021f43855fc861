"""Reading the saves for a screen, a few at a time."""

import asyncio
from collections.abc import AsyncIterator
from time import monotonic

from uno_tui.storage.library import Entry, Library

_FIRST, _LATER = 0.25, 1.0  # seconds of reading before each showing


async def listed(library: Library) -> AsyncIterator[list[Entry]]:
    """Every save, again and again with more of them read. Raises SaveError.

    No thread is ever asked for more than one, so that quitting need not wait.
    """
    entries = await asyncio.to_thread(library.glance)
    show_at = monotonic() + _FIRST
    for place, entry in enumerate(entries):
        if not entry.is_read:
            entries[place] = await asyncio.to_thread(library.read, entry)
            if monotonic() > show_at:
                yield entries[:]
                show_at = monotonic() + _LATER
    await asyncio.to_thread(library.remember, entries)
    yield entries
