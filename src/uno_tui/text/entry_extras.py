"""Replacing a family's names for cards, and short forms, with the usual names in a typed hand."""

import re
import unicodedata

from uno_tui.core.cards import EFFECT_OF, EXTRA_WILDS, RANK_NAMES, RANK_OF, RANKS, Card
from uno_tui.core.edition import Edition


def entry_name(edition: Edition, rank: str) -> str:
    """Return what the reader types for a rank."""
    is_own = rank in edition.own_names
    return (
        _in_letters(edition, rank) if is_own or rank not in RANKS else str(edition.rank_noun(rank))
    )


def _in_letters(edition: Edition, rank: str) -> str:
    """Return a rank's name, unless that has no letter and could be read as points."""
    name = edition.rank_name(rank)
    return name if any(map(str.isalpha, name)) else RANK_NAMES.get(rank, name)


def with_usual_names(text: str, edition: Edition) -> str:
    """The text, with own names and the spellings of extra wilds replaced by the usual names."""
    in_deck = set(map(RANK_OF.__getitem__, edition.deck))
    wilds = [card for card in EXTRA_WILDS if card in in_deck]
    if not wilds and not edition.own_names:
        return text
    ranks = {_plain(name): card for card in wilds for name in _spellings(card)}
    ranks = {name: card for name, card in ranks.items() if name not in in_deck - {card}}
    ranks |= {_plain(_in_letters(edition, rank)): rank for rank in (*wilds, *edition.own_names)}
    # Another card's name stands, even with a family's name inside it.
    others = {_plain(edition.rank_name(rank)) for rank in in_deck} - ranks.keys()
    names = sorted([*ranks, *others], key=len, reverse=True)
    pattern = "|".join(re.escape(name).replace("'", "'?") for name in names)
    by_letters = {name.replace("'", ""): RANK_NAMES[rank] for name, rank in ranks.items()}
    return re.sub(
        rf"(?<![\w+])(?:{pattern})(?=s?(?!\w))",
        lambda found: by_letters.get(found[0].replace("'", ""), found[0]),
        _plain(text),
    )


def _spellings(card: Card) -> list[str]:
    """The ways to type an extra wild, apart from a family's name for it."""
    short = card.removeprefix("wild-")
    amount = EFFECT_OF[card].attack
    spaced = re.sub(r"(?<=[a-z])(?=\d)", " ", short)
    found = [RANK_NAMES[card], card, f"wild {short}", f"wild {spaced}"]
    if amount == 2:  # "+2" and "draw 2" are the coloured card
        return [*found, "wild +2"]
    if amount:
        found += [f"+{amount}", f"wild +{amount}", RANK_NAMES[card].removeprefix("Wild ")]
    return [*found, short, spaced]


def _plain(text: str) -> str:
    """The text in small letters, with single spaces and straight apostrophes."""
    return re.sub(r"[ \t]+", " ", unicodedata.normalize("NFKC", text).casefold().replace("’", "'"))
