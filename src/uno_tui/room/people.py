"""Who is in a room just now, and who leads it."""

from uno_tui.core.errors import IllegalMove
from uno_tui.language import phrase
from uno_tui.room.member import Member
from uno_tui.room.protocol import Attendance, Request
from uno_tui.room.record import RoomRecord

# In seconds.
GRACE = 60.0  # before a dropped line counts as away: phones sleep between turns
TIME_TO_ANSWER = 60.0  # a request to lead
TIME_TO_JOIN = 600.0  # for a newcomer to give a name


class People:
    """The members of a room, how long each has been there or away, and the leader."""

    def __init__(self, record: RoomRecord, has_host: bool) -> None:
        self._record, self.has_host = record, has_host
        self.members: list[Member] = []
        self.leader: int | None = None  # unless there is a host
        self.request: Request | None = None
        self.claim: tuple[Member, int] | None = None  # a newcomer, and who they say they are
        self._came_at: dict[int, float] = {}  # of those who are here
        self._away_from: dict[int, float] = {}  # of those who have been, and have no connection

    def connected(self) -> set[int]:
        found = {member.person for member in self.members if member.person is not None}
        if any(member.role == "host" for member in self.members):
            found.update(person.id for person in self._record.people if person.is_local)
        return found

    def attendance(self, id: int | None) -> Attendance:
        if id in self._came_at:
            return "here"
        return "away" if id in self._away_from or not self._record.person(id) else "expected"

    def leads(self, member: Member) -> bool:
        if self.has_host:
            return member.role == "host"
        return member.person is not None and member.person == self.leader

    def remove(self, member: Member, now: float) -> None:
        was = self.connected()
        self.members.remove(member)
        if self.claim and self.claim[0] is member:
            self.claim = None
        if member.ending == "left" and member.person == self._record.leader:
            self._record.leader = None
        for id in was - self.connected():
            self._away_from[id] = now + GRACE if member.ending in ("dropped", "replaced") else now

    def ask_to_lead(self, member: Member, now: float) -> None:
        if self.has_host:
            raise IllegalMove(phrase("the host leads this room"))
        if member.person is None or self.leads(member):
            raise IllegalMove(
                phrase("you lead already")
                if self.leads(member)
                else phrase("only a player can lead")
            )
        if self.request:
            raise IllegalMove(phrase("somebody has asked already"))
        self.request = Request(member.person, now + TIME_TO_ANSWER)

    def answer(self, person: int, yes: bool) -> None:
        if not self.request or self.request.person != person:
            raise IllegalMove(phrase("that request is no longer open"))
        self.request = None
        if yes:
            self.leader = self._record.leader = person

    def ask_for_seat(self, member: Member, id: int) -> None:
        """Have the host asked whether a newcomer is somebody who has lost their code."""
        person = self._record.person(id)
        if member.role != "newcomer" or not person or person.bot or person.is_local:
            raise IllegalMove(phrase("that seat cannot be asked for"))
        if not self.has_host or member.was_refused:
            raise IllegalMove(phrase("ask the host for your own link"))
        if self.claim:
            raise IllegalMove(phrase("the host is being asked already"))
        self.claim = member, id

    def answer_claim(self, id: int, yes: bool) -> None:
        if not self.claim or self.claim[1] != id or not (person := self._record.person(id)):
            raise IllegalMove(phrase("that is no longer being asked"))
        member, self.claim = self.claim[0], None
        member.granted_code = person.code if yes else ""
        member.was_refused = not yes

    def take_seat(self, member: Member) -> None:
        """Make a newcomer the person whose seat the host has given them."""
        code, member.granted_code = member.granted_code, ""
        found = (one for one in self._record.people if one.code == code and not one.is_local)
        if not code or member.role != "newcomer" or not (person := next(found, None)):
            raise IllegalMove(phrase("ask the host for your own link"))
        older = [one for one in self.members if one.person == person.id]
        member.role, member.person = "person", person.id
        for one in older:
            one.leave("replaced")

    def settle(self, now: float) -> None:
        """Bring attendance, any request and the lead up to this moment."""
        connected, known = self.connected(), {person.id for person in self._record.people}
        for id in connected:
            self._came_at.setdefault(id, now)
        self._away_from = {n: at for n, at in self._away_from.items() if n in known - connected}
        dozing = {id for id, at in self._away_from.items() if now < at}
        self._came_at = {n: at for n, at in self._came_at.items() if n in connected | dozing}
        if self.request and self.request.person not in self._came_at:
            self.request = None
        if self.request and now >= self.request.granted_at:
            self.answer(self.request.person, yes=True)
        if self.claim and (self.claim[0].role != "newcomer" or self.claim[1] not in known):
            self.claim = None
        if not self.has_host:
            self._settle_the_lead(connected, known)

    def _settle_the_lead(self, connected: set[int], known: set[int]) -> None:
        """Give the lead to whoever it belongs to, or to somebody else while they are away."""
        record = self._record
        if record.leader in self._came_at:
            self.leader = record.leader
        elif self.leader not in self._came_at and self.request:
            self.answer(self.request.person, yes=True)
        elif self.leader not in self._came_at:
            # The dictionary is in the order of their coming.
            self.leader = next((id for id in self._came_at if id in connected), None)
        if record.leader not in known:
            record.leader = self.leader
        if self.request and self.request.person == self.leader:
            self.request = None

    def dawdlers(self, now: float) -> list[Member]:
        return [m for m in self.members if m.role == "newcomer" and now >= m.since + TIME_TO_JOIN]

    def next_change(self, now: float) -> float | None:
        """When time alone will next change anything."""
        times = [*self._away_from.values(), self.request.granted_at if self.request else now]
        times += [one.since + TIME_TO_JOIN for one in self.members if one.role == "newcomer"]
        return min((at for at in times if at > now), default=None)
