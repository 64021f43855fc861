"""Each house rule in full, in the names of one edition."""

from uno_tui.core import house_rules as house
from uno_tui.core.cards import EFFECT_OF, RANKS
from uno_tui.core.edition import Edition

_CHALLENGE = (
    "A challenge is about the latest {wild4}: a bluffer draws the total, a wrong challenger the "
    "total and 2."
)
_MIXED_BLUFF = "A {wild4} on a red {draw2} is a bluff from a hand with red in it."
_ON_A_WILD = "A {draw2} answers a wild card only in the colour named."


def rule_text(rule: str, edition: Edition, rules: tuple[str, ...] = ()) -> str:
    """Explain a house rule, and what it means beside the table's other `rules` and its deck."""
    parts = [house.HOUSE_RULES[rule].explanation]
    if rule == house.STACKING and any(EFFECT_OF[card].stacks for card in edition.extras):
        parts.append("So too an extra wild that makes you draw, with one of the same kind.")
    if rule == house.STACK_ANY or (rule == house.STACK_UP and _has_a_small_wild_draw(edition)):
        parts.append(_ON_A_WILD)
    if rule in (house.STACK_UP, house.STACK_ANY):
        parts.append(_MIXED_BLUFF)
    if rule in house.WAYS_TO_STACK and house.NO_BLUFFING not in rules:
        parts.append(_CHALLENGE)
    if rule == house.SAME_NUMBER and house.SEVEN_ZERO in rules:
        parts.append("7s and 0s go singly.")
    return with_rank_names(" ".join(parts), edition)


def with_rank_names(text: str, edition: Edition) -> str:
    """Replace each "{rank}" in a text with the edition's name for that rank."""
    return text.format_map({rank: edition.rank_name(rank) for rank in RANKS})


def _has_a_small_wild_draw(edition: Edition) -> bool:
    """Whether the deck has a wild draw card that a +2 is large enough to answer."""
    ranks = (EFFECT_OF[card] for card in edition.deck)
    return any(rank.wild and rank.stacks and (rank.attack or 0) <= 2 for rank in ranks)
