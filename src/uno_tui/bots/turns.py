"""Who acts next, at a table and in the simulator alike."""

from collections.abc import Sequence

from uno_tui.bots.base import BaseBot, Bot
from uno_tui.core.match import Match
from uno_tui.core.moves import Move


def who_acts(match: Match, bots: Sequence[Bot | None]) -> tuple[int, Move | None]:
    """Return the first bot to react, with its move; or else the seat in turn, with None."""
    for seat in match.reactors():
        if (bot := bots[seat]) and (move := bot.react(match.view(seat))):
            return seat, move
    return match.history.state.turn, None


def next_move(match: Match, bots: Sequence[Bot]) -> tuple[int, Move]:
    """Return the seat that moves next at a table of bots, and its move."""
    state = match.history.state
    seat, move = state.turn, None
    if state.exposed or state.rules:  # else nobody can react, and the simulator need not ask
        seat, move = who_acts(match, bots)
    if not move and isinstance(bots[seat], BaseBot):  # ours need no View to make their only move
        move = match.forced_move()
    return seat, move or bots[seat].choose(match.view(seat))
