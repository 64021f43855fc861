"""The commented copy of an edition that a family starts its own from."""

import textwrap

import tomlkit

from uno_tui.core.cards import RANKS
from uno_tui.core.edition import Edition
from uno_tui.core.house_rules import HOUSE_RULES
from uno_tui.core.pictures import MOST_PIXELS
from uno_tui.core.unboxing import counts_of
from uno_tui.language import tr, translated

_WIDTH = 87  # of a comment
_EMOJI = """\
#
#     picture = "🦕"
#"""
_PIXELS = """\
#
#     picture = '''
#     .yyyy.
#     ykyyky
#     yyyyyy
#     ykyyky
#     yykkyy
#     .yyyy.
#     '''
#"""


def commented_copy(edition: Edition, title: str) -> str:
    """Return the file of an edition that plays as a shipped one does, with every card listed.

    Its comments are in the reader's language. Its keys and values are the same in every one.
    """
    counts = counts_of(edition.deck)
    cards = [_entry(edition, rank, counts[rank]) for rank in RANKS if counts[rank]]
    others = [
        f"#     {rank}: {edition.rank_noun(rank)}"
        for rank in RANKS
        if not counts[rank] and not rank.isdigit()
    ]
    # Translators: 'cards.' is typed into the file, and stays as it is.
    more = _comment(tr("To add a card, copy one above and put one of these after 'cards.':"))
    return "\n".join([*_head(edition, title), *_about_cards(), *cards, more, *others, ""])


def _head(edition: Edition, title: str) -> list[str]:
    rules = {
        id: rule for id, rule in HOUSE_RULES.items() if rule.is_for_figures == edition.has_barn
    }
    return [
        _comment(
            tr(
                "An edition of your own. "
                "Change anything, save this file, and choose it in New match."
            )
        ),
        _comment(
            tr("Whatever is left out is as in the base. A line that starts with # is only a note.")
        ),
        "",
        f"title = {_value(title)}",
        f"base = {_value(edition.id)}",
        "",
        _comment(
            tr(
                "House rules that are always on. "
                "This list takes the place of the base's. There are:"
            )
        ),
        *(f"#     {id}: {translated(rule.summary)}" for id, rule in rules.items()),
        f"always = {_value(list(edition.always))}",
        "",
    ]


def _about_cards() -> list[str]:
    # Translators: name, count, points and picture are keys of the file: give them in brackets.
    keys = tr("Each card has a name, a count and points, and can have a picture.")
    # Translators: it follows "A picture is an emoji:". {most} is 24.
    size = tr("or up to {most} rows of up to {most} pixels:", most=MOST_PIXELS)
    # Translators: the letters are typed into the file, and stay as they are.
    colors = tr(
        "The pixels are k black, w white, e grey, r red, o orange, y yellow, g green, b blue, "
        "v violet, p pink, n brown, and . for none."
    )
    return [
        _comment(keys),
        _comment(tr("A count is in each colour, or for a wild in all. 0 takes the card out.")),
        _comment(tr("A picture is an emoji:")),
        _EMOJI,
        _comment(size),
        _PIXELS,
        _comment(colors),
        "",
    ]


def _comment(text: str) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent="# ", subsequent_indent="# ")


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
