"""Reading the saves for a screen, a few at a time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from time import monotonic

from uno_tui.storage.errors import SaveError
from uno_tui.storage.library import Entry, Library

_BETWEEN_SHOWINGS = 0.5  # seconds
_SPELL = 0.03  # seconds of reading in one hop to a thread


async def read_gradually(library: Library, screenful: int) -> AsyncIterator[list[Entry]]:
    """Yield the list of saves again and again, with more of them read. Raise SaveError.

    A thread reads only for a short spell, so that quitting need not wait.
    """
    entries = await asyncio.to_thread(library.newest_first)
    show_at = monotonic() + _BETWEEN_SHOWINGS
    done = 0
    while done < len(entries):
        wanted = entries[done:screenful] or entries[done:]
        read = await asyncio.to_thread(_read_for_a_spell, library, wanted)
        entries[done : done + len(read)] = read
        done += len(read)
        if done == screenful or monotonic() > show_at:
            yield entries[:]
            show_at = monotonic() + _BETWEEN_SHOWINGS
    await asyncio.to_thread(library.save_index, entries)
    yield entries


def _read_for_a_spell(library: Library, entries: list[Entry]) -> list[Entry]:
    """Read the first of the entries, and as many more as there is time for."""
    read, stop_at = [], monotonic() + _SPELL
    for entry in entries:
        read.append(library.read(entry))
        if monotonic() > stop_at:
            break
    return read


async def read_ahead(library: Library, screenful: int) -> None:
    """Read the newest saves, so that the first screenful is ready before it is asked for."""
    with suppress(SaveError):
        for entry in (await asyncio.to_thread(library.newest_first))[:screenful]:
            await asyncio.to_thread(library.read, entry)
