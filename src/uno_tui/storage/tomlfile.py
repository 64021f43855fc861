"""TOML as people type it: any line ending or letter case."""

import re
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import tomli

from uno_tui.storage.files import cause, printable, read_text

T = TypeVar("T")
LIMIT = 2**20
_BOOLEAN = re.compile(r"(=\s*)(true|false)\b", re.IGNORECASE)
_BARE_COLOR = re.compile(
    r"^([^#=\n]*=[ \t]*)(#(?:[0-9a-f]{3}){1,2})\b", re.IGNORECASE | re.MULTILINE
)
_CURLED = re.compile(r"[“”„‘](.*?)[“”’](?=[ \t]*(?:[,\]#=]|$))", re.MULTILINE)


class BadFile(Exception):
    """A TOML file cannot be used. The message names it and the cause."""

    def __init__(self, path: Path, reason: str, fate: str = "was skipped") -> None:
        super().__init__(f"{printable(path.name)} {fate}: {printable(reason)}")
        self.reason = printable(reason)


def read_bundled(path: Path) -> dict[str, Any]:
    """One of our own, which needs no forgiving."""
    return tomli.loads(path.read_text(encoding="utf-8"))


def read_toml(path: Path, shape: type[T], keep_case: bool = False) -> T:
    """Keys are read in lower case, with `-` or a space as `_`; values too, unless `keep_case`."""
    try:
        # A letter that does not decode does no harm in a comment.
        text = "\n".join(read_text(path, LIMIT, "replace").splitlines())
        text = text.replace("\xa0", " ")
        if not keep_case:  # else the values are names, which may hold anything
            text = _BOOLEAN.sub(lambda found: found[0].lower(), text)
            text = _BARE_COLOR.sub(r'\1"\2"', text)  # TOML would take it for a comment
        return msgspec.convert(_tidied(_parsed(text), keep_case), shape, strict=False)
    except OSError as error:
        raise BadFile(path, cause(error)) from None
    except RecursionError:
        raise BadFile(path, "it is nested too deeply") from None
    except ValueError as error:
        raise BadFile(path, str(error).replace("`$.", "`")) from None


def _parsed(text: str) -> dict[str, Any]:
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError:
        # Word processors and chat programs curl the quotes, and a chat's fences get copied too.
        return tomli.loads(_CURLED.sub(r'"\1"', re.sub(r"(?m)^```.*", "", text)))


def _tidied(value: Any, keep_case: bool) -> Any:
    if isinstance(value, dict):
        return {
            re.sub("[- ]", "_", key.strip().lower()): _tidied(inner, keep_case)
            for key, inner in value.items()
        }
    if not isinstance(value, str):
        return value
    if "\ufffd" in value:
        raise ValueError("it is not UTF-8")
    return value.strip() if keep_case else value.strip().lower()
