"""Lines of text in which the names of cards and colours can be shown in colour."""

from msgspec import Struct

from uno_tui.core.cards import Color


class Tinted(Struct, frozen=True):
    """The name of a card or a colour, for a screen to show in that colour."""

    text: str
    color: Color | None


Line = list[str | Tinted]


def plain(line: Line) -> str:
    """A line as text, without its colours."""
    return "".join(part if isinstance(part, str) else part.text for part in line)
