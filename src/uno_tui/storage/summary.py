"""What lists and records need to know of a match, small enough to cache."""

from contextlib import suppress
from datetime import datetime
from itertools import chain

from msgspec import Struct

from uno_tui.core import events as ev
from uno_tui.core.match import Match
from uno_tui.core.results import round_results, winner, won_with_undo


class SeatSummary(Struct):
    name: str
    bot: str | None
    score: int
    rounds_won: int = 0
    best_round: int = 0
    bluffs: int = 0
    bluffs_caught: int = 0  # of its own, by a challenge
    catches: int = 0


class Summary(Struct):
    edition: str
    title: str | None
    seats: list[SeatSummary]
    round: int
    rounds_done: int
    target: int
    winner: int | None
    used_undo: bool
    played: float | None  # the time of the last move


def summarize(match: Match) -> Summary:
    history, results = match.history, round_results(match)
    seats = [
        SeatSummary(player.name, player.bot, score)
        for player, score in zip(match.players, history.state.scores, strict=True)
    ]
    own = results[match.notes.inherited :]  # the others count in the match they were played in
    for result in own:
        seat = seats[result.winner]
        seat.rounds_won += 1
        seat.best_round = max(seat.best_round, result.points)
    # Only finished rounds count: a bluff in the round being played is still a secret.
    finished = history.rounds_played()[match.notes.inherited : len(results)]
    for step in chain.from_iterable(finished):
        for event in step.events:
            if type(event) is ev.Attacked:
                seats[event.seat].bluffs += event.bluff
            elif type(event) is ev.Challenged:
                seats[event.accused].bluffs_caught += event.guilty
            elif type(event) is ev.Caught:
                seats[event.seat].catches += 1
    return Summary(
        edition=match.edition.id,
        title=match.notes.title,
        seats=seats,
        round=history.state.round,
        rounds_done=len(own),
        target=match.target,
        winner=winner(match),
        used_undo=won_with_undo(match),
        played=max(_timestamp(history.steps[-1].time), _timestamp(match.notes.created)) or None,
    )


def _timestamp(text: str | None) -> float:
    with suppress(ValueError, OverflowError, OSError):
        moment = datetime.fromisoformat(text or "")
        if 1971 < moment.year < 3000:
            return moment.timestamp()
    return 0.0
