"""The profile: who the person at this keyboard is."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.setup import NAME_CELLS, check_new_names, check_text, name_key
from uno_tui.storage.paths import Folders
from uno_tui.storage.store import CannotRead, Store
from uno_tui.storage.toml_edit import Toml
from uno_tui.storage.tomlfile import BadFile, read_toml

# It stands for bytes that could not be read, so a file that holds it is refused.
_UNREADABLE_LETTER = "\ufffd"


class Profile(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The owner's name and face, and which names in Records are one person."""

    name: str | None = None
    face: str | None = None
    # Each group is one person in Records, who is shown under the first of its names.
    merged: tuple[tuple[str, ...], ...] = ()

    def names_of(self, name: str) -> tuple[str, ...]:
        """Return all the names of whoever has this one."""
        key = name_key(name)
        return next((group for group in self.merged if key in map(name_key, group)), (name,))

    def merging(self, name: str, into: str) -> "Profile":
        """Return a profile in which two names are one person, who is shown as `into`."""
        names: dict[str, str] = {}
        for one in (into, *self.names_of(into), *self.names_of(name)):
            names.setdefault(name_key(one), one)
        if len(names) == 1:
            return self
        others = self.parting(name).parting(into).merged
        return replace(self, merged=(*others, tuple(names.values())))

    def parting(self, name: str) -> "Profile":
        """Return a profile in which each of a person's names is on its own again."""
        group = self.names_of(name)
        return replace(self, merged=tuple(other for other in self.merged if other != group))

    def check(self) -> None:
        """Raise SetupError if a name or the face cannot be shown, or a name is merged twice."""
        if self.name is not None:
            check_new_names([self.name])
        if self.face is not None:
            check_text(self.face, "face", NAME_CELLS)
        seen = set()
        for name in (name for group in self.merged for name in group):
            check_text(name, "name", NAME_CELLS)
            if name_key(name) in seen:
                raise SetupError(f"{quoted(name)} is merged twice")
            seen.add(name_key(name))
        if _UNREADABLE_LETTER in "".join([self.name or "", self.face or "", *seen]):
            raise SetupError("a name holds a letter that could not be read")


def _read_file(path: Path) -> Profile:
    typed = read_toml(path, Profile, keep_case=True)
    return replace(typed, name=typed.name or None, face=(typed.face or "").lower() or None)


def _store_in(folders: Folders) -> Store[Profile]:
    form = Toml(_read_file, Profile.check, keep_case=True)
    if_deleted = "your name, face and merged names are then forgotten; saved matches stay"
    return Store(folders.profile, form, Profile(), if_deleted)


def read_profile(folders: Folders) -> Profile:
    """Return the profile, which is empty if there is no file. Raises BadFile."""
    store = _store_in(folders)
    profile = store.read()
    if isinstance(store.fault, CannotRead):
        raise BadFile(store.path, store.fault.reason)
    return profile


def keep_profile(folders: Folders, profile: Profile) -> None:
    """Replace the whole profile. Raises SetupError."""
    if warning := OwnProfile(folders).change(lambda _: profile):
        raise SetupError(warning)


class OwnProfile:
    """The profile in force. It is empty for a guest, who has no folders, or if its file is bad."""

    def __init__(self, folders: Folders | None) -> None:
        self._folders = folders
        self.now = Profile()
        self.fault: str | None = None  # why the file was skipped
        try:
            if folders:
                self.now = read_profile(folders)
        except BadFile as fault:
            self.fault = str(fault)

    def change(self, change: Callable[[Profile], Profile]) -> str:
        """Put a change in force. Return what to tell the player if it could not be written.

        Raises SetupError for a bad name or a broken file, and then changes nothing.
        """
        if not self._folders:
            raise SetupError("a guest has no profile here")
        try:
            change(read_profile(self._folders)).check()
        except BadFile as fault:
            raise SetupError(f"not kept, as {fault}") from None
        store = _store_in(self._folders)
        self.now = store.update(change)
        return f"Not kept yet: {store.fault}" if store.fault else ""
