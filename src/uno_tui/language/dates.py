"""Dates as the reader writes them."""

from datetime import date, datetime

from uno_tui.language.messages import trp


def day(when: date) -> str:
    """Write a day in figures."""
    year, month, of_month = f"{when.year:04}", f"{when.month:02}", f"{when.day:02}"
    # Translators: a date in figures. The month and the day have two each.
    return trp("date", "{year}-{month}-{day}", year=year, month=month, day=of_month)


def day_and_time(when: datetime) -> str:
    """Write a day in figures, and the time to the minute."""
    return trp("date", "{day} {time}", day=day(when), time=f"{when:%H:%M}")
