"""TOML as people type it: any line ending or letter case."""

import os
import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import tomli

from uno_tui.language import Phrase, Wording, marked, nphrase, phrase
from uno_tui.storage.files import one_line, os_error_words, printable, read_text

T = TypeVar("T")
LIMIT = 2**20  # bytes
LONGEST_TEXT = 2000  # letters in a key or a value
MOST_ENTRIES = 1000  # in a list or a table
_CASE_MATTERS = "palette"  # in the keys of this table, as r and R are two colours
_BOOLEAN = re.compile(r"(=\s*)(true|false)\b", re.IGNORECASE)
_BARE_COLOR = re.compile(
    r"^([^#=\n]*=[ \t]*)(#(?:[0-9a-f]{3}){1,2})\b", re.IGNORECASE | re.MULTILINE
)
# A quote that is never closed matches the rest of its line, so that no line is searched twice.
_CURLED = re.compile(
    r"[“”„‘](?P<words>.*?)(?:(?P<close>[“”’])(?=[ \t]*(?:[,\]#=]|$))|$)", re.MULTILINE
)
_FENCE = re.compile(r"^```.*", re.MULTILINE)
_ADVICE = {  # by how the parser's own message starts
    # Translators: true and false are typed into a file, and stay in English.
    "Invalid value": marked(
        'line {line} ({text}) needs a number, true, false, or words in "quotes"'
    ),
    "Cannot declare": marked(
        "line {line} ({text}) is there twice: put its lines under the first one"
    ),
    "Cannot overwrite": marked("line {line} ({text}) sets something that is set already"),
    "Expected '='": marked('line {line} ({text}) needs the form key = "value"'),
}


class BadFile(Exception):
    """A TOML file cannot be used. The message names it and the cause."""

    def __init__(self, path: Path, reason: Wording | Exception) -> None:
        self.reason = one_line(reason)
        file = printable(path.name)
        super().__init__(phrase("{file} was skipped: {reason}", file=file, reason=self.reason))


def toml_files(folder: Path) -> list[Path]:
    """List a folder's TOML files by name; a missing folder has none. Raises OSError."""
    if not os.path.lexists(folder):
        return []
    shown = (path for path in folder.iterdir() if not path.name.startswith("."))
    return sorted(path for path in shown if path.suffix.lower() == ".toml")


def read_bundled(path: Path) -> dict[str, Any]:
    """Read a TOML file that comes with the game, and so has no slips to forgive."""
    return tomli.loads(path.read_text(encoding="utf-8"))


def read_toml(path: Path, shape: type[T], keep_case: bool = False) -> T:
    """Read a file that a person may have typed, as a `shape`. Raises BadFile.

    Keys are read in lower case, with `-` or a space as `_`. Values are read in lower case too,
    unless `keep_case`.
    """
    try:
        # A letter that does not decode does no harm in a comment.
        text = mended(read_text(path, LIMIT, "replace"), keep_case)
        return msgspec.convert(_tidied(tomli.loads(text), keep_case), shape, strict=False)
    except OSError as error:
        raise BadFile(path, os_error_words(error)) from None
    except RecursionError:
        raise BadFile(path, phrase("it is nested too deeply")) from None
    except tomli.TOMLDecodeError as error:
        raise BadFile(path, _slip(error)) from None
    except msgspec.ValidationError as error:
        raise BadFile(path, str(error).replace("`$.", "`")) from None
    except ValueError as error:
        raise BadFile(path, error) from None


def mended(typed: str, keep_case: bool) -> str:
    """Return a file's text as TOML proper, with the slips that people and programs make undone."""
    text = "".join(f"{line}\n" for line in typed.splitlines()).replace("\xa0", " ")
    if not keep_case:  # else the values are names, which may hold anything
        text = _BOOLEAN.sub(lambda found: found[0].lower(), text)
        text = _BARE_COLOR.sub(r'\1"\2"', text)  # TOML would take it for a comment
    try:
        tomli.loads(text)
    except tomli.TOMLDecodeError:
        # Word processors and chat programs curl the quotes, and a chat's fences get copied too.
        return _CURLED.sub(_straightened, _FENCE.sub("", text))
    return text


def tidy_key(key: str) -> str:
    """Return a key in lower case, with `_` for a hyphen or a space."""
    return re.sub("[- ]", "_", key.strip().lower())


def _slip(error: tomli.TOMLDecodeError) -> Wording:
    """Say which line is not TOML, and what is likely to be wrong with it."""
    line = printable(error.doc.split("\n")[error.lineno - 1].strip(), 40)
    for start, advice in _ADVICE.items():
        if error.msg.startswith(start):
            return Phrase(advice, {"line": error.lineno, "text": line})
    return str(error)


def _straightened(quote: re.Match[str]) -> str:
    """Put straight quotes in place of a pair of curled ones."""
    return f'"{quote["words"]}"' if quote["close"] else quote[0]


def _tidied(value: Any, keep_case: bool, keep_keys: bool = False) -> Any:
    """Return a parsed value with its keys and text tidied. Raises ValueError past a limit."""
    if isinstance(value, dict | list) and len(value) > MOST_ENTRIES:
        raise ValueError(
            nphrase(
                "a list or table in it is over the limit of {count:,} entry",
                "a list or table in it is over the limit of {count:,} entries",
                MOST_ENTRIES,
            )
        )
    if isinstance(value, dict):
        tidied: dict[str, Any] = {}
        for typed, inner in value.items():
            key = _checked(typed) if keep_keys else tidy_key(_checked(typed))
            _add(tidied, key, _tidied(inner, keep_case, keep_keys=key == _CASE_MATTERS))
        return tidied
    if isinstance(value, list):
        return [_tidied(item, keep_case) for item in value]
    if not isinstance(value, str):
        return value
    text = _checked(value).strip()
    return text if keep_case else text.lower()


def _add(table: dict[str, Any], key: str, value: Any) -> None:
    """Put a value in a table. Two spellings of a table's name are one table; else the last wins."""
    if isinstance(value, dict) and isinstance(table.get(key), dict):
        for inner_key, inner in value.items():
            _add(table[key], inner_key, inner)
    else:
        table[key] = value


def _checked(text: str) -> str:
    """Return text as it is, or raise ValueError if it is too long or did not decode."""
    if len(text) > LONGEST_TEXT:
        raise ValueError(
            nphrase(
                "a key or value in it is over the limit of {count:,} letter",
                "a key or value in it is over the limit of {count:,} letters",
                LONGEST_TEXT,
            )
        )
    if "\ufffd" in text:
        raise ValueError(phrase("it is not UTF-8"))
    return text
