"""The player's settings, kept in TOML."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from uno_tui.language import phrase, tr
from uno_tui.language.choosing import AUTO
from uno_tui.storage.store import CannotRead, Store
from uno_tui.storage.toml_edit import Toml
from uno_tui.storage.tomlfile import BadFile, read_toml

BY_EDITION = "edition"  # in place of a theme's name: each edition in its own theme
PaceName = Literal["slow", "normal", "fast", "instant"]
HandOrder = Literal["color", "rank", "dealt"]
Seconds = Annotated[float, Meta(ge=0, le=60)]


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Everything in settings.toml. docs/settings.md says what each field does."""

    language: str = AUTO  # one that is not known is English
    theme: str = BY_EDITION
    pace: PaceName = "normal"
    motion: bool = True
    time_to_catch: Seconds | Literal["key"] = 1.5
    automatic_call: bool = False
    automatic_draw: bool = True
    hand_order: HandOrder = "color"
    ascii_only: bool = False
    talk: bool = True
    bell: bool = False
    keys: dict[str, str] = {}  # action -> key, where not the usual one


SettingsChange = Callable[[Settings], Settings]


class OwnSettings:
    """The settings in force, and the file that keeps them. With no file they last for a visit."""

    def __init__(
        self,
        path: Path | None = None,
        check: Callable[[Settings], None] = lambda settings: None,
    ) -> None:
        """Read the file. `check` raises SetupError for settings that cannot be used."""
        self._check = check
        self._store: Store[Settings] | None = None
        self.now = Settings()
        self._skipped: BadFile | None = None
        if path:
            form = Toml(lambda file: read_toml(file, Settings), check, keep_case=False)
            if_deleted = phrase("the settings are then the usual ones")
            self._store = Store(path, form, self.now, if_deleted)
            self.now = self._store.read()
            if isinstance(self._store.fault, CannotRead):
                self._skipped = BadFile(path, self._store.fault.reason)

    @property
    def fault(self) -> str | None:
        """Why the file was skipped, if it was, in the reader's language."""
        return str(self._skipped) if self._skipped else None

    def change(self, change: SettingsChange) -> str:
        """Put a change in force. Return what to tell the player if it could not be written.

        Raises SetupError for settings that cannot be used, and then changes nothing.
        """
        changed = change(self.now)
        self._check(changed)
        self.now = changed
        if not (store := self._store):
            return ""
        if os.path.lexists(store.path):
            # The file may have been edited since it was read, so only the change goes into it.
            changed = store.update(change)
        else:
            store.put(changed)
        if isinstance(store.fault, CannotRead):
            return tr("Not kept: settings.toml is broken, and is left as it is for you to mend.")
        if store.fault:
            return tr("Not kept yet: {reason}", reason=store.fault)
        self.now = changed
        return ""
