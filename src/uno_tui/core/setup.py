"""Who plays what: the part of a match that is settled before the deal."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from random import SystemRandom
from typing import Annotated, Literal

from msgspec import Meta, Struct

from uno_tui.core.editions import Edition
from uno_tui.core.errors import SetupError, quoted

UndoPolicy = Literal["free", "ask", "off"]

# Who a person is, whatever they are called.
PersonId = Annotated[str, Meta(pattern=r"\A[a-z0-9_]{1,32}\Z")]

PERSON = "You"  # the name of somebody who has given none
NAME_CELLS = 20
TITLE_CELLS = 40
HAND_SIZES = range(2, 16)
SEED_LIMIT = 2**63
# Line breaks, and the marks that make a terminal draw text backwards.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# What draws nothing, besides the format characters: fillers, variation selectors and tags.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8\ufffc"
    "\U000e0000-\U000e0fff]"
)
_BLANKS = re.compile("[\u2800\u3164\uffa0\U0001d159]")  # as wide as a letter, and empty
_FLAG = re.compile("(\U0001f3f4[\U000e0061-\U000e007a]+\U000e007f)")  # as Scotland's is spelt
_JOINER, _NON_JOINER = "\u200d", "\u200c"
_NEVER_JOIN_THE_NEXT = "اآأإدذرزژوؤةء"
_VIRAMA = 9  # a combining class


class Player(Struct, frozen=True, omit_defaults=True):
    """A player: a person, or a bot of some level with a seed of its own."""

    name: str
    bot: str | None = None
    seed: int = 0
    face: str | None = None  # the one that a person picked
    hand: int | None = None  # in a line-up: the cards that they start with, if not as the others
    person: PersonId | None = None  # without one, a person is known by name


def check_text(text: str, what: str, most_cells: int) -> None:
    """Refuse a name or title that a terminal could not show as typed."""
    if not isinstance(text, str):
        raise SetupError(f"a {what} must be text, not {quoted(text)}")
    if text.isascii() and text.isprintable() and text.strip() and len(text) <= most_cells:
        return
    from rich.cells import cell_len  # most names do without Rich

    if len(text) > most_cells * 10 or cell_len(text) > most_cells:
        raise SetupError(
            f"the {what} {quoted(text)} is too long: there is room for {most_cells} letters"
        )
    for char in text:
        if unicodedata.category(char) in _UNPRINTABLE or (
            unicodedata.bidirectional(char) in _REORDERING
        ):
            raise SetupError(f"the {what} {quoted(text)} holds a character that cannot be shown")
    if not cell_len(text.strip()):
        raise SetupError(f"a {what} cannot be empty")


def check_player_count(edition: Edition, count: int) -> None:
    if not 2 <= count <= edition.most_players:
        raise SetupError(f"{edition.title} is for 2 to {edition.most_players} players, not {count}")


def check_hand_size(edition: Edition, size: object) -> None:
    if type(size) is not int or size not in HAND_SIZES:
        span = f"from {HAND_SIZES[0]} to {HAND_SIZES[-1]} {edition.words.card}s"
        raise SetupError(f"a hand must be {span}, not {quoted(size)}")


def checked_hand_sizes(edition: Edition, sizes: Sequence[int], seats: int) -> tuple[int, ...]:
    """Return the size of each seat's hand as a tuple. Raises SetupError."""
    if not isinstance(sizes, Sequence) or len(sizes) != seats:
        raise SetupError(f"give one hand size for each of the {seats} seats")
    for size in sizes:
        check_hand_size(edition, size)
    if sum(sizes) > edition.most_dealt:
        most = f"at most {edition.most_dealt} {edition.words.card}s"
        raise SetupError(f"the hands together take {most}, not {sum(sizes)}")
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
            raise SetupError(f"two players are called {quoted(player.name)}")
        seen.add(plain)


def name_key(name: str) -> str:
    """Return what a name is compared by, which ignores case, form and unseen marks."""
    text = unicodedata.normalize("NFKC", _BLANKS.sub(" ", name)).casefold()
    seen = "".join(part if _FLAG.fullmatch(part) else _seen(part) for part in _FLAG.split(text))
    return " ".join(unicodedata.normalize("NFKC", seen).split())


def _seen(text: str) -> str:
    text, seen = _UNSEEN.sub("", text), ""
    for at, char in enumerate(text):
        if unicodedata.category(char) != "Cf" or _shapes(seen[-1:], char, text[at + 1 : at + 2]):
            seen += char
    return seen


def _shapes(before: str, mark: str, after: str) -> bool:
    """Whether a joiner changes how its neighbours look: in emoji, Persian and Indic scripts."""
    if not before or not after or mark not in (_JOINER, _NON_JOINER):
        return False
    if unicodedata.combining(before) == _VIRAMA:
        return after.isalpha()
    if mark == _JOINER:
        return all(unicodedata.category(char) in ("So", "Sk") for char in before + after)
    are_arabic = all(unicodedata.bidirectional(char) == "AL" for char in before + after)
    return are_arabic and before not in _NEVER_JOIN_THE_NEXT


def check_new_names(names: Sequence[str], kept: Collection[str] = ()) -> None:
    """Check names that people have entered. Those in `kept` are older, and stand as they are."""
    keys, old = [name_key(name) for name in names], {name.strip() for name in kept}
    for name, key in zip(names, keys, strict=True):
        if name.strip() in old:
            continue
        check_text(name, "name", NAME_CELLS)
        if all(unicodedata.category(char)[0] in "MZ" for char in key):
            raise SetupError("a name must have something that can be seen")
        if keys.count(key) > 1:
            raise SetupError(f"two players are called {quoted(names[keys.index(key)])}")


def fresh_seed() -> int:
    return SystemRandom().getrandbits(63)


def check_seed(seed: int) -> None:
    if type(seed) is not int or not -SEED_LIMIT <= seed < SEED_LIMIT:
        raise SetupError("a seed must be a whole number that fits in 64 bits")
