"""Seeded editions such as nobody would write: any ranks in any base, in any numbers."""

from random import Random

from tests.helpers import NAMES
from uno_tui import Match, SetupError
from uno_tui.core.box import Box, CardEntry
from uno_tui.core.cards import RANKS
from uno_tui.core.editions import EDITIONS, find_edition
from uno_tui.core.game import Game
from uno_tui.core.house_rules import HOUSE_RULES
from uno_tui.core.rule_set import RuleSet


def random_box(dice):
    base = EDITIONS[dice.choice(list(EDITIONS))]
    changed, left_out = dice.choice([(0.1, 0.3), (0.5, 0.5), (1, 0.85)])
    cards = {
        rank: CardEntry(
            count=0 if dice.random() < left_out else dice.choice([1, 1, 2, 4, 20]),
            points=dice.choice([None, None, 0, 500]),
        )
        for rank in RANKS
        if dice.random() < changed
    }
    rules = [id for id, rule in HOUSE_RULES.items() if rule.is_for_figures == base.has_barn]
    always = tuple(rule for rule in rules if dice.random() < 0.25)
    return Box(title="Odd", base=base.id, always=always, cards=cards)


def random_match(seed):
    """One round of a random edition, under random rules, for a random number of seats."""
    dice = Random(seed)
    while True:
        try:
            edition = find_edition("odd", random_box(dice))
            rules = tuple(rule for rule in edition.house_rules if dice.random() < 0.25)
            seats = dice.randint(2, edition.most_players)
            rule_set = RuleSet(edition="odd", box=edition.box, rules=rules, target=1)
            game = Game.for_seats(rule_set, seats)
        except SetupError:  # only what is accepted need be playable
            continue
        return Match.dealt(game, NAMES[:seats], seed)
