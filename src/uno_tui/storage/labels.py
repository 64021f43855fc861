"""Saved matches in words, for the menu, the list and `uno saves`."""

from datetime import datetime
from unicodedata import combining, normalize

from uno_tui.storage.files import printable
from uno_tui.storage.library import Entry
from uno_tui.storage.summary import Summary
from uno_tui.storage.times import EARLIEST
from uno_tui.text.names import listing, standings


def name_of(summary: Summary) -> str:
    """Name a match by its edition, after its title if it has one."""
    edition = summary.edition_title
    edition = f"Pad: {edition}" if summary.is_pad else edition
    edition = f"{edition}, for fun" if summary.for_fun else edition
    return f"{summary.title} ({edition})" if summary.title else edition


def scores(summary: Summary) -> str:
    """List the players with their scores."""
    return standings((s.name for s in summary.seats), (s.score for s in summary.seats))


def progress(summary: Summary) -> str:
    """Say which round a match is in, or who won. A star marks a win with undo."""
    if not summary.winners:
        return f"round {summary.round}"
    winners = listing([summary.seats[seat].name for seat in summary.winners])
    return f"{winners} won{'*' if summary.used_undo else ''}"


def last_played(entry: Entry) -> str:
    """Give the local date and time at which a match was last played."""
    return f"{datetime.fromtimestamp(max(entry.played, EARLIEST)):%Y-%m-%d %H:%M}"


def row(entry: Entry) -> tuple[str, str, str, str]:
    """Give a save's cells in a list: its name, progress, scores and date."""
    if not (summary := entry.summary):
        return printable(entry.id), "unreadable", entry.fault or "", last_played(entry)
    return name_of(summary), progress(summary), scores(summary), last_played(entry)


def brief(entry: Entry) -> str:
    """Describe a save in one line, for Continue on the menu."""
    if not (summary := entry.summary):
        return f"{printable(entry.id)} is damaged"
    name = summary.title or name_of(summary)
    return f"{name}, {progress(summary)}: {scores(summary)}"


def matches_search(entry: Entry, search: str) -> bool:
    """Whether every word of a search is in what the list says of a match, or in its id."""
    summary = entry.summary
    hidden = [summary.scoring, *(seat.bot or "" for seat in summary.seats)] if summary else []
    said = _plain(" ".join([*row(entry), entry.id, *hidden])) if search.strip() else ""
    return all(word in said for word in _plain(search).split())


def _plain(text: str) -> str:
    """Return text without letter case or accents."""
    return "".join(c for c in normalize("NFKD", text.casefold()) if not combining(c))
