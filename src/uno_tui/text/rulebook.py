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
from uno_tui.language import as_noun, phrase, tr, translated, trn, trp
from uno_tui.text.names import (
    Names,
    listing,
    sentence,
    shown_name,
    shown_rule_set,
    within_a_sentence,
)
from uno_tui.text.pieces import Section, piece_sections
from uno_tui.text.rule_texts import rule_text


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
    return Rulebook(
        str(names.title), names, how_to_play(edition, None), piece_sections(edition, None)
    )


def _book(
    name: str, edition: Edition, rules: tuple[str, ...], terms: Terms, hands: str
) -> Rulebook:
    title = f"{shown_rule_set(name)} ({edition.title_noun})" if name else str(edition.title_noun)
    sections = how_to_play(edition, rules, terms, hands)
    return Rulebook(title, Names(edition, rules), sections, piece_sections(edition, rules))


def hand_sizes(edition: Edition, names: Sequence[str] = (), sizes: Sequence[int] = ()) -> str:
    """The size of the hands at a deal, with any exceptions: "7 cards (Cy 4)"."""
    usual = max(sizes, key=lambda size: (sizes.count(size), size), default=edition.hand_size)
    pairs = zip(map(shown_name, names), sizes, strict=False)
    others = ", ".join(f"{name} {size}" for name, size in pairs if size != usual)
    cards = Names(edition, ()).counted(usual)
    if not others:
        return cards
    # Translators: the size of a hand, and who is dealt another number, as in "7 cards (Cy 4)".
    return as_noun(phrase("{cards} ({exceptions})", cards=cards, exceptions=others))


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
    basics.append(Section(tr("The match"), _the_match(edition, terms)))
    own = [
        Section(_rule_heading(rule, edition, rules is None), rule_text(rule, edition, in_force))
        for rule in dict.fromkeys((*in_force, *(edition.house_rules if rules is None else ())))
    ]
    if edition.extras:
        wilds = [f"{count} × {edition.rank_noun(card)}" for card, count in edition.extras.items()]
        text = tr("{cards}. Each is explained among the cards.", cards=listing(wilds))
        own.append(Section(tr("Extra wilds"), text))
    # What is this table's own comes first: the rest is what everybody knows.
    return basics + own if rules is None else own + basics


def _rule_heading(rule: str, edition: Edition, is_on_offer: bool) -> str:
    title = translated(house.HOUSE_RULES[rule].title)
    if rule in edition.always:
        return tr("Always on: {rule}", rule=title)
    if is_on_offer:
        return tr("House rule on offer: {rule}", rule=title)
    return tr("House rule in force: {rule}", rule=title)


def _the_match(edition: Edition, terms: Terms | None) -> str:
    """How a match is scored and when it ends; with no `terms`, every way on offer."""
    if terms:
        is_told = edition.scores_hands or terms.way.in_pairs
        told = [translated(terms.way.summary)] if is_told else []
        told.append(_when_it_ends(edition, terms))
    elif not edition.scores_hands:
        told = [
            tr("Whoever goes out wins the round. The match counts rounds won, and no points."),
            *(
                f"{translated(way.title)}: {within_a_sentence(translated(way.summary))}"
                for way in ways_to_score(edition).values()
                if way.in_pairs
            ),
        ]
    else:
        told = [
            f"{translated(way.title)}: {within_a_sentence(translated(way.summary))}"
            for way in ways_to_score(edition).values()
        ]
        target = edition.target
        # Translators: "it" is the match.
        told.append(
            tr("It ends at its target, usually {target}, or its last round.", target=target)
        )
    return " ".join([*told, tr("If the lead is shared, play on.")])


def _when_it_ends(edition: Edition, terms: Terms) -> str:
    names = Names(edition, ())
    if terms.way.lowest_wins and not terms.rounds and not terms.is_one_round:
        # Translators: "it" is the match.
        return tr("It ends when somebody has {score}.", score=names.score(terms.target))
    return f"{sentence(names.goal(Terms(terms.target, STANDARD, terms.rounds)))}."


def _card_game(edition: Edition, rules: tuple[str, ...], hands: str) -> list[Section]:
    """The basic rules of a card edition."""
    aim = tr(
        "Be first to play your last card. The cards that the others hold are then counted: "
        "{points}.",
        points=_what_cards_count(edition),
    )
    starting = tr(
        "Everyone draws a card and the highest number deals; symbols count zero, and those tied "
        "draw again. Each gets {cards} and one is turned up. The dealer's left starts, and the "
        "deal moves one seat left each round.",
        cards=hands,
    )
    calling = tr(
        "Call as you make the play that leaves you one card. Until the next move you can still "
        "call late, and anybody can catch you: you then draw {count}.",
        count=house.catch_penalty(rules),
    )
    sections = [
        Section(tr("The aim"), aim),
        Section(trp("heading in the rules", "Starting"), starting),
        Section(trp("heading in the rules", "Your turn"), _your_turn(rules)),
        Section(str(Names(edition, rules).call), calling),
    ]
    if house.NUMBER_START not in rules:
        sections.append(Section(tr("The opening card"), _opening_card(edition)))
    if house.CLEAN_FINISH not in rules and (ranks := _named(edition, _makes_others_draw)):
        # Translators: "it" is the last card.
        last_card = tr(
            "If it is {ranks:a}, the cards are drawn before the hands are counted, and nobody can "
            "answer.",
            ranks=ranks,
        )
        sections.append(Section(tr("The last card"), last_card))
    empty_pile = tr(
        "The discards are shuffled into a new pile. If there are none, a penalty is cut short; "
        "whoever can play must, and whoever cannot passes."
    )
    return [
        *sections,
        Section(tr("An empty pile"), empty_pile),
        Section(tr("A blocked round"), _blocked_round(edition, rules)),
    ]


def _your_turn(rules: tuple[str, ...]) -> str:
    play = tr(
        "Play a card of the colour in play, or with the top card's number or symbol, or a wild "
        "card."
    )
    must_play, draws_on = house.MUST_PLAY in rules, house.DRAW_TO_MATCH in rules
    if must_play and draws_on:
        draw = trp("before a semicolon", "If you cannot, draw until a card fits")
    elif must_play:
        draw = trp("before a semicolon", "If you cannot, draw one")
    elif draws_on:
        draw = trp("before a semicolon", "Or, even if you could play, draw until a card fits")
    else:
        draw = trp("before a semicolon", "Or, even if you could play, draw one")
    if house.FORCE_PLAY in rules:
        then = trp("after a semicolon", "if that card fits, you must play it")
    else:
        then = trp("after a semicolon", "you may then play that card and no other")
    return f"{play} {draw}; {then}."


def _opening_card(edition: Edition) -> str:
    # Translators: "it" is the card that is turned up to open a round.
    acts = tr(
        "It acts on the first player, who cannot answer it. After {reverse:a} the dealer starts, "
        "anticlockwise. On a wild card the first player names the colour, and it does no more.",
        reverse=edition.rank_noun("reverse"),
    )
    if not (barred := _named(edition, lambda rank: not rank.opens)):
        return acts
    return " ".join([acts, sentence(tr("{ranks:a} goes back into the deck.", ranks=barred))])


def _blocked_round(edition: Edition, rules: tuple[str, ...]) -> str:
    told = [
        trn(
            "After {count} such shuffle with no card played but ones just drawn, the next draw "
            "ends the round.",
            "After {count} such shuffles with no card played but ones just drawn, the next draw "
            "ends the round.",
            BLOCKED_AFTER,
        )
    ]
    if has_move_limit(edition, rules):
        # Translators: that move ends the round too.
        told.append(tr("So does a round's {number:,}th move.", number=MOST_MOVES))
    return " ".join([*told, tr("The hand worth least counts as having gone out.")])


def _what_cards_count(edition: Edition) -> str:
    """The points of the cards, by kind where all of a kind count the same."""
    in_deck = dict.fromkeys(RANK_OF[card] for card in edition.deck)
    others = [rank for rank in in_deck if not rank.isdigit() and rank not in edition.extras]
    colored = {edition.rank_points(rank) for rank in others if not RANKS[rank].wild}
    wild = {edition.rank_points(rank) for rank in others if RANKS[rank].wild}
    extra = set(map(edition.rank_points, edition.extras))
    if any(map(edition.is_repriced, in_deck)) or max(map(len, (colored, wild, extra))) > 1:
        return trp("what cards count", "the page of cards says what each is worth")
    told = [trp("what cards count", "numbers at face value")]
    told += (trp("what cards count", "other coloured cards {points}", points=n) for n in colored)
    told += (trp("what cards count", "wild cards {points}", points=n) for n in wild)
    told += (trp("what cards count", "extra wilds {points}", points=n) for n in extra)
    return ", ".join(told)


def _named(edition: Edition, is_wanted: Callable[[Rank], bool]) -> str:
    """The wanted ranks of a deck, as in "Draw Two or Wild Draw Four"."""
    ranks = dict.fromkeys(RANK_OF[card] for card in edition.deck if is_wanted(EFFECT_OF[card]))
    return listing([as_noun(edition.rank_noun(rank)) for rank in ranks], "or")


def _makes_others_draw(rank: Rank) -> bool:
    return bool(rank.attack or rank.hits_all or rank.until_color)


def _barn_game(edition: Edition, hands: str) -> list[Section]:
    """The basic rules of an edition with a barn."""
    aim = tr("Be first to put your last figure on the barn door. That wins the round.")
    calling = tr(
        "Call before your next-to-last figure touches the door: there is no late call. If you are "
        "caught before the next player plays or draws, you take 2."
    )
    return [
        Section(tr("The aim"), aim),
        Section(trp("heading in the rules", "Starting"), _starting_at_the_barn(edition, hands)),
        Section(trp("heading in the rules", "Your turn"), _your_turn_at_the_barn(edition)),
        Section(str(Names(edition, ()).call), calling),
    ]


def _starting_at_the_barn(edition: Edition, hands: str) -> str:
    told = [
        tr(
            "Each player hides {figures} behind a haystack, and one goes on the barn door. The "
            "youngest starts, clockwise; in later rounds the start moves one seat left.",
            figures=hands,
        )
    ]
    if wild := _named(edition, lambda rank: rank.wild):
        # Translators: an opening figure is the one that a round starts with.
        told.append(tr("On an opening {ranks} the first player names the colour.", ranks=wild))
    if attack := _named(edition, lambda rank: rank.stops_the_next and not rank.wild):
        # Translators: an opening figure is the one that a round starts with.
        told.append(tr("An opening {ranks} does nothing.", ranks=attack))
    return " ".join(told)


def _your_turn_at_the_barn(edition: Edition) -> str:
    if wild := _named(edition, lambda rank: rank.wild):
        play = tr(
            "Put a figure on the door that matches its colour or its animal, or {ranks:a}.",
            ranks=wild,
        )
    else:
        play = tr("Put a figure on the door that matches its colour or its animal.")
    # Translators: "the one that was there" is the figure on the barn door.
    then = tr(
        "The one that was there goes back into the barn. If nothing fits, take one from the barn; "
        "if that one fits you may play it at once. With the barn empty, pass."
    )
    return f"{play} {then}"
