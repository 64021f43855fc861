"""The player's settings, kept in TOML."""

import os
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from uno_tui.storage import paths
from uno_tui.storage.files import write_atomically
from uno_tui.storage.tomlfile import read_toml

BY_EDITION = "edition"  # in place of a theme's name: each edition in its own theme
Pace = Literal["slow", "normal", "fast", "instant"]
HandOrder = Literal["color", "rank", "dealt"]
Seconds = Annotated[float, Meta(ge=0, le=60)]


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    theme: str = BY_EDITION
    pace: Pace = "normal"
    motion: bool = True
    time_to_catch: Seconds | Literal["key"] = 1.5
    automatic_call: bool = False
    hand_order: HandOrder = "color"
    ascii_only: bool = False
    keys: dict[str, str] = {}  # action -> key, where not the usual one


def settings_path() -> Path:
    return paths.config_folder() / "settings.toml"


def read_settings() -> Settings:
    """Raises BadFile."""
    path = settings_path()
    return read_toml(path, Settings) if os.path.lexists(path) else Settings()


def write_settings(settings: Settings) -> None:
    path = settings_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, msgspec.toml.encode(settings))
