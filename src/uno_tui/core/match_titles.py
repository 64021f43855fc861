"""The titles that the game itself gives to a match. A save holds them in English."""

import re

from uno_tui.language import Phrase, Wording, marked, phrase
from uno_tui.language.dates import day_phrase

A_COPY = marked("A copy")
_DAILY = re.compile(r"Daily deal (?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)")


def match_title(stored: str) -> Wording:
    """Return a match's title, for a reader. One that somebody typed is not translated."""
    if daily := _DAILY.fullmatch(stored):
        return phrase("Daily deal {day}", day=day_phrase(**daily.groupdict()))
    return Phrase(A_COPY) if stored == A_COPY else stored
