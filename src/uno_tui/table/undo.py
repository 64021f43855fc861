"""Where undo and redo stop, and what is asked first."""

from uno_tui.core import events as ev
from uno_tui.core.match import Match
from uno_tui.table.pacing import lone_move
from uno_tui.text.names import Names


def undo_point(match: Match) -> int | None:
    """Where a person last had something to decide."""
    probe = match.copy()
    earlier = range(probe.history.at - 1, -1, -1)
    return next((index for index in earlier if _is_decision(probe, index)), None)


def redo_point(match: Match) -> int | None:
    if not match.can_redo:
        return None
    probe, last = match.copy(), len(match.history.steps) - 1
    later = range(probe.history.at + 1, last)
    return next((index for index in later if _is_decision(probe, index)), last)


def reopens_a_round(match: Match, index: int) -> bool:
    history = match.history
    ended = match.phase in ev.OVER or history.round_at(index) < history.round_at(history.at)
    return index < history.at and ended


def question(match: Match, index: int, names: Names) -> str:
    history = match.history
    if index > history.at:
        return "Redo what was taken back? Everybody should agree."
    whose = names.whose(history.steps[index + 1].seat)
    if reopens_a_round(match, index):
        return f"Round {history.round_at(index)} is finished. Undo {whose} last move in it?"
    return f"Take back {whose} last move? Everybody should agree."


def _is_decision(probe: Match, index: int) -> bool:
    """Whether the move after `index` is one that a person chose, in turn."""
    step = probe.history.steps[index + 1]
    if probe.players[step.seat].bot or step.move in ("deal", "uno", "catch"):
        return False
    probe.go_to(index)
    return probe.turn == step.seat and not lone_move(probe.view(step.seat))
