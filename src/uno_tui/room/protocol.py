"""All that passes between a room and a front end."""

from collections.abc import AsyncIterator
from pathlib import Path
from typing import Annotated, Literal, Protocol

from msgspec import Meta, Struct
from msgspec.structs import replace

from uno_tui.core.known_sets import KnownSet
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.setup import PERSON, Player
from uno_tui.storage.own_profile import OwnProfile
from uno_tui.table.lineup import Lineup
from uno_tui.table.protocol import Connection, Refusal

HOST = "Host"  # the name of one who has given none
MOST_ASIDE = 8  # matches; an older one is still among the host's saves

Role = Literal["host", "person", "newcomer", "watcher"]
Attendance = Literal["here", "away", "expected"]  # expected: not come since the room was opened
Ending = Literal["left", "dropped", "replaced", "removed", "closed", "full"]
Door = Literal["join", "watch"]  # the two codes that are nobody's own


def as_host(profile: OwnProfile) -> Player:
    """Return whoever is playing at this computer, by a name that guests can call them."""
    me = profile.identified_me()
    return replace(me, name=HOST) if me.name == PERSON else me


class RoomError(Exception):
    """A room cannot be opened. The message is one line."""


class Address(Struct, frozen=True):
    """Where the room is reached. A code goes after the link."""

    link: str = ""  # nothing if it would be plain http to a public address
    name: str = ""
    ssh_port: int = 0
    fingerprint: str = ""


class Tally(Struct, frozen=True):
    """Somebody's wins, and the matches that they finished."""

    won: int = 0
    played: int = 0

    def after(self, has_won: bool) -> "Tally":
        return Tally(self.won + has_won, self.played + 1)


class PersonInfo(Struct, frozen=True, kw_only=True):
    """A person, or a bot that is to play."""

    id: int
    name: str
    face: str | None
    bot: str | None
    attendance: Attendance
    is_local: bool  # at the host's keyboard
    leads: bool
    sits_out: bool
    hand: int | None
    plays_next: bool
    seat: int | None  # in the match at the table
    code: str  # only one's own, except for the host
    tonight: Tally
    in_all: Tally


class Standing(Struct, frozen=True, kw_only=True):
    """How far a match has come: enough to tell it from the others."""

    edition: str  # its title
    round: int
    names: tuple[str, ...]
    scores: tuple[int, ...]
    # When its last move was made, to the minute, in seconds since 1970.
    played: Annotated[float, Meta(ge=0, le=10**11)]


class SeatHolder(Struct, frozen=True):
    """The holder of one seat at the room's table."""

    name: str
    person: int | None  # None for a bot's own seat
    is_minded: bool
    successor: int | None  # who gets it at the next deal


class MatchInfo(Struct, frozen=True, kw_only=True):
    """The match at the room's table."""

    number: int  # rises with each that comes to the table
    stage: Literal["dealt", "playing", "over"]  # dealt: it waits for the host to start
    standing: Standing
    seats: tuple[SeatHolder, ...]
    winners: tuple[int, ...]


class Aside(Struct, frozen=True):
    """A match that has been put aside."""

    key: str
    standing: Standing | None  # None if its save has never been found


class Request(Struct, frozen=True):
    """A request to lead, which is granted if it is not answered."""

    person: int
    granted_at: float


class RoomSnapshot(Struct, frozen=True, kw_only=True):
    """What one member may know of a room at one moment, in its reader's language."""

    revision: int
    time: float  # by the room's clock, in seconds
    is_private: bool  # one keyboard's own: it has no door, and nothing is shown of it
    role: Role
    me: int | None
    leads: bool
    has_host: bool  # at a keyboard, and so leading for good
    people: tuple[PersonInfo, ...]  # in the order of their seats
    watchers: int
    newcomers: int  # at the door, with no name yet
    household: tuple[str, ...] = ()  # for the host: the names of this computer's people
    game: Lineup  # the next, with its players if it can start
    rule_sets: tuple[KnownSet, ...]  # to choose from; the host's own only for the host
    cannot_start_reason: str  # nothing if it can
    match: MatchInfo | None
    aside: tuple[Aside, ...]
    has_replay: bool  # of a finished match, for guests to take home
    request: Request | None
    seat_claim: int | None  # the person whose seat a newcomer asks for; only for those two
    granted_code: str = ""  # for a newcomer whom the host has given their seat
    claim_refused: bool = False
    hints: bool
    turn_limit: int | None
    address: Address
    join_code: str  # nothing while the door is shut
    watch_code: str  # for the host
    trouble: str  # for the host: what is not on disk, and why

    def person(self, id: int | None) -> PersonInfo | None:
        return next((one for one in self.people if one.id == id), None)


# Anybody's commands


class Introduce(Struct, frozen=True):
    """Join as a newcomer, or change one's name or face."""

    name: str
    face: str | None = None


class SitOut(Struct, frozen=True):
    """Leave a person out of future matches. The leader may say it of anybody."""

    person: int
    on: bool


class AskToLead(Struct, frozen=True):
    """Ask the leader for the lead."""


class AskForSeat(Struct, frozen=True):
    """As a newcomer, ask the host for the seat of the person that one is."""

    person: int


class TakeSeat(Struct, frozen=True):
    """As a newcomer whom the host has given their seat, go on as that person."""


# The leader's


class AnswerRequest(Struct, frozen=True):
    """Answer a request to lead."""

    person: int
    yes: bool


class Choose(Struct, frozen=True):
    """Choose the next game."""

    game: Lineup  # its players are not looked at


class KeepRules(Struct, frozen=True):
    """Save a rule set, and choose it for the next game. A guest's is kept with the room."""

    rule_set: RuleSet


class RenameRules(Struct, frozen=True):
    """Rename a saved rule set."""

    rule_set: RuleSet
    name: str


class DeleteRules(Struct, frozen=True):
    """Delete a saved rule set."""

    rule_set: RuleSet


class SetHand(Struct, frozen=True):
    """Set the number of cards that one person is dealt."""

    person: int
    size: int | None  # None: as the rules say


class SetOptions(Struct, frozen=True):
    """Allow hints or not, and set the turn limit."""

    hints: bool
    turn_limit: int | None


class AddBot(Struct, frozen=True):
    """Add a bot to the matches to come."""

    level: str


class SetLevel(Struct, frozen=True):
    """Change a bot's level."""

    bot: int
    level: str


class MoveSeat(Struct, frozen=True):
    """Move somebody in the order of the seats."""

    person: int
    to: int  # the place in the order


class Remove(Struct, frozen=True):
    """Remove a person or a bot from the room."""

    person: int


class Start(Struct, frozen=True):
    """Start the next match."""

    rematch: bool = False  # the game that has just been played, whatever is chosen


class PutAside(Struct, frozen=True):
    """Put the match at the table aside for another time."""


class TakeUp(Struct, frozen=True):
    """Go on with a match that was put aside."""

    key: str


class Discard(Struct, frozen=True):
    """Take a match off the list of those put aside. Its save stays with the host."""

    key: str


class Mind(Struct, frozen=True):
    """A bot plays an absent person's seat until they come back."""

    seat: int


class GiveSeat(Struct, frozen=True):
    """Give a seat in the match at the table to a person."""

    seat: int
    person: int


class SetDoor(Struct, frozen=True):
    """Let new people join, or not."""

    is_open: bool


# The host's


class NewCode(Struct, frozen=True):
    """Replace a code, so that the old invitation stops working."""

    whose: int | Door


class AnswerClaim(Struct, frozen=True):
    """Give a newcomer the seat that they have asked for, or not."""

    person: int
    yes: bool


class TakeUpSave(Struct, frozen=True):
    """Bring one of the host's saved matches to the table."""

    path: Path


class AtKeyboard(Struct, frozen=True):
    """Have somebody play at the host's keyboard, or as a guest. A new name is a new person."""

    name: str
    on: bool = True


ForTheHost = NewCode | AnswerClaim | TakeUpSave | AtKeyboard
ForTheRuleSets = KeepRules | RenameRules | DeleteRules
ForThePlan = Choose | SetHand | SetOptions | AddBot | SetLevel | MoveSeat
ForTheMatch = Start | PutAside | TakeUp | Discard | Mind | GiveSeat
ForTheLeader = ForTheRuleSets | ForThePlan | ForTheMatch | AnswerRequest | Remove | SetDoor
RoomCommand = Introduce | SitOut | AskToLead | AskForSeat | TakeSeat | ForTheLeader | ForTheHost


class RoomConnection(Protocol):
    """One front end's connection to a room."""

    def snapshot(self) -> RoomSnapshot: ...

    def snapshots(self) -> AsyncIterator[RoomSnapshot]:
        """The present one first; until the front end leaves, or the room sends it away."""

    def send(self, command: RoomCommand | Refusal) -> Refusal | None:
        """Carry out a command, or return why not. A Refusal in its place comes straight back."""

    def table(self) -> Connection | None:
        """The same one for as long as the match and the seat are; the room ends the old."""

    def leave(self, how: Ending = "left") -> None: ...
