"""Random tables to learn at: any edition, seats, scoring, rules, extra wilds, hands and score."""

from collections import Counter
from random import Random

from uno_tui import Match
from uno_tui.core.cards import EXTRA_WILDS
from uno_tui.core.editions import EDITIONS, Edition
from uno_tui.core.extras import MOST_IN_ALL, MOST_OF_A_KIND
from uno_tui.core.house_rules import MERCY
from uno_tui.core.scoring import team_of

KEPT_OUT = ("wild-draw7", "wild-all3")  # so that play with cards never met can be measured

# How often each comes up. A round takes the longer the more seats it has.
TABLES = {
    ("classic", 2): 42,
    ("angry-birds", 2): 10,
    ("angry-birds", 3): 10,
    ("classic", 3): 3,
    ("angry-birds", 4): 3,
    ("classic", 4): 6,
    ("angry-birds", 5): 1,
    ("classic", 6): 3,
    ("angry-birds", 8): 0.3,
    ("classic", 10): 0.3,
    ("moo", 2): 12,
    ("moo", 3): 3,
    ("moo", 4): 20,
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
    edition = EDITIONS[name]
    rules = [rule for rule in edition.usual_rules if dice.random() < 0.85]
    offered = [rule for rule in edition.house_rules if rule != MERCY]  # no input tells the limit
    extras, sizes = {}, None
    if (roll := dice.random()) > AS_BOXED + ONE_RULE:
        often = dice.choice([0, 0.2, 0.35, 0.5])
        rules += [rule for rule in offered if dice.random() < often]
        extras = _extras(dice) if edition.takes_extras and dice.random() < 0.85 else {}
        sizes = _hand_sizes(dice, edition, seats) if dice.random() < 0.3 else None
    elif roll > AS_BOXED:
        rules.append(dice.choice(offered))
    target, scoring, rounds = _terms(dice, edition, seats)
    names = list("ABCDEFGHIJ"[:seats])
    match = Match.new(name, names, seed, rules, target, scoring, rounds, extras, sizes)
    # As if some rounds had been played already.
    reach = min(1.0, dice.random() * 1.4) * target
    scores = [int(dice.random() * reach) for _ in range(seats)]
    match.history.state.scores = tuple(
        scores[team_of(scoring, seat, seats)[0]] for seat in range(seats)
    )
    return match


def _extras(dice: Random) -> dict[str, int]:
    kinds = dice.choices(list(_WILDS), list(_WILDS.values()), k=dice.randint(1, 8))
    counts = Counter(dice.choices(kinds, k=dice.randint(1, MOST_IN_ALL)))
    return {card: min(count, MOST_OF_A_KIND) for card, count in counts.items()}


def _hand_sizes(dice: Random, edition: Edition, seats: int) -> list[int]:
    return [dice.randint(2, min(15, edition.most_dealt // seats)) for _ in range(seats)]


def _terms(dice: Random, edition: Edition, seats: int) -> tuple[int, str, int | None]:
    """Choose a target, a way of scoring, and perhaps a number of rounds."""
    scoring = "standard"
    if seats >= 4 and seats % 2 == 0 and dice.random() < 0.25:
        scoring = "partners"
    elif edition.scores_hands and dice.random() < (0.04 if seats == 2 else 0.12):
        scoring = "lowest"
    longer = [500] * 12 + [100, 200, 1000] if edition.scores_hands else [1, 2, 3, 5]
    target = dice.choice([1] * 4 + longer)
    return target, scoring, dice.randint(1, 6) if dice.random() < 0.05 else None
