"""Dates as the reader writes them."""

from datetime import date, datetime

from uno_tui.language.messages import marked, trp
from uno_tui.language.phrases import Phrase


def day(when: date) -> str:
    """Write a day in figures."""
    return str(day_phrase(f"{when.year:04}", f"{when.month:02}", f"{when.day:02}"))


def day_phrase(year: str, month: str, day: str) -> Phrase:
    """Return a day in figures, for whoever comes to read it."""
    # Translators: a date in figures. The month and the day have two each.
    english = marked("{year}-{month}-{day}", "date")
    return Phrase(english, {"year": year, "month": month, "day": day}, "date")


def day_and_time(when: datetime) -> str:
    """Write a day in figures, and the time to the minute."""
    return trp("date", "{day} {time}", day=day(when), time=f"{when:%H:%M}")
