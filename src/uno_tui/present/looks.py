"""The choices of how things look, in the words that every front end gives them."""

from collections.abc import Iterable

from uno_tui.language import marked
from uno_tui.storage.files import printable
from uno_tui.storage.settings import BY_EDITION, HandOrder
from uno_tui.text.names import sentence

ORDERS: dict[HandOrder, str] = {
    "color": marked("by colour"),
    "rank": marked("by number"),
    "dealt": marked("as dealt"),
}
_TITLES = {"angry-birds": "Angry Birds", "color-blind": "Colour-blind", "no-mercy": "No Mercy"}
TALK = marked("The bots talk")


def theme_labels(names: Iterable[str]) -> dict[str, str]:
    """Label each theme by its name, after the choice that follows the edition."""
    own = (name for name in names if name != BY_EDITION)
    themes = {
        name: _TITLES.get(name) or sentence(printable(name).replace("-", " ")) for name in own
    }
    return {BY_EDITION: "Each game's own"} | themes
