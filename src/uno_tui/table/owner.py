"""Putting the person at this keyboard, as the profile has them, into a line-up."""

from collections.abc import Sequence

from msgspec.structs import replace

from uno_tui.core.setup import Player, name_key
from uno_tui.storage.profile import Profile
from uno_tui.table.lineup import PERSON, Lineup, free_name


def with_owner(lineup: Lineup, profile: Profile, stand_in: str = PERSON) -> Lineup:
    """Put the owner in the seat that has one of their names, or else the name `stand_in`."""
    players = list(lineup.players)
    people = {name_key(one.name): seat for seat, one in enumerate(players) if not one.bot}
    if name := profile.name:
        keys = map(name_key, (name, *profile.names_of(name), stand_in))
        own = next((people[key] for key in keys if key in people), None)
        if own is not None:
            players[own] = Player(name)
            for seat, one in enumerate(players):
                if one.bot and name_key(one.name) == name_key(name):
                    players[seat] = replace(one, name=free_name(players, lineup.edition.id))
    return replace(lineup, players=with_own_face(players, profile))


def with_own_face(players: Sequence[Player], profile: Profile) -> tuple[Player, ...]:
    """Give the owner's face to whoever has the owner's name."""
    if not profile.face:
        return tuple(players)
    key = name_key(profile.name or PERSON)
    return tuple(
        replace(one, face=profile.face) if not one.bot and name_key(one.name) == key else one
        for one in players
    )
