"""The rule sets that can be chosen: a person's own files, and those that come with the game."""

import os
import re
from functools import cache
from itertools import count
from pathlib import Path

from uno_tui.core.errors import SetupError, nearest, quoted
from uno_tui.core.rule_set import RuleSet, check_set_name
from uno_tui.core.setup import name_key
from uno_tui.storage.files import cause, printable, write_with_folders
from uno_tui.storage.paths import bundled
from uno_tui.storage.rule_set_file import encode_rule_set, read_rule_set
from uno_tui.storage.tomlfile import BadFile

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d|")  # on Windows; and no name at all


class RuleSets:
    """It reads its folder once. With no folder there are only the shipped ones."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self.faults: list[str] = []  # for each file that was skipped, why
        self._broken: list[Path] = []
        self._own: dict[Path, RuleSet] = {}
        try:
            paths = _files(folder) if folder and os.path.lexists(folder) else []
        except OSError as error:
            self.faults.append(f"The folder of rule sets cannot be read: {cause(error)}")
            paths = []
        for path in paths:
            try:
                self._own[path] = read_rule_set(path)
            except BadFile as fault:
                self._broken.append(path)
                self.faults.append(str(fault))

    @property
    def own(self) -> list[RuleSet]:
        return list(self._own.values())

    def all(self) -> list[RuleSet]:
        return [*self._own.values(), *shipped()]

    def find(self, wanted: str) -> RuleSet:
        """By its name, its file's name, or a path. Raises SetupError."""
        path, key = Path(wanted), _slug(wanted.removesuffix(".toml"))
        is_a_path = path.suffix.lower() == ".toml" or len(path.parts) > 1
        if is_a_path and os.path.lexists(path):
            return _read(path)
        known = self._own | _shipped()
        if found := [one for one in known.values() if name_key(one.name) == name_key(wanted)]:
            return found[0]
        for file in (*self._own, *self._broken, *_shipped()):
            if key and _slug(file.stem) == key:
                return known.get(file) or _read(file)
        if found := [one for one in known.values() if key and _slug(one.name) == key]:
            return found[0]
        if is_a_path or os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
            return _read(path)
        advice = nearest(wanted, [printable(file.stem) for file in known])
        raise SetupError(f"there is no rule set {quoted(wanted)}; {advice}")

    def keep(self, rule_set: RuleSet) -> None:
        """In place of one's own of that name, or else in a new file. Raises SetupError."""
        rule_set = rule_set.checked()
        check_set_name(rule_set.name)
        if not self._folder:
            raise SetupError("there is no folder for rule sets here")
        # Read afresh: a file may have come, or been broken, since the list was made.
        own, key = RuleSets(self._folder)._own, name_key(rule_set.name)
        path = next((path for path, one in own.items() if name_key(one.name) == key), None)
        try:
            path = path or _free_path(self._folder, _slug(rule_set.name))
            write_with_folders(path, encode_rule_set(rule_set))
        except OSError as error:
            raise SetupError(f"the rule set was not saved: {cause(error)}") from None
        self._own = dict(sorted((own | {path: rule_set}).items()))


def shipped() -> list[RuleSet]:
    return list(_shipped().values())


@cache
def _shipped() -> dict[Path, RuleSet]:
    found = {path: read_rule_set(path) for path in _files(bundled("rule-sets"))}
    # The plainer games first.
    return dict(sorted(found.items(), key=lambda one: len(one[1].rules) + len(one[1].extras)))


def _files(folder: Path) -> list[Path]:
    paths = (path for path in folder.iterdir() if not path.name.startswith("."))
    return sorted(path for path in paths if path.suffix.lower() == ".toml")


def _read(path: Path) -> RuleSet:
    try:
        return read_rule_set(path)
    except BadFile as fault:
        raise SetupError(f"{printable(path.name)}: {fault.reason}") from None


def _slug(name: str) -> str:
    """Letters, digits and hyphens alone, so that no name can be a path."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name_key(name))))[:50]


def _free_path(folder: Path, slug: str) -> Path:
    stem = f"rules-{slug}".rstrip("-") if _DEVICES.fullmatch(slug) else slug
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.toml" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))
