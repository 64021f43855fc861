"""Opening a room: one that has a name, or that of a match. Both raise RoomError or SetupError."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from uno_tui.bots.levels import DEFAULT_LEVEL, LEVELS
from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.setup import TITLE_CELLS, Player
from uno_tui.core.shown_text import check_text, name_key
from uno_tui.language import nphrase, phrase
from uno_tui.room import files, seating
from uno_tui.room.files import WATCH, RoomFile
from uno_tui.room.lost_saves import save_of
from uno_tui.room.protocol import HOST
from uno_tui.room.record import MOST_PEOPLE, Person, RoomRecord, key_of, standing_of
from uno_tui.room.room import Room
from uno_tui.storage import savefile
from uno_tui.storage.errors import SaveError
from uno_tui.storage.library import Library
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.storage.profile import Profile
from uno_tui.table.clock import Clock
from uno_tui.table.lineup import Lineup
from uno_tui.table.saved_match import SavedMatch
from uno_tui.text.cast import faces

USUAL_ROOM = "home"  # the menu's
_NO_SEAT = nphrase(
    "You have no seat, as the room is full: it holds {count} person, and its leader can remove "
    "some. Then close it and open it again.",
    "You have no seat, as the room is full: it holds {count} people, and its leader can remove "
    "some. Then close it and open it again.",
    MOST_PEOPLE,
)


def named_room(
    name: str, library: Library, host: Player | None, has_host: bool, clock: Clock | None = None
) -> Room:
    """Open the room with a name. `host` is the person at this keyboard, if they play."""
    check_text(name, "room's name", TITLE_CELLS)
    with _reading(library, name) as (file, kept):
        room = Room(record := kept or RoomRecord(name=name.strip()), file, library, has_host, clock)
        last_time = [person for person in record.people if person.is_local]
        for person in last_time:
            person.is_local = False
        if host:
            try:
                _seat_the_host(record, host, library.profile.now)
            except SetupError:  # it opens all the same, or nobody could make space
                room.matches.notices.append(_NO_SEAT)
            _share_the_keyboard_again(record, last_time)
        _go_on(room)
        return room


def match_room(
    saved: SavedMatch,
    library: Library,
    guests: Collection[int] | None,
    host_name: str,
    has_host: bool,
    clock: Clock | None = None,
) -> Room:
    """Open the room in which a match was last played, or else a new one with its door shut.

    With no `guests` named by seat, they are those of last time, or everybody but the host.
    """
    key = key_of(saved.match)
    last_room = files.room_of(library.folders, key)
    name = last_room or f"match {key}"
    with _reading(library, name) as (file, kept):
        room = Room(record := kept or RoomRecord(name=name), file, library, has_host, clock)
        if kept:
            if kept.match and kept.match.key != key:
                _go_on(room)
            room.matches.take_up_saved(saved)
        else:
            room.matches.begin(saved, _enter_the_players(record, saved, library, host_name))
            if last_room:
                _seat_only_the_host(record, host_name)
        owners = room.matches.people_by_seat()
        seated = {owners[seat] for seat in owners.keys() - set(guests or ())}
        for person in record.people:
            if guests is not None or not has_host:
                person.is_local = has_host and person.id in seated
        return room


def choose_first_game(room: Room, game: Lineup) -> None:
    """Choose a room's next game. Any bots of that game take the place of the room's own."""
    game.check_rule_sets()
    record = room.record
    record.game = replace(
        game, players=(), other_games=record.game.with_rule_set(game.rule_set).other_games
    )
    for player in game.players:
        if player.hand and not player.bot and (person := seating.named(record, player.name)):
            person.hand = player.hand
    if bots := [player for player in game.players if player.bot]:
        for old in [person for person in record.people if person.bot]:
            record.remove(old)
        for bot in bots:
            record.add(Player("Bot", bot.bot, hand=bot.hand))


def enter_ahead(
    record: RoomRecord, names: Sequence[str], is_local: bool, profile: OwnProfile
) -> list[Person]:
    """Enter people who have not come yet, so that each has a code. Raises SetupError."""
    people = []
    for name in map(str.strip, names):
        person = seating.named(record, name) or seating.entered(record, name, is_local, profile)
        person.is_local = is_local
        people.append(person)
    return people


def person_called(record: RoomRecord, name: str) -> Person:
    if not (person := seating.named(record, name)):
        known = ", ".join(one.name for one in record.people if not one.bot)
        raise SetupError(
            phrase(
                "there is no person called {name}; there is {players}",
                name=quoted(name),
                players=known,
            )
            if known
            else phrase("there is no person called {name}; there is nobody", name=quoted(name))
        )
    return person


@contextmanager
def _reading(library: Library, name: str) -> Iterator[tuple[RoomFile, RoomRecord | None]]:
    file = RoomFile(library.folders, name)
    try:
        record = file.read()
        if record:
            _fill_in(record, library)
        yield file, record
    except BaseException:
        file.close()
        raise


def _fill_in(record: RoomRecord, library: Library) -> None:
    """Add what a room of release 1.2 lacks. Its people are those of their names in the saves."""
    without_ids = [person for person in record.people if not (person.bot or person.identity)]
    for person in without_ids:
        person.identity = _identity_in_old_saves(person, record, library.profile)
    if record.is_named and (host := record.person(record.host)) and host in without_ids:
        _know_a_renamed_host(host, record, library.profile)
    for room_match in record.aside:
        if not room_match.standing:
            with suppress(SaveError):  # taking it up says what is wrong
                room_match.standing = standing_of(savefile.load(save_of(room_match, library)))


def _identity_in_old_saves(person: Person, record: RoomRecord, profile: OwnProfile) -> str | None:
    """Return who had a person's name in release 1.2. Somebody may have been renamed since."""
    is_host = person.id == record.host
    name = profile.now.members[0].name if is_host and person.name == HOST else person.name
    (known,) = profile.identify([Player(name, face=person.face)])
    if not known.person or (is_host and profile.now.member(known)):
        return known.person
    return profile.now.id_of_name(name)


def _know_a_renamed_host(host: Person, record: RoomRecord, profile: OwnProfile) -> None:
    """Take a named room's host for this computer's first person, unless either is somebody else.

    Release 1.2 had only that person to host one, and kept no trace of their earlier names.
    """
    (first,) = profile.identify([Player(profile.now.members[0].name)])
    is_in_the_room = seating.known_as(record, first, profile.now)
    if first.person and not is_in_the_room and not profile.now.member(host.player):
        host.identity = first.person


def _go_on(room: Room) -> None:
    """Take up the match of last time. One that does not open is counted, or put aside."""
    if room_match := room.record.match:
        try:
            room.matches.take_up(room_match)
        except SaveError as error:
            notices = room.matches.notices
            if not room_match.winners:
                notices.append(phrase("The last match is put aside: {reason}.", reason=error))
            elif os.path.lexists(error.path):
                notices.append(phrase("The last match still counts: {reason}.", reason=error))
            room.matches.clear()
    room.matches.end_the_evening_if_over()


def _seat_the_host(record: RoomRecord, host: Player, profile: Profile) -> None:
    """Seat the host at this keyboard. Raises SetupError if they are new, and the room is full."""
    person = seating.known_as(record, host, profile)
    if not person and host.name == HOST:  # with no name, they are whoever hosted last
        person = record.person(record.host)
    elif not person and not host.person:
        person = seating.named(record, host.name)
    if not person:
        person = record.add(replace(host, name=_free_name(record, host.name)))
    elif host.name != HOST:
        with suppress(SetupError):  # a name that is taken, or such as "Me", would not do
            others = [one.name for one in record.people if one is not person and not one.bot]
            seating.check_name(host.name, others)
            person.name = host.name
    person.face = host.face if host.face in faces() else person.face
    person.is_local, record.host = True, person.id


def _share_the_keyboard_again(record: RoomRecord, last_time: list[Person]) -> None:
    """Seat those who sat with this host last time, if they have a match to finish."""
    if any(person.is_local for person in last_time):
        waited_for = {id for one in record.matches if not one.winners for id in one.seats}
        for person in last_time:
            person.is_local = person.is_local or person.id in waited_for


def _enter_the_players(
    record: RoomRecord, saved: SavedMatch, library: Library, host_name: str
) -> list[int | None]:
    """Enter a match's players, with any codes from release 1.1. Return their ids, by seat."""
    match = saved.match
    codes = files.old_invitations(library.folders, key_of(match), len(match.players))
    record.is_named = record.door_is_open = False
    record.game = replace(Lineup.of(match), players=(), kept_names=())
    record.watch_code = codes.pop(WATCH, record.watch_code)
    players = library.profile.identify(Lineup.of(match).players)
    people = [seat for seat, player in enumerate(players) if not player.bot]
    own = [seat for seat in people if library.profile.now.is_me(players[seat])]
    for seat, player in enumerate(players):
        # A guest's seat may have been left with a bot.
        level = None if seat in codes or not player.bot else player.bot
        level = DEFAULT_LEVEL if level and level not in LEVELS else level
        person = record.add(replace(player, bot=level))
        person.code = codes.get(seat, person.code)
        person.is_local = not level and (seat not in codes if codes else seat == (own or people)[0])
    for person in record.people:
        if name_key(person.name) == "you":  # that would be nobody's name on a guest's screen
            person.name = _free_name(record, host_name)
    record.host = next((person.id for person in record.people if person.is_local), None)
    return [person.id for person in record.people]


def _seat_only_the_host(record: RoomRecord, host_name: str) -> None:
    """Make everybody else a guest, as the file that said who sat at this keyboard has gone."""
    host = seating.named(record, host_name)
    record.host = host.id if host else None
    for person in record.people:
        person.is_local = person is host


def _free_name(record: RoomRecord, wanted: str) -> str:
    for name in (wanted, HOST, *(f"Player {n}" for n in range(1, len(record.people) + 2))):
        with suppress(SetupError):
            seating.check_name(name, [person.name for person in record.people])
            break
    return name
