"""Replacing the names of extra wilds in a typed hand with their usual ones, before it is read."""

import re
import unicodedata

from uno_tui.core.cards import EFFECT_OF, RANK_OF, Card
from uno_tui.core.edition import Edition
from uno_tui.core.extras import USUAL_NAMES


def entry_name(edition: Edition, rank: str) -> str:
    """What to type for a rank: its name, unless that has no letter and could be read as points."""
    name = edition.rank_name(rank)
    return name if any(map(str.isalpha, name)) else USUAL_NAMES.get(rank, name)


def with_usual_names(text: str, edition: Edition) -> str:
    """The text, with every name and spelling of an extra wild replaced by its usual name."""
    if not edition.extras:
        return text
    cards = {_plain(name): card for card in edition.extras for name in _spellings(card)}
    cards |= {_plain(entry_name(edition, card)): card for card in edition.extras}
    # Another card's name stands, even with a family's name inside it.
    others = {_plain(edition.rank_name(RANK_OF[card])) for card in edition.deck} - cards.keys()
    names = sorted([*cards, *others], key=len, reverse=True)
    pattern = "|".join(re.escape(name).replace("'", "'?") for name in names)
    by_letters = {name.replace("'", ""): USUAL_NAMES[card] for name, card in cards.items()}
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
    found = [USUAL_NAMES[card], card, f"wild {short}", f"wild {spaced}"]
    if amount == 2:  # "+2" and "draw 2" are the coloured card
        return [*found, "wild +2"]
    if amount:
        found += [f"+{amount}", USUAL_NAMES[card].removeprefix("Wild ")]
    return [*found, short, spaced]


def _plain(text: str) -> str:
    """The text in small letters, with single spaces and straight apostrophes."""
    return re.sub(r"[ \t]+", " ", unicodedata.normalize("NFKC", text).casefold().replace("’", "'"))
