"""The rule sets that can be chosen: a person's own files, and those that come with the game."""

import hashlib
import os
import re
from collections.abc import Iterable
from functools import cache
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from uno_tui.core.edition import Edition
from uno_tui.core.errors import SetupError, quoted, under_key, unknown
from uno_tui.core.known_sets import KnownSet
from uno_tui.core.rule_set import RuleSet, check_set_name
from uno_tui.core.shown_text import name_key
from uno_tui.language import Phrase, marked, noun, phrase
from uno_tui.storage.files import error_words, os_error_words, printable, write_with_folders
from uno_tui.storage.own_editions import OwnEditions
from uno_tui.storage.paths import Folders, bundled
from uno_tui.storage.rule_set_file import edited_rule_set, read_rule_set
from uno_tui.storage.spelling import slug
from uno_tui.storage.tomlfile import BadFile, toml_files

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d|")  # on Windows; and no name at all


class RuleSets:
    """A family's rule sets and editions, and the shipped ones. With no folders, only those.

    A rule set is known by its file, never by its name. Whatever writes raises SetupError.
    """

    def __init__(self, folders: Folders | None = None) -> None:
        self._folders = folders
        self._folder = folders.rule_sets if folders else None
        self.read()

    def read(self) -> None:
        """Read the folders afresh."""
        self.editions = OwnEditions(self._folders.editions if self._folders else None)
        self._faults: list[Phrase | BadFile] = []
        self._broken: list[Path] = []
        self._own: dict[Path, RuleSet] = {}
        try:
            paths = toml_files(self._folder) if self._folder else []
        except OSError as error:
            self._faults.append(
                phrase(
                    "The folder of rule sets cannot be read: {reason}", reason=os_error_words(error)
                )
            )
            paths = []
        for path in paths:
            try:
                self._own[path] = read_rule_set(path, self.editions).kept_at("own", _id_of(path))
            except BadFile as fault:
                self._broken.append(path)
                self._faults.append(fault)

    @property
    def faults(self) -> list[str]:
        """For each file that was skipped, why, in the reader's language."""
        return [*self.editions.faults, *map(str, self._faults)]

    @property
    def own(self) -> list[RuleSet]:
        return list(self._own.values())

    def known(self) -> list[KnownSet]:
        """Return one's own, the shipped ones, and the usual game of each edition of one's own."""
        own = [KnownSet(one, printable(path.name), True) for path, one in self._own.items()]
        of_editions = [
            KnownSet(_usual_game(edition), printable(path.name), False)
            for path, edition in self.editions.files.items()
        ]
        with_the_game = [KnownSet(one, marked("comes with the game"), False) for one in shipped()]
        return [*own, *with_the_game, *of_editions]

    def find(self, wanted: str) -> RuleSet:
        """Return a rule set by its name, its file's name, or a path. Raises SetupError."""
        path, key = Path(wanted), slug(wanted.removesuffix(".toml"))
        is_a_path = path.suffix.lower() == ".toml" or len(path.parts) > 1
        if is_a_path and os.path.lexists(path):
            return self._at(path)
        if found := self._called(wanted):
            return found
        known = self._own | _shipped()
        for file in (*self._own, *self._broken, *_shipped()):
            if key and slug(file.stem) == key:
                return known.get(file) or self._at(file)
        if alike := [one for one in known.values() if key and slug(one.name) == key]:
            return alike[0]
        if is_a_path or os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
            return self._at(path)
        stems = [printable(file.stem) for file in known]
        raise SetupError(unknown(noun("rule set"), wanted, stems))

    def _called(self, name: str) -> RuleSet | None:
        """Among files whose rule sets share a name, only the file's own name can decide."""
        for sets in (self._own, _shipped()):
            paths = [path for path, one in sets.items() if name_key(one.name) == name_key(name)]
            meant = [path for path in paths if slug(path.stem) == slug(name)] or paths
            if len(meant) > 1:
                files = ", ".join(printable(path.name) for path in meant)
                raise SetupError(
                    phrase(
                        "several rule sets are called {name}; choose: {files}",
                        name=quoted(name),
                        files=files,
                    )
                )
            if meant:
                return sets[meant[0]]
        return None

    def _at(self, path: Path) -> RuleSet:
        for own_path, rule_set in self._own.items():
            if os.path.abspath(own_path) == os.path.abspath(path):  # noqa: PTH100 - follows no link
                return rule_set
        try:
            return read_rule_set(path, self.editions).kept_at("elsewhere")
        except BadFile as fault:
            raise SetupError(under_key(printable(path.name), fault.reason)) from None

    def keep(self, rule_set: RuleSet) -> RuleSet:
        """Save to the file that it came from, or under another name to a new file.

        Returns it as it is now kept.
        """
        rule_set = rule_set.checked()
        check_set_name(rule_set.name)
        if not self._folder:
            raise SetupError(phrase("there is no folder for rule sets here"))
        self.read()
        if rule_set.box and rule_set.edition not in [e.id for e in self.editions.files.values()]:
            title = rule_set.boxed_edition.title
            raise SetupError(
                phrase(
                    "the rule set needs the file of {edition} in your folder of editions",
                    edition=title,
                )
            )
        if rule_set.has_its_kept_name and (path := self._unchanged_file_of(rule_set)):
            return self._write(path, rule_set)
        check_name_is_free(rule_set.name, self.own)
        return self._write(_free_path(self._folder, slug(rule_set.name)), rule_set)

    def rename(self, rule_set: RuleSet, name: str) -> RuleSet:
        """Change the name in its file, and nothing else. Returns it as it is now kept."""
        check_set_name(name)
        path = self._file_to_change(rule_set)
        if name != self._own[path].name:
            check_name_is_free(name, (one for file, one in self._own.items() if file != path))
        return self._write(path, replace(self._own[path], name=name))

    def delete(self, rule_set: RuleSet) -> None:
        path = self._file_to_change(rule_set)
        try:
            path.unlink()
        except OSError as error:
            raise SetupError(
                phrase("the rule set was not deleted: {reason}", reason=os_error_words(error))
            ) from None
        del self._own[path]

    def _file_to_change(self, rule_set: RuleSet) -> Path:
        self.read()
        if not (path := self._unchanged_file_of(rule_set)):
            raise SetupError(
                phrase("{name} is not in your folder of rule sets", name=quoted(rule_set.name))
            )
        return path

    def _unchanged_file_of(self, rule_set: RuleSet) -> Path | None:
        """Return the own file that it came from, if that is still there."""
        if not (origin := rule_set.origin) or origin.place != "own":
            return None
        path = next((p for p in (*self._own, *self._broken) if _id_of(p) == origin.id), None)
        if path and (path in self._broken or self._own[path].origin != origin):
            raise SetupError(
                phrase(
                    "{file} has been edited meanwhile, so it is left alone: "
                    "go back to see it as it is now, or save under another name",
                    file=quoted(path.name),
                )
            )
        return path

    def _write(self, path: Path, rule_set: RuleSet) -> RuleSet:
        before, after = self._own.get(path), rule_set.kept_at("own", _id_of(path))
        if before == after:
            return after
        try:
            write_with_folders(path, edited_rule_set(path, before, after))
        except (OSError, ValueError) as error:
            why = error_words(error)
            raise SetupError(phrase("the rule set was not saved: {reason}", reason=why)) from None
        self._own = dict(sorted((self._own | {path: after}).items()))
        return after


def _usual_game(edition: Edition) -> RuleSet:
    return replace(RuleSet.usual(edition), name=edition.title).kept_at("edition", edition.id)


def check_name_is_free(name: str, others: Iterable[RuleSet]) -> None:
    """Refuse a name that one of `others` has, or by which a shipped rule set is found."""
    if any(name_key(one.name) == name_key(name) for one in others):
        raise SetupError(
            phrase(
                "there is already a rule set called {name}: choose another name", name=quoted(name)
            )
        )
    for path, one in _shipped().items():
        if slug(name) in (slug(one.name), slug(path.stem)):
            raise SetupError(
                phrase(
                    "there is already a rule set called {name}, "
                    "which comes with the game: choose another name",
                    name=quoted(name),
                )
            )


def shipped() -> list[RuleSet]:
    return list(_shipped().values())


@cache
def _shipped() -> dict[Path, RuleSet]:
    paths = toml_files(bundled("rule-sets"))
    editions = OwnEditions(None)
    found = {path: read_rule_set(path, editions).kept_at("shipped", path.stem) for path in paths}
    # The plainer games first.
    return dict(sorted(found.items(), key=lambda one: len(one[1].rules) + len(one[1].extras)))


def _id_of(path: Path) -> str:
    """Return what stands for a file's name in a game, which guests are sent too."""
    return hashlib.sha256(os.fsencode(path.name)).hexdigest()[:16]


def _free_path(folder: Path, name: str) -> Path:
    stem = f"rules-{name}".rstrip("-") if _DEVICES.fullmatch(name) else name
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.toml" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))
