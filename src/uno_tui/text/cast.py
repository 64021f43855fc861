"""The characters: who each bot is, and how everybody looks."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

import msgspec
import tomli
from msgspec import Struct
from msgspec.structs import replace

if TYPE_CHECKING:
    from uno_tui.core.sheet import Entrant


class Sayings(Struct, frozen=True, array_like=True):
    """What a character says on each occasion; "" is to say nothing."""

    hit: str = ""
    blocked: str = ""
    caught: str = ""
    nearly_out: str = ""
    attacking: str = ""
    winning: str = ""


class Character(Struct, frozen=True, cache_hash=True):
    """A name with a face: a picture in portraits.toml, and the three colours it is drawn in."""

    name: str
    picture: str
    colors: tuple[str, str, str]
    says: Sayings = Sayings()


@cache
def _file() -> dict[str, Any]:
    return tomli.loads(Path(__file__).with_name("cast.toml").read_text(encoding="utf-8"))


@cache
def cast_of(cast: str) -> tuple[Character, ...]:
    """The characters that an edition's bots play."""
    return msgspec.convert(_file()[cast], tuple[Character, ...])


@cache
def faces() -> dict[str, Character]:
    """The faces that a person can pick, by an id that says what each is."""
    return {face.name: face for face in cast_of("faces")}


@lru_cache(maxsize=32)
def characters(cast_id: str, players: Sequence[Entrant], little: bool = False) -> list[Character]:
    """The character of each player at a table; `little` is for Little ones.

    A bot whose name is not in the cast, as in an old save, borrows a character that is free.
    """
    cast = {member.name: member for member in cast_of(cast_id)}
    bots = {player.name for player in players if player.bot}
    free = [member for name, member in cast.items() if name not in bots]
    taken = {player.face for player in players if not player.bot}
    found = []
    for player in players:
        if player.bot and (player.name in cast or free):
            found.append(cast.get(player.name) or free.pop(0))
            continue
        face = player.face
        if player.bot or face is None or face not in faces():
            face = own_face(player.name, taken, little)
            taken.add(face)
        found.append(replace(faces()[face], name=player.name))
    return found


def own_face(name: str, taken: Collection[str | None] = (), little: bool = False) -> str:
    """A face for somebody who has picked none: always the same one, unless it is `taken`."""
    roll = Random(name.casefold()).random
    liked = sorted(faces(), key=lambda _: roll())
    if little:
        liked = [*_file()["little-ones"], *liked]
    return next((face for face in liked if face not in taken), liked[0])
