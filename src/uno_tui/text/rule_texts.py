"""Each house rule in full, in the names of one edition."""

import re

from uno_tui.core import house_rules as house
from uno_tui.core.cards import CHALLENGEABLE, EFFECT_OF, RANK_OF, RANKS
from uno_tui.core.edition import Edition
from uno_tui.language import Phrase, Wording, current_language, tr
from uno_tui.language.catalogues import ENGLISH
from uno_tui.text.names import sentence


def rule_text(rule: str, edition: Edition, rules: tuple[str, ...] = ()) -> str:
    """Explain a house rule, and what it means beside the table's other `rules` and its deck."""
    ranks = _rank_names(edition)
    parts = [_explanation(rule, ranks)]
    if rule == house.STACKING and any(EFFECT_OF[card].stacks for card in edition.extras):
        # Translators: such a wild can be answered with another, and the total passes on.
        parts.append(tr("So too an extra wild that makes you draw, with one of the same kind."))
    if rule == house.STACK_ANY or (rule == house.STACK_UP and _colored_answers_a_wild(edition)):
        parts.append(tr("A coloured card answers a wild card only in the colour named."))
    has_bluffs = not CHALLENGEABLE.isdisjoint(edition.deck)
    if has_bluffs and rule in (house.STACK_UP, house.STACK_ANY):
        mixed_bluff = tr(
            "{wild4:a} on a red {draw2} is a bluff from a hand with red in it.",
            wild4=ranks["wild4"],
            draw2=ranks["draw2"],
        )
        parts.append(sentence(mixed_bluff))
    if has_bluffs and rule in house.WAYS_TO_STACK and house.NO_BLUFFING not in rules:
        challenge = tr(
            "A challenge is about the latest {wild4}: a bluffer draws the total, a wrong "
            "challenger the total and 2.",
            wild4=ranks["wild4"],
        )
        parts.append(challenge)
    if rule == house.SAME_NUMBER and house.SEVEN_ZERO in rules:
        parts.append(tr("7s and 0s go singly."))
    return " ".join(parts)


def _explanation(rule: str, ranks: dict[str, Wording]) -> str:
    """A rule's own explanation, whose places are named after ranks."""
    text = house.HOUSE_RULES[rule].explanation
    if current_language() == ENGLISH:  # a family's name may need "an"
        text = re.sub(r"\ba \{([\w-]+)\}", r"{\1:a}", text)
    return str(Phrase(text, ranks))


def _rank_names(edition: Edition) -> dict[str, Wording]:
    """The edition's name for each rank."""
    names = {rank: edition.rank_noun(rank) for rank in RANKS}
    if CHALLENGEABLE.isdisjoint(edition.deck):  # another card that draws four serves as an example
        draws_four = (RANK_OF[card] for card in edition.deck if EFFECT_OF[card].attack == 4)
        stand_in = next(draws_four, None)
        names |= {RANK_OF[card]: names[stand_in] for card in CHALLENGEABLE if stand_in}
    return names


def _colored_answers_a_wild(edition: Edition) -> bool:
    """Whether the deck has a coloured draw card that is as large as one of its wild ones."""
    ranks = [EFFECT_OF[card] for card in set(edition.deck) if EFFECT_OF[card].stacks]
    largest_colored = max((rank.attack or 0 for rank in ranks if not rank.wild), default=0)
    return any(rank.wild and (rank.attack or 0) <= largest_colored for rank in ranks)
