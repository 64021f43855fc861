"""How things are drawn for one viewer."""

from msgspec import Struct

from uno_tui.art.colors import BLACK, ink_on
from uno_tui.art.themes import Palette
from uno_tui.core.cards import Color

# Each colour has a shape too, for those who cannot tell the colours apart.
SHAPES: dict[Color | None, str] = {"red": "▲", "yellow": "●", "green": "■", "blue": "◆", None: ""}


class Look(Struct, frozen=True, cache_hash=True):
    """A theme's colours, and whether pixels can be shown."""

    palette: Palette
    pixels: bool = True  # if not, cards are outlines and faces are made of letters
    emoji: bool = True  # whether an emoji can be shown, with colour or without

    @property
    def is_light(self) -> bool:
        """Whether the background is so pale that white things are lost on it."""
        return ink_on(self.palette.background) == BLACK
