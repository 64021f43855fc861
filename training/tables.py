"""Random tables to learn at: any edition, seats, scoring, rules, extra wilds, hands and score."""

from collections import Counter
from random import Random

from training.editions import any_box
from uno_tui import Match, SetupError
from uno_tui.core.cards import EXTRA_WILDS
from uno_tui.core.editions import EDITIONS, Edition, find_edition
from uno_tui.core.extras import MOST_IN_ALL, MOST_OF_A_KIND
from uno_tui.core.game import Game
from uno_tui.core.house_rules import MERCY
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.scoring import team_of

KEPT_OUT = ("wild-draw7", "wild-all3")  # so that play with cards never met can be measured
RANDOM = "random"  # in place of an edition's id: a new one for each table

# How often each comes up. A round takes the longer the more seats it has.
TABLES = {
    ("classic", 2): 30,
    ("classic", 3): 8,
    ("classic", 4): 6,
    ("classic", 6): 2,
    ("classic", 10): 0.3,
    ("angry-birds", 2): 6,
    ("angry-birds", 3): 24,
    ("angry-birds", 4): 4,
    ("angry-birds", 5): 1,
    ("angry-birds", 8): 0.3,
    ("moo", 2): 7,
    ("moo", 3): 2,
    ("moo", 4): 12,
    ("no-mercy", 2): 22,
    ("no-mercy", 3): 4,
    ("no-mercy", 4): 2,
    ("no-mercy", 5): 0.5,
    ("no-mercy", 6): 0.5,
    (RANDOM, 2): 7,
    (RANDOM, 3): 4,
    (RANDOM, 4): 2,
}
AS_BOXED, ONE_RULE = 0.55, 0.15  # the other tables have a mix
# Each effect is as likely as another, however many sizes it comes in.
_WILDS = {
    card: 1 / 6 if rank.attack else 1 / 3 if rank.hits_all else 1
    for card, rank in EXTRA_WILDS.items()
    if card not in KEPT_OUT
}


def any_match(dice: Random, seed: int) -> Match:
    """Deal a match at a random table."""
    ((name, seats),) = dice.choices(list(TABLES), list(TABLES.values()))
    edition = _any_edition(dice, seats) if name == RANDOM else EDITIONS[name]
    rules = [rule for rule in edition.usual_rules if dice.random() < 0.85]
    offered = edition.house_rules
    extras, sizes = {}, None
    if (roll := dice.random()) > AS_BOXED + ONE_RULE:
        often = dice.choice([0, 0.2, 0.35, 0.5])
        rules += [rule for rule in offered if dice.random() < often]
        extras = _extras(dice) if edition.takes_extras and dice.random() < 0.85 else {}
        sizes = _hand_sizes(dice, edition, seats) if dice.random() < 0.3 else None
    elif roll > AS_BOXED and offered:
        rules.append(dice.choice(offered))
    target, scoring, rounds = _terms(dice, edition, seats, MERCY in (*rules, *edition.always))
    rule_set = RuleSet(
        edition=edition.id,
        box=edition.box,
        rules=tuple(rules),
        scoring=scoring,
        target=target,
        rounds=rounds,
        extras=extras,
    )
    match = Match.dealt(Game.for_seats(rule_set, seats, sizes), list("ABCDEFGHIJ"[:seats]), seed)
    # As if some rounds had been played already.
    reach = min(1.0, dice.random() * 1.4) * target
    scores = [int(dice.random() * reach) for _ in range(seats)]
    match.history.state.scores = tuple(
        scores[team_of(scoring, seat, seats)[0]] for seat in range(seats)
    )
    return match


def _any_edition(dice: Random, seats: int) -> Edition:
    """Make up editions until the core accepts one for so many seats."""
    while True:
        name = f"random-{dice.getrandbits(32)}"  # caches tell editions apart by their names first
        try:
            box = any_box(dice, name, KEPT_OUT)
            Game.for_seats(RuleSet(edition=name, box=box), seats)
        except SetupError:
            continue
        return find_edition(name, box)


def _extras(dice: Random) -> dict[str, int]:
    kinds = dice.choices(list(_WILDS), list(_WILDS.values()), k=dice.randint(1, 8))
    counts = Counter(dice.choices(kinds, k=dice.randint(1, MOST_IN_ALL)))
    return {card: min(count, MOST_OF_A_KIND) for card, count in counts.items()}


def _hand_sizes(dice: Random, edition: Edition, seats: int) -> list[int]:
    return [dice.randint(2, min(15, edition.most_dealt // seats)) for _ in range(seats)]


def _terms(
    dice: Random, edition: Edition, seats: int, has_mercy: bool
) -> tuple[int, str, int | None]:
    """Choose a target, a way of scoring, and perhaps a number of rounds."""
    scoring = "standard"
    if seats >= 4 and seats % 2 == 0 and not has_mercy and dice.random() < 0.25:
        scoring = "partners"
    elif edition.scores_hands and dice.random() < (0.04 if seats == 2 else 0.12):
        scoring = "lowest"
    longer = [edition.target] * 12 + [100, 200, 500, 1000] if edition.scores_hands else [1, 2, 3, 5]
    target = dice.choice([1] * 4 + longer)
    return target, scoring, dice.randint(1, 6) if dice.random() < 0.05 else None
