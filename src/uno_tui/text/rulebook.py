"""The rules of one table's game, in words for players, and in no medium."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from uno_tui.core import house_rules as house
from uno_tui.core.cards import EFFECT_OF, RANK_OF, RANKS, Rank
from uno_tui.core.edition import Edition
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.rules import BLOCKED_AFTER, MOST_MOVES, has_move_limit
from uno_tui.core.scoring import STANDARD, Terms, ways_to_score
from uno_tui.core.setup import Player
from uno_tui.core.sheet import ScoreSheet
from uno_tui.language.english import with_article
from uno_tui.text.names import Names, listing, sentence
from uno_tui.text.pieces import Section, piece_sections
from uno_tui.text.rule_texts import rule_text, with_rank_names


class Rulebook(Struct, frozen=True):
    """The two pages of one game's rules: how to play, and what each piece does."""

    title: str
    names: Names  # for drawing its cards
    rules: list[Section]
    pieces: list[Section]


def rulebook(rule_set: RuleSet, players: Sequence[Player] = ()) -> Rulebook:
    """The rulebook of a game before its deal. With `players`, it tells their hand sizes too."""
    edition = rule_set.table_edition
    names = [player.name for player in players]
    hands = hand_sizes(edition, names, rule_set.hand_sizes(players) or [rule_set.hand_size])
    return _book(rule_set.title, edition, edition.in_force(rule_set.rules), rule_set.terms, hands)


def rulebook_of(sheet: ScoreSheet) -> Rulebook:
    """The rulebook of a match that has begun."""
    names = [player.name for player in sheet.players]
    hands = hand_sizes(sheet.edition, names, sheet.game.hand_sizes)
    return _book(sheet.game.name, sheet.edition, sheet.game.rules, sheet.terms, hands)


def every_rule(edition: Edition) -> Rulebook:
    """The rulebook of an edition, with all the house rules and ways to score that it offers."""
    names = Names(edition, edition.in_force(edition.usual_rules))
    return Rulebook(edition.title, names, how_to_play(edition, None), piece_sections(edition, None))


def _book(
    name: str, edition: Edition, rules: tuple[str, ...], terms: Terms, hands: str
) -> Rulebook:
    title = f"{name} ({edition.title})" if name else edition.title
    sections = how_to_play(edition, rules, terms, hands)
    return Rulebook(title, Names(edition, rules), sections, piece_sections(edition, rules))


def hand_sizes(edition: Edition, names: Sequence[str] = (), sizes: Sequence[int] = ()) -> str:
    """The size of the hands at a deal, with any exceptions: "7 cards (Cy 4)"."""
    usual = max(sizes, key=lambda size: (sizes.count(size), size), default=edition.hand_size)
    others = [f"{name} {size}" for name, size in zip(names, sizes, strict=False) if size != usual]
    return f"{usual} {edition.words.card}s" + (f" ({', '.join(others)})" if others else "")


def how_to_play(
    edition: Edition, rules: Sequence[str] | None, terms: Terms | None = None, hands: str = ""
) -> list[Section]:
    """The page of rules. With `rules` None, it explains every house rule on offer."""
    in_force = tuple(house.in_force(edition.in_force(rules or ())))
    hands = hands or hand_sizes(edition)
    if edition.has_barn:
        basics = _barn_game(edition, hands)
    else:
        basics = _card_game(edition, in_force, hands)
    basics["The match"] = _the_match(edition, terms)
    label = "House rule on offer" if rules is None else "House rule in force"
    own = {}
    for rule in (*in_force, *(edition.house_rules if rules is None else ())):
        kind = "Always on" if rule in edition.always else label
        own[f"{kind}: {house.HOUSE_RULES[rule].title}"] = rule_text(rule, edition, in_force)
    if edition.extras:
        wilds = [f"{count} × {edition.rank_name(card)}" for card, count in edition.extras.items()]
        own["Extra wilds"] = f"{listing(wilds)}. Each is explained among the cards."
    # What is this table's own comes first: the rest is what everybody knows.
    sections = basics | own if rules is None else own | basics
    return [Section(heading, text) for heading, text in sections.items()]


def _the_match(edition: Edition, terms: Terms | None) -> str:
    """How a match is scored and when it ends; with no `terms`, every way on offer."""
    shared = "If the lead is shared, play on."
    if terms:
        goal = Names(edition, ()).goal(Terms(terms.target, STANDARD, terms.rounds))
        if terms.way.lowest_wins:
            goal = goal.replace("first to", "it ends when somebody has")
        way = terms.way.summary if edition.scores_hands or terms.way.in_pairs else ""
        return f"{way} {sentence(goal)}. {shared}".strip()
    ways = ways_to_score(edition).values()
    scoring = " ".join(f"{way.title}: {way.summary[0].lower()}{way.summary[1:]}" for way in ways)
    return f"{scoring} It ends at its target, usually {edition.target}, or its last round. {shared}"


def _card_game(edition: Edition, rules: tuple[str, ...], hands: str) -> dict[str, str]:
    """The basic rules of a card edition, as paragraphs by heading."""
    draw = "If you cannot, draw" if house.MUST_PLAY in rules else "Or, even if you could play, draw"
    draw += " until a card fits" if house.DRAW_TO_MATCH in rules else " one"
    may = "you may then play that card and no other"
    if house.FORCE_PLAY in rules:
        may = "if that card fits, you must play it"
    sections = {
        "The aim": "Be first to play your last card. The cards that the others hold are then "
        f"counted: {_what_cards_count(edition)}.",
        "Starting": "Everyone draws a card and the highest number deals; symbols count zero, and "
        f"those tied draw again. Each gets {hands} and one is turned up. The dealer's left "
        "starts, and the deal moves one seat left each round.",
        "Your turn": "Play a card of the colour in play, or with the top card's number or symbol, "
        f"or a wild card. {draw}; {may}.",
        edition.words.call: "Call as you make the play that leaves you one card. Until the next "
        "move you can still call late, and anybody can catch you: you then draw "
        f"{house.catch_penalty(rules)}.",
    }
    if house.NUMBER_START not in rules:
        sections["The opening card"] = with_rank_names(
            "It acts on the first player, who cannot answer it. After a {reverse} the dealer "
            "starts, anticlockwise. On a wild card the first player names the colour, and it does "
            "no more.",
            edition,
        )
        if barred := _named(edition, lambda rank: not rank.opens):
            sections["The opening card"] += (
                f" {sentence(with_article(barred))} goes back into the deck."
            )
    if house.CLEAN_FINISH not in rules and (cards := _named(edition, _makes_others_draw)):
        sections["The last card"] = (
            f"If it is {with_article(cards)}, the cards are drawn before the hands are counted, "
            "and nobody can answer."
        )
    limit = f" So does a round's {MOST_MOVES:,}th move." if has_move_limit(edition, rules) else ""
    return sections | {
        "An empty pile": "The discards are shuffled into a new pile. If there are none, a penalty "
        "is cut short; whoever can play must, and whoever cannot passes.",
        "A blocked round": f"After {BLOCKED_AFTER} such shuffles with no card played but ones just "
        f"drawn, the next draw ends the round.{limit} The hand worth least counts as having gone "
        "out.",
    }


def _what_cards_count(edition: Edition) -> str:
    """The points of the cards, by kind where all of a kind count the same."""
    in_deck = dict.fromkeys(RANK_OF[card] for card in edition.deck)
    others = [rank for rank in in_deck if not rank.isdigit() and rank not in edition.extras]
    kinds = {
        "other coloured cards": [rank for rank in others if not RANKS[rank].wild],
        "wild cards": [rank for rank in others if RANKS[rank].wild],
        "extra wilds": list(edition.extras),
    }
    points = {kind: set(map(edition.rank_points, ranks)) for kind, ranks in kinds.items() if ranks}
    if any(map(edition.is_repriced, in_deck)) or any(len(some) > 1 for some in points.values()):
        return "the page of cards says what each is worth"
    return ", ".join(["numbers at face value", *(f"{k} {min(some)}" for k, some in points.items())])


def _named(edition: Edition, is_wanted: Callable[[Rank], bool]) -> str:
    """The wanted ranks of a deck, as in "Draw Two or Wild Draw Four"."""
    ranks = dict.fromkeys(RANK_OF[card] for card in edition.deck if is_wanted(EFFECT_OF[card]))
    return listing([edition.rank_name(rank) for rank in ranks], "or")


def _makes_others_draw(rank: Rank) -> bool:
    return bool(rank.attack or rank.hits_all or rank.until_color)


def _barn_game(edition: Edition, hands: str) -> dict[str, str]:
    """The basic rules of an edition with a barn, as paragraphs by heading."""
    wild = _named(edition, lambda rank: rank.wild)
    attack = _named(edition, lambda rank: rank.stops_the_next and not rank.wild)
    on_a_wild = f" On an opening {wild} the first player names the colour." if wild else ""
    on_an_attack = f" An opening {attack} does nothing." if attack else ""
    or_a_wild = f", or {with_article(wild)}" if wild else ""
    return {
        "The aim": "Be first to put your last figure on the barn door. That wins the round.",
        "Starting": f"Each player hides {hands} behind a haystack, and one goes on the barn "
        "door. The youngest starts, clockwise; in later rounds the start moves one seat left."
        f"{on_a_wild}{on_an_attack}",
        "Your turn": f"Put a figure on the door that matches its colour or its animal{or_a_wild}. "
        "The one that was there goes back into the barn. If nothing fits, take one from the barn; "
        "if that one fits you may play it at once. With the barn empty, pass.",
        edition.words.call: "Call before your next-to-last figure touches the door: there is no "
        "late call. If you are caught before the next player plays or draws, you take 2.",
    }
