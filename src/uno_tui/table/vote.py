"""The question of an undo or a redo: who must agree, until when, and how often it may be put."""

from collections import Counter

from msgspec import Struct

from uno_tui.core.errors import IllegalMove
from uno_tui.core.match import Match
from uno_tui.table import undo
from uno_tui.table.pacing import people_of
from uno_tui.table.presence import Presence
from uno_tui.text.names import Names
from uno_tui.text.undo import describe_undo

TIME_TO_ANSWER = 30.0  # seconds
MOST_ASKINGS = 2  # of one question, so that one that was called off by mistake can be put again


class Proposal(Struct, kw_only=True):
    """An open question. Nothing but a yes takes a seat off `awaited`."""

    number: int  # the revision at which it was put
    index: int  # of the move to go to
    is_redo: bool
    askers: list[int]
    awaited: set[int]
    lapses_at: float | None  # None where it keeps nobody else waiting

    def question(self, match: Match, names: Names, voices: list[int]) -> str:
        """Word the question for the front end that answers for `voices`."""
        history = match.history
        if self.is_redo:
            asked = "Redo what was taken back?"
            wish = "to redo what was taken back"
        else:
            seat = history.steps[self.index + 1].seat
            whose = names.whose(seat)
            theirs = "their" if seat in self.askers else whose
            asked = f"Take back {whose} last move?"
            wish = f"to take back {theirs} last move"
            if undo.reopens_a_round(match, self.index):
                number = history.round_at(self.index)
                asked = f"Round {number} is finished. Undo {whose} last move in it?"
                wish += f" in round {number}, which is finished"
        if voices == self.askers:
            return asked
        return f"{names.together(self.askers, 'ask')} {wish}."

    def details(self, match: Match, names: Names) -> str:
        """Say which moves an undo takes back, and whether cards were seen. A redo has none."""
        if self.is_redo:
            return ""
        return describe_undo(match.history.steps_after(self.index), people_of(match), names)


class UndoRequests:
    """The questions that have been put to others since the last undo or redo.

    A question is known by who asks and the move that it goes to, so it is a new one once the
    asker has moved again.
    """

    def __init__(self) -> None:
        self._times: Counter[tuple[int, int]] = Counter()
        self._refused: set[tuple[int, int]] = set()

    def admit(self, asked: Proposal) -> None:
        """Count a question. Raises IllegalMove if it has been refused, or put too often."""
        if asked.awaited <= {*asked.askers}:
            return
        key, what = self._key(asked), "redo" if asked.is_redo else "undo"
        later = "" if asked.is_redo else ". You can ask again after your next move"
        if key in self._refused:
            raise IllegalMove(f"that {what} was not agreed to{later}")
        if self._times[key] >= MOST_ASKINGS:
            raise IllegalMove(f"you have asked for that {what} already{later}")
        self._times[key] += 1

    def refuse(self, asked: Proposal) -> None:
        self._refused.add(self._key(asked))

    @staticmethod
    def _key(asked: Proposal) -> tuple[int, int]:
        return asked.askers[0], asked.index


def propose(presence: Presence, askers: list[int], back: bool, number: int, now: float) -> Proposal:
    """Make the question of an undo, or if not `back` of a redo. Raises IllegalMove."""
    match = presence.saved.match
    if match.notes.undo == "off":
        raise IllegalMove("undo is off in this match")
    people = people_of(match)
    private = match.notes.little_ones or (len(people) == 1 and not presence.is_shared)
    if back:
        index = undo.undo_point(match, askers, private)
    else:
        index = undo.redo_point(match, people, private)
    if index is None or not askers:
        raise IllegalMove(f"there is nothing to {'undo' if back else 'redo'}")
    present, reopens = presence.present(), undo.reopens_a_round(match, index)
    if reopens:
        needed, why = presence.everybody(), "a finished round reopens only if everybody agrees"
    else:
        needed = presence.everybody() & undo.movers_after(match, index)
        why = "nobody's move is taken back without their yes"
    if away := sorted(needed - present - {*askers}):
        raise IllegalMove(f"{Names.of(match).together(away, 'are')} away, and {why}")
    awaited = (needed | present.intersection(people)) - {*askers}
    if not awaited and back and (reopens or match.notes.undo == "ask"):
        awaited = {*askers}
    return Proposal(
        number=number,
        index=index,
        is_redo=not back,
        askers=askers,
        awaited=awaited,
        lapses_at=now + TIME_TO_ANSWER if presence.is_shared else None,
    )
