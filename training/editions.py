"""Random editions to learn in: a shipped one with a few changes, such as a family might make."""

from collections.abc import Collection
from random import Random

from uno_tui.core.box import Box, CardEntry
from uno_tui.core.cards import RANKS
from uno_tui.core.editions import EDITIONS

BASES = {"classic": 5, "angry-birds": 2, "no-mercy": 3}  # how often each comes up
_ALWAYS = 0.1  # how often a rule that the base offers is made always on
_KEPT = 0.7  # how often one that is always on in the base stays so


def any_box(dice: Random, title: str, kept_out: Collection[str]) -> Box:
    """Change a few cards and rules of an edition. The core may still refuse the result."""
    base = EDITIONS[dice.choices(list(BASES), list(BASES.values()))[0]]
    ranks = [id for id, rank in RANKS.items() if id not in kept_out and not rank.animal]
    # Coloured actions are few among the ranks, and change a game the most.
    often = [3 if RANKS[id].is_action and not RANKS[id].wild else 1 for id in ranks]
    cards = {id: _entry(dice, id) for id in dice.choices(ranks, often, k=dice.randint(2, 8))}
    always = [rule for rule in base.always if dice.random() < _KEPT]
    always += [rule for rule in base.house_rules if dice.random() < _ALWAYS]
    return Box(title=title, base=base.id, always=tuple(always), cards=cards)


def _entry(dice: Random, rank: str) -> CardEntry:
    counts = [0, 2, 4, 4, 8] if RANKS[rank].wild else [0, 1, 2, 2, 3]
    return CardEntry(count=dice.choice(counts), points=dice.choice([None] * 6 + [0, 10, 100]))
