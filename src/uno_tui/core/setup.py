"""Who plays what: the part of a match that is settled before the deal."""

import unicodedata
from collections.abc import Collection, Sequence
from random import SystemRandom
from typing import Annotated, Literal

from msgspec import Meta, Struct

from uno_tui.core.edition import Edition
from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.shown_text import NAME_CELLS, check_text, name_key
from uno_tui.language import nphrase, phrase

UndoPolicy = Literal["free", "ask", "off"]

# Who a person is, whatever they are called.
PersonId = Annotated[str, Meta(pattern=r"\A[a-z0-9_]{1,32}\Z")]

PERSON = "You"  # the name of somebody who has given none
TITLE_CELLS = 40
HAND_SIZES = range(2, 16)
MOST_SEATS = 10
SEED_LIMIT = 2**63


class Player(Struct, frozen=True, omit_defaults=True):
    """A player: a person, or a bot of some level with a seed of its own."""

    name: str
    bot: str | None = None
    seed: int = 0
    face: str | None = None  # the one that a person picked
    hand: int | None = None  # in a line-up: the cards that they start with, if not as the others
    person: PersonId | None = None  # without one, a person is known by name


def check_player_count(edition: Edition, count: int) -> None:
    if not 2 <= count <= edition.most_players:
        raise SetupError(
            nphrase(
                "{edition} is for 2 to {count} player, not {given}",
                "{edition} is for 2 to {count} players, not {given}",
                edition.most_players,
                edition=edition.title_noun,
                given=count,
            )
        )


def check_hand_size(edition: Edition, size: object) -> None:
    if type(size) is not int or size not in HAND_SIZES:
        raise SetupError(
            nphrase(
                "a hand must be from {least} to {count} {piece}, not {given}",
                "a hand must be from {least} to {count} {pieces}, not {given}",
                HAND_SIZES[-1],
                least=HAND_SIZES[0],
                piece=edition.piece_noun,
                pieces=edition.pieces_noun,
                given=quoted(size),
            )
        )


def checked_hand_sizes(
    edition: Edition, rules: Sequence[str], sizes: Sequence[int], seats: int
) -> tuple[int, ...]:
    """Return the size of each seat's hand as a tuple. Raises SetupError."""
    if not isinstance(sizes, Sequence) or len(sizes) != seats:
        raise SetupError(
            nphrase(
                "give one hand size for the {count} seat",
                "give one hand size for each of the {count} seats",
                seats,
            )
        )
    for size in sizes:
        check_hand_size(edition, size)
    if sum(sizes) > (most_dealt := edition.most_dealt_under(rules)):
        raise SetupError(
            nphrase(
                "the hands together take at most {count} {piece}, not {given}",
                "the hands together take at most {count} {pieces}, not {given}",
                most_dealt,
                piece=edition.piece_noun,
                pieces=edition.pieces_noun,
                given=sum(sizes),
            )
        )
    return tuple(sizes)


def check_player(player: Player) -> None:
    check_text(player.name, "name", NAME_CELLS)
    check_seed(player.seed)
    if player.bot is not None:
        check_text(player.bot, "bot level", NAME_CELLS)
    if player.face is not None:
        check_text(player.face, "face", NAME_CELLS)


def check_players(edition: Edition, players: Sequence[Player]) -> None:
    check_player_count(edition, len(players))
    seen = set()
    for player in players:
        check_player(player)
        plain = unicodedata.normalize("NFC", player.name.strip()).casefold()
        if plain in seen:
            raise SetupError(phrase("two players are called {name}", name=quoted(player.name)))
        seen.add(plain)


def check_new_names(names: Sequence[str], kept: Collection[str] = ()) -> None:
    """Check names that people have entered. Those in `kept` are older, and stand as they are."""
    keys, old = [name_key(name) for name in names], {name.strip() for name in kept}
    for name, key in zip(names, keys, strict=True):
        if name.strip() in old:
            continue
        check_text(name, "name", NAME_CELLS)
        if all(unicodedata.category(char)[0] in "MZ" for char in key):
            raise SetupError(phrase("a name must have something that can be seen"))
        if keys.count(key) > 1:
            first = names[keys.index(key)]
            raise SetupError(phrase("two players are called {name}", name=quoted(first)))


def fresh_seed() -> int:
    return SystemRandom().getrandbits(63)


def check_seed(seed: int) -> None:
    if type(seed) is not int or not -SEED_LIMIT <= seed < SEED_LIMIT:
        raise SetupError(phrase("a seed must be a whole number that fits in 64 bits"))
