"""The score sheet of a match: what everybody knows once a round has ended."""

from msgspec import Struct

from uno_tui.core import events as ev
from uno_tui.core.match import Match


class RoundResult(Struct, frozen=True):
    number: int
    winner: int
    points: int
    hands: ev.Hands  # left over
    totals: tuple[int, ...]
    used_undo: bool  # a person won it, and moves were taken back in it


def round_results(match: Match) -> list[RoundResult]:
    history = match.history
    arranged = (e.scores for e in history.steps[0].events if isinstance(e, ev.Arranged))
    totals = list(next(arranged, (0,) * len(match.players)))
    last_steps = [start - 1 for start in history.round_starts[1:] if start <= history.at]
    results = []
    for number, index in enumerate([*last_steps, history.at], start=1):
        for event in history.steps[index].events:
            if isinstance(event, ev.RoundWon):
                totals[event.seat] += event.points
                undone = number in match.notes.undone and not match.players[event.seat].bot
                results.append(
                    RoundResult(number, event.seat, event.points, event.hands, (*totals,), undone)
                )
    return results


def winner(match: Match) -> int | None:
    return match.turn if match.phase == "match-over" else None


def won_with_undo(match: Match) -> bool:
    seat = winner(match)
    return seat is not None and bool(match.notes.undone) and not match.players[seat].bot
