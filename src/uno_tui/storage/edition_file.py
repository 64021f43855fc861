"""Reading one edition from a TOML file, as people really type it."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec

from uno_tui.core.box import Box, CardEntry
from uno_tui.core.cards import RANK_NAMES
from uno_tui.core.edition import Edition
from uno_tui.core.editions import EDITIONS, LONGEST_ID, find_edition
from uno_tui.core.errors import SetupError, under_key, unknown
from uno_tui.core.house_rules import HOUSE_RULES
from uno_tui.core.pictures import Picture
from uno_tui.core.unboxing import PICTURE_KEYS, TITLE_CELLS
from uno_tui.language import Phrase, marked, noun, phrase
from uno_tui.storage.files import printable
from uno_tui.storage.spelling import one_of, slug, whole_number
from uno_tui.storage.tomlfile import BadFile, read_toml
from uno_tui.text.short_names import clip

_SHIPPED = {id: edition.title for id, edition in EDITIONS.items()}
_RULES = {id: rule.title for id, rule in HOUSE_RULES.items()}
_WHOLE_NUMBERS = ("hand", "players", "most_dealt", "target", "count", "points")
_MUST_BE = {  # by msgspec's name for the type
    "str": marked("{key} must be text in quotes"),
    "int": marked("{key} must be a whole number"),
    # Translators: true and false are typed into a file, and stay in English.
    "bool": marked("{key} must be true or false"),
    "array": marked('{key} must be a list, such as ["one", "two"]'),
    "object": marked("{key} must be a table, with a heading in square brackets"),
}


def id_of(path: Path) -> str:
    """Return what the edition in a file goes by: its name, unless a shipped one has that."""
    id = slug(path.stem)[: LONGEST_ID - len("my-")].rstrip("-") or "edition"
    return f"my-{id}" if id in EDITIONS else id


def read_edition(path: Path) -> Edition:
    """Read an edition. Without a title, it has its file's name. Raises BadFile."""
    typed = read_toml(path, dict[str, Any], keep_case=True)
    try:
        if typed.get("title", "") == "":
            typed["title"] = clip(printable(path.stem, 2 * TITLE_CELLS), TITLE_CELLS)
        return find_edition(id_of(path), _converted(_understood(typed)))
    except SetupError as error:
        raise BadFile(path, error) from None


def _converted(fields: dict[str, Any]) -> Box:
    try:
        return msgspec.convert(fields, Box)
    except msgspec.ValidationError as error:
        raise SetupError(_in_plain_words(error, "")) from None


def _in_plain_words(error: msgspec.ValidationError, under: str) -> Phrase:
    told, _, at = str(error).partition(" - at `$")
    key = (under + re.sub(r"\[.*?\]|`", "", at)).strip(".")
    if kind := re.match(r"Expected `(\w+)", told):
        return Phrase(_MUST_BE[kind[1]], {"key": key})
    return under_key(key, told)


def _understood(typed: dict[str, Any]) -> dict[str, Any]:
    """Return a file's values with each key, rule and card in its one spelling."""
    if "card" in typed and "cards" not in typed:
        typed["cards"] = typed.pop("card")
    fields = _with_known_keys(typed, Box, "")
    tables = {key: _table(fields, key) for key in ("cards", "pictures", "samples")}
    for heading in ("cards", "pictures"):
        for key, entry in tables[heading].items():
            for misplaced in ("base", "title", "always") if isinstance(entry, dict) else ():
                if misplaced in entry:  # in TOML, whatever follows a heading is under it
                    raise SetupError(
                        phrase(
                            "{key} must come before [{heading}]",
                            key=misplaced,
                            heading=f"{heading}.{key}",
                        )
                    )
    if "base" not in fields:
        # Translators: base is a key of the file, and stays in English.
        fault = phrase("it needs a base, one of {editions}", editions=", ".join(EDITIONS))
        raise SetupError(fault)
    for key in fields.keys() & {"base", "theme", "cast"}:
        fields[key] = one_of(_SHIPPED, fields[key])
    for key in fields.keys() & {"always", "offers", "usual"}:
        fields[key] = _rules(fields[key])
    if isinstance(fields.get("pieces"), str):
        fields["pieces"] = fields["pieces"].lower()
    base = EDITIONS.get(fields["base"])
    fields["cards"] = _entries(tables["cards"], "cards", CardEntry, base)
    fields["pictures"] = _entries(tables["pictures"], "pictures", Picture, base)
    fields["samples"] = {key.replace("_", "-"): cards for key, cards in tables["samples"].items()}
    return fields


def _with_known_keys(
    typed: Mapping[str, Any], shape: type[msgspec.Struct], under: str
) -> dict[str, Any]:
    keys = shape.__struct_fields__
    for key in typed:
        if key not in keys:
            fault = unknown(noun("key"), key, keys)
            raise SetupError(under_key(under, fault) if under else fault)
    return {k: whole_number(value) if k in _WHOLE_NUMBERS else value for k, value in typed.items()}


def _table(fields: Mapping[str, Any], key: str) -> dict[str, Any]:
    if not isinstance(table := fields.get(key, {}), dict):
        raise SetupError(Phrase(_MUST_BE["object"], {"key": key}))
    return table


def _rules(typed: object) -> object:
    if isinstance(typed, str):
        typed = [rule for rule in typed.split(",") if rule.strip()]
    return [one_of(_RULES, rule) for rule in typed] if isinstance(typed, list) else typed


def _entries(
    table: Mapping[str, Any], heading: str, shape: type[msgspec.Struct], base: Edition | None
) -> dict[str, Any]:
    """Read the tables under a heading. Each goes by a rank's id, or by its name."""
    names = {key: RANK_NAMES.get(key, key) for key in PICTURE_KEYS}
    found = {}
    for typed, entry in table.items():
        key = one_of(base.names if base else {}, one_of(names, typed))
        under = f"{heading}.{printable(key, 30)}"
        if key in found:
            raise SetupError(phrase("{key} is there twice", key=under))
        if not isinstance(entry, dict):
            raise SetupError(
                phrase(
                    "{key} must be a table, with a heading in square brackets, as in [{example}]",
                    key=under,
                    example=f"{heading}.skip",
                )
            )
        fields = _with_known_keys(entry, shape, under)
        if isinstance(rows := fields.get("picture"), list):
            fields["picture"] = "\n".join(map(str, rows))
        try:
            found[key] = msgspec.convert(fields, shape)
        except msgspec.ValidationError as error:
            raise SetupError(_in_plain_words(error, under)) from None
    return found
