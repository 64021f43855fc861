"""The log of a match and a place in it. Loading, undoing and replaying are all one fold."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from uno_tui.core import events as ev
from uno_tui.core.holders import Handover
from uno_tui.core.state import State, evolve

# A copy of the state this often keeps going back as quick in a long match as in a short one.
CHECKPOINT_EVERY = 64

_SHOWING_HANDS = (ev.Dealt, ev.Challenged, ev.HandsChanged, ev.HandsShuffled, ev.RoundWon)

# Exports show a time as it was written, so it must be harmless to print.
Timestamp = Annotated[str, Meta(pattern=r"\A[ -~]{0,64}\Z")]


class Retry(Struct, frozen=True, gc=False):
    """A seat's next so many turns in a round are second tries: an undo has shown it cards."""

    round: ev.Count
    seat: ev.Seat
    turns: ev.Count


class Step(Struct, kw_only=True, omit_defaults=True, gc=False, tag_field="line", tag="move"):
    """One move with all of its events: a line of a save. Step 0 is the first deal."""

    seat: ev.Seat
    move: str
    time: Timestamp | None = None  # stamped by whoever writes it down
    by_bot: bool = False  # for a person, who was away or out of time
    hinted: bool = False  # the coach was asked first
    retries: tuple[Retry, ...] = ()  # from this move on, which replaced some that were undone
    events: tuple[ev.Event, ...]

    @property
    def is_a_turn(self) -> bool:
        return self.move not in ("deal", "catch", "uno")

    def shows_cards_to(self, seat: int) -> bool:
        """Whether the seat saw a card through it that had been hidden from it."""
        return any(
            isinstance(event, _SHOWING_HANDS)
            or (isinstance(event, ev.Drew) and event.seat == seat)
            or (isinstance(event, ev.Played) and event.seat != seat)
            for event in self.events
        )


class History:
    """The steps of a match, the place that it has reached, and the state there."""

    def __init__(self, empty: State) -> None:
        self.state = empty
        self.steps: list[Step] = []  # those past `at` can be redone
        self.at = -1
        self.round_starts: list[int] = []  # the step that dealt each round
        self.handovers: list[Handover] = []  # in order
        self._checkpoints: list[State] = []

    def record(self, step: Step) -> None:
        """Log a step that `state` has just folded, in place of any that could be redone."""
        if self.at + 1 < len(self.steps):
            step.retries = self._retries()
            self.drop_redo()
        self.at = at = self.at + 1
        self.steps.append(step)
        if self.state.round > len(self.round_starts):
            self.round_starts.append(at)
        if not at % CHECKPOINT_EVERY:
            self._checkpoints.append(self.state.copy())

    def _retries(self) -> tuple[Retry, ...]:
        """Count each seat's undone turns, up to the last undone move that showed it cards."""
        turns: Counter[tuple[int, int]] = Counter()  # by round and seat
        again: Counter[tuple[int, int]] = Counter()
        for index in range(self.at + 1, len(self.steps)):
            step, number = self.steps[index], self.round_at(index)
            for earlier in step.retries:  # what an earlier undo showed is still known
                key = earlier.round, earlier.seat
                again[key] = max(again[key], turns[key] + earlier.turns)
            turns[number, step.seat] += step.is_a_turn
            for seat in filter(step.shows_cards_to, range(len(self.state.hands))):
                again[number, seat] = max(again[number, seat], turns[number, seat])
        return tuple(Retry(*key, count) for key, count in sorted(again.items()) if count)

    def drop_redo(self) -> None:
        del self.steps[self.at + 1 :]
        del self._checkpoints[self.at // CHECKPOINT_EVERY + 1 :]
        del self.round_starts[self.round_at(self.at) :]
        self.handovers = [replace(one, until=min(one.until, self.at)) for one in self.handovers]

    def go_to(self, index: int) -> None:
        if not 0 <= index < len(self.steps):
            raise IndexError(f"there is no move {index}")
        checkpoint, past = divmod(index, CHECKPOINT_EVERY)
        if not index - past <= self.at <= index:
            self.state, self.at = self._checkpoints[checkpoint].copy(), index - past
        for step in self.steps[self.at + 1 : index + 1]:
            for event in step.events:
                evolve(self.state, event)
        self.at = index

    def round_at(self, index: int) -> int:
        return bisect_right(self.round_starts, index)

    def steps_of(self, round_number: int) -> range:
        """Return the indexes of a round's deal and moves, those that could be redone too."""
        starts = self.round_starts
        end = starts[round_number] if round_number < len(starts) else len(self.steps)
        return range(starts[round_number - 1], end)

    def steps_after(self, index: int) -> Sequence[Step]:
        """Return the moves that going back to move `index` would take back."""
        return self.steps[index + 1 : self.at + 1]

    def rounds_played(self) -> list[list[Step]]:
        """Return the steps up to the present one, round by round."""
        spans = map(self.steps_of, range(1, self.state.round + 1))
        return [self.steps[span.start : min(span.stop, self.at + 1)] for span in spans]

    def copy(self) -> "History":
        twin = History(self.state.copy())
        twin.steps, twin.at = self.steps[:], self.at
        twin.round_starts, twin._checkpoints = self.round_starts[:], self._checkpoints[:]
        twin.handovers = self.handovers[:]
        return twin
