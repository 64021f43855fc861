"""Everybody who appears in the saves, and what each of them is called in Records."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from uno_tui.core.setup import PERSON
from uno_tui.core.shown_text import name_key
from uno_tui.language import phrase, tr, translated
from uno_tui.storage.profile import Profile, SamePerson
from uno_tui.storage.summary import SeatSummary, Summary
from uno_tui.text.names import shown_name

_STRANGER = phrase("Somebody else")  # who was "You" at another computer


class RecordKey(NamedTuple):
    """Whose record a seat counts for: a person's by their id, or a level's."""

    id: str
    is_bot: bool


class Roster:
    """The people of some matches. Two who have the same name are shown with a number."""

    def __init__(self, summaries: Iterable[Summary], profile: Profile) -> None:
        """Take the summaries with the latest first, as a person is shown by their latest name."""
        self._profile = profile
        self._own_names = {profile.id_of(member): member.name for member in profile.members}
        self._shown: dict[str, str] = {}
        self._times_shown: Counter[str] = Counter()
        self._ids_of_names: dict[str, str] = {}
        for member in profile.members if profile.name else ():
            self._show(profile.person(member), member.name)
        for name in (name for group in profile.merged for name in group):
            self._own_names.setdefault(profile.id_of_name(name), name)
        holders = [one for summary in summaries for one in summary.holders if not one.bot]
        for holder in holders:
            is_a_stranger = holder.name == PERSON and self._id(holder) != profile.id_of_name(PERSON)
            self._own_names.setdefault(
                self._id(holder), str(_STRANGER) if is_a_stranger else holder.name
            )
        # The oldest first, so that nobody's number changes when a namesake comes.
        for holder in reversed(holders):
            person = profile.standing_for(self._id(holder))
            self._show(person, self._own_names.get(person) or self._own_names[self._id(holder)])

    def keys(self, summary: Summary) -> list[RecordKey]:
        """Say whose record each holder counts for. Two who sat side by side were two people."""
        ids = [one.bot or self._id(one) for one in summary.holders]
        people = list(map(self._profile.standing_for, ids))
        seated = people[: len(summary.seats)]
        return [
            RecordKey(id if seated.count(person) > 1 else person, bool(holder.bot))
            for holder, id, person in zip(summary.holders, ids, people, strict=True)
        ]

    def name(self, key: RecordKey) -> str:
        if key.is_bot:
            return tr("{level} bots", level=translated(key.id, "level"))
        return self._shown.get(key.id) or self._own_names[key.id]

    def answers_about(self, key: RecordKey) -> dict[SamePerson, tuple[str, str]]:
        """Return the answers that make up a person, each with the names of its two entries."""
        names, stranger = self._own_names, str(_STRANGER)
        return {
            answer: (names.get(answer.kept, stranger), names.get(answer.other, stranger))
            for answer in self._profile.answers
            if self._profile.standing_for(answer.kept) == key.id
        }

    def _id(self, holder: SeatSummary) -> str:
        if holder.person:
            return holder.person
        if holder.name not in self._ids_of_names:
            self._ids_of_names[holder.name] = self._profile.id_of_name(holder.name)
        return self._ids_of_names[holder.name]

    def _show(self, person: str, name: str) -> None:
        if person not in self._shown:
            self._times_shown[name_key(name)] += 1
            number = self._times_shown[name_key(name)]
            self._shown[person] = name if number == 1 else f"{shown_name(name)} ({number})"
