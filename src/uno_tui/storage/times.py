"""The times in a save."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from itertools import pairwise

from uno_tui.core.sheet import TimePlayed

# Seconds between two moves. With real cards, a whole round passes between two entries.
AWAY = 300
AWAY_FROM_A_PAD = 1800
NEW_SITTING = 3600


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def timestamp(text: str | None) -> float:
    """0 if it is no time."""
    with suppress(ValueError, OverflowError, OSError):
        moment = datetime.fromisoformat(text or "")
        if 1971 < moment.year < 3000:
            return moment.timestamp()
    return 0.0


def time_played(times: Iterable[str | None], away: float = AWAY) -> TimePlayed | None:
    """A gap longer than `away` is not playing."""
    gaps = [later - earlier for earlier, later in pairwise(filter(None, map(timestamp, times)))]
    seconds = sum(gap for gap in gaps if 0 < gap <= away)
    return (
        TimePlayed(round(seconds), 1 + sum(gap > NEW_SITTING for gap in gaps)) if seconds else None
    )
