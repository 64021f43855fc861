"""All that is needed to paint the table once."""

from collections.abc import Sequence

from msgspec import Struct

from uno_tui.present.scene import Scene
from uno_tui.ui.paint.hand import Hand
from uno_tui.ui.paint.words import Button


class Frame(Struct, kw_only=True):
    """A Scene, with what only a terminal adds to it: the cursor, the keys and the scrolling."""

    scene: Scene
    hand: Hand
    progress: float  # how far the scene's effects have got, from 0 to 1
    buttons: Sequence[Button] = ()
    chosen_button: int | None = None
    chosen_answer: int = 0
    keys: Sequence[Button] = ()
    own_keys: Sequence[Button] = ()  # each person's own key, shown on the curtain
    tip: str = ""  # shown in place of the heading
    log_back: int = 0  # rows that the log is scrolled back; painting keeps it within bounds
