"""Saved matches in words, for the menu, the list and `uno saves`."""

from datetime import datetime
from unicodedata import combining, normalize

from uno_tui.core.editions import EDITIONS
from uno_tui.storage.files import printable
from uno_tui.storage.library import Entry
from uno_tui.storage.summary import Summary
from uno_tui.text.names import listing, standings


def name_of(summary: Summary) -> str:
    edition = EDITIONS[summary.edition].title
    edition = f"Pad: {edition}" if summary.is_pad else edition
    edition = f"{edition}, for fun" if summary.for_fun else edition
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
        return printable(entry.id), "unreadable", entry.fault or "", last_played(entry)
    return name_of(summary), progress(summary), scores(summary), last_played(entry)


def brief(entry: Entry) -> str:
    if not (summary := entry.summary):
        return f"{printable(entry.id)} is damaged"
    name = summary.title or name_of(summary)
    return f"{name}, {progress(summary)}: {scores(summary)}"


def fits(entry: Entry, search: str) -> bool:
    """Whether every word is somewhere in what the list says of a match, or in its id."""
    summary = entry.summary
    hidden = [summary.scoring, *(seat.bot or "" for seat in summary.seats)] if summary else []
    said = _plain(" ".join([*row(entry), entry.id, *hidden])) if search.strip() else ""
    return all(word in said for word in _plain(search).split())


def _plain(text: str) -> str:
    """Without letter case or accents."""
    return "".join(c for c in normalize("NFKD", text.casefold()) if not combining(c))
