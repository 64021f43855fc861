"""UNO for the terminal. What `__all__` names here and in `uno_tui.bots` is public; no more."""

from importlib import import_module
from typing import TYPE_CHECKING

from uno_tui._version import VERSION as __version__
from uno_tui.core.errors import BadNotation, IllegalMove, SetupError
from uno_tui.storage.errors import SaveError

if TYPE_CHECKING:
    from uno_tui.core.match import Match
    from uno_tui.core.moves import Move
    from uno_tui.core.position import Position
    from uno_tui.core.view import View
    from uno_tui.storage.savefile import load, save

__all__ = [
    "BadNotation",
    "IllegalMove",
    "Match",
    "Move",
    "Position",
    "SaveError",
    "SetupError",
    "View",
    "__version__",
    "load",
    "save",
]

# These load when they are first asked for, as the menu comes sooner without the rules.
_MODULE_OF = {
    "Match": "core.match",
    "Move": "core.moves",
    "Position": "core.position",
    "View": "core.view",
    "load": "storage.savefile",
    "save": "storage.savefile",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
