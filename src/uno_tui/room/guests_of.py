"""Who the guests of a saved match were, so that their hands are not shown to the host unasked."""

from pathlib import Path

from msgspec import Struct

from uno_tui.core.match import Match
from uno_tui.core.pad import Pad
from uno_tui.language import phrase
from uno_tui.room import files
from uno_tui.room.lost_saves import key_in
from uno_tui.room.protocol import RoomError
from uno_tui.room.record import RoomRecord, key_of
from uno_tui.room.seating import named
from uno_tui.storage import savefile
from uno_tui.storage.errors import DamagedSave
from uno_tui.storage.paths import Folders
from uno_tui.table.pacing import people_of


class Guests(Struct, frozen=True):
    """The people of a match who did not sit at this keyboard."""

    names: list[str]
    doubt: str = ""  # why it is not known which they were; then all its people are named


def guests_of_save(save: Path | DamagedSave, folders: Folders) -> Guests | None:
    """Find the guests of a save, or of what is sound of a damaged one. Raises SaveError."""
    key = key_in(save) if isinstance(save, Path) else None
    if key and not files.was_hosted(folders, key):  # that spares reading a long match twice
        return None
    kept = savefile.rescue(save) if isinstance(save, DamagedSave) else savefile.read(save)
    return guests_of(kept, folders)


def guests_of(kept: Match | Pad, folders: Folders) -> Guests | None:
    """Find a match's guests; None if it had none, or is over and has nothing to hide."""
    if isinstance(kept, Pad) or kept.winners():
        return None
    try:
        seats, doubt = _guests_seats(kept, folders), ""
    except RoomError as error:
        seats, doubt = list(people_of(kept)), str(error)
    return Guests([kept.players[seat].name for seat in seats], doubt) if seats else None


def _guests_seats(match: Match, folders: Folders) -> list[int]:
    """Find the guests' seats in the match's room or 1.1's invitations. Raises RoomError."""
    key = key_of(match)
    if (name := files.room_of(folders, key)) is None:
        invited = files.old_invitations(folders, key, len(match.players))
        return sorted(invited.keys() - {files.WATCH})
    if not (record := files.read_room(folders, name)):
        raise RoomError(phrase("its room has been deleted"))
    hosts = {person.id for person in record.people if person.is_local}
    bots = {person.id for person in record.people if person.bot}
    return [seat for seat, id in _owners(match, record).items() if id not in hosts | bots]


def _owners(match: Match, record: RoomRecord) -> dict[int, int | None]:
    """The id of whoever has each seat; None for a person whom the room no longer knows."""
    owners: dict[int, int | None] = {}
    for room_match in record.matches:
        if room_match.key == key_of(match) and len(room_match.seats) == len(match.players):
            owners = {seat: id for seat, id in enumerate(room_match.seats) if id is not None}
    # A room remembers the seats of only its latest matches.
    for seat in people_of(match):
        person = named(record, match.players[seat].name)
        owners.setdefault(seat, person.id if person else None)
    return owners
