"""A box: an edition as its file declares it, before what it leaves out is taken from its base."""

from typing import Literal

from msgspec import Struct

from uno_tui.core.pictures import Picture

Pieces = Literal["cards", "figures"]


class CardEntry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What a box says of one rank."""

    name: str | None = None
    picture: str | None = None  # an emoji, or rows of pixels
    count: int | None = None  # of a wild, in all; of a coloured card, in each colour
    points: int | None = None


class Box(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The keys of an edition's file, which docs/editions.md describes. A save holds one whole."""

    title: str | None = None
    base: str  # a shipped edition; one that is its own base starts from nothing
    always: tuple[str, ...] | None = None  # house rules that are always on
    offers: tuple[str, ...] | None = None  # house rules that can be switched on
    usual: tuple[str, ...] | None = None  # those of them that are on until they are switched off
    pieces: Pieces | None = None
    hand: int | None = None
    players: int | None = None  # at most
    most_dealt: int | None = None  # to all the hands together
    target: int | None = None
    extra_wilds: bool | None = None  # whether a table may add them
    theme: str | None = None  # the shipped edition whose table it is played on
    cast: str | None = None  # the shipped edition whose characters its bots are
    words: dict[str, str] = {}
    cards: dict[str, CardEntry] = {}  # by rank
    samples: dict[str, tuple[str, ...]] = {}  # cards to show off, by where they are shown
    palette: dict[str, str] = {}
    pictures: dict[str, Picture] = {}

    def __hash__(self) -> int:
        return hash((self.title, self.base))
