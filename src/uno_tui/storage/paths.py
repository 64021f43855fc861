"""Where things are kept."""

import os
from pathlib import Path
from typing import Self

import platformdirs
from msgspec import Struct

from uno_tui.language import phrase

_APP = "uno-tui"
SUFFIX = ".jsonl"  # of a save


class NoHome(Exception):
    """There is nowhere to keep things. The message says what to do."""


class Folders(Struct, frozen=True):
    """The three folders in which the game keeps things."""

    data: Path
    config: Path
    cache: Path

    @classmethod
    def at(cls, home: Path) -> Self:
        """Keep everything in one folder."""
        return cls(home, home, home)

    @classmethod
    def usual(cls) -> Self:
        """Find the folders of whoever runs the program. Raises NoHome."""
        given = os.environ.get("UNO_TUI_HOME")
        try:
            if given:
                return cls.at(Path(given).expanduser())
            kinds = (
                platformdirs.user_data_path,
                platformdirs.user_config_path,
                platformdirs.user_cache_path,
            )
            return cls(*(kind(_APP, appauthor=False) for kind in kinds))
        except RuntimeError:
            if given:
                raise NoHome(
                    phrase(
                        "UNO_TUI_HOME is {folder}, and there is no such home folder", folder=given
                    )
                ) from None
            raise NoHome(
                phrase("there is no home folder; set UNO_TUI_HOME to a folder for saves")
            ) from None

    @property
    def saves(self) -> Path:
        return self.data / "saves"

    @property
    def settings(self) -> Path:
        return self.config / "settings.toml"

    @property
    def profile(self) -> Path:
        return self.config / "profile.toml"

    @property
    def rule_sets(self) -> Path:
        return self.config / "rule-sets"

    @property
    def editions(self) -> Path:
        return self.config / "editions"

    @property
    def themes(self) -> Path:
        return self.config / "themes"


def bundled(name: str) -> Path:
    """Find a folder that comes with the game: its themes, rule sets, sample edition or saves.

    It is inside an installed package, or else at the top of the checkout.
    """
    package = Path(__file__).resolve().parents[1]
    installed = package / "_data" / name
    return installed if installed.is_dir() else package.parents[1] / name
