"""A Frame: a Scene, with what only a terminal adds to it."""

from collections.abc import Sequence

from msgspec import Struct

from uno_tui.present.scene import Scene
from uno_tui.ui.paint.hand import Hand
from uno_tui.ui.paint.words import Button


class Frame(Struct, kw_only=True):
    scene: Scene
    hand: Hand
    progress: float  # of the scene's effects
    buttons: Sequence[Button] = ()
    chosen_button: int | None = None
    chosen_answer: int = 0
    keys: Sequence[Button] = ()
    own_keys: Sequence[Button] = ()  # on the curtain
    tip: str = ""  # in place of the heading
    log_back: int = 0  # painting brings it within bounds
