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
from uno_tui.language import as_noun, phrase, tr, trn
from uno_tui.text.effects import UNFAMILIAR, in_full
from uno_tui.text.names import Names, listing, sentence


class Section(Struct, frozen=True):
    """A heading of the rulebook, with its paragraph."""

    heading: str
    text: str
    cards: tuple[Card, ...] = ()  # the cards that are pictured with it


def piece_sections(edition: Edition, rules: Sequence[str] | None) -> list[Section]:
    """One section for the numbers or animals, and one for each other rank in the deck.

    With `rules` None, the deck is that of the edition's usual rules.
    """
    names = Names(edition, edition.in_force(edition.usual_rules if rules is None else rules))
    counts = Counter(RANK_OF[card] for card in edition.full_deck(names.rules))
    in_deck = [rank for rank in RANKS if rank in counts]
    plain = [rank for rank in in_deck if RANKS[rank].number is not None or RANKS[rank].animal]
    # Translators: "it" is the deck. {cards} is a count, such as "108 cards".
    in_all = tr("It has {cards} in all.", cards=names.cards(counts.total()))
    sections = [Section(tr("The deck"), in_all)]
    if plain:
        sections.append(_plain_ones({rank: counts[rank] for rank in plain}, edition))
    for card in _examples([rank for rank in in_deck if rank not in plain]):
        heading = _heading(RANK_OF[card], counts[RANK_OF[card]], names)
        sections.append(Section(heading, _describe(card, names), (card,)))
    return sections


def _heading(rank: str, total: int, names: Names) -> str:
    edition = names.edition
    name = names.rank(rank) if rank in edition.own_names else sentence(names.rank(rank))
    if not edition.scores_hands:
        return _with_total(name, total)
    return trn(
        "{name} ({total} in all, {count} point each)",
        "{name} ({total} in all, {count} points each)",
        edition.rank_points(rank),
        name=name,
        total=total,
    )


def _with_total(name: str, total: int) -> str:
    # Translators: a heading: a kind of card, and how many of them the deck has.
    return tr("{name} ({total} in all)", name=name, total=total)


def _plain_ones(counts: dict[str, int], edition: Edition) -> Section:
    """The section of the numbers or animals, with how many there are and what they count."""
    if all(map(str.isdigit, counts)):
        kind, fits = tr("Numbers"), tr("Each goes on its own colour or the same number.")
    elif any(map(str.isdigit, counts)):
        kind = tr("Numbers and animals")
        fits = tr("Each goes on its own colour or the same number or animal.")
    else:
        kind, fits = tr("Animals"), tr("Each goes on its own colour or the same animal.")
    labels = {rank: _label(rank, edition) for rank in counts}
    told = [fits, _how_many(counts, labels)]
    if own := [labels[rank] for rank in counts if rank.isdigit() and rank in edition.own_names]:
        # Translators: "they" are the number cards.
        told.append(tr("They include {ranks}.", ranks=listing(own)))
    for rank in counts if edition.scores_hands else ():
        if edition.is_repriced(rank) or not rank.isdigit():
            points = edition.rank_points(rank)
            told.append(sentence(tr("{rank} counts {points}.", rank=labels[rank], points=points)))
    heading = _with_total(kind, sum(counts.values()))
    return Section(heading, " ".join(told), tuple(_examples(list(counts))))


def _how_many(counts: dict[str, int], labels: dict[str, str]) -> str:
    (usual, _), *_ = Counter(counts.values()).most_common()
    others = [
        # Translators: how many cards of a rank a colour has, as in "1 of the 0".
        tr("{count} of {rank}", count=count // len(COLORS), rank=labels[rank])
        for rank, count in counts.items()
        if count != usual
    ]
    each = usual // len(COLORS)
    if not others:
        return tr("Every colour has {count} of each.", count=each)
    # Translators: {others} is such as "1 of the 0".
    return tr("Every colour has {count} of each, but {others}.", count=each, others=listing(others))


def _label(rank: str, edition: Edition) -> str:
    name = edition.rank_noun(rank)
    if rank.isdigit() and edition.rank_name(rank) != rank:
        # Translators: a number card, with the name that it has been given.
        return as_noun(phrase("the {number} ({name})", number=rank, name=name))
    # Translators: {rank} is a number or an animal, as in "the 0" and "the cow".
    return as_noun(phrase("the {rank}", rank=name))


def _examples(ranks: Sequence[str]) -> list[Card]:
    """A card of each rank, taking the colours in turn."""
    colored = zip(ranks, cycle(COLORS))
    return [rank if RANKS[rank].wild else f"{color}-{rank}" for rank, color in colored]


def _describe(card: Card, names: Names) -> str:
    rank = EFFECT_OF[card]
    if not rank.wild:
        fits = tr("Goes on its own colour or the same symbol.")
    elif rank.roulette:
        fits = tr("Goes on anything.")
    else:
        fits = tr("Goes on anything, and names a colour.")
    if rank.only_reverses:
        text = _how_it_sends_back(names) if rank.sends_back else _how_it_reverses(names)
        return f"{fits} {text}" if rank.wild else text
    if card in UNFAMILIAR:
        return f"{fits} {in_full(card)}"
    if rank.attack is not None:
        return _how_it_attacks(RANK_OF[card], rank.attack, names)
    if rank.deals:
        return tr(
            "Goes on anything. Name a colour: cards are dealt to your opponents one at a time, "
            "clockwise from your left, until somebody gets that colour. Nobody loses a turn. As "
            "the opening card or your last, it deals nothing."
        )
    return tr("Goes on anything. Name any colour.") if rank.wild else fits


def _how_it_reverses(names: Names) -> str:
    told = [tr("Play changes direction. With two players, you go again.")]
    if house.REVERSE_BACK in names.rules:
        told.append(tr("It can also send an attack back."))
    return " ".join(told)


def _how_it_sends_back(names: Names) -> str:
    edition = names.edition
    in_deck = dict.fromkeys(RANK_OF[card] for card in edition.deck)
    attacks = [rank for rank in in_deck if RANKS[rank].attack is not None]
    listed = listing([names.rank(rank) for rank in attacks if rank not in edition.extras], "or")
    told = [tr("On your turn it acts as {reverse}.", reverse=edition.rank_noun("reverse"))]
    if listed:
        told.append(
            tr(
                "When {ranks:a} is played at you, answer with one of any colour: play changes "
                "direction and the attack flies back. Its sender may answer too, but not "
                "challenge.",
                ranks=listed,
            )
        )
    if listed and any(rank in edition.extras for rank in attacks):
        told.append(tr("It also answers an extra wild that makes you draw a set number."))
    return " ".join(told)


def _how_it_attacks(name: str, count: int, names: Names) -> str:
    rank, has_barn = RANKS[name], names.edition.has_barn
    told = [_what_its_victim_does(count, rank.wild, has_barn)]
    if has_barn:
        told.insert(0, tr("Goes on its own colour or any {rank}.", rank=names.rank(name)))
    if rank.challengeable:
        told.append(tr("It is a bluff if you hold the colour in play."))
    if can_be_challenged(names.rules, name):
        told.append(
            tr(
                "Its victim may challenge, and sees your hand. If you bluffed, you draw the "
                "{count} and the challenger plays; if not, the challenger draws {more}.",
                count=count,
                more=count + WRONG_CHALLENGE_PENALTY,
            )
        )
    return " ".join(told)


def _what_its_victim_does(count: int, is_wild: bool, has_barn: bool) -> str:
    if not count:
        if is_wild:
            return tr("Name a colour; the next player loses the turn.")
        return tr("The next player loses the turn.")
    if is_wild and has_barn:
        return tr("Name a colour; the next player takes {count} and loses the turn.", count=count)
    if is_wild:
        return tr("Name a colour; the next player draws {count} and loses the turn.", count=count)
    if has_barn:
        return tr("The next player takes {count} and loses the turn.", count=count)
    return tr("The next player draws {count} and loses the turn.", count=count)
