"""Small saves, and ways to spoil them."""

import json

from tests.helpers import given, play_out, when
from uno_tui import Match
from uno_tui.core.setup import Player
from uno_tui.storage import lines


def short_match(moves=4):
    """Small enough to cut at every byte, with a name that is not ASCII."""
    players = [Player("Zoë"), Player("Bo", "normal", 5)]
    return play_out(Match.new("moo", players, seed=4, target=3), moves=moves)


def three_plays():
    """Its save has the header, the position, and a play on each of lines 3, 4 and 5."""
    match = given(["red-1 red-2 red-3 red-4", "red-6 red-7 red-8"], "red-5", edition="classic")
    when(match, "0: play red-1", "1: play red-6", "0: play red-2")
    return match


def as_json(match):
    return [json.loads(line) for line in lines.encode_match(match).splitlines()]


def write_json(path, values):
    path.write_text("".join(json.dumps(value) + "\n" for value in values), encoding="utf-8")
    return path
