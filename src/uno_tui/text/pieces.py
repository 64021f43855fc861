"""The rulebook's page of cards or figures: each one in a table's deck, and what it does."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle

from msgspec import Struct

from uno_tui.core import house_rules as house
from uno_tui.core.cards import COLORS, EFFECT_OF, RANK_OF, RANKS, Card
from uno_tui.core.edition import Edition
from uno_tui.core.legal import can_be_challenged
from uno_tui.core.rules import WRONG_CHALLENGE_PENALTY
from uno_tui.language.english import with_article
from uno_tui.text.effects import UNFAMILIAR, in_full
from uno_tui.text.names import Names, listing, sentence
from uno_tui.text.rule_texts import with_rank_names


class Section(Struct, frozen=True):
    """A heading of the rulebook, with its paragraph."""

    heading: str
    text: str
    cards: tuple[Card, ...] = ()  # the cards that are pictured with it


_DEALS = (
    "Goes on anything. Name a colour: cards are dealt to your opponents one at a time, clockwise "
    "from your left, until somebody gets that colour. Nobody loses a turn. As the opening card or "
    "your last, it deals nothing."
)


def piece_sections(edition: Edition, rules: Sequence[str] | None) -> list[Section]:
    """One section for the numbers or animals, and one for each other rank in the deck.

    With `rules` None, the deck is that of the edition's usual rules.
    """
    names = Names(edition, edition.in_force(edition.usual_rules if rules is None else rules))
    counts = Counter(RANK_OF[card] for card in edition.full_deck(names.rules))
    in_deck = [rank for rank in RANKS if rank in counts]
    plain = [rank for rank in in_deck if RANKS[rank].number is not None or RANKS[rank].animal]
    sections = [Section("The deck", f"It has {names.cards(counts.total())} in all.")]
    if plain:
        sections.append(_plain_ones({rank: counts[rank] for rank in plain}, edition))
    for card in _examples([rank for rank in in_deck if rank not in plain]):
        rank = RANK_OF[card]
        worth = f", {edition.rank_points(rank)} points each" if edition.scores_hands else ""
        name = names.rank(rank) if rank in edition.own_names else sentence(names.rank(rank))
        heading = f"{name} ({counts[rank]} in all{worth})"
        sections.append(Section(heading, _describe(card, names), (card,)))
    return sections


def _plain_ones(counts: dict[str, int], edition: Edition) -> Section:
    """The section of the numbers or animals, with how many there are and what they count."""
    are_numbers = all(map(str.isdigit, counts))
    kind, alike = ("Numbers", "number") if are_numbers else ("Animals", "animal")
    if not are_numbers and any(map(str.isdigit, counts)):
        kind, alike = "Numbers and animals", "number or animal"
    labels = {rank: _label(rank, edition) for rank in counts}
    (usual, _), *_ = Counter(counts.values()).most_common()
    others = [f"{n // len(COLORS)} of {labels[rank]}" for rank, n in counts.items() if n != usual]
    text = f"Each goes on its own colour or the same {alike}. "
    text += f"Every colour has {usual // len(COLORS)} of each"
    text += f", but {listing(others)}." if others else "."
    if own := [labels[rank] for rank in counts if rank.isdigit() and rank in edition.own_names]:
        text += f" They include {listing(own)}."
    for rank in counts if edition.scores_hands else ():
        if edition.is_repriced(rank) or not rank.isdigit():
            text += f" {sentence(labels[rank])} counts {edition.rank_points(rank)}."
    heading = f"{kind} ({sum(counts.values())} in all)"
    return Section(heading, text, tuple(_examples(list(counts))))


def _label(rank: str, edition: Edition) -> str:
    name = edition.rank_name(rank)
    return f"the {rank} ({name})" if rank.isdigit() and name != rank else f"the {name}"


def _examples(ranks: Sequence[str]) -> list[Card]:
    """A card of each rank, taking the colours in turn."""
    colored = zip(ranks, cycle(COLORS))
    return [rank if RANKS[rank].wild else f"{color}-{rank}" for rank, color in colored]


def _describe(card: Card, names: Names) -> str:
    rank = EFFECT_OF[card]
    fits = "Goes on its own colour or the same symbol."
    if rank.wild:
        fits = "Goes on anything." if rank.roulette else "Goes on anything, and names a colour."
    if rank.only_reverses:
        text = _how_it_sends_back(names) if rank.sends_back else _how_it_reverses(names)
        return f"{fits} {text}" if rank.wild else text
    if card in UNFAMILIAR:
        return f"{fits} {in_full(card)}"
    if rank.attack is not None:
        return _how_it_attacks(RANK_OF[card], rank.attack, names)
    if rank.deals:
        return _DEALS
    return "Goes on anything. Name any colour." if rank.wild else fits


def _how_it_reverses(names: Names) -> str:
    also = " It can also send an attack back." if house.REVERSE_BACK in names.rules else ""
    return f"Play changes direction. With two players, you go again.{also}"


def _how_it_sends_back(names: Names) -> str:
    edition = names.edition
    in_deck = dict.fromkeys(RANK_OF[card] for card in edition.deck)
    attacks = [rank for rank in in_deck if RANKS[rank].attack is not None]
    listed = listing([names.rank(rank) for rank in attacks if rank not in edition.extras], "or")
    text = with_rank_names("On your turn it acts as {reverse}. ", edition)
    if not listed:
        return text.strip()
    text += (
        f"When {with_article(listed)} is played at you, answer with one of any colour: play "
        "changes direction and the attack flies back. Its sender may answer too, but not challenge."
    )
    if any(rank in edition.extras for rank in attacks):
        text += " It also answers an extra wild that makes you draw a set number."
    return text


def _how_it_attacks(name: str, count: int, names: Names) -> str:
    rank, has_barn = RANKS[name], names.edition.has_barn
    draws = f"{'takes' if has_barn else 'draws'} {count} and " if count else ""
    text = f"{'Name a colour; the' if rank.wild else 'The'} next player {draws}loses the turn."
    if has_barn:
        text = f"Goes on its own colour or any {names.rank(name)}. {text}"
    if rank.challengeable:
        text += " It is a bluff if you hold the colour in play."
    if can_be_challenged(names.rules, name):
        text += (
            f" Its victim may challenge, and sees your hand. If you bluffed, you draw the {count} "
            "and the challenger plays; if not, the challenger draws "
            f"{count + WRONG_CHALLENGE_PENALTY}."
        )
    return text
