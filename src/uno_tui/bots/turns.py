"""Whose move it is at a table of bots."""

from collections.abc import Sequence

from uno_tui.bots.base import Bot
from uno_tui.core.match import Match
from uno_tui.core.moves import Move


def reaction(match: Match, bots: Sequence[Bot | None]) -> tuple[int, Move] | None:
    """The first bot to catch, call late or jump in, if any does."""
    for seat in match.reactors():
        if (bot := bots[seat]) and (move := bot.react(match.view(seat))):
            return seat, move
    return None


def next_move(match: Match, bots: Sequence[Bot]) -> tuple[int, Move]:
    seat = match.turn
    return reaction(match, bots) or (seat, bots[seat].choose(match.view(seat)))
