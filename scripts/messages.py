"""Find every message of the game: in its source, and in the files that come with it."""

import ast
import tomllib
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from uno_tui.core.cards import COLORS, RANK_NAMES
from uno_tui.core.editions import EDITIONS
from uno_tui.language.messages import NAME
from uno_tui.language.phrases import NUMBER, SAMPLE_NUMBER
from uno_tui.text.cast import cast_of, faces

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src/uno_tui"
_NOTE = "# Translators: "
# For each function: which arguments are messages, and the places that it fills by itself.
_SINGLE = {
    "tr": ([0], set()),
    "phrase": ([0], set()),
    "about": ([1, 2], {"player"}),
    "about_two": ([2, 3, 4], {"player", "other"}),
}


class Message(NamedTuple):
    english: str
    context: str = ""
    plural: str = ""
    file: str = ""
    note: str = ""  # for translators


class BadMessage(Exception):
    """The source writes a message in a way that cannot be translated, or shown."""


def all_messages() -> list[Message]:
    """Raises BadMessage, naming every such place."""
    found, faults = list(_of_the_shipped_files()), []
    for path in sorted(SOURCE.rglob("*.py")):
        if path.name != "messages.py" or path.parent.name != "language":
            found += _of_source(path, faults)
    if faults:
        raise BadMessage("\n".join(faults))
    return found


def places_of(text: str) -> set[str]:
    """Return the names of a message's places, those within another's form too."""
    parsed = [(place, spec) for _, place, spec, _ in Formatter().parse(text) if place is not None]
    return {name for place, spec in parsed for name in (place, *places_of(spec))}


def _of_source(path: Path, faults: list[str]) -> Iterator[Message]:
    text, file = path.read_text("utf-8"), path.relative_to(SOURCE).as_posix()
    lines = text.splitlines()
    calls = (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        above = lines[call.lineno - 2].strip()
        note = above.removeprefix(_NOTE) if above.startswith(_NOTE) else ""
        try:
            yield from (one._replace(file=file, note=note) for one in _of_call(call))
        except (BadMessage, ValueError) as fault:
            faults.append(f"{file}:{call.lineno}: {fault}")


def _of_call(call: ast.Call) -> list[Message]:
    function = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
    if function in _SINGLE:
        arguments, filled = _SINGLE[function]
        found = [Message(_text(call, number)) for number in arguments]
    elif function in ("trn", "nphrase"):
        found, filled = [Message(_text(call, 0), plural=_text(call, 1))], {"count"}
    elif function == "trp":
        found, filled = [Message(_text(call, 1), _text(call, 0))], set()
    elif function == "marked":
        return [Message(_text(call, 0), _text(call, 1) if call.args[1:] else "")]
    elif function == "noun" and isinstance(call.args[0], ast.Constant):
        return [Message(_text(call, 0), NAME)]
    else:
        return []
    given = {keyword.arg for keyword in call.keywords}
    needed = {place for one in found for place in places_of(one.english + one.plural)}
    if None not in given and (odd := (needed ^ given) - filled):
        raise BadMessage(f"the message and its call do not both have {', '.join(sorted(odd))}")
    return found


def _text(call: ast.Call, number: int) -> str:
    argument = call.args[number]
    if not (isinstance(argument, ast.Constant) and isinstance(argument.value, str)):
        raise BadMessage("a message must be written out in its call, and not as an f-string")
    return argument.value


def _of_the_shipped_files() -> Iterator[Message]:
    yield Message(SAMPLE_NUMBER, NUMBER, note="Change only the comma and the point.")
    yield Message("{color} {rank}", NAME, note="A coloured card.")
    for color in COLORS:
        yield Message(color, NAME, note="A colour.")
    for name in RANK_NAMES.values():
        if not name.isdigit():
            yield Message(name, NAME, note="A rank.")
    for number in range(10):
        yield Message(str(number), NAME, note="A number card.")
    yield from _of_pictures(SOURCE / "art/pictures/glyphs.toml")
    for edition in EDITIONS.values():
        file = f"editions/{edition.id}.toml"
        yield Message(edition.title, NAME, file=file, note="An edition.")
        for name in edition.names.values():
            yield Message(name, NAME, file=file, note="A rank.")
        words = edition.words
        for word in (words.card, words.pile, words.hand, words.call, f"{words.card}s"):
            yield Message(word, NAME, file=file)
        yield from _of_pictures(SOURCE / file)
        yield from _of_cast(edition.cast)
    for path in sorted((ROOT / "themes").glob("*.toml")):
        yield Message(path.stem, "theme")
    for face in faces():
        yield Message(face, "face", file="text/cast.toml")
    for path in sorted((ROOT / "rule-sets").glob("*.toml")):
        yield Message(tomllib.loads(path.read_text("utf-8"))["name"], "rule set")


def _of_pictures(path: Path) -> Iterator[Message]:
    file = path.relative_to(SOURCE).as_posix()
    for picture in tomllib.loads(path.read_text("utf-8")).get("pictures", {}).values():
        for key, most in (("name", "8 letters"), ("long_name", "17 letters"), ("sound", "8")):
            if key in picture:
                yield Message(picture[key], "on a card", file=file, note=f"At most {most}.")


def _of_cast(cast: str) -> Iterator[Message]:
    for character in cast_of(cast):
        for occasion in character.says.__struct_fields__:
            if saying := getattr(character.says, occasion):
                note = f"{character.name} ({cast}), when {occasion.replace('_', ' ')}."
                yield Message(saying, "saying", file="text/cast.toml", note=note)
