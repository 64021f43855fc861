"""Each house rule in full, in the names of one edition."""

import re

from uno_tui.core import house_rules as house
from uno_tui.core.cards import CHALLENGEABLE, EFFECT_OF, RANK_OF, RANKS
from uno_tui.core.edition import Edition
from uno_tui.language.english import with_article

_CHALLENGE = (
    "A challenge is about the latest {wild4}: a bluffer draws the total, a wrong challenger the "
    "total and 2."
)
_MIXED_BLUFF = "A {wild4} on a red {draw2} is a bluff from a hand with red in it."
_ON_A_WILD = "A coloured card answers a wild card only in the colour named."


def rule_text(rule: str, edition: Edition, rules: tuple[str, ...] = ()) -> str:
    """Explain a house rule, and what it means beside the table's other `rules` and its deck."""
    parts = [house.HOUSE_RULES[rule].explanation]
    if rule == house.STACKING and any(EFFECT_OF[card].stacks for card in edition.extras):
        parts.append("So too an extra wild that makes you draw, with one of the same kind.")
    if rule == house.STACK_ANY or (rule == house.STACK_UP and _colored_answers_a_wild(edition)):
        parts.append(_ON_A_WILD)
    has_bluffs = not CHALLENGEABLE.isdisjoint(edition.deck)
    if has_bluffs and rule in (house.STACK_UP, house.STACK_ANY):
        parts.append(_MIXED_BLUFF)
    if has_bluffs and rule in house.WAYS_TO_STACK and house.NO_BLUFFING not in rules:
        parts.append(_CHALLENGE)
    if rule == house.SAME_NUMBER and house.SEVEN_ZERO in rules:
        parts.append("7s and 0s go singly.")
    return with_rank_names(" ".join(parts), edition)


def with_rank_names(text: str, edition: Edition) -> str:
    """Replace each "{rank}" in a text with the edition's name for that rank."""
    names = {rank: edition.rank_name(rank) for rank in RANKS}
    if CHALLENGEABLE.isdisjoint(edition.deck):  # another card that draws four serves as an example
        draws_four = (RANK_OF[card] for card in edition.deck if EFFECT_OF[card].attack == 4)
        stand_in = next(draws_four, None)
        names |= {RANK_OF[card]: names[stand_in] for card in CHALLENGEABLE if stand_in}
    # A family's name may need "an".
    return re.sub(
        r"(?:\b([Aa]) )?\{([\w-]+)\}",
        lambda found: _with_its_article(found[1], names[found[2]]),
        text,
    )


def _with_its_article(article: str | None, name: str) -> str:
    return article + with_article(name)[1:] if article else name


def _colored_answers_a_wild(edition: Edition) -> bool:
    """Whether the deck has a coloured draw card that is as large as one of its wild ones."""
    ranks = [EFFECT_OF[card] for card in set(edition.deck) if EFFECT_OF[card].stacks]
    largest_colored = max((rank.attack or 0 for rank in ranks if not rank.wild), default=0)
    return any(rank.wild and (rank.attack or 0) <= largest_colored for rank in ranks)
