"""Practice: positions where a player once went wrong. It opens no table, and writes no save."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from uno_tui.bots.findings import HabitId, Mistake, Slip
from uno_tui.language import phrase
from uno_tui.storage import savefile
from uno_tui.storage.judged import Judgements, is_to_be_judged
from uno_tui.storage.library import Entry, Library
from uno_tui.storage.profile import Profile
from uno_tui.storage.store import MEGABYTE, Json, Store
from uno_tui.storage.summary import SeatSummary, Summary
from uno_tui.table.progress import LATELY, Progress, progress
from uno_tui.table.protocol import Replayed, Viewpoint
from uno_tui.table.replay import Replay
from uno_tui.text.names import Names

POSITIONS_PER_SITTING = 8  # the most positions that are served at a time


@dataclass(frozen=True)
class Puzzle:
    """A position in a save at which the player went wrong."""

    entry: Entry
    path: Path
    seat: int
    slip: Slip

    @property
    def key(self) -> str:
        """The name under which release 1.2 kept an answer to it."""
        return f"{self.entry.file} {self.slip.index}"

    @cached_property
    def replayed(self) -> Replayed:
        """The table as it was before the slip. Raises SaveError."""
        return Replay(savefile.load(self.path)).replay(Viewpoint(self.slip.index, self.seat))

    @property
    def mistake(self) -> Mistake:
        """The slip, worded for the reader. Raises SaveError."""
        from uno_tui.bots.mistakes import worded_again  # NumPy comes with it

        now = self.replayed
        return worded_again(self.slip, now.view, Names.of(now.outline.sheet, self.seat))


class Practice:
    """The practice of whoever is playing. `choose` fills `due`, and `answer` works through it."""

    def __init__(self, library: Library, profile: Profile) -> None:
        self._library = library
        self._profile = profile
        self._solved = Store[dict[str, bool]](
            library.folders.data / profile.own_file("practice", profile.me),
            Json(dict[str, bool]),
            default={},
            if_deleted=phrase("the positions that you have solved then come back"),
            limit=16 * MEGABYTE,
            takes_turns=True,
        )
        self._judged = Judgements(library)
        self._missed_now: set[str] = set()
        self._own: list[tuple[Entry, int]] = []  # each a match and a holder, the latest first
        self.due: list[Puzzle] = []

    @property
    def fault(self) -> str:
        """Why answers are not kept, or a save was not judged; "" if all is well."""
        return " ".join([self._solved.warning, *self._judged.faults[:1]]).strip()

    async def gather(self, entries: Sequence[Entry]) -> None:
        """Judge the player's last matches, and choose positions of their costliest habit.

        It judges no more saves than that takes.
        """
        self._own = [
            (entry, holder)
            for entry in entries
            if entry.summary and is_to_be_judged(entry)
            for holder in self._own_holders(entry.summary)
        ]
        async for _ in self._judged.judge(entries):
            self.choose(None)
            are_judged = all(self._judged.of(entry) for entry, _ in self._own[:LATELY])
            if len(self.due) == POSITIONS_PER_SITTING and are_judged:
                return

    @property
    def progress(self) -> Progress:
        return progress(
            [(one, holder) for entry, holder in self._own if (one := self._judged.of(entry))]
        )

    @property
    def latest(self) -> tuple[Entry, int] | None:
        """The player's last finished match, and their place among its holders."""
        return self._own[0] if self._own else None

    def choose(self, habit: HabitId | None) -> None:
        """Begin a sitting with the positions of a habit, or else of the costliest, and then others.

        Among each, the latest match's come first, and then those that were missed before.
        """
        habit = habit or next((one.id for one in self.progress.habits), None)
        entries = list({entry.file: entry for entry, _ in self._own}.values())
        unsolved = self._unsolved(entries, self._solved.read())
        unsolved.sort(key=lambda puzzle: puzzle.slip.habit != habit)
        self.due, self._missed_now = unsolved[:POSITIONS_PER_SITTING], set()

    def _unsolved(self, entries: Sequence[Entry], answers: dict[str, bool]) -> list[Puzzle]:
        """List each position that is not solved once, in however many matches it came up."""
        twins: dict[str, list[Puzzle]] = defaultdict(list)
        for entry in entries:
            for puzzle in self._puzzles_in(entry):
                twins[puzzle.slip.position].append(puzzle)
        unsolved, missed = [], set()
        for position, same in twins.items():
            given = [answers[key] for key in (position, *(p.key for p in same)) if key in answers]
            if not any(given):
                unsolved.append(same[0])
            if given:
                missed.add(position)
        return sorted(
            unsolved, key=lambda one: (one.entry != entries[0], one.slip.position not in missed)
        )

    def answer(self, is_good: bool) -> None:
        """Record the answer to the first position due. A missed one comes back, now and later."""
        puzzle = self.due.pop(0)
        if (position := puzzle.slip.position) not in self._missed_now:
            self._solved.update(lambda solved: solved | {position: is_good})
            if not is_good:
                self._missed_now.add(position)
                self.due.append(puzzle)

    def _puzzles_in(self, entry: Entry) -> list[Puzzle]:
        found = self._judged.of(entry)
        if not (found and found.slips and entry.summary):
            return []
        return [
            Puzzle(entry, self._library.path(entry), entry.summary.holders[holder].seat, slip)
            for holder in self._own_holders(entry.summary)
            for slip in found.slips[holder]
        ]

    def _own_holders(self, summary: Summary) -> list[int]:
        """Find the player among the holders of a match."""
        people = {n: one for n, one in enumerate(summary.holders) if not one.bot}
        is_alone = sum(not seat.bot for seat in summary.seats) == 1
        return [
            number
            for number, one in people.items()
            if self._profile.is_me(one)
            or (is_alone and number == one.seat and self._could_be_me(one))
        ]

    def _could_be_me(self, alone: SeatSummary) -> bool:
        """Whether somebody who played alone here, under another name, is taken for the player."""
        profile = self._profile
        if profile.member(alone) or profile.me != profile.members[0]:
            return False
        is_typed_here = alone.person == profile.id_of_typed(alone.name)
        return not alone.person or (is_typed_here and not profile.people)
