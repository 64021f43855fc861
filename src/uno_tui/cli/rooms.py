"""The room that the flags of `uno host` ask for."""

from collections.abc import Sequence
from typing import Any

import click
from click.core import ParameterSource
from msgspec import Struct
from msgspec.structs import replace

from uno_tui.cli.finding import to_resume
from uno_tui.cli.options import line_up
from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.match import Match
from uno_tui.core.setup import Player
from uno_tui.core.shown_text import name_key
from uno_tui.language import phrase, tr, trp
from uno_tui.room import opening
from uno_tui.room.protocol import HOST
from uno_tui.room.room import Room
from uno_tui.storage.library import Library
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.table.owner import identified
from uno_tui.table.pacing import people_of
from uno_tui.table.saved_match import SavedMatch


class HostFlags(Struct, frozen=True, kw_only=True):
    """The flags of `uno host` that are about the room and its people."""

    room_name: str | None
    save: str | None
    guests: tuple[str, ...]
    names: tuple[str, ...]  # of those at this keyboard
    headless: bool
    watch: bool
    hints: bool
    turn_limit: int | None
    new_codes: tuple[str, ...]
    seed: int | None


def room_for(wanted: HostFlags, game: dict[str, Any], library: Library, me: Player) -> Room:
    """Make the room ready. Raises SetupError, SaveError or RoomError.

    `game` holds the rest of the options, which are those of `uno play`.
    """
    if wanted.new_codes and not wanted.save and wanted.room_name is None:
        raise click.UsageError(
            tr("--new-code is for --room or --resume; a new match has new codes")
        )
    if wanted.watch and wanted.names:
        raise click.UsageError(tr("--watch takes no seat, so it takes no --player"))
    if wanted.save and _is_given([*game, "names", "seed"]):
        raise click.UsageError(
            tr("--resume goes on with a match as it is, so it takes none of play's options")
        )
    if wanted.room_name is None:
        room = _match_room(wanted, game, library, me)
    else:
        host = None if wanted.headless or wanted.watch or wanted.names else me
        room = opening.named_room(wanted.room_name, library, host, not wanted.headless)
    try:
        if wanted.room_name is not None:
            _prepare(room, wanted, game, library.profile)
        _set_options(room, wanted)
    except BaseException:
        room.close()
        raise
    return room


def _is_given(options: Sequence[str]) -> bool:
    source = click.get_current_context().get_parameter_source
    return any(source(name) is ParameterSource.COMMANDLINE for name in options)


def _match_room(wanted: HostFlags, chosen: dict[str, Any], library: Library, me: Player) -> Room:
    guests, has_no_seat = wanted.guests, wanted.headless or wanted.watch
    if wanted.save:
        saved = SavedMatch.reopen(to_resume(wanted.save))
    else:
        own_name = HOST if name_key(me.name) in map(name_key, guests) else me.name
        here = wanted.names or (() if has_no_seat else (own_name,))
        if not guests and len(here) < 2 and not chosen["levels"]:
            guests = (trp("player", "Guest"),)
        lineup = line_up(names=(*here, *guests), watch=not (here or guests), **chosen)
        if here and not wanted.names:
            first, *others = lineup.players
            first = replace(first, face=me.face, person=me.person)
            lineup = replace(lineup, players=(first, *others))
        saved = SavedMatch.start(identified(lineup, library.profile).deal(wanted.seed), library)
    try:
        seats = _seats_named(saved.match, wanted.guests) or None
        seats = people_of(saved.match) if has_no_seat else seats
        room = opening.match_room(saved, library, seats, me.name, not wanted.headless)
    except BaseException:
        saved.journal.close()
        saved.drop_if_unplayed()
        raise
    return room


def _seats_named(match: Match, names: Sequence[str]) -> list[int]:
    people = {match.players[seat].name.casefold(): seat for seat in people_of(match)}
    for name in names:
        if name.strip().casefold() not in people:
            known = ", ".join(match.players[seat].name for seat in people.values())
            raise SetupError(
                phrase(
                    "this match has no person called {name}; it has {players}",
                    name=quoted(name),
                    players=known,
                )
                if known
                else phrase(
                    "this match has no person called {name}; it has only bots", name=quoted(name)
                )
            )
    return [people[name.strip().casefold()] for name in names]


def _prepare(room: Room, wanted: HostFlags, game: dict[str, Any], profile: OwnProfile) -> None:
    named = opening.enter_ahead(room.record, wanted.names, not wanted.headless, profile)
    if named and not wanted.headless:
        room.record.host = named[0].id
    opening.enter_ahead(room.record, wanted.guests, False, profile)
    room.commands.seed = wanted.seed
    if _is_given(list(game)):
        hosts = [one.name for one in room.record.people if one.is_local and not wanted.names]
        names = (*hosts, *wanted.names, *wanted.guests)  # the order of --hands, before the bots
        opening.choose_first_game(room, line_up(names, watch=not names, needs_bots=False, **game))
    if wanted.save:
        path, table = to_resume(wanted.save), room.matches.table
        if not (table and table.saved.journal.path.samefile(path)):
            room.matches.take_up_saved(SavedMatch.reopen(path))


def _set_options(room: Room, wanted: HostFlags) -> None:
    """Set hints, the turn limit and new codes. A named room keeps its own, unless given."""
    record, keeps = room.record, wanted.room_name is not None
    record.hints = wanted.hints or (keeps and record.hints)
    record.turn_limit = wanted.turn_limit or (record.turn_limit if keeps else None)
    for name in wanted.new_codes:
        if name.lower() == "watch":
            room.commands.replace_code("watch")
        elif name.lower() == "join":
            room.commands.replace_code("join")
        else:
            room.commands.replace_code(opening.person_called(record, name).id)
