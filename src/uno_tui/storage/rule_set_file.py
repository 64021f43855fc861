"""One rule set as a TOML file, as people really type it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from uno_tui.core.editions import EDITIONS
from uno_tui.core.errors import SetupError, quoted, unknown
from uno_tui.core.extras import USUAL_NAMES
from uno_tui.core.house_rules import HOUSE_RULES
from uno_tui.core.rule_set import RuleSet
from uno_tui.core.scoring import WAYS
from uno_tui.core.setup import TITLE_CELLS
from uno_tui.language import Phrase, noun, phrase
from uno_tui.storage.files import printable
from uno_tui.storage.own_editions import OwnEditions
from uno_tui.storage.spelling import one_of, whole_number
from uno_tui.storage.toml_edit import edited
from uno_tui.storage.tomlfile import BadFile, read_toml, tidy_key

_KEYS = [field for field in RuleSet.__struct_fields__ if field not in ("origin", "box")]
_RULES = {name: rule.title for name, rule in HOUSE_RULES.items()}
_WAYS = {name: way.title for name, way in WAYS.items()}


def read_rule_set(path: Path, editions: OwnEditions) -> RuleSet:
    """Read a rule set, which has its file's name unless it gives one. Raises BadFile."""
    typed = read_toml(path, dict[str, Any], keep_case=True)
    try:
        typed["name"] = typed.get("name") or printable(path.stem, TITLE_CELLS // 2)
        return _understood(typed, editions).checked()
    except SetupError as error:
        raise BadFile(path, error) from None


def edited_rule_set(path: Path, before: RuleSet | None, after: RuleSet) -> bytes:
    """Return the file with only what differs rewritten. For a new file `before` is None.

    Raises OSError, or ValueError.
    """
    return edited(path, _values(before) if before else {}, _values(after), _spelling)


def _values(rule_set: RuleSet) -> dict[str, Any]:
    values: dict[str, Any] = msgspec.to_builtins(replace(rule_set, origin=None, box=None))
    return values


def _spelling(typed: str) -> str:
    """Return the one form of a key, a house rule or an extra wild, however it is typed."""
    return one_of({**_RULES, **USUAL_NAMES}, tidy_key(typed))


def extra_called(typed: object) -> str:
    """Return the id of an extra wild from its id or name, or else the text as typed."""
    return one_of(USUAL_NAMES, typed)


def _understood(typed: dict[str, Any], editions: OwnEditions) -> RuleSet:
    for key in typed:
        if extra_called(key) in USUAL_NAMES:
            raise SetupError(phrase("{key} belongs under [extras]", key=extra_called(key)))
        if key not in _KEYS:
            raise SetupError(unknown(noun("key"), key, _KEYS))
    extras, names = _table(typed, "extras"), _table(typed, "names")
    if "edition" not in typed:
        raise SetupError(phrase("it needs an edition: {editions}", editions=", ".join(EDITIONS)))
    rules = typed.get("rules", [])
    if isinstance(rules, str):
        rules = [rule for rule in rules.split(",") if rule.strip()]
    if not isinstance(rules, list):
        example = '["stack-up", "clean-finish"]'
        raise SetupError(
            phrase("{key} must be a list, such as {example}", key="rules", example=example)
        )
    # A field that needs no forgiving goes in as it is typed, and `RuleSet.checked` judges it.
    fields = {key: value if key == "name" else whole_number(value) for key, value in typed.items()}
    if not (edition := editions.called(str(typed["edition"]))):
        raise editions.unknown(str(typed["edition"]))
    fields["edition"], fields["box"] = edition.id, edition.box
    fields["rules"] = tuple(one_of(_RULES, rule) for rule in rules)
    fields["scoring"] = _known(_WAYS, typed.get("scoring", "standard"), noun("way to score"))
    fields["extras"] = {card: whole_number(count) for card, count in extras.items()}
    fields["names"] = {card: name for card, name in names.items() if name != ""}
    return RuleSet(**fields)


def _table(typed: dict[str, Any], heading: str) -> dict[str, Any]:
    table, by_card = typed.get(heading, {}), dict[str, Any]()
    if not isinstance(table, dict):
        raise SetupError(
            phrase("{key} must be a table: [{key}], and a card on each line below", key=heading)
        )
    for key, value in table.items():
        if key in _KEYS:  # in TOML, whatever follows a heading is under it
            raise SetupError(phrase("{key} must come before [{heading}]", key=key, heading=heading))
        if (card := extra_called(key)) in by_card:
            raise SetupError(
                phrase("{key} is under [{heading}] twice", key=quoted(card), heading=heading)
            )
        by_card[card] = value
    return by_card


def _known(titles: Mapping[str, str], typed: object, what: Phrase) -> str:
    if (name := one_of(titles, typed)) not in titles:
        raise SetupError(unknown(what, typed, titles))
    return name
