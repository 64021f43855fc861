"""Saved matches in words, for the menu, the list and `uno saves`."""

from datetime import datetime
from unicodedata import combining, normalize

from uno_tui.core.match_titles import match_title
from uno_tui.core.scoring import WAYS
from uno_tui.core.setup import PERSON
from uno_tui.language import current_language, tr, translated
from uno_tui.language.catalogues import ENGLISH
from uno_tui.language.dates import day, day_and_time
from uno_tui.storage.files import printable
from uno_tui.storage.library import Entry
from uno_tui.storage.summary import Summary
from uno_tui.storage.times import EARLIEST
from uno_tui.text.names import listing, shown_name, shown_title, standings


def name_of(summary: Summary) -> str:
    """Name a match by its edition, after its title if it has one."""
    edition = shown_title(summary.edition_title)
    if summary.is_pad:
        # Translators: a score pad, for a match with real cards.
        edition = tr("Pad: {edition}", edition=edition)
    if summary.for_fun:
        # Translators: a try at a daily deal that does not count.
        edition = tr("{edition}, for fun", edition=edition)
    return f"{match_title(summary.title)} ({edition})" if summary.title else edition


def scores(summary: Summary) -> str:
    """List the players with their scores."""
    return standings((s.name for s in summary.seats), (s.score for s in summary.seats))


def progress(summary: Summary) -> str:
    """Say which round a match is in, or who won. A star marks a win with undo."""
    if not summary.winners:
        return tr("round {number}", number=summary.round)
    names = [summary.seats[seat].name for seat in summary.winners]
    if len(names) > 1:
        won = tr("{players} won", players=listing(list(map(shown_name, names))))
    elif names == [PERSON]:
        won = tr("You won")
    else:
        won = tr("{player} won", player=shown_name(names[0]))
    return f"{won}*" if summary.used_undo else won


def last_played(entry: Entry) -> str:
    """Give the local date and time at which a match was last played."""
    return day_and_time(datetime.fromtimestamp(max(entry.played, EARLIEST)))


def last_day(entry: Entry) -> str:
    """Give the local date on which a match was last played."""
    return day(datetime.fromtimestamp(max(entry.played, EARLIEST)))


def row(entry: Entry) -> tuple[str, str, str, str]:
    """Give a save's cells in a list: its name, progress, scores and date."""
    if not (summary := entry.summary):
        return printable(entry.id), tr("unreadable"), entry.fault or "", last_played(entry)
    return name_of(summary), progress(summary), scores(summary), last_played(entry)


def brief(entry: Entry) -> str:
    """Describe a save in one line, for Continue on the menu."""
    if not (summary := entry.summary):
        return tr("{file} is damaged", file=printable(entry.id))
    name = match_title(summary.title) if summary.title else name_of(summary)
    return f"{name}, {progress(summary)}: {scores(summary)}"


def matches_search(entry: Entry, search: str) -> bool:
    """Whether every word of a search is in what the list says of a match, or in its id."""
    if not search.strip():
        return True
    hidden = _not_listed(entry.summary) if entry.summary else []
    said = _plain(" ".join([*row(entry), entry.id, *hidden]))
    return all(word in said for word in _plain(search).split())


def _not_listed(summary: Summary) -> list[str]:
    """Return a match's way to score and its bots' levels, by id and in the reader's words."""
    levels = [seat.bot for seat in summary.seats if seat.bot]
    words = [summary.scoring, *levels, *(translated(level, "level") for level in levels)]
    if current_language() != ENGLISH:
        words.append(translated(WAYS[summary.scoring].title))
    return words


def _plain(text: str) -> str:
    """Return text without letter case or accents."""
    return "".join(c for c in normalize("NFKD", text.casefold()) if not combining(c))
