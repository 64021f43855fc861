"""Where things are kept."""

import os
from pathlib import Path

import platformdirs

_APP = "uno-tui"


def _home() -> Path | None:
    home = os.environ.get("UNO_TUI_HOME")
    return Path(home).expanduser() if home else None


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path(_APP, appauthor=False)


def config_folder() -> Path:
    return _home() or platformdirs.user_config_path(_APP, appauthor=False)


def cache_folder() -> Path:
    return _home() or platformdirs.user_cache_path(_APP, appauthor=False)


def saves_folder() -> Path:
    return data_folder() / "saves"


def bundled(name: str) -> Path:
    """The themes or sample saves: inside an installed package, else at the top of the checkout."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "_data" / name
    return installed if installed.is_dir() else package.parents[1] / name
