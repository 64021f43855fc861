"""The profile: who the person at this keyboard is."""

import os
from collections.abc import Callable

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from uno_tui.core.errors import SetupError, quoted
from uno_tui.core.setup import NAME_CELLS, check_new_names, check_text, name_key
from uno_tui.storage.files import cause, write_with_folders
from uno_tui.storage.paths import Folders
from uno_tui.storage.toml_edit import edited
from uno_tui.storage.tomlfile import BadFile, read_toml


class Profile(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str | None = None
    face: str | None = None
    # Each group is one person in Records, who is shown under the first of its names.
    merged: tuple[tuple[str, ...], ...] = ()

    def names_of(self, name: str) -> tuple[str, ...]:
        """All the names of whoever has this one."""
        key = name_key(name)
        return next((group for group in self.merged if key in map(name_key, group)), (name,))

    def merging(self, name: str, into: str) -> "Profile":
        """With the two as one person, shown as `into`."""
        names: dict[str, str] = {}
        for one in (into, *self.names_of(into), *self.names_of(name)):
            names.setdefault(name_key(one), one)
        if len(names) == 1:
            return self
        others = self.parting(name).parting(into).merged
        return replace(self, merged=(*others, tuple(names.values())))

    def parting(self, name: str) -> "Profile":
        """With each of that person's names on its own again."""
        group = self.names_of(name)
        return replace(self, merged=tuple(other for other in self.merged if other != group))

    def check(self) -> None:
        """Raises SetupError."""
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
        # It stands for bytes that could not be read, so a file that holds it is refused.
        if "\ufffd" in "".join([self.name or "", self.face or "", *seen]):
            raise SetupError("a name holds a letter that could not be read")


def read_profile(folders: Folders) -> Profile:
    """Raises BadFile. With no file, the profile is empty."""
    if not os.path.lexists(folders.profile):
        return Profile()
    typed = read_toml(folders.profile, Profile, keep_case=True)
    profile = replace(typed, name=typed.name or None, face=(typed.face or "").lower() or None)
    try:
        profile.check()
    except SetupError as error:
        raise BadFile(folders.profile, str(error)) from None
    return profile


def keep_profile(folders: Folders, profile: Profile) -> None:
    """Raises SetupError for a bad name, and BadFile if the file cannot be read or written."""
    profile.check()
    in_file = read_profile(folders)  # a broken file is left for its owner to mend
    if profile == in_file:
        return
    before, after = msgspec.to_builtins(in_file), msgspec.to_builtins(profile)
    try:
        write_with_folders(folders.profile, edited(folders.profile, before, after))
    except OSError as error:
        raise BadFile(folders.profile, cause(error), "was not written") from None
    except ValueError as error:
        raise BadFile(folders.profile, str(error), "was not written") from None


class OwnProfile:
    """The profile in force. It is empty for a guest, who has no folders, or if its file is bad."""

    def __init__(self, folders: Folders | None) -> None:
        self._folders, self.now = folders, Profile()
        self.fault: str | None = None  # why the file was skipped
        try:
            if folders:
                self.now = read_profile(folders)
        except BadFile as fault:
            self.fault = str(fault)

    def change(self, change: Callable[[Profile], Profile]) -> None:
        """Raises SetupError, and then changes nothing."""
        if not self._folders:
            raise SetupError("a guest has no profile here")
        try:
            # The file may have been edited since it was read, so only the change goes into it.
            changed = change(read_profile(self._folders))
            keep_profile(self._folders, changed)
        except BadFile as fault:
            raise SetupError(f"not kept, as {fault}") from None
        self.now = changed
