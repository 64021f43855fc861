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
from uno_tui.language import marked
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
_ROUNDS = (2, 3, 5, 10)
_NOT_STACKED = "Whoever is hit cannot pass the cards on. There are three ways to allow that."


class Option(Struct, frozen=True):
    """One value that a row of the editor can take."""

    value: str
    label: str
    explains: str = ""
    card: Card | None = None  # to be pictured with it


class EditorRow(Struct, frozen=True):
    """A switch is ON or OFF, a choice or a picture is one of its options, and a text is typed."""

    key: str
    group: str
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
        raise SetupError(f"{quoted(value)} is not one of the choices")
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
    return EditorRow(
        "length", GAME, "choice", "Play", _length(now), "When the match ends.", options
    )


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
    naming = "With a name it is saved; a new name makes a copy. With none it is for this match."
    games = [
        Option(one.id, label, _about(one)) for label, one in editions_of(known, rule_set).items()
    ]
    ways = [Option(name, way.title, way.summary) for name, way in ways_to_score(edition).items()]
    dealt = "What each starts a round with, unless a player has a hand size of their own."
    hands = [
        Option(str(size), f"{size} {edition.words.card}s", dealt)
        for size in HAND_SIZES
        if 2 * size <= edition.most_dealt_under(rule_set.rules)
    ]
    return [
        EditorRow(
            "name", GAME, "text", "Name", rule_set.name, naming, placeholder="name it to save it"
        ),
        _choice("edition", GAME, "Game", edition.id, games),
        length_row(rule_set),
        _choice("scoring", GAME, "Scoring", rule_set.scoring, ways),
        _choice("hand", GAME, "Hand", str(rule_set.hand_size), hands),
    ]


def _about(edition: Edition) -> str:
    always = ", ".join(house.HOUSE_RULES[rule].title for rule in edition.always)
    return f"For 2 to {edition.most_players} players." + (
        f" Always on: {always}." if always else ""
    )


def _rule_rows(rule_set: RuleSet, edition: Edition) -> list[EditorRow]:
    def option(rule: str) -> Option:
        return Option(rule, house.HOUSE_RULES[rule].title, rule_text(rule, edition, rule_set.rules))

    found, both = [], (Option(OFF, "Off"), Option(ON, "On"))
    # Beside a way to stack that is always on, only a looser one would make a difference.
    always = house.way_to_stack(edition.always)
    looser = house.WAYS_TO_STACK[house.WAYS_TO_STACK.index(always) + 1 if always else 0 :]
    if ways := [option(rule) for rule in looser if rule in edition.house_rules]:
        way = house.way_to_stack([rule for rule in rule_set.rules if rule in looser]) or OFF
        off = replace(option(always), value=OFF) if always else Option(OFF, "No", _NOT_STACKED)
        found.append(_choice("stack", RULES, "Stack", way, [off, *ways]))
    for rule in map(option, edition.house_rules):
        if rule.value not in house.WAYS_TO_STACK:
            value = ON if rule.value in rule_set.rules else OFF
            found.append(
                EditorRow(rule.value, RULES, "switch", rule.label, value, rule.explains, both)
            )
    return found


def _wild_rows(rule_set: RuleSet) -> list[EditorRow]:
    found, room = [], MOST_IN_ALL - sum(rule_set.extras.values())
    for card, count in rule_set.extras.items():
        name, most = USUAL_NAMES[card], min(MOST_OF_A_KIND, count + room)
        counts = (Option("0", "none"), *(Option(str(n), f"× {n}") for n in range(1, most + 1)))
        own, naming = rule_set.names.get(card, ""), f"Give {name} another name. {in_full(card)}"
        found.append(
            EditorRow(
                f"count-{card}", WILDS, "choice", name, str(count), in_full(card), counts, card=card
            )
        )
        if len(_OF_ITS_KIND[card]) > 1:
            free = (one for one in _OF_ITS_KIND[card] if one == card or one not in rule_set.extras)
            amounts = tuple(Option(one, f"+{_amount(one)}", in_full(one), one) for one in free)
            found.append(
                EditorRow(
                    f"draws-{card}",
                    WILDS,
                    "choice",
                    "draws",
                    card,
                    in_full(card),
                    amounts,
                    card=card,
                )
            )
        found += [
            EditorRow(f"name-{card}", WILDS, "text", "called", own, naming, (), name, card),
        ]
    if room:
        more = (
            f"Each goes on anything, names a colour and counts 40. There is room for {room} more."
        )
        options = (Option("", "a wild…", more), *_wilds_to_add(rule_set))
        found.append(EditorRow("add", WILDS, "picture", "Add a wild", "", more, options))
    return found


def _wilds_to_add(rule_set: RuleSet) -> Iterator[Option]:
    """Offer one wild of each kind. Where a kind has a number, that is chosen afterwards."""
    for kind in dict.fromkeys(_OF_ITS_KIND.values()):
        free = [card for card in kind if card not in rule_set.extras]
        card = min(free, key=lambda one: abs(_amount(one) - _USUAL_AMOUNT), default=None)
        if card and len(kind) > 1:
            name = USUAL_NAMES[card].rpartition(" ")[0]
            yield Option(card, f"{name}…", f"{in_full(card)} You choose the number.", card)
        elif card:
            yield Option(card, USUAL_NAMES[card], in_full(card), card)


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
