"""Where undo and redo stop, and whose moves an undo takes back."""

from collections.abc import Collection

from uno_tui.core import events as ev
from uno_tui.core.match import Match
from uno_tui.table.pacing import lone_move


def undo_point(match: Match, seats: Collection[int], private: bool) -> int | None:
    """Where one of `seats` last had something to decide.

    Unless the table is `private`, that depends only on what everybody has seen.
    """
    probe = match.copy()
    earlier = range(probe.history.at - 1, -1, -1)
    return next((n for n in earlier if _is_decision(probe, n, seats, private)), None)


def redo_point(match: Match, seats: Collection[int], private: bool) -> int | None:
    if not match.can_redo:
        return None
    probe, last = match.copy(), len(match.history.steps) - 1
    later = range(probe.history.at + 1, last)
    return next((n for n in later if _is_decision(probe, n, seats, private)), last)


def reopens_a_round(match: Match, index: int) -> bool:
    history = match.history
    ended = match.phase in ev.OVER or history.round_at(index) < history.round_at(history.at)
    return index < history.at and ended


def movers_after(match: Match, index: int) -> set[int]:
    """The seats that have moved since move `index`, unless a bot did it for them."""
    return {step.seat for step in match.history.steps_after(index) if not step.by_bot}


def _is_decision(probe: Match, index: int, seats: Collection[int], private: bool) -> bool:
    """Whether the move after `index` is one that a person chose."""
    step = probe.history.steps[index + 1]
    if step.seat not in seats or not step.is_a_turn:
        return False
    if not private:
        return True
    probe.go_to(index)
    return probe.turn == step.seat and not lone_move(probe.view(step.seat))
