"""The times in a save."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from itertools import pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from uno_tui.core.sheet import TimePlayed

# A gap between two moves that is longer than this many seconds is not playing.
AWAY = 300
AWAY_FROM_A_PAD = 1800  # with real cards, a whole round passes between two entries
EARLIEST = 86400  # seconds since 1970; Windows cannot give an earlier time as a local date
NEW_SITTING = 3600  # seconds; after a longer gap, the players have sat down again


def now() -> str:
    """Return the time in UTC, as a save spells it."""
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def timestamp(text: str | None) -> float:
    """Turn a save's time into seconds since 1970, or into 0 if it is missing or no time."""
    with suppress(ValueError, OverflowError, OSError):
        moment = datetime.fromisoformat(text or "")
        if 1971 < moment.year < 3000:
            return moment.timestamp()
    return 0.0


def time_played(times: Iterable[str | None], away: float = AWAY) -> TimePlayed | None:
    """Add up the time between moves, leaving out gaps of over `away` seconds."""
    from uno_tui.core.sheet import TimePlayed

    moments = filter(None, map(timestamp, times))
    gaps = [later - earlier for earlier, later in pairwise(moments)]
    seconds = sum(gap for gap in gaps if 0 < gap <= away)
    sittings = 1 + sum(gap > NEW_SITTING for gap in gaps)
    return TimePlayed(round(seconds), sittings) if seconds else None
