"""Putting every move of a save through today's rules."""

from pathlib import Path

from uno_tui.core import events as ev
from uno_tui.core.errors import IllegalMove
from uno_tui.core.history import Step
from uno_tui.core.legal import legal_moves
from uno_tui.core.match import Match
from uno_tui.core.moves import Move
from uno_tui.core.pad import Pad
from uno_tui.core.refusals import why_not
from uno_tui.core.rules import Referee
from uno_tui.language import Phrase, phrase
from uno_tui.storage.errors import SaveError
from uno_tui.storage.reader import Reader
from uno_tui.storage.savefile import fold


def verify(path: Path) -> Match | Pad:
    """Load a save, checking each move. Raises SaveError at the first line that disagrees."""
    reader = Reader(path)
    match = fold(reader, _disagreement)
    if reader.torn:
        raise SaveError(
            path,
            phrase("line {line} was cut short; resuming the match mends that", line=reader.torn),
        )
    return match


def _disagreement(match: Match, step: Step, line: int) -> Phrase | None:
    """Say how a match's next step differs from what the rules give, or None if it does not."""
    state = match.history.state.copy()
    referee = Referee(state)
    if not match.history.steps:
        if step.move == "position":
            laid_out = [type(event) for event in step.events] == [ev.Dealt, ev.Arranged, ev.Turn]
            return None if laid_out else phrase("line {line} is not a starting position", line=line)
        referee.open_match()
    else:
        move = Move.parse(step.move)
        if step.seat >= len(state.hands):
            raise IllegalMove(phrase("there is no seat {seat}", seat=step.seat))
        if move not in legal_moves(state, step.seat):
            why = why_not(state, step.seat, move)
            return phrase(
                "line {line} breaks the rules: {move}: {reason}", line=line, move=move, reason=why
            )
        referee.carry_out(step.seat, move, match.has_one_move_left)
    if tuple(referee.events) != step.events:
        return phrase(
            "line {line} disagrees with the rules: they give other events for '{move}'",
            line=line,
            move=step.move,
        )
    return None
