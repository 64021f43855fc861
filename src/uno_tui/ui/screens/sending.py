"""The dialogs that export a match, and import one."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from uno_tui.core.errors import SetupError
from uno_tui.export.formats import FORMATS
from uno_tui.language import phrase, tr, translated
from uno_tui.present import sending
from uno_tui.storage.errors import SaveError
from uno_tui.storage.files import printable
from uno_tui.storage.importing import Arrival
from uno_tui.storage.library import Library
from uno_tui.storage.paths import Folders
from uno_tui.text.names import in_a_sentence
from uno_tui.ui.widgets.base import FullScreen
from uno_tui.ui.widgets.dialogs import AskText, Confirm, PickFrom


def ask_for_a_format(screen: FullScreen[Any], save: Path, folders: Folders) -> None:
    """Ask how to export a save, write it, and say where it is."""

    def write(form: str | None) -> None:
        from uno_tui.export.files import export_to_the_folder

        if not form:
            return
        try:
            out, made = export_to_the_folder(save, form, folders)
        except SaveError as error:
            screen.uno.explain(error)
            return
        written = tr("Written to\n{file}", file=printable(out, 500))
        warning = f"\n\n{translated(sending.HOLDS_EVERY_HAND)}" if made.holds_hands else ""
        screen.app.push_screen(Confirm(written + warning))

    options = {id: (translated(one.label), translated(one.note)) for id, one in FORMATS.items()}
    # Translators: over a list of formats for a match.
    screen.app.push_screen(PickFrom(tr("Export it as"), options), write)


def ask_for_a_file(
    screen: FullScreen[Any], library: Library, added: Callable[[Path, str], object]
) -> None:
    """Ask for a save, and which of its players is you. `added` gets its place and the news."""
    arrivals: list[Arrival] = []

    def read(typed: str) -> None:
        if not typed:
            raise SetupError(phrase("type the path of a file"))
        try:
            arrivals.append(Arrival(_path_of(typed), library))
        except SaveError as error:
            # Translators: {reason} says what is wrong, as in "is not an uno-tui save".
            raise SetupError(phrase("that file: {reason}", reason=error.reason)) from None

    def ask_who(typed: str | None) -> None:
        if typed is None:
            return
        if not arrivals[-1].is_worth_asking:
            add("")
            return
        options = {name: (sending.as_a_choice(name), "") for name in arrivals[-1].names}
        options[""] = translated(sending.NOBODY), ""
        screen.app.push_screen(PickFrom(translated(sending.WHICH_IS_YOU), options), add)

    def add(me: str | None) -> None:
        if me is None:
            return
        try:
            imported = arrivals[-1].add(me or None)
        except SaveError as error:
            screen.uno.explain(error)
        except SetupError as error:
            screen.app.push_screen(Confirm(in_a_sentence(error)))
        else:
            added(imported.path, sending.outcome(imported))

    question = tr("The file that was sent to you. Type its path, or drop it on this window:")
    screen.app.push_screen(AskText(question, "", read), ask_who)


def _path_of(typed: str) -> Path:
    """Read a path that was typed, or dropped on a terminal, which then quotes it."""
    bare = typed.strip("'\"")
    if os.sep == "/" and bare == typed:
        bare = bare.replace("\\ ", " ")
    return Path(os.path.expanduser(bare))  # noqa: PTH111 - unlike Path's own, it never raises
