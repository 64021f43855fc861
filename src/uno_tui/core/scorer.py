"""Writing up a match's score sheet."""

from collections.abc import Sequence

from uno_tui.core import events as ev
from uno_tui.core.edition import Edition
from uno_tui.core.history import Step
from uno_tui.core.match import Match
from uno_tui.core.scoring import worths_of
from uno_tui.core.sheet import Entrant, Round, ScoreSheet, TimePlayed


def sheet_of(
    match: Match, known: Sequence[Round] = (), time: TimePlayed | None = None
) -> ScoreSheet:
    """Write up a match's score sheet. `known` rounds are not read again."""
    history = match.history
    finished = history.state.round if match.phase in ev.OVER else history.state.round - 1
    rounds = list(known[:finished])
    for number in range(len(rounds) + 1, finished + 1):
        span = history.steps_of(number)
        rounds.append(_round(match.edition, history.steps[span.start : span.stop]))
    arranged = (e.scores for e in history.steps[0].events if isinstance(e, ev.Arranged))
    starts = next(arranged, (0,) * len(match.players))
    players = (
        Entrant(p.name, p.bot, start, face=p.face, person=p.person)
        for p, start in zip(match.players, starts, strict=True)
    )
    return ScoreSheet(
        game=match.game,
        players=tuple(players),
        rounds=tuple(rounds),
        winners=match.winners(),
        title=match.notes.title,
        undone=match.notes.undone,
        time=time,
    )


def _round(edition: Edition, steps: Sequence[Step]) -> Round:
    bluffs, found_out, catches, out = [], [], [], list[int]()
    for event in [event for step in steps for event in step.events if type(event) in _COUNTED]:
        if isinstance(event, ev.Attacked) and event.bluff:
            bluffs.append(event.seat)
        elif isinstance(event, ev.Challenged) and event.guilty:
            found_out.append(event.accused)
        elif isinstance(event, ev.Caught):
            catches.append(event.seat)
        elif isinstance(event, ev.KnockedOut):
            out.append(event.seat)
        elif isinstance(event, ev.Arranged):
            out += event.out
    won = next(event for event in steps[-1].events if isinstance(event, ev.RoundWon))
    return Round(
        winner=won.seat,
        points=won.points,
        gains=won.each(),
        worths=tuple(worths_of(edition, won.hands, out)),
        out=tuple(out),
        hands=won.hands,
        blocked=ev.Blocked() in steps[-1].events,
        bluffs=tuple(bluffs),
        found_out=tuple(found_out),
        catches=tuple(catches),
    )


_COUNTED = {ev.Attacked, ev.Challenged, ev.Caught, ev.KnockedOut, ev.Arranged}
