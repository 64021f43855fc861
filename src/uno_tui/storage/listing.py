"""Saved matches in words, for the menu, the list and `uno saves`."""

from datetime import datetime

from uno_tui.core.editions import EDITIONS
from uno_tui.storage.files import printable
from uno_tui.storage.library import Entry
from uno_tui.storage.summary import Summary
from uno_tui.text.names import listing, standings


def name_of(summary: Summary) -> str:
    edition = EDITIONS[summary.edition].title
    return f"{summary.title} ({edition})" if summary.title else edition


def scores(summary: Summary) -> str:
    return standings((s.name for s in summary.seats), (s.score for s in summary.seats))


def progress(summary: Summary) -> str:
    if not summary.winners:
        return f"round {summary.round}"
    winners = listing([summary.seats[seat].name for seat in summary.winners])
    return f"{winners} won{'*' if summary.used_undo else ''}"


def last_played(entry: Entry) -> str:
    return f"{datetime.fromtimestamp(max(entry.played, 86400)):%Y-%m-%d %H:%M}"


def row(entry: Entry) -> tuple[str, str, str, str]:
    if not (summary := entry.summary):
        return printable(entry.id), entry.fault or "", "unreadable", last_played(entry)
    return name_of(summary), scores(summary), progress(summary), last_played(entry)


def brief(entry: Entry) -> str:
    if not (summary := entry.summary):
        return f"{printable(entry.id)} is damaged"
    name = summary.title or EDITIONS[summary.edition].title
    return f"{name}, {progress(summary)}: {scores(summary)}"
