"""The question of an undo or a redo: who must agree, and until when."""

from msgspec import Struct

from uno_tui.core.errors import IllegalMove
from uno_tui.core.match import Match
from uno_tui.table import undo
from uno_tui.table.pacing import people_of
from uno_tui.table.presence import Presence
from uno_tui.text.names import Names

TIME_TO_ANSWER = 30.0  # seconds


class Proposal(Struct, kw_only=True):
    """Nothing but a yes takes a seat off `awaited`."""

    number: int  # the revision at which it was put
    index: int  # of the move to go to
    askers: list[int]
    awaited: set[int]
    lapses_at: float | None  # None where it keeps nobody else waiting

    def question(self, match: Match, names: Names, voices: list[int]) -> str:
        history = match.history
        if self.index > history.at:
            asked = "Redo what was taken back? Everybody should agree."
        else:
            whose = names.whose(history.steps[self.index + 1].seat)
            asked = f"Take back {whose} last move? Everybody should agree."
            if undo.reopens_a_round(match, self.index):
                number = history.round_at(self.index)
                asked = f"Round {number} is finished. Undo {whose} last move in it?"
        return asked if voices == self.askers else f"{names.together(self.askers, 'ask')}: {asked}"


def propose(presence: Presence, askers: list[int], back: bool, number: int, now: float) -> Proposal:
    """Raises IllegalMove."""
    match = presence.game.match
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
    if reopens and (away := sorted(presence.everybody() - present - {*askers})):
        who = Names.of(match).together(away, "are")
        raise IllegalMove(f"{who} away, and a finished round reopens only if everybody agrees")
    awaited = (present if reopens else present.intersection(people)) - {*askers}
    if not awaited and back and (reopens or match.notes.undo == "ask"):
        awaited = {*askers}
    lapses_at = now + TIME_TO_ANSWER if presence.is_shared else None
    return Proposal(number=number, index=index, askers=askers, awaited=awaited, lapses_at=lapses_at)
