"""The menu's way to today's deal and to Practice. The rest is imported when it is chosen."""

from typing import Any

from textual.screen import Screen

from uno_tui.storage import days
from uno_tui.storage.library import Library
from uno_tui.text.daily import menu_note
from uno_tui.ui.services import Services


def daily_note(library: Library) -> str:
    kept = days.Days(library.folders)
    first = kept.entries.get(str(days.now().date()))
    return kept.fault or menu_note(bool(first), first.totals if first else None, kept.streak())


def play_daily(uno: Services, library: Library) -> None:
    today = days.now().date()
    is_begun = str(today) in days.Days(library.folders).entries
    uno.sit_down(lambda tables: tables.daily(today, uno.profile.now), is_begun)


def practise(menu: Screen[Any], library: Library) -> None:
    from uno_tui.ui.screens.practice import PracticeScreen

    menu.app.push_screen(PracticeScreen(library))
