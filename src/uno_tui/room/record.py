"""What a room keeps from one week to the next. docs/friends.md describes it."""

import hashlib
import secrets
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from uno_tui.bots.levels import LEVELS
from uno_tui.core.errors import SetupError
from uno_tui.core.match import Match
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.setup import TITLE_CELLS, PersonId, Player
from uno_tui.core.shown_text import NAME_CELLS, check_text
from uno_tui.language import nphrase, phrase
from uno_tui.room.codes import could_be_a_code, new_code
from uno_tui.room.protocol import Standing, Tally
from uno_tui.storage.times import timestamp
from uno_tui.table.lineup import Lineup

VERSION = 2
LONGEST_TURN = 10**7  # seconds
MOST_PEOPLE = 20


class Person(Struct, kw_only=True, omit_defaults=True):
    """A person, or a bot that is to play."""

    id: int
    name: str
    identity: PersonId | None = None  # who they are in saves; `id` is only the room's
    face: str | None = None
    bot: str | None = None
    code: str = ""  # a bot has none
    is_local: bool = False  # at the host's keyboard, and so the code lets nobody in
    sits_out: bool = False
    hand: int | None = None  # a size of their own
    tonight: Tally = Tally()
    in_all: Tally = Tally()

    @property
    def player(self) -> Player:
        return Player(self.name, self.bot, face=self.face, hand=self.hand, person=self.identity)


class RoomMatch(Struct, kw_only=True, omit_defaults=True):
    """A match, and whose each seat is."""

    key: str
    save: str  # a name in the folder of saves, or a whole path
    standing: Standing | None = None
    seats: list[int | None]  # None for a bot's; the id of one who was removed stays until a deal
    minded: set[int] = set()
    successors: dict[int, int] = {}  # by seat: who gets it at the next deal
    counts: bool = True  # for the tally: not if it is in there, or came to the table finished
    winners: tuple[int, ...] = ()  # seats; kept here so that the tally does not need the save


class RoomRecord(Struct, kw_only=True):
    """A room as it is kept in its file."""

    version: int = VERSION
    name: str
    is_private: bool = False  # one keyboard's own: it has no door, and is never written
    is_named: bool = True  # else it was made for one match, and `--resume` opens it
    join_code: str = field(default_factory=new_code)
    watch_code: str = field(default_factory=new_code)
    door_is_open: bool = True
    people: list[Person] = []  # in the order of their seats
    last_id: int = 0
    host: int | None = None  # the person whose keyboard it is
    leader: int | None = None  # where there is no host; another stands in while they are away
    game: Lineup = field(default_factory=lambda: replace(Lineup.usual(), players=()))
    rule_sets: list[RuleSet] = []  # that guests have made
    hints: bool = False
    turn_limit: Annotated[int, Meta(ge=1, le=LONGEST_TURN)] | None = None
    match: RoomMatch | None = None
    aside: list[RoomMatch] = []
    counted: list[str] = []  # the keys of the latest matches in the tally
    last_played: float = 0.0  # seconds since 1970; 0 between evenings

    @property
    def matches(self) -> list[RoomMatch]:
        """The match at the table, if there is one, and then those put aside."""
        return [self.match, *self.aside] if self.match else [*self.aside]

    def person(self, id: int | None) -> Person | None:
        return next((one for one in self.people if one.id == id), None)

    def check_space_for(self, newcomers: int) -> None:
        """Raise SetupError if so many more people would be too many."""
        if newcomers and sum(not one.bot for one in self.people) + newcomers > MOST_PEOPLE:
            raise SetupError(
                nphrase(
                    "the room is full: it holds {count} person, and its leader can remove some",
                    "the room is full: it holds {count} people, and its leader can remove some",
                    MOST_PEOPLE,
                )
            )

    def add(self, player: Player) -> Person:
        """Enter a person or a bot. Somebody with no id is a new person.

        Raises SetupError if the room is full.
        """
        self.check_space_for(0 if player.bot else 1)
        self.last_id += 1
        person = Person(
            id=self.last_id, name=player.name, face=player.face, bot=player.bot, hand=player.hand
        )
        if not player.bot:
            person.code = new_code()
            person.identity = player.person or secrets.token_hex(8)
        self.people.append(person)
        return person

    def remove(self, person: Person) -> None:
        """Take a person or a bot out. A bot's seats stay a bot's, so they lose its id."""
        self.people.remove(person)
        if person.bot:
            for room_match in self.matches:
                room_match.seats = [None if id == person.id else id for id in room_match.seats]

    def check(self) -> None:
        """Raise SetupError if a record that has been read is damaged."""
        check_text(self.name, "room's name", TITLE_CELLS)
        self.game.check_rule_sets()
        for rule_set in self.rule_sets:
            rule_set.checked()
        codes = [self.join_code, self.watch_code, *(p.code for p in self.people if not p.bot)]
        if not all(map(could_be_a_code, codes)) or len({*codes}) < len(codes):
            raise SetupError(phrase("a code in it is damaged"))
        ids = [person.id for person in self.people]
        if len({*ids}) < len(ids) or max(ids, default=0) > self.last_id:
            raise SetupError(phrase("two people in it have one id"))
        for person in self.people:
            check_text(person.name, "name", NAME_CELLS)
            if person.bot not in (None, *LEVELS):
                raise SetupError(phrase("a bot in it has no known level"))
        for room_match in self.matches:
            if standing := room_match.standing:
                check_text(standing.edition, "game's title", TITLE_CELLS)
                for name in standing.names:
                    check_text(name, "name", NAME_CELLS)
                if len(standing.names) != len(standing.scores):
                    raise SetupError(phrase("a match in it lacks a score"))


def standing_of(match: Match) -> Standing:
    history = match.history
    played = timestamp(history.steps[-1].time or match.notes.created)
    return Standing(
        edition=match.edition.title,
        round=history.state.round,
        names=tuple(player.name for player in match.players),
        scores=history.state.scores,
        played=played - played % 60,  # else each move would write the room's file
    )


def key_of(match: Match) -> str:
    """Return what a room knows a match by. Unlike its file's name, that never changes."""
    return key_from(match.seed, match.notes.created)


def key_from(seed: int, created: str | None) -> str:
    return hashlib.sha256(f"{seed} {created}".encode()).hexdigest()[:20]
