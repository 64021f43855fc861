"""Seeded matches between the hand-made bots, each reduced to a line that is easy to compare."""

import json
from datetime import date
from hashlib import sha256
from pathlib import Path

from uno_tui import Match
from uno_tui.bots import create_bot
from uno_tui.bots.turns import next_move
from uno_tui.core.setup import Player
from uno_tui.table import daily

# Recorded with release 1.2, and never rewritten.
RECORDED = json.loads(Path(__file__).with_name("seeded-1.2.json").read_text(encoding="utf-8"))


def play_case(case):
    """Play a recorded case: one level in every seat, and the arguments of `Match.new`."""
    names = [f"Seat {seat}" for seat in range(case["seats"])]
    match = Match.new(players=names, **case["match"])
    return play_to_the_end(match, [create_bot(case["level"], seat) for seat in range(len(names))])


def play_daily_deal(day):
    """Play a day's deal against its own rival, with `normal` in the person's seat."""
    match = daily.deal(date.fromisoformat(day), Player("You"))
    rival = match.players[1]
    return play_to_the_end(match, [create_bot("normal", 1), create_bot(rival.bot, rival.seed)])


def play_to_the_end(match, bots):
    """Return the number of moves, the scores and a digest of all the moves, in one line."""
    moves = []
    while not match.winners():
        seat, move = next_move(match, bots)
        match.play(seat, move)
        moves.append(f"{seat}: {move}")
    digest = sha256("\n".join(moves).encode()).hexdigest()[:16]
    return f"{len(moves)} moves, scores {list(match.view(0).scores)}, {digest}"
