"""The editions that a family has as files: in its own folder, and the example that is shipped."""

import os
from itertools import count
from pathlib import Path

from uno_tui.core.edition import Edition
from uno_tui.core.editions import EDITIONS
from uno_tui.core.errors import SetupError, nearest, quoted, under_key
from uno_tui.core.shown_text import name_key
from uno_tui.core.unboxing import TITLE_CELLS
from uno_tui.language import Phrase, phrase
from uno_tui.storage.edition_file import id_of, read_edition
from uno_tui.storage.files import (
    error_words,
    os_error_words,
    printable,
    read_text,
    write_with_folders,
)
from uno_tui.storage.paths import bundled
from uno_tui.storage.spelling import letters, slug
from uno_tui.storage.tomlfile import LIMIT, BadFile, mended, toml_files
from uno_tui.text.short_names import clip


class OwnEditions:
    """A folder of editions as it was when this was made. With no folder there is only the example.

    An edition is known by its file, never by its title.
    """

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._faults: list[Phrase | BadFile] = []
        self.files: dict[Path, Edition] = {}
        self._paths: dict[str, Path] = {}  # by id, of the broken files too
        self._stamp = self._stamp_now()
        try:
            own = toml_files(folder) if folder else []
        except OSError as error:
            self._faults.append(
                phrase(
                    "The folder of editions cannot be read: {reason}", reason=os_error_words(error)
                )
            )
            own = []
        taken = set(map(id_of, own))
        examples = [path for path in toml_files(bundled("editions")) if id_of(path) not in taken]
        for path in (*own, *examples):
            try:
                self._read(path)
            except BadFile as fault:
                self._faults.append(fault)

    @property
    def faults(self) -> list[str]:
        """For each file that was skipped, why, in the reader's language."""
        return list(map(str, self._faults))

    @property
    def is_stale(self) -> bool:
        """Whether a file has come, gone or changed since this was made."""
        return self._stamp != self._stamp_now()

    def _stamp_now(self) -> object:
        try:
            paths = toml_files(self._folder) if self._folder else []
            return [(path, path.stat().st_mtime_ns, path.stat().st_size) for path in paths]
        except OSError as error:  # reading names it
            return error.errno

    def check(self, id: str) -> None:
        """Raise SetupError if the edition with this id has a file here that cannot be used."""
        if (path := self._paths.get(id)) and path not in self.files:
            _at(path)

    def _read(self, path: Path) -> None:
        if (first := self._paths.setdefault(id_of(path), path)) != path:
            raise BadFile(
                path, phrase("its name is too like {file}: rename one of them", file=first.name)
            )
        self.files[path] = read_edition(path)

    def find(self, wanted: str) -> Edition:
        """Return any edition by its id, its title, or a path. Raises SetupError."""
        path = Path(wanted)
        is_a_path = path.suffix.lower() == ".toml" or len(path.parts) > 1
        if is_a_path and os.path.lexists(path):
            return _at(path)
        stem = path.stem if path.suffix.lower() == ".toml" and len(path.parts) == 1 else wanted
        if found := None if is_a_path and stem == wanted else self.called(stem):
            return found
        if is_a_path or os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
            return _at(path)
        raise self.unknown(wanted)

    def called(self, name: str) -> Edition | None:
        """Return the edition with this id or title, if there is one. Raises SetupError."""
        shipped = [one for one in EDITIONS.values() if letters(name) == letters(one.id)]
        if not shipped and (path := self._paths.get(slug(name))):
            return self.files.get(path) or _at(path)
        titled = [
            edition
            for edition in (*EDITIONS.values(), *self.files.values())
            if letters(name) and letters(edition.title) == letters(name)
        ]
        if not shipped and len(titled) > 1 and titled[0].box:
            ids = ", ".join(edition.id for edition in titled)
            raise SetupError(
                phrase(
                    "several editions are called {name}; choose: {editions}",
                    name=quoted(name),
                    editions=ids,
                )
            )
        return next(iter(shipped or titled), None)

    def unknown(self, name: str) -> SetupError:
        ids = [*EDITIONS, *self._paths]
        return SetupError(
            # Translators: {advice} is "the nearest is classic", or the like.
            phrase(
                "there is no edition {typed}; {advice}, among {editions}",
                typed=quoted(name),
                advice=nearest(name, ids),
                editions=", ".join(ids),
            )
        )

    def start_from(self, edition: Edition) -> tuple[Path, Edition]:
        """Write a copy of an edition to a new file, to be changed. Raises SetupError."""
        from uno_tui.storage.edition_copy import commented_copy, retitled  # TOML Kit is slow

        if not self._folder:
            raise SetupError(phrase("there is no folder for editions here"))
        path, title = self._free_names(self._folder, edition)
        source = next((file for file, one in self.files.items() if one == edition), None)
        if edition.box and not source:
            raise SetupError(
                phrase(
                    "the file of {edition} is not in your folder of editions", edition=edition.title
                )
            )
        try:
            if source:
                text = retitled(mended(read_text(source, LIMIT, "replace"), keep_case=True), title)
            else:
                text = commented_copy(edition, title)
            write_with_folders(path, text.encode())
        except (OSError, ValueError) as error:
            why = error_words(error)
            raise SetupError(phrase("the edition was not written: {reason}", reason=why)) from None
        return path, _at(path)

    def _free_names(self, folder: Path, edition: Edition) -> tuple[Path, str]:
        """Return a path and a title for a copy of an edition, which no other has."""
        titles = {name_key(one.title) for one in self.files.values()}
        stem = f"my-{edition.id.removeprefix('my-')}"[:40].rstrip("-")
        title = _as_mine(str(edition.title_noun))
        for number in count(1):
            ending = f" {number}" if number > 1 else ""
            path = folder / f"{slug(stem + ending)}.toml"
            numbered = clip(title, TITLE_CELLS - len(ending)) + ending
            is_taken = os.path.lexists(path) or id_of(path) in self._paths
            if not is_taken and name_key(numbered) not in titles:
                break
        return path, numbered


def _as_mine(title: str) -> str:
    """Return the title for a copy of an edition. It is written to a file that is the reader's."""
    # Translators: the first title of a family's copy of an edition. Keep it short.
    mine = phrase("My {title}", title=title)
    added = "".join(text for text, place in mine.parts() if place is None)
    return title if title.startswith(added) or title.endswith(added) else str(mine)


def _at(path: Path) -> Edition:
    try:
        return read_edition(path)
    except BadFile as fault:
        raise SetupError(under_key(printable(path.name), fault.reason)) from None
