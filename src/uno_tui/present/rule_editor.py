"""The editor of a rule set: its rows, what each explains, and what a change to one does.

Keys and values are short strings, so that they can be a form's as they are.
"""

from collections.abc import Iterator, Sequence
from string import digits
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core import house_rules as house
from uno_tui.core.cards import EFFECT_OF, EXTRA_WILDS, Card
from uno_tui.core.edition import Edition
from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.extras import MOST_IN_ALL, MOST_OF_A_KIND, USUAL_NAMES
from uno_tui.core.known_sets import KnownSet, can_change, editions_of
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.scoring import STANDARD, Terms, ways_to_score
from uno_tui.core.setup import HAND_SIZES
from uno_tui.language import as_noun, marked, noun, phrase, tr, translated, trn, trp
from uno_tui.text.effects import in_full
from uno_tui.text.names import Names
from uno_tui.text.rule_texts import rule_text

ON, OFF = "on", "off"
GROUPS = GAME, RULES, WILDS = marked("The game"), marked("House rules"), marked("Extra wilds")
_TARGETS = {"points": (1, 100, 200, 300, 500, 1000), "rounds": (1, 2, 3, 5, 10)}
_USUAL_AMOUNT = 2  # that a wild with a number has when it is added
# For each extra wild, all that differ from it only in their number.
_OF_ITS_KIND = {
    card: tuple(one for one in EXTRA_WILDS if one.rstrip(digits) == card.rstrip(digits))
    for card in EXTRA_WILDS
}
_KINDS = {
    # Translators: Wild Draw One, Wild Draw Two and so on, without the number.
    "wild-draw": marked("Wild Draw…"),
    # Translators: Everyone Draws One, Everyone Draws Two and so on, without the number.
    "wild-all": marked("Everyone Draws…"),
}
_ROUNDS = (2, 3, 5, 10)


class Option(Struct, frozen=True):
    """One value that a row of the editor can take."""

    value: str
    label: str
    explains: str = ""
    card: Card | None = None  # to be pictured with it


class EditorRow(Struct, frozen=True):
    """A switch is ON or OFF, a choice or a picture is one of its options, and a text is typed."""

    key: str
    group: str  # one of GROUPS, which are English until they are `translated`
    kind: Literal["switch", "choice", "picture", "text"]
    label: str
    value: str
    explains: str
    options: tuple[Option, ...] = ()
    placeholder: str = ""
    card: Card | None = None  # to be pictured with it


def to_start_from(rule_set: RuleSet, known: Sequence[KnownSet]) -> RuleSet:
    """Return what the editor opens with. What cannot be saved over needs a name of its own."""
    return rule_set if can_change(rule_set, known) else replace(rule_set, name="")


def for_this_match(edited: RuleSet) -> RuleSet:
    """Return rules that are not to be saved, named after the rule set that they were made from."""
    if edited.origin and edited.origin.was.edition == edited.edition:
        return replace(edited, name=edited.origin.was.name)
    return edited.unnamed()


def rows(rule_set: RuleSet, known: Sequence[KnownSet] = ()) -> list[EditorRow]:
    edition = rule_set.table_edition
    wilds = _wild_rows(rule_set) if edition.takes_extras else []
    return [*_game_rows(rule_set, edition, known), *_rule_rows(rule_set, edition), *wilds]


def changed(rule_set: RuleSet, key: str, value: str, known: Sequence[KnownSet] = ()) -> RuleSet:
    """Return a rule set with one row changed. A bad key or value raises SetupError."""
    row = next((row for row in rows(rule_set, known) if row.key == key), None)
    if not row or (row.kind != "text" and value not in [option.value for option in row.options]):
        raise SetupError(phrase("{value} is not one of the choices", value=quoted(value)))
    if value == row.value:
        return rule_set
    if key == "edition":
        editions = editions_of(known, rule_set).values()
        return rule_set.in_edition(next(one for one in editions if one.id == value)).checked()
    return _changed(rule_set, row, value).checked()


def length_row(rule_set: RuleSet) -> EditorRow:
    edition, now = rule_set.boxed_edition, rule_set.terms
    targets = _TARGETS["points" if edition.scores_hands else "rounds"]
    lengths = [Terms(target) for target in sorted({*targets, edition.target})]
    lengths += [Terms(edition.target, STANDARD, rounds) for rounds in _ROUNDS]
    lengths.append(Terms(now.target, STANDARD, now.rounds))
    labels = {_length(terms): Names(edition, ()).goal(terms) for terms in lengths}
    options = tuple(Option(value, label) for value, label in labels.items())
    # Translators: the label of a choice such as "first to 500 points" or "3 rounds".
    label = trp("length of a match", "Play")
    explains = tr("When the match ends.")
    return EditorRow("length", GAME, "choice", label, _length(now), explains, options)


def with_length(rule_set: RuleSet, value: str) -> RuleSet:
    """Return a rule set with another length: the value of an option of `length_row`."""
    unit, _, amount = value.partition("-")
    target, rounds = (None, int(amount)) if unit == "rounds" else (int(amount), None)
    return replace(rule_set, target=target, rounds=rounds).checked()


def _length(terms: Terms) -> str:
    return f"rounds-{terms.rounds}" if terms.rounds else f"target-{terms.target}"


def _choice(key: str, group: str, label: str, value: str, options: list[Option]) -> EditorRow:
    explains = next(option.explains for option in options if option.value == value)
    return EditorRow(key, group, "choice", label, value, explains, tuple(options))


def _game_rows(rule_set: RuleSet, edition: Edition, known: Sequence[KnownSet]) -> list[EditorRow]:
    naming = tr("With a name it is saved; a new name makes a copy. With none it is for this match.")
    games = [
        Option(one.id, label, _about(one)) for label, one in editions_of(known, rule_set).items()
    ]
    ways = [
        Option(name, translated(way.title), translated(way.summary))
        for name, way in ways_to_score(edition).items()
    ]
    dealt = tr("What each starts a round with, unless a player has a hand size of their own.")
    hands = [
        Option(str(size), Names(edition, ()).cards(size), dealt)
        for size in HAND_SIZES
        if 2 * size <= edition.most_dealt_under(rule_set.rules)
    ]
    return [
        EditorRow(
            "name",
            GAME,
            "text",
            tr("Name"),
            rule_set.name,
            naming,
            placeholder=tr("name it to save it"),
        ),
        _choice("edition", GAME, tr("Game"), edition.id, games),
        length_row(rule_set),
        _choice("scoring", GAME, tr("Scoring"), rule_set.scoring, ways),
        _choice("hand", GAME, trp("cards dealt to each", "Hand"), str(rule_set.hand_size), hands),
    ]


def _about(edition: Edition) -> str:
    told = [trn("For 2 to {count} player.", "For 2 to {count} players.", edition.most_players)]
    if always := [translated(house.HOUSE_RULES[rule].title) for rule in edition.always]:
        told.append(tr("Always on: {rules}.", rules=", ".join(always)))
    return " ".join(told)


def _rule_rows(rule_set: RuleSet, edition: Edition) -> list[EditorRow]:
    def option(rule: str) -> Option:
        title = translated(house.HOUSE_RULES[rule].title)
        return Option(rule, title, rule_text(rule, edition, rule_set.rules))

    found, both = [], (Option(OFF, trp("switch", "Off")), Option(ON, trp("switch", "On")))
    # Beside a way to stack that is always on, only a looser one would make a difference.
    always = house.way_to_stack(edition.always)
    looser = house.WAYS_TO_STACK[house.WAYS_TO_STACK.index(always) + 1 if always else 0 :]
    if ways := [option(rule) for rule in looser if rule in edition.house_rules]:
        way = house.way_to_stack([rule for rule in rule_set.rules if rule in looser]) or OFF
        never = tr("Whoever is hit cannot pass the cards on. There are three ways to allow that.")
        off = replace(option(always), value=OFF) if always else Option(OFF, tr("No"), never)
        # Translators: the label of the choice of how a draw card may be answered with another.
        found.append(_choice("stack", RULES, trp("house rule", "Stack"), way, [off, *ways]))
    for rule in map(option, edition.house_rules):
        if rule.value not in house.WAYS_TO_STACK:
            value = ON if rule.value in rule_set.rules else OFF
            found.append(
                EditorRow(rule.value, RULES, "switch", rule.label, value, rule.explains, both)
            )
    return found


def _wild_rows(rule_set: RuleSet) -> list[EditorRow]:
    found: list[EditorRow] = []
    room = MOST_IN_ALL - sum(rule_set.extras.values())
    for card, count in rule_set.extras.items():
        found += _rows_of_a_wild(rule_set, card, most=min(MOST_OF_A_KIND, count + room))
    if room:
        more = tr(
            "Each goes on anything, names a colour and counts 40. There is room for {count} more.",
            count=room,
        )
        options = (Option("", tr("a wild…"), more), *_wilds_to_add(rule_set))
        found.append(EditorRow("add", WILDS, "picture", tr("Add a wild"), "", more, options))
    return found


def _rows_of_a_wild(rule_set: RuleSet, card: Card, most: int) -> Iterator[EditorRow]:
    name, does, count = _usual_name(card), in_full(card), rule_set.extras[card]
    none = Option("0", trp("extra wilds", "none"))
    counts = (none, *(Option(str(n), f"× {n}") for n in range(1, most + 1)))
    yield EditorRow(f"count-{card}", WILDS, "choice", name, str(count), does, counts, card=card)
    if len(_OF_ITS_KIND[card]) > 1:
        free = (one for one in _OF_ITS_KIND[card] if one == card or one not in rule_set.extras)
        amounts = tuple(Option(one, f"+{_amount(one)}", in_full(one), one) for one in free)
        # Translators: the label of how many cards a wild makes a player draw, such as +2.
        label = trp("extra wilds", "draws")
        yield EditorRow(f"draws-{card}", WILDS, "choice", label, card, does, amounts, card=card)
    # Translators: the label of the field for a wild's own name.
    label = trp("extra wilds", "called")
    own, naming = rule_set.names.get(card, ""), tr("Give {card} another name.", card=name)
    yield EditorRow(f"name-{card}", WILDS, "text", label, own, f"{naming} {does}", (), name, card)


def _usual_name(card: Card) -> str:
    return as_noun(noun(USUAL_NAMES[card]))


def _wilds_to_add(rule_set: RuleSet) -> Iterator[Option]:
    """Offer one wild of each kind. Where a kind has a number, that is chosen afterwards."""
    for kind in dict.fromkeys(_OF_ITS_KIND.values()):
        free = [card for card in kind if card not in rule_set.extras]
        card = min(free, key=lambda one: abs(_amount(one) - _USUAL_AMOUNT), default=None)
        if card and len(kind) > 1:
            name = translated(_KINDS[card.rstrip(digits)])
            yield Option(card, name, f"{in_full(card)} {tr('You choose the number.')}", card)
        elif card:
            yield Option(card, _usual_name(card), in_full(card), card)


def _amount(card: Card) -> int:
    return EFFECT_OF[card].attack or EFFECT_OF[card].hits_all


def _changed(old: RuleSet, row: EditorRow, value: str) -> RuleSet:
    if row.card and row.kind == "text":
        names = old.names | {row.card: value.strip()}
        return replace(old, names={card: name for card, name in names.items() if name})
    if row.key.startswith("draws-"):
        extras = {value if card == row.card else card: n for card, n in old.extras.items()}
        names = {value if card == row.card else card: name for card, name in old.names.items()}
        return replace(old, extras=extras, names=names)
    if row.card:
        return replace(old, extras=old.extras | {row.card: int(value)})
    match row.key:
        case "name":
            return replace(old, name=value.strip())
        case "length":
            return with_length(old, value)
        case "scoring":
            return replace(old, scoring=value)
        case "hand":
            return replace(old, hand=int(value))
        case "add":
            return replace(old, extras=old.extras | {value: 1})
    dropped = house.WAYS_TO_STACK if row.key == "stack" else (row.key,)
    added = () if value == OFF else (row.key if value == ON else value,)
    return replace(old, rules=(*(rule for rule in old.rules if rule not in dropped), *added))
