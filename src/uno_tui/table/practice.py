"""Practice: positions where a player once went wrong. It opens no table, and writes no save."""

from collections.abc import Sequence

from msgspec import Struct

from uno_tui.bots.findings import Mistake
from uno_tui.core.setup import name_key
from uno_tui.storage import savefile
from uno_tui.storage.judged import Judgements
from uno_tui.storage.library import Entry, Library
from uno_tui.storage.profile import Profile
from uno_tui.storage.store import MEGABYTE, Json, Store
from uno_tui.storage.summary import Summary
from uno_tui.table.lineup import PERSON
from uno_tui.table.protocol import Replayed, Viewpoint
from uno_tui.table.replay import Replay

POSITIONS_PER_SITTING = 8  # the most positions that are served at a time


class Puzzle(Struct, frozen=True):
    """A position in a save at which the player went wrong."""

    entry: Entry
    seat: int
    mistake: Mistake

    @property
    def key(self) -> str:
        """The position's name in practice.json."""
        return f"{self.entry.file} {self.mistake.index}"


class Practice:
    """One sitting of practice. `gather` fills `due`, and `answer` works through it."""

    def __init__(self, library: Library, profile: Profile) -> None:
        self._library = library
        self._own_names = set(map(name_key, profile.names_of(profile.name or PERSON)))
        self._solved = Store[dict[str, bool]](
            library.folders.data / "practice.json",
            Json(dict[str, bool]),
            default={},
            if_deleted="the positions that you have solved then come back",
            limit=16 * MEGABYTE,
            takes_turns=True,
        )
        self._judged = Judgements(library)
        self._missed_now: set[str] = set()
        self.due: list[Puzzle] = []

    @property
    def fault(self) -> str:
        """Why answers are not kept, or a save was not judged; "" if all is well."""
        return " ".join([self._solved.warning, *self._judged.faults[:1]]).strip()

    async def gather(self, entries: Sequence[Entry]) -> None:
        """Choose the positions, those missed before first. It judges no more saves than needed."""
        own = [entry for entry in entries if entry.summary and self._seats(entry.summary)]
        solved = self._solved.read()
        async for _ in self._judged.judge(entries):
            puzzles = (puzzle for entry in own for puzzle in self._puzzles_in(entry))
            unsolved = [puzzle for puzzle in puzzles if not solved.get(puzzle.key)]
            missed_first = sorted(unsolved, key=lambda puzzle: puzzle.key not in solved)
            self.due = missed_first[:POSITIONS_PER_SITTING]
            if len(self.due) == POSITIONS_PER_SITTING:
                return

    def position(self, puzzle: Puzzle) -> Replayed:
        """Return the table as it was before the mistake. Raises SaveError."""
        replay = Replay(savefile.load(self._library.path(puzzle.entry)))
        return replay.replay(Viewpoint(puzzle.mistake.index, puzzle.seat))

    def answer(self, is_good: bool) -> None:
        """Record the answer to the first position due. A missed one comes back, now and later."""
        puzzle = self.due.pop(0)
        if puzzle.key not in self._missed_now:
            self._solved.update(lambda solved: solved | {puzzle.key: is_good})
            if not is_good:
                self._missed_now.add(puzzle.key)
                self.due.append(puzzle)

    def _puzzles_in(self, entry: Entry) -> list[Puzzle]:
        found = self._judged.of(entry)
        if not (found and found.mistakes and entry.summary):
            return []
        return [
            Puzzle(entry, seat, mistake)
            for seat in self._seats(entry.summary)
            for mistake in found.mistakes[seat]
        ]

    def _seats(self, summary: Summary) -> list[int]:
        """Find the player's seat: the only person's, or else the one with the owner's name."""
        people = {n: name_key(seat.name) for n, seat in enumerate(summary.seats) if not seat.bot}
        return [n for n, key in people.items() if len(people) == 1 or key in self._own_names]
