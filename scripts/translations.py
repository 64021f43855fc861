"""Keep the catalogues in translations/ in step with the game.

python -m scripts.translations update     add new messages, drop old ones, and compile
python -m scripts.translations add CODE   start a catalogue for another language
python -m scripts.translations check      list what is missing or wrong
"""

import sys
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from scripts.compile_catalogues import CATALOGUES, compile_all
from scripts.messages import BadMessage, all_messages, places_of
from uno_tui.language.phrases import forms_of

_BEGUN = datetime(2026, 12, 31, tzinfo=UTC)  # a date that changed would be noise in every commit


def template() -> Catalog:
    """Return a catalogue of every message, with no translation."""
    catalog = Catalog(project="uno-tui", creation_date=_BEGUN)
    for one in all_messages():
        catalog.add(
            (one.english, one.plural) if one.plural else one.english,
            locations=[(one.file, 0)] if one.file else [],
            auto_comments=[one.note] if one.note else [],
            context=one.context or None,
        )
    for message in catalog:
        message.flags.clear()  # the places are checked here, and are not quite Python's
    return catalog


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(path: Path, catalog: Catalog) -> None:
    for message in catalog:
        message.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        write_po(file, catalog, width=None, ignore_obsolete=True, include_lineno=False)


def update() -> None:
    wanted = template()
    for path in CATALOGUES.glob("*.po"):
        catalog = read(path)
        catalog.update(wanted, no_fuzzy_matching=True)
        write(path, catalog)
    compile_all()


def add(code: str) -> None:
    if (path := CATALOGUES / f"{code}.po").exists():
        sys.exit(f"{path} is there already")
    heading = "# The words of uno-tui. docs/languages.md says how to change them."
    catalog = Catalog(code, header_comment=heading, project="uno-tui", version="1", fuzzy=False)
    write(path, catalog)
    update()


def faults_of(catalog: Catalog, wanted: Catalog) -> Iterator[str]:
    """Yield what is out of date, missing or wrong in a catalogue."""
    has, needs = ({(one.context, one.id) for one in some if one.id} for some in (catalog, wanted))
    yield from (f"is out of date: run update for {id!r}" for _, id in has ^ needs)
    messages = [message for message in catalog if message.id]
    forms = {name for one in messages for text in _texts(one) for name in forms_of(text)}
    numbers_of_form = Counter(map(c2py(catalog.plural_expr), range(200)))
    for message in messages:
        if message.fuzzy or not all(_texts(message)):
            yield f"lacks {message.id!r}"
            continue
        for number, text in enumerate(_texts(message)):
            try:
                fault = _fault(message, text, forms, numbers_of_form[number] == 1)
            except ValueError as error:
                fault = str(error)
            if fault:
                yield f"{text!r}, for {message.id!r}: {fault}"


def _texts(message: Message) -> list[str]:
    return list(message.string) if message.pluralizable else [message.string or ""]


def _fault(message: Message, text: str, forms: set[str], is_for_one_number: bool) -> str:
    english = message.id[1] if message.pluralizable else message.id
    needed = places_of(english)
    allowed = needed | ({"count", *places_of(message.id[0])} if message.pluralizable else set())
    if message.pluralizable and is_for_one_number:
        needed &= places_of(message.id[0]) - {"count"}
    usual = forms_of(text)[""]
    if not needed <= places_of(usual) or not places_of(text) <= allowed:
        return f"its places must be {sorted(allowed)}"
    numbers = {place: spec for _, place, spec, _ in Formatter().parse(english) if spec}
    for _, place, spec, _ in Formatter().parse(text):
        if numbers.get(place, "a") != "a":
            if spec != numbers[place]:
                return f"it must keep {{{place}:{numbers[place]}}}"
        elif spec and "{" not in spec and (spec not in forms or place == "count"):
            return f"nothing has the form {spec!r} for {place}"
    return ""


def check() -> None:
    wanted = template()
    faults = [
        f"{path.name} {fault}"
        for path in sorted(CATALOGUES.glob("*.po"))
        for fault in faults_of(read(path), wanted)
    ]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    command = {"update": update, "add": add, "check": check}.get("".join(sys.argv[1:2]))
    try:
        command(*sys.argv[2:]) if command else sys.exit(__doc__)
    except BadMessage as error:
        sys.exit(str(error))
