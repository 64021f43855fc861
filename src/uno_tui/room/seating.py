"""Names, and who sits where in the next match."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from uno_tui.bots.levels import DEFAULT_LEVEL
from uno_tui.core.editions import EDITIONS
from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.setup import Player, check_new_names, checked_hand_sizes, name_key
from uno_tui.room.record import Person, RoomRecord
from uno_tui.table.lineup import Lineup, free_name, with_bots

# The others could not tell who "You" is, and the rest are words of `uno host`.
_RESERVED = {"you", "me", "join", "watch", "to join", "to watch"}


def check_name(name: str, others: Iterable[str]) -> None:
    """Raises SetupError."""
    check_new_names([name])
    if name_key(name) in _RESERVED:
        raise SetupError(f"the others could not tell who {quoted(name)} is; choose another name")
    if name_key(name) in map(name_key, others):
        raise SetupError(f"{quoted(name)} is taken: choose another name, or come by your own code")


def named(record: RoomRecord, name: str) -> Person | None:
    people = (person for person in record.people if not person.bot)
    return next((person for person in people if name_key(person.name) == name_key(name)), None)


def name_the_bots(record: RoomRecord) -> None:
    """After the characters of the game that is chosen."""
    taken = [Player(person.name) for person in record.people if not person.bot]
    for bot in (person for person in record.people if person.bot):
        bot.name = free_name(taken, record.game.edition)
        taken.append(Player(bot.name))


def next_players(record: RoomRecord, here: Collection[int]) -> list[Person]:
    """Whoever has come and does not sit out; and the bots, as far as there is room."""
    chosen = [one for one in record.people if not one.sits_out and (one.bot or one.id in here)]
    for bot in [one for one in reversed(chosen) if one.bot]:
        if len(chosen) > EDITIONS[record.game.edition].most_players:
            chosen.remove(bot)
    return chosen


def next_lineup(record: RoomRecord, chosen: list[Person]) -> Lineup:
    """More bots make up the table, if it takes that. Raises SetupError."""
    game, count = record.game, len(chosen)
    edition = EDITIONS[game.edition]
    if all(one.bot for one in chosen):
        raise SetupError("nobody is here to play")
    if count > edition.most_players:
        raise SetupError(
            f"{edition.title} is for {edition.most_players} at most: somebody must sit out"
        )
    more = 2 if count == 1 else 0
    if game.terms.way.in_pairs:
        more = max(4, count + count % 2) - count
    level = "easy" if game.little_ones else DEFAULT_LEVEL
    players = [Player(one.name, one.bot, face=one.face, hand=one.hand) for one in chosen]
    names = tuple(player.name for player in players)
    seated = with_bots(players, [level] * more, game.edition)
    lineup = replace(game, players=seated, youngest=0, kept_names=names)
    checked_hand_sizes(edition, lineup.hand_sizes, len(seated))
    return lineup
