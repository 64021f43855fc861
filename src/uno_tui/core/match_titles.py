"""The titles that the game itself gives to a match. A save holds them in English."""

import re

from uno_tui.language import Phrase, Wording, marked, phrase

A_COPY = marked("A copy")
_DAILY = re.compile(r"Daily deal (?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)")


def match_title(stored: str) -> Wording:
    """Return a match's title, for a reader. One that somebody typed is not translated."""
    if daily := _DAILY.fullmatch(stored):
        day = Phrase("{year}-{month}-{day}", daily.groupdict(), "date")
        return phrase("Daily deal {day}", day=day)
    return Phrase(A_COPY) if stored == A_COPY else stored
