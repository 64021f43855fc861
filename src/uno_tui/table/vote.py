"""The question of an undo or a redo: who must agree, until when, and how often it may be put."""

from collections import Counter

from msgspec import Struct

from uno_tui.core.errors import IllegalMove
from uno_tui.core.match import Match
from uno_tui.language import Phrase, phrase, tr
from uno_tui.table import undo
from uno_tui.table.pacing import people_of
from uno_tui.table.presence import Presence
from uno_tui.text.names import Names, listing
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
        is_finished = undo.reopens_a_round(match, self.index)
        reopened = match.history.round_at(self.index) if is_finished else None
        if voices == self.askers:
            return self._to_the_askers(match, names, reopened)
        askers = [names.name(seat) for seat in self.askers]
        if len(askers) == 1:
            return self._wish_of_one(askers[0], reopened)
        return self._wish_of_several(listing(askers), reopened)

    def _to_the_askers(self, match: Match, names: Names, reopened: int | None) -> str:
        if self.is_redo:
            return tr("Redo what was taken back?")
        seat = match.history.steps[self.index + 1].seat
        if reopened is None:
            asked = names.about(
                seat, "Take back your last move?", "Take back {player}'s last move?"
            )
        else:
            asked = names.about(
                seat,
                "Round {number} is finished. Undo your last move in it?",
                "Round {number} is finished. Undo {player}'s last move in it?",
                number=reopened,
            )
        return str(asked)

    def _wish_of_one(self, player: str, reopened: int | None) -> str:
        if self.is_redo:
            return tr("{player} asks to redo what was taken back.", player=player)
        if reopened is None:
            # Translators: the move is that player's own.
            return tr("{player} asks to take back their last move.", player=player)
        return tr(
            "{player} asks to take back their last move in round {number}, which is finished.",
            player=player,
            number=reopened,
        )

    def _wish_of_several(self, players: str, reopened: int | None) -> str:
        if self.is_redo:
            return tr("{players} ask to redo what was taken back.", players=players)
        if reopened is None:
            return tr("{players} ask to take back their last move.", players=players)
        return tr(
            "{players} ask to take back their last move in round {number}, which is finished.",
            players=players,
            number=reopened,
        )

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
        key = self._key(asked)
        if key in self._refused:
            raise IllegalMove(
                phrase("that redo was not agreed to")
                if asked.is_redo
                else phrase("that undo was not agreed to. You can ask again after your next move")
            )
        if self._times[key] >= MOST_ASKINGS:
            raise IllegalMove(
                phrase("you have asked for that redo already")
                if asked.is_redo
                else phrase(
                    "you have asked for that undo already. You can ask again after your next move"
                )
            )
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
        raise IllegalMove(phrase("undo is off in this match"))
    people = people_of(match)
    private = match.notes.little_ones or (len(people) == 1 and not presence.is_shared)
    if back:
        index = undo.undo_point(match, askers, private)
    else:
        index = undo.redo_point(match, people, private)
    if index is None or not askers:
        raise IllegalMove(
            phrase("there is nothing to undo") if back else phrase("there is nothing to redo")
        )
    present, reopens = presence.present(), undo.reopens_a_round(match, index)
    needed = presence.everybody()
    if not reopens:
        needed &= undo.movers_after(match, index)
    if away := sorted(needed - present - {*askers}):
        raise IllegalMove(_not_without([Names.of(match).name(seat) for seat in away], reopens))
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


def _not_without(away: list[str], reopens: bool) -> Phrase:
    """Say why nothing is taken back while these players are away."""
    who = listing(away)
    if len(away) == 1 and reopens:
        return phrase(
            "{player} is away, and a finished round reopens only if everybody agrees", player=who
        )
    if len(away) == 1:
        return phrase(
            "{player} is away, and nobody's move is taken back without their yes", player=who
        )
    if reopens:
        return phrase(
            "{players} are away, and a finished round reopens only if everybody agrees", players=who
        )
    return phrase(
        "{players} are away, and nobody's move is taken back without their yes", players=who
    )
