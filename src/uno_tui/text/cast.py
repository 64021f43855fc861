"""The characters: who each bot is, and how everybody looks."""

import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from uno_tui.core.sheet import Entrant


class Sayings(Struct, frozen=True, array_like=True):
    hit: str = ""
    blocked: str = ""
    caught: str = ""
    nearly_out: str = ""
    attacking: str = ""
    winning: str = ""


class Character(Struct, frozen=True, cache_hash=True):
    name: str
    parts: tuple[str, ...]
    colors: tuple[str, str, str]
    says: Sayings = Sayings()


@cache
def _file() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("cast.toml").read_text(encoding="utf-8"))


@cache
def cast_of(edition: str) -> tuple[Character, ...]:
    return msgspec.convert(_file()[edition], tuple[Character, ...])


@lru_cache(maxsize=32)
def characters(edition: str, players: Sequence[Entrant], little: bool = False) -> list[Character]:
    """A bot with a name from elsewhere, as in an old save, borrows a character that is free."""
    cast = {member.name: member for member in cast_of(edition)}
    taken = {player.name for player in players if player.bot}
    free = [member for name, member in cast.items() if name not in taken]
    animals = list(cast_of("little-ones"))
    found = []
    for player in players:
        if player.bot:
            found.append(cast.get(player.name) or (free.pop(0) if free else _person(player.name)))
        else:
            found.append(animals.pop(0) if little and animals else _person(player.name))
    return found


def _person(name: str) -> Character:
    roll, people = Random(name.casefold()).random, _file()["people"]
    hair, skin, shirt, tint = (kinds[int(roll() * len(kinds))] for kinds in people.values())
    return Character(name, ("person", hair), (skin, shirt, tint))
