"""The editions that come with the game, each read from its file, and a family's own."""

import pkgutil
import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

import msgspec
import tomli
from msgspec.structs import replace

from uno_tui.core.box import Box
from uno_tui.core.edition import Edition
from uno_tui.core.errors import SetupError, quoted, under_key, unknown
from uno_tui.core.shown_text import name_key
from uno_tui.core.unboxing import unbox
from uno_tui.language import noun, phrase

DEFAULT_EDITION = "angry-birds"
SHIPPED = ("angry-birds", "classic", "moo", "no-mercy")  # in the order in which they are offered
LONGEST_ID = 50


def shipped_file(id: str) -> str:
    """Return the text of a shipped edition's file."""
    data = pkgutil.get_data("uno_tui", f"editions/{id}.toml")
    assert data
    return data.decode()


def _read_shipped() -> dict[str, Edition]:
    boxes = {id: msgspec.convert(tomli.loads(shipped_file(id)), Box) for id in SHIPPED}
    found: dict[str, Edition] = {}
    for id in sorted(SHIPPED, key=lambda id: boxes[id].base != id):  # the bases first
        found[id] = unbox(id, boxes[id], found.get(boxes[id].base), SHIPPED)
    return {id: found[id] for id in SHIPPED}


EDITIONS = _read_shipped()


def find_edition(id: str, box: Box | None = None) -> Edition:
    """Return a shipped edition, or the family's own that a box declares. Raises SetupError."""
    if box:
        return _own_edition(id, box)
    if id not in EDITIONS:
        raise SetupError(
            phrase(
                "there is no edition {typed}; there are {editions}",
                typed=quoted(id),
                editions=", ".join(EDITIONS),
            )
        )
    return EDITIONS[id]


@lru_cache(maxsize=64)
def _own_edition(id: str, box: Box) -> Edition:
    # The id goes into the names of files.
    if id in EDITIONS or len(id) > LONGEST_ID or not re.fullmatch(r"[^\W_]+(-[^\W_]+)*", id):
        raise SetupError(phrase("an edition of one's own cannot go by {name}", name=quoted(id)))
    if box.base not in EDITIONS:
        raise SetupError(under_key("base", unknown(noun("shipped edition"), box.base, EDITIONS)))
    return replace(unbox(id, box, EDITIONS[box.base], SHIPPED), box=box)


def edition_labels(titles: Mapping[str, str]) -> dict[str, str]:
    """Return what editions are listed as, by id: the shipped first, and no two alike.

    A family's own has its id before its title if another has that title too.
    """
    titles = {id: str(noun(title)) if id in EDITIONS else title for id, title in titles.items()}
    counts = Counter(map(name_key, titles.values()))
    own = {
        id: f"{id}: {title}" if counts[name_key(title)] > 1 else title
        for id, title in sorted(titles.items())
        if id not in EDITIONS
    }
    return {id: titles[id] for id in EDITIONS if id in titles} | own
