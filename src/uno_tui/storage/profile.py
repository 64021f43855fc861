"""The profile: the people who share this computer, and who is who in the saves.

A person is known by an id. That of a name which is typed here, or found in a save from before
there were ids, is made from the name and this home's own random `home`. So Bo is the same person
at every table here, and is not the Bo of another computer.
"""

import hashlib
import re
from collections.abc import Sequence
from functools import cached_property
from typing import Protocol, Self

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.setup import PERSON, PersonId, Player, check_new_names
from uno_tui.core.shown_text import NAME_CELLS, check_text, name_key
from uno_tui.language import nphrase, phrase
from uno_tui.text.cast import own_face

MOST_MEMBERS = 10
_MOST_FACES = 200  # of visitors; any more get theirs from their name alone
# It stands for bytes that could not be read, so a file that holds it is refused.
_UNREADABLE_LETTER = "\ufffd"
_STAND_IN = re.compile(r"guest|player \d+")  # names that are nobody's own


class Seated(Protocol):
    """Whoever has a seat, in a match, on a score sheet or in a summary."""

    @property
    def name(self) -> str: ...
    @property
    def bot(self) -> str | None: ...
    @property
    def person(self) -> str | None: ...


class Housemate(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One more person who plays at this computer."""

    name: str
    face: str | None = None


class SamePerson(Struct, frozen=True):
    """One answer to the question whether two entries in Records are the same person."""

    kept: str
    other: str


class Profile(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, dict=True):
    """Everything in profile.toml. `name`, `face` and `id` are those of the first person."""

    name: str | None = None
    face: str | None = None
    merged: tuple[tuple[str, ...], ...] = ()  # each is the names of one person
    id: PersonId | None = None
    home: str = ""
    playing: PersonId | None = None  # unless it is the first person
    same: tuple[tuple[PersonId, PersonId], ...] = ()
    people: dict[PersonId, Housemate] = {}
    faces: dict[PersonId, str] = {}  # of visitors

    # The household

    @cached_property
    def members(self) -> list[Player]:
        """The people of this computer, each with a face and an id."""
        first = Housemate(self.name or PERSON, self.face)
        everybody = {self.id or self.id_of_name(first.name): first, **self.people}
        return [
            Player(one.name, face=one.face or own_face(one.name), person=id)
            for id, one in everybody.items()
        ]

    @property
    def me(self) -> Player:
        """The member who is playing."""
        return next((one for one in self.members if one.person == self.playing), self.members[0])

    @property
    def names(self) -> list[str]:
        """What the members' names are compared by."""
        return [name_key(member.name) for member in self.members]

    def member(self, seat: Seated) -> Player | None:
        """Return the member who has a seat, if it is one of them."""
        if seat.bot:
            return None
        person = self.person(seat)
        return next((one for one in self.members if self.person(one) == person), None)

    def is_me(self, seat: Seated) -> bool:
        return not seat.bot and self.person(seat) == self.person(self.me)

    def own_file(self, stem: str, member: Player) -> str:
        """Name one of a member's own files, such as their streak."""
        return f"{stem}.json" if member == self.members[0] else f"{stem}-{member.person}.json"

    def settled(self, home: str) -> Self:
        """Give a profile its ids, unless it has them."""
        profile = replace(self, home=self.home or home)
        return replace(profile, id=profile.members[0].person)

    def renamed(self, name: str, face: str | None) -> Self:
        """Change the name and face of whoever is playing. With no name, they are "You"."""
        if self.playing in self.people:
            changed = {str(self.playing): Housemate(name, face)}
            return replace(self, people=self.people | changed)
        return replace(self, name=name if name not in ("", PERSON) else None, face=face)

    def with_member(self, name: str, face: str | None) -> Self:
        """Add a person, who then plays. What was played here under that name is theirs."""
        check_new_names([*(one.name for one in self.members), name])
        id = self.id_of_typed(name)
        return replace(self, people=self.people | {id: Housemate(name, face)}, playing=id)

    def without_member(self, id: str) -> Self:
        others = {other: one for other, one in self.people.items() if other != id}
        return replace(self, people=others, playing=None if self.playing == id else self.playing)

    # Who is who

    def id_of_name(self, name: str) -> str:
        """Return the id of a seat that has only a name."""
        return hashlib.sha256(f"{self.home} {name_key(name)}".encode()).hexdigest()[:16]

    def id_of_typed(self, name: str) -> str:
        """Return the id of whoever is given this name at this keyboard."""
        for member in self.members:
            if name_key(member.name) == name_key(name):
                return self.id_of(member)
        id = self.id_of_name(name)
        was_a_members_name = any(member.person == id for member in self.members)
        return self.id_of_name(f"another {name}") if was_a_members_name and name != PERSON else id

    def id_of(self, seat: Seated) -> str:
        return seat.person or self.id_of_name(seat.name)

    def person(self, seat: Seated) -> str:
        """Return the one id that stands for a seat's person, and for all who are the same."""
        return self.standing_for(self.id_of(seat))

    def standing_for(self, id: str) -> str:
        """Return the one id that stands for this id, and for all that are the same person."""
        return _root(self._kept_for, id)

    @cached_property
    def answers(self) -> list[SamePerson]:
        """Every pair that has been said to be one person, by name or by id."""
        by_name = [
            SamePerson(self.id_of_name(group[0]), self.id_of_name(name))
            for group in self.merged
            for name in group[1:]
        ]
        return [*by_name, *(SamePerson(*pair) for pair in self.same)]

    @cached_property
    def _kept_for(self) -> dict[str, str]:
        kept_for: dict[str, str] = {}
        for answer in self.answers:
            kept, other = _root(kept_for, answer.kept), _root(kept_for, answer.other)
            if kept != other:
                kept_for[other] = kept
        return kept_for

    def with_answer(self, answer: SamePerson) -> Self:
        """Count two people as one. Raises SetupError for two members of the household."""
        both = {self.standing_for(answer.kept), self.standing_for(answer.other)}
        if len(both) == 1:
            return self
        if both <= {self.person(member) for member in self.members}:
            raise SetupError(phrase("both are players of this computer; remove one of them first"))
        return replace(self, same=(*self.same, (answer.kept, answer.other)))

    def without_answer(self, answer: SamePerson) -> Self:
        """Take one answer back, and leave the others."""

        def stands(first: str, name: str) -> bool:
            return SamePerson(self.id_of_name(first), self.id_of_name(name)) != answer

        groups = (tuple(name for name in one if stands(one[0], name)) for one in self.merged)
        return replace(
            self,
            merged=tuple(group for group in groups if len(group) > 1),
            same=tuple(pair for pair in self.same if SamePerson(*pair) != answer),
        )

    # Players

    def identified(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """Give each person their id and their face."""
        return tuple(map(self._identified, players))

    def _identified(self, player: Player) -> Player:
        if player.bot or player.person or _STAND_IN.fullmatch(name_key(player.name)):
            return player
        player = replace(player, person=self.id_of_typed(player.name))
        member = self.member(player)
        face = member.face if member else player.face or self.faces.get(self.person(player))
        return replace(player, face=face)

    def with_faces_for(self, players: Sequence[Player], little_ones: bool) -> Self:
        """Give each new visitor a face that nobody has here, to keep from now on."""
        faces = dict(self.faces)
        for player in self.identified(players):
            if player.person and not player.face and len(faces) < _MOST_FACES:
                taken = {*faces.values(), *(member.face for member in self.members)}
                faces.setdefault(self.person(player), own_face(player.name, taken, little_ones))
        return replace(self, faces=faces)

    def check(self) -> None:
        """Raise SetupError if a name or a face cannot be shown, or a name is there twice."""
        if len(self.people) >= MOST_MEMBERS:
            raise SetupError(
                nphrase(
                    "a computer has {count} player at most",
                    "a computer has {count} players at most",
                    MOST_MEMBERS,
                )
            )
        names = [self.name or PERSON, *(one.name for one in self.people.values())]
        check_new_names(names)
        if self.people and name_key(PERSON) in map(name_key, names):
            raise SetupError(phrase("where several people play, each needs a name"))
        chosen = [self.face, *(one.face for one in self.people.values()), *self.faces.values()]
        faces = [face for face in chosen if face is not None]
        for face in faces:
            check_text(face, "face", NAME_CELLS)
        seen = set()
        for name in (name for group in self.merged for name in group):
            check_text(name, "name", NAME_CELLS)
            if name_key(name) in seen:
                raise SetupError(phrase("{name} is merged twice", name=quoted(name)))
            seen.add(name_key(name))
        if _UNREADABLE_LETTER in "".join([*names, *faces, *seen]):
            raise SetupError(phrase("a name holds a letter that could not be read"))


def _root(kept_for: dict[str, str], id: str) -> str:
    while id in kept_for:
        id = kept_for[id]
    return id
