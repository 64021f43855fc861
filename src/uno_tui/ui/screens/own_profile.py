"""Asking for the owner's name and face, and whether earlier matches are theirs."""

import os
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from uno_tui.core.errors import SetupError
from uno_tui.core.setup import name_key
from uno_tui.table.lineup import PERSON
from uno_tui.text.cast import own_face
from uno_tui.text.names import in_a_sentence
from uno_tui.ui.screens.who import WhoScreen
from uno_tui.ui.widgets.base import FullScreen
from uno_tui.ui.widgets.dialogs import Confirm


def edit_profile(page: FullScreen[Any], changed: Callable[[], object]) -> None:
    """Ask for the owner's name and face, and call `changed` once they are kept."""
    profile = page.uno.profile
    before = profile.now
    old = before.name or PERSON
    warning = ""

    def keep(name: str, face: str) -> None:
        nonlocal warning
        given = name if name and name != PERSON else None
        warning = profile.change(lambda now: replace(now, name=given, face=face))

    def closed(was_kept: bool | None) -> None:
        if was_kept:
            changed()
            if profile.now.name:
                _offer_to_merge(page, old, profile.now.name)
            if warning:
                page.app.push_screen(Confirm(warning))

    face = before.face or own_face(old)
    page.app.push_screen(WhoScreen("Your name and face", before.name or "", face, keep), closed)


def _offer_to_merge(page: FullScreen[Any], old: str, new: str) -> None:
    """Ask whether matches played under the old name should count for the new one."""
    profile = page.uno.profile
    tables = page.uno.tables
    has_played = tables and os.path.lexists(tables.library.folders.saves)
    if not has_played or name_key(old) in map(name_key, profile.now.names_of(new)):
        return

    def merge() -> None:
        try:
            warning = profile.change(lambda now: now.merging(old, new))
        except SetupError as error:
            warning = in_a_sentence(error)
        if warning:
            page.app.push_screen(Confirm(warning))

    question = f'In Records, count any matches played as "{old}" for {new}?'
    Confirm(question, "Yes, that was me", "No", eager=True).then(merge)
