"""The choices of how things look, in the words that every front end gives them."""

from collections.abc import Iterable

from uno_tui.storage.files import printable
from uno_tui.storage.settings import BY_EDITION, HandOrder

ORDERS: dict[HandOrder, str] = {"color": "by colour", "rank": "by number", "dealt": "as dealt"}
TALK = "The bots talk"


def theme_labels(names: Iterable[str]) -> dict[str, str]:
    """Label each theme by its name, after the choice that follows the edition."""
    themes = {name: printable(name) for name in names if name != BY_EDITION}
    return {BY_EDITION: "each edition's own"} | themes
