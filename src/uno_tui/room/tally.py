"""A room's wins, tonight and of all time. They are worked out from its record, never from saves."""

from uno_tui.room.protocol import Tally
from uno_tui.room.record import Person, RoomMatch, RoomRecord

EVENING_ENDS = 12 * 3600  # seconds after the last move
_NOTE_EVERY = 60  # seconds; noting each move would write the room's file as often as the save
_MOST_COUNTED = 1000  # keys, so that the room's file cannot grow without end


def tallies(record: RoomRecord, person: Person) -> tuple[Tally, Tally]:
    """A person's tally of tonight, and of all time.

    The match at the table is added while it has winners, so an undo takes it out again.
    """
    room_match = record.match
    if not (room_match and _is_to_count(record, room_match)) or person.id not in room_match.seats:
        return person.tonight, person.in_all
    has_won = room_match.seats.index(person.id) in room_match.winners
    return person.tonight.after(has_won), person.in_all.after(has_won)


def count_for_good(record: RoomRecord) -> None:
    """Put the match at the table into everybody's tally, if it is over and not there yet."""
    room_match = record.match
    if room_match and _is_to_count(record, room_match):
        for person in record.people:
            person.tonight, person.in_all = tallies(record, person)
        room_match.counts = False
        record.counted = [*record.counted, room_match.key][-_MOST_COUNTED:]


def _is_to_count(record: RoomRecord, room_match: RoomMatch) -> bool:
    return bool(room_match.winners) and room_match.counts and room_match.key not in record.counted


def begin_the_evening(record: RoomRecord, date: float) -> None:
    """Begin an evening, unless one is under way. That one gets no longer by it."""
    record.last_played = record.last_played or date


def note_a_move(record: RoomRecord, date: float) -> None:
    if abs(date - record.last_played) >= _NOTE_EVERY:
        record.last_played = date


def is_evening_over(record: RoomRecord, date: float) -> bool:
    return bool(record.last_played) and date > record.last_played + EVENING_ENDS


def end_the_evening(record: RoomRecord) -> None:
    count_for_good(record)
    for person in record.people:
        person.tonight = Tally()
    record.last_played = 0
