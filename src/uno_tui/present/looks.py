"""The choices of how things look, in the words that every front end gives them."""

from collections.abc import Iterable

from uno_tui.language import marked, tr, translated
from uno_tui.storage.files import printable
from uno_tui.storage.settings import BY_EDITION, HandOrder
from uno_tui.text.names import sentence

ORDERS: dict[HandOrder, str] = {
    # Translators: how a hand is sorted.
    "color": marked("by colour"),
    "rank": marked("by number"),
    "dealt": marked("as dealt"),
}
_TITLES = {"angry-birds": "Angry Birds", "color-blind": "Colour-blind", "no-mercy": "No Mercy"}
TALK = marked("The bots talk")


def theme_labels(names: Iterable[str]) -> dict[str, str]:
    """Label each theme by its name, after the choice that follows the edition."""
    themes = {name: _title(name) for name in names if name != BY_EDITION}
    # Translators: in a list of themes: whichever goes with the edition that is being played.
    return {BY_EDITION: tr("Each game's own")} | themes


def _title(theme: str) -> str:
    if (shown := translated(theme, "theme")) != theme:
        return sentence(shown)
    return _TITLES.get(theme) or sentence(printable(theme).replace("-", " "))
