"""What a front end may know of a room."""

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core.errors import SetupError
from uno_tui.language import Wording
from uno_tui.room import seating, tally
from uno_tui.room.matches import Matches
from uno_tui.room.member import Member
from uno_tui.room.people import People
from uno_tui.room.protocol import Address, Aside, MatchInfo, PersonInfo, RoomSnapshot, SeatHolder
from uno_tui.room.record import RoomRecord, standing_of
from uno_tui.text.names import sentence


class Shared(Struct, frozen=True):
    """A snapshot that all members share, with its words kept apart, in no language yet."""

    snapshot: RoomSnapshot
    cannot_start: Wording
    trouble: tuple[Wording, ...]

    def worded(self) -> RoomSnapshot:
        """Return the snapshot with its words, in the reader's language."""
        if not (self.cannot_start or self.trouble):
            return self.snapshot
        return replace(
            self.snapshot,
            cannot_start_reason=f"{sentence(str(self.cannot_start))}." if self.cannot_start else "",
            trouble=" ".join(map(str, self.trouble)),
        )


def in_full(
    record: RoomRecord,
    people: People,
    matches: Matches,
    address: Address,
    trouble: tuple[Wording, ...],
) -> Shared:
    """Return the snapshot that has every code in it. `seen_by` cuts it down for a member."""
    here = [person.id for person in record.people if people.attendance(person.id) == "here"]
    chosen, game = seating.next_players(record, here), record.game
    cannot_start: Wording = ""
    try:
        game = seating.next_lineup(record, chosen)
    except SetupError as error:
        cannot_start = error.args[0]  # the error itself would hold on to the frames of an app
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
    snapshot = RoomSnapshot(
        revision=0,
        time=0,
        is_private=record.is_private,
        role="host",
        me=None,
        leads=False,
        has_host=people.has_host,
        people=tuple(infos),
        watchers=sum(member.role == "watcher" for member in people.members),
        newcomers=sum(member.role == "newcomer" for member in people.members),
        game=game,
        rule_sets=(),
        cannot_start_reason="",
        match=_match(record, matches),
        aside=tuple(Aside(room_match.key, room_match.standing) for room_match in record.aside),
        has_replay=bool(matches.last_finished),
        request=people.request,
        seat_claim=people.claim[1] if people.claim else None,
        hints=record.hints,
        turn_limit=record.turn_limit,
        address=address,
        join_code=record.join_code if record.door_is_open else "",
        watch_code=record.watch_code,
        trouble="",
    )
    return Shared(snapshot, cannot_start, trouble)


def seen_by(
    member: Member, all_of_it: RoomSnapshot, leads: bool, revision: int, now: float
) -> RoomSnapshot:
    """Return what a member may know: only the host sees other people's codes."""
    seen = replace(
        all_of_it, revision=revision, time=now, role=member.role, me=member.person, leads=leads
    )
    if member.role == "host":
        return seen
    people = (one if one.id == member.person else replace(one, code="") for one in seen.people)
    return replace(
        seen,
        people=tuple(people),
        watch_code="",
        trouble="",
        granted_code=member.granted_code,
        claim_refused=member.was_refused,
    )


def _match(record: RoomRecord, matches: Matches) -> MatchInfo | None:
    if not (table := matches.table) or not (room_match := record.match):
        return None
    owners = matches.people_by_seat()
    return MatchInfo(
        number=matches.number,
        stage="dealt" if matches.is_held else "playing" if matches.is_playing else "over",
        standing=standing_of(table.match),
        seats=tuple(
            SeatHolder(
                player.name, owners.get(n), n in room_match.minded, room_match.successors.get(n)
            )
            for n, player in enumerate(table.match.players)
        ),
        winners=table.match.winners(),
    )
