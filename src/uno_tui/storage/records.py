"""Records, worked out from the saves."""

from collections.abc import Iterable

from msgspec import Struct

from uno_tui.storage.library import Entry


class Record(Struct):
    """One player in one edition."""

    name: str
    bot: str | None
    edition: str
    matches: int = 0  # finished ones
    matches_won: int = 0
    won_with_undo: int = 0
    rounds: int = 0
    rounds_won: int = 0
    best_round: int = 0
    streak: int = 0  # of matches won, up to the last one
    best_streak: int = 0
    bluffs: int = 0
    bluffs_caught: int = 0
    catches: int = 0


def records(entries: Iterable[Entry]) -> list[Record]:
    """People first, and the best of them first."""
    found: dict[tuple[str, str | None, str], Record] = {}
    for entry in sorted(entries, key=lambda entry: (entry.played, entry.modified)):
        if not (summary := entry.summary) or not summary.rounds_done:
            continue
        for number, seat in enumerate(summary.seats):
            key = (seat.name.casefold(), seat.bot, summary.edition)
            record = found.setdefault(key, Record(seat.name, seat.bot, summary.edition))
            record.rounds += summary.rounds_done
            record.rounds_won += seat.rounds_won
            record.best_round = max(record.best_round, seat.best_round)
            record.bluffs += seat.bluffs
            record.bluffs_caught += seat.bluffs_caught
            record.catches += seat.catches
            if summary.winners:
                won = number in summary.winners
                record.matches += 1
                record.matches_won += won
                record.won_with_undo += won and summary.used_undo
                record.streak = record.streak + 1 if won else 0
                record.best_streak = max(record.best_streak, record.streak)
    return sorted(
        found.values(), key=lambda r: (bool(r.bot), -r.matches_won, -r.rounds_won, r.name)
    )
