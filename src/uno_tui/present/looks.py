"""The choices of how things look, in the words that every front end gives them."""

from collections.abc import Iterable

from uno_tui.storage.files import printable
from uno_tui.storage.settings import BY_EDITION, HandOrder

ORDERS: dict[HandOrder, str] = {"color": "by colour", "rank": "by number", "dealt": "as dealt"}
TALK = "The bots talk"


def theme_labels(names: Iterable[str]) -> dict[str, str]:
    return {BY_EDITION: "each edition's own"} | {n: printable(n) for n in names if n != BY_EDITION}
