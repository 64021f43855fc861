"""The player's settings, kept in TOML."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from uno_tui.core.errors import SetupError
from uno_tui.storage.files import cause, write_with_folders
from uno_tui.storage.toml_edit import edited
from uno_tui.storage.tomlfile import BadFile, read_toml

BY_EDITION = "edition"  # in place of a theme's name: each edition in its own theme
PaceName = Literal["slow", "normal", "fast", "instant"]
HandOrder = Literal["color", "rank", "dealt"]
Seconds = Annotated[float, Meta(ge=0, le=60)]


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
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


class Preferences:
    """The settings in force, and the file that keeps them. With no file they last for a visit."""

    def __init__(
        self,
        path: Path | None = None,
        check: Callable[[Settings], None] = lambda settings: None,
        usual: Settings | None = None,
    ) -> None:
        """`check` raises SetupError for settings that cannot be used."""
        self._path, self._check = path, check
        self.now = usual or Settings()
        self.fault: str | None = None  # why the file was skipped
        self._unkept: list[SettingsChange] = []
        try:
            self.now = self._read()
        except BadFile as fault:
            self.fault = str(fault)

    def change(self, change: SettingsChange) -> str:
        """Raises SetupError. Returns what is to be said if the change could not be kept."""
        self._check(change(self.now))
        self.now = change(self.now)
        if not self._path:
            return ""
        self._unkept.append(change)
        try:
            # The file may have been edited since it was read, so only the changes go into it.
            settings = in_file = self._read()
            for unkept in self._unkept:
                settings = unkept(settings)
            self._check(settings)
            _write(self._path, in_file, settings)
        except (BadFile, UnicodeError):
            return "Not kept: settings.toml is broken, and is left as it is for you to mend."
        except SetupError as clash:
            return f"Not kept: with settings.toml as it is now, {clash}."
        except OSError as error:
            return f"Not kept: {cause(error)}."
        self.now, self._unkept = settings, []
        return ""

    def _read(self) -> Settings:
        if not self._path or not os.path.lexists(self._path):
            return self.now
        settings = read_toml(self._path, Settings)
        try:
            self._check(settings)
        except SetupError as error:
            raise BadFile(self._path, str(error)) from None
        return settings


def _write(path: Path, in_file: Settings, wanted: Settings) -> None:
    """Change what differs in the file. A new file lists every setting, to be edited by hand."""
    before = msgspec.to_builtins(in_file) if os.path.lexists(path) else {}
    after = msgspec.to_builtins(wanted)
    if before != after:
        write_with_folders(path, edited(path, before, after, keep_case=False))
