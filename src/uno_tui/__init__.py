"""UNO for the terminal. What `__all__` names here and in `uno_tui.bots` is public; no more."""

from uno_tui._version import VERSION as __version__
from uno_tui.core.errors import BadNotation, IllegalMove, SetupError
from uno_tui.core.match import Match
from uno_tui.core.moves import Move
from uno_tui.core.position import Position
from uno_tui.core.view import View
from uno_tui.storage.errors import SaveError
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
