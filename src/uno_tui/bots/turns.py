"""Who acts next, at a table and in the simulator alike."""

from collections.abc import Sequence

from uno_tui.bots.base import Bot
from uno_tui.core.match import Match
from uno_tui.core.moves import Move


def who_acts(match: Match, bots: Sequence[Bot | None]) -> tuple[int, Move | None]:
    """The first bot to catch, call late or jump in, with that move; or else the seat in turn."""
    state = match.history.state
    if state.exposed or state.rules:  # else nobody can, and the simulator need not ask
        for seat in match.reactors():
            if (bot := bots[seat]) and (move := bot.react(match.view(seat))):
                return seat, move
    return state.turn, None


def next_move(match: Match, bots: Sequence[Bot]) -> tuple[int, Move]:
    seat, move = who_acts(match, bots)
    return seat, move or bots[seat].choose(match.view(seat))
