"""Having the coach ready before the first hint is asked for."""

import asyncio

from uno_tui.table.protocol import Snapshot


async def wake_the_coach(now: Snapshot) -> None:
    """Load the coach while the cards are dealt, as NumPy takes longer than a hint does."""

    def load() -> None:
        from uno_tui.bots.coach import get_ready

        get_ready()

    if now.hints and now.own and not now.little_ones:
        await asyncio.to_thread(load)
