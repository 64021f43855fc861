"""Names, and who sits where in the next match."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.setup import Player, check_new_names, checked_hand_sizes
from uno_tui.core.shown_text import name_key
from uno_tui.language import phrase
from uno_tui.room.record import Person, RoomRecord
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.storage.profile import Profile
from uno_tui.table.lineup import Lineup, free_name

# The others could not tell who "You" is, and the rest are words of `uno host`.
_RESERVED = {"you", "me", "join", "watch", "to join", "to watch"}


def check_name(name: str, others: Iterable[str]) -> None:
    """Raise SetupError unless a name is sound, and tells its owner from these others."""
    check_new_names([name])
    if name_key(name) in _RESERVED:
        raise SetupError(
            phrase(
                "the others could not tell who {name} is; choose another name", name=quoted(name)
            )
        )
    if name_key(name) in map(name_key, others):
        raise SetupError(
            phrase(
                "{name} is taken: choose another name, or if it is you, "
                "ask the host for your own link",
                name=quoted(name),
            )
        )


def named(record: RoomRecord, name: str) -> Person | None:
    people = (person for person in record.people if not person.bot)
    return next((person for person in people if name_key(person.name) == name_key(name)), None)


def known_as(record: RoomRecord, player: Player, profile: Profile) -> Person | None:
    """Find the person of the room who has a player's id, or is the same person by Records."""
    if not player.person:
        return None
    alike = [
        person
        for person in record.people
        if person.identity and profile.standing_for(person.identity) == profile.person(player)
    ]
    exact = [person for person in alike if person.identity == player.person]
    return next(iter([*exact, *alike]), None)


def entered(record: RoomRecord, name: str, is_local: bool, profile: OwnProfile) -> Person:
    """Enter somebody by a name that nobody in the room has. Raises SetupError."""
    check_name(name, ())
    # A guest is somebody new, whoever has that name in another room.
    is_known_here = is_local or name_key(name) in profile.now.names
    (player,) = profile.identify([Player(name)]) if is_known_here else [Player(name)]
    if person := known_as(record, player, profile.now):
        person.name = name
    return person or record.add(player)


def name_the_bots(record: RoomRecord) -> None:
    """Name a room's bots after the characters of the game that is chosen."""
    taken = [Player(person.name) for person in record.people if not person.bot]
    for bot in (person for person in record.people if person.bot):
        bot.name = free_name(taken, record.game.edition.cast)
        taken.append(Player(bot.name))


def next_players(record: RoomRecord, here: Collection[int]) -> list[Person]:
    """List those who have come and do not sit out, and as many of the bots as fit."""
    chosen = [one for one in record.people if not one.sits_out and (one.bot or one.id in here)]
    for bot in [one for one in reversed(chosen) if one.bot]:
        if len(chosen) > record.game.edition.most_players:
            chosen.remove(bot)
    return chosen


def next_lineup(record: RoomRecord, chosen: list[Person]) -> Lineup:
    """Return the chosen game with these players, and the bots they need. Raises SetupError."""
    edition = record.game.edition
    if all(one.bot for one in chosen):
        raise SetupError(phrase("nobody is here to play"))
    if len(chosen) > edition.most_players:
        raise SetupError(
            # Translators: {number} is of players.
            phrase(
                "{edition} is for {number} at most: somebody must sit out",
                edition=edition.title_noun,
                number=edition.most_players,
            )
        )
    players = tuple(one.player for one in chosen)
    names = tuple(player.name for player in players)
    lineup = replace(record.game, players=players, youngest=0, kept_names=names).filled()
    sizes = lineup.rule_set.hand_sizes(lineup.players)
    checked_hand_sizes(edition, lineup.rule_set.rules, sizes, len(lineup.players))
    return lineup
