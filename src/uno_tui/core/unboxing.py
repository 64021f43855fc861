"""Making an edition of a box and its base, and refusing a box that could not be played."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from uno_tui.core import house_rules as house
from uno_tui.core.box import Box
from uno_tui.core.cards import (
    ANIMALS,
    COLOR_OF,
    COLORS,
    EFFECT_OF,
    POINTS_OF,
    RANK_OF,
    RANKS,
    Card,
    in_each_color,
)
from uno_tui.core.edition import Edition, Words
from uno_tui.core.errors import SetupError, quoted, under_key, unknown
from uno_tui.core.pictures import (
    SCENERY,
    USUAL_PALETTE,
    Picture,
    check_palette,
    check_picture,
    typed_picture,
)
from uno_tui.core.scoring import HIGHEST_TARGET
from uno_tui.core.setup import HAND_SIZES, MOST_SEATS
from uno_tui.core.shown_text import NAME_CELLS, check_seen
from uno_tui.language import Phrase, noun, nphrase, phrase

MOST_CARDS = 600
MOST_OF_A_RANK = 100  # of a wild, in all; of a coloured card, in each colour
MOST_POINTS = 500  # of one card
TITLE_CELLS = 24
WORD_CELLS = 12
SAMPLE_PLACES = ("cover", "left-of-logo", "right-of-logo", "theme-preview")
PICTURE_KEYS = (
    *RANKS,
    *("back", "wild-draw", "wild-all"),  # the last two serve every amount
    *SCENERY,
    *(f"texture-{animal}" for animal in ANIMALS),
)
_MOST_SAMPLES = 5
_ON_A_COVER = 3
_PLAYED_WITH_FIGURES: dict[str, Any] = {
    "youngest_starts": True,
    "opening_attack": False,
    "has_barn": True,
    "draw_by_choice": False,
    "late_call": False,
    "scores_hands": False,
}


def unbox(id: str, box: Box, base: Edition | None, shipped: Collection[str]) -> Edition:
    """Return the edition that a box declares. Raises SetupError, which names the key at fault.

    `shipped` are the ids that its theme and cast may name.
    """
    edition = replace(base or _nothing(id, box), id=id, title=box.title or id)
    with _at("title"):
        check_seen(edition.title, "title", TITLE_CELLS)
    if box.pieces and (box.pieces == "figures") != edition.has_barn:
        fault = phrase(
            "for {pieces}, choose a base that is played with them", pieces=noun(box.pieces)
        )
        raise SetupError(under_key("pieces", fault))
    for key in ("theme", "cast"):
        if (named := getattr(box, key)) is not None:
            with _at(key):
                _check_known([named], shipped, noun("shipped edition"))
            edition = replace(edition, **{key: named})
    edition = _with_rules(_with_words(edition, box), box)
    edition = _with_pictures(_with_cards(edition, box, is_own=id not in shipped), box)
    edition = _with_samples(_with_sizes(edition, box), box)
    with _at("cards"):
        edition.check_no_two_alike()
    return edition


@contextmanager
def _at(key: str) -> Iterator[None]:
    """Put the key that is being read before whatever is refused."""
    try:
        yield
    except SetupError as error:
        raise SetupError(under_key(key, error)) from None


def _check_known(words: Iterable[str], known: Collection[str], what: Phrase) -> None:
    for word in words:
        if word not in known:
            raise SetupError(unknown(what, word, known))


def _in_range(key: str, given: int | None, usual: int, least: int, most: int) -> int:
    if given is not None and not least <= given <= most:
        raise SetupError(
            phrase(
                "{key} must be from {least} to {most:,}, not {given}",
                key=key,
                least=least,
                most=most,
                given=quoted(given),
            )
        )
    return usual if given is None else given


def _nothing(id: str, box: Box) -> Edition:
    """Return what a box starts from if it is its own base."""
    way_of_play = _PLAYED_WITH_FIGURES if box.pieces == "figures" else {}
    return Edition(id=id, title=id, points_of=POINTS_OF, theme=id, cast=id, **way_of_play)


def _with_words(edition: Edition, box: Box) -> Edition:
    with _at("words"):
        _check_known(box.words, Words.__struct_fields__, noun("word"))
        for word in box.words.values():
            check_seen(word, "word", WORD_CELLS)
    return replace(edition, words=replace(edition.words, **box.words))


def _with_rules(edition: Edition, box: Box) -> Edition:
    for key in ("always", "offers", "usual"):
        with _at(key):
            rules = getattr(box, key) or ()
            _check_known(rules, house.HOUSE_RULES, noun("house rule"))
            for rule in rules:
                if house.HOUSE_RULES[rule].is_for_figures != edition.has_barn:
                    raise SetupError(
                        phrase(
                            "{rule} is not for the {pieces} of this base",
                            rule=rule,
                            pieces=edition.pieces_noun,
                        )
                    )
    always = set(edition.always if box.always is None else box.always)
    offers = {*edition.house_rules, *edition.always} if box.offers is None else set(box.offers)
    usual = set(edition.usual_rules if box.usual is None else box.usual)
    if strays := set(box.usual or ()) - offers - always:
        fault = phrase("{rule} is not among the rules that it offers", rule=min(strays))
        raise SetupError(under_key("usual", fault))
    return replace(
        edition,
        always=house.in_order(always),
        house_rules=house.in_order(offers - always),
        usual_rules=house.in_order(usual & (offers - always)),
        takes_extras=edition.takes_extras if box.extra_wilds is None else box.extra_wilds,
    )


def _with_cards(edition: Edition, box: Box, is_own: bool) -> Edition:
    with _at("cards"):
        _check_known(box.cards, RANKS, noun("card"))
    had = counts_of(edition.deck)
    names, counts, points = dict[str, str](), dict[str, int](), dict[str, int]()
    for rank, entry in box.cards.items():
        with _at(f"cards.{rank}"):
            if entry.name is not None and entry.name != edition.rank_name(rank):
                check_seen(entry.name, "name", NAME_CELLS)
                names[rank] = entry.name
            count = _in_range("count", entry.count, had[rank], 0, MOST_OF_A_RANK)
            if count != had[rank]:
                counts[rank] = count
            if entry.points is not None:
                points[rank] = _in_range("points", entry.points, 0, 0, MOST_POINTS)
    # The base's cards keep their order, so that a seed deals a copy as it deals the original.
    kept = tuple(card for card in edition.deck if RANK_OF[card] not in counts)
    deck = kept + _cards_of(counts)
    if len(deck) > MOST_CARDS:
        fault = nphrase(
            "a deck holds at most {count} card, not {given:,}",
            "a deck holds at most {count} cards, not {given:,}",
            MOST_CARDS,
            given=len(deck),
        )
        raise SetupError(under_key("cards", fault))
    points_of = {card: points.get(RANK_OF[card], was) for card, was in edition.points_of.items()}
    if edition.scores_hands and deck and not any(points_of[card] for card in deck):
        # Translators: none of an edition's cards.
        fault = phrase("none is worth any points, so a match would never end")
        raise SetupError(under_key("cards", fault))
    own_names = names if is_own else {}
    return replace(
        edition, deck=deck, names=edition.names | names, own_names=own_names, points_of=points_of
    )


def counts_of(deck: Iterable[Card]) -> Counter[str]:
    """Return each rank's count: of a wild, in all; of a coloured card, in each colour."""
    return Counter(RANK_OF[card] for card in deck if COLOR_OF[card] in (None, COLORS[0]))


def _cards_of(counts: Mapping[str, int]) -> tuple[Card, ...]:
    """Return the cards for these counts: a set of all ranks with one count, and again."""
    sets: dict[tuple[bool, int], list[str]] = {}
    for rank in RANKS:
        if rank in counts:
            sets.setdefault((RANKS[rank].wild, counts[rank]), []).append(rank)
    return tuple(
        card
        for (is_wild, count), ranks in sets.items()
        for card in (tuple(ranks) if is_wild else in_each_color(*ranks)) * count
    )


def _with_pictures(edition: Edition, box: Box) -> Edition:
    with _at("palette"):
        check_palette(box.palette)
    with _at("pictures"):
        _check_known(box.pictures, PICTURE_KEYS, noun("picture"))
    declared: dict[str, tuple[str, Picture]] = {
        key: (f"pictures.{key}", picture) for key, picture in box.pictures.items()
    }
    for rank, entry in box.cards.items():
        if entry.picture is not None:
            declared[rank] = f"cards.{rank}.picture", typed_picture(entry.picture)
    pictures = dict(edition.pictures)
    for key, (where, picture) in declared.items():
        with _at(where):
            check_palette(picture.palette)
            pictures[key] = replace(picture, palette=USUAL_PALETTE | box.palette | picture.palette)
            check_picture(key, pictures[key], pictures.keys() | declared.keys())
    return replace(edition, pictures=pictures)


def _with_sizes(edition: Edition, box: Box) -> Edition:
    """Settle the hand, the seats and the target, such that every deal leaves a card to open."""
    hand = _in_range("hand", box.hand, edition.hand_size, HAND_SIZES[0], HAND_SIZES[-1])
    players = _in_range("players", box.players, edition.most_players, 2, MOST_SEATS)
    target = _in_range("target", box.target, edition.target, 1, HIGHEST_TARGET)
    most_dealt = _in_range("most_dealt", box.most_dealt, edition.most_dealt, 4, MOST_CARDS)
    if most_dealt < 2 * hand:
        raise SetupError(
            phrase(
                "{key} must be at least two hands of {size}, not {given}",
                key="most_dealt",
                size=hand,
                given=most_dealt,
            )
        )
    openers = sum(EFFECT_OF[card].opens for card in edition.deck)
    edition = replace(edition, hand_size=hand, most_dealt=min(most_dealt, openers - 1))
    seats = edition.most_dealt_under(edition.usual_rules) // hand
    if seats < 2:
        raise SetupError(under_key("cards", _too_small_to_deal(edition)))
    return replace(edition, most_players=min(players, seats), target=target)


def _too_small_to_deal(edition: Edition) -> Phrase:
    size = edition.hand_size
    places = {"size": size, "piece": edition.piece_noun, "pieces": edition.pieces_noun}
    if edition.most_dealt >= 2 * size:
        return nphrase(
            "the deck is too small to deal: two hands of {size} "
            "need at least {count} {piece} with a number, as rounds open on one",
            "the deck is too small to deal: two hands of {size} "
            "need at least {count} {pieces} with numbers, as rounds open on one",
            2 * size + 1,
            **places,
        )
    return nphrase(
        "the deck is too small to deal: two hands of {size} "
        "need at least {count} {piece} that can open a round",
        "the deck is too small to deal: two hands of {size} "
        "need at least {count} {pieces} that can open a round",
        2 * size + 1,
        **places,
    )


def _with_samples(edition: Edition, box: Box) -> Edition:
    with _at("samples"):
        _check_known(box.samples, SAMPLE_PLACES, noun("place"))
        for cards in box.samples.values():
            _check_known(cards, COLOR_OF, noun("card"))
            if len(cards) > _MOST_SAMPLES:
                raise SetupError(
                    nphrase(
                        "a place shows at most {count} card",
                        "a place shows at most {count} cards",
                        _MOST_SAMPLES,
                    )
                )
    return replace(edition, samples={"cover": _cover(edition, box)} | box.samples)


def _cover(edition: Edition, box: Box) -> tuple[Card, ...]:
    """Choose cards for a cover that is not declared: those with a picture or a name come first."""
    pictured = [rank for rank, entry in box.cards.items() if entry.picture]
    changed = [*pictured, *box.pictures, *edition.own_names]
    in_deck = counts_of(edition.deck)
    usual = [RANK_OF[card] for card in edition.samples.get("cover", ())]
    ranks = [rank for rank in dict.fromkeys([*changed, *usual, *in_deck]) if rank in in_deck]
    return tuple(
        rank if RANKS[rank].wild else f"{color}-{rank}"
        for rank, color in zip(ranks[:_ON_A_COVER], ("red", "green", "blue"), strict=False)
    )
