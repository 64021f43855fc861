"""The commented copy of an edition that a family starts its own from."""

import tomlkit

from uno_tui.core.cards import RANKS
from uno_tui.core.edition import Edition
from uno_tui.core.house_rules import HOUSE_RULES
from uno_tui.core.pictures import MOST_PIXELS
from uno_tui.core.unboxing import counts_of

_HEAD = """\
# An edition of your own. Change anything, save this file, and choose it in New match.
# Whatever is left out is as in the base. A line that starts with # is only a note.

title = {title}
base = {base}

# House rules that are always on. This list takes the place of the base's. There are:
{rules}
always = {always}

# Each card has a name, a count and points, and can have a picture.
# A count is in each colour, or for a wild in all. 0 takes the card out.
# A picture is an emoji:
#
#     picture = "🦕"
#
# or up to {pixels} rows of up to {pixels} pixels:
#
#     picture = '''
#     .yyyy.
#     ykyyky
#     yyyyyy
#     ykyyky
#     yykkyy
#     .yyyy.
#     '''
#
# The pixels are k black, w white, e grey, r red, o orange, y yellow, g green, b blue,
# v violet, p pink, n brown, and . for none.
"""


def commented_copy(edition: Edition, title: str) -> str:
    """Return the file of an edition that plays as a shipped one does, with every card listed."""
    rules = [id for id, rule in HOUSE_RULES.items() if rule.is_for_figures == edition.has_barn]
    head = _HEAD.format(
        title=_value(title),
        base=_value(edition.id),
        rules="\n".join(f"#     {rule}: {HOUSE_RULES[rule].summary}" for rule in rules),
        always=_value(list(edition.always)),
        pixels=MOST_PIXELS,
    )
    counts = counts_of(edition.deck)
    cards = [_entry(edition, rank, counts[rank]) for rank in RANKS if counts[rank]]
    others = [
        f"#     {rank}: {edition.rank_name(rank)}"
        for rank in RANKS
        if not counts[rank] and not rank.isdigit()
    ]
    more = "# To add a card, copy one above and put one of these after 'cards.':"
    return "\n".join([head, *cards, more, *others, ""])


def retitled(text: str, title: str) -> str:
    """Return the file of a family's edition under another title, with its comments kept."""
    document = tomlkit.parse(text)
    typed = next((key for key in document if key.strip().lower() == "title"), "title")
    document[typed] = title
    return document.as_string()


def _entry(edition: Edition, rank: str, count: int) -> str:
    lines = [f"[cards.{rank}]", f"name = {_value(edition.rank_name(rank))}", f"count = {count}"]
    if edition.scores_hands:
        lines.append(f"points = {edition.rank_points(rank)}")
    return "\n".join([*lines, ""])


def _value(value: str | list[str]) -> str:
    return tomlkit.item(value).as_string()
