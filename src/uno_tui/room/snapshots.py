"""What a front end may know of a room."""

from msgspec.structs import replace

from uno_tui.core.errors import SetupError
from uno_tui.room import seating, tally
from uno_tui.room.matches import Matches
from uno_tui.room.member import Member
from uno_tui.room.people import People
from uno_tui.room.protocol import Address, Aside, MatchInfo, PersonInfo, RoomSnapshot, SeatHolder
from uno_tui.room.record import RoomRecord
from uno_tui.text.names import in_a_sentence


def whole(
    record: RoomRecord, people: People, matches: Matches, address: Address, trouble: str
) -> RoomSnapshot:
    """With every code in it, for `seen_by`."""
    here = [person.id for person in record.people if people.attendance(person.id) == "here"]
    chosen, game, why_not = seating.next_players(record, here), record.game, ""
    try:
        game = seating.next_lineup(record, chosen)
    except SetupError as error:
        why_not = in_a_sentence(error)
    infos = []
    for person in record.people:
        tonight, in_all = tally.tallies(record, person)
        infos.append(
            PersonInfo(
                id=person.id,
                name=person.name,
                face=person.face,
                bot=person.bot,
                attendance="here" if person.bot else people.attendance(person.id),
                is_local=person.is_local,
                leads=person.is_local if people.has_host else person.id == people.leader,
                sits_out=person.sits_out,
                hand=person.hand,
                plays_next=person in chosen,
                seat=matches.seat_of(person.id),
                code="" if person.is_local else person.code,
                tonight=tonight,
                in_all=in_all,
            )
        )
    return RoomSnapshot(
        revision=0,
        time=0,
        role="host",
        me=None,
        leads=False,
        has_host=people.has_host,
        people=tuple(infos),
        watchers=sum(member.role == "watcher" for member in people.members),
        game=game,
        rule_sets=(),
        why_not=why_not,
        match=_match(record, matches),
        aside=tuple(Aside(sitting.key, sitting.label) for sitting in record.aside),
        request=people.request,
        hints=record.hints,
        turn_limit=record.turn_limit,
        address=address,
        join_code=record.join_code if record.door_is_open else "",
        watch_code=record.watch_code,
        trouble=trouble,
    )


def seen_by(
    member: Member, all_of_it: RoomSnapshot, leads: bool, revision: int, now: float
) -> RoomSnapshot:
    seen = replace(
        all_of_it, revision=revision, time=now, role=member.role, me=member.person, leads=leads
    )
    if member.role == "host":
        return seen
    people = (one if one.id == member.person else replace(one, code="") for one in seen.people)
    return replace(seen, people=tuple(people), watch_code="", trouble="")


def _match(record: RoomRecord, matches: Matches) -> MatchInfo | None:
    if not (table := matches.table) or not (sitting := record.match):
        return None
    owners = matches.people_by_seat()
    return MatchInfo(
        number=matches.number,
        stage="dealt" if matches.is_held else "playing" if matches.is_playing else "over",
        label=sitting.label,
        seats=tuple(
            SeatHolder(player.name, owners.get(n), n in sitting.minded, sitting.successors.get(n))
            for n, player in enumerate(table.match.players)
        ),
        winners=table.match.winners(),
    )
