"""Have the bots play a sample match of each edition that saves/ lacks.

Those that are there are the save format's fixtures, and are never written again.
"""

from pathlib import Path

from msgspec.structs import replace

from uno_tui import save
from uno_tui.bots import create_bot
from uno_tui.bots.turns import next_move
from uno_tui.core.editions import EDITIONS
from uno_tui.core.rule_set import RuleSet
from uno_tui.table.lineup import Lineup, with_bots

LEVELS = ["hard", "normal", "hard"]

for edition in EDITIONS.values():
    path = Path(__file__).parents[1] / "saves" / f"{edition.id}.jsonl"
    if path.exists():
        continue
    target = edition.target if edition.scores_hands else 3
    players = with_bots([], LEVELS, edition.cast)
    lineup = Lineup(rule_set=replace(RuleSet.usual(edition), target=target), players=players)
    match = lineup.deal(seed=1)
    bots = [create_bot(player.bot, player.seed) for player in match.players]
    while match.phase != "match-over":
        match.play(*next_move(match, bots))
    save(match, path)
